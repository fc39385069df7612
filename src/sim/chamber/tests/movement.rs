use super::*;
use crate::sim::rng::direction;

#[test]
fn the_hero_covers_5_1_a_second_in_every_direction() {
    for input in [
        Input::moving(Vec2::X),
        Input::moving(direction(0.4)),
        Input { stride: [127, -127], ..IDLE },
        Input { stride: [-128, 0], ..IDLE },
    ] {
        let mut run = staged(&[FAR]);
        repeat(&mut run, input, 100);
        assert_near(run.arena.hero.position.length(), 5.1);
    }
}

#[test]
fn half_a_tilt_is_half_the_speed() {
    let mut run = staged(&[FAR]);
    repeat(&mut run, Input::moving(Vec2::X / 2.0), 100);
    assert!((run.arena.hero.position.x - 2.55).abs() < 0.03);
}

#[test]
fn the_hero_stops_11_1_from_the_centre() {
    let mut run = staged(&[FAR]);
    repeat(&mut run, Input::moving(vec2(0.6, 0.8)), 400);
    assert_near(run.arena.hero.position.length(), 11.1);
}

#[test]
fn an_orc_pursues_at_its_speed_and_slows_only_once_in_reach() {
    let mut run = staged(&[vec2(8.0, 0.0)]);
    run.arena.enemies.speed[0] = 1.42;
    repeat(&mut run, IDLE, 400);
    assert_near(run.arena.enemies.position[0].x, 8.0 - 4.0 * 1.42);
    repeat(&mut run, IDLE, 300);
    assert!((1.25..1.65).contains(&run.arena.enemies.position[0].x));
    assert!(run.arena.enemies.step[0].length() < 0.001);
}

#[test]
fn orcs_keep_apart_even_from_one_spot() {
    let mut run = staged(&[vec2(6.0, 0.0); 30]);
    run.arena.enemies.speed.fill(2.0);
    run.arena.enemies.damage.fill(0.0);
    repeat(&mut run, IDLE, 1000);
    let orcs = &run.arena.enemies.position;
    let gaps = orcs.iter().enumerate().flat_map(|(index, a)| orcs[..index].iter().map(|b| a.distance(*b)));
    let least = gaps.fold(f32::INFINITY, f32::min);
    assert!(least > 0.9, "two orcs are {least} apart");
}
