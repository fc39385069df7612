mod faults;
mod kills;
mod released;

use super::*;
use crate::modes::MODES;
use crate::replay::Marks;
use crate::replay::tests::recorded;
use crate::sim::Skill;

const SLOT: SaveSlot = MODES[0].slot;
const SAVE: &str = "chamber.save";

/// A bot's run, so far in. A novice is dead long before 30,000 ticks.
fn run_at(seed: u64, ticks: u32) -> Suspended {
    let (replay, run) = recorded(seed, Skill::Novice, ticks);
    let record = Record::of(&run, Marks::default());
    Suspended { id: seed, record, replay: replay.to_bytes(), snapshot: crate::format::encode(&run) }
}

fn suspend(keeper: &mut Keeper, ticket: &mut Ticket, run: Suspended) {
    keeper.suspend(SLOT, ticket, run.record, run.replay, run.snapshot);
}

fn finish(keeper: &mut Keeper, ticket: &mut Ticket, seed: u64) {
    let run = run_at(seed, 30_000);
    keeper.file(SLOT, ticket, run.record, run.replay);
}

fn suspended_ticks(keeper: &mut Keeper) -> Option<u32> {
    keeper.suspended(SLOT).map(|run| run.record.ticks)
}

fn listed_seeds(keeper: &Keeper) -> Vec<u64> {
    let mut seeds: Vec<u64> = keeper.profile.runs.values().map(|record| record.seed).collect();
    seeds.sort();
    seeds
}

impl Memory {
    pub fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

#[test]
fn death_deletes_the_save_and_files_the_run_with_its_replay() {
    let (shelf, mut ticket) = (Memory::default(), Ticket::new());
    let mut keeper = Keeper::open(shelf.clone());
    [300, 600].into_iter().for_each(|ticks| suspend(&mut keeper, &mut ticket, run_at(1, ticks)));
    assert_eq!(suspended_ticks(&mut Keeper::open(shelf.clone())), Some(600));
    finish(&mut keeper, &mut ticket, 1);
    assert!(shelf.names().iter().all(|name| !name.starts_with(SAVE)));
    let later = Keeper::open(shelf);
    let verified = (MODES[0].verify)(&later.replay(ticket.id).unwrap()).unwrap();
    assert_eq!(verified.hash, later.profile.runs[&ticket.id].hash);
}

#[test]
fn bests_are_by_score_then_speed_and_only_of_ranked_runs() {
    let base = run_at(1, 30_000).record;
    let runs = [
        Record { score: 50, ticks: 900, depth: 3, ..base.clone() },
        Record { score: 50, ticks: 800, depth: 3, ..base.clone() },
        Record { score: 40, depth: 4, ..base.clone() },
        Record { score: 99, depth: 9, marks: Marks { speed_percent: 90, ..Marks::default() }, ..base.clone() },
        Record { score: 99, depth: 9, marks: Marks { taken_over_at: Some(0), ..Marks::default() }, ..base.clone() },
        Record { score: 99, depth: 9, ..run_at(1, 10).record },
    ];
    let profile = Profile { runs: (0..).zip(runs).collect(), ..Profile::default() };
    assert_eq!([profile.best_score("chamber"), profile.deepest("chamber")].map(|best| best.unwrap().0), [1, 2]);
}

#[test]
fn an_export_merges_into_another_profile_with_its_replays_and_its_suspended_run() {
    let (mut here, there) = (Keeper::open(Memory::default()), Memory::default());
    finish(&mut here, &mut Ticket::new(), 1);
    suspend(&mut here, &mut Ticket::new(), run_at(2, 500));
    let export = here.export([SLOT].into_iter());
    let mut keeper = Keeper::open(there.clone());
    finish(&mut keeper, &mut Ticket::new(), 3);
    assert_eq!(
        [keeper.import(&export, [SLOT].into_iter()), keeper.import(&export, [SLOT].into_iter())],
        [Ok(2), Ok(0)]
    );
    assert_eq!(keeper.import(&export[..export.len() - 1], [SLOT].into_iter()), Err(crate::format::Fault::CutShort));
    let keeper = Keeper::open(there);
    assert_eq!(listed_seeds(&keeper), [1, 2, 3]);
    assert!(keeper.profile.runs.iter().all(|(id, record)| keeper.replay(*id).unwrap().steps() == record.ticks));
}

#[test]
fn a_small_shelf_drops_the_oldest_replays_but_no_best_and_no_record() {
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
    let (mut keeper, mut ticket, run) = (Keeper::open(Memory::default()), Ticket::new(), run_at(1, 500));
    let id = ticket.id;
    keeper.file(SLOT, &mut ticket, run.record.clone(), run.replay.clone());
    for hash in [run.record.hash, 1, 2] {
        suspend(&mut keeper, &mut ticket, Suspended { record: Record { hash, ..run.record.clone() }, ..run.clone() });
    }
    assert_eq!(ticket.id, id);
}
