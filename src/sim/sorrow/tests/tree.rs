//! Limbo, the Tree's prices, its ten upgrades, and what outlasts a run.

use Upgrade::*;
use Weapon::{Axe, Bow, Sword};

use super::super::limbo::{HEARING, LEAVE, MARK, PEDESTALS};
use super::*;

fn tending(shards_gathered: u32, realms_beaten: u8) -> Sorrow {
    let mut run = in_limbo(Legacy { shards_gathered, realms_beaten, ..Legacy::default() });
    run.arena.hero.position = HEARING;
    run.step(IDLE);
    assert_eq!(run.phase, Phase::Tending);
    run
}

fn buys(run: &mut Sorrow, upgrade: Upgrade) -> bool {
    let before = run.legacy.count(upgrade);
    run.step(Input::choosing(upgrade as u8));
    run.legacy.count(upgrade) > before
}

#[test]
fn each_branch_has_its_exact_price_and_prerequisite() {
    let branches = [
        ("Renewal’s Edge", None, 100),
        ("Respite’s Crush", None, 100),
        ("Cathartic Chain", None, 100),
        ("Sword Mastery", Some(RenewalsEdge), 100),
        ("Axe Mastery", Some(RespitesCrush), 100),
        ("Bow Mastery", Some(CatharticChain), 100),
        ("Mental Vigor", Some(RenewalsEdge), 50),
        ("Pathfinder’s Grace", Some(RenewalsEdge), 50),
    ];
    for (upgrade, (name, needs, price)) in Upgrade::ALL.into_iter().zip(branches) {
        assert_eq!((upgrade.name(), buys(&mut tending(999, 3), upgrade)), (name, needs.is_none()));
        let mut run = tending(price - 1 + if needs.is_some() { 100 } else { 0 }, 0);
        assert!(needs.is_none_or(|needed| buys(&mut run, needed)) && !buys(&mut run, upgrade));
        run.legacy.shards_gathered += 1;
        assert!(buys(&mut run, upgrade) && run.legacy.shards() == 0);
        run.legacy.shards_gathered += 999;
        assert!(!buys(&mut run, upgrade), "{name} grows once");
    }
}

#[test]
fn any_four_roots_take_a_soul_each_and_the_fourth_ends_the_game() {
    assert!(!buys(&mut tending(999, 0), DescideriumHeart));
    for mix in 0..16 {
        let mut run = tending(0, 4);
        for root in 0..4 {
            assert_eq!((run.phase, run.legacy.souls()), (Phase::Tending, 4 - root));
            assert!(buys(&mut run, [DescideriumHeart, ReclaimingForce][(mix >> root) & 1]));
        }
        assert_eq!(run.phase, Phase::Talking(Topic::Acceptance));
        run.step(Input::choosing(0));
        assert_eq!(run.summary().outcome, Outcome::Won);
    }
}

#[test]
fn the_last_dialogue_waits_for_a_player_who_left_before_hearing_it() {
    let mut run = tending(0, 4);
    (0..4).for_each(|_| assert!(buys(&mut run, ReclaimingForce)));
    let after = |runs: &[&Sorrow]| {
        let earned: Vec<_> = runs.iter().map(|run| run.legacy.earned_since(&Legacy::default())).collect();
        Sorrow::newest().new_run(2, &Sorrow::newest().start_after(&earned.iter().collect::<Vec<_>>()))
    };
    assert_eq!(after(&[&run]).topic(), Some(Topic::Acceptance));
    run.step(Input::choosing(0));
    assert_eq!(after(&[&run]).topic(), None);
}

#[test]
fn a_heavy_attack_needs_its_own_weapons_branch() {
    for weapon in Weapon::ALL {
        let others: Vec<_> = Upgrade::ALL.into_iter().filter(|upgrade| *upgrade != weapon.arms().heavy).collect();
        assert_eq!(practising(weapon, &others, &[], &[NEAR]).press(HEAVY, 40), []);
    }
}

#[test]
fn renewals_edge_pierces_the_enemies_along_a_dash() {
    let line = [vec2(1.5, 0.0), vec2(3.0, 0.3), vec2(4.5, -0.3), vec2(3.0, 3.0)];
    let mut alone = practising(Sword, &[RenewalsEdge], &[], &line);
    assert_eq!(struck(&alone.press(HEAVY, 30)), [0, 1, 2]);
    assert!(alone.arena.hero.position.x > 3.9 && alone.press(HEAVY, 30).is_empty());

    let mut paired = practising(Sword, &[RenewalsEdge], &[], &line);
    paired.press(DASH, 15);
    assert_eq!(struck(&paired.press(HEAVY, 30)), [0, 1, 2]);
}

#[test]
fn respites_crush_damages_an_area_and_pushes_enemies_back() {
    let brutes = [NEAR, -NEAR, vec2(0.0, 9.0)].map(|place| (Kind::Brute, place));
    let mut run = staged(Realm::Denial, owning(Axe, &[RespitesCrush]), &brutes);
    run.arena.enemies.hp.fill(999.0);
    assert_eq!(struck(&run.press(HEAVY, 30)), [0, 1]);
    assert!(run.arena.enemies.position[0].x > 4.8 && run.arena.enemies.position[1].x < -4.8);
}

#[test]
fn cathartic_chain_leaps_through_nearby_enemies() {
    let places = [NEAR, vec2(3.0, 5.0), vec2(8.0, 7.0), vec2(-9.0, 0.0)];
    assert_eq!(struck(&practising(Bow, &[CatharticChain], &[], &places).press(HEAVY, 30)), [0, 1, 2]);
}

