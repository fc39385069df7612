//! The Chamber: purge a room of orcs, open the chest, pick a boon, and go on until you die.

mod boon;
mod bot;
mod rules1;
mod sight;
mod trace;
mod tuning;

#[cfg(test)]
pub mod tests;

pub use boon::OFFER_SIZE;
pub use tuning::{Boon, TUNING, Tuning};

use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use super::arena::{Arena, Enemy, Event, Hero, MAX_SAVED_AMOUNT, MAX_SAVED_COUNT};
use super::{About, Earnings, Edition, Glance, Input, Outcome, Rng, Run, Setup, Stream, Summary, rng};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Chamber {
    #[serde(skip)]
    edition: &'static Edition<Self>,
    /// The edition's number, which the hash covers.
    rules: u32,
    pub seed: u64,
    ticks: u32,
    pub room_began_at_tick: u32,
    /// With the seed and the room, this decides the room's layout.
    pub room_began_at_level: u32,
    pub phase: Phase,
    pub room: u32,
    pub level: u32,
    pub xp: u64,
    pub xp_threshold: u64,
    pub gold: u64,
    /// How many of each were taken.
    pub boons: [u32; Boon::COUNT],
    pub arena: Arena,
    /// What the last tick brought, beyond the arena's events.
    #[serde(skip)]
    pub events: Events,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Fighting,
    Cleared {
        locked_ticks: u32,
    },
    Choosing {
        offer: [Boon; OFFER_SIZE],
    },
    Dead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Events {
    pub phase_changed: bool,
    pub levels: u32,
    pub took: Option<Boon>,
}

impl Run for Chamber {
    const MODE: &str = "chamber";
    const MOMENTS: &[&str] = &["swing", "hit", "crit", "kill", "wound", "level", "cleared", "boon", "dead"];
    const ABOUT: About = About {
        title: "The Chamber",
        blurb: "Purge rooms of orcs and pick boons, until you fall.",
        depth_name: "Room",
        score_name: "Gold",
        ticks_a_step: 1,
    };
    const HAS_DAILY: bool = true;
    type Bot = bot::ChamberBot;
    type Tables = Tuning;
    /// Nothing earned anywhere changes the Chamber.
    type Start = ();

    fn editions() -> &'static [Edition<Self>] {
        static EDITIONS: LazyLock<[Edition<Chamber>; 1]> = LazyLock::new(|| [Edition::first(TUNING, rules1::hashed)]);
        &*EDITIONS
    }

    #[cfg(test)]
    fn test_edition() -> &'static Edition<Self> {
        &tests::TEST_EDITION
    }

    fn edition(&self) -> &'static Edition<Self> {
        self.edition
    }

    fn start_after(_: &Tuning, _: &[&Earnings]) {}

    fn start_for_bot(_: &Tuning, _: &Setup) -> Result<(), String> {
        Ok(())
    }

    fn milestones(&self) -> [u64; 2] {
        [self.room.into(), 0]
    }

    fn earnings(&self) -> Earnings {
        Earnings::new()
    }

    fn starting(edition: &'static Edition<Self>, seed: u64, (): &()) -> Self {
        let tuning = &edition.tables;
        let mut run = Self {
            edition,
            rules: edition.rules,
            seed,
            level: 1,
            xp_threshold: tuning.first_threshold,
            arena: Arena::new(tuning.arena_radius, Hero::new(tuning.hero), Rng::new(seed, Stream::Combat, [0; 2])),
            ..Self::default()
        };
        run.begin_room(1);
        run
    }

    fn restore(&mut self, edition: &'static Edition<Self>) -> bool {
        self.edition = edition;
        let counts = [self.room, self.level].into_iter().chain(self.boons).all(|count| count <= MAX_SAVED_COUNT);
        let amounts = self.xp < self.xp_threshold && self.xp_threshold.max(self.gold) < MAX_SAVED_AMOUNT;
        counts && amounts && self.room_began_at_tick <= self.ticks && self.arena.restore()
    }

    fn simplify(&self, input: Input) -> Input {
        Input {
            stride: input.stride,
            attack: self.arena.hero.steadied(input.attack),
            choice: input.choice,
            ..Input::IDLE
        }
    }

    fn skip_to(&mut self, depth: u32) {
        let tuning = self.tuning();
        while self.room < depth {
            let orcs = self.arena.enemies.len() as u64;
            self.arena.enemies.clear();
            self.gold += orcs * tuning.orc_gold.whole(self.room) + tuning.clear_gold.whole(self.room);
            self.xp += orcs * tuning.orc_xp.whole(self.room);
            self.take(self.offer()[0]);
        }
    }

    fn step(&mut self, input: Input) {
        self.arena.events.clear();
        self.events = Events::default();
        match self.phase {
            Phase::Dead => return,
            Phase::Fighting | Phase::Cleared { .. } => self.play(input),
            Phase::Choosing { offer } => {
                if let Some(&boon) = input.choice.and_then(|choice| offer.get(usize::from(choice))) {
                    self.take(boon);
                }
            }
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Dead
    }

    fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Choosing { .. })
    }

    fn is_at(&self, moment: &str) -> bool {
        let happened = |wanted: fn(&Event) -> bool| self.arena.events.iter().any(wanted);
        match moment {
            "swing" => happened(|event| matches!(event, Event::Cleave { .. })),
            "hit" => happened(|event| matches!(event, Event::Hit { .. })),
            "crit" => happened(|event| matches!(event, Event::Hit { critical: true, .. })),
            "kill" => happened(|event| matches!(event, Event::Hit { fatal: true, .. })),
            "wound" => happened(|event| matches!(event, Event::Wound { .. })),
            "level" => self.events.levels > 0,
            "cleared" => self.events.phase_changed && matches!(self.phase, Phase::Cleared { .. }),
            "boon" => self.events.phase_changed && self.is_waiting(),
            "dead" => self.events.phase_changed && self.is_over(),
            _ => false,
        }
    }

    fn summary(&self) -> Summary {
        Summary {
            mode: Self::MODE,
            rules: self.edition.rules,
            mods: &[],
            seed: self.seed,
            outcome: if self.is_over() { Outcome::Dead } else { Outcome::Timeout },
            depth: self.room,
            level: self.level,
            seconds: super::seconds(self.ticks),
            score: self.gold,
            hash: self.hash(),
            details: serde_json::json!({}),
        }
    }

    fn glance(&self) -> Glance {
        Glance { room: self.room.into(), depth: self.room, score: self.gold, ..Glance::of(&self.arena) }
    }

    fn offer_names(&self) -> Vec<String> {
        let Phase::Choosing { offer } = self.phase else { return Vec::new() };
        offer.iter().map(|boon| boon.name().into()).collect()
    }

    fn build(&self) -> Vec<String> {
        let taken = Boon::VARIANTS.iter().zip(self.boons).filter(|(_, count)| *count > 0);
        taken.map(|(boon, count)| format!("{} ×{count}", boon.name())).collect()
    }

    fn cause(&self) -> Option<String> {
        self.is_over().then(|| match self.arena.enemies.len() {
            1 => "Clubbed by the last orc".into(),
            standing => format!("Clubbed by one of {standing} orcs"),
        })
    }

    fn depth(&self) -> u32 {
        self.room
    }

    fn trace(&self) -> impl Serialize {
        trace::Line::of(self)
    }
}

