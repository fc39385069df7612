//! The profile as one file, to carry between a browser and a desktop.

use super::profile::Profile;
use super::record::{Record, RunId};
use super::save_store::SaveStore;
use crate::format::{self, Fault};
use crate::ruleset::RULESETS;

type Replays = Vec<(RunId, Vec<u8>)>;

/// An export is a profile file, and then the replay files of its runs.
fn unpack(bytes: &[u8]) -> Result<(Profile, Replays), Fault> {
    let body = format::EXPORT.unwrap(bytes)?;
    let (profile, replays): (Vec<u8>, usize) = format::peek(body)?;
    let profile = Profile::from_bytes(&profile)?;
    if replays > profile.runs.len() {
        return Err(Fault::Malformed("it has more replays than runs"));
    }
    Ok((profile, format::decode::<(Vec<u8>, Replays)>(body)?.1))
}

/// An unfinished run may go on in both places, so it travels under a name of its own. Twice gives the name back.
fn alias(id: RunId, record: &Record) -> RunId {
    if record.is_finished() { id } else { id ^ record.hash }
}

impl SaveStore {
    /// Suspended runs travel as unfinished runs of History, which can be resumed from there.
    pub fn export(&mut self) -> Vec<u8> {
        let suspended: Vec<_> = RULESETS.iter().filter_map(|mode| self.suspended(*mode)).collect();
        let listed =
            self.profile.newest_first().into_iter().filter(|(id, _)| suspended.iter().all(|run| run.id != *id));
        let listed = listed.map(|(id, record)| (id, record, self.replay_file(id).ok().flatten()));
        let runs = suspended.iter().map(|run| (run.id, &run.record, Some(run.replay.clone()))).chain(listed);

        let (mut profile, mut replays) = (Profile { runs: Default::default(), ..self.profile.clone() }, Vec::new());
        let mut room = format::EXPORT.max_bytes - 2 * format::PROFILE.max_bytes;
        for (id, record, replay) in runs {
            let (name_here, id) = (id, alias(id, record));
            let attempts = profile.attempts.values_mut().flat_map(|days| days.values_mut());
            attempts.filter(|attempt| attempt.run == name_here).for_each(|attempt| attempt.run = id);
            profile.runs.insert(id, record.clone());
            if let Some(replay) = replay.filter(|replay| replay.len() < room) {
                room -= replay.len();
                replays.push((id, replay));
            }
        }
        format::EXPORT.wrap(&format::encode(&(profile.to_bytes(), replays)))
    }

    /// Merges an export, or a bare profile file, into ours, and returns how many runs were new or further on.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, Fault> {
        let (mut theirs, replays) =
            if format::PROFILE.marks(bytes) { (Profile::from_bytes(bytes)?, Vec::new()) } else { unpack(bytes)? };
        self.refresh();
        let suspended: Vec<_> = RULESETS.iter().filter_map(|mode| self.suspended(*mode)).collect();
        let is_held = |id: RunId, record: &Record| {
            let in_slots = suspended.iter().filter(|run| run.id == id).map(|run| &run.record);
            in_slots.chain(self.profile.runs.get(&id)).any(|ours| ours.progress(record).is_ge())
        };
        theirs.runs.retain(|id, record| !is_held(*id, record) && !is_held(alias(*id, record), record));
        theirs.runs.values_mut().for_each(|record| record.replay_bytes = 0);
        let (count, mut new_runs) = (theirs.runs.len(), theirs.runs.clone());
        self.profile.merge(theirs);
        for (id, replay) in replays.into_iter().filter(|(_, replay)| format::REPLAY.unwrap(replay).is_ok()) {
            new_runs
                .remove(&id)
                .into_iter()
                .zip([replay])
                .for_each(|(record, replay)| self.add_to_history(id, record, replay));
        }
        self.writing(Self::write_profile);
        Ok(count)
    }
}
