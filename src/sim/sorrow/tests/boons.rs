//! Every boon, keepsake, Burden and mark does something, and each word that they are written in does what it says.

use std::collections::BTreeSet;

use super::super::bot::SorrowBot;
use super::super::tables::{BoonKind, Reading, Status, Tag};
use super::*;

const LAST_MENDED_TICK: u32 = 30_000;

fn holding(mut run: Sorrow, names: &[&str]) -> Sorrow {
    names.iter().for_each(|name| run.take(boon(name)));
    run
}

/// With the sword and its heavy attack, and no crits.
fn drilling(names: &[&str], places: &[Vec2]) -> Sorrow {
    holding(practising(weapon("sword"), &[upgrade("renewal’s edge")], &[], places), names)
}

/// All that a player could see of a run, but for the list of what it holds.
fn seen(run: &Sorrow) -> impl PartialEq + use<> {
    let (hero, enemies) = (&run.arena.hero, &run.arena.enemies);
    let statuses: Vec<_> = run.foes.iter().map(|foe| (foe.statuses, foe.state, foe.enraged)).collect();
    (
        (hero.position, hero.hp, run.gains.guards, run.purse(), run.arena.orbs.xp.len()),
        (enemies.position.clone(), enemies.hp.clone(), statuses, run.threats.len()),
        (run.shots.clone(), run.doubles.clone(), run.offer.clone(), run.signs().to_vec()),
    )
}

/// A hero on the long way, late in a realm, with what a boon needs and nothing else.
fn ready_for(row: &Boon, seed: u64) -> Sorrow {
    let held = row.weapon.as_ref().map_or("sword", |weapon| &weapon.name);
    let setup = Setup::default().with("weapon", held).with("acceptance", "");
    let mut run = Sorrow::newest().new_run(seed, &Sorrow::newest().start_with(seed, &setup).unwrap());
    run.skip_to([17, 7, 34, 9][seed as usize % 4]);
    (run.boons, run.gains.rarities) = Default::default();
    run.progress.shards_gathered += 200;
    let givers = tables().of_kind(BoonKind::Boon).filter(|(_, giver)| giver.needs.is_empty() && giver.family.is_some());
    for tag in &row.needs {
        let gives = |(_, giver): &(_, &Boon)| *tag == Tag::Boons || giver.gives.contains(tag);
        givers.clone().filter(gives).take(if *tag == Tag::Boons { 5 } else { 1 }).for_each(|(id, _)| run.take(id));
    }
    run.sum_stats();
    run
}

/// Plays two runs by the same presses until they look different and `is_shown` has held of the first. A run that
/// `stays` fights one room over and over, since what a hero holds changes what they are offered.
fn diverge(mut runs: [Sorrow; 2], stays: bool, mut is_shown: impl FnMut(&Sorrow) -> bool) -> bool {
    let mut bot = SorrowBot::new(Skill::Skilled, runs[0].seed);
    let (mut differs, mut was_shown) = (false, is_shown(&runs[0]));
    for tick in 0..2 * LAST_MENDED_TICK {
        // Every so often it stands still and takes a blow.
        let input = Some(bot.input(&runs[0])).filter(|_| tick % 1500 < 1200 || runs[0].is_waiting()).unwrap_or(ATTACK);
        for run in &mut runs {
            run.step(input);
            if !run.is_over() && tick < LAST_MENDED_TICK {
                run.arena.hero.hp = run.arena.hero.hp.max(2.0);
            }
            if stays && run.phase != Phase::Fighting && run.events.is_empty() && !run.is_over() {
                run.journey.as_mut().unwrap().cleared = 0;
                run.attempt += 1;
                run.enter_room();
            }
        }
        differs |= seen(&runs[0]) != seen(&runs[1]);
        was_shown |= is_shown(&runs[0]);
        if differs && was_shown {
            return true;
        }
    }
    false
}

fn carrying(mut run: Sorrow, id: Id<Boon>, rank: u8) -> Sorrow {
    match tables().boons[id].kind {
        BoonKind::Boon => (0..rank).for_each(|_| run.take(id)),
        BoonKind::Keepsake => run.progress.keepsake = Some(id).filter(|_| rank > 0),
        BoonKind::Burden => run.progress.burdens.set(id, rank),
    }
    run.sum_stats();
    run
}

#[test]
fn two_runs_that_hold_the_same_never_diverge() {
    let run = ready_for(&tables().boons[boon("wildfire")], 0);
    assert!(!diverge([run.clone(), run], true, |_| true));
}

