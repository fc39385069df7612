//! The player's past runs. Two profiles merge without loss, which is what lets two windows or two machines share one.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attempts::{Attempts, Daily};
use crate::daily::now;
use crate::format::{self, Fault};
use crate::replay::RunFlags;
use crate::sim::{Earnings, Outcome, Run};

const UNFINISHED_ALWAYS_KEPT: usize = 3;

/// Random, so that windows never choose the same one.
pub type RunId = u64;

/// A line of History.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub mode: String,
    pub seed: u64,
    pub outcome: Outcome,
    pub depth: u32,
    pub level: u32,
    pub ticks: u32,
    pub score: u64,
    pub hash: u64,
    pub build: Vec<String>,
    pub cause: Option<String>,
    pub marks: RunFlags,
    /// In seconds since 1970.
    pub played_at: u64,
    /// The size of its replay, or zero if that is not kept.
    pub replay_bytes: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

impl Record {
    pub fn of(run: &impl Run, marks: RunFlags) -> Self {
        let summary = run.summary();
        Self {
            mode: summary.mode.into(),
            seed: summary.seed,
            outcome: summary.outcome,
            depth: summary.depth,
            level: summary.level,
            ticks: run.ticks(),
            score: summary.score,
            hash: summary.hash,
            build: run.build(),
            cause: run.cause(),
            marks,
            played_at: now().as_secs(),
            replay_bytes: 0,
            daily: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.outcome != Outcome::Timeout
    }

    /// Whether it may stand as a personal best.
    pub fn is_ranked(&self) -> bool {
        self.is_finished() && self.marks == RunFlags::default()
    }

    /// Of two records of one run, the greater is from later in it.
    pub(super) fn progress(&self, other: &Self) -> Ordering {
        (self.is_finished(), self.ticks).cmp(&(other.is_finished(), other.ticks))
    }
}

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
            runs.into_iter().for_each(|(origin, earnings)| _ = self.bank(&mode, origin, earnings));
        }
        for (id, record) in other.runs {
            if self.runs.get(&id).is_none_or(|known| record.progress(known).is_ge()) {
                self.runs.insert(id, record);
            }
        }
        self.merge_attempts(other.attempts);
    }

    /// Returns whether any of it was new.
    pub(super) fn bank(&mut self, mode: &str, origin: u64, earnings: Earnings) -> bool {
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

    pub fn newest_first(&self) -> Vec<(RunId, &Record)> {
        let mut runs: Vec<_> = self.runs.iter().map(|(id, record)| (*id, record)).collect();
        runs.sort_by_key(|(_, record)| std::cmp::Reverse(record.played_at));
        runs
    }

    /// To fall in the first room with nothing is no feat.
    fn ranked(&self, mode: &str) -> impl Iterator<Item = (RunId, &Record)> {
        self.runs
            .iter()
            .map(|(id, record)| (*id, record))
            .filter(move |(_, run)| run.mode == mode && run.is_ranked() && (run.score > 0 || run.depth > 1))
    }

    /// The faster run wins a tie.
    pub fn best_score(&self, mode: &str) -> Option<(RunId, &Record)> {
        self.ranked(mode).max_by_key(|(_, run)| (run.score, std::cmp::Reverse(run.ticks)))
    }

    pub fn deepest(&self, mode: &str) -> Option<(RunId, &Record)> {
        self.ranked(mode).max_by_key(|(_, run)| (run.depth, run.score, std::cmp::Reverse(run.ticks)))
    }

    pub fn is_best(&self, id: RunId) -> bool {
        let bests = self.runs.get(&id).map(|run| [self.best_score(&run.mode), self.deepest(&run.mode)]);
        bests.into_iter().flatten().flatten().any(|(best, _)| best == id)
    }

    /// The runs whose replays must go for the rest to fit: the oldest, but never a best, a Daily that may have
    /// to be sent, or the latest unfinished ones.
    pub(super) fn surplus_replays(&self, room: usize) -> Vec<RunId> {
        let (mut used, mut unfinished) = (0usize, 0);
        let over = |(_, record): &(RunId, &Record)| {
            used = used.saturating_add(record.replay_bytes as usize);
            unfinished += usize::from(!record.is_finished());
            used > room && record.replay_bytes > 0 && (record.is_finished() || unfinished > UNFINISHED_ALWAYS_KEPT)
        };
        let surplus = self.newest_first().into_iter().filter(over).map(|(id, _)| id);
        surplus.filter(|id| !self.is_best(*id) && !self.is_recent_attempt(*id)).collect()
    }
}
