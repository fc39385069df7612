//! Tests over `tests/corpus`: runs and saves of released rules, which every later version must play just the same.

use std::path::PathBuf;

use serde_json::Value;

use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::sim::chamber::Chamber;
use crate::sim::descent::Descent;
use crate::sim::sorrow::Sorrow;
use crate::sim::{Edition, Run};
use crate::store::{Profile, Suspended};

fn folder(rules: u32) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), &format!("tests/corpus/rules-{rules}")].iter().collect()
}

pub fn file(name: &str) -> Vec<u8> {
    std::fs::read(folder(1).join(name)).unwrap()
}

pub fn replay(name: &str) -> Replay {
    Replay::from_bytes(&file(name)).unwrap()
}

/// The names of a mode's files that end in `.delve` or `.save`.
pub fn names(mode: &str, ending: &str) -> Vec<String> {
    let all = folder(1).read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = all.filter(|name| name.starts_with(mode) && name.ends_with(ending)).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

/// What a player had after several runs of the Sorrow and six deaths in the Descent.
pub fn profile() -> Profile {
    Profile::from_bytes(&file("home/profile")).unwrap()
}

/// Each must end as the release said, and be restored from a snapshot at moments all along it.
fn replays_play_out<R: Run>(rules: u32, steps_a_snapshot: u32) {
    let read = |name: &str| std::fs::read(folder(rules).join(name)).unwrap();
    let released: Value = serde_json::from_slice(&read("summaries.json")).unwrap();
    let names = Vec::from_iter(released.as_object().unwrap().keys().filter(|name| name.starts_with(R::MODE)));
    assert!(!names.is_empty());
    for name in names {
        let replay = Replay::from_bytes(&read(name)).unwrap();
        let run = replay.play_out(|step, run: &R| {
            if step.is_multiple_of(steps_a_snapshot) {
                let restored: R = replay.restore(&run.snapshot()).unwrap_or_else(|why| panic!("{name}, {step}: {why}"));
                assert_eq!(restored.hash(), run.hash(), "{name}, step {step}");
            }
        });
        let summary = serde_json::to_value(run.unwrap_or_else(|why| panic!("{name}: {why}")).summary()).unwrap();
        assert_eq!(summary["rules"], rules);
        for (key, value) in released[name].as_object().unwrap() {
            assert_eq!(summary[key], *value, "{name}: {key}");
        }
    }
}

/// The replay of the same name holds the inputs that follow.
fn saves_resume_and_finish<R: Run>() {
    for name in names(R::MODE, ".save") {
        let (saved, whole) = (Suspended::from_bytes(&file(&name)).unwrap(), replay(&name.replace(".save", ".delve")));
        let mut recording = Replay::from_bytes(&saved.replay).unwrap();
        let mut run: R = recording.restore(&saved.snapshot).unwrap();
        assert_eq!((run.hash(), run.build()), (saved.record.hash, saved.record.build), "{name}");
        assert!(run.snapshot() == saved.snapshot && !run.is_over(), "{name}");
        for input in whole.inputs().skip(recording.steps() as usize) {
            run.step(input);
            recording.note(input, &run);
        }
        assert!(run.is_over() && recording.sealed(&run) == whole, "{name}");
        assert!((Ruleset::of::<R>().verify)(&whole).is_ok());
        let resumed = (Ruleset::of::<R>().resume)(&Replay::from_bytes(&saved.replay).unwrap(), &saved.snapshot, &whole);
        assert_eq!(resumed.unwrap().hash, run.hash(), "{name}");
    }
}

fn profile_starts_the_run_that_it_did<R: Run>() {
    let (_, released) = replay(&format!("{}-from-profile.delve", R::MODE)).start::<R>().unwrap();
    assert!(Edition::<R>::numbered(1).unwrap().start_after(&profile().earnings(R::MODE)) == released);
}

#[test]
fn chamber_replays_play_out() {
    replays_play_out::<Chamber>(1, 97);
}

#[test]
fn sorrow_replays_play_out() {
    replays_play_out::<Sorrow>(1, 97);
}

#[test]
fn descent_replays_play_out() {
    replays_play_out::<Descent>(1, 97);
}

#[test]
fn chamber_saves_resume_and_finish() {
    saves_resume_and_finish::<Chamber>();
}

#[test]
fn sorrow_saves_resume_and_finish() {
    saves_resume_and_finish::<Sorrow>();
}

#[test]
fn descent_saves_resume_and_finish() {
    saves_resume_and_finish::<Descent>();
}

#[test]
fn sorrow_profile_starts_the_run_that_it_did() {
    profile_starts_the_run_that_it_did::<Sorrow>();
}

#[test]
fn descent_profile_starts_the_run_that_it_did() {
    profile_starts_the_run_that_it_did::<Descent>();
}

#[test]
fn replays_of_rules_2_play_out() {
    replays_play_out::<Sorrow>(2, 4999);
    replays_play_out::<Descent>(2, 499);
}