#[test]
fn every_boon_keepsake_and_burden_changes_a_run_and_is_seen_to_fire_and_so_does_each_rank() {
    for (id, row) in tables().boons.iter() {
        let must_fire = !row.on.is_empty() || row.bonus.is_some();
        let is_shown = |run: &Sorrow| {
            !must_fire || run.events.iter().any(|event| matches!(event, SorrowEvent::Fired(boon, _) if *boon == id))
        };
        for rank in 1..=tables().max_rank(id).min(2) {
            let changes = (0..4).any(|seed| {
                let mut run = ready_for(row, seed);
                if row.effects(tables::Trigger::Cleared).len() + row.effects(tables::Trigger::BossBeaten).len() > 0 {
                    run.gather_boons(3);
                }
                diverge(
                    [rank, rank - 1].map(|rank| carrying(run.clone(), id, rank)),
                    row.kind == BoonKind::Boon,
                    is_shown,
                )
            });
            assert!(changes, "{} at rank {rank}", row.name);
        }
    }
}

#[test]
fn every_mark_changes_a_fight() {
    for (mark, row) in tables().marks.iter() {
        let runs = [Some(mark), None].map(|mark| {
            let mut run = facing(&[(enemy("brute"), NEAR), (enemy("veil"), vec2(3.0, 2.0))]);
            (run.foes[0].mark, run.foes[0].barrier) = (mark, mark.map_or(0, |_| row.traits.barrier));
            run.arena.enemies.hp[0] -= 1.0;
            run.foes[0].unstruck_ticks = 999;
            run
        });
        assert!(diverge(runs, false, |_| true), "{}", row.name);
    }
}

#[test]
fn there_are_as_many_as_the_rules_ask_and_no_two_differ_only_in_numbers() {
    let boons = tables().of_kind(BoonKind::Boon).map(|(_, boon)| boon);
    for family in ["Denial", "Anger", "Bargaining", "Depression"] {
        assert!(boons.clone().filter(|boon| boon.family.as_ref().is_some_and(|own| own.name == family)).count() >= 9);
    }
    for weapon in tables().weapons.ids() {
        assert!(boons.clone().filter(|boon| boon.weapon.as_ref().is_some_and(|own| own.id == weapon)).count() >= 4);
    }
    assert!(boons.filter(|boon| boon.pair.len() == 2).count() >= 8 && tables().rarities.rows().len() == 3);
    assert!(tables().of_kind(BoonKind::Keepsake).count() >= 12 && tables().of_kind(BoonKind::Burden).count() >= 10);
    assert!(tables().marks.rows().len() >= 6);

    // Each number becomes its sign.
    let shape = |boon: &Boon| {
        let (per, buff) = (boon.bonus.map(|bonus| bonus.per), boon.buff.as_ref().map(|buff| buff.stats));
        let parts = (&boon.on, per, boon.only, boon.costs_shards, buff, &boon.field, &boon.missile, &boon.enemy_mark);
        let text = format!("{parts:?} {:?} {:?}", boon.stats, boon.fixed);
        let words = text.split([' ', ',', '(', ')', '[', ']']);
        words
            .map(|word| {
                word.parse::<f32>()
                    .map_or(word, |number| ["-", "0", "+"][(number.partial_cmp(&0.0).unwrap() as i8 + 1) as usize])
            })
            .collect::<String>()
    };
    let mut shapes = BTreeSet::new();
    tables().boons.rows().iter().for_each(|boon| assert!(shapes.insert(shape(boon)), "{}", boon.name));
}

#[test]
fn a_card_has_a_figure_that_changes_with_each_rank_and_rarity() {
    for (id, row) in
        tables().boons.iter().filter(|(_, row)| !matches!(row.look.reading, Reading::None | Reading::Fixed(_)))
    {
        let figure = |rank, rarity| row.figure(tables().strength(id, rank, Id::new(rarity))).unwrap();
        assert!(!row.look.label.is_empty() && !figure(1, 0).is_empty(), "{}", row.name);
        if tables().has_rarity(id) {
            let ranks: BTreeSet<_> = (1..=tables().max_rank(id)).map(|rank| figure(rank, 0)).collect();
            let rarities: BTreeSet<_> = (0..3).map(|rarity| figure(1, rarity)).collect();
            assert_eq!((ranks.len(), rarities.len()), (tables().max_rank(id).into(), 3), "{}", row.name);
        }
    }
    assert!(tables().boons.ids().all(|id| !tables().has_rarity(id) || tables().boons[id].figure(1.0).is_some()));
}

#[test]
fn a_burn_stacks_to_ten_hurts_twice_a_second_and_goes_out() {
    let mut run = drilling(&["kindling"], &[NEAR]);
    run.hold(ATTACK, 400);
    run.hold(IDLE, 20);
    assert_eq!(run.foes[0].statuses.burn, 10.0);
    let pulse = 10.0 * run.stats[Stat::BurnDamage] / 2.0;
    assert_eq!(run.hold(IDLE, 100), [(0, pulse); 2]);
    run.hold(IDLE, 200);
    assert_eq!(run.hold(IDLE, 200), []);
}

