//! Reads and writes the player's files. No call fails: trouble becomes a notice, and the game plays on from memory.
//!
//! Every write rereads the file under a lock and merges, since another window may have written in between.
//! Calls block, so the game makes them through a [`SaveQueue`](super::SaveQueue).

use std::collections::BTreeMap;
use std::io;

use super::Storage;
use super::backups::BackedUpStorage;
use super::guests::StoredMods;
use super::limits::ROOM_FOR_PROFILE;
use super::profile::Profile;
use super::record::{Daily, Record, RunId};
use super::suspended::Suspended;
use crate::daily::now;
use crate::format::{self, Fault};
use crate::replay::Replay;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::Earnings;

pub const PROFILE: &str = "profile";
pub const SET_ASIDE_NOTICE: &str = "The run that you left can be resumed from History.";
const TRIMMED_NOTICE: &str = "History is full, so its oldest lines are gone. Your progress and bests are kept.";

fn slot_name(mode: Ruleset) -> String {
    format!("{}.save", mode.name)
}

/// Reads a slot's file, and refuses one that its mode could not resume.
fn slot_reader(mode: Ruleset) -> impl Fn(&[u8]) -> Result<Suspended, Fault> {
    move |bytes| Suspended::from_bytes(bytes).and_then(|run| run.check(mode).map(|()| run))
}

/// Whether the player has done anything in it.
fn is_touched(run: &Suspended) -> bool {
    Replay::from_bytes(&run.replay).is_ok_and(|replay| !replay.is_untouched())
}

/// A window's claim on the run that it is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunHandle {
    pub id: RunId,
    /// The run's hash when this window last stored or loaded it.
    pub stored_hash: Option<u64>,
    pub daily: Option<Daily>,
}

impl RunHandle {
    pub fn new() -> Self {
        Self { id: getrandom::u64().unwrap_or_else(|_| now().as_nanos() as u64), stored_hash: None, daily: None }
    }

    pub fn of(id: RunId, record: &Record) -> Self {
        Self { id, stored_hash: Some(record.hash), daily: record.daily }
    }
}

pub struct SaveStore {
    pub profile: Profile,
    pub(super) files: BackedUpStorage,
    pub(super) mods: StoredMods,
    /// Replays that have yet to reach the storage.
    pub(super) unwritten_replays: BTreeMap<RunId, Vec<u8>>,
    /// Suspended runs that could not be written, by mode.
    unsaved_runs: BTreeMap<&'static str, (Ruleset, RunHandle, Suspended)>,
    /// History has more in memory than in storage.
    profile_is_behind: bool,
    failing: bool,
    /// A slot has been written, or other windows' work asked for, since the slots were last listed for the game.
    slots_are_stale: bool,
}

fn replay_name(id: RunId) -> String {
    format!("replays/{id:016x}.delve")
}

