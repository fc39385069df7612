//! How the bots fare. The long sweeps print the tables of `docs/descent.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::*;

/// Four hours of game time.
const MAX_TURNS: u32 = 36_000;

struct Results(Vec<Summary>);

impl Results {
    fn of(skill: Skill, start: &Start, seeds: Range<u64>) -> Self {
        let runs: Vec<Summary> = seeds.map(|seed| played(seed, start, skill, MAX_TURNS, |_| {}).summary()).collect();
        let stuck = runs.iter().find(|run| run.outcome == Outcome::Timeout);
        assert!(stuck.is_none(), "{stuck:?}");
        Self(runs)
    }

    /// Each class plays the same seeds, from 1.
    fn of_every_class(skill: Skill, start: &Start, runs_a_class: u64) -> Self {
        Self(
            tables()
                .classes
                .ids()
                .flat_map(|class| Self::of(skill, &Start { class, ..start.clone() }, 1..1 + runs_a_class).0)
                .collect(),
        )
    }

    fn percent(&self, is_it: impl Fn(&Summary) -> bool) -> f64 {
        100.0 * self.0.iter().filter(|run| is_it(run)).count() as f64 / self.0.len() as f64
    }

    fn wins(&self) -> f64 {
        self.percent(|run| run.outcome == Outcome::Won)
    }

    /// In order.
    fn winning_turns(&self) -> Vec<u32> {
        let wins = self.0.iter().filter(|run| run.outcome == Outcome::Won);
        let mut turns: Vec<u32> = wins.map(|run| run.details["turns"].as_u64().unwrap() as u32).collect();
        turns.sort();
        turns
    }

    fn commonest_killers(&self, count: usize) -> String {
        let mut deaths: BTreeMap<&str, u32> = BTreeMap::new();
        self.0
            .iter()
            .filter_map(|run| run.details["cause"].as_str())
            .for_each(|cause| *deaths.entry(cause).or_default() += 1);
        let mut deaths = Vec::from_iter(deaths);
        deaths.sort_by_key(|(_, deaths)| std::cmp::Reverse(*deaths));
        deaths.iter().take(count).map(|(cause, deaths)| format!("{cause} ({deaths})")).collect::<Vec<_>>().join(", ")
    }
}

fn handicapped(handicap: Handicap) -> Start {
    Start { handicap: Some(handicap), ..Start::default() }
}

#[test]
fn more_skill_goes_deeper_and_every_bots_run_ends() {
    let depth =
        |skill, start: Start| Results::of_every_class(skill, &start, 4).0.iter().map(|run| run.depth).sum::<u32>();
    let depths = [
        depth(Skill::Skilled, handicapped(Handicap::Everything)),
        depth(Skill::Novice, Start::default()),
        depth(Skill::Skilled, Start::default()),
    ];
    assert!(depths.is_sorted_by(|less, more| less < more), "{depths:?}");
    let idle = played(1, &Start::default(), Skill::Idle, 2000, |_| {});
    assert!(idle.depth() == 1 && (idle.is_over() || idle.turns == 2000));
}

#[test]
fn every_moment_comes_and_a_skilled_bot_is_never_refused() {
    let mut awaited = BTreeSet::from_iter(Descent::MOMENTS);
    for seed in 1..40 {
        if !awaited.is_empty() {
            played(seed, &Start { class: class_in_turn(seed), ..Start::default() }, Skill::Skilled, MAX_TURNS, |run| {
                assert!(!run.was_refused(), "seed {seed}: {:?}", run.log.last());
                awaited.retain(|moment| !run.is_at(moment));
            });
        }
    }
    assert!(awaited.is_empty(), "{awaited:?}");
}

#[test]
#[ignore = "a long sweep"]
fn long_the_skilled_bot_wins_20_to_40_percent_with_every_class() {
    let by_class: Vec<Results> = tables()
        .classes
        .ids()
        .map(|class| Results::of(Skill::Skilled, &Start { class, ..Start::default() }, 1..501))
        .collect();
    let all = Results(by_class.iter().flat_map(|results| results.0.clone()).collect());
    let on_floor = |results: &Results, depth| results.percent(|run| run.outcome == Outcome::Dead && run.depth == depth);
    println!("| Class | Wins | Ends on floor 1 | Turns of a win: least, median, most | Commonest killers |");
    for (name, results) in
        tables().classes.rows().iter().map(|class| &*class.name).zip(&by_class).chain([("All", &all)])
    {
        let turns = results.winning_turns();
        let [least, median, most] = [0, turns.len() / 2, turns.len() - 1].map(|index| turns[index]);
        let (wins, early, killers) = (results.wins(), on_floor(results, 1), results.commonest_killers(4));
        println!("| {name} | {wins:.1}% | {early:.1}% | {least}, {median}, {most} | {killers} |");
    }
    println!("Deaths by floor, in percent: {:.1?}", Vec::from_iter(depths().map(|depth| on_floor(&all, depth.into()))));
    for results in &by_class {
        assert!((20.0..=40.0).contains(&results.wins()) && on_floor(results, 1) < 3.0);
        assert!(results.winning_turns().iter().all(|turns| (4000..=10_000).contains(turns)));
    }
}

