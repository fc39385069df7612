mod faults;
mod kills;
mod limits;
mod queue;
mod released;

pub use queue::SlowDisk;

use super::*;
use crate::replay::RunFlags;
use crate::replay::tests::recorded;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::Skill;

const CHAMBER: Ruleset = RULESETS[0];
const SAVE: &str = "chamber.save";

/// A bot's run, so far in. A novice is dead long before 30,000 ticks.
fn run_at(seed: u64, ticks: u32) -> Suspended {
    let (replay, run) = recorded(seed, Skill::Novice, ticks);
    let record = Record::of(&run, RunFlags::default());
    Suspended { id: seed, record, replay: replay.to_bytes(), snapshot: crate::sim::Run::snapshot(&run) }
}

fn suspend(store: &mut SaveStore, handle: &mut RunHandle, run: Suspended) {
    store.suspend(CHAMBER, handle, run.record, run.replay, run.snapshot);
}

fn finish(store: &mut SaveStore, handle: &mut RunHandle, seed: u64) {
    let run = run_at(seed, 30_000);
    store.archive(CHAMBER, handle, run.record, run.replay);
}

fn suspended_ticks(store: &mut SaveStore) -> Option<u32> {
    store.suspended(CHAMBER).map(|run| run.record.ticks)
}

fn listed_seeds(store: &SaveStore) -> Vec<u64> {
    let mut seeds: Vec<u64> = store.profile.runs.values().map(|record| record.seed).collect();
    seeds.sort();
    seeds
}

impl SaveQueue {
    /// Runs a job after all the others, and waits for its result.
    pub fn wait_for<T: Send + 'static>(&mut self, work: impl FnOnce(&mut SaveStore) -> T + Send + 'static) -> T {
        let inbox = Inbox::default();
        self.ask(None, &inbox, work);
        self.flush();
        inbox.take().unwrap()
    }
}

impl Memory {
    pub fn names(&self) -> Vec<String> {
        self.files().keys().cloned().collect()
    }
}

#[test]
fn death_deletes_the_save_and_archives_the_run_with_its_replay() {
    let (storage, mut handle) = (Memory::default(), RunHandle::new());
    let mut store = SaveStore::open(storage.clone());
    [300, 600].into_iter().for_each(|ticks| suspend(&mut store, &mut handle, run_at(1, ticks)));
    assert_eq!(suspended_ticks(&mut SaveStore::open(storage.clone())), Some(600));
    finish(&mut store, &mut handle, 1);
    assert!(storage.names().iter().all(|name| !name.starts_with(SAVE)));
    let later = SaveStore::open(storage);
    let verified = (RULESETS[0].verify)(&later.replay(handle.id).unwrap()).unwrap();
    assert_eq!(verified.hash, later.profile.runs[&handle.id].hash);
}

#[test]
fn bests_are_by_score_then_speed_and_only_of_ranked_runs() {
    let base = run_at(1, 30_000).record;
    let runs = [
        Record { score: 50, ticks: 900, depth: 3, ..base.clone() },
        Record { score: 50, ticks: 800, depth: 3, ..base.clone() },
        Record { score: 40, depth: 4, ..base.clone() },
        Record { score: 99, depth: 9, flags: RunFlags { speed_percent: 90, ..RunFlags::default() }, ..base.clone() },
        Record {
            score: 99,
            depth: 9,
            flags: RunFlags { taken_over_at: Some(0), ..RunFlags::default() },
            ..base.clone()
        },
        Record { score: 99, depth: 9, ..run_at(1, 10).record },
    ];
    let profile = Profile { runs: (0..).zip(runs).collect(), ..Profile::default() };
    assert_eq!([profile.best_score("chamber", 1), profile.deepest("chamber", 1)].map(|best| best.unwrap().0), [1, 2]);
}

#[test]
fn each_edition_has_its_own_bests_and_only_a_later_one_is_written_down() {
    let first = Record { score: 50, depth: 3, ..run_at(1, 30_000).record };
    let later = Record { rules: crate::sim::TEST_RULES, score: 10, depth: 2, ..first.clone() };
    let keys = [&first, &later].map(|record| serde_json::to_value(record).unwrap());
    assert_eq!([keys[0].get("rules"), keys[1].get("rules")], [None, Some(&later.rules.into())]);
    assert!(keys[0].get("marks").is_some());

    let runs = [first, later.clone(), Record { score: 5, ..later.clone() }];
    let profile = Profile { runs: (0..).zip(runs).collect(), ..Profile::default() };
    assert_eq!([0, 1, 2].map(|id| profile.is_best(id)), [true, true, false]);
    assert_eq!(Vec::from_iter(profile.editions("chamber")), [later.rules, 1]);
    assert_eq!(Profile::from_bytes(&profile.to_bytes()), Ok(profile));
}

#[test]
fn an_export_merges_into_another_profile_with_its_replays_and_its_suspended_run() {
    let (mut here, there) = (SaveStore::open(Memory::default()), Memory::default());
    finish(&mut here, &mut RunHandle::new(), 1);
    suspend(&mut here, &mut RunHandle::new(), run_at(2, 500));
    let export = here.export();
    let mut store = SaveStore::open(there.clone());
    finish(&mut store, &mut RunHandle::new(), 3);
    assert_eq!([(); 2].map(|()| store.import(&export).unwrap().runs), [2, 0]);
    assert_eq!(store.import(&export[..export.len() - 1]), Err(crate::format::Fault::CutShort));
    let store = SaveStore::open(there);
    assert_eq!(listed_seeds(&store), [1, 2, 3]);
    assert!(store.profile.runs.iter().all(|(id, record)| store.replay(*id).unwrap().steps() == record.ticks));
}

#[test]
fn a_small_storage_drops_the_oldest_replays_but_no_best_and_no_record() {
    let base = Record { replay_bytes: 100, ..run_at(1, 30_000).record };
    let aged =
        |age: u64| (age, Record { played_at: 100 - age, score: if age == 4 { 9999 } else { 0 }, ..base.clone() });
    let profile = Profile { runs: (0..6).map(aged).collect(), ..Profile::default() };
    assert_eq!(profile.surplus_replays(250), [2, 3, 5]);
}

#[test]
fn to_fall_at_once_with_nothing_is_no_best() {
    let profile =
        Profile { runs: [(1, Record { score: 0, depth: 1, ..run_at(1, 30_000).record })].into(), ..Profile::default() };
    assert!(profile.runs[&1].is_ranked() && !profile.is_best(1));
}

#[test]
fn a_run_resumed_from_history_keeps_its_name_through_a_choice_that_takes_no_time() {
    let (mut store, mut handle, run) = (SaveStore::open(Memory::default()), RunHandle::new(), run_at(1, 500));
    let id = handle.id;
    store.archive(CHAMBER, &mut handle, run.record.clone(), run.replay.clone());
    for hash in [run.record.hash, 1, 2] {
        suspend(&mut store, &mut handle, Suspended { record: Record { hash, ..run.record.clone() }, ..run.clone() });
    }
    assert_eq!(handle.id, id);
}
