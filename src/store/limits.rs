//! What gives way when the storage is short of room: old replays, and then old lines of History. Progress never does.

use std::collections::BTreeSet;

use super::profile::Profile;
use super::record::{Record, RunId};

/// The most that the first release reads, and it may share the profile. About 48,000 runs of the Chamber, or
/// 6,000 long ones of the Descent, whose earnings are some 2 KB each.
pub const ROOM_FOR_PROFILE: usize = 16 << 20;
const UNFINISHED_ALWAYS_KEPT: usize = 3;
const LINES_ALWAYS_KEPT: usize = 100;

impl Profile {
    /// The bests and the latest unfinished runs.
    fn precious_runs(&self) -> BTreeSet<RunId> {
        let unfinished = self.newest_first().into_iter().filter(|(_, record)| !record.is_finished());
        unfinished.take(UNFINISHED_ALWAYS_KEPT).map(|(id, _)| id).chain(self.bests()).collect()
    }

    /// The runs whose replays must go for the rest to fit: the oldest, but never a best, a Daily that may have
    /// to be sent, or the latest unfinished ones.
    pub(super) fn surplus_replays(&self, room: usize) -> Vec<RunId> {
        let (mut used, precious) = (0usize, self.precious_runs());
        let over = |(_, record): &(RunId, &Record)| {
            used = used.saturating_add(record.replay_bytes as usize);
            used > room && record.replay_bytes > 0
        };
        let surplus = self.newest_first().into_iter().filter(over).map(|(id, _)| id);
        surplus.filter(|id| !precious.contains(id) && !self.is_recent_attempt(*id)).collect()
    }

    /// Its file, once the oldest lines of History have gone if it would not fit otherwise. A best, a Daily's result, a
    /// run that can be resumed and the latest runs stay even then.
    pub(super) fn trim_to(&mut self, room: usize) -> Vec<u8> {
        let bytes = self.to_bytes();
        if bytes.len() <= room {
            return bytes;
        }
        // A tenth is left free, so that this seldom happens.
        let (mut excess, mut kept) = (bytes.len() - (room - room / 10), self.precious_runs());
        kept.extend(self.attempts.values().flat_map(|days| days.values()).map(|attempt| attempt.run));
        kept.extend(self.runs.iter().filter(|(_, run)| !run.is_finished() && run.replay_bytes > 0).map(|(id, _)| *id));
        let older = self.newest_first().into_iter().skip(LINES_ALWAYS_KEPT).map(|(id, _)| id);
        for id in Vec::from_iter(older.filter(|id| !kept.contains(id))).into_iter().rev() {
            let line = serde_json::to_vec(&(id, self.runs.remove(&id))).unwrap_or_default();
            excess = excess.saturating_sub(line.len());
            if excess == 0 {
                break;
            }
        }
        self.to_bytes()
    }
}