#[test]
fn a_debt_is_dealt_all_at_once_after_two_seconds_and_a_guarantor_pays_it_too() {
    let mut run = drilling(&["promissory note", "guarantor"], &[NEAR, vec2(5.5, 0.0)]);
    assert_eq!(run.press(ATTACK, 190), [(0, 9.0)]);
    let debt = run.foes[0].statuses.amount(Status::Debt);
    let hits = run.hold(IDLE, 300);
    assert_eq!(struck(&hits), [0, 1]);
    assert_near(hits[0].1, debt);
    assert_near(hits[1].1, 0.6 * debt);
}

#[test]
fn a_chill_slows_an_enemy_and_numb_freezes_it_but_never_a_boss() {
    let walked = |chill: f32| {
        let mut run = facing(&[(enemy("brute"), vec2(12.0, 0.0))]);
        run.foes[0].statuses.add(Status::Chill, chill, Vec2::ZERO, &run.stats);
        run.hold(IDLE, 100);
        12.0 - run.arena.enemies.position[0].x
    };
    assert_near(walked(10.0) / walked(0.0), 0.5);
    for (name, freezes) in [("brute", true), ("hostess", false)] {
        let mut run = holding(facing(&[(enemy(name), vec2(9.0, 0.0))]), &["numb"]);
        run.foes[0].statuses.add(Status::Chill, 10.0, Vec2::ZERO, &run.stats);
        assert_eq!(run.hold(IDLE, 20).len(), 1);
        assert_eq!((run.foes[0].state == FoeState::Stunned, run.foes[0].statuses.chill), (freezes, 0.0));
    }
}

#[test]
fn a_dazed_enemy_attacks_where_the_hero_stood_and_any_enemy_attacks_a_double() {
    let elsewhere = vec2(0.0, 5.0);
    for has_double in [false, true] {
        let mut run = facing(&[(enemy("toad"), vec2(5.0, 0.0))]);
        match has_double {
            true => run.leave_double(run.at_hero(), 300),
            false => run.foes[0].statuses.add(Status::Daze, 3.0, Vec2::ZERO, &run.stats),
        }
        run.arena.hero.position = elsewhere;
        run.until(IDLE, |run| !run.threats.is_empty());
        assert_eq!(run.threats[0].zone.origin, Vec2::ZERO);
        run.hold(IDLE, 90);
        assert_eq!(run.hearts_left(), 5.0);
    }
}

#[test]
fn a_double_repeats_the_attack_and_carries_its_status() {
    let mut run = drilling(&["second self", "kindling"], &[vec2(9.0, 0.0)]);
    assert_eq!(run.clone().press(ATTACK, 0), []);
    run.doubles.push(Double { position: vec2(7.0, 0.0), facing: Vec2::Y, ticks_left: 99 });
    assert_eq!(struck(&run.press(ATTACK, 0)), [0]);
    assert!(run.foes[0].statuses.burn > 0.0);
}

#[test]
fn a_guard_turns_one_wound_aside_and_hush_money_is_paid_for() {
    let mut run = holding(facing(&[]), &["hush money"]);
    run.hold(IDLE, 60);
    assert_eq!(run.gains.guards, 0);
    run.progress.shards_gathered += 25;
    run.hold(IDLE, 300);
    assert_eq!((run.gains.guards, run.purse()), (1, 20));
    let hearts = [(); 2].map(|()| {
        run.wound(NEAR, Cause::Fire);
        run.hold(IDLE, 120);
        run.hearts_left()
    });
    assert_eq!(hearts, [5.0, 4.0]);
}

#[test]
fn one_death_can_set_off_the_next() {
    let row: Vec<_> = (1..=5).map(|place| (enemy("toadling"), vec2(2.0 * place as f32, 0.0))).collect();
    let mut run = holding(facing(&row), &["slammed door"]);
    run.press(ATTACK, 0);
    assert_eq!(run.count(enemy("toadling")), 0);
}

#[test]
fn a_buff_stacks_and_then_runs_out() {
    let mut run = drilling(&["rampage"], &[]);
    (0..7).for_each(|_| run.stack_buff(boon("rampage")));
    assert_eq!(run.stats[Stat::CooldownPercent], 70.0);
    run.hold(IDLE, 600);
    assert_eq!(run.stats[Stat::CooldownPercent], 100.0);
}

#[test]
fn a_dash_that_near_miss_readies_waits_for_the_last_to_end() {
    let mut run = drilling(&["near miss", "scorched earth"], &[]);
    run.press(DASH, 10);
    run.wound(NEAR, Cause::Foe(enemy("veil")));
    run.press(DASH, 40);
    assert_eq!(run.fields.len(), 2);
}

