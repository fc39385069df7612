//! The Descent's editions, and the files that each is read from.

use std::sync::LazyLock;

use super::content::Tables;
use super::{Descent, rules1, rules2};
use crate::sim::table::Source;
use crate::sim::{Edition, Run};

macro_rules! files {
    ($folder:literal: $($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../assets/descent/", $folder, "/", $file)))),*]
    };
}

/// A later edition is read from these, followed by its own.
pub const RULES_1_FILES: [Source<'static>; 8] = files!(
    "rules-1": "rules.toml", "statuses.toml", "heroes.toml", "modifiers.toml", "bestiary.toml", "items.toml",
    "rooms.toml", "dungeon.toml"
);

pub const RULES_2_FILES: [Source<'static>; 7] = files!(
    "rules-2": "rules.toml", "heroes.toml", "modifiers.toml", "bestiary.toml", "items.toml", "dungeon.toml",
    "unlocks.toml"
);

pub fn sources(rules: u32) -> Vec<Source<'static>> {
    [&RULES_1_FILES[..], if rules > 1 { &RULES_2_FILES } else { &[] }].concat()
}

pub static EDITIONS: LazyLock<[Edition<Descent>; 2]> = LazyLock::new(|| {
    [
        Edition::first(built_in(&sources(1)), rules1::hashed),
        Edition::later(2, Descent::FIRST_DAILIES[1], built_in(&sources(2)), rules2::hashed),
    ]
});

/// The files are part of the program, and a test reads them, so no player can meet this panic.
pub fn built_in(files: &[Source<'_>]) -> Tables {
    Tables::read(files).unwrap_or_else(|fault| panic!("assets/descent: {fault}"))
}

/// What a hero or a floor holds between being decoded and being restored.
impl Default for &'static Tables {
    fn default() -> Self {
        &Descent::newest().tables
    }
}
