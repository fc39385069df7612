//! What must hold between any two ticks, checked over bots' runs and over random input.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::sim::{Skill, play_out};

fn check(before: &Chamber, after: &Chamber) {
    let (hero, orcs, was) = (&after.arena.hero, &after.arena.enemies, &before.arena.hero);
    assert!(hero.position.length() <= 11.1 && orcs.position.iter().all(|orc| orc.length() <= 11.1));
    assert!((0.0..=hero.stats.max_hp).contains(&hero.hp) && (hero.hp == 0.0) == after.is_over());
    assert!(hero.facing.is_normalized() && hero.stats.crit_percent <= 60 && after.xp < after.xp_threshold);
    assert!(orcs.hp.iter().all(|hp| *hp > 0.0) && orcs.id.is_sorted());
    assert!(after.gold >= before.gold && after.level >= before.level);
    assert!(after.is_over() || orcs.is_empty() != (after.phase == Phase::Fighting));
    let stored = [hero.position, hero.step, hero.facing, hero.heading]
        .into_iter()
        .chain(orcs.position.iter().chain(&orcs.step).copied());
    assert!(stored.flat_map(|vector| vector.to_array()).all(|number| number.to_bits() != (-0.0_f32).to_bits()));
    if after.room != before.room {
        assert_eq!((after.room, orcs.len() as u32), (before.room + 1, 3 + 2 * after.room));
        return;
    }
    assert!(hero.position.distance(was.position) <= hero.stats.speed / 100.0 + 1e-4);
    assert!(orcs.step.iter().zip(&orcs.speed).all(|(step, speed)| step.length() <= speed / 100.0 + 1e-4));
    if hero.hp < was.hp {
        assert!(was.invulnerable_ticks <= 1 && orcs.nearest(hero.position, 1.6501).is_some());
    }
    let room = u64::from(after.room);
    let kills = (before.arena.enemies.len() - orcs.len()) as u64;
    assert_eq!(after.gold - before.gold, kills * (3 + room) + u64::from(after.is_at("cleared")) * (8 + room));
    let taken = after.arena.events.iter().filter(|event| matches!(event, Event::OrbTaken { .. })).count();
    assert_eq!(after.arena.orbs.xp.len() + taken, before.arena.orbs.xp.len() + kills as usize);
    assert!(kills == 0 || after.is_at("swing"));
}

fn check_bot_run(seed: u64, skill: Skill) {
    let mut before: Option<Chamber> = None;
    let run = play_out(Chamber::new(seed), skill, 200_000, |after, _| {
        before.replace(after.clone()).inspect(|before| check(before, after));
        Ok::<(), ()>(())
    });
    assert!(run.unwrap().is_over());
}

fn inputs() -> impl Strategy<Value = Vec<(Input, u8)>> {
    let input = any::<([i8; 2], bool, Option<u8>)>().prop_map(|(stride, attack, choice)| Input {
        stride,
        attack,
        choice: choice.map(|c| c % 5),
        ..IDLE
    });
    prop::collection::vec((input, 1..80_u8), 0..120)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn they_hold_over_bot_runs(seed: u64, skill in prop::sample::select(vec![Skill::Idle, Skill::Novice, Skill::Skilled])) {
        check_bot_run(seed, skill);
    }

    #[test]
    fn they_hold_under_any_input_and_the_same_input_gives_the_same_run(seed: u64, inputs in inputs()) {
        let (mut run, mut twin) = (Chamber::new(seed), Chamber::new(seed));
        for input in inputs.into_iter().flat_map(|(input, held)| std::iter::repeat_n(input, held.into())) {
            run.step(input);
            check(&twin, &run);
            twin.step(input);
        }
        prop_assert_eq!(run.hash(), twin.hash());
    }
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_they_hold_over_a_thousand_runs() {
    (0..1000).for_each(|seed| check_bot_run(seed, Skill::Skilled));
}
