//! What lasts between launches: settings, the profile, replays, mods, and one suspended run a mode.
//!
//! A [`Storage`] holds named bytes, and is a folder or a browser's storage. `backups` guards each file against damage,
//! the [`SaveStore`] knows what the files are, and the [`SaveQueue`] keeps its work out of the frame.
//! `docs/saves.md` says what a player can count on.

mod attempts;
mod backups;
mod carried_options;
mod guests;
mod limits;
mod model_choices;
mod mods;
mod profile;
mod queue;
mod record;
mod save_store;
mod settings_file;
mod shared;
mod suspended;
mod transfer;
mod unfinished;

#[cfg(test)]
pub mod tests;

pub use carried_options::adopt_options;
pub use guests::Guest;
pub use model_choices::ModelChoices;
#[cfg(target_arch = "wasm32")]
pub use mods::MODS_FOLDER;
pub use profile::{Profile, modded_earnings_key};
pub use queue::{Inbox, SaveQueue, Subject};
pub use record::{Daily, Record, RunId};
#[cfg(target_arch = "wasm32")]
pub use save_store::PROFILE;
pub use save_store::{RunHandle, SET_ASIDE_NOTICE, SaveStore};
pub use shared::Shared;
pub use suspended::Suspended;
pub use transfer::Imported;
pub use unfinished::Unfinished;

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::mods::{Files, package};

pub trait Storage: Send {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Atomic: whatever happens, a later read gives the old bytes or the new.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }

    /// The names in a folder. Those of folders end in `/`.
    fn list(&self, _folder: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// The error reads as the end of "cannot use NAME: …".
    fn read_mod(&self, name: &str) -> Result<Files, String> {
        let bytes = self.read(name).map_err(|error| error.to_string())?.unwrap_or_default();
        package::unpack(name.rsplit('/').next().unwrap_or(name), &bytes)
    }

    /// Keeps other windows out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        Ok(Box::new(()))
    }

    /// How a player would find it.
    fn describe(&self, name: &str) -> String {
        name.into()
    }

    /// How many bytes of replays it can be asked to hold.
    fn room_for_replays(&self) -> usize {
        usize::MAX
    }

    /// The size past which the profile sheds its oldest lines of History.
    fn room_for_profile(&self) -> usize {
        limits::ROOM_FOR_PROFILE
    }
}

/// For a game that should leave no trace, such as one that takes a picture. Clones share their contents.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl Memory {
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        shared::lock(&self.0)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.files().keys().filter_map(|name| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into())).collect())
    }
}
