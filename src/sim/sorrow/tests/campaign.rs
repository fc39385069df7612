//! Whole campaigns by bots, and saves made anywhere along them.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::super::bot::{SorrowBot, Taste};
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
        if let Some(journey) = run.journey.filter(|_| run.phase == Phase::Prevailed) {
            kept_pace &= run.boons.iter().count() >= [6, 6, 6, 10][usize::from(journey.realm.index())];
        }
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

/// The targets are judged on seeds from here on, which nothing was tuned on.
const FRESH: u64 = 7000;

/// Plays until the run is over, `is_done` holds, or three hours are up.
fn play_until(mut run: Sorrow, mut bot: SorrowBot, is_done: impl Fn(&Sorrow) -> bool) -> Sorrow {
    while !run.is_over() && !is_done(&run) && run.ticks() < THREE_HOURS {
        run.step(bot.input(&run));
    }
    run
}

fn begun(seed: u64, weapon: Id<Weapon>, options: &[(&'static str, &str)]) -> Sorrow {
    let setup = Setup::default().with("weapon", &tables().weapons[weapon].name);
    let setup = options.iter().fold(setup, |setup, (option, value)| setup.with(option, value));
    Sorrow::newest().new_run(seed, &Sorrow::newest().start_with(seed, &setup).unwrap())
}

/// Whether it passes Denial's fifth room within ten runs, and whether with Mercy it beats Denial.
fn novice_passes(seed: u64, weapon: Id<Weapon>) -> [bool; 2] {
    let bot = || SorrowBot::new(Skill::Novice, seed);
    let alone = play_until(begun(seed, weapon, &[]), bot(), |run| run.depth() > 5 || run.progress.deaths == 10);
    let helped = play_until(begun(seed, weapon, &[("mercy", "")]), bot(), |run| run.progress.realms_beaten > 0);
    [alone.depth() > 5, helped.progress.realms_beaten > 0]
}

#[test]
fn the_novice_gets_somewhere_alone_and_through_denial_with_mercy() {
    assert_eq!(novice_passes(1, weapon("sword")), [true; 2]);
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_the_bots_meet_their_targets() {
    let meets_targets = |weapon| {
        let on_target = (FRESH..FRESH + 40).filter(|seed| finishes_in_good_time(*seed, weapon)).count();
        let novice: Vec<_> = (FRESH..FRESH + 20).map(|seed| novice_passes(seed, weapon)).collect();
        let [alone, helped] = [0, 1].map(|which| novice.iter().filter(|passes| passes[which]).count());
        let realms_beaten =
            |seed| play(campaign(seed, weapon, true), Skill::Skilled, THREE_HOURS, |_| {}).progress.realms_beaten;
        let bare = (FRESH..FRESH + 10).filter(|seed| realms_beaten(*seed) == 4).count();
        println!(
            "{weapon:?}: on target {on_target} of 40, novice {alone} and {helped} of 20, no upgrades {bare} of 10"
        );
        on_target >= 36 && alone >= 18 && helped >= 18
    };
    assert_eq!(Vec::from_iter(tables().weapons.ids().map(meets_targets)), [true; 3]);
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_six_campaigns_take_40_boons_and_meet_32_enemies() {
    let (mut boons, mut enemies) = (BTreeSet::new(), BTreeSet::new());
    for weapon in tables().weapons.ids() {
        for seed in FRESH..FRESH + 2 {
            let variety =
                play(campaign(seed, weapon, false), Skill::Skilled, THREE_HOURS, |_| {}).campaign().variety.unwrap();
            boons.extend(variety.boons);
            enemies.extend(variety.enemies_met);
        }
    }
    println!("six campaigns: {} boons, {} enemies", boons.len(), enemies.len());
    assert!(boons.len() >= 40 && enemies.len() >= 32);
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_each_family_wins_with_each_weapon_about_as_often_and_more_than_random_picks() {
    let wins = |taste: Taste| {
        let wins_with = |weapon| {
            let is_won = |seed: &u64| {
                let (mut run, mut bot) = (begun(*seed, weapon, &[]), SorrowBot::new(Skill::Skilled, *seed));
                run.skip_to(tables().rooms_before(Id::new(1 + (seed % 3) as u8)) + 1);
                bot.taste = taste;
                play_until(run, bot, |run| matches!(run.phase, Phase::Dead | Phase::Prevailed)).phase
                    == Phase::Prevailed
            };
            (FRESH..FRESH + 60).filter(is_won).count()
        };
        let wins: Vec<_> = tables().weapons.ids().map(wins_with).collect();
        println!("{taste:?}: {wins:?} of 60");
        wins
    };
    let families: Vec<_> = tables().families.ids().take(4).map(|family| wins(Taste::Committed(family))).collect();
    let totals = families.iter().map(|wins| wins.iter().sum::<usize>());
    let (least, most) = (totals.clone().min().unwrap(), totals.max().unwrap());
    assert!(least > wins(Taste::Random).iter().sum() && most < 2 * least && !families.concat().contains(&0));
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_wins_fall_as_burdens_rise() {
    let wins = [0, 6, 12, 18, tables().heaviest_load()].map(|load| {
        let runs = (FRESH..FRESH + 60).zip(tables().weapons.ids().cycle()).map(|(seed, weapon)| {
            play(
                begun(seed, weapon, &[("acceptance", ""), ("burden", &load.to_string())]),
                Skill::Skilled,
                THREE_HOURS,
                |_| {},
            )
        });
        let mut minutes: Vec<_> =
            runs.filter(|run| run.phase == Phase::Prevailed).map(|run| run.ticks() / 6000).collect();
        minutes.sort();
        println!("load {load}: {} of 60, in a median of {:?} minutes", minutes.len(), minutes.get(minutes.len() / 2));
        minutes.len()
    });
    assert!(wins.is_sorted_by(|lighter, heavier| lighter >= heavier) && wins[0] > 30 && wins[2] > 0 && wins[4] < 6);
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
        let (mut resumed, mut bot) = (straight.clone(), SorrowBot::new(Skill::Skilled, 1));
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
            std::sync::LazyLock::new(|| late_starts().map(|run| serde_json::to_vec(&play(run, Skill::Skilled, 700, |_| {})).unwrap()).collect());
        let bytes = miniz_oxide::deflate::compress_to_vec(&damage.apply(&SNAPSHOTS[which]), 0);
        corrupt::assert_frugal(|| {
            if let Some(mut run) = thawed(&bytes) {
                run.hold(Input { attack: true, heavy: true, dash: true, choice: Some(0), ..Input::moving(Vec2::Y) }, 40);
                _ = (run.summary(), run.earnings(), run.line());
            }
        });
    }
}
