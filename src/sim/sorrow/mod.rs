//! The Sorrow: from Limbo through four realms of grief, on the arena's world and combat.
//!
//! A player's run goes from Limbo to a death or a boss, and hands its [`Legacy`] to the next. A bot's is a whole
//! campaign, which returns to Limbo by itself.

mod attacks;
pub mod bestiary;
mod boon;
mod bot;
mod flow;
pub mod foes;
pub mod footwork;
pub mod journey;
mod layout;
mod legacy;
pub mod limbo;
pub mod map;
mod news;
mod realm;
mod report;
mod restore;
pub mod room;
mod shots;
mod spoils;
mod threats;
pub mod weapon;

#[cfg(test)]
pub mod tests;

pub use attacks::{HEAVY_COOLDOWN_TICKS, PARTING_RADIUS, SLAM_RADIUS};
pub use bestiary::Kind;
pub use boon::{Boon, Boons, OFFER_SIZE};
pub use foes::Foe;
pub use legacy::{Fate, Legacy, MAX_SOULS, Price, Upgrade};
pub use limbo::{Lesson, Topic};
pub use news::Happening;
pub use realm::{Hazard, Realm};
pub use room::Side;
pub use shots::{Missile, Shot};
pub use spoils::Cause;
pub use threats::{Fire, Threat};
pub use weapon::Weapon;

use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::{Arena, Hero};
use super::packed::Packed;
use super::{About, BotOption, Earnings, Edition, Input, Outcome, Rng, Run, Setup, Stream, Summary};

const WEAPON: BotOption = BotOption { name: "weapon", value_name: Some("W"), help: "In the Sorrow: sword, axe or bow" };
const NO_UPGRADES: BotOption =
    BotOption { name: "no-upgrades", value_name: None, help: "In the Sorrow: the Tree grows nothing" };
/// Holds the largest room.
const ARENA_RADIUS: f32 = 22.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub legacy: Legacy,
    /// A death or a victory leads back to Limbo, and only Acceptance ends the run.
    pub campaign: bool,
    /// The Tree grows nothing, which shows what its upgrades are worth.
    pub no_upgrades: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Calm,
    Fighting,
    Choosing {
        offer: [Boon; OFFER_SIZE],
    },
    Talking(Topic),
    /// The Tree's branches and roots are on offer.
    Tending,
    /// The boss is down, and has left a Soul if this was the first time.
    Triumph {
        ticks_left: u32,
        soul: bool,
    },
    Prevailed,
    Dead,
    Accepted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sorrow {
    #[serde(skip)]
    edition: &'static Edition<Self>,
    pub seed: u64,
    pub start: Start,
    pub legacy: Legacy,
    ticks: u32,
    /// How many times a campaign has returned to Limbo.
    attempt: u32,
    rooms_entered: u32,
    deepest: u32,
    realm_rooms: [u8; 4],
    pub phase: Phase,
    pub lesson: Option<Lesson>,
    was_heard: bool,
    /// Absent in Limbo.
    pub journey: Option<journey::Journey>,
    pub boons: Boons,
    mercy_spent: bool,
    last_wound: Option<Cause>,

    pub room_ticks: u32,
    waves_left: u8,
    respite_ticks: u32,
    pub arena: Arena,
    pub footwork: footwork::Footwork,
    pub rhythm: attacks::Rhythm,
    pub foes: Vec<Foe>,
    pub threats: Vec<Threat>,
    pub shots: Vec<Shot>,
    pub fires: Vec<Fire>,
    pub hearts: Vec<Vec2>,

    #[serde(skip)]
    pub map: map::Map,
    #[serde(skip)]
    pub room: room::Room,
    #[serde(skip)]
    flow: flow::Flow,
    #[serde(skip)]
    pub news: Vec<Happening>,
}

super::packed::packed_by_postcard!(Sorrow, Start);

impl Run for Sorrow {
    const MODE: &str = "sorrow";
    const MOMENTS: &[&str] = report::MOMENTS;
    const ABOUT: About = About {
        title: "The Sorrow",
        blurb: "Four realms of grief, and a Tree that grows with you.",
        depth_name: "Room",
        score_name: "Shards",
        ticks_a_step: 1,
    };
    const OPTIONS: &[BotOption] = &[WEAPON, NO_UPGRADES];
    const HAS_DAILY: bool = false;
    type Bot = bot::SorrowBot;
    type Tables = ();
    type Start = Start;