#[test]
#[ignore = "a long sweep"]
fn long_lesser_bots_win_less() {
    let row = |name: &str, skill, start: Start| {
        let results = Results::of_every_class(skill, &start, 200);
        println!("| {name} | {:.1}% | {} |", results.wins(), results.commonest_killers(3));
        results.wins()
    };
    let skilled = row("skilled", Skill::Skilled, Start::default());
    let lacking = [Handicap::Abilities, Handicap::Consumables, Handicap::Retreat, Handicap::Everything]
        .map(|handicap| row(&format!("without {handicap:?}").to_lowercase(), Skill::Skilled, handicapped(handicap)));
    let novice = row("novice", Skill::Novice, Start::default());
    // Five points is over twice the standard error of a difference between two of these.
    assert!(lacking.iter().all(|wins| *wins < skilled - 5.0) && lacking[3] < 1.0 && (1.0..=8.0).contains(&novice));
}

#[test]
#[ignore = "a long sweep"]
fn long_no_modifier_is_unwinnable_or_a_sure_win() {
    let wins = tables().modifiers.iter().map(|(index, modifier)| {
        let wins =
            Results::of_every_class(Skill::Skilled, &Start { modifier: Some(index), ..Start::default() }, 30).wins();
        println!("| {} | {:?} | {wins:.0}% |", modifier.name, modifier.polarity);
        wins
    });
    assert!(Vec::from_iter(wins).iter().all(|wins| (5.0..=75.0).contains(wins)));
}

#[test]
#[ignore = "a long sweep"]
fn long_bots_meet_all_the_content() {
    let classes = tables().classes.rows().iter().flat_map(|class| {
        class.perks.rows().iter().map(|perk| ("perk", &perk.name)).chain([("cast", &class.ability.name)])
    });
    let powers = tables().species.rows().iter().flat_map(|species| species.abilities.rows());
    let mut unmet: BTreeSet<(&str, &str)> = classes
        .chain(tables().backgrounds.rows().iter().map(|row| ("background", &row.name)))
        .chain(
            tables()
                .modifiers
                .rows()
                .iter()
                .chain(tables().events.rows().iter().map(|event| &event.0))
                .map(|row| ("modifier", &row.name)),
        )
        .chain(tables().species.rows().iter().map(|row| ("creature", &row.name)))
        .chain(powers.map(|row| ("cast", &row.name)))
        .chain(tables().items.rows().iter().map(|row| ("item", &row.name)))
        .chain(tables().traps.rows().iter().map(|row| ("trap", &row.name)))
        .chain(tables().features.rows().iter().filter(|row| row.kind.is_fixture()).map(|row| ("room", &row.name)))
        .map(|(table, name)| (table, name.as_str()))
        .collect();
    let (rows, mut runs) = (unmet.len(), 0);
    while !unmet.is_empty() && runs < 500 {
        runs += 1;
        played(runs, &Start { class: class_in_turn(runs), ..Start::default() }, Skill::Skilled, MAX_TURNS, |run| {
            let hero = &run.hero;
            let mut meet = |table, name| _ = unmet.remove(&(table, name));
            run.sight().foes().iter().for_each(|foe| meet("creature", foe.name));
            for event in &run.events {
                match event {
                    Event::Cast { name, .. } => meet("cast", name),
                    Event::Trap { name, .. } => meet("trap", name),
                    Event::Accepted { kind } => meet("room", &tables().feature(*kind).name),
                    Event::TookPerk => hero.perks().for_each(|perk| meet("perk", &perk.name)),
                    Event::PickedUp { .. } | Event::Equipped { .. } => {
                        hero.pack
                            .iter()
                            .chain(hero.worn.iter().flatten())
                            .for_each(|item| meet("item", &tables()[item.kind].name));
                    }
                    Event::Descended => {
                        meet("background", &hero.background().name);
                        run.floor
                            .event()
                            .into_iter()
                            .chain([hero.modifier()])
                            .for_each(|modifier| meet("modifier", &modifier.name));
                    }
                    _ => {}
                }
            }
        });
    }
    println!("{} of {rows} rows met in {runs} runs", rows - unmet.len());
    assert!(unmet.is_empty(), "{unmet:?}");
}

#[test]
fn a_sleeper_glimpsed_through_a_gap_does_not_hold_a_bot_for_ever() {
    let run =
        played(10_016, &Start { class: class("necromancer"), ..Start::default() }, Skill::Skilled, 12_000, |_| {});
    assert!(run.is_over());
}
