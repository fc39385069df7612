use std::f32::consts::{PI, TAU};

use super::*;

#[test]
fn a_run_starts_as_the_first_table_says() {
    let run = Chamber::new(7);
    let (hero, stats) = (&run.arena.hero, run.arena.hero.stats);
    assert_eq!((hero.hp, stats.max_hp, stats.attack, stats.range, stats.speed), (40.0, 40.0, 12.0, 2.35, 5.1));
    assert_eq!((stats.arc_radians, stats.crit_percent, stats.cooldown_ticks), (0.9 * PI, 12, 64));
    assert_eq!((run.room, run.level, run.xp, run.xp_threshold, run.gold, hero.position), (1, 1, 0, 16, 0, Vec2::ZERO));
}

#[test]
fn each_room_has_the_orcs_of_its_row() {
    let rows = [(1, 5, 28.0, 1.42, 5.25, 4, 5), (2, 7, 36.0, 1.49, 6.5, 5, 7), (7, 17, 76.0, 1.84, 12.75, 10, 14)];
    for (room, count, hp, speed, damage, gold, xp) in rows {
        let mut run = Chamber::new(3);
        (1..room).for_each(|_| grant(&mut run, Boon::Windstep));
        let orcs = &mut run.arena.enemies;
        assert_eq!((run.room, orcs.len(), orcs.hp[0], orcs.damage[0]), (room, count, hp, damage));
        assert_near(orcs.speed[0], speed);
        assert!(orcs.position.iter().all(|orc| (7.5..=11.1).contains(&orc.length())));
        (orcs.position[0], orcs.hp[0]) = (vec2(2.0, 0.0), 1.0);
        run.step(ATTACK);
        assert_eq!((run.gold, run.arena.orbs.xp[0]), (gold, xp));
    }
}

#[test]
fn spawn_points_follow_from_the_seed_the_room_and_the_level() {
    let first_orc = |seed, room, level| {
        let mut run = Chamber::new(seed);
        run.arena.enemies.clear();
        run.level = level;
        run.begin_room(room);
        run.arena.enemies.position[0]
    };
    assert_eq!(first_orc(1, 2, 3), first_orc(1, 2, 3));
    for other in [first_orc(2, 2, 3), first_orc(1, 3, 3), first_orc(1, 2, 4)] {
        assert_ne!(other, first_orc(1, 2, 3));
    }
}

fn with_orb(distance: f32, xp: u64) -> Chamber {
    let mut run = staged(&[FAR]);
    run.arena.orbs.drop_at(vec2(distance, 0.0), xp);
    run
}

#[test]
fn an_orb_flies_from_within_3_8_only() {
    for (distance, xp) in [(3.79, 5), (3.81, 0)] {
        let mut run = with_orb(distance, 5);
        repeat(&mut run, IDLE, 100);
        assert_eq!(run.xp, xp);
    }
}

#[test]
fn an_orb_is_collected_within_0_9_only() {
    for (distance, xp) in [(0.899, 5), (0.905, 0)] {
        let mut run = with_orb(distance, 5);
        run.step(IDLE);
        assert_eq!(run.xp, xp);
    }
}

#[test]
fn thresholds_rise_as_listed_with_halves_rounding_up() {
    let mut run = staged(&[FAR]);
    for (level, threshold) in (1..).zip([16, 24, 33, 44, 58, 75, 96, 121]) {
        run.arena.orbs.drop_at(Vec2::ZERO, threshold - 1);
        run.step(IDLE);
        assert_eq!((run.level, run.xp_threshold), (level, threshold));
        run.arena.orbs.drop_at(Vec2::ZERO, 1);
        run.step(IDLE);
        assert_eq!((run.level, run.xp), (level + 1, 0));
    }
}

#[test]
fn one_orb_can_bring_several_levels_each_healing_up_to_the_maximum() {
    for (hp, healed) in [(10.0, 34.0), (40.0, 55.0)] {
        let mut run = with_orb(0.0, 16 + 24 + 33 + 2);
        run.arena.hero.hp = hp;
        run.step(IDLE);
        let hero = &run.arena.hero;
        assert_eq!((run.level, run.xp, run.xp_threshold), (4, 2, 44));
        assert_eq!((hero.hp, hero.stats.max_hp, hero.stats.attack), (healed, 55.0, 15.0));
    }
}

fn cleared_with_hero_at(distance: f32) -> Chamber {
    let mut run = staged(&[]);
    run.arena.hero.position = vec2(distance, 0.0);
    run.step(IDLE);
    assert!(run.is_at("cleared"));
    run
}