    fn editions() -> &'static [Edition<Self>] {
        static EDITIONS: LazyLock<[Edition<Sorrow>; 1]> = LazyLock::new(|| [Edition::first((), Sorrow::pack)]);
        &*EDITIONS
    }

    #[cfg(test)]
    fn test_edition() -> &'static Edition<Self> {
        Self::newest()
    }

    fn edition(&self) -> &'static Edition<Self> {
        self.edition
    }

    fn start_after(_: &(), earnings: &[&Earnings]) -> Start {
        Start { legacy: Legacy::from_earnings(earnings), ..Start::default() }
    }

    fn start_for_bot(_: &(), setup: &Setup) -> Result<Start, String> {
        let named = |name: &str| Weapon::ALL.into_iter().find(|weapon| weapon.arms().name.eq_ignore_ascii_case(name));
        let weapon =
            setup.get(&WEAPON).map_or(Some(Weapon::Sword), named).ok_or("the weapons are sword, axe and bow")?;
        Ok(Start {
            legacy: Legacy { weapon, ..Legacy::default() },
            campaign: true,
            no_upgrades: setup.get(&NO_UPGRADES).is_some(),
        })
    }

    fn starting(edition: &'static Edition<Self>, seed: u64, start: &Start) -> Self {
        let (legacy, boons) = (start.legacy.bounded(), Boons::default());
        let hero = Hero::new(weapon::stats(&legacy, &boons, 0));
        let mut run = Self {
            edition,
            seed,
            start: Start { legacy, ..*start },
            legacy,
            ticks: 0,
            attempt: 0,
            rooms_entered: 0,
            deepest: 0,
            realm_rooms: [0; 4],
            phase: Phase::Calm,
            lesson: (!legacy.taught).then_some(Lesson::Move),
            was_heard: false,
            journey: None,
            boons,
            mercy_spent: false,
            last_wound: None,
            room_ticks: 0,
            waves_left: 0,
            respite_ticks: 0,
            arena: Arena::new(ARENA_RADIUS, hero, Rng::new(seed, Stream::Combat, [0; 2])),
            footwork: Default::default(),
            rhythm: Default::default(),
            foes: Vec::new(),
            threats: Vec::new(),
            shots: Vec::new(),
            fires: Vec::new(),
            hearts: Vec::new(),
            map: Default::default(),
            room: Default::default(),
            flow: Default::default(),
            news: Vec::new(),
        };
        run.enter_room();
        run
    }

    fn restore(&mut self, edition: &'static Edition<Self>) -> bool {
        self.edition = edition;
        self.validate()
    }

    fn simplify(&self, input: Input) -> Input {
        let (hero, rhythm) = (&self.arena.hero, &self.rhythm);
        let aim = if hero.cooldown_ticks <= 1 || input.heavy || rhythm.heavy_cooldown_ticks == 1 {
            input.aim
        } else {
            [0; 2]
        };
        Input { attack: hero.steadied(input.attack), aim, ..input }
    }

    /// Rooms count on through the realms, bosses' included. The hero has what the realms before would have given.
    fn skip_to(&mut self, depth: u32) {
        let Some(realm) = Realm::ALL.into_iter().rfind(|realm| depth > 1 && realm.rooms_before() < depth) else {
            return;
        };
        self.finish_lessons();
        (self.legacy.realms_beaten, self.legacy.met_the_tree) = (realm as u8, true);
        self.legacy.shards_gathered = 150 * realm as u32;
        while let Some(upgrade) = bot::next_purchase(&self.legacy).filter(|_| !self.start.no_upgrades) {
            self.legacy.owned[upgrade as usize] += 1;
        }
        let node = (depth - realm.rooms_before() - 1).min(realm.table().rooms.into()) as u8;
        self.enter_realm(realm);
        let entrance = self.map.0[usize::from(node)].entrance;
        self.journey = Some(journey::Journey {
            realm,
            node,
            entrance,
            cleared: (1 << node) - 1,
            opened: u32::MAX >> (31 - node) >> 1,
        });
        self.enter_room();
    }

    fn step(&mut self, input: Input) {
        self.arena.events.clear();
        self.news.clear();
        match (self.phase, input.choice) {
            _ if self.is_over() => return,
            (Phase::Calm | Phase::Fighting | Phase::Triumph { .. }, _) => self.play(input),
            (Phase::Choosing { offer }, Some(choice)) => {
                offer.get(usize::from(choice)).into_iter().for_each(|boon| self.take(*boon))
            }
            (Phase::Talking(topic), Some(_)) => self.end_talk(topic),
            (Phase::Tending, Some(choice)) => self.tend(choice),
            (Phase::Dead | Phase::Prevailed, Some(_)) => self.return_to_limbo(),
            _ => {}
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn depth(&self) -> u32 {
        self.deepest
    }

    fn milestones(&self) -> [u64; 2] {
        let legacy = &self.legacy;
        let grown = legacy.upgrades().count() as u64 + u64::from(legacy.taught) + u64::from(legacy.met_the_tree);
        [u64::from(self.rooms_entered) + u64::from(legacy.changes) + grown, legacy.shards_gathered.into()]
    }

    fn earnings(&self) -> Earnings {
        self.legacy.earned_since(&self.start.legacy)
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Accepted || (!self.start.campaign && matches!(self.phase, Phase::Dead | Phase::Prevailed))
    }

    fn is_waiting(&self) -> bool {
        !self.is_over() && !matches!(self.phase, Phase::Calm | Phase::Fighting | Phase::Triumph { .. })
    }

    fn is_at(&self, moment: &str) -> bool {
        self.has_reached(moment)
    }

    fn summary(&self) -> Summary {
        Summary {
            mode: Self::MODE,
            rules: self.edition.rules,
            seed: self.seed,
            outcome: match self.phase {
                _ if !self.is_over() => Outcome::Timeout,
                Phase::Dead => Outcome::Dead,
                _ => Outcome::Won,
            },
            depth: self.deepest,
            level: 1 + self.legacy.upgrades().count() as u32,
            seconds: super::seconds(self.ticks),
            score: self.legacy.shards_gathered.saturating_sub(self.start.legacy.shards_gathered).into(),
            hash: self.hash(),
            details: serde_json::json!(self.campaign()),
        }
    }

    fn build(&self) -> Vec<String> {
        let boons = self.boons.taken().map(|(boon, count)| format!("{} ×{count}", boon.name()));
        std::iter::once(format!("The {}", self.legacy.weapon.arms().name)).chain(boons).collect()
    }

    fn cause(&self) -> Option<String> {
        self.epitaph().filter(|_| self.is_over())
    }

    fn trace(&self) -> impl Serialize {
        self.line()
    }
}

impl Sorrow {
    pub fn realm(&self) -> Option<Realm> {
        self.journey.map(|journey| journey.realm)
    }

    /// The hero acts first, so that a blow lands on the enemies where the player last saw them.
    fn play(&mut self, input: Input) {
        self.room_ticks = self.room_ticks.saturating_add(1);
        self.arena.hero.begin_tick(input);
        self.hero_attacks(input);
        self.move_hero(input);
        self.fly_shots();
        self.move_foes();
        self.foes_act();
        self.land_threats();
        if !matches!(self.phase, Phase::Triumph { .. }) {
            self.suffer_the_ground();
        }
        self.gather();
        self.deepest = self
            .deepest
            .max(self.realm().zip(self.node()).map_or(0, |(realm, node)| realm.rooms_before() + u32::from(node.depth)));

        match (&mut self.phase, self.journey) {
            (_, Some(journey)) if self.arena.hero.is_dead() => {
                self.legacy.deaths += 1;
                self.note_fate(Fate::Fell(journey.realm));
                self.end(Phase::Dead);
            }
            (Phase::Triumph { ticks_left: 0, .. }, _) => self.end(Phase::Prevailed),
            (Phase::Triumph { ticks_left, .. }, _) => *ticks_left -= 1,
            (Phase::Fighting, _) => self.follow_fight(),
            (_, Some(_)) => self.wander(),
            (_, None) => {
                if input.choice == Some(limbo::LEAVE) {
                    self.finish_lessons();
                }
                self.wander();
                if self.journey.is_none() {
                    self.linger();
                }
            }
        }
    }

    fn end(&mut self, phase: Phase) {
        self.sweep_up();
        self.phase = phase;
        self.news.push(Happening::Ended);
    }

    fn return_to_limbo(&mut self) {
        (self.journey, self.boons, self.mercy_spent, self.was_heard) = Default::default();
        self.attempt += 1;
        self.enter_room();
    }
}
