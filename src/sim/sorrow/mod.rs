//! The Sorrow: from Limbo through four realms of grief, on the arena's world and combat.
//!
//! A player's run goes from Limbo to a death or a boss, and hands its [`Progress`] to the next. A bot's is a whole
//! campaign, which returns to Limbo by itself.

pub mod ai;
mod attacks;
mod blows;
mod bot;
mod counts;
mod drops;
mod earnings;
mod effects;
mod entities;
mod events;
mod flow_field;
pub mod journey;
pub mod limbo;
mod loadout;
pub mod map;
pub mod movement;
mod progress;
mod report;
mod restore;
pub mod room;
mod rules1;
mod shots;
pub mod tables;
mod threats;

#[cfg(test)]
pub mod tests;

pub use blows::is_warded;
pub use counts::Counts;
pub use entities::{Cause, Fire, Foe, FoeState, Shot, Threat};
pub use events::SorrowEvent;
pub use limbo::{Lesson, Topic};
pub use progress::{LastRun, Progress};
pub use room::Side;

use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::table::Id;
use super::{About, BotOption, Earnings, Edition, Input, Outcome, Run, Setup, Summary};
use loadout::OFFER_SIZE;
use tables::{Boon, Realm, StatBlock, Tables};

const WEAPON: BotOption = BotOption { name: "weapon", value_name: Some("W"), help: "In the Sorrow: sword, axe or bow" };
const NO_UPGRADES: BotOption =
    BotOption { name: "no-upgrades", value_name: None, help: "In the Sorrow: the Tree grows nothing" };
/// Holds the largest room.
const ARENA_RADIUS: f32 = 22.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub progress: Progress,
    /// A death or a victory leads back to Limbo, and only Acceptance ends the run.
    pub campaign: bool,
    /// The Tree grows nothing, which shows what its upgrades are worth.
    pub no_upgrades: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Calm,
    Fighting,
    Choosing {
        offer: [Id<Boon>; OFFER_SIZE],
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sorrow {
    #[serde(skip)]
    edition: &'static Edition<Self>,
    pub seed: u64,
    pub start: Start,
    pub progress: Progress,
    ticks: u32,
    /// How many times a campaign has returned to Limbo.
    attempt: u32,
    rooms_entered: u32,
    deepest: u32,
    /// For each realm beaten, the rooms on the way to its boss.
    realm_rooms: Counts<Realm>,
    pub phase: Phase,
    pub lesson: Option<Lesson>,
    was_heard: bool,
    /// Absent in Limbo.
    pub journey: Option<journey::Journey>,
    pub boons: Counts<Boon>,
    revives_spent: u8,
    last_wound: Option<Cause>,

    pub room_ticks: u32,
    waves_left: u8,
    /// Until a kind that waits between summonings may come again.
    respawn_ticks: u32,
    pub arena: Arena,
    pub movement: movement::Movement,
    pub combo: attacks::Combo,
    pub foes: Vec<Foe>,
    pub threats: Vec<Threat>,
    pub shots: Vec<Shot>,
    pub fires: Vec<Fire>,
    pub hearts: Vec<Vec2>,
    /// Stands for a field that a later edition adds.
    #[cfg(test)]
    ticks_in_fights: u32,

    /// The sum of the hero's own, their upgrades' and their boons'.
    #[serde(skip)]
    pub stats: StatBlock,
    #[serde(skip)]
    pub map: map::Map,
    #[serde(skip)]
    pub room: room::Room,
    #[serde(skip)]
    flow: flow_field::FlowField,
    #[serde(skip)]
    pub events: Vec<SorrowEvent>,
}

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
    const CAMPAIGN_END: Option<&str> = Some(report::ACCEPTANCE);
    type Bot = bot::SorrowBot;
    type Tables = Tables;
    type Start = Start;

    fn editions() -> &'static [Edition<Self>] {
        // The tables are part of the program, and a test reads them, so no player can meet this panic.
        static EDITIONS: LazyLock<[Edition<Sorrow>; 1]> = LazyLock::new(|| {
            let read = |sources| Tables::read(sources).unwrap_or_else(|why| panic!("assets/sorrow: {why}"));
            [Edition::first(read(tables::RULES_1), rules1::hashed)]
        });
        &*EDITIONS
    }

    #[cfg(test)]
    fn test_edition() -> &'static Edition<Self> {
        &tests::TEST_EDITION
    }

    fn edition(&self) -> &'static Edition<Self> {
        self.edition
    }

    fn start_after(tables: &Tables, earnings: &[&Earnings]) -> Start {
        Start { progress: Progress::from_earnings(earnings, tables), ..Start::default() }
    }

    fn start_for_bot(tables: &Tables, setup: &Setup) -> Result<Start, String> {
        let weapon = setup.get(&WEAPON).map_or(Some(Id::default()), |name| tables.weapons.find(name));
        let weapon = weapon.ok_or_else(|| format!("the weapons are {}", tables.weapons.listed()))?;
        let progress = Progress { weapon, ..Progress::default() };
        Ok(Start { progress, campaign: true, no_upgrades: setup.get(&NO_UPGRADES).is_some() })
    }

    fn starting(edition: &'static Edition<Self>, seed: u64, start: &Start) -> Self {
        let progress = start.progress.bounded(&edition.tables);
        let mut run = Self {
            edition,
            seed,
            start: Start { progress: progress.clone(), ..*start },
            lesson: (!progress.taught).then_some(Lesson::Move),
            progress,
            ..Self::default()
        };
        run.arena.radius = ARENA_RADIUS;
        run.enter_room();
        run
    }

    fn restore(&mut self, edition: &'static Edition<Self>) -> bool {
        self.edition = edition;
        self.validate()
    }

    fn simplify(&self, input: Input) -> Input {
        let (hero, combo) = (&self.arena.hero, &self.combo);
        let aim =
            if hero.cooldown_ticks <= 1 || input.heavy || combo.heavy_cooldown_ticks == 1 { input.aim } else { [0; 2] };
        Input { attack: hero.steadied(input.attack), aim, ..input }
    }

    /// Rooms count on through the realms, bosses' included. The hero has what the realms before would have given.
    fn skip_to(&mut self, depth: u32) {
        let tables = self.tables();
        let Some(realm) = tables.realms.ids().rfind(|realm| depth > 1 && tables.rooms_before(*realm) < depth) else {
            return;
        };
        self.finish_lessons();
        (self.progress.realms_beaten, self.progress.met_the_tree) = (realm.index(), true);
        self.progress.shards_gathered = 150 * u32::from(realm.index());
        while let Some(upgrade) = bot::next_purchase(tables, &self.progress).filter(|_| !self.start.no_upgrades) {
            self.progress.grow(upgrade);
        }
        let node = (depth - tables.rooms_before(realm) - 1).min(tables.realms[realm].rooms.into()) as u8;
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
        self.events.clear();
        match (self.phase, input.choice) {
            _ if self.is_over() => return,
            (Phase::Calm | Phase::Fighting | Phase::Triumph { .. }, _) => self.play(input),
            (Phase::Choosing { offer }, Some(choice)) => {
                offer.get(usize::from(choice)).into_iter().for_each(|boon| self.take(*boon))
            }
            (Phase::Talking(topic), Some(_)) => self.end_talk(topic),
            (Phase::Tending, Some(choice)) => self.buy_upgrade(choice),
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

    fn last_depth(&self) -> Option<u32> {
        Some(self.tables().realms.rows().iter().map(|realm| u32::from(realm.rooms) + 1).sum())
    }

    fn milestones(&self) -> [u64; 2] {
        let progress = &self.progress;
        let grown = progress.upgrades(self.tables()).count() as u64
            + u64::from(progress.taught)
            + u64::from(progress.met_the_tree);
        [u64::from(self.rooms_entered) + u64::from(progress.changes) + grown, progress.shards_gathered.into()]
    }

    fn earnings(&self) -> Earnings {
        let mut earnings = self.progress.earned_since(&self.start.progress, self.tables());
        // The first release, which may share this profile, reads only its own packing.
        if self.edition.encoding == super::Encoding::Rules1 && self.progress.changes > self.start.progress.changes {
            earnings.insert(rules1::LATEST_KEY.into(), rules1::pack_latest(&self.progress));
        }
        earnings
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
            level: 1 + self.progress.upgrades(self.tables()).count() as u32,
            seconds: super::seconds(self.ticks),
            score: self.progress.shards_gathered.saturating_sub(self.start.progress.shards_gathered).into(),
            hash: self.hash(),
            details: serde_json::json!(self.campaign()),
        }
    }

    fn build(&self) -> Vec<String> {
        let boons = self.boons.iter().map(|(boon, count)| format!("{} ×{count}", self.tables().boons[boon].name));
        std::iter::once(format!("The {}", self.weapon().name)).chain(boons).collect()
    }

    fn cause(&self) -> Option<String> {
        self.epitaph().filter(|_| self.is_over())
    }

    fn trace(&self) -> impl Serialize {
        self.line()
    }
}

