//! A modded run carries its tables wherever it goes.

use super::*;
use crate::format::{self, Fault};
use crate::replay::{Replay, link};
use crate::ruleset::Simulation;
use crate::sim::modding::ModTables;
use crate::sim::{Setup, Skill, Summary};

fn recorded(mode: Ruleset, setup: Setup) -> (Summary, Replay) {
    let order = Simulation {
        seed: 4,
        bot_seed: 4,
        setup: &setup,
        skill: Skill::Skilled,
        max_ticks: 6000,
        trace: None,
        record: true,
    };
    let (summary, replay) = (mode.simulate)(order).unwrap();
    (summary, replay.unwrap())
}

#[test]
fn a_modded_replay_verifies_from_its_link_and_only_with_its_own_tables() {
    let class = Setup::default().with("class", "lamplighter");
    for (mode, setup, [from, to]) in
        [(DESCENT, class, ["\"health\"=36", "\"health\"=37"]), (SORROW, Setup::default(), ["\"hp\"=30", "\"hp\"=90"])]
    {
        let (summary, replay) = recorded(mode, Setup { mods: sample().tables(mode), ..setup });
        let sent = link::read(&link::fragment(&replay)).unwrap();
        assert_eq!(((mode.verify)(&sent), format::stated_version(&sent.to_bytes())), (Ok(summary), Some(2)));

        let with = |text: Option<String>| {
            let mut replay = sent.clone();
            replay.mods = text.map(|text| ModTables(text.into()));
            (mode.verify)(&Replay::from_bytes(&replay.to_bytes())?)
        };
        let text = &sent.mods.as_ref().unwrap().0;
        assert!(text.contains(from) && with(None).is_err());
        assert!(matches!(with(Some(text.replace(from, to))), Err(Fault::Diverged(_))));
        let past_limit = with(Some(text.replace(from, &format!("{from}00000"))));
        assert!(past_limit.unwrap_err().to_string().contains("its mod is unusable"));
        assert_eq!(with(Some("#".repeat(2 << 20))), Err(format::UNREADABLE));
    }
}

#[test]
fn a_replay_with_no_mod_is_still_of_version_1_and_a_modded_one_is_no_daily() {
    let (_, mut replay) = recorded(DESCENT, Setup { daily: true, ..Setup::default() });
    assert!(format::stated_version(&replay.to_bytes()) == Some(1) && (DESCENT.is_daily)(&replay, 4));
    replay.mods = sample().tables(DESCENT);
    assert!(!(DESCENT.is_daily)(&replay, 4));
}

#[test]
fn the_chamber_takes_no_tables_even_from_a_replay() {
    let (_, mut replay) = recorded(RULESETS[0], Setup::default());
    replay.mods = sample().tables(DESCENT);
    assert_eq!((RULESETS[0].verify)(&replay), Err(Fault::BadMod("the chamber takes no tables from mods".into())));
}

#[test]
fn the_stored_modded_replay_and_package_still_open() {
    let stored = |name| std::fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let summary = (DESCENT.verify)(&Replay::from_bytes(&stored("v2/modded.delve")).unwrap()).unwrap();
    assert_eq!((summary.mods, summary.seconds), (&["Lamplighter".to_owned()][..], 120.0));
    let shelf = Shelf::new(vec![slot("m", package::unpack("", &stored("v1/sample.delvemod")).unwrap())], None);
    assert!(edition_of::<Descent>(&shelf).tables.classes.find("lamplighter").is_some());
}

#[test]
fn the_rules_stay_sound_under_a_sample_of_random_mods() {
    let seeds = (0..120u64)
        .map(|seed| Vec::from_iter((0..24).flat_map(|word| xxhash_rust::xxh64::xxh64(&[word], seed).to_le_bytes())));
    let played = seeds.filter(|bytes| random::play(bytes)).count();
    assert!(played > 30, "{played}");
}
