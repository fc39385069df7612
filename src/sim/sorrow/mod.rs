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
mod fields;
mod flow_field;
pub mod journey;
mod layout_check;
pub mod limbo;
mod loadout;
mod long_way;
pub mod map;
mod measures;
mod modding;
pub mod movement;
mod offers;
mod progress;
mod props;
mod records;
mod report;
mod restore;
pub mod room;
mod rules1;
mod rules2;
mod scenarios;
mod shots;
pub mod signs;
mod start;
pub mod statuses;
mod story;
pub mod tables;
mod threats;
mod traits;
mod triggers;
mod waves;
mod wounds;

#[cfg(test)]
pub mod tests;

pub use blows::is_warded;
pub use counts::Counts;
pub use entities::{Cause, Double, Field, Fire, Foe, FoeState, Prop, Shot, Threat, Trap, TrapKind};
pub use events::SorrowEvent;
pub use limbo::{Lesson, Topic};
pub use loadout::{Gains, Held};
pub use long_way::BEGIN;
pub use offers::{Item, Ware};
#[cfg(test)]
pub use progress::Facts;
pub use progress::{LastRun, Progress};
pub use wounds::SWITCH_MERCY;

use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::modding::ModRules;
use super::table::Id;
use super::{About, BotOption, Earnings, Edition, Glance, Input, Outcome, Run, Setup, Summary};
use crate::later::Code;
use offers::OFFER_SIZE;
use tables::{Boon, Memory, Realm, SignKind, StatBlock, Tables, Trigger};

/// The choice that opens the Build page, which stops the run, and closes it.
pub const REVIEW: u8 = 103;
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
    /// It begins in the first realm, on the way through all of them.
    pub is_long_way: bool,
    /// Its hero is nobody's own, so it earns nothing.
    pub is_daily: bool,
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
    /// The wares of [`Sorrow::offer`].
    Offering,
    Remembering(Id<Memory>),
    /// At the stall of keepsakes.
    Shopping,
    /// At the long way's gate.
    Burdening,
    OfferingMercy,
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
    pub attempt: u32,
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
    pub gains: Gains,
    /// In the order of their table.
    pub held: Vec<Held>,
    pub is_long_way: bool,
    /// Mercy has been on in a realm.
    had_mercy: bool,
    /// The Build page is open.
    pub is_reviewing: bool,
    /// The stall or the gate has opened its page, and the hero has yet to step away.
    was_stopped: bool,
    /// What this room pays.
    pub reward: Option<Id<SignKind>>,
    pub signs: signs::Signs,
    pub offer: Vec<Ware>,
    tally: report::Tally,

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
    pub traps: Vec<Trap>,
    pub doubles: Vec<Double>,
    pub fields: Vec<Field>,
    pub props: Vec<Prop>,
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
    /// These two are empty between ticks: what has yet to set boons off, and each enemy's target and pace.
    #[serde(skip)]
    pending: Vec<(Trigger, effects::Source)>,
    #[serde(skip)]
    intents: Vec<(Vec2, f32)>,
    #[serde(skip)]
    pub events: Vec<SorrowEvent>,
}

impl Run for Sorrow {
    const MODE: &str = "sorrow";
    const FIRST_DAILIES: &[&str] = &["", ""];
    const CODE: Option<Code> = Some(Code::Sorrow);
    const MOMENTS: &[&str] = report::MOMENTS;
    const ABOUT: About = About {
        title: "The Sorrow",
        blurb: "Four realms of grief, and a Tree that grows with you.",
        depth_name: "Room",
        score_name: "Shards",
        ticks_a_step: 1,
    };
    const OPTIONS: &[BotOption] = start::OPTIONS;
    const HAS_DAILY: bool = true;
    const CAMPAIGN_END: Option<&str> = Some(report::ACCEPTANCE);
    const MOD_RULES: Option<ModRules<Tables>> = Some(modding::MOD_RULES);
    type Bot = bot::SorrowBot;
    type Tables = Tables;
    type Start = Start;

