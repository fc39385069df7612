//! The rules of every mode. They know no GPU, window, clock or file, and give the same result on every machine:
//! a seed and a list of [`Input`]s decide a run.
//!
//! `+ − × ÷` and `sqrt` are the same everywhere. The standard library's `sin`, `powf` and their kin are not,
//! so `.clippy.toml` forbids them here in favour of `libm`.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod arena;
pub mod career;
pub mod chamber;
pub mod data;
pub mod descent;
mod edition;
mod glance;
mod input;
pub mod modding;
pub mod packed;
mod reflexes;
mod rng;
mod seed;
pub mod sorrow;
pub mod table;

pub use edition::Edition;
use edition::Encoding;
#[cfg(test)]
pub use edition::TEST_RULES;
pub use glance::{Footing, Glance};
pub use input::Input;
pub use rng::{Rng, Stream};
pub use seed::{SHORT_SEEDS, typed_seed};

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use modding::{ModRules, ModTables};
use packed::Packed;

use crate::later::Code;

/// Chosen so that the rules' 0.64 s and 0.9 s are whole numbers of ticks.
pub const TICKS_A_SECOND: u32 = 100;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_A_SECOND as f32;

/// How long a bot may play unless told otherwise: four hours.
pub const LONGEST_RUN_SECONDS: f64 = 4.0 * 3600.0;

/// What a run with mods is marked as.
pub const MODDED: &str = "Modded";
/// A bot that gives so many orders in a row which take no time is stuck, as a mod's content can make it.
const MAX_IDLE_STEPS: u32 = 500;

pub const NO_DAILY: &str = "that mode has no Daily";

/// One play-through of a mode: a plain value that holds all of its state, and its [`Edition`].
pub trait Run: Clone + Packed + Serialize + DeserializeOwned + 'static {
    /// The mode's name on the command line.
    const MODE: &str;
    const ABOUT: About;
    /// The download that holds the code which plays and shows it, if not the first.
    const CODE: Option<Code> = None;
    /// The names that [`Run::is_at`] knows.
    const MOMENTS: &[&str];
    /// What [`Run::start_for_bot`] reads.
    const OPTIONS: &[BotOption] = &[];
    const HAS_DAILY: bool;
    /// The [`Run::cause`] of the run that ends a campaign, where a player's runs add up to one.
    const CAMPAIGN_END: Option<&str> = None;
    /// Absent in a mode whose rules no mod may change.
    const MOD_RULES: Option<ModRules<Self::Tables>> = None;
    type Bot: Bot<Self>;
    /// All of the content and tuning of one edition.
    type Tables: 'static;
    /// Whatever decides a run besides its edition and its seed. The default is a new player's.
    type Start: Default + PartialEq + Packed + Serialize + DeserializeOwned;

    /// Each edition's [`Edition::first_daily`], so that editions can be chosen before a browser has their tables.
    const FIRST_DAILIES: &[&str] = &[""];

    /// Oldest first, and never empty.
    fn editions() -> &'static [Edition<Self>];
    /// One that no player sees, which adds and changes things as a later edition would.
    #[cfg(test)]
    fn test_edition() -> &'static Edition<Self>;
    fn edition(&self) -> &'static Edition<Self>;

    /// For a player whose earlier runs earned these.
    fn start_after(tables: &Self::Tables, earnings: &[&Earnings]) -> Self::Start;
    /// For a bot, from a fresh profile. The error names the values that an option can have.
    fn start_for_bot(tables: &Self::Tables, setup: &Setup) -> Result<Self::Start, String>;
    fn starting(edition: &'static Edition<Self>, seed: u64, start: &Self::Start) -> Self;
    /// Readies a run read from a save. False if it breaks a bound that the rules and the view rely on.
    fn restore(&mut self, edition: &'static Edition<Self>) -> bool;
    /// An input with the same effect that changes less often, which keeps replays small.
    fn simplify(&self, input: Input) -> Input;
    /// Jumps a new run ahead as if the rooms before had been cleared unhurt, for pictures and benchmarks.
    fn skip_to(&mut self, depth: u32);
    /// Helps a run that has jumped ahead toward the moment of a picture, before each step. No played run is helped.
    fn stage(&mut self, _moment: &str) {}
    fn step(&mut self, input: Input);
    fn ticks(&self) -> u32;
    /// Whether there is anything to save yet.
    fn has_begun(&self) -> bool {
        self.ticks() > 0
    }
    /// The room or floor reached.
    fn depth(&self) -> u32;
    /// The last room or floor, where there is one.
    fn last_depth(&self) -> Option<u32> {
        None
    }
    /// What the game calls a depth, such as "Anger, room 3", if not its number. Records and boards keep only depths.
    fn place_at(_tables: &Self::Tables, _depth: u32) -> Option<String> {
        None
    }
    /// Where the run has got to, in the same words.
    fn place(&self) -> Option<String> {
        Self::place_at(&self.edition().tables, self.depth())
    }
    /// The name of whatever has made this run easier at any time. Such a run is marked and unranked.
    fn assist(&self) -> Option<&'static str> {
        None
    }
    /// Numbers that change when the run should be saved, and when it has earned something.
    fn milestones(&self) -> [u64; 2];
    fn earnings(&self) -> Earnings;
    fn is_over(&self) -> bool;
    /// Whether nothing can happen until the player chooses something.
    fn is_waiting(&self) -> bool;
    /// Whether the last tick brought a named moment about.
    fn is_at(&self, moment: &str) -> bool;
    fn summary(&self) -> Summary;
    /// Unlike the summary, it is cheap enough for every step.
    fn glance(&self) -> Glance;
    /// The names of what [`Input::choice`] now chooses among, if it is a choice worth looking back on.
    fn offer_names(&self) -> Vec<String>;
    /// What the hero has gathered, in words.
    fn build(&self) -> Vec<String>;
    /// How it ended, in words, once it has.
    fn cause(&self) -> Option<String>;
    /// The state as a line of `sim --trace`.
    fn trace(&self) -> impl Serialize;

    fn newest() -> &'static Edition<Self> {
        let editions = Self::editions();
        &editions[editions.len() - 1]
    }

    fn new(seed: u64) -> Self {
        Self::newest().new_run(seed, &Self::Start::default())
    }

    /// What every player of a Daily on this seed starts with, whatever their profile.
    fn daily_start(_tables: &Self::Tables, _seed: u64) -> Self::Start {
        Self::Start::default()
    }

    /// Why it is unranked however it is played: its mods, or else its assist.
    fn mark(&self) -> Option<&'static str> {
        self.edition().mods.as_ref().map(|_| MODDED).or_else(|| self.assist())
    }

    /// A fingerprint of the state.
    fn hash(&self) -> u64 {
        self.edition().hash(self)
    }

    /// What a save holds of it.
    fn snapshot(&self) -> Vec<u8> {
        self.edition().encode(self)
    }
}

