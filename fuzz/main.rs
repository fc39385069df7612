//! Every reader that we wrote, and the rules under random mods, for libFuzzer. `FUZZ_TARGET` chooses one.
//!
//! The game's modules that need no window are compiled in by their paths, so only they are instrumented.

#![no_main]
#![allow(dead_code, unused_imports)]

// It names itself in `pub(in …)`, so it cannot come through `game`.
#[path = "../src/sim/mod.rs"]
mod sim;

#[path = "../src"]
mod game {
    pub mod daily;
    pub mod format;
    pub mod model;
    pub mod mods;
    #[path = "mods/tests/random.rs"]
    pub mod random;
    pub mod replay;
    pub mod ruleset;
    pub mod settings;
    pub mod store;

    /// Of these two, only what the settings name.
    pub mod input {
        mod action;
        pub mod bindings;
        mod direction;
        mod key;
        mod layout;
        pub mod names;
        pub use {action::*, bindings::Bindings, direction::Direction, key::Key, layout::Layout};
    }

    pub mod render {
        mod preset;
        pub use preset::Preset;
    }
}

use std::sync::{Arc, LazyLock};

use game::*;
use libfuzzer_sys::fuzz_target;
use ruleset::Ruleset;
use store::{Memory, SaveStore, Storage, Suspended};

/// So that a long replay does not starve the search.
const MAX_STEPS: u32 = 3000;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("mod") => read_mod,
    Ok("rules") => |bytes| _ = random::play(bytes),
    Ok("replay") => read_replay,
    Ok("save") => read_save,
    Ok("settings") => read_settings,
    Ok("model") => |bytes| _ = model::Model::from_glb(bytes),
    _ => panic!("set FUZZ_TARGET to mod, rules, replay, save, settings or model"),
});

fuzz_target!(|bytes: &[u8]| TARGET(bytes));

/// Under a good length and checksum, so that those do not hide the reader.
fn resealed(bytes: &[u8]) -> Vec<u8> {
    let kinds = [format::REPLAY, format::SAVE, format::PROFILE, format::EXPORT, format::MOD];
    let sealed = kinds.iter().find(|kind| kind.marks(bytes)).zip(bytes.get(10..bytes.len().saturating_sub(8)));
    sealed.map_or(bytes.into(), |(kind, body)| kind.at_version(bytes[5]).wrap(body))
}

fn read_mod(bytes: &[u8]) {
    let name = match bytes.first() {
        Some(b'=' | b';') => "a.txt",
        Some(b'A') => "a.delvemod",
        _ => "a.toml",
    };
    let bytes = mods::package::from_link(bytes).and_then(Result::ok).unwrap_or_else(|| resealed(bytes));
    let contents = Arc::new(mods::Mod::read(name, mods::package::unpack(name, &bytes)));
    let shelf = mods::Shelf::new(vec![mods::Slot { key: name.into(), contents, is_on: true, is_kept: false }], None);
    for entry in &shelf.entries {
        assert!(entry.mistakes.iter().all(|mistake| !mistake.to_string().contains(sim::modding::is_invisible)));
        assert!(entry.refusal().is_some() || entry.modes.iter().all(|mode| shelf.tables(*mode).is_some()));
    }
}

fn read_replay(bytes: &[u8]) {
    if let Ok(replay) = replay::Replay::read(&resealed(bytes))
        && replay.steps() <= MAX_STEPS
    {
        _ = Ruleset::of_replay(&replay).and_then(|mode| (mode.verify)(&replay));
    }
}

fn read_save(bytes: &[u8]) {
    let bytes = resealed(bytes);
    if format::holds_profile(&bytes) {
        let mut store = SaveStore::open(Memory::default());
        _ = store.import(&bytes);
        return drop(store.export());
    }
    if let Ok(run) = Suspended::from_bytes(&bytes) {
        _ = Ruleset::named(&run.record.mode).map(|mode| run.check(mode));
    }
}

fn read_settings(bytes: &[u8]) {
    let storage = Memory::default();
    storage.write(settings::FILE_NAME, bytes).unwrap();
    let mut store = SaveStore::open(storage.clone());
    let before = store.load_settings();
    let after = settings::Settings { volume: 77, outlines: !before.outlines, ..before.clone() };
    store.save_settings(&before, &after);
    assert_eq!(SaveStore::open(storage).load_settings(), after);
}
