//! Reads and writes the player's options, in a file that they may also edit by hand.

use std::io;

use super::save_store::SaveStore;
use crate::settings::{self, Settings};

impl SaveStore {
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
    pub(super) fn settings_text(&mut self) -> io::Result<Option<String>> {
        let exists = self.files.storage.read(settings::FILE_NAME)?.is_some();
        if exists { self.files.load(settings::FILE_NAME, settings::file::decode) } else { Ok(None) }
    }
}
