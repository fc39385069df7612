//! The rules of every mode. They know no GPU, window, clock or file, and give the same result on every machine:
//! a seed and a list of [`Input`]s decide a run.
//!
//! `+ − × ÷` and `sqrt` are the same everywhere. The standard library's `sin`, `powf` and their kin are not,
//! so `.clippy.toml` forbids them here in favour of `libm`.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod arena;
pub mod chamber;
pub mod descent;
mod input;
mod reflexes;
mod rng;
pub mod sorrow;

pub use input::Input;
pub use rng::{Rng, Stream};

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

/// Chosen so that the rules' 0.64 s and 0.9 s are whole numbers of ticks.
pub const TICKS_A_SECOND: u32 = 100;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_A_SECOND as f32;

pub const NO_DAILY: &str = "only the Chamber and the Descent have a Daily";

/// One play-through of a mode: a plain value that holds all of its state.
pub trait Run: Clone + Serialize + DeserializeOwned {
    /// The mode's name on the command line.
    const MODE: &str;
    /// The names that [`Run::is_at`] knows.
    const MOMENTS: &[&str];
    /// The newest version of its rules. Replays and saves name theirs.
    const RULES: u32;
    const HAS_DAILY: bool;
    type Bot: Bot<Self>;
    /// Whatever decides a run besides its seed. The default is a new player's.
    type Start: Default + Serialize + DeserializeOwned;

    /// For a player whose earlier runs earned these.
    fn start_after(earnings: &[&Earnings]) -> Self::Start;
    /// For a bot, from a fresh profile. The error names what this mode does not have.
    fn start_for_bot(setup: &Setup) -> Result<Self::Start, String>;
    fn starting(seed: u64, start: &Self::Start) -> Self;
    /// Readies a run read from a save. False if it breaks a bound that the rules and the view rely on.
    fn restore(&mut self) -> bool;
    /// An input with the same effect that changes less often, which keeps replays small.
    fn simplify(&self, input: Input) -> Input;
    /// Jumps a new run ahead as if the rooms before had been cleared unhurt, for pictures and benchmarks.
    fn skip_to(&mut self, depth: u32);
    fn step(&mut self, input: Input);
    fn ticks(&self) -> u32;
    /// The room or floor reached.
    fn depth(&self) -> u32;
    /// Numbers that change when the run should be saved, and when it has earned something.
    fn milestones(&self) -> [u64; 2];
    fn earnings(&self) -> Earnings;
    fn is_over(&self) -> bool;
    /// Whether nothing can happen until the player chooses something.
    fn is_waiting(&self) -> bool;
    /// Whether the last tick brought a named moment about.
    fn is_at(&self, moment: &str) -> bool;
    fn summary(&self) -> Summary;
    /// What the hero has gathered, in words.
    fn build(&self) -> Vec<String>;
    /// How it ended, in words, once it has.
    fn cause(&self) -> Option<String>;
    /// The state as a line of `sim --trace`.
    fn trace(&self) -> impl Serialize;

    fn new(seed: u64) -> Self {
        Self::starting(seed, &Self::Start::default())
    }

    /// What every player of a Daily on this seed starts with, whatever their profile.
    fn daily_start(_seed: u64) -> Self::Start {
        Self::Start::default()
    }

    fn start_with(seed: u64, setup: &Setup) -> Result<Self::Start, String> {
        match setup.daily {
            false => Self::start_for_bot(setup),
            true if Self::HAS_DAILY => Ok(Self::daily_start(seed)),
            true => Err(NO_DAILY.into()),
        }
    }

    /// A fingerprint of the whole state.
    fn hash(&self) -> u64 {
        fingerprint(self)
    }
}

fn fingerprint(state: &impl Serialize) -> u64 {
    postcard::to_extend(state, Fingerprint(Xxh64::new(0))).map_or(0, |fingerprint| fingerprint.0.digest())
}

/// What one run has added to the player's permanent progress, by name. Each number only ever rises.
pub type Earnings = BTreeMap<String, u64>;

/// The choices that a player makes in the game, made for a bot beforehand.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub weapon: Option<String>,
    pub no_upgrades: bool,
    pub class: Option<String>,
    pub modifier: Option<String>,
    /// What the bot does without, as [`descent::Handicap`] names it.
    pub without: Option<String>,
    /// The Daily's start, in place of all the others.
    pub daily: bool,
}

impl Setup {
    /// For the modes that have none of the Descent's choices.
    fn refuse_descent(&self) -> Result<(), String> {
        let is_plain = self.class.is_none() && self.modifier.is_none() && self.without.is_none();
        if is_plain { Ok(()) } else { Err("only the Descent has classes, modifiers and bots that do without".into()) }
    }
}

/// Hashes bytes as they are serialised, so that a tick which is checked allocates nothing.
struct Fingerprint(Xxh64);

impl Extend<u8> for Fingerprint {
    fn extend<I: IntoIterator<Item = u8>>(&mut self, bytes: I) {
        bytes.into_iter().for_each(|byte| self.0.update(&[byte]));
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
    pub seed: u64,
    pub outcome: Outcome,
    pub depth: u32,
    pub level: u32,
    pub seconds: f64,
    pub score: u64,
    #[serde(serialize_with = "in_hex")]
    pub hash: u64,
    #[serde(flatten)]
    pub campaign: Option<sorrow::Campaign>,
    #[serde(flatten)]
    pub delve: Option<descent::Delve>,
}

fn in_hex<S: serde::Serializer>(hash: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{hash:016x}"))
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
    while !run.is_over() && run.ticks() < max_ticks {
        let input = bot.input(&run);
        run.step(input);
        watch(&run, Some(input))?;
    }
    Ok(run)
}
