//! The player's mods: those in the `mods` folder, and those that came by a flag, a drop or a link for this launch.
//!
//! They are read again before each new run, so an author's edit shows at once. An empty file beside a mod, with `.off`
//! added to its name, switches it off.

use std::sync::Arc;

use xxhash_rust::xxh64::xxh64;

use super::guests::Guest;
use super::save_store::SaveStore;
use crate::later::Code;
use crate::mods::package::{self, FileKind};
use crate::mods::{Files, Mod, Shelf, Slot};
use crate::sim::modding::MAX_MODS;

pub const MODS_FOLDER: &str = "mods";
const OFF: &str = ".off";

fn fingerprint(files: &Result<Files, String>) -> u64 {
    match files {
        Ok(files) => files.iter().fold(0, |hash, (path, bytes)| xxh64(bytes, xxh64(path.as_bytes(), hash))),
        Err(why) => xxh64(why.as_bytes(), 1),
    }
}

fn path_of(name: &str) -> String {
    format!("{MODS_FOLDER}/{name}")
}

impl SaveStore {
    /// Reads every mod again, for this edition, and says so if one that is switched on cannot be played.
    pub fn refresh_mods(&mut self, rules: Option<u32>) -> Arc<Shelf> {
        let storage = &self.files.storage;
        let mut names = storage.list(MODS_FOLDER).unwrap_or_default();
        names.sort_unstable_by_key(|name| (name.to_lowercase(), name.clone()));
        let is_mod = |name: &&String| {
            name.ends_with('/') || package::is_mod(name) || FileKind::of(name) == Some(FileKind::Model)
        };
        let is_guest = |name: &String| self.mods.guests.iter().any(|(guest, _)| guest.key == *name);
        let kept =
            names.iter().filter(is_mod).filter(|name| !package::is_hidden(name) && !is_guest(name)).map(|name| {
                let name = name.trim_end_matches('/');
                (name.to_owned(), storage.read_mod(&path_of(name)), !names.contains(&format!("{name}{OFF}")), true)
            });
        let guests = self.mods.guests.iter().map(|(guest, is_on)| (guest.key.clone(), (guest.read)(), *is_on, false));
        let room = MAX_MODS.saturating_sub(self.mods.guests.len());
        let (old, mut slots, mut fingerprints) = (&self.mods, Vec::new(), Vec::new());
        for (key, files, is_on, is_kept) in kept.take(room).chain(guests) {
            let print = xxh64(key.as_bytes(), fingerprint(&files)) ^ u64::from(is_kept);
            let known = old.fingerprints.iter().position(|known| *known == print);
            let contents = match known {
                Some(place) => old.shelf.entries[place].slot.contents.clone(),
                None => Arc::new(Mod::read(key.rsplit(['/', '\\']).next().unwrap_or(&key), files)),
            };
            slots.push(Slot { key, contents, is_on, is_kept });
            fingerprints.push(print);
        }
        let is_switched = slots.iter().zip(&old.shelf.entries).any(|(slot, entry)| slot.is_on != entry.slot.is_on);
        let has_tables = Code::Extras.is_here();
        if fingerprints != old.fingerprints || rules != old.rules || is_switched || has_tables != old.had_tables {
            if names.iter().filter(is_mod).count() > room {
                self.files.notices.push(format!("Only {MAX_MODS} mods are read, and there are more."));
            }
            let shelf = Arc::new(Shelf::new(slots, rules));
            for entry in shelf.entries.iter().filter(|entry| entry.slot.is_on) {
                let notice = entry.refusal().map(|why| format!("The mod {} is left out: {why}", entry.name()));
                self.files.notices.extend(notice);
            }
            (self.mods.shelf, self.mods.fingerprints, self.mods.rules) = (shelf, fingerprints, rules);
            self.mods.had_tables = has_tables;
        }
        self.mods.shelf.clone()
    }

    pub fn reread_mods(&mut self) -> Arc<Shelf> {
        self.refresh_mods(self.mods.rules)
    }

    /// It goes last, in place of any guest of the same key.
    pub fn add_guest(&mut self, guest: Guest) {
        self.mods.guests.retain(|(known, _)| known.key != guest.key);
        self.mods.guests.push((guest, true));
    }

    pub fn switch_mod(&mut self, id: u64, is_on: bool) {
        let Some(Slot { key, is_kept, .. }) = self.mods.shelf.get(id).map(|entry| entry.slot.clone()) else { return };
        if is_kept {
            let marker = path_of(&format!("{key}{OFF}"));
            self.writing(|store| {
                if is_on { store.files.storage.remove(&marker) } else { store.files.storage.write(&marker, &[]) }
            });
        }
        self.mods.guests.iter_mut().filter(|(guest, _)| guest.key == key).for_each(|guest| guest.1 = is_on);
        self.reread_mods();
    }

    /// Stores a copy of a guest among the player's mods, in place of an earlier copy. Returns its new id.
    pub fn keep_mod(&mut self, id: u64) -> Option<u64> {
        let Slot { key, contents, .. } = self.mods.shelf.get(id)?.slot.clone();
        let stem = contents.name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let (name, whole) = (format!("{stem}{}", package::ENDING), contents.package(true));
        let fits = whole.len() <= self.files.storage.room_for_replays();
        let package = if fits { whole } else { contents.package(false) };
        let stored = self.writing(|store| {
            store.files.storage.write(&path_of(&name), &package)?;
            store.files.storage.remove(&path_of(&format!("{name}{OFF}")))
        });
        stored.then_some(())?;
        if fits {
            self.mods.guests.retain(|(guest, _)| guest.key != key);
            return self.reread_mods().entries.iter().find(|entry| entry.slot.key == name).map(|entry| entry.id());
        }
        // The guest goes on in its place for now, since it alone has the models.
        self.files
            .notices
            .push(format!("The models of {} are too large to keep, so they last until you leave.", contents.name));
        self.mods.guests.iter_mut().filter(|(guest, _)| guest.key == key).for_each(|guest| guest.0.key = name.clone());
        self.reread_mods().entries.iter().rfind(|entry| entry.slot.key == name).map(|entry| entry.id())
    }

    /// Only a guest, or a copy that the game made: a player's own files are theirs to delete.
    pub fn remove_mod(&mut self, id: u64) {
        let Some(key) = self.mods.shelf.get(id).map(|entry| entry.slot.key.clone()) else { return };
        if key.ends_with(package::ENDING) && !key.contains(['/', '\\']) {
            let names = [path_of(&key), path_of(&format!("{key}{OFF}"))];
            self.writing(|store| names.iter().try_for_each(|name| store.files.storage.remove(name)));
        }
        self.mods.guests.retain(|(guest, _)| guest.key != key);
        self.reread_mods();
    }
}
