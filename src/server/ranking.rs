//! One board's order, kept in memory because SQLite can find a rank or an offset only by counting up to it.

use std::cmp::Reverse;

/// What a run is ranked by, so that the better one sorts first. Equal ones are tied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    score: Reverse<u64>,
    depth: Reverse<u32>,
    ticks: u32,
}

impl Merit {
    pub fn new(score: u64, depth: u32, ticks: u32) -> Self {
        Self { score: Reverse(score), depth: Reverse(depth), ticks }
    }
}

/// Each entry's merit and id: best first, and in a tie the earlier to arrive.
#[derive(Default)]
pub struct Ranking(Vec<(Merit, i64)>);

impl Ranking {
    pub fn new(mut entries: Vec<(Merit, i64)>) -> Self {
        entries.sort_unstable();
        Self(entries)
    }

    pub fn total(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn insert(&mut self, merit: Merit, id: i64) {
        self.0.insert(self.0.partition_point(|other| *other < (merit, id)), (merit, id));
    }

    /// One more than the number of better entries, so a tie for first is followed by third.
    pub fn rank(&self, merit: Merit) -> u32 {
        self.0.partition_point(|(other, _)| *other < merit) as u32 + 1
    }

    pub fn ids(&self, offset: u32, limit: u32) -> impl Iterator<Item = i64> {
        self.0.get(offset as usize..).unwrap_or_default().iter().take(limit as usize).map(|(_, id)| *id)
    }
}
