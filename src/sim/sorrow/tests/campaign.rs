//! Whole campaigns by bots, and saves made anywhere along them.

use proptest::prelude::*;

use super::*;
use crate::corrupt;

const THREE_HOURS: u32 = 3 * 360_000;

fn campaign(seed: u64, weapon: Id<Weapon>, no_upgrades: bool) -> Sorrow {
    let setup = Setup::default().with("weapon", &tables().weapons[weapon].name);
    let setup = if no_upgrades { setup.with("no-upgrades", "") } else { setup };
    Sorrow::newest().new_run(seed, &Sorrow::newest().start_with(0, &setup).unwrap())
}

fn play(run: Sorrow, skill: Skill, ticks: u32, mut watch: impl FnMut(&Sorrow)) -> Sorrow {
    let watch = |run: &Sorrow, _| {
        watch(run);
        Ok::<(), ()>(())
    };
    play_out(run, skill, ticks, watch).unwrap()
}

/// Whether the skilled bot finishes within the bounds, leaving each realm with what the design expects by then.
fn finishes_in_good_time(seed: u64, weapon: Id<Weapon>) -> bool {
    let mut kept_pace = true;
    let run = play(campaign(seed, weapon, false), Skill::Skilled, THREE_HOURS, |run| {
        let Some(realm) = run.journey.map(|journey| journey.realm.index()).filter(|_| run.room_ticks == 0) else {
            return;
        };
        let speeds = [upgrade("mental vigor"), upgrade("pathfinder’s grace")]
            .into_iter()
            .filter(|speed| run.progress.owned.has(*speed));
        kept_pace &= run.progress.roots(tables()) == realm
            && (realm == 0 || run.progress.owned.has(branch_for(weapon, Stat::HeavyAttack)))
            && (realm < 3 || speeds.count() >= 1);
    });
    let summary = run.summary();
    assert!(summary.outcome != Outcome::Won || run.campaign().realm_rooms == [10, 12, 14, 16]);
    let has_both_speeds =
        run.progress.owned.has(upgrade("mental vigor")) && run.progress.owned.has(upgrade("pathfinder’s grace"));
    run.is_over()
        && kept_pace
        && has_both_speeds
        && summary.seconds >= 2400.0
        && (3..=25).contains(&run.progress.deaths)
}

#[test]
fn the_skilled_bot_finishes_with_each_weapon() {
    tables().weapons.ids().for_each(|weapon| assert!(finishes_in_good_time(1, weapon), "{weapon:?}"));
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_the_bots_meet_their_targets() {
    for weapon in tables().weapons.ids() {
        let passes = |skill, no_upgrades, realms| {
            (1..=20)
                .filter(|seed| {
                    play(campaign(*seed, weapon, no_upgrades), skill, THREE_HOURS, |_| {}).progress.realms_beaten
                        >= realms
                })
                .count()
        };
        assert!((1..=40).filter(|seed| finishes_in_good_time(*seed, weapon)).count() >= 36, "{weapon:?}");
        assert!(passes(Skill::Skilled, true, 3) <= 4 && passes(Skill::Novice, false, 1) <= 4, "{weapon:?}");
    }
}

fn thawed(bytes: &[u8]) -> Option<Sorrow> {
    let mut run: Sorrow = Sorrow::newest().decode(bytes)?;
    run.restore(Default::default()).then_some(run)
}

/// A minute of each realm's last rooms and boss.
fn late_starts() -> impl Iterator<Item = Sorrow> {
    [1, 9, 11, 22, 24, 37, 39, 54, 56].into_iter().zip(tables().weapons.ids().cycle()).map(|(depth, weapon)| {
        let mut run = campaign(depth.into(), weapon, false);
        run.skip_to(depth);
        run
    })
}

#[test]
fn a_run_saved_and_resumed_at_any_tick_goes_on_just_the_same_and_no_body_enters_a_wall() {
    for mut straight in late_starts() {
        let (mut resumed, mut bot) = (straight.clone(), bot::SorrowBot::new(Skill::Skilled, 1));
        for tick in 0..6000 {
            let input = bot.input(&straight);
            straight.step(input);
            resumed.step(input);
            let bodies = straight.arena.enemies.position.iter().chain([&straight.arena.hero.position]);
            assert!(bodies.into_iter().all(|place| straight.room.tile_at(*place).is_walkable()));
            if tick % 37 == 0 {
                resumed = thawed(&resumed.snapshot()).unwrap();
                assert_eq!(resumed.hash(), straight.hash());
            }
        }
    }
}

proptest! {
    #![proptest_config(corrupt::seeded(3000))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_plays_on(which in 0..9usize, damage in corrupt::any()) {
        static SNAPSHOTS: std::sync::LazyLock<Vec<Vec<u8>>> =
            std::sync::LazyLock::new(|| late_starts().map(|run| play(run, Skill::Skilled, 700, |_| {}).snapshot()).collect());
        let bytes = damage.apply(&SNAPSHOTS[which]);
        corrupt::assert_frugal(|| {
            if let Some(mut run) = thawed(&bytes) {
                run.hold(Input { attack: true, heavy: true, dash: true, choice: Some(0), ..Input::moving(Vec2::Y) }, 40);
                _ = (run.summary(), run.earnings(), run.line());
            }
        });
    }
}
