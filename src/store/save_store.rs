//! Reads and writes the player's files. No call fails: trouble becomes a notice, and the game plays on from memory.
//!
//! Every write rereads the file under a lock and merges, since another window may have written in between.

use std::collections::BTreeMap;
use std::io;

use super::vault::Vault;
use super::{Daily, Profile, Record, RunId, Storage, Suspended};
use crate::daily::now;
use crate::format::Fault;
use crate::replay::Replay;
use crate::settings::{self, Settings};
use crate::sim::Earnings;

pub const PROFILE: &str = "profile";
pub const SET_ASIDE_NOTICE: &str = "The run that you left can be resumed from History.";

/// Where one mode's suspended run is kept.
#[derive(Clone, Copy)]
pub struct SaveSlot {
    pub mode: &'static str,
    /// Whether the mode could resume it.
    pub check: fn(&Suspended) -> Result<(), Fault>,
}

impl SaveSlot {
    fn name(self) -> String {
        format!("{}.save", self.mode)
    }

    fn parse(self) -> impl Fn(&[u8]) -> Result<Suspended, Fault> {
        move |bytes| Suspended::from_bytes(bytes).and_then(|run| (self.check)(&run).map(|()| run))
    }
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
    pub(super) vault: Vault,
    /// Replays that have yet to reach the shelf.
    pub(super) unwritten: BTreeMap<RunId, Vec<u8>>,
    /// Suspended runs that could not be written, by mode.
    stranded: BTreeMap<&'static str, (SaveSlot, RunHandle, Suspended)>,
    /// History has more in memory than on the shelf.
    profile_is_behind: bool,
    failing: bool,
}

fn replay_name(id: RunId) -> String {
    format!("replays/{id:016x}.delve")
}

