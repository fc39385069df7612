use std::f32::consts::{PI, TAU};

use super::*;
use crate::sim::rng::direction;

fn damage_taken(run: &Chamber) -> Vec<f32> {
    run.arena.enemies.hp.iter().map(|hp| 1000.0 - hp).collect()
}

fn cleave(orcs: &[Vec2]) -> Vec<f32> {
    let mut run = staged(orcs);
    run.step(ATTACK);
    damage_taken(&run)
}

#[test]
fn the_cleave_reaches_exactly_its_range() {
    assert_eq!(cleave(&[vec2(2.349, 0.0)]), [12.0]);
    assert_eq!(cleave(&[vec2(2.351, 0.0)]), [0.0]);
}

#[test]
fn the_cleave_spans_exactly_its_arc_on_both_sides_of_the_nearest_orc() {
    let at = |degrees: f32| direction(degrees.to_radians()) * 2.2;
    let orcs = [vec2(1.8, 0.0), at(80.9), at(-80.9), at(81.1), at(-81.1), at(180.0)];
    assert_eq!(cleave(&orcs), [12.0, 12.0, 12.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_full_circle_and_an_orc_underfoot_are_hit() {
    let mut run = staged(&[vec2(1.8, 0.0), vec2(-2.0, 0.0)]);
    run.arena.hero.stats.arc_radians = TAU;
    run.step(ATTACK);
    assert_eq!(damage_taken(&run), [12.0, 12.0]);
    assert_eq!(cleave(&[Vec2::ZERO]), [12.0]);
}

#[test]
fn an_attack_faces_the_nearest_orc_within_range_or_else_the_last_movement() {
    for (distance, facing) in [(7.19, Vec2::X), (7.21, Vec2::NEG_Y)] {
        let mut run = staged(&[vec2(distance, 0.0), vec2(-7.3, 0.0)]);
        run.step(Input::moving(Vec2::NEG_Y));
        run.step(ATTACK);
        assert!(run.arena.hero.facing.distance(facing) < 0.01, "{distance}: {}", run.arena.hero.facing);
    }
}

#[test]
fn the_last_movement_outlasts_an_aimed_attack() {
    let mut run = staged(&[vec2(5.0, 0.0)]);
    run.step(Input::moving(Vec2::NEG_X));
    run.step(ATTACK);
    run.arena.enemies.position[0] = FAR;
    repeat(&mut run, ATTACK, 64);
    assert!(run.is_at("swing"));
    assert_eq!(run.arena.hero.facing, Vec2::NEG_X);
}

#[test]
fn holding_repeats_every_64_ticks() {
    assert_eq!(ticks_at(&mut staged(&[FAR]), "swing", 200, |_| ATTACK), [1, 65, 129, 193]);
}

#[test]
fn a_press_is_kept_for_15_ticks_and_no_longer() {
    let swings = |second: u32| {
        ticks_at(&mut staged(&[FAR]), "swing", 200, |tick| Input { attack: tick == 1 || tick == second, ..IDLE })
    };
    assert_eq!(swings(50), [1, 65]);
    assert_eq!(swings(49), [1]);
}

#[test]
fn each_hit_is_critical_by_its_own_roll_for_one_and_three_quarters() {
    let mut run = staged(&vec![vec2(2.0, 0.0); 20_000]);
    run.arena.hero.stats.crit_percent = 12;
    run.step(ATTACK);
    let damage = damage_taken(&run);
    assert!(damage.iter().all(|damage| [12.0, 21.0].contains(damage)));
    let crits = damage.iter().filter(|damage| **damage == 21.0).count();
    assert!((2260..2540).contains(&crits), "{crits} of 20000");
}

#[test]
fn an_orc_reaches_exactly_its_range() {
    for (distance, hp) in [(1.649, 34.75), (1.651, 40.0)] {
        let mut run = staged(&[direction(PI / 3.0) * distance]);
        run.step(IDLE);
        assert_eq!(run.arena.hero.hp, hp);
    }
}

#[test]
fn an_orc_hits_every_110_ticks() {
    assert_eq!(ticks_at(&mut staged(&[Vec2::X]), "wound", 300, |_| IDLE), [1, 111, 221]);
}

/// The ticks on which an orc that is always ready gets through.
fn wounds_under_constant_attack(mut run: Chamber) -> Vec<u32> {
    let wounded = |_: &u32| {
        run.arena.enemies.position[0] = Vec2::X;
        run.arena.enemies.cooldown_ticks[0] = 0;
        run.step(IDLE);
        run.is_at("wound")
    };
    (1..=250).filter(wounded).collect()
}

#[test]
fn a_wound_protects_for_90_ticks_and_a_new_room_for_150() {
    assert_eq!(wounds_under_constant_attack(staged(&[Vec2::X, vec2(0.0, 1.0)])), [1, 91, 181]);
    assert_eq!(wounds_under_constant_attack(Chamber::new(1)), [150, 240]);
}

#[test]
fn a_dead_orc_leaves_at_once_with_its_gold_paid_and_its_orb_dropped() {
    let mut run = staged(&[vec2(1.6, 0.0), FAR]);
    run.arena.enemies.hp[0] = 12.0;
    run.step(ATTACK);
    assert_eq!((run.arena.enemies.len(), run.gold, run.arena.hero.hp), (1, 4, 40.0));
    assert_eq!(run.arena.orbs.xp, [5]);
    assert!(run.arena.orbs.position[0].distance(vec2(1.6, 0.0)) < 0.01);
}

#[test]
fn at_no_health_play_stops() {
    let mut run = staged(&[Vec2::X]);
    run.arena.hero.hp = 5.25;
    run.step(IDLE);
    assert!(run.is_at("dead") && run.arena.hero.hp == 0.0);
    let hash = run.hash();
    repeat(&mut run, Input { attack: true, ..Input::moving(Vec2::X) }, 100);
    assert_eq!(run.hash(), hash);
}
