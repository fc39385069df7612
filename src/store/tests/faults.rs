//! Storage that is blocked, full, damaged, newer or shared.

use proptest::prelude::*;

use super::*;
use crate::format::{self, Fault};
use crate::platform::folder::Folder;
use crate::settings::Settings;
use crate::sim::Run;
use crate::sim::chamber::Chamber;

/// Lets so many more writes through, and then fails them all.
#[derive(Clone)]
struct Failing(Memory, Shared<u32>);

impl Failing {
    fn spend(&self) -> io::Result<()> {
        self.1.get().checked_sub(1).map(|left| self.1.set(left)).ok_or(io::ErrorKind::StorageFull.into())
    }
}

impl Storage for Failing {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.spend().and_then(|()| self.0.write(name, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.spend().and_then(|()| self.0.remove(name))
    }
}

#[test]
fn a_full_storage_warns_once_keeps_all_in_memory_and_catches_up() {
    let storage = Failing(Memory::default(), Shared::new(0));
    let (mut store, mut dead, mut live) = (SaveStore::open(storage.clone()), RunHandle::new(), RunHandle::new());
    finish(&mut store, &mut dead, 1);
    suspend(&mut store, &mut live, run_at(2, 300));
    let notices = store.take_notices();
    assert!(notices.len() == 1 && notices[0].starts_with("Cannot save: no storage space"), "{notices:?}");
    assert!(store.replay(dead.id).is_ok() && suspended_ticks(&mut store) == Some(300));

    storage.1.set(99);
    store.save_settings(&Settings::default(), &Settings { volume: 1, ..Settings::default() });
    assert!(store.is_failing(), "one small write that works mends nothing else");
    suspend(&mut store, &mut live, run_at(2, 400));
    store.retry_failed(live.id);
    let mut later = SaveStore::open(storage);
    assert!(!store.is_failing() && later.replay(dead.id).is_ok());
    assert_eq!((listed_seeds(&later), suspended_ticks(&mut later)), (vec![1], Some(400)));
}

#[test]
fn a_folder_that_cannot_be_made_or_found_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (folder, cause) in [(Folder(Some(file.path().join("home"))), "home"), (Folder(None), "ASHEN_DELVE_HOME")] {
        let mut store = SaveStore::open(folder);
        assert_eq!(store.load_settings(), Settings::default());
        finish(&mut store, &mut RunHandle::new(), 1);
        let notices = store.take_notices();
        assert!(
            notices.len() == 1 && notices[0].starts_with("Cannot save") && notices[0].contains(cause),
            "{notices:?}"
        );
        assert_eq!(listed_seeds(&store), [1]);
    }
}

#[test]
fn stopping_between_any_two_writes_of_a_death_leaves_the_run_either_suspended_or_archived() {
    for writes in 0..7 {
        let (storage, mut handle) = (Failing(Memory::default(), Shared::new(99)), RunHandle::new());
        let mut store = SaveStore::open(storage.clone());
        [300, 600].into_iter().for_each(|ticks| suspend(&mut store, &mut handle, run_at(1, ticks)));
        storage.1.set(writes);
        finish(&mut store, &mut handle, 1);
        let mut later = SaveStore::open(storage.0);
        let is_archived = later.profile.runs.contains_key(&handle.id) && later.replay(handle.id).is_ok();
        assert_eq!(suspended_ticks(&mut later), (!is_archived).then_some(600), "after {writes} writes");
    }
}

fn from_newer_format(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 8].to_vec();
    bytes[5] += 1;
    bytes.extend(xxhash_rust::xxh64::xxh64(&bytes, 0).to_le_bytes());
    bytes
}

type Spoil = fn(&[u8]) -> Vec<u8>;

