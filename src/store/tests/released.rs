//! A real file of each format, from `tests/formats/`. These must open for good: add to them, and never rewrite one.

use super::*;
use crate::replay::Replay;
use crate::settings::Settings;
use crate::sim::Run;
use crate::sim::descent::Descent;
use crate::sim::sorrow::Sorrow;
use crate::store::Profile;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_first_version_of_every_format_still_opens_whole() {
    let storage = Memory::default();
    for name in ["profile", SAVE, "settings.toml"] {
        storage.write(name, &file(&format!("v1/{name}"))).unwrap();
    }
    let mut store = SaveStore::open(storage);
    assert_eq!(store.load_settings(), Settings { outlines: true, volume: 80, ..Settings::default() });
    assert_eq!(listed_seeds(&store), [7]);

    let run = store.suspended(CHAMBER).unwrap();
    let resumed: crate::sim::chamber::Chamber =
        Replay::from_bytes(&run.replay).unwrap().restore(&run.snapshot).unwrap();
    assert_eq!((resumed.hash(), run.record.seed), (run.record.hash, 8));
    assert_eq!(store.take_notices(), [""; 0]);

    let mut fresh = SaveStore::open(Memory::default());
    assert_eq!(fresh.import(&file("v1/export.delveprofile")), Ok(Imported { runs: 2, options: Settings::default() }));
    for (id, record) in &fresh.profile.runs {
        assert_eq!((RULESETS[0].verify)(&fresh.replay(*id).unwrap()).unwrap().hash, record.hash);
    }
    let summary = (RULESETS[0].verify)(&Replay::read(&file("v1/chamber.delve")).unwrap()).unwrap();
    assert_eq!((summary.seed, summary.outcome), (1, crate::sim::Outcome::Dead));
}

#[test]
fn the_first_saves_replays_and_earnings_of_the_sorrow_and_the_descent_still_open_whole() {
    let storage = Memory::default();
    for mode in &RULESETS[1..] {
        let save = format!("{}.save", mode.name);
        storage.write(&save, &file(&format!("v1/{save}"))).unwrap();
        let run = SaveStore::open(storage.clone()).suspended(*mode).unwrap();
        assert_eq!((mode.verify)(&Replay::from_bytes(&run.replay).unwrap()).unwrap().hash, run.record.hash);
        assert!((mode.verify)(&Replay::read(&file(&format!("v1/{}.delve", mode.name))).unwrap()).unwrap().depth > 1);
    }
    let profile = Profile::from_bytes(&file("v1/earned.profile")).unwrap();
    let progress = Sorrow::newest().start_after(&profile.earnings("sorrow")).progress;
    assert!(progress.taught && progress.met_the_tree && progress.deaths == 1);
    assert_eq!(Descent::newest().start_after(&profile.earnings("descent")).graves.len(), 1);
}

#[test]
fn an_export_of_version_2_opens_with_its_options() {
    let mut store = SaveStore::open(Memory::default());
    let options = Settings { volume: 80, player_name: "Zoë".into(), ..Settings::default() };
    assert_eq!(store.import(&file("v2/export.delveprofile")), Ok(Imported { runs: 2, options }));
    assert!(store.profile.runs.keys().all(|id| store.replay(*id).is_ok()));
}
