//! The Chamber: purge a room of orcs, open the chest, pick a boon, and go on until you die.

mod boon;
mod bot;
mod sight;
mod trace;
mod tuning;

#[cfg(test)]
pub mod tests;

pub use boon::{Boon, OFFER_SIZE};
pub use tuning::TUNING;

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::arena::{Arena, Enemy, Event, Hero, MAX_SAVED_AMOUNT, MAX_SAVED_COUNT};
use super::{Earnings, Input, Outcome, Rng, Run, Setup, Stream, Summary, rng};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chamber {
    rules_version: u32,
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
    /// How many of each of [`Boon::ALL`] were taken.
    pub boons: [u32; Boon::ALL.len()],
    pub arena: Arena,
    /// What the last tick brought, beyond the arena's events.
    #[serde(skip)]
    pub news: News,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Fighting,
    Cleared { locked_ticks: u32 },
    Choosing { offer: [Boon; OFFER_SIZE] },
    Dead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct News {
    pub phase_changed: bool,
    pub levels: u32,
    pub took: Option<Boon>,
}

impl Run for Chamber {
    const MODE: &str = "chamber";
    const MOMENTS: &[&str] = &["swing", "hit", "crit", "kill", "wound", "level", "cleared", "boon", "dead"];
    const RULES: u32 = tuning::RULES_VERSION;
    const HAS_DAILY: bool = true;
    type Bot = bot::ChamberBot;
    /// Nothing earned anywhere changes the Chamber.
    type Start = ();

    fn start_after(_: &[&Earnings]) {}

    fn start_for_bot(setup: &Setup) -> Result<(), String> {
        setup.refuse_descent()?;
        let is_plain = setup.weapon.is_none() && !setup.no_upgrades;
        if is_plain { Ok(()) } else { Err("the Chamber has no choice of weapon and no upgrades".into()) }
    }

    fn milestones(&self) -> [u64; 2] {
        [self.room.into(), 0]
    }

    fn earnings(&self) -> Earnings {
        Earnings::new()
    }

    fn starting(seed: u64, (): &()) -> Self {
        let mut run = Self {
            rules_version: tuning::RULES_VERSION,
            seed,
            ticks: 0,
            room_began_at_tick: 0,
            room_began_at_level: 1,
            phase: Phase::Fighting,
            room: 0,
            level: 1,
            xp: 0,
            xp_threshold: TUNING.first_threshold,
            gold: 0,
            boons: Default::default(),
            arena: Arena::new(TUNING.arena_radius, Hero::new(TUNING.hero), Rng::new(seed, Stream::Combat, [0; 2])),
            news: News::default(),
        };
        run.begin_room(1);
        run
    }

    fn restore(&mut self) -> bool {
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
        while self.room < depth {
            let orcs = self.arena.enemies.len() as u64;
            self.arena.enemies.clear();
            self.gold += orcs * TUNING.orc_gold.whole(self.room) + TUNING.clear_gold.whole(self.room);
            self.xp += orcs * TUNING.orc_xp.whole(self.room);
            self.take(self.offer()[0]);
        }
    }

    fn step(&mut self, input: Input) {
        self.arena.events.clear();
        self.news = News::default();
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
            "level" => self.news.levels > 0,
            "cleared" => self.news.phase_changed && matches!(self.phase, Phase::Cleared { .. }),
            "boon" => self.news.phase_changed && self.is_waiting(),
            "dead" => self.news.phase_changed && self.is_over(),
            _ => false,
        }
    }

    fn summary(&self) -> Summary {
        Summary {
            mode: Self::MODE,
            seed: self.seed,
            outcome: if self.is_over() { Outcome::Dead } else { Outcome::Timeout },
            depth: self.room,
            level: self.level,
            seconds: super::seconds(self.ticks),
            score: self.gold,
            hash: self.hash(),
            campaign: None,
            delve: None,
        }
    }

    fn build(&self) -> Vec<String> {
        let taken = Boon::ALL.into_iter().zip(self.boons).filter(|(_, count)| *count > 0);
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
    /// The cleave comes first, so it lands on the orcs where the player last saw them.
    fn play(&mut self, input: Input) {
        self.arena.hero.begin_tick(input);
        self.arena.hero_attacks(input);
        self.pay_for_kills();
        self.arena.move_hero(input);
        self.arena.move_enemies(&TUNING.pursuit);
        self.arena.enemies_attack(&TUNING.pursuit);
        if self.arena.hero.is_dead() {
            return self.enter(Phase::Dead);
        }
        self.arena.pull_orbs(&TUNING.magnet);
        self.gain_xp();
        match &mut self.phase {
            Phase::Fighting if self.arena.enemies.is_empty() => {
                self.gold += TUNING.clear_gold.whole(self.room);
                self.enter(Phase::Cleared { locked_ticks: TUNING.chest_locked_ticks });
            }
            Phase::Cleared { locked_ticks } => {
                *locked_ticks = locked_ticks.saturating_sub(1);
                if *locked_ticks == 0 && self.arena.hero.position.length() <= TUNING.chest_range {
                    self.enter(Phase::Choosing { offer: self.offer() });
                }
            }
            _ => {}
        }
    }

    fn offer(&self) -> [Boon; OFFER_SIZE] {
        Boon::offer(&self.arena.hero.stats, Rng::new(self.seed, Stream::Loot, [self.room, 0]))
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.news.phase_changed = true;
    }

    fn pay_for_kills(&mut self) {
        for event in &self.arena.events {
            if let Event::Hit { position, fatal: true, .. } = *event {
                self.gold += TUNING.orc_gold.whole(self.room);
                self.arena.orbs.drop_at(position, TUNING.orc_xp.whole(self.room));
            }
        }
    }

    fn gain_xp(&mut self) {
        for event in &self.arena.events {
            if let Event::OrbTaken { xp } = event {
                self.xp += xp;
            }
        }
        while self.xp >= self.xp_threshold {
            self.xp -= self.xp_threshold;
            // In whole numbers, because 75 × 1.22 is exactly a half and must round up.
            self.xp_threshold = (self.xp_threshold * TUNING.threshold_percent + 50) / 100 + TUNING.threshold_gain;
            self.level += 1;
            self.news.levels += 1;
            let hero = &mut self.arena.hero;
            hero.stats.max_hp += TUNING.level_max_hp;
            hero.stats.attack += TUNING.level_attack;
            hero.heal(TUNING.level_heal);
        }
    }

    fn take(&mut self, boon: Boon) {
        boon.grant(&mut self.arena.hero, &mut self.gold);
        self.boons[boon as usize] += 1;
        self.news.took = Some(boon);
        self.arena.collect_all_orbs();
        self.gain_xp();
        self.begin_room(self.room + 1);
    }

    /// Puts the hero at the centre of a room and spawns its orcs.
    fn begin_room(&mut self, room: u32) {
        (self.room, self.room_began_at_tick, self.room_began_at_level) = (room, self.ticks, self.level);
        let arena = &mut self.arena;
        let hp = arena.hero.hp;
        arena.hero = Hero::new(arena.hero.stats);
        arena.hero.hp = hp;
        arena.hero.invulnerable_ticks = TUNING.opening_grace_ticks;
        arena.dice = Rng::new(self.seed, Stream::Combat, [room, 0]);

        let mut layout = Rng::new(self.seed, Stream::Layout, [room, self.level]);
        let (count, turn) = (TUNING.orc_count.whole(room), layout.unit());
        for orc in 0..count {
            // Each has its own slice of the ring, so they come from all sides and start apart.
            let angle = TAU * (turn + (orc as f32 + layout.between(0.15, 0.85)) / count as f32);
            arena.enemies.spawn(Enemy {
                position: rng::direction(angle) * layout.between(TUNING.spawn_ring[0], TUNING.spawn_ring[1]),
                hp: TUNING.orc_hp.at(room),
                speed: TUNING.orc_speed.at(room),
                damage: TUNING.orc_damage.at(room),
            });
        }
        arena.reserve();
        self.enter(Phase::Fighting);
    }
}