impl SaveStore {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let vault = Vault { storage: Box::new(storage), notices: Vec::new() };
        let (profile, unwritten, stranded) = Default::default();
        let mut store = Self { profile, vault, unwritten, stranded, profile_is_behind: false, failing: false };
        store.refresh();
        store.vault.recover(PROFILE, Profile::from_bytes).into_iter().for_each(|found| store.profile.merge(found));
        store
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.vault.notices)
    }

    /// Whether something could not be saved.
    pub fn is_failing(&self) -> bool {
        self.failing || self.profile_is_behind || !self.stranded.is_empty()
    }

    /// Tries again whatever could not be saved, apart from the run that is about to be.
    pub fn catch_up(&mut self, except: RunId) {
        let others: Vec<_> = self.stranded.values().filter(|(_, handle, _)| handle.id != except).cloned().collect();
        for (slot, mut handle, run) in others {
            self.suspend(slot, &mut handle, run.record, run.replay, run.snapshot);
        }
        if self.profile_is_behind {
            self.writing(Self::write_profile);
        }
    }

    /// Takes in what other windows have added to the profile.
    pub fn refresh(&mut self) {
        self.reading(Self::merge_profile);
    }

    /// A shelf that cannot be locked, such as a read-only one, can still be read.
    pub(super) fn reading<T>(&mut self, read: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        let _lock = self.vault.storage.lock();
        read(self).inspect_err(|error| self.fail(error)).ok()
    }

    /// Returns whether it worked.
    pub(super) fn writing(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) -> bool {
        match self.vault.storage.lock().and_then(|_lock| write(self)) {
            Ok(()) => self.failing = false,
            Err(error) => self.fail(&error),
        }
        !self.failing
    }

    fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.failing, true) {
            self.vault.notices.push(format!("Cannot save: {error}. You can play on, but progress will not be kept."));
        }
    }

    fn merge_profile(&mut self) -> io::Result<()> {
        let stored = self.vault.load(PROFILE, Profile::from_bytes)?;
        self.profile.merge(stored.unwrap_or_default());
        Ok(())
    }

    /// Replays go first, so that the profile never names one that is not there.
    pub(super) fn write_profile(&mut self) -> io::Result<()> {
        self.profile_is_behind = true;
        self.merge_profile()?;
        for id in self.profile.surplus_replays(self.vault.storage.room_for_replays()) {
            self.vault.storage.remove(&replay_name(id))?;
            self.unwritten.remove(&id);
            self.profile.runs.entry(id).and_modify(|record| record.replay_bytes = 0);
        }
        while let Some(entry) = self.unwritten.first_entry() {
            self.vault.storage.write(&replay_name(*entry.key()), entry.get())?;
            entry.remove();
        }
        self.vault.save(PROFILE, &self.profile.to_bytes(), Profile::from_bytes)?;
        self.profile_is_behind = false;
        Ok(())
    }

    /// Adds a run to History in memory, unless History has it from further on.
    pub(super) fn list(&mut self, id: RunId, record: Record, replay: Vec<u8>) {
        if self.profile.runs.get(&id).is_none_or(|known| record.progress(known).is_ge()) {
            self.profile.runs.insert(id, Record { replay_bytes: replay.len() as u32, ..record });
            self.unwritten.insert(id, replay);
            self.profile_is_behind = true;
        }
    }

    /// Changes the profile as it stands on the shelf, or failing that as it stands in memory. `amend` may run twice.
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

    pub fn bank(&mut self, mode: &str, origin: u64, earnings: Earnings) {
        if self.profile.bank(mode, origin, earnings) {
            self.profile_is_behind = true;
            self.writing(Self::write_profile);
        }
    }

    pub fn suspended(&mut self, slot: SaveSlot) -> Option<Suspended> {
        self.refresh();
        let stored = self.reading(|store| store.vault.load(&slot.name(), slot.parse())).flatten();
        for run in self.vault.recover(&slot.name(), slot.parse()) {
            if !self.profile.runs.contains_key(&run.id) {
                self.list(run.id, run.record, run.replay);
            }
        }
        // A crash can come between filing a death and deleting its save.
        let lives = |run: &Suspended| self.profile.runs.get(&run.id).is_none_or(|record| !record.is_finished());
        self.stranded.get(slot.mode).map(|(_, _, run)| run.clone()).or(stored).filter(lives)
    }

    /// If another window has moved this run on since we stored it, ours becomes a run of its own.
    fn claim(&mut self, slot: SaveSlot, handle: &mut RunHandle) -> io::Result<Option<Suspended>> {
        self.merge_profile()?;
        let occupant = self.vault.load(&slot.name(), slot.parse())?;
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
        slot: SaveSlot,
        handle: &mut RunHandle,
        record: Record,
        replay: Vec<u8>,
        snapshot: Vec<u8>,
    ) {
        let mut run = Suspended { id: handle.id, record, replay, snapshot };
        if let Some((_, _, other)) = self.stranded.remove(slot.mode).filter(|(_, _, other)| other.id != run.id) {
            self.list(other.id, other.record, other.replay);
        }
        let is_touched = |run: &Suspended| Replay::from_bytes(&run.replay).is_ok_and(|replay| !replay.is_untouched());
        let saved = self.writing(|store| {
            if let Some(other) = store.claim(slot, handle)?.filter(|other| other.id != handle.id && is_touched(other)) {
                if !is_touched(&run) {
                    return Ok(());
                }
                store.list(other.id, other.record, other.replay);
                store.write_profile()?;
                store.vault.notices.push(SET_ASIDE_NOTICE.into());
            }
            run.id = handle.id;
            store.vault.save(&slot.name(), &run.to_bytes(), slot.parse())?;
            handle.stored_hash = Some(run.record.hash);
            Ok(())
        });
        if !saved {
            self.stranded.insert(slot.mode, (slot, *handle, run));
        }
    }

    /// Puts a run in History, and empties its mode's slot if it was there.
    pub fn file(&mut self, slot: SaveSlot, handle: &mut RunHandle, record: Record, replay: Vec<u8>) {
        self.stranded.retain(|_, (_, _, run)| run.id != handle.id);
        let (hash, mut run) = (record.hash, Some((record, replay)));
        self.writing(|store| {
            let occupant = store.claim(slot, handle)?;
            run.take().into_iter().for_each(|(record, replay)| store.list(handle.id, record, replay));
            store.write_profile()?;
            if occupant.is_some_and(|run| run.id == handle.id) { store.vault.delete(&slot.name()) } else { Ok(()) }
        });
        run.into_iter().for_each(|(record, replay)| self.list(handle.id, record, replay));
        handle.stored_hash = Some(hash);
    }

    pub(super) fn replay_file(&self, id: RunId) -> io::Result<Option<Vec<u8>>> {
        self.unwritten
            .get(&id)
            .map_or_else(|| self.vault.storage.read(&replay_name(id)), |bytes| Ok(Some(bytes.clone())))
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
        self.vault.notices.extend(complaints.iter().map(|complaint| format!("{}, {complaint}.", settings::FILE_NAME)));
        settings
    }

    /// Rewrites only the values that differ between the two, so that the rest stay as their author left them.
    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        self.writing(|store| {
            let text = store.settings_text()?.unwrap_or_else(settings::file::template);
            let text = settings::file::update(&text, before, after);
            store.vault.save(settings::FILE_NAME, text.as_bytes(), settings::file::decode)
        });
    }

    /// A file that the player deleted stays deleted, whatever copy is left of it.
    fn settings_text(&mut self) -> io::Result<Option<String>> {
        let exists = self.vault.storage.read(settings::FILE_NAME)?.is_some();
        if exists { self.vault.load(settings::FILE_NAME, settings::file::decode) } else { Ok(None) }
    }
}