/// A mode's words in the shared menus.
#[derive(Clone, Copy)]
pub struct About {
    pub title: &'static str,
    pub blurb: &'static str,
    pub depth_name: &'static str,
    pub score_name: &'static str,
    /// The game time that one step of its rules counts as. More than one tick makes it turn-based.
    pub ticks_a_step: u32,
}

impl About {
    pub fn is_turn_based(&self) -> bool {
        self.ticks_a_step > 1
    }

    /// A place's own name, or else such as "Room 3".
    pub fn place_or_number(&self, place: Option<String>, depth: u32) -> String {
        place.unwrap_or_else(|| format!("{} {depth}", self.depth_name))
    }
}

/// What one run has added to the player's permanent progress, by name. Each number only ever rises.
pub type Earnings = BTreeMap<String, u64>;

/// A choice that a player makes in the game, as a flag that makes it for a bot.
pub struct BotOption {
    pub name: &'static str,
    /// Absent if the flag takes no value.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
}

/// How a bot's run begins.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The newest edition if absent.
    pub rules: Option<u32>,
    pub mods: Option<ModTables>,
    /// The Daily's start, in place of any options.
    pub daily: bool,
    /// By [`BotOption::name`].
    pub options: BTreeMap<&'static str, String>,
}

impl Setup {
    pub fn with(mut self, option: &'static str, value: &str) -> Self {
        self.options.insert(option, value.into());
        self
    }

    pub fn get(&self, option: &BotOption) -> Option<&str> {
        self.options.get(option.name).map(String::as_str)
    }
}

/// Plays by the same [`Input`] as a person. It is shown the run once a tick.
pub trait Bot<R> {
    fn new(skill: Skill, seed: u64) -> Self;
    fn input(&mut self, run: &R) -> Input;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Idle,
    Novice,
    Skilled,
}

impl std::str::FromStr for Skill {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "idle" => Ok(Self::Idle),
            "novice" => Ok(Self::Novice),
            "skilled" => Ok(Self::Skilled),
            _ => Err("the bots are idle, novice and skilled"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Dead,
    /// The run was still going when it was stopped.
    Timeout,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub mode: &'static str,
    pub rules: u32,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub mods: &'static [String],
    pub seed: u64,
    pub outcome: Outcome,
    pub depth: u32,
    pub level: u32,
    pub seconds: f64,
    pub score: u64,
    #[serde(serialize_with = "in_hex")]
    pub hash: u64,
    /// An object with the keys that only this mode has.
    #[serde(flatten)]
    pub details: serde_json::Value,
}

fn in_hex<S: serde::Serializer>(hash: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{hash:016x}"))
}

pub fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)
        .ok_or("expected a number of seconds, zero or more")
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_A_SECOND)
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_A_SECOND)).round() as u32
}

/// Lets a bot play for at most `max_ticks`. `watch` is shown the start, then every tick with the input that made it.
pub fn play_out<R: Run, E>(
    run: R,
    skill: Skill,
    max_ticks: u32,
    watch: impl FnMut(&R, Option<Input>) -> Result<(), E>,
) -> Result<R, E> {
    let bot = R::Bot::new(skill, run.summary().seed);
    play_out_with(run, bot, max_ticks, watch)
}

pub fn play_out_with<R: Run, E>(
    mut run: R,
    mut bot: R::Bot,
    max_ticks: u32,
    mut watch: impl FnMut(&R, Option<Input>) -> Result<(), E>,
) -> Result<R, E> {
    watch(&run, None)?;
    let mut idle_steps = 0;
    while !run.is_over() && run.ticks() < max_ticks && idle_steps < MAX_IDLE_STEPS {
        let (input, ticks) = (bot.input(&run), run.ticks());
        run.step(input);
        idle_steps = if run.ticks() == ticks { idle_steps + 1 } else { 0 };
        watch(&run, Some(input))?;
    }
    Ok(run)
}
