//! The rules of every mode. They know no GPU, window, clock or file, and give the same result on every machine:
//! a seed and a list of [`Input`]s decide a run.
//!
//! `+ − × ÷` and `sqrt` are the same everywhere. The standard library's `sin`, `powf` and their kin are not,
//! so `.clippy.toml` forbids them here in favour of `libm`.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod arena;
pub mod chamber;
mod input;
mod rng;

pub use input::Input;
pub use rng::{Rng, Stream};

use serde::Serialize;

/// Chosen so that the rules' 0.64 s and 0.9 s are whole numbers of ticks.
pub const TICKS_A_SECOND: u32 = 100;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_A_SECOND as f32;

/// One play-through of a mode: a plain value that holds all of its state.
pub trait Run: Clone + Serialize {
    /// The mode's name on the command line.
    const MODE: &str;
    /// The names that [`Run::is_at`] knows.
    const MOMENTS: &[&str];
    type Bot: Bot<Self>;

    fn new(seed: u64) -> Self;
    /// Jumps a new run ahead as if the rooms before had been cleared unhurt, for pictures and benchmarks.
    fn skip_to(&mut self, depth: u32);
    fn step(&mut self, input: Input);
    fn ticks(&self) -> u32;
    /// The room or floor reached.
    fn depth(&self) -> u32;
    fn is_over(&self) -> bool;
    /// Whether nothing can happen until the player chooses something.
    fn is_waiting(&self) -> bool;
    /// Whether the last tick brought a named moment about.
    fn is_at(&self, moment: &str) -> bool;
    fn summary(&self) -> Summary;
    /// The state as a line of `sim --trace`.
    fn trace(&self) -> impl Serialize;

    /// A fingerprint of the whole state, in hex.
    fn hash(&self) -> String {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        format!("{:016x}", xxhash_rust::xxh64::xxh64(&bytes, 0))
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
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
    pub hash: String,
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_A_SECOND)
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_A_SECOND)).round() as u32
}

/// Lets a bot play for at most `most_ticks`, and shows `watch` the start and every tick after it.
pub fn play_out<R: Run, E>(
    seed: u64,
    skill: Skill,
    most_ticks: u32,
    mut watch: impl FnMut(&R) -> Result<(), E>,
) -> Result<R, E> {
    let (mut run, mut bot) = (R::new(seed), R::Bot::new(skill, seed));
    watch(&run)?;
    while !run.is_over() && run.ticks() < most_ticks {
        run.step(bot.input(&run));
        watch(&run)?;
    }
    Ok(run)
}
