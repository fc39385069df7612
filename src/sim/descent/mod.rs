//! The Descent: generated floors, played in turns on a grid.
//!
//! One step is one [`Command`]. If it takes a turn, every other creature then acts. Views and bots learn of the
//! run only through [`Sight`], which hides what the player cannot know. `docs/descent.md` gives the rules.

mod actions;
mod ai;
mod autopilot;
mod bot;
mod cell;
mod combat;
mod command;
pub mod content;
mod creation;
mod creature;
mod damage;
mod dice;
mod earnings;
mod editions;
mod enemy_abilities;
mod events;
mod floor;
mod fov;
mod graves;
mod grid;
mod hero;
mod inventory;
mod item;
mod item_names;
mod journal;
mod modding;
mod path;
mod plurals;
mod powers;
mod prompt;
mod pushing;
mod report;
mod restore;
mod rules1;
mod rules2;
mod scenarios;
mod shapes;
mod sight;
mod stances;
mod start;
mod status_effects;
mod statuses;
mod terrain;
mod turn;
mod victory;

#[cfg(test)]
pub mod tests;

pub use autopilot::{AutoAction, Autopilot, Stop, is_safe, way_to};
pub use bot::Handicap;
pub use cell::Ground;
pub use combat::Odds;
pub use command::Command;
pub use creature::HERO_ID;
pub use events::{Event, Harm, Line, Tone, capitalised};
pub use floor::{Floor, FloorReport};
pub use graves::{Grave, Killer};
pub use grid::{Cover, HEIGHT, Pos, Rect, Tile, WIDTH};
pub use inventory::PACK_SLOTS;
pub use prompt::{Choice, Prompt, PromptKind, Subject};
pub use report::Recap;
pub use sight::*;
pub use stances::{FINALE_STACKS, MAX_STILL_TURNS};
pub use statuses::Statuses;

use serde::{Deserialize, Serialize};

use super::modding::ModRules;
use super::table::Id;
use super::{About, BotOption, Earnings, Edition, Glance, Input, Outcome, Rng, Run, Setup, Stream, Summary};
use crate::later::Code;
use content::{Class, ItemKind, Modifier, PotionLook, Tables, Traits, Unlock};
use hero::Hero;

/// The Descent counts 2.5 turns a second.
pub const TICKS_A_TURN: u32 = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub graves: Vec<Grave>,
    /// One that cannot be rerolled.
    pub modifier: Option<Id<Modifier>>,
    /// The class that creation opens on, which a bot keeps.
    pub class: Id<Class>,
    /// What a bot does without.
    pub handicap: Option<Handicap>,
    /// What earlier runs have opened. A Daily has none of either.
    pub unlocks: Vec<Id<Unlock>>,
    pub max_rank: u8,
    /// The rank and the starting weapon that creation opens on, which a bot keeps.
    pub rank: u8,
    pub weapon: Option<Id<Unlock>>,
    /// A bot goes on after the win, and has won only if the last boss dies.
    pub is_extended: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Creating,
    Delving,
    Dead(Killer),
    Won,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Descent {
    #[serde(skip)]
    edition: &'static Edition<Self>,
    seed: u64,
    start: Start,
    phase: Phase,
    turns: u32,
    hero: Hero,
    floor: Floor,
    /// The fixture whose prompt is open.
    visiting: Option<u8>,
    rng: Rng,
    log: Vec<Line>,
    journal: journal::Journal,
    /// The turn in which the run was won, though it may have gone on.
    won_at: Option<u32>,
    is_choosing_to_go_on: bool,
    has_mercy: bool,
    /// Stands for the state that a later edition adds: it changes in every run, but only the test edition covers it.
    #[cfg(test)]
    commands_given: u32,

    #[serde(skip)]
    events: Vec<Event>,
    /// The sum of all that the hero is and wears.
    #[serde(skip)]
    traits: Traits,
    /// What the modifier and the event give to enemies.
    #[serde(skip)]
    foe_traits: Traits,
    #[serde(skip)]
    view: turn::View,
    #[serde(skip)]
    potion_looks: Vec<(Id<ItemKind>, Id<PotionLook>)>,
    /// The cells that creatures may still search in this turn.
    #[serde(skip)]
    search_allowance: usize,
    /// Whether fire and gas may harm the hero in this turn.
    #[serde(skip)]
    is_exposed: bool,
    /// Whether the hero has changed place in this turn.
    #[serde(skip)]
    has_moved: bool,
}

impl Descent {
    fn tables(&self) -> &'static Tables {
        &self.edition.tables
    }
}

impl Run for Descent {
    const MODE: &str = "descent";
    const FIRST_DAILIES: &[&str] = &["", "2027-01-01"];
    const CODE: Option<Code> = Some(Code::Descent);
    const MOMENTS: &[&str] = report::MOMENTS;
    const ABOUT: About = About {
        title: "The Descent",
        blurb: "Fifteen floors, turn by turn, in ASCII or 3D.",
        depth_name: "Floor",
        score_name: "Score",
        ticks_a_step: TICKS_A_TURN,
    };
    const OPTIONS: &[BotOption] = start::OPTIONS;
    const HAS_DAILY: bool = true;
    const MOD_RULES: Option<ModRules<Tables>> = Some(modding::MOD_RULES);
    type Bot = bot::DescentBot;
    type Tables = Tables;
    type Start = Start;