#[test]
fn foreclosures_penalty_is_not_lent_again() {
    let mut run = drilling(&["foreclosure", "compound interest"], &[NEAR]);
    run.foes[0].statuses.add(Status::Debt, 100.0, Vec2::ZERO, &run.stats);
    assert_eq!(run.press(HEAVY, 25)[1], (0, 180.0));
    assert_near(run.foes[0].statuses.debt, 30.0);
}

#[test]
fn final_notice_finishes_a_debtor_through_its_shell() {
    let mut run = holding(facing(&[(enemy("snail"), NEAR)]), &["final notice"]);
    run.foes[0].statuses.add(Status::Debt, 1.0, Vec2::ZERO, &run.stats);
    run.arena.enemies.hp[0] = 8.0;
    run.press(ATTACK, 0);
    assert_eq!(run.count(enemy("snail")), 0);
}

#[test]
fn look_away_hurts_an_attacker_once_for_a_whole_volley() {
    let mut run = holding(facing(&[(enemy("weeper"), vec2(6.0, 0.0))]), &["look away"]);
    run.foes[0].statuses.add(Status::Daze, 3.0, Vec2::ZERO, &run.stats);
    assert_eq!(run.hold(IDLE, 100), [(0, 26.0)]);
}

#[test]
fn the_umbrella_turns_a_bolt_that_the_dash_met_at_its_start() {
    let mut run = carrying(facing(&[]), boon("black umbrella"), 1);
    let bolt = Shot::new(tables(), tables().missiles.find("bolt").unwrap(), vec2(0.8, 0.0), Vec2::NEG_X, 1.0);
    run.shots.push(Shot { shooter: Some(enemy("moth")), ..bolt });
    run.press(DASH, 22);
    assert!(!run.shots[0].is_hostile());
}

#[test]
fn a_life_that_was_spent_goes_with_its_boon() {
    let mut run = holding(facing(&[]), &["life assurance"]);
    run.revives_spent = 1;
    assert!(run.forget_at_random(None) && run.revives_spent == 0);
}

#[test]
fn each_rank_of_slow_healing_takes_from_a_spring() {
    let healed = [0, 1, 2].map(|rank| {
        let mut run = carrying(ready_for(&Boon::default(), 0), boon("slow healing"), rank);
        run.arena.hero.hp = 1.0;
        run.healing(3.0)
    });
    assert_eq!(healed, [3.0, 2.0, 1.0]);
}

#[test]
fn no_enemy_is_given_a_mark_whose_trait_it_has_already() {
    let mut run = facing(&[]);
    (0..80).for_each(|_| run.summon(enemy("drowned"), NEAR, 1.0, true));
    let given: BTreeSet<_> = run.foes.iter().filter_map(|foe| Some(&*tables().marks[foe.mark?].name)).collect();
    assert!(given.len() == tables().marks.rows().len() - 1 && !given.contains("Bitter"));
}

/// Returns the longest that a room took, in ticks.
fn play_a_random_mix(seed: u64, ticks: u32) -> u32 {
    let mut rng = Rng::new(seed, Stream::Bot, [7; 2]);
    let held = &tables().weapons[rng.pick(tables().weapons.ids()).unwrap()].name;
    let setup = Setup::default().with("weapon", held).with("acceptance", "");
    let mut run = Sorrow::newest().new_run(seed, &Sorrow::newest().start_with(seed, &setup).unwrap());
    run.skip_to(2 + rng.below(55));
    let share = rng.between(0.2, 1.2);
    for (id, row) in tables().boons.iter() {
        if rng.chance(share) && !run.boons.has(id) {
            run.gains.rarities.set(id, rng.below(3) as u8);
            run.progress.keepsakes.set(id, (row.kind == BoonKind::Keepsake).into());
            run = carrying(run, id, 1 + rng.below(tables().max_rank(id).into()) as u8);
        }
    }
    let (mut bot, mut longest) = (SorrowBot::new(Skill::Skilled, seed), 0);
    for tick in 0..ticks {
        run.step(bot.input(&run));
        run.arena.hero.heal(1.0);
        longest = longest.max(run.room_ticks);
        assert!(
            run.pending.is_empty() && run.events.len() < 5000 && run.shots.len() < 600 && run.foes.len() < 100,
            "seed {seed}"
        );
        if tick % 500 == 0 {
            assert_eq!(thawed(&run.snapshot()).map(|thawed| thawed.hash()), Some(run.hash()), "seed {seed} at {tick}");
        }
    }
    longest
}

#[test]
fn a_random_mix_of_everything_never_panics_or_chains_without_end() {
    (0..12).for_each(|seed| _ = play_a_random_mix(seed, 4000));
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_a_random_mix_of_everything_never_stalls() {
    (0..300).for_each(|seed| assert!(play_a_random_mix(seed, 60_000) < 50_000, "seed {seed}"));
}
