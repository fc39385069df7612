//! A real file of each format, from `tests/formats/`. These must open for good: add to them, and never rewrite one.

use super::*;
use crate::replay::Replay;
use crate::settings::Settings;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_first_version_of_every_format_still_opens_whole() {
    let shelf = Memory::default();
    for name in ["profile", SAVE, "settings.toml"] {
        shelf.write(name, &file(&format!("v1/{name}"))).unwrap();
    }
    let mut keeper = Keeper::open(shelf);
    assert_eq!(keeper.load_settings(), Settings { outlines: true, volume: 80, ..Settings::default() });
    assert_eq!(listed_seeds(&keeper), [7]);

    let run = keeper.suspended(SLOT).unwrap();
    let resumed: crate::sim::chamber::Chamber =
        Replay::from_bytes(&run.replay).unwrap().restore(&run.snapshot).unwrap();
    assert_eq!((crate::sim::Run::hash(&resumed), run.record.seed), (run.record.hash, 8));
    assert_eq!(keeper.take_notices(), [""; 0]);

    let mut fresh = Keeper::open(Memory::default());
    assert_eq!(fresh.import(&file("v1/export.delveprofile")), Ok(2));
    for (id, record) in &fresh.profile.runs {
        assert_eq!((MODES[0].verify)(&fresh.replay(*id).unwrap()).unwrap().hash, record.hash);
    }
    let summary = (MODES[0].verify)(&Replay::read(&file("v1/chamber.delve")).unwrap()).unwrap();
    assert_eq!((summary.seed, summary.outcome), (1, crate::sim::Outcome::Dead));
}
