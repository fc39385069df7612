//! The profile as one file, to carry between a browser and a desktop.

use super::{Keeper, Profile, RunId, Slot};
use crate::format::{self, Fault};

/// A profile file, and the replay files of its runs.
type Export = (Vec<u8>, Vec<(RunId, Vec<u8>)>);

impl Keeper {
    /// Suspended runs travel as unfinished runs of History, which can be resumed from there.
    pub fn export(&mut self, slots: impl Iterator<Item = Slot>) -> Vec<u8> {
        let suspended: Vec<_> = slots.filter_map(|slot| self.suspended(slot)).collect();
        let mut profile = self.profile.clone();
        let mut replays = Vec::new();
        for run in suspended {
            profile.runs.insert(run.id, run.record);
            replays.push((run.id, run.replay));
        }
        // The newest come first, in case not all fit.
        let mut room = format::EXPORT.most_bytes - format::PROFILE.most_bytes;
        let carried: Vec<RunId> = replays.iter().map(|(id, _)| *id).collect();
        for (id, _) in self.profile.newest_first().into_iter().filter(|(id, _)| !carried.contains(id)) {
            if let Some(replay) = self.replay_file(id).ok().flatten().filter(|replay| 2 * replay.len() < room) {
                room -= replay.len();
                replays.push((id, replay));
            }
        }
        format::EXPORT.wrap(&format::encode(&(profile.to_bytes(), replays)))
    }

    /// Merges an export, or a bare profile file, into ours, and returns how many runs were new or further on.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, Fault> {
        let (profile, replays): Export = if format::PROFILE.marks(bytes) {
            (bytes.into(), Vec::new())
        } else {
            format::decode(format::EXPORT.unwrap(bytes)?)?
        };
        let mut theirs = Profile::from_bytes(&profile)?;
        self.refresh();
        theirs.runs.retain(|id, record| self.profile.runs.get(id).is_none_or(|ours| record.progress(ours).is_gt()));
        theirs.runs.values_mut().for_each(|record| record.replay_bytes = 0);
        let (news, mut arrivals) = (theirs.runs.len(), theirs.runs.clone());
        self.profile.merge(theirs);
        for (id, replay) in replays.into_iter().filter(|(_, replay)| format::REPLAY.unwrap(replay).is_ok()) {
            arrivals.remove(&id).into_iter().zip([replay]).for_each(|(record, replay)| self.list(id, record, replay));
        }
        self.writing(Self::write_profile);
        Ok(news)
    }
}
