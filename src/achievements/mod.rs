//! Achievements, and all else that a player's runs add up to. `docs/progress.md` says what counts.
//!
//! Nothing here is stored. It is worked out from the profile, which merges without loss, so an achievement survives an
//! export, an import and a second window, and cannot be earned twice. `proven` reads lines of History as earnings,
//! `totals` adds earnings up, and a [`Career`] is what the totals come to.

mod career;
mod proven;
mod totals;

#[cfg(test)]
pub mod tests;

pub use career::{Award, Career, ClassRecord, Standing};
pub use proven::earnings_of;
pub use totals::{Ledger, RunKey};

use std::sync::LazyLock;

use serde::Deserialize;

use crate::sim::career::Goal;
use crate::sim::table::parse;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub name: String,
    /// How it is earned.
    pub text: String,
    /// Whose runs count toward it.
    pub mode: String,
    pub icon: String,
    pub goal: Goal,
}

/// The file is part of the program, and a test reads it, so no player can meet this panic.
pub static ACHIEVEMENTS: LazyLock<Vec<Achievement>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        achievement: Vec<Achievement>,
    }

    let file = parse::<File>(include_str!("../../assets/achievements.toml"));
    file.unwrap_or_else(|fault| panic!("assets/achievements.toml: {fault}")).achievement
});

/// A mode that has none shows nothing of the others'.
pub fn has_achievements(mode: &str) -> bool {
    ACHIEVEMENTS.iter().any(|achievement| achievement.mode == mode)
}
