//! The player's past runs. Two profiles merge without loss, which is what lets two windows or two machines share one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::record::{Record, RunId};
use crate::daily::{Day, Verdict};
use crate::format::{self, Fault};
use crate::ruleset::Ruleset;
use crate::sim::Earnings;

/// Where [`Profile::earned`] keeps what modded runs earn, which only modded runs start from.
pub fn modded_earnings_key(mode: &str) -> String {
    format!("{mode}, modded")
}

/// A day's first attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub run: RunId,
    /// In seconds since 1970. Of two devices' attempts, the earlier stands.
    pub began_at: u64,
    /// By server.
    pub verdicts: BTreeMap<String, Verdict>,
}

/// By mode and day.
pub type Attempts = BTreeMap<String, BTreeMap<Day, Attempt>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Absent until the first launch has saved something.
    pub last_mode: Option<String>,
    pub runs: BTreeMap<RunId, Record>,
    /// Permanent progress: by mode, what each run has earned. Runs that share a beginning share an entry, so that
    /// one which is resumed twice, or replayed after a crash, earns nothing twice.
    pub earned: BTreeMap<String, BTreeMap<u64, Earnings>>,
    pub attempts: Attempts,
    /// By server.
    pub tokens: BTreeMap<String, String>,
}

impl Profile {
    pub fn to_bytes(&self) -> Vec<u8> {
        format::PROFILE.wrap(&serde_json::to_vec(self).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        serde_json::from_slice(format::PROFILE.unwrap(bytes)?).map_err(|_| Fault::Malformed("its runs cannot be read"))
    }

    /// Takes in whatever the other has that is new or further on. On a tie the other's record stands.
    pub fn merge(&mut self, other: Self) {
        self.last_mode = self.last_mode.take().or(other.last_mode);
        other.tokens.into_iter().for_each(|(server, token)| _ = self.tokens.entry(server).or_insert(token));
        for (mode, runs) in other.earned {
            runs.into_iter().for_each(|(origin, earnings)| _ = self.add_earnings(&mode, origin, earnings));
        }
        for (id, record) in other.runs {
            if self.runs.get(&id).is_none_or(|known| record.progress(known).is_ge()) {
                self.runs.insert(id, record);
            }
        }
        self.merge_attempts(other.attempts);
    }

    /// Returns whether any of it was new.
    pub(super) fn add_earnings(&mut self, mode: &str, origin: u64, earnings: Earnings) -> bool {
        let mut is_new = false;
        for (name, amount) in earnings {
            let known = self.earned.entry(mode.into()).or_default().entry(origin).or_default().entry(name).or_default();
            is_new |= amount > *known;
            *known = amount.max(*known);
        }
        is_new
    }

    pub fn earnings(&self, mode: &str) -> Vec<&Earnings> {
        self.earned.get(mode).into_iter().flat_map(BTreeMap::values).collect()
    }

    pub(super) fn has_ended(&self, id: RunId) -> bool {
        self.runs.get(&id).is_some_and(Record::is_finished)
    }

    pub fn newest_first(&self) -> Vec<(RunId, &Record)> {
        let mut runs: Vec<_> = self.runs.iter().map(|(id, record)| (*id, record)).collect();
        runs.sort_by_key(|(_, record)| Reverse(record.played_at));
        runs
    }

    /// The editions that a mode's runs were played under, newest first.
    pub fn editions(&self, mode: &str) -> impl Iterator<Item = u32> {
        BTreeSet::from_iter(self.runs.values().filter(|run| run.mode == mode).map(|run| run.rules)).into_iter().rev()
    }

    /// To fall in the first room with nothing is no feat.
    fn feats(&self) -> impl Iterator<Item = (RunId, &Record)> {
        let runs = self.runs.iter().map(|(id, record)| (*id, record));
        runs.filter(|(_, run)| run.is_ranked() && (run.score > 0 || run.depth > 1))
    }

    /// Each edition is ranked apart.
    fn ranked(&self, mode: &str, rules: u32) -> impl Iterator<Item = (RunId, &Record)> {
        self.feats().filter(move |(_, run)| run.mode == mode && run.rules == rules)
    }

    pub fn best_score(&self, mode: &str, rules: u32) -> Option<(RunId, &Record)> {
        self.ranked(mode, rules).max_by_key(|(_, run)| by_score(run))
    }

    pub fn deepest(&self, mode: &str, rules: u32) -> Option<(RunId, &Record)> {
        self.ranked(mode, rules).max_by_key(|(_, run)| by_depth(run))
    }

    pub fn is_best(&self, id: RunId) -> bool {
        let bests =
            self.runs.get(&id).map(|run| [self.best_score(&run.mode, run.rules), self.deepest(&run.mode, run.rules)]);
        bests.into_iter().flatten().flatten().any(|(best, _)| best == id)
    }

    /// Those of every mode and edition, in one pass.
    pub(super) fn bests(&self) -> impl Iterator<Item = RunId> {
        let mut bests = BTreeMap::new();
        for run in self.feats() {
            let [best, deepest] = bests.entry((&run.1.mode, run.1.rules)).or_insert([run; 2]);
            *best = std::cmp::max_by_key(*best, run, |(_, run)| by_score(run));
            *deepest = std::cmp::max_by_key(*deepest, run, |(_, run)| by_depth(run));
        }
        bests.into_values().flatten().map(|(id, _)| id)
    }

    /// If this run ended a campaign of many, its record with the score, time and depth of them all.
    pub fn campaign(&self, id: RunId) -> Option<Record> {
        let is_own = |run: &&Record| run.flags.taken_over_at.is_none() && run.daily.is_none() && !run.is_modded();
        let last = self.runs.get(&id).filter(is_own)?;
        Ruleset::named(&last.mode).ok()?.campaign_end.filter(|end| last.cause.as_deref() == Some(*end))?;
        let runs =
            self.runs.values().filter(is_own).filter(|run| run.mode == last.mode && run.played_at <= last.played_at);
        Some(runs.fold(Record { score: 0, ticks: 0, ..last.clone() }, |sum, run| Record {
            score: sum.score.saturating_add(run.score),
            ticks: sum.ticks.saturating_add(run.ticks),
            depth: sum.depth.max(run.depth),
            ..sum
        }))
    }
}

/// The faster run wins a tie.
fn by_score(run: &Record) -> (u64, Reverse<u32>) {
    (run.score, Reverse(run.ticks))
}

fn by_depth(run: &Record) -> (u32, (u64, Reverse<u32>)) {
    (run.depth, by_score(run))
}