#[test]
fn each_mastery_strengthens_its_own_heavy_attack_and_nothing_else() {
    for (weapon, mastered) in Weapon::ALL.into_iter().flat_map(|weapon| Weapon::ALL.map(|other| (weapon, other))) {
        let (heavy, mastery) = (weapon.arms().heavy, [SwordMastery, AxeMastery, BowMastery][mastered as usize]);
        let damage = |upgrades: &[Upgrade], input| practising(weapon, upgrades, &[], &[NEAR]).press(input, 25)[0].1;
        assert_near(
            damage(&[heavy, mastery], HEAVY) / damage(&[heavy], HEAVY),
            if weapon == mastered { 1.6 } else { 1.0 },
        );
        assert_eq!(damage(&[heavy, mastery], ATTACK), damage(&[], ATTACK));
    }
}

#[test]
fn mental_vigor_quickens_attacks_and_pathfinders_grace_the_stride_whatever_the_weapon() {
    for weapon in Weapon::ALL {
        let blows = |upgrades: &[Upgrade]| practising(weapon, upgrades, &[], &[NEAR]).hold(ATTACK, 2000).len() as f32;
        assert!((1.08..1.2).contains(&(blows(&[MentalVigor]) / blows(&[]))));
        let walked = |upgrades: &[Upgrade]| practising(weapon, upgrades, &[], &[]).distance_walked(100);
        assert_near(walked(&[PathfindersGrace]) / walked(&[]), 1.1);
    }
}

#[test]
fn each_desciderium_heart_is_a_heart_and_each_reclaiming_force_a_quarter_more_damage() {
    for count in 0..=4 {
        assert_eq!(practising(Sword, &vec![DescideriumHeart; count], &[], &[]).hearts_left(), 5.0 + count as f32);
        let hits = practising(Sword, &vec![ReclaimingForce; count], &[], &[NEAR]).press(ATTACK, 0);
        assert_near(hits[0].1, 11.0 * (1.0 + 0.25 * count as f32));
    }
}

#[test]
fn the_lessons_go_on_by_doing_cannot_kill_and_can_be_skipped() {
    let mut run = Sorrow::new(1);
    run.hold(ATTACK, 200);
    assert!(run.lesson == Some(Lesson::Move) && run.ways().all(|(.., is_open)| !is_open));
    run.arena.hero.position = MARK;
    run.hold(IDLE, 200);
    assert_eq!((run.lesson, run.count(Kind::Effigy)), (Some(Lesson::Strike), 1));
    run.slay(Kind::Effigy);
    run.hold(IDLE, 200);
    assert_eq!(run.lesson, Some(Lesson::Dash));
    run.press(DASH, 4000);
    assert_eq!((run.lesson, run.hearts_left()), (Some(Lesson::Fight), 1.0));

    run.step(Input::choosing(LEAVE));
    assert_eq!((run.lesson, run.hearts_left(), run.foes.len()), (None, 5.0, 0));
    assert_eq!(run.ways().map(|(.., is_open)| is_open).filter(|is_open| *is_open).count(), 1);
}

#[test]
fn death_keeps_the_shards_and_the_weapon_and_loses_the_rest() {
    let mut run = in_limbo(Legacy::default());
    run.arena.hero.position = PEDESTALS[2] - Vec2::Y * 1.5;
    run.step(IDLE);
    run.enter_realm(Realm::Denial);
    run.take(Boon::WhettedGrief);
    run.scatter_shards(vec2(12.0, 0.0), 7);
    run.arena.hero.hp = 0.0;
    run.step(IDLE);
    assert!(run.is_over());

    let next = Sorrow::newest()
        .new_run(2, &Sorrow::newest().start_after(&[&run.earnings(), &Earnings::from([("met".into(), 1)])]));
    assert_eq!((next.legacy.shards(), next.legacy.weapon, next.legacy.deaths), (7, Bow, 1));
    assert_eq!((next.topic(), next.realm(), next.boons), (Some(Topic::Fall(Realm::Denial)), None, Boons::default()));
}

#[test]
fn a_boss_gives_a_soul_only_the_first_time_and_opens_the_next_realm() {
    for (beaten, soul) in [(0, true), (1, false)] {
        let mut run = in_limbo(Legacy::default());
        run.skip_to(11);
        run.legacy.realms_beaten = beaten;
        run.until(IDLE, |run| run.count(Kind::Unseeing) == 1);
        run.slay(Kind::Unseeing);
        run.step(IDLE);
        assert_eq!(run.is_at("soul"), soul);
        run.until(IDLE, Sorrow::is_over);
        assert_eq!(
            (run.legacy.souls(), Realm::ALL.map(|realm| run.legacy.is_open(realm))),
            (1, [true, true, false, false])
        );
    }
}

#[test]
fn a_soul_spent_in_two_runs_grows_one_root_and_shards_spent_twice_leave_a_debt() {
    let earned =
        |pairs: &[(&str, u64)]| pairs.iter().map(|(key, count)| (key.to_string(), *count)).collect::<Earnings>();
    let runs = [
        earned(&[("realms", 1), ("shards", 130)]),
        earned(&[("force", 1), ("axe_heavy", 1)]),
        earned(&[("force", 1), ("bow_heavy", 1)]),
    ];
    let legacy = Sorrow::newest().start_after(&runs.each_ref()).legacy;
    assert_eq!((legacy.roots(), legacy.upgrades().count(), legacy.balance()), (1, 3, -70));
}
