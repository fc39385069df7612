//! Winning and going on, what a run earns, and what that opens for later ones.

use super::*;
use crate::sim::career::Count;

fn after_the_wyrm(start: &Start) -> Descent {
    let mut run = Descent::newest().new_run(4, start);
    run.skip_to(10);
    run.kill(1, Some(HERO));
    run.body_mut().has_risen = true;
    run
}

fn go_down(run: &mut Descent) {
    run.floor.relocate(HERO, run.floor.exit);
    run.command(Command::Descend);
}

#[test]
fn the_tenth_boss_wins_and_the_win_is_kept_whether_the_hero_ends_there_or_goes_on() {
    let mut run = after_the_wyrm(&Start::default());
    run.kill(HERO, Some(2));
    assert!(run.is_at("victory") && run.command(Command::Close).was_refused() && run.earnings()["win:Warrior"] == 1);
    let ended = run.clone().command(Command::Choose(0)).summary();
    assert_eq!((ended.outcome, ended.depth), (Outcome::Won, 10));

    go_down(run.command(Command::Choose(1)));
    let killer = run.put("fisher", run.floor.free_cell_near(run.body().pos).unwrap());
    run.kill(HERO, Some(killer));
    assert_eq!(run.cause().unwrap(), "Slew the Ashen Wyrm, then was slain by a fisher on floor 11");
    assert!(run.summary().outcome == Outcome::Won && run.score() > ended.score && run.recap().has_won);
}

#[test]
fn an_extended_bot_run_has_won_only_when_the_last_boss_dies() {
    let mut run = after_the_wyrm(&Start { is_extended: true, ..Start::default() });
    run.command(Command::Choose(1)).skip_to(15);
    let mut dead = run.clone();
    dead.kill(HERO, Some(1));
    run.kill(1, Some(HERO));
    assert_eq!([dead.summary().outcome, run.summary().outcome], [Outcome::Dead, Outcome::Won]);
    assert!(run.score() > dead.score() + 90_000 && run.recap().epilogue.0 != dead.recap().epilogue.0);
    assert_eq!([&dead, &run].map(|run| run.earnings().contains_key("void:Warrior")), [false, true]);
}

#[test]
fn a_run_earns_what_it_met_and_did_and_nothing_that_it_earned_ever_falls() {
    let mut earned = Earnings::new();
    let run = played(5, &Start { class: class("druid"), ..Start::default() }, Skill::Novice, 1500, |run| {
        if run.turns % 50 == 0 {
            let now = run.earnings();
            assert!(earned.iter().all(|(key, amount)| now[key] >= *amount));
            earned = now;
        }
    });
    let earned = run.earnings();
    let kills: u64 = earned.iter().filter(|(key, _)| key.starts_with("met:")).map(|(_, amount)| amount - 1).sum();
    assert!(kills > 10 && kills == earned["kills"] && earned["did:shifts"] > 0 && earned["item:crook"] == 1);
    assert!(Descent::new(5).earnings().is_empty() && Descent::in_hall_of(first(), 1, 1).earnings().is_empty());
}

#[test]
fn each_unlock_opens_at_its_goal_and_not_before_and_gives_its_one_thing() {
    let is_offered = |start: &Start, id: Id<Unlock>| {
        let (unlock, mut run) = (&tables()[id], Descent::newest().new_run(1, start));
        if let Some(weapon) = &unlock.weapon {
            run.command(Command::PickWeapon(Some(id))).command(Command::Reroll).command(Command::Begin);
            run.hero.worn[0].unwrap().kind == weapon.id
        } else if let Some(modifier) = &unlock.modifier {
            (0..30).any(|_| run.command(Command::Reroll).hero.modifier == modifier.id)
        } else {
            run.command(Command::PickClass(unlock.class.as_ref().unwrap().id)).command(Command::Begin).hero.level = 9;
            (0..3).any(|_| {
                let offers = run.hero.perks_on_offer();
                run.take_perk(offers[0]);
                offers.contains(&unlock.perk_id.unwrap())
            })
        }
    };
    assert!(tables().unlocks.rows().len() >= 12);
    for (id, unlock) in tables().unlocks.iter() {
        let (goal, suffix) = (&unlock.goal, |number| format!("{}{number}", unlock.goal.of));
        let start = |amount: u64| {
            let earned: Earnings = match goal.count {
                Count::Kinds => (0..amount).map(|number| (suffix(number), 1)).collect(),
                _ => [(if goal.of.ends_with(':') { suffix(0) } else { goal.of.clone() }, amount)].into(),
            };
            Descent::newest().start_after(&[&earned])
        };
        assert_eq!(
            [goal.at_least - 1, goal.at_least].map(|amount| is_offered(&start(amount), id)),
            [false, true],
            "{}",
            unlock.name
        );
        assert!(unlock.describe(tables()).ends_with('.'));
    }
}

#[test]
fn every_unlocks_goal_is_a_key_that_runs_earn() {
    let mut keys = std::collections::BTreeSet::new();
    for class in tables().classes.ids() {
        let mut run = after_the_wyrm(&Start { class, ..Start::default() });
        journal::Counter::VARIANTS.iter().for_each(|counter| run.journal.count(*counter));
        keys.extend(run.command(Command::Choose(0)).earnings().into_keys());
    }
    for unlock in tables().unlocks.rows() {
        assert!(keys.iter().any(|key| key.starts_with(&unlock.goal.of)), "{}", unlock.name);
    }
}

#[test]
fn the_daily_has_no_unlock_and_no_rank() {
    for seed in 0..200 {
        let start = Descent::newest().daily_start(seed);
        assert!(
            first().tables.modifiers.contains(start.modifier.unwrap())
                && start.unlocks.is_empty()
                && start.max_rank == 0
        );
    }
}

#[test]
fn a_win_opens_the_next_rank_and_a_rank_raises_the_score() {
    assert!(Descent::new(1).command(Command::PickRank(1)).was_refused());
    let mut runs = vec![Earnings::new()];
    let mut scores = Vec::new();
    for rank in 0..=8 {
        let start = Descent::newest().start_after(&Vec::from_iter(&runs));
        let mut run = Descent::newest().new_run(4, &start);
        assert!(run.command(Command::PickRank(rank + 1)).was_refused());
        run.command(Command::PickRank(rank)).skip_to(10);
        run.kill(1, Some(HERO));
        scores.push(run.score());
        runs.push(run.earnings());
    }
    assert!(scores.is_sorted_by(|less, more| less < more));
    assert_eq!(Descent::newest().start_after(&Vec::from_iter(&runs)).max_rank, 8);
    assert_eq!(Descent::newest().start_after(&[&[("win:Mage".into(), 1)].into()]).max_rank, 1);
}

#[test]
fn rules_2_hashes_what_rules_1_lacks() {
    let changes: [fn(&mut Descent); 8] = [
        |run| run.hero.keys = 1,
        |run| run.hero.barrier = 1,
        |run| run.hero.worn[0].as_mut().unwrap().affix = Some(Id::new(0)),
        |run| _ = run.lay(Tile::Grass, [1]),
        |run| _ = run.lay(Tile::Chasm, [1]),
        |run| _ = run.give(Trait::Swift, 1),
        |run| _ = run.give(Trait::Flying, 1),
        |run| run.won_at = Some(0),
    ];
    let hashes = changes.map(|change| {
        let mut run = hall("warrior");
        change(&mut run);
        run.hash()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(hashes.into_iter().chain([hall("warrior").hash()])).len(), 9);
}
