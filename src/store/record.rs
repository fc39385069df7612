//! What is remembered of one run.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::daily::protocol::first_rules;
use crate::daily::{Day, now};
use crate::replay::RunFlags;
use crate::sim::{MODDED, Outcome, Run};

/// Random, so that windows never choose the same one.
pub type RunId = u64;

/// Begins the line of a build that names an assist. An older game keeps and shows that, and would drop a new key.
const ASSISTED_BY: &str = "Assisted by ";
const MOD: &str = "Mod: ";

/// A line of History.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub mode: String,
    #[serde(default = "first_rules", skip_serializing_if = "is_first_rules")]
    pub rules: u32,
    pub seed: u64,
    pub outcome: Outcome,
    pub depth: u32,
    pub level: u32,
    pub ticks: u32,
    pub score: u64,
    pub hash: u64,
    /// The run's mark, if it had one, then what it gathered, and then its mods.
    pub build: Vec<String>,
    pub cause: Option<String>,
    #[serde(rename = "marks")]
    pub flags: RunFlags,
    /// In seconds since 1970.
    pub played_at: u64,
    /// The size of its replay, or zero if that is not kept.
    pub replay_bytes: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

impl Record {
    pub fn of(run: &impl Run, flags: RunFlags) -> Self {
        let (summary, mark) = (run.summary(), run.mark().map(|mark| format!("{ASSISTED_BY}{mark}")));
        let mods = summary.mods.iter().map(|name| format!("{MOD}{name}"));
        Self {
            mode: summary.mode.into(),
            rules: summary.rules,
            seed: summary.seed,
            outcome: summary.outcome,
            depth: summary.depth,
            level: summary.level,
            ticks: run.ticks(),
            score: summary.score,
            hash: summary.hash,
            build: mark.into_iter().chain(run.build()).chain(mods).collect(),
            cause: run.cause(),
            flags,
            played_at: now().as_secs(),
            replay_bytes: 0,
            daily: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.outcome != Outcome::Timeout
    }

    pub fn assist(&self) -> Option<&str> {
        self.build.first()?.strip_prefix(ASSISTED_BY)
    }

    pub fn is_modded(&self) -> bool {
        self.assist() == Some(MODDED)
    }

    pub fn mods(&self) -> impl Iterator<Item = &str> {
        self.build.iter().filter_map(|line| line.strip_prefix(MOD))
    }

    /// The build alone.
    pub fn gathered(&self) -> &[String] {
        &self.build[usize::from(self.assist().is_some())..]
    }

    /// Whether it may stand as a personal best, or on a board.
    pub fn is_ranked(&self) -> bool {
        self.is_finished() && self.flags == RunFlags::default() && self.assist().is_none()
    }

    /// Of two records of one run, the greater is from later in it.
    pub(super) fn progress(&self, other: &Self) -> Ordering {
        (self.is_finished(), self.ticks).cmp(&(other.is_finished(), other.ticks))
    }
}

/// What makes a run a Daily.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    /// It began on its day, before any other attempt. The first such run to be played becomes the day's attempt.
    pub is_early: bool,
}

fn is_first_rules(rules: &u32) -> bool {
    *rules == first_rules()
}
