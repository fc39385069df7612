//! The profile as one file, to carry between a browser and a desktop.

use super::carried_options;
use super::profile::Profile;
use super::record::{Record, RunId};
use super::save_store::SaveStore;
use crate::format::{self, Fault};
use crate::ruleset::RULESETS;
use crate::settings::{self, Settings};

/// An import leaves the profile at least this far from the size at which it could not be read.
const MAX_MERGED_BYTES: usize = format::PROFILE.max_bytes / 2;
/// The most that a replay's id and length add to an export.
const REPLAY_HEAD_BYTES: usize = 16;

type Replays = Vec<(RunId, Vec<u8>)>;

#[derive(Debug, PartialEq)]
pub struct Imported {
    /// How many were new or further on.
    pub runs: usize,
    /// The exporter's, for [`adopt_options`](super::adopt_options). They are the defaults if the file has none.
    pub options: Settings,
}

/// An export is a profile file, the replay files of its runs, and from version 2 the options.
fn unpack(bytes: &[u8]) -> Result<(Profile, Replays, Settings), Fault> {
    if format::PROFILE.marks(bytes) {
        return Ok((Profile::from_bytes(bytes)?, Vec::new(), Settings::default()));
    }
    let body = format::EXPORT.unwrap(bytes)?;
    let (profile, replays): (Vec<u8>, usize) = format::peek(body)?;
    let profile = Profile::from_bytes(&profile)?;
    if replays > profile.runs.len() {
        return Err(Fault::Malformed("it has more replays than runs"));
    }
    let (_, replays, options): (Vec<u8>, Replays, Vec<u8>) = match format::stated_version(bytes) {
        Some(1) => format::decode(body).map(|(profile, replays)| (profile, replays, Vec::new()))?,
        _ => format::decode(body)?,
    };
    Ok((profile, replays, settings::file::read(&settings::file::decode(&options)?).0))
}

/// An unfinished run may go on in both places, so it travels under a name of its own. Twice gives the name back.
fn alias(id: RunId, record: &Record) -> RunId {
    if record.is_finished() { id } else { id ^ record.hash }
}

impl SaveStore {
    /// Suspended runs travel as unfinished runs of History, which can be resumed from there.
    pub fn export(&mut self) -> Vec<u8> {
        let options = self.reading(Self::settings_text).flatten().unwrap_or_default();
        let options = carried_options::to_text(&settings::file::read(&options).0);
        let suspended: Vec<_> = RULESETS.iter().filter_map(|mode| self.suspended(*mode)).collect();
        let listed =
            self.profile.newest_first().into_iter().filter(|(id, _)| suspended.iter().all(|run| run.id != *id));
        let listed = listed.map(|(id, record)| (id, record, self.replay_file(id).ok().flatten()));
        let runs = suspended.iter().map(|run| (run.id, &run.record, Some(run.replay.clone()))).chain(listed);

        let (mut profile, mut replays) = (Profile { runs: Default::default(), ..self.profile.clone() }, Vec::new());
        let mut room = format::EXPORT.max_bytes - format::PROFILE.max_bytes - settings::file::MAX_BYTES;
        for (id, record, replay) in runs {
            let (name_here, id) = (id, alias(id, record));
            if id != name_here {
                let attempts = profile.attempts.values_mut().flat_map(|days| days.values_mut());
                attempts.filter(|attempt| attempt.run == name_here).for_each(|attempt| attempt.run = id);
            }
            profile.runs.insert(id, record.clone());
            if let Some(replay) = replay.filter(|replay| replay.len() + REPLAY_HEAD_BYTES < room) {
                room -= replay.len() + REPLAY_HEAD_BYTES;
                replays.push((id, replay));
            }
        }
        let file = profile.trim_to(format::PROFILE.max_bytes);
        replays.retain(|(id, _)| profile.runs.contains_key(id));
        format::EXPORT.wrap(&format::encode(&(file, replays, options.into_bytes())))
    }

    /// Merges an export, or a bare profile file, into ours. If that fails, ours is as it was.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Fault> {
        let (mut theirs, replays, options) = unpack(bytes)?;
        self.refresh();
        let suspended: Vec<_> = RULESETS.iter().filter_map(|mode| self.suspended(*mode)).collect();
        let is_held = |id: RunId, record: &Record| {
            let in_slots = suspended.iter().filter(|run| run.id == id).map(|run| &run.record);
            in_slots.chain(self.profile.runs.get(&id)).any(|ours| ours.progress(record).is_ge())
        };
        theirs.runs.retain(|id, record| !is_held(*id, record) && !is_held(alias(*id, record), record));
        theirs.runs.values_mut().for_each(|record| record.replay_bytes = 0);
        let (mut new_runs, mut merged) = (theirs.runs.clone(), self.profile.clone());
        merged.merge(theirs);

        let mut trimmed = merged.clone();
        if trimmed.trim_to(self.files.storage.room_for_profile()).len() > MAX_MERGED_BYTES {
            return Err(Fault::over_size(MAX_MERGED_BYTES, " together with your own profile"));
        }
        new_runs.retain(|id, _| trimmed.runs.contains_key(id));
        let runs = new_runs.len();
        self.profile = merged;
        for (id, replay) in replays {
            new_runs
                .remove(&id)
                .into_iter()
                .zip([replay])
                .for_each(|(record, replay)| self.add_to_history(id, record, replay));
        }
        self.writing(Self::write_profile);
        Ok(Imported { runs, options })
    }
}