#[test]
fn an_unreadable_file_is_kept_and_named_and_the_last_good_one_loads() {
    let spoils: [(Spoil, &str); 4] = [
        (|bytes| bytes[..bytes.len() / 2].to_vec(), "cut short"),
        (|_| Vec::new(), "cut short"),
        (|bytes| [&bytes[..20], b"oops", &bytes[24..]].concat(), "damaged"),
        (from_newer_format, "newer version"),
    ];
    for (spoil, cause) in spoils {
        let (storage, mut handle) = (Memory::default(), RunHandle::new());
        let mut store = SaveStore::open(storage.clone());
        [1, 2].into_iter().for_each(|seed| finish(&mut store, &mut RunHandle::new(), seed));
        [300, 600].into_iter().for_each(|ticks| suspend(&mut store, &mut handle, run_at(3, ticks)));
        let spoilt = ["profile", SAVE].map(|name| (name, spoil(&storage.read(name).unwrap().unwrap())));
        spoilt.iter().for_each(|(name, bytes)| storage.write(name, bytes).unwrap());
        storage.write("profile.unreadable-1", b"an earlier one").unwrap();

        let mut later = SaveStore::open(storage.clone());
        assert_eq!((suspended_ticks(&mut later), listed_seeds(&later)), (Some(300), vec![1]));
        let notices = later.take_notices();
        finish(&mut later, &mut RunHandle::new(), 4);
        suspend(&mut later, &mut RunHandle::new(), run_at(5, 100));
        for ((notice, kept), (_, bytes)) in
            notices.iter().zip(["profile.unreadable-2", "chamber.save.unreadable-1"]).zip(spoilt)
        {
            assert!(notice.contains(cause) && notice.contains(kept), "{notice}");
            assert_eq!(storage.read(kept).unwrap(), Some(bytes));
        }
        assert_eq!((notices.len(), storage.read("profile.unreadable-1").unwrap().unwrap().len()), (2, 14));
    }
}

#[test]
fn what_an_older_version_set_aside_comes_back() {
    let storage = Memory::default();
    let mut store = SaveStore::open(storage.clone());
    finish(&mut store, &mut RunHandle::new(), 1);
    suspend(&mut store, &mut RunHandle::new(), run_at(2, 300));
    ["profile", SAVE].iter().for_each(|name| storage.rename(name, &format!("{name}.unreadable-1")).unwrap());
    let mut later = SaveStore::open(storage);
    assert_eq!((suspended_ticks(&mut later), listed_seeds(&later)), (None, vec![1, 2]));
}

#[test]
fn settings_that_are_not_text_give_way_to_the_last_good_ones_for_good() {
    let (storage, default) = (Memory::default(), Settings::default());
    let quiet = Settings { volume: 10, ..default.clone() };
    let mut store = SaveStore::open(storage.clone());
    store.save_settings(&default, &quiet);
    store.save_settings(&quiet, &Settings { vsync: false, ..quiet.clone() });
    storage.write("settings.toml", b"\x89PNG\0").unwrap();
    assert_eq!([(); 2].map(|()| SaveStore::open(storage.clone()).load_settings()), [quiet.clone(), quiet]);
}

#[test]
fn a_run_that_nobody_touched_displaces_none() {
    let mut store = SaveStore::open(Memory::default());
    suspend(&mut store, &mut RunHandle::new(), run_at(1, 300));
    suspend(&mut store, &mut RunHandle::new(), run_at(2, 5));
    assert_eq!(suspended_ticks(&mut store), Some(300));
}

#[test]
fn a_run_that_goes_on_in_two_places_survives_the_import_back() {
    let (mut here, mut there, mut handle) =
        (SaveStore::open(Memory::default()), SaveStore::open(Memory::default()), RunHandle::new());
    suspend(&mut here, &mut handle, run_at(1, 300));
    there.import(&here.export()).unwrap();
    let (id, record) = there.profile.newest_first()[0];
    let mut theirs = RunHandle::of(id, record);
    finish(&mut there, &mut theirs, 1);
    here.import(&there.export()).unwrap();
    assert_eq!((suspended_ticks(&mut here), listed_seeds(&here)), (Some(300), vec![1]));
}

#[test]
fn an_export_that_comes_home_doubles_no_unfinished_run() {
    let (mut here, mut there, mut handle) =
        (SaveStore::open(Memory::default()), SaveStore::open(Memory::default()), RunHandle::new());
    suspend(&mut here, &mut handle, run_at(1, 300));
    let export = here.export();
    assert_eq!(there.import(&export).unwrap().runs, 1);
    let files = [export, there.export()];
    for ticks in [300, 600] {
        suspend(&mut here, &mut handle, run_at(1, ticks));
        assert_eq!(files.each_ref().map(|file| here.import(file).unwrap().runs), [0, 0]);
        assert_eq!((suspended_ticks(&mut here), listed_seeds(&here)), (Some(ticks), vec![]));
    }
}

