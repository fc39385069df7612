//! Reads and writes the player's files. No call fails: trouble becomes a notice, and the game plays on from memory.
//!
//! Every write rereads the file under a lock and merges, since another window may have written in between.
//! Calls block, so the game makes them through a [`SaveQueue`](super::SaveQueue).

use std::collections::BTreeMap;
use std::io;

use super::Storage;
use super::backups::BackedUpStorage;
use super::profile::Profile;
use super::record::{Daily, Record, RunId};
use super::suspended::Suspended;
use crate::daily::now;
use crate::format::Fault;
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::settings::{self, Settings};
use crate::sim::Earnings;

pub const PROFILE: &str = "profile";
pub const SET_ASIDE_NOTICE: &str = "The run that you left can be resumed from History.";

fn slot_name(mode: Ruleset) -> String {
    format!("{}.save", mode.name)
}

/// Reads a slot's file, and refuses one that its mode could not resume.
fn slot_reader(mode: Ruleset) -> impl Fn(&[u8]) -> Result<Suspended, Fault> {
    move |bytes| Suspended::from_bytes(bytes).and_then(|run| run.check(mode).map(|()| run))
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
    /// Replays that have yet to reach the storage.
    pub(super) unwritten_replays: BTreeMap<RunId, Vec<u8>>,
    /// Suspended runs that could not be written, by mode.
    unsaved_runs: BTreeMap<&'static str, (Ruleset, RunHandle, Suspended)>,
    /// History has more in memory than in storage.
    profile_is_behind: bool,
    failing: bool,
}

fn replay_name(id: RunId) -> String {
    format!("replays/{id:016x}.delve")
}

impl SaveStore {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let files = BackedUpStorage { storage: Box::new(storage), notices: Vec::new() };
        let (profile, unwritten_replays, unsaved_runs) = Default::default();
        let mut store =
            Self { profile, files, unwritten_replays, unsaved_runs, profile_is_behind: false, failing: false };
        store.refresh();
        store.files.recover(PROFILE, Profile::from_bytes).into_iter().for_each(|found| store.profile.merge(found));
        store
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
        self.files.save(PROFILE, &self.profile.to_bytes(), Profile::from_bytes)?;
        self.profile_is_behind = false;
        Ok(())
    }

    /// Adds a run to History in memory, unless History has it from further on.
    pub(super) fn add_to_history(&mut self, id: RunId, record: Record, replay: Vec<u8>) {
        if self.profile.runs.get(&id).is_none_or(|known| record.progress(known).is_ge()) {
            self.profile.runs.insert(id, Record { replay_bytes: replay.len() as u32, ..record });
            self.unwritten_replays.insert(id, replay);
            self.profile_is_behind = true;
        }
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
        // A crash can come between archiving a death and deleting its save.
        let lives = |run: &Suspended| self.profile.runs.get(&run.id).is_none_or(|record| !record.is_finished());
        self.unsaved_runs.get(mode.name).map(|(_, _, run)| run.clone()).or(stored).filter(lives)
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
        let mut run = Suspended { id: handle.id, record, replay, snapshot };
        if let Some((_, _, other)) = self.unsaved_runs.remove(mode.name).filter(|(_, _, other)| other.id != run.id) {
            self.add_to_history(other.id, other.record, other.replay);
        }
        let is_touched = |run: &Suspended| Replay::from_bytes(&run.replay).is_ok_and(|replay| !replay.is_untouched());
        let saved = self.writing(|store| {
            if let Some(other) =
                store.fork_if_moved_on(mode, handle)?.filter(|other| other.id != handle.id && is_touched(other))
            {
                if !is_touched(&run) {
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
        self.unsaved_runs.retain(|_, (_, _, run)| run.id != handle.id);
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

    /// Says what was wrong with the file, line by line.
    pub fn load_settings(&mut self) -> Settings {
        let text = self.reading(Self::settings_text).flatten().unwrap_or_default();
        let (settings, complaints) = settings::file::read(&text);
        self.files.notices.extend(complaints.iter().map(|complaint| format!("{}, {complaint}.", settings::FILE_NAME)));
        settings
    }

    /// Rewrites only the values that differ between the two, so that the rest stay as their author left them.
    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        self.writing(|store| {
            let text = store.settings_text()?.unwrap_or_else(settings::file::template);
            let text = settings::file::update(&text, before, after);
            store.files.save(settings::FILE_NAME, text.as_bytes(), settings::file::decode)
        });
    }

    /// A file that the player deleted stays deleted, whatever copy is left of it.
    fn settings_text(&mut self) -> io::Result<Option<String>> {
        let exists = self.files.storage.read(settings::FILE_NAME)?.is_some();
        if exists { self.files.load(settings::FILE_NAME, settings::file::decode) } else { Ok(None) }
    }
}
