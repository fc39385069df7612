//! How the bots fare. The long sweeps print the tables of `docs/descent.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::*;

/// Four hours of game time.
const MAX_TURNS: u32 = 36_000;

/// The first seed of the sweeps. The rules were tuned on lower ones.
const FRESH: u64 = 30_000;

struct Results(Vec<Summary>);

impl Results {
    fn of(skill: Skill, start: &Start, seeds: Range<u64>) -> Self {
        let runs: Vec<Summary> = seeds.map(|seed| played(seed, start, skill, MAX_TURNS, |_| {}).summary()).collect();
        let stuck = runs.iter().find(|run| run.outcome == Outcome::Timeout);
        assert!(stuck.is_none(), "{stuck:?}");
        Self(runs)
    }

    /// Each class plays the same seeds.
    fn of_every_class(skill: Skill, start: &Start, runs_a_class: u64) -> Self {
        Self(
            tables()
                .classes
                .ids()
                .flat_map(|class| Self::of(skill, &Start { class, ..start.clone() }, FRESH..FRESH + runs_a_class).0)
                .collect(),
        )
    }

    fn percent(&self, is_it: impl Fn(&Summary) -> bool) -> f64 {
        100.0 * self.0.iter().filter(|run| is_it(run)).count() as f64 / self.0.len() as f64
    }

    fn wins(&self) -> f64 {
        self.percent(|run| run.outcome == Outcome::Won)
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
        |skill, start: Start| Results::of_every_class(skill, &start, 2).0.iter().map(|run| run.depth).sum::<u32>();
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
            let start = Start { class: class_in_turn(seed), is_extended: seed % 2 == 0, ..Start::default() };
            played(seed, &start, Skill::Skilled, MAX_TURNS, |run| {
                assert!(!run.was_refused(), "seed {seed}: {:?}", run.log.last());
                awaited.retain(|moment| !run.is_at(moment));
            });
        }
    }
    assert!(awaited.is_empty(), "{awaited:?}");
}

#[test]
fn one_who_only_explores_and_bumps_is_in_trouble_by_floor_2() {
    let start = |seed| Start { class: class_in_turn(seed), ..handicapped(Handicap::Everything) };
    let results =
        Results((0..48).flat_map(|seed| Results::of(Skill::Skilled, &start(seed), seed..seed + 1).0).collect());
    assert!(results.percent(|run| run.depth <= 2) > 60.0);
}

/// An extended run is the same as a plain one as far as the tenth floor's boss, so one sweep tells of both.
#[test]
#[ignore = "a long sweep"]
fn long_the_skilled_bot_wins_20_to_40_percent_with_every_class_and_all_fifteen_floors_less() {
    let (mut all, mut rates) = (Results(Vec::new()), Vec::new());
    println!(
        "| Class | Wins ten floors | All fifteen | Ends on floor 1 | Minutes of a win: 5th, 50th, 95th percentile |"
    );
    for (class, row) in tables().classes.iter() {
        let start = Start { class, is_extended: true, ..Start::default() };
        let (mut minutes, mut results) = (Vec::new(), Results(Vec::new()));
        for run in (FRESH..FRESH + 500).map(|seed| played(seed, &start, Skill::Skilled, MAX_TURNS, |_| {})) {
            minutes.extend(run.won_at.map(|turns| turns / 150));
            results.0.push(run.summary());
        }
        minutes.sort();
        let [short, median, long] = [5, 50, 95].map(|percentile| minutes[minutes.len() * percentile / 100]);
        let (wins, early) = (minutes.len() as f64 / 5.0, results.percent(|run| run.depth == 1));
        println!("| {} | {wins:.1}% | {:.1}% | {early:.1}% | {short}, {median}, {long} |", row.name, results.wins());
        rates.push((wins, early, short, long));
        all.0.extend(results.0);
    }
    let on_floor = |depth: u8| all.percent(|run| run.outcome == Outcome::Dead && run.depth == u32::from(depth));
    println!(
        "All fifteen: {:.1}%. Deaths by floor, in percent: {:.1?}",
        all.wins(),
        Vec::from_iter(depths().map(on_floor))
    );
    println!("Commonest killers: {}", all.commonest_killers(8));
    assert_eq!(all.0.iter().find(|run| run.outcome == Outcome::Timeout), None);
    assert!(
        rates.iter().all(|(wins, early, short, long)| (20.0..=40.0).contains(wins)
            && *early < 3.0
            && *short >= 30
            && *long <= 60)
    );
    assert!((5.0..=20.0).contains(&all.wins()));
}