    fn editions() -> &'static [Edition<Self>] {
        // The tables are part of the program, and a test reads them, so no player can meet this panic.
        static EDITIONS: LazyLock<[Edition<Sorrow>; 2]> = LazyLock::new(|| {
            let read = |sources: Vec<_>| Tables::read(&sources).unwrap_or_else(|why| panic!("assets/sorrow: {why}"));
            [
                Edition::first(read(tables::rules_1()), rules1::hashed),
                Edition::later(2, Sorrow::FIRST_DAILIES[1], read(tables::rules_2()), rules2::hashed),
            ]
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
        Start::for_bot(tables, setup)
    }

    fn daily_start(tables: &Tables, seed: u64) -> Start {
        Start::daily(tables, seed)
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
        match start.is_long_way && edition.tables.long_way.is_some() {
            true => run.set_out(),
            false => run.offer_mercy(),
        }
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

    /// Rooms count on through the realms, bosses' included. The hero has what the rooms before would have given.
    fn skip_to(&mut self, depth: u32) {
        let tables = self.tables();
        let Some(realm) = tables.realms.ids().rfind(|realm| depth > 1 && tables.rooms_before(*realm) < depth) else {
            return;
        };
        self.finish_lessons();
        if !self.is_long_way {
            (self.progress.realms_beaten, self.progress.met_the_tree) = (realm.index(), true);
            self.progress.shards_gathered = 150 * u32::from(realm.index());
        }
        while let Some(upgrade) = bot::next_purchase(tables, &self.progress).filter(|_| !self.start.no_upgrades) {
            self.progress.grow(upgrade);
        }
        let node = (depth - tables.rooms_before(realm) - 1).min(tables.realms[realm].rooms.into()) as u8;
        self.begin_journey(realm);
        self.gather_boons(node);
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
            (_, Some(SWITCH_MERCY)) if self.tables().mercy.is_some() => self.switch_mercy(),
            (_, Some(_)) if self.is_reviewing => self.is_reviewing = false,
            _ if self.is_reviewing => {}
            (_, Some(REVIEW)) if self.can_review() => self.is_reviewing = true,
            (Phase::Calm | Phase::Fighting | Phase::Triumph { .. }, _) => self.play(input),
            (Phase::Choosing { offer }, Some(choice)) => {
                if let Some(boon) = offer.get(usize::from(choice)) {
                    self.take(*boon);
                    self.close_reward();
                }
            }
            (Phase::Offering, Some(choice)) => self.choose_ware(choice),
            (Phase::Remembering(_), Some(_)) => self.close_reward(),
            (Phase::Shopping, Some(choice)) => self.choose_keepsake(choice),
            (Phase::Burdening, Some(choice)) => self.choose_burden(choice),
            (Phase::OfferingMercy, Some(choice)) => self.answer_mercy(choice),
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
            + u64::from(progress.met_the_tree)
            + progress.memories.iter().count() as u64
            + u64::from(progress.shards_spent);
        [u64::from(self.rooms_entered) + u64::from(progress.changes) + grown, progress.shards_gathered.into()]
    }

    fn earnings(&self) -> Earnings {
        if self.start.is_daily {
            return Earnings::new();
        }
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
        !self.is_over()
            && (self.is_reviewing || !matches!(self.phase, Phase::Calm | Phase::Fighting | Phase::Triumph { .. }))
    }

    fn is_at(&self, moment: &str) -> bool {
        self.has_reached(moment)
    }

    fn summary(&self) -> Summary {
        Summary {
            mode: Self::MODE,
            rules: self.edition.rules,
            mods: self.edition.mod_names(),
            seed: self.seed,
            outcome: match self.phase {
                _ if !self.is_over() => Outcome::Timeout,
                Phase::Dead => Outcome::Dead,
                _ => Outcome::Won,
            },
            depth: self.deepest,
            level: 1 + self.progress.upgrades(self.tables()).count() as u32,
            seconds: super::seconds(self.ticks),
            score: self.score(),
            hash: self.hash(),
            details: serde_json::json!(self.campaign()),
        }
    }

    fn glance(&self) -> Glance {
        self.at_a_glance()
    }

    fn offer_names(&self) -> Vec<String> {
        self.offered_names().into_iter().map(Into::into).collect()
    }

    fn build(&self) -> Vec<String> {
        let boons = self.boons.iter().map(|(boon, count)| format!("{} ×{count}", self.tables().boons[boon].name));
        let keepsake = self.progress.keepsake.map(|keepsake| self.tables().boons[keepsake].name.clone());
        let load = self.is_long_way.then(|| format!("A load of {}", self.progress.load()));
        std::iter::once(format!("The {}", self.weapon().name)).chain(keepsake).chain(load).chain(boons).collect()
    }

    fn assist(&self) -> Option<&'static str> {
        self.had_mercy.then_some("Mercy")
    }

    fn place_at(tables: &Tables, depth: u32) -> Option<String> {
        tables.place_at(depth)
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

    pub fn can_review(&self) -> bool {
        self.tables().has_signs() && matches!(self.phase, Phase::Calm | Phase::Fighting)
    }

    /// The hero acts first, so that a blow lands on the enemies where the player last saw them.
    fn play(&mut self, input: Input) {
        self.room_ticks = self.room_ticks.saturating_add(1);
        self.arena.hero.begin_tick(input);
        self.had_mercy |= self.progress.mercy && self.journey.is_some();
        self.update_auras();
        self.update_boons();
        self.hero_attacks(input);
        self.move_hero(input);
        self.fly_shots();
        self.update_props();
        self.update_fields();
        self.update_statuses();
        self.resolve_triggers();
        self.move_foes();
        self.foes_act();
        self.land_threats();
        if !matches!(self.phase, Phase::Triumph { .. }) {
            self.apply_hazards();
        }
        self.resolve_triggers();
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
                self.note_facts();
                self.end(Phase::Dead);
            }
            (Phase::Triumph { ticks_left: 0, .. }, _) => self.go_on_or_end(),
            (Phase::Triumph { ticks_left, .. }, _) => *ticks_left -= 1,
            (Phase::Fighting, _) => self.update_fight(),
            (_, Some(_)) => {
                self.update_signs();
                self.use_chest_or_door();
            }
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
        (self.gains, self.held, self.is_long_way, self.reward, self.signs) = Default::default();
        self.attempt += 1;
        self.enter_room();
        self.offer_mercy();
    }
}