impl Chamber {
    pub fn tuning(&self) -> &'static Tuning {
        &self.edition.tables
    }

    /// The cleave comes first, so it lands on the orcs where the player last saw them.
    fn play(&mut self, input: Input) {
        let tuning = self.tuning();
        self.arena.hero.begin_tick(input);
        self.arena.hero_attacks(input);
        self.pay_for_kills();
        self.arena.move_hero(input);
        self.arena.move_enemies(&tuning.pursuit);
        self.arena.enemies_attack(&tuning.pursuit);
        if self.arena.hero.is_dead() {
            return self.enter(Phase::Dead);
        }
        self.arena.pull_orbs(&tuning.magnet);
        self.gain_xp();
        match &mut self.phase {
            Phase::Fighting if self.arena.enemies.is_empty() => {
                self.gold += tuning.clear_gold.whole(self.room);
                self.enter(Phase::Cleared { locked_ticks: tuning.chest_locked_ticks });
            }
            Phase::Cleared { locked_ticks } => {
                *locked_ticks = locked_ticks.saturating_sub(1);
                if *locked_ticks == 0 && self.arena.hero.position.length() <= tuning.chest_range {
                    self.enter(Phase::Choosing { offer: self.offer() });
                }
            }
            _ => {}
        }
    }

    fn offer(&self) -> [Boon; OFFER_SIZE] {
        Boon::offer(self.tuning(), &self.arena.hero.stats, Rng::new(self.seed, Stream::Loot, [self.room, 0]))
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.events.phase_changed = true;
    }

    fn pay_for_kills(&mut self) {
        let tuning = self.tuning();
        for event in &self.arena.events {
            if let Event::Hit { position, fatal: true, .. } = *event {
                self.gold += tuning.orc_gold.whole(self.room);
                self.arena.orbs.drop_at(position, tuning.orc_xp.whole(self.room));
            }
        }
    }

    fn gain_xp(&mut self) {
        let tuning = self.tuning();
        for event in &self.arena.events {
            if let Event::OrbTaken { xp } = event {
                self.xp += xp;
            }
        }
        while self.xp >= self.xp_threshold {
            self.xp -= self.xp_threshold;
            // In whole numbers, because 75 × 1.22 is exactly a half and must round up.
            self.xp_threshold = (self.xp_threshold * tuning.threshold_percent + 50) / 100 + tuning.threshold_gain;
            self.level += 1;
            self.events.levels += 1;
            let hero = &mut self.arena.hero;
            hero.stats.max_hp += tuning.level_max_hp;
            hero.stats.attack += tuning.level_attack;
            hero.heal(tuning.level_heal);
        }
    }

    fn take(&mut self, boon: Boon) {
        boon.grant(self.tuning(), &mut self.arena.hero, &mut self.gold);
        self.boons[boon as usize] += 1;
        self.events.took = Some(boon);
        self.arena.collect_all_orbs();
        self.gain_xp();
        self.begin_room(self.room + 1);
    }

    /// Puts the hero at the centre of a room and spawns its orcs.
    fn begin_room(&mut self, room: u32) {
        let tuning = self.tuning();
        (self.room, self.room_began_at_tick, self.room_began_at_level) = (room, self.ticks, self.level);
        let arena = &mut self.arena;
        let hp = arena.hero.hp;
        arena.hero = Hero::new(arena.hero.stats);
        arena.hero.hp = hp;
        arena.hero.invulnerable_ticks = tuning.opening_grace_ticks;
        arena.dice = Rng::new(self.seed, Stream::Combat, [room, 0]);

        let mut layout = Rng::new(self.seed, Stream::Layout, [room, self.level]);
        let (count, turn) = (tuning.orc_count.whole(room), layout.unit());
        for orc in 0..count {
            // Each has its own slice of the ring, so they come from all sides and start apart.
            let angle = TAU * (turn + (orc as f32 + layout.between(0.15, 0.85)) / count as f32);
            arena.enemies.spawn(Enemy {
                position: rng::direction(angle) * layout.between(tuning.spawn_ring[0], tuning.spawn_ring[1]),
                hp: tuning.orc_hp.at(room),
                speed: tuning.orc_speed.at(room),
                damage: tuning.orc_damage.at(room),
            });
        }
        arena.reserve();
        self.enter(Phase::Fighting);
    }
}