    fn editions() -> &'static [Edition<Self>] {
        &*editions::EDITIONS
    }

    #[cfg(test)]
    fn test_edition() -> &'static Edition<Self> {
        &tests::TEST_EDITION
    }

    fn edition(&self) -> &'static Edition<Self> {
        self.edition
    }

    fn start_after(tables: &Tables, earnings: &[&Earnings]) -> Start {
        Start { graves: earnings::graves(tables, earnings), ..Start::earned_by(tables, earnings) }
    }

    fn daily_start(tables: &Tables, seed: u64) -> Start {
        Start { modifier: Some(creation::rolled_modifier(tables, &[], seed, 0)), ..Start::default() }
    }

    fn start_for_bot(tables: &Tables, setup: &Setup) -> Result<Start, String> {
        Start::for_bot(tables, setup)
    }

    fn starting(edition: &'static Edition<Self>, seed: u64, start: &Start) -> Self {
        let tables = &edition.tables;
        let start = start.bounded(tables);
        let modifier = start.modifier.unwrap_or_else(|| creation::rolled_modifier(tables, &start.unlocks, seed, 0));
        let mut run = Self {
            edition,
            seed,
            hero: Hero::new(tables, start.class, Id::default(), modifier, 0).with_progress(
                &start.unlocks,
                start.rank,
                start.weapon,
            ),
            start,
            floor: Floor::generate(tables, seed, 1, Some(&tables[modifier])),
            rng: Rng::new(seed, Stream::Combat, [0; 2]),
            potion_looks: inventory::deal_looks(tables, seed),
            ..Self::default()
        };
        run.refresh_hero();
        run
    }

    fn restore(&mut self, edition: &'static Edition<Self>) -> bool {
        self.edition = edition;
        self.validate()
    }

    fn simplify(&self, input: Input) -> Input {
        Command::from_input(input).map_or(Input::IDLE, Input::from)
    }

    fn skip_to(&mut self, depth: u32) {
        self.jump_to(depth.clamp(1, self.tables().last_depth().into()) as u8);
    }

    fn stage(&mut self, moment: &str) {
        if moment != "dead" {
            self.mend_for_a_picture();
        }
        if moment == "boss" {
            self.usher_into_the_lair();
        }
    }

    fn step(&mut self, input: Input) {
        self.events.clear();
        // To rules 1 that input means nothing, and is not even refused.
        let is_known = |command: &Command| !matches!(command, Command::PickMercy(_)) || self.can_have_mercy();
        if let Some(command) = Command::from_input(input).filter(|command| is_known(command) && !self.is_over()) {
            #[cfg(test)]
            {
                self.commands_given = self.commands_given.wrapping_add(1);
            }
            self.execute(command);
        }
    }

    fn ticks(&self) -> u32 {
        self.turns.saturating_mul(TICKS_A_TURN)
    }

    fn has_begun(&self) -> bool {
        self.phase != Phase::Creating
    }

    fn depth(&self) -> u32 {
        self.floor.depth.into()
    }

    fn last_depth(&self) -> Option<u32> {
        Some(self.tables().last_depth().into())
    }

    /// A save on each floor, at each level and every hundred turns. Each of those stores what it has earned, and a win is stored at once.
    fn milestones(&self) -> [u64; 2] {
        let progress = u32::from(self.phase != Phase::Creating) + self.depth() + self.hero.level + self.turns / 100;
        [progress.into(), self.won_at.is_some().into()]
    }

    fn earnings(&self) -> Earnings {
        self.grave_earnings().into_iter().chain(self.career_earnings()).collect()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Dead(_) | Phase::Won)
    }

    fn is_waiting(&self) -> bool {
        !self.is_over()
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
                Phase::Won => Outcome::Won,
                _ if self.has_won() && !self.start.is_extended => Outcome::Won,
                Phase::Dead(_) => Outcome::Dead,
                Phase::Creating | Phase::Delving => Outcome::Timeout,
            },
            depth: self.depth(),
            level: self.hero.level,
            seconds: super::seconds(self.ticks()),
            score: self.score(),
            hash: self.hash(),
            details: serde_json::json!(self.summary_details()),
        }
    }

    fn assist(&self) -> Option<&'static str> {
        self.has_mercy.then_some("Mercy")
    }

    fn glance(&self) -> Glance {
        let (body, depth) = (self.body(), self.depth());
        Glance {
            room: depth.into(),
            depth,
            hp: body.hp as f32,
            max_hp: body.max_hp as f32,
            score: self.score(),
            has_boss: self.events.iter().any(|event| matches!(event, Event::Boss { .. })),
            footing: None,
        }
    }

    fn offer_names(&self) -> Vec<String> {
        let prompt = self.prompt().filter(|prompt| prompt.kind != PromptKind::Stance);
        prompt.into_iter().flat_map(|prompt| prompt.options).map(|choice| choice.label).collect()
    }

    fn build(&self) -> Vec<String> {
        self.build_names()
    }

    fn cause(&self) -> Option<String> {
        self.ending()
    }

    fn trace(&self) -> impl Serialize {
        self.trace_line()
    }
}