#[test]
fn an_unreadable_file_that_cannot_be_moved_is_not_overwritten() {
    let storage = Memory::default();
    (1..1000).for_each(|number| storage.write(&format!("profile.unreadable-{number}"), b"").unwrap());
    storage.write("profile", b"precious").unwrap();
    let mut store = SaveStore::open(storage.clone());
    finish(&mut store, &mut RunHandle::new(), 1);
    assert!(store.is_failing() && storage.read("profile").unwrap().unwrap() == b"precious");
}

#[test]
fn two_windows_lose_neither_runs_nor_settings() {
    let storage = Memory::default();
    let mut handle = RunHandle::new();
    suspend(&mut SaveStore::open(storage.clone()), &mut handle, run_at(1, 100));
    let [mut left, mut right] = [(); 2].map(|()| (SaveStore::open(storage.clone()), handle));

    // Both resume one run and take it different ways; then one dies, and the other plays on.
    suspend(&mut left.0, &mut left.1, run_at(2, 300));
    suspend(&mut right.0, &mut right.1, run_at(3, 200));
    assert_eq!(listed_seeds(&SaveStore::open(storage.clone())), [2], "the displaced run waits in History");
    finish(&mut left.0, &mut left.1, 2);
    assert_eq!(suspended_ticks(&mut SaveStore::open(storage.clone())), Some(200));
    finish(&mut right.0, &mut right.1, 3);
    let later = SaveStore::open(storage.clone());
    assert!(listed_seeds(&later) == [2, 3] && later.profile.runs.values().all(Record::is_finished));

    let default = Settings::default();
    left.0.save_settings(&default, &Settings { volume: 10, ..default.clone() });
    right.0.save_settings(&default, &Settings { vsync: false, ..default.clone() });
    assert_eq!(SaveStore::open(storage).load_settings(), Settings { volume: 10, vsync: false, ..default });
}

#[test]
fn windows_that_save_at_the_same_instant_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let open = || SaveStore::open(Folder(Some(home.path().into())));
    let run = run_at(1, 30_000);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut store = open();
                (0..15).for_each(|_| {
                    store.archive(CHAMBER, &mut RunHandle::new(), run.record.clone(), run.replay.clone())
                });
            });
        }
    });
    assert_eq!(open().profile.runs.len(), 45);
}

#[test]
fn a_save_from_newer_rules_is_refused_as_such() {
    let mut run = run_at(1, 100);
    let mut replay = crate::replay::Replay::from_bytes(&run.replay).unwrap();
    replay.header.rules += 1;
    run.replay = replay.to_bytes();
    assert!(matches!(run.check(CHAMBER), Err(Fault::Newer { what: "rules", .. })));
}

proptest! {
    #![proptest_config(crate::corrupt::seeded(2000))]

    #[test]
    fn damaged_saves_profiles_and_exports_never_panic_or_take_much_memory(corruption in crate::corrupt::any()) {
        static FILES: std::sync::LazyLock<(Suspended, Vec<u8>, Vec<u8>)> = std::sync::LazyLock::new(|| {
            let mut store = SaveStore::open(Memory::default());
            finish(&mut store, &mut RunHandle::new(), 1);
            (run_at(1, 700), store.profile.to_bytes(), store.export())
        });
        let (run, profile, export) = &*FILES;
        crate::corrupt::assert_frugal(|| {
            let storage = Memory::default();
            storage.write(SAVE, &corruption.within(format::SAVE, &run.to_bytes())).unwrap();
            storage.write("profile", &corruption.within(format::PROFILE, profile)).unwrap();
            let mut store = SaveStore::open(storage);
            store.suspended(CHAMBER);
            _ = store.import(&corruption.within(format::EXPORT, export));
            store.export();

            // Whatever state is let in must also play.
            let replay = crate::replay::Replay::from_bytes(&run.replay).unwrap();
            if let Ok(run) = replay.restore::<Chamber>(&corruption.apply(&run.snapshot)) {
                let end = run.ticks().saturating_add(300);
                crate::sim::play_out::<_, ()>(run, Skill::Novice, end, |_, _| Ok(())).unwrap();
            }
        });
    }
}
