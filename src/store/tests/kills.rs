//! A real process, saving to a real folder without pause, is killed at random moments.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::platform::folder::Folder;
use crate::settings::Settings;
use crate::sim::{Rng, Stream};

const HOME: &str = "ASHEN_DELVE_VICTIM_HOME";

/// Each round archives a run, suspends another and changes a setting, all numbered, and then says so.
#[test]
#[ignore = "run as a child of the test below"]
fn victim() {
    let Some(home) = std::env::var_os(HOME) else { return };
    let mut store = SaveStore::open(Folder(Some(home.into())));
    let (live, dead) = (run_at(1, 100), run_at(1, 200));
    let resumed = store.suspended(CHAMBER);
    let mut handle = resumed.as_ref().map_or_else(RunHandle::new, |run| RunHandle::of(run.id, &run.record));
    println!("\nready");
    for round in resumed.map_or(0, |run| run.record.ticks) + 1.. {
        let record = Record { ticks: round, hash: round.into(), ..live.record.clone() };
        let archived = Record { outcome: crate::sim::Outcome::Dead, ..record.clone() };
        store.archive(
            CHAMBER,
            &mut RunHandle { id: round.into(), stored_hash: Some(round.into()), daily: None },
            archived,
            dead.replay.clone(),
        );
        store.save_settings(
            &Settings::default(),
            &Settings { web_address: format!("http://{round}"), ..Settings::default() },
        );
        suspend(&mut store, &mut handle, Suspended { record, ..live.clone() });
        assert!(!store.is_failing());
        println!("saved {round}");
    }
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_saved() {
    let (home, mut rng, mut saved) = (tempfile::tempdir().unwrap(), Rng::new(1, Stream::Bot, [0; 2]), 0);
    for kill in 0..200 {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["--exact", "store::tests::kills::victim", "--ignored", "--nocapture"]).env(HOME, home.path());
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        // Every other victim has got through one round first, however slow the disk.
        let signal = lines.find(|line| line.starts_with(if kill % 2 == 0 { "saved" } else { "ready" })).unwrap();
        std::thread::sleep(Duration::from_micros(rng.below(12_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let rounds = std::iter::once(signal).chain(lines).filter_map(|line| line.strip_prefix("saved ")?.parse().ok());
        saved = rounds.last().unwrap_or(saved);

        let mut store = SaveStore::open(Folder(Some(home.path().into())));
        let setting: u32 = store.load_settings().web_address["http://".len()..].parse().unwrap();
        assert!(setting >= saved && suspended_ticks(&mut store) >= Some(saved), "kill {kill}");
        assert!((1..=saved).all(|round| store.profile.runs.contains_key(&round.into())), "kill {kill}");
        assert!(store.replay(saved.into()).is_ok());
        assert_eq!(store.take_notices(), [""; 0], "no file may be left damaged");
    }
    assert!(saved >= 100);
}
