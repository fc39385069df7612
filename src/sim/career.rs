//! Goals over all of a player's runs, which unlocks and achievements are earned by.
//!
//! They are worked out from each run's [`Earnings`] whenever they are asked for, so nothing can be counted twice.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::Earnings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Count {
    /// Over all runs.
    #[default]
    Sum,
    /// In any one run.
    Best,
    /// How many different keys have been earned.
    Kinds,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub count: Count,
    /// A key of the earnings. One that ends in `:` stands for all that begin with it.
    pub of: String,
    pub at_least: u64,
}

impl Goal {
    pub fn progress(&self, runs: &[&Earnings]) -> u64 {
        let matches = |key: &str| if self.of.ends_with(':') { key.starts_with(&self.of) } else { key == self.of };
        let earned = runs.iter().flat_map(|run| run.iter()).filter(|(key, amount)| **amount > 0 && matches(key));
        match self.count {
            Count::Sum => earned.fold(0, |sum, (_, amount)| amount.saturating_add(sum)),
            Count::Best => earned.map(|(_, amount)| *amount).max().unwrap_or(0),
            Count::Kinds => earned.map(|(key, _)| key).collect::<BTreeSet<_>>().len() as u64,
        }
    }

    pub fn is_met(&self, runs: &[&Earnings]) -> bool {
        self.progress(runs) >= self.at_least
    }
}

#[test]
fn a_goal_sums_takes_the_best_or_counts_kinds() {
    let run = |keys: &[(&str, u64)]| Earnings::from_iter(keys.iter().map(|(key, amount)| (key.to_string(), *amount)));
    let runs = [run(&[("win:Mage", 1), ("depth", 10)]), run(&[("win:Mage", 1), ("depth", 4), ("depth:Bard", 4)])];
    let progress = |count, of: &str| Goal { count, of: of.into(), at_least: 1 }.progress(&[&runs[0], &runs[1]]);
    assert_eq!([progress(Count::Sum, "depth"), progress(Count::Best, "depth")], [14, 10]);
    assert_eq!([progress(Count::Sum, "win:"), progress(Count::Kinds, "win:"), progress(Count::Sum, "win")], [2, 1, 0]);
}