impl SaveStore {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let files = BackedUpStorage { storage: Box::new(storage), notices: Vec::new() };
        let (profile, unwritten_replays, unsaved_runs) = Default::default();
        let mut store = Self {
            profile,
            files,
            mods: StoredMods::default(),
            unwritten_replays,
            unsaved_runs,
            profile_is_behind: false,
            failing: false,
            slots_are_stale: false,
        };
        store.refresh();
        store.recover_profiles();
        store
    }

    /// The first release wrote profiles that were too large for it, and then set each aside. They are taken in once.
    fn recover_profiles(&mut self) {
        let is_oversize = |bytes: &[u8]| bytes.len() > ROOM_FOR_PROFILE;
        let found = self.files.recover(PROFILE, |bytes| Ok((Profile::from_bytes(bytes)?, is_oversize(bytes))));
        let has_oversize = found.last().is_some_and(|(_, is_oversize)| *is_oversize);
        found.into_iter().for_each(|(profile, _)| self.profile.merge(profile));
        if has_oversize {
            self.writing(|store| {
                store.write_profile()?;
                store.files.retire(PROFILE, |bytes| is_oversize(bytes) && Profile::from_bytes(bytes).is_ok())
            });
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.files.notices)
    }

    /// Whether something could not be saved.
    pub fn is_failing(&self) -> bool {
        self.failing || self.profile_is_behind || !self.unsaved_runs.is_empty()
    }

    /// Tries again whatever could not be saved, apart from the run that is about to be.
    pub fn retry_failed(&mut self, except: RunId) {
        let others: Vec<_> = self.unsaved_runs.values().filter(|(_, handle, _)| handle.id != except).cloned().collect();
        for (mode, mut handle, run) in others {
            self.suspend(mode, &mut handle, run.record, run.replay, run.snapshot);
        }
        if self.profile_is_behind {
            self.writing(Self::write_profile);
        }
    }

    /// Takes in what other windows have added to the profile.
    pub fn refresh(&mut self) {
        self.slots_are_stale = true;
        self.reading(Self::merge_profile);
    }

    /// Storage that cannot be locked, such as a read-only folder, can still be read.
    pub(super) fn reading<T>(&mut self, read: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        let _lock = self.files.storage.lock();
        read(self).inspect_err(|error| self.fail(error)).ok()
    }

    /// Returns whether it worked.
    pub(super) fn writing(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) -> bool {
        match self.files.storage.lock().and_then(|_lock| write(self)) {
            Ok(()) => self.failing = false,
            Err(error) => self.fail(&error),
        }
        !self.failing
    }

    fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.failing, true) {
            self.files.notices.push(format!("Cannot save: {error}. You can play on, but progress will not be kept."));
        }
    }

    fn merge_profile(&mut self) -> io::Result<()> {
        let stored = self.files.load(PROFILE, Profile::from_bytes)?;
        self.profile.merge(stored.unwrap_or_default());
        Ok(())
    }

    /// Replays go first, so that the profile never names one that is not there.
    pub(super) fn write_profile(&mut self) -> io::Result<()> {
        self.profile_is_behind = true;
        self.merge_profile()?;
        for id in self.profile.surplus_replays(self.files.storage.room_for_replays()) {
            self.files.storage.remove(&replay_name(id))?;
            self.unwritten_replays.remove(&id);
            self.profile.runs.entry(id).and_modify(|record| record.replay_bytes = 0);
        }
        while let Some(entry) = self.unwritten_replays.first_entry() {
            self.files.storage.write(&replay_name(*entry.key()), entry.get())?;
            entry.remove();
        }
        let lines = self.profile.runs.len();
        let bytes = self.profile.trim_to(self.files.storage.room_for_profile());
        // Where progress alone fills the room, each new line takes the place of one, which is no news.
        if lines - self.profile.runs.len() > 1 {
            self.files.notices.push(TRIMMED_NOTICE.into());
        }
        self.files.save(PROFILE, &bytes, Profile::from_bytes)?;
        self.profile_is_behind = false;
        Ok(())
    }

    /// Adds a run to History in memory, unless History has it from further on. A replay that could not be read back is
    /// left out.
    pub(super) fn add_to_history(&mut self, id: RunId, record: Record, replay: Vec<u8>) {
        if self.profile.runs.get(&id).is_none_or(|known| record.progress(known).is_ge()) {
            let replay = Some(replay).filter(|replay| format::REPLAY.unwrap(replay).is_ok());
            let replay_bytes = replay.as_ref().map_or(0, Vec::len) as u32;
            self.profile.runs.insert(id, Record { replay_bytes, ..record });
            self.unwritten_replays.extend(replay.map(|replay| (id, replay)));
            self.profile_is_behind = true;
        }
    }

    /// A crash can come between archiving a death and deleting its save.
    fn is_unfinished(&self, run: &Suspended) -> bool {
        !self.profile.has_ended(run.id)
    }

    /// Changes the profile as it stands in storage, or failing that as it stands in memory. `amend` may run twice.
    pub(super) fn amend_profile(&mut self, amend: impl Fn(&mut Profile)) {
        self.profile_is_behind = true;
        let saved = self.writing(|store| {
            store.merge_profile()?;
            amend(&mut store.profile);
            store.write_profile()
        });
        if !saved {
            amend(&mut self.profile);
        }
    }

    pub fn note_mode(&mut self, mode: &str) {
        if self.profile.last_mode.as_deref() != Some(mode) {
            self.profile.last_mode = Some(mode.into());
            self.writing(Self::write_profile);
        }
    }

    pub fn add_earnings(&mut self, mode: &str, origin: u64, earnings: Earnings) {
        if self.profile.add_earnings(mode, origin, earnings) {
            self.profile_is_behind = true;
            self.writing(Self::write_profile);
        }
    }

    pub fn suspended(&mut self, mode: Ruleset) -> Option<Suspended> {
        self.refresh();
        let stored = self.reading(|store| store.files.load(&slot_name(mode), slot_reader(mode))).flatten();
        for run in self.files.recover(&slot_name(mode), slot_reader(mode)) {
            if !self.profile.runs.contains_key(&run.id) {
                self.add_to_history(run.id, run.record, run.replay);
            }
        }
        self.unsaved_runs.get(mode.name).map(|(_, _, run)| run.clone()).or(stored).filter(|run| self.is_unfinished(run))
    }

    /// The runs that have been played and wait in the modes' slots. It repairs nothing and restores none.
    pub fn list_suspended(&self) -> Vec<(RunId, Record)> {
        let stored = |mode| Suspended::from_bytes(&self.files.storage.read(&slot_name(mode)).ok()??).ok();
        let held = |mode: &Ruleset| self.unsaved_runs.get(mode.name).map(|(_, _, run)| run.clone());
        let runs = RULESETS.iter().filter_map(|mode| held(mode).or_else(|| stored(*mode)));
        runs.filter(|run| self.is_unfinished(run) && is_touched(run)).map(|run| (run.id, run.record)).collect()
    }

    /// The same, if it may have changed since this was last called. Listing unpacks every slot's replay.
    pub(super) fn relist_suspended(&mut self) -> Option<Vec<(RunId, Record)>> {
        std::mem::take(&mut self.slots_are_stale).then(|| self.list_suspended())
    }

    /// Takes in what other windows have done, and returns whether one has taken this run further or ended it.
    pub fn has_moved_on(&mut self, mode: Ruleset, handle: RunHandle) -> bool {
        let mut copy = handle;
        self.reading(|store| store.fork_if_moved_on(mode, &mut copy));
        self.slots_are_stale |= copy.id != handle.id;
        copy.id != handle.id
    }

    /// If another window has moved this run on since we stored it, ours becomes a run of its own.
    fn fork_if_moved_on(&mut self, mode: Ruleset, handle: &mut RunHandle) -> io::Result<Option<Suspended>> {
        self.merge_profile()?;
        let occupant = self.files.load(&slot_name(mode), slot_reader(mode))?;
        let copies = occupant.iter().filter(|run| run.id == handle.id).map(|run| &run.record);
        // The slot wins a tie: a choice that takes no turn moves it on without moving its ticks.
        let latest = self.profile.runs.get(&handle.id).into_iter().chain(copies).max_by(|a, b| a.progress(b));
        if latest.is_some_and(|latest| Some(latest.hash) != handle.stored_hash) {
            *handle = RunHandle { daily: handle.daily, ..RunHandle::new() };
        }
        Ok(occupant)
    }

    /// Saves a run in its mode's slot. Another run that is there moves to History, where it can be resumed.
    pub fn suspend(
        &mut self,
        mode: Ruleset,
        handle: &mut RunHandle,
        record: Record,
        replay: Vec<u8>,
        snapshot: Vec<u8>,
    ) {
        self.slots_are_stale = true;
        let mut run = Suspended { id: handle.id, record, replay, snapshot };
        if let Some((_, _, other)) = self.unsaved_runs.remove(mode.name).filter(|(_, _, other)| other.id != run.id) {
            self.add_to_history(other.id, other.record, other.replay);
        }
        let saved = self.writing(|store| {
            let occupant = store.fork_if_moved_on(mode, handle)?;
            if let Some(other) =
                occupant.filter(|other| other.id != handle.id && store.is_unfinished(other) && is_touched(other))
            {
                if Replay::from_bytes(&run.replay).is_ok_and(|replay| replay.is_untouched()) {
                    return Ok(());
                }
                store.add_to_history(other.id, other.record, other.replay);
                store.write_profile()?;
                store.files.notices.push(SET_ASIDE_NOTICE.into());
            }
            run.id = handle.id;
            store.files.save(&slot_name(mode), &run.to_bytes(), slot_reader(mode))?;
            handle.stored_hash = Some(run.record.hash);
            Ok(())
        });
        if !saved {
            self.unsaved_runs.insert(mode.name, (mode, *handle, run));
        }
    }

    /// Puts a run in History, and empties its mode's slot if it was there.
    pub fn archive(&mut self, mode: Ruleset, handle: &mut RunHandle, record: Record, replay: Vec<u8>) {
        self.slots_are_stale = true;
        self.unsaved_runs.retain(|_, (_, _, run)| run.id != handle.id);
        let replay = if Replay::from_bytes(&replay).is_ok() { replay } else { Vec::new() };
        let (hash, mut run) = (record.hash, Some((record, replay)));
        self.writing(|store| {
            let occupant = store.fork_if_moved_on(mode, handle)?;
            run.take().into_iter().for_each(|(record, replay)| store.add_to_history(handle.id, record, replay));
            store.write_profile()?;
            if occupant.is_some_and(|run| run.id == handle.id) { store.files.delete(&slot_name(mode)) } else { Ok(()) }
        });
        run.into_iter().for_each(|(record, replay)| self.add_to_history(handle.id, record, replay));
        handle.stored_hash = Some(hash);
    }

    pub(super) fn replay_file(&self, id: RunId) -> io::Result<Option<Vec<u8>>> {
        self.unwritten_replays
            .get(&id)
            .map_or_else(|| self.files.storage.read(&replay_name(id)), |bytes| Ok(Some(bytes.clone())))
    }

    /// The error reads as the end of "cannot use it: …".
    pub fn replay(&self, id: RunId) -> Result<Replay, String> {
        let bytes = self.replay_file(id).map_err(|error| error.to_string())?.ok_or("its replay is no longer kept")?;
        Replay::from_bytes(&bytes).map_err(|fault| fault.to_string())
    }
}
