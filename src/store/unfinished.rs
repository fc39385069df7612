//! Runs that can be gone back to, whether they wait in a mode's slot or in History.

use super::profile::Profile;
use super::record::{Record, RunId};

/// A run in History is offered by the menu while it is among this many of the latest.
const OFFERED_AMONG: usize = 4;

/// A view of the profile together with the modes' suspended runs.
#[derive(Clone, Copy)]
pub struct Unfinished<'a> {
    pub profile: &'a Profile,
    pub suspended: &'a [(RunId, Record)],
}

impl<'a> Unfinished<'a> {
    /// The run, if it can be resumed.
    pub fn get(self, id: RunId) -> Option<&'a Record> {
        let listed = || self.profile.runs.get(&id).filter(|record| !record.is_finished() && record.replay_bytes > 0);
        self.suspended.iter().find(|(known, _)| *known == id).map(|(_, record)| record).or_else(listed)
    }

    /// The run that a player who is in this one would most likely miss. Another mode's own waits on the home screen.
    pub fn left_for(self, playing: RunId, mode: &str) -> Option<(RunId, &'a Record)> {
        let mut latest = Vec::from_iter(self.profile.runs.iter().map(|(id, record)| (record.played_at, *id)));
        let older = latest.len().saturating_sub(OFFERED_AMONG);
        if older > 0 {
            latest.select_nth_unstable(older);
        }
        let ids = latest[older..].iter().map(|(_, id)| *id).chain(self.suspended.iter().map(|(id, _)| *id));
        let runs = ids.filter(|id| *id != playing).filter_map(|id| Some((id, self.get(id)?)));
        runs.filter(|(_, record)| record.mode == mode || record.flags.taken_over_at.is_some())
            .max_by_key(|(_, record)| record.played_at)
    }
}
