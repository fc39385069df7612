use std::collections::BTreeSet;

use super::*;
use crate::corpus;
use crate::replay::RunFlags;
use crate::sim::career::Count;
use crate::sim::descent::Descent;
use crate::sim::descent::tests::earnings_of_every_ending;
use crate::sim::sorrow::tests::in_limbo;
use crate::sim::sorrow::{Progress, Sorrow};
use crate::sim::{Earnings, Outcome, Run};
use crate::store::{Daily, Profile, Record};

const NO_RUN: RunKey = RunKey { mode: "", origin: 0, rules: 0, seed: 0 };

pub fn career_of(profile: &Profile) -> Career {
    Career::of(&Ledger::without(NO_RUN, profile))
}

pub fn names_earned(profile: &Profile) -> Vec<&'static str> {
    career_of(profile).awards().iter().map(|award| award.name).collect()
}

/// One who has met, won and unlocked everything in the Descent, though most tallies are still short.
pub fn veteran() -> Profile {
    let earned = [(Descent::MODE.into(), (0..).zip(earnings_of_every_ending()).collect())].into();
    Profile { earned, ..Profile::default() }
}

fn earnings_of_a_whole_sorrow() -> Earnings {
    let (tables, mut run) = (&Sorrow::newest().tables, in_limbo(Progress::default()));
    let progress = &mut run.progress;
    (progress.shards_gathered, progress.deaths, progress.accepted) = (1, 1, true);
    progress.realms_beaten = tables.realms.rows().len() as u8;
    tables.boons.iter().filter(|(_, boon)| boon.price > 0).for_each(|(id, _)| progress.keepsakes.set(id, 1));
    tables.memories.ids().for_each(|id| progress.memories.set(id, 1));
    tables.weapons.ids().for_each(|id| progress.heaviest.set(id, 1));
    run.earnings()
}

/// The line of History that a replay of the first release ends in.
fn released_line(name: &str) -> Record {
    let replay = corpus::replay(name);
    let (edition, start) = replay.start::<Descent>().unwrap();
    let mut run = edition.new_run(replay.header.seed, &start);
    replay.inputs().for_each(|input| run.step(input));
    Record::of(&run, RunFlags::default())
}

fn with_history(lines: impl IntoIterator<Item = Record>) -> Profile {
    Profile { runs: (0..).zip(lines).collect(), ..Profile::default() }
}

#[test]
fn there_are_dozens_each_with_a_name_of_its_own_and_none_is_free() {
    let names = BTreeSet::from_iter(ACHIEVEMENTS.iter().map(|row| &row.name));
    assert!(names.len() >= 48 && names.len() == ACHIEVEMENTS.len());
    assert_eq!(["chamber", "sorrow", "descent"].map(has_achievements), [false, true, true]);
    assert_eq!(names_earned(&Profile::default()), [""; 0]);
}

#[test]
fn every_goal_names_a_key_that_a_run_earns_and_asks_for_no_more_kinds_or_floors_than_there_are() {
    let mut profile = veteran();
    profile.earned.insert(Sorrow::MODE.into(), [(0, earnings_of_a_whole_sorrow())].into());
    let ledger = Ledger::without(NO_RUN, &profile);
    let achievements = ACHIEVEMENTS.iter().map(|row| (&row.name, &row.text, row.mode.as_str(), &row.goal));
    let unlocks = Descent::newest().tables.unlocks.rows().iter();
    for (name, text, mode, goal) in achievements.chain(unlocks.map(|row| (&row.name, &row.text, "descent", &row.goal)))
    {
        let most = ledger.of_mode(mode).progress(goal);
        let is_bounded = goal.count == Count::Kinds || ["depth", "rank", "realms"].contains(&goal.of.as_str());
        assert!(most >= if is_bounded { goal.at_least } else { 1 }, "{name} can reach only {most}");
        let is_of_all = goal.count == Count::Kinds && (text.contains("every") || text.contains("each"));
        assert!(!is_of_all || most == goal.at_least, "{name} should ask for {most}");
    }
}

#[test]
fn the_tenth_death_to_a_cave_rat_earns_its_achievement_and_the_ninth_does_not() {
    for (deaths, is_met) in [(9, false), (10, true)] {
        let runs = (0..deaths).map(|origin| (origin, Earnings::from([("slain_by:cave rat".into(), 1)])));
        let career = career_of(&Profile { earned: [("descent".into(), runs.collect())].into(), ..Profile::default() });
        let (_, standing) = career.achievements.iter().find(|(row, _)| row.name == "Well Fed").unwrap();
        assert_eq!(*standing, Standing { is_met, progress: [deaths, 10] });
    }
}

#[test]
fn a_win_of_rules_1_counts_once_and_opens_unlocks_and_a_rank_unless_it_was_taken_over() {
    let win = released_line("descent-mage-1132.delve");
    let earlier = Record { outcome: Outcome::Timeout, depth: 4, cause: None, ..win.clone() };
    let profile = with_history([win.clone(), earlier, win.clone()]);
    let (career, earned) = (career_of(&profile), names_earned(&profile));
    for name in ["Motherless", "Abdication", "A Clean Sky", "Seasoned", "Torch", "Vertigo", "Storm Bolt"] {
        assert!(earned.contains(&name), "{name} is not among {earned:?}");
    }
    assert!(["Rock Bottom", "Second Career", "Asking for It"].iter().all(|name| !earned.contains(name)), "{earned:?}");
    let mage = career.classes.iter().find(|record| record.class.name == "Mage").unwrap();
    assert_eq!((mage.runs, mage.wins, mage.deepest, mage.best_score, mage.rank), (1, 1, 10, win.score, Some(0)));

    let earnings = earnings_of(&profile, Descent::MODE);
    let start = Descent::newest().start_after(&Vec::from_iter(&earnings));
    let opened = career.unlocks.iter().filter(|(_, standing)| standing.is_met).count();
    assert_eq!((start.max_rank, start.unlocks.len()), (1, opened));

    let flags = RunFlags { taken_over_at: Some(9), ..RunFlags::default() };
    assert_eq!(names_earned(&with_history([Record { flags, ..win }])), [""; 0]);
}

#[test]
fn a_death_of_rules_1_proves_its_killer_and_only_the_bosses_above_it() {
    let death = released_line("descent-rogue-1441.delve");
    let career = career_of(&with_history([death.clone()]));
    let met = Vec::from_iter(career.creatures.iter().filter_map(|(row, tallies)| Some((&*row.name, (*tallies)?))));
    let killer = met.iter().find(|(_, tallies)| *tallies == [0, 1]).unwrap().0;
    assert!(death.cause.unwrap().contains(killer));
    assert!(met.len() == 2 && met.contains(&("The Brood Mother", [1, 0])), "{met:?}");
}

#[test]
fn a_line_of_rules_2_counts_only_for_a_daily_and_one_that_cannot_be_read_for_nothing() {
    let line = Record { rules: 2, ..released_line("descent-without-7.delve") };
    let daily = Some(Daily { day: crate::daily::tests::christmas(), is_early: true });
    assert!(names_earned(&with_history([Record { daily, ..line.clone() }])).contains(&"Mind the Step"));
    let odd = [
        Record { daily, rules: 77, ..line.clone() },
        Record { daily, build: Vec::new(), ..line.clone() },
        Record { daily, build: vec!["Plumber".into(); 3], ..line.clone() },
        line,
    ];
    assert_eq!(names_earned(&with_history(odd)), [""; 0]);
}
