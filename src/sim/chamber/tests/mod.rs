//! Each rule at its edges. The numbers are written out, so that a slip in the tuning table fails here.

mod bots;
mod combat;
mod invariants;
mod movement;
mod progress;

use std::sync::LazyLock;

use super::{Edition, TUNING, Tuning, rules1};
use glam::{Vec2, vec2};

use super::{Boon, Chamber, Phase};
use crate::sim::arena::{Enemy, Event};
use crate::sim::{Input, Run};

const IDLE: Input = Input::IDLE;
const ATTACK: Input = Input { attack: true, ..IDLE };
/// Out of every range, so that it keeps a room from clearing and does nothing else.
const FAR: Vec2 = vec2(0.0, -11.0);

/// Room 1 with sturdy orcs that cannot walk, and a hero with no crits and no opening grace.
pub fn staged(orcs: &[Vec2]) -> Chamber {
    let mut run = Chamber::new(1);
    run.arena.enemies.clear();
    for &position in orcs {
        run.arena.enemies.spawn(Enemy { position, hp: 1000.0, speed: 0.0, damage: 5.25 });
    }
    run.arena.hero.invulnerable_ticks = 0;
    run.arena.hero.stats.crit_percent = 0;
    run
}

fn repeat(run: &mut Chamber, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| run.step(input));
}

/// The ticks, counted from 1, on which a moment came.
fn ticks_at(run: &mut Chamber, moment: &str, ticks: u32, input: impl Fn(u32) -> Input) -> Vec<u32> {
    let came = |tick: &u32| {
        run.step(input(*tick));
        run.is_at(moment)
    };
    (1..=ticks).filter(came).collect()
}

fn grant(run: &mut Chamber, boon: Boon) {
    run.arena.enemies.clear();
    run.phase = Phase::Choosing { offer: [boon; 3] };
    run.step(Input::choosing(0));
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
}

/// It has tougher orcs, and no Golden Hunger.
pub static TEST_EDITION: LazyLock<Edition<Chamber>> = LazyLock::new(|| {
    let boons = &[Boon::SharpenedEdge, Boon::OakVigor, Boon::Windstep, Boon::LongSweep, Boon::FalconEye];
    Edition::for_tests(Tuning { orc_damage: TUNING.clear_gold, boons, ..TUNING }, rules1::hashed)
});

#[test]
fn a_run_keeps_its_own_editions_numbers_and_boons() {
    let offers_hunger = |edition: &'static Edition<Chamber>| {
        (0..40).any(|seed| edition.new_run(seed, &()).offer().contains(&super::Boon::GoldenHunger))
    };
    assert!(offers_hunger(Chamber::newest()) && !offers_hunger(&TEST_EDITION));

    let mut run: Chamber = TEST_EDITION.decode(&TEST_EDITION.new_run(1, &()).snapshot()).unwrap();
    assert!(run.restore(&TEST_EDITION));
    run.skip_to(2);
    assert_eq!((run.arena.enemies.damage[0], run.summary().rules), (10.0, crate::sim::TEST_RULES));
}

#[test]
fn a_daily_stays_with_the_edition_of_its_day() {
    let rules =
        |day| Edition::<Chamber>::of_day([Chamber::newest(), &TEST_EDITION].map(|it| (it.rules, it.first_daily)), day);
    assert_eq!(["2026-12-31", "2027-01-01"].map(rules), [1, crate::sim::TEST_RULES]);
}
