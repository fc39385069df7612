//! The Daily Challenge: one run a day that is the same for everyone, and its leaderboards.
//!
//! The game and the server share the `day`, the rules for a `name`, and the `protocol`. The `client` is the game's
//! side of that protocol. It does no I/O: it makes [`Call`]s for the platform to carry, and takes their answers.

mod client;
mod day;
pub mod name;
pub mod protocol;

#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use client::{ANSWER_TIMEOUT, Answer, Call, Client, ClientEvent, MAX_ANSWER_BYTES, Purpose, Reply};
pub use day::{Day, now};

use crate::ruleset::Ruleset;

/// One mode's leaderboard for one day, under one edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub mode: &'static str,
    pub day: Day,
    pub rules: u32,
}

impl Board {
    /// That of the edition which has the day's Daily.
    pub fn of(mode: Ruleset, day: Day) -> Self {
        Self { mode: mode.name, day, rules: (mode.daily_rules)(&day.to_string()) }
    }
}

/// What a server made of a submission. The profile keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// With its rank on arrival.
    Listed {
        rank: u32,
    },
    Refused {
        why: String,
    },
}
