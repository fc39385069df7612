//! What a player's runs come to: achievements, unlocks, each class's record, and the codex.

use super::totals::{Ledger, Totals};
use super::{ACHIEVEMENTS, Achievement};
use crate::sim::Run;
use crate::sim::career::{Count, Goal};
use crate::sim::descent::Descent;
use crate::sim::descent::content::{Class, ItemKind, Species, Unlock};

/// These keys hold one more than what they count, so that none at all can be told from zero.
const ONE_MORE: [&str; 2] = ["rank", "heaviest:"];

/// How far along a goal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub is_met: bool,
    /// How much is done and how much is needed, as the player counts them.
    pub progress: [u64; 2],
}

impl Standing {
    fn of(goal: &Goal, totals: &Totals) -> Self {
        let done = totals.progress(goal).min(goal.at_least);
        let is_one_more = goal.count == Count::Best && ONE_MORE.iter().any(|key| goal.of.starts_with(key));
        let progress = [done, goal.at_least].map(|amount| amount.saturating_sub(is_one_more.into()));
        Self { is_met: done == goal.at_least, progress }
    }
}

/// Something that is earned once.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub is_unlock: bool,
    pub name: &'static str,
    /// What was done for an achievement, or what an unlock opens.
    pub text: String,
}

pub struct ClassRecord {
    pub class: &'static Class,
    pub runs: u64,
    pub wins: u64,
    pub deepest: u64,
    pub best_score: u64,
    /// The highest that it has won at.
    pub rank: Option<u64>,
}

/// All but the achievements are the Descent's, under its newest rules.
#[derive(Default)]
pub struct Career {
    pub achievements: Vec<(&'static Achievement, Standing)>,
    pub unlocks: Vec<(&'static Unlock, Standing)>,
    pub classes: Vec<ClassRecord>,
    /// From the top floor down. Each has its kills, and the times that it killed the hero, once it has been met.
    pub creatures: Vec<(&'static Species, Option<[u64; 2]>)>,
    /// By category. Each has the number of runs that came by it.
    pub items: Vec<(&'static ItemKind, u64)>,
}

impl Career {
    pub fn of(ledger: &Ledger) -> Self {
        let (tables, totals) = (&Descent::newest().tables, ledger.of_mode(Descent::MODE));
        let sum = |prefix: &str, name: &str| totals.sum(&format!("{prefix}:{name}"));
        let best = |prefix: &str, name: &str| totals.best(&format!("{prefix}:{name}"));
        let achievement = |row: &'static Achievement| (row, Standing::of(&row.goal, ledger.of_mode(&row.mode)));
        let class_record = |class: &'static Class| ClassRecord {
            class,
            runs: sum("run", &class.name),
            wins: sum("win", &class.name),
            deepest: best("depth", &class.name),
            best_score: best("score", &class.name),
            rank: best("rank", &class.name).checked_sub(1),
        };
        let creature = |species: &'static Species| {
            let tallies = ["slew", "slain_by"].map(|prefix| sum(prefix, &species.name));
            (species, (sum("met", &species.name) > 0).then_some(tallies))
        };
        let mut career = Self {
            achievements: ACHIEVEMENTS.iter().map(achievement).collect(),
            unlocks: tables.unlocks.rows().iter().map(|unlock| (unlock, Standing::of(&unlock.goal, totals))).collect(),
            classes: tables.classes.rows().iter().map(class_record).collect(),
            creatures: tables.species.rows().iter().map(creature).collect(),
            items: tables.items.rows().iter().map(|item| (item, sum("item", &item.name))).collect(),
        };
        // Those that are only ever summoned or placed have no floor, and come last.
        career.creatures.sort_by_key(|(species, _)| (species.floors[0].wrapping_sub(1), species.is_boss()));
        career.items.sort_by_key(|(item, _)| item.category);
        career
    }

    /// All that has been earned, achievements first.
    pub fn awards(&self) -> Vec<Award> {
        let achievements = self.achievements.iter().filter(|(_, standing)| standing.is_met);
        let achievements =
            achievements.map(|(row, _)| Award { is_unlock: false, name: &row.name, text: row.text.clone() });
        let unlocks = self.unlocks.iter().filter(|(_, standing)| standing.is_met).map(|(row, _)| Award {
            is_unlock: true,
            name: &row.name,
            text: row.describe(&Descent::newest().tables),
        });
        achievements.chain(unlocks).collect()
    }
}
