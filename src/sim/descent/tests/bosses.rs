//! Bosses give fair warning, bar the way down, and cannot be beaten by drinking.

use super::*;
use crate::sim::descent::content::{Rank, Species};

const BOSS: usize = 1;

fn bosses() -> impl Iterator<Item = &'static Species> {
    tables().species.rows().iter().filter(|species| species.rank == Rank::Boss)
}

/// A hero fit for the boss's floor, alone with it and carrying only health potions.
fn lair(seed: u64, boss: &Species, potions: u8) -> Descent {
    let modifier = tables().modifiers.find("Forsaken");
    let mut run = Descent::newest()
        .new_run(seed, &Start { modifier, class: class_in_turn(seed), is_extended: true, ..Start::default() });
    run.skip_to(boss.floors[0].into());
    run.move_to_floor(Descent::in_hall(seed, boss.floors[0]).floor);
    run.hero.pack = vec![Item { count: potions, ..Item::health_potion(tables()) }];
    run.put(&boss.name, run.east(4));
    run.look_around();
    run
}

fn fight(mut run: Descent, mut command: impl FnMut(&Descent) -> Input) -> bool {
    for _ in 0..600 {
        if !run.is_over() && run.floor.living_boss().is_some() {
            run.step(command(&run));
        }
    }
    run.floor.living_boss().is_none()
}

#[test]
fn potions_do_not_out_tank_a_boss_that_skill_can_beat() {
    let tank = |run: &Descent| {
        let boss = run.floor.living_boss().unwrap().pos;
        Input::from(match () {
            () if run.is_prompting() => Command::Choose(0),
            () if run.body().is_bloodied() && !run.hero.pack.is_empty() => Command::Use(0, None),
            () => Command::Step(run.body().pos.step_towards(boss)),
        })
    };
    let wins = bosses().map(|boss| {
        let tanked = (0..40).filter(|seed| fight(lair(*seed, boss, 10), tank)).count();
        let outplayed = (0..40).filter(|seed| {
            let mut bot = bot::DescentBot::new(Skill::Skilled, *seed);
            fight(lair(*seed, boss, 10), |run| bot.input(run))
        });
        let outplayed = outplayed.count();
        (&boss.name, tanked, outplayed)
    });
    let wins = Vec::from_iter(wins);
    println!("Of 40, won by drinking and by skill: {wins:?}");
    assert!(wins.iter().all(|(_, tanked, outplayed)| *tanked <= 4 && *outplayed >= tanked + 10));
}

#[test]
fn every_announced_attack_can_be_walked_out_of_from_anywhere() {
    let mut warnings = 0;
    for species in tables().species.rows() {
        for (index, ability) in species.abilities.rows().iter().enumerate().filter(|(_, ability)| ability.warning > 0) {
            let empty = hall("warrior");
            for pos in empty.body().pos.disc(7).filter(|pos| *pos != empty.body().pos) {
                let mut run = empty.clone();
                run.put(&species.name, pos);
                run.at(BOSS).cooldowns = std::array::from_fn(|other| if other == index { 0 } else { u8::MAX });
                run.at(BOSS).phase = ability.phase.map_or(0, |phase| phase - 1);
                let Some(warning) =
                    run.wait(2 - u32::from(species.traits.get(Trait::Speed) >= 0)).sight().warnings().pop()
                else {
                    continue;
                };
                let is_clear = |pos: Pos| !warning.cells.contains(&pos) && run.floor.is_free(pos);
                let mut way = autopilot::way_to(&run.sight(), &is_clear, warning.turns.into()).expect(&ability.name);
                for _ in 0..warning.turns {
                    run.command(way.pop().map_or(Command::Wait, |next| Command::Step(run.body().pos.offset_to(next))));
                }
                assert_eq!(
                    (run.body().hp, run.count(|event| matches!(event, Event::Cast { .. }))),
                    (run.body().max_hp, 1)
                );
                warnings += 1;
            }
        }
    }
    assert!(warnings > 1000, "{warnings}");
}

#[test]
fn bosses_hold_floors_3_6_9_10_13_and_15_and_seal_the_stairs() {
    assert!(bosses().map(|boss| boss.floors).eq([[3, 3], [6, 6], [9, 9], [10, 10], [13, 13], [15, 15]]));
    for depth in [3, 6, 9, 10, 13, 15] {
        let mut run = Descent::new(4);
        run.skip_to(depth);
        assert_eq!(run.floor.living_boss().unwrap().pos, run.floor.exit);
        run.floor.relocate(HERO, run.floor.exit);
        assert!(run.command(Command::Descend).was_refused());
        run.hero.level = 2;
        run.kill(BOSS, Some(HERO));
        while run.is_prompting() {
            run.command(Command::Choose(0));
        }
        run.command(Command::Descend);
        assert_eq!((run.depth(), run.is_at("won")), (depth + u32::from(depth % 5 != 0), depth % 5 == 0));
    }
}

#[test]
fn the_pale_king_has_three_phases_and_hides_behind_his_court_in_the_second() {
    let mut run = hall("warrior");
    run.give(Trait::Health, 9000);
    run.put_sturdy("The Pale King", run.east(1));
    let mut used = Vec::new();
    for phase in 1..=3 {
        assert_eq!(run.sight().foes().iter().map(|foe| foe.phase).max(), Some(phase));
        let mut names = std::collections::BTreeSet::new();
        for _ in 0..10 {
            run.refresh_hero();
            names.extend(
                run.wait(1)
                    .events
                    .iter()
                    .filter_map(|event| if let Event::Cast { name, .. } = event { Some(*name) } else { None }),
            );
        }
        assert_eq!(run.is_shielded(BOSS), phase >= 2);
        used.push(Vec::from_iter(names));
        run.at(BOSS).hp = 5000 - 1700 * i32::from(phase.min(2));
        run.hurt(BOSS, 1, Harm::Blow, false, Some(HERO));
    }
    assert_eq!(used, [vec!["Pale Lance"], vec!["Hold Court"], vec!["Usurp", "Winter's Cross"]]);
}

#[test]
fn the_warlord_is_open_to_blows_after_his_cleave() {
    let mut run = hall("warrior");
    run.put_sturdy("The Warlord", run.east(1));
    run.wait(1).command(Command::Step(Pos::new(-1, 0)));
    assert!(run.command(Command::Step(EAST)).sight().foes()[0].is_staggered);
    assert_eq!(run.odds(HERO, BOSS, 100).hit_percent, 100);
    run.command(Command::Step(EAST));
    assert!(run.at(BOSS).hp < 5000 && run.body().hp == run.body().max_hp);
}