impl Sorrow {
    pub fn tables(&self) -> &'static Tables {
        &self.edition.tables
    }

    /// Absent in Limbo.
    pub fn realm(&self) -> Option<&'static Realm> {
        self.journey.map(|journey| &self.tables().realms[journey.realm])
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
            self.apply_hazards();
        }
        self.gather();
        if let Some((journey, node)) = self.journey.zip(self.node()) {
            self.deepest = self.deepest.max(self.tables().rooms_before(journey.realm) + u32::from(node.depth));
        }
        #[cfg(test)]
        {
            self.ticks_in_fights += u32::from(self.phase == Phase::Fighting);
        }

        match (&mut self.phase, self.journey) {
            (_, Some(journey)) if self.arena.hero.is_dead() => {
                self.progress.deaths += 1;
                self.note_last_run(LastRun::Fell(journey.realm));
                self.end(Phase::Dead);
            }
            (Phase::Triumph { ticks_left: 0, .. }, _) => self.end(Phase::Prevailed),
            (Phase::Triumph { ticks_left, .. }, _) => *ticks_left -= 1,
            (Phase::Fighting, _) => self.update_fight(),
            (_, Some(_)) => self.use_chest_or_door(),
            (_, None) => {
                if input.choice == Some(limbo::LEAVE) {
                    self.finish_lessons();
                }
                self.use_chest_or_door();
                if self.journey.is_none() {
                    self.update_limbo();
                }
            }
        }
    }

    fn end(&mut self, phase: Phase) {
        self.collect_all_shards();
        self.phase = phase;
        self.events.push(SorrowEvent::Ended);
    }

    fn return_to_limbo(&mut self) {
        (self.journey, self.boons, self.revives_spent, self.was_heard) = Default::default();
        self.attempt += 1;
        self.enter_room();
    }
}