#[test]
#[ignore = "a long sweep"]
fn long_lesser_bots_win_less() {
    let row = |name: &str, skill, start: Start| {
        let results = Results::of_every_class(skill, &start, 125);
        let early = [1, 2].map(|depth| results.percent(|run| run.depth <= depth));
        println!(
            "| {name} | {:.1}% | dead by floors 1 and 2: {early:.1?}% | {} |",
            results.wins(),
            results.commonest_killers(3)
        );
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
fn long_no_modifier_is_unwinnable_or_a_sure_win_and_no_unlock_matters_more() {
    let wins = |start: Start| Results::of_every_class(Skill::Skilled, &start, 15).wins();
    let is_free = |id: &Id<Modifier>| tables().is_open(&[], |unlock| unlock.opens_modifier(*id));
    let free = Vec::from_iter(tables().modifiers.ids().filter(is_free).map(|id| {
        let wins = wins(Start { modifier: Some(id), ..Start::default() });
        println!("| {} | {:?} | {wins:.0}% |", tables()[id].name, tables()[id].polarity);
        wins
    }));
    let usual = free.iter().sum::<f64>() / free.len() as f64;
    let widest = free.iter().map(|wins| (wins - usual).abs()).fold(0.0, f64::max);
    let shifts = Vec::from_iter(tables().unlocks.rows().iter().map(|unlock| {
        let start = Descent::newest().start_with(0, &Setup::default().with("unlock", &unlock.name)).unwrap();
        let of_its_class = |start: &Start| Results::of(Skill::Skilled, start, FRESH..FRESH + 120).wins();
        let shift = match unlock.class {
            Some(_) => of_its_class(&start) - of_its_class(&Start { unlocks: Vec::new(), ..start.clone() }),
            None => wins(start) - usual,
        };
        println!("| {} | unlock | {shift:+.0} points |", unlock.name);
        shift
    }));
    println!("The free modifiers average {usual:.0}%, and move that by up to {widest:.0} points");
    assert!(free.iter().all(|wins| (5.0..=75.0).contains(wins)) && shifts.iter().all(|shift| shift.abs() <= widest));
}

#[test]
#[ignore = "a long sweep"]
fn long_wins_fall_as_ranks_rise() {
    let start = |rank| Start { rank, max_rank: rank, ..Start::default() };
    let wins = [0, 4, 8].map(|rank| Results::of_every_class(Skill::Skilled, &start(rank), 30).wins());
    println!("Wins at ranks 0, 4 and 8: {wins:.1?}%");
    assert!(wins.is_sorted_by(|more, fewer| more > fewer) && wins[2] > 0.0);
}

#[test]
#[ignore = "a long sweep"]
fn long_bots_meet_all_the_content() {
    let classes = tables().classes.rows().iter().flat_map(|class| {
        class
            .perks
            .rows()
            .iter()
            .map(|perk| ("perk", &perk.name))
            .chain(class.stances.rows().iter().map(|stance| ("cast", &stance.power_name)))
            .chain(class.stances.rows().is_empty().then_some(("cast", &class.ability.name)))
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
        .chain(tables().affixes.rows().iter().map(|row| ("affix", &row.name)))
        .chain(tables().traps.rows().iter().map(|row| ("trap", &row.name)))
        .chain(tables().features.rows().iter().filter(|row| row.kind.is_fixture()).map(|row| ("room", &row.name)))
        .map(|(table, name)| (table, name.as_str()))
        .collect();
    unmet.extend(journal::Counter::VARIANTS.iter().map(|counter| ("did", <&str>::from(counter))));
    let (rows, mut runs) = (unmet.len(), 0);
    while !unmet.is_empty() && runs < 800 {
        runs += 1;
        let unlocks = Vec::from_iter(tables().unlocks.ids().filter(|_| runs % 3 == 0));
        let weapon = unlocks.get(runs as usize % 7).copied();
        let graves = vec![Grave { depth: 1, ..Grave::default() }];
        let start =
            Start { class: class_in_turn(runs), is_extended: true, unlocks, weapon, graves, ..Start::default() };
        let skill = if runs % 5 == 0 { Skill::Novice } else { Skill::Skilled };
        let run = played(runs, &start, skill, MAX_TURNS, |run| {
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
                        hero.pack.iter().chain(hero.worn.iter().flatten()).for_each(|item| {
                            meet("item", &tables()[item.kind].name);
                            item.affix.iter().for_each(|affix| meet("affix", &tables()[*affix].name));
                        });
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
        let earnings = run.earnings();
        unmet.retain(|(table, name)| !earnings.contains_key(&format!("{table}:{name}")));
    }
    println!("{} of {rows} rows met in {runs} runs", rows - unmet.len());
    assert!(unmet.is_empty(), "{unmet:?}");
}

#[test]
fn a_bot_does_not_stay_for_ever_in_a_stand_off() {
    let start = Start { class: class("paladin"), rank: 4, max_rank: 4, ..Start::default() };
    assert!(played(20_018, &start, Skill::Skilled, 16_000, |_| {}).is_over());
    // Here a vent bars the last corner of a floor each time that the bot comes near.
    let start = Start { class: class("ranger"), is_extended: true, ..Start::default() };
    assert!(played(30_165, &start, Skill::Skilled, 16_000, |_| {}).is_over());
}

#[test]
fn a_sleeper_glimpsed_through_a_gap_does_not_hold_a_bot_for_ever() {
    let run =
        played(10_016, &Start { class: class("necromancer"), ..Start::default() }, Skill::Skilled, 12_000, |_| {});
    assert!(run.is_over());
}