#[test]
fn clearing_pays_once_and_the_chest_opens_within_2_1_after_60_ticks() {
    for (distance, opened) in [(2.099, vec![60]), (2.101, vec![])] {
        let mut run = cleared_with_hero_at(distance);
        assert_eq!(ticks_at(&mut run, "boon", 200, |_| IDLE), opened);
        assert_eq!(run.gold, 9);
    }
}

#[test]
fn the_offer_freezes_play_until_a_real_choice_which_carries_everything_over() {
    let mut run = cleared_with_hero_at(1.0);
    run.arena.orbs.drop_at(FAR, 7);
    run.arena.hero.hp = 12.5;
    repeat(&mut run, IDLE, 60);
    run.phase = Phase::Choosing { offer: [Boon::OakVigor, Boon::SharpenedEdge, Boon::Windstep] };
    repeat(&mut run, Input { attack: true, choice: Some(3), ..Input::moving(Vec2::X) }, 50);
    assert!(run.is_waiting() && run.arena.hero.position == Vec2::X && run.arena.events.is_empty());
    run.step(Input::choosing(1));
    let hero = &run.arena.hero;
    assert_eq!((run.room, run.xp, run.gold, run.arena.enemies.len()), (2, 7, 9, 7));
    assert_eq!((hero.position, hero.hp, hero.stats.attack), (Vec2::ZERO, 12.5, 16.0));
    assert!(run.arena.orbs.xp.is_empty());
}

#[test]
fn each_boon_changes_what_it_says_and_nothing_else() {
    for &boon in crate::sim::chamber::TUNING.boons {
        let mut run = Chamber::new(1);
        run.arena.hero.hp = 20.0;
        let (mut stats, mut hp, mut gold) = (run.arena.hero.stats, 20.0, 0);
        (0..2).for_each(|_| grant(&mut run, boon));
        let found = run.arena.hero.stats;
        match boon {
            Boon::SharpenedEdge => stats.attack = 20.0,
            Boon::OakVigor => (stats.max_hp, hp) = (64.0, 40.0),
            Boon::Windstep => {
                assert_near(found.speed, 5.1 * 1.36);
                stats.speed = found.speed;
            }
            Boon::LongSweep => {
                assert_near(found.range, 3.05);
                assert_near(found.arc_radians, 0.9 * PI + 0.36);
                (stats.range, stats.arc_radians) = (found.range, found.arc_radians);
            }
            Boon::GoldenHunger => gold = 16,
            Boon::FalconEye => stats.crit_percent = 32,
        }
        assert_eq!((found, run.arena.hero.hp, run.gold), (stats, hp, gold), "{boon:?}");
    }
}

#[test]
fn golden_hunger_pays_nothing_later() {
    let mut run = Chamber::new(1);
    grant(&mut run, Boon::GoldenHunger);
    run.arena.enemies.clear();
    run.step(IDLE);
    assert_eq!(run.gold, 8 + 10);
}

#[test]
fn crit_stops_at_60_and_the_arc_at_a_full_circle() {
    let mut run = Chamber::new(1);
    let after_each = |_| {
        grant(&mut run, Boon::FalconEye);
        run.arena.hero.stats.crit_percent
    };
    assert_eq!([(); 6].map(after_each), [22, 32, 42, 52, 60, 60]);
    (0..25).for_each(|_| grant(&mut run, Boon::LongSweep));
    assert_eq!(run.arena.hero.stats.arc_radians, TAU);
}

#[test]
fn offers_are_three_different_boons_evenly_drawn_without_a_useless_falcon_eye() {
    for (crit_percent, expected) in [(52, [300; 6]), (60, [360, 360, 360, 360, 360, 0])] {
        let mut counts = [0_u32; 6];
        for seed in 0..600 {
            let mut run = cleared_with_hero_at(0.0);
            (run.seed, run.arena.hero.stats.crit_percent) = (seed, crit_percent);
            repeat(&mut run, IDLE, 60);
            let Phase::Choosing { offer: [a, b, c] } = run.phase else { panic!("no offer") };
            assert!(a != b && b != c && a != c);
            [a, b, c].into_iter().for_each(|boon| counts[boon as usize] += 1);
        }
        assert!(
            counts.iter().zip(expected).all(|(count, expected)| count.abs_diff(expected) <= expected / 6),
            "{counts:?}"
        );
    }
}

#[test]
fn skipping_ahead_earns_what_clearing_the_rooms_would() {
    let mut run = Chamber::new(1);
    run.skip_to(3);
    assert_eq!((run.room, run.level, run.xp, run.boons.iter().sum::<u32>()), (3, 4, 25 + 49 - (16 + 24 + 33), 2));
    assert_eq!(run.gold, 29 + 45 + 8 * u64::from(run.boons[Boon::GoldenHunger as usize]));
}
