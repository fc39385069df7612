//! Files near, at and past their limits.

use super::*;
use crate::daily::Board;
use crate::daily::tests::christmas;
use crate::format::{self, Fault};
use crate::settings::Settings;
use crate::sim::Earnings;
use crate::store::limits::ROOM_FOR_PROFILE;

/// With room for a few hundred runs.
struct Small(Memory);

const SMALL_ROOM: usize = 100_000;

impl Storage for Small {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn room_for_profile(&self) -> usize {
        SMALL_ROOM
    }
}

/// Each run has earned a shard. The two oldest are the best and the deepest, and some of the next are unfinished.
fn veteran(runs: u64, padding: usize) -> Profile {
    let base = Record { score: 1, depth: 2, build: vec!["x".repeat(padding)], ..run_at(1, 30_000).record };
    let record = |id| {
        let mut record = Record { played_at: id, ..base.clone() };
        match id {
            0 => record.score = 999,
            1 => record.depth = 99,
            5..10 => (record.outcome, record.replay_bytes) = (crate::sim::Outcome::Timeout, 1),
            _ => {}
        }
        (id, record)
    };
    let earned = (0..runs).map(|id| (id, Earnings::from([("shards".into(), 1)]))).collect();
    Profile { runs: (0..runs).map(record).collect(), earned: [("sorrow".into(), earned)].into(), ..Profile::default() }
}

#[track_caller]
fn assert_keeps_progress(profile: &Profile, of: &Profile) {
    let newest = of.newest_first()[0].0;
    assert!(profile.earned == of.earned && profile.is_best(0) && profile.is_best(1));
    assert!(profile.runs.contains_key(&7) && profile.runs.contains_key(&newest) && !profile.runs.contains_key(&4));
}

#[test]
fn a_full_profile_sheds_its_oldest_lines_and_no_progress_whether_by_play_or_by_import() {
    for is_imported in [false, true] {
        let (storage, theirs) = (Memory::default(), veteran(500, 0));
        let mut store = SaveStore::open(Small(storage.clone()));
        store.note_attempt(Board::of(CHAMBER, christmas()), 3);
        if is_imported {
            assert_eq!(store.import(&theirs.to_bytes()).unwrap().runs, store.profile.runs.len());
        } else {
            store.profile.merge(theirs.clone());
            finish(&mut store, &mut RunHandle::new(), 1);
        }
        assert!(matches!(&store.take_notices()[..], [notice] if notice.starts_with("History is full")));
        assert!((SMALL_ROOM * 8 / 10..SMALL_ROOM).contains(&storage.files()["profile"].len()));
        let later = SaveStore::open(storage).profile;
        assert_keeps_progress(&later, &theirs);
        assert_eq!(later.runs.contains_key(&5), !is_imported, "a bare profile brings no replay to resume from");
        assert!(later.result(Board::of(CHAMBER, christmas())).is_some());
    }
}

#[test]
fn a_profile_that_the_release_wrote_too_large_and_then_set_aside_is_taken_back_once() {
    let (home, written) = (tempfile::tempdir().unwrap(), veteran(170, 100_000));
    let folder = || crate::platform::folder::Folder(Some(home.path().into()));
    let bytes = written.to_bytes();
    assert!(bytes.len() > ROOM_FOR_PROFILE);
    folder().write("profile.unreadable-1", &bytes).unwrap();
    assert!(!SaveStore::open(folder()).is_failing());

    let stored = folder().read("profile").unwrap().unwrap();
    assert!(stored.len() <= ROOM_FOR_PROFILE, "the release can read it again");
    assert_keeps_progress(&Profile::from_bytes(&stored).unwrap(), &written);
    assert_eq!(folder().read("profile.unreadable-1").unwrap(), None);
    assert!(folder().read("profile.recovered-1").unwrap() == Some(bytes));
}

#[test]
fn an_import_that_could_not_be_kept_is_refused_whole() {
    let mut store = SaveStore::open(Memory::default());
    let mut theirs = veteran(1, 0);
    theirs.tokens.insert("a server".into(), "x".repeat(format::PROFILE.max_bytes / 2));
    assert!(matches!(store.import(&theirs.to_bytes()), Err(Fault::OverLimit(_))));
    assert_eq!(store.profile, Profile::default());
}

#[test]
fn no_save_replay_or_settings_file_is_written_that_could_not_be_read_back() {
    let (storage, mut handle) = (Memory::default(), RunHandle::new());
    let mut store = SaveStore::open(storage.clone());
    suspend(&mut store, &mut handle, run_at(1, 300));
    let endless = format::REPLAY.wrap(&vec![0; format::REPLAY.max_bytes]);
    suspend(&mut store, &mut handle, Suspended { replay: endless.clone(), ..run_at(1, 600) });
    assert!(store.take_notices()[0].contains("could not be read back, as it is over the limit of 8 MB"));
    let mut later = SaveStore::open(storage.clone());
    assert_eq!((suspended_ticks(&mut later), later.take_notices()), (Some(300), Vec::new()));

    store.archive(CHAMBER, &mut handle, run_at(1, 30_000).record, endless);
    assert!(store.profile.runs[&handle.id].replay_bytes == 0 && storage.names() == ["profile"]);

    let nearly_full = "#".repeat(crate::settings::file::MAX_BYTES);
    storage.write("settings.toml", nearly_full.as_bytes()).unwrap();
    store.save_settings(&Settings::default(), &Settings { volume: 10, ..Settings::default() });
    assert!(store.is_failing() && storage.files()["settings.toml"] == nearly_full.as_bytes());
}

#[test]
fn earnings_that_alone_fill_the_room_are_all_kept_and_leave_thousands_of_runs_to_go() {
    let fullest = crate::sim::descent::tests::earnings_of_every_ending().swap_remove(0);
    let bytes_a_run = serde_json::to_vec(&fullest).unwrap().len();
    assert!(ROOM_FOR_PROFILE / bytes_a_run > 3000, "a run that meets everything takes {bytes_a_run} bytes");

    let (storage, mut theirs) = (Memory::default(), veteran(150, 0));
    let runs = (0..(2 * SMALL_ROOM / bytes_a_run) as u64).map(|origin| (origin, fullest.clone()));
    theirs.earned.insert("descent".into(), runs.collect());
    let mut store = SaveStore::open(Small(storage.clone()));
    store.import(&theirs.to_bytes()).unwrap();
    store.take_notices();
    finish(&mut store, &mut RunHandle::new(), 1);
    assert!(!store.is_failing() && store.take_notices().is_empty());
    let later = SaveStore::open(storage).profile;
    assert!(later.earned == theirs.earned && later.is_best(0) && (100..110).contains(&later.runs.len()));
}
