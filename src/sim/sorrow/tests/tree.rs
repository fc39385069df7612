//! Limbo, the Tree's prices, its ten upgrades, and what outlasts a run.

use super::super::limbo::{HEARING, LEAVE, MARK};
use super::*;

fn tending(shards_gathered: u32, realms_beaten: u8) -> Sorrow {
    let mut run = in_limbo(Progress { shards_gathered, realms_beaten, ..Progress::default() });
    run.arena.hero.position = HEARING;
    run.step(IDLE);
    assert_eq!(run.phase, Phase::Tending);
    run
}

fn buys(run: &mut Sorrow, upgrade: Id<Upgrade>) -> bool {
    let before = run.progress.owned.get(upgrade);
    run.step(Input::choosing(upgrade.index()));
    run.progress.owned.get(upgrade) > before
}

#[test]
fn each_branch_has_its_exact_price_and_prerequisite() {
    let branches = [
        ("Renewal’s Edge", None, 100),
        ("Respite’s Crush", None, 100),
        ("Cathartic Chain", None, 100),
        ("Sword Mastery", Some(upgrade("renewal’s edge")), 100),
        ("Axe Mastery", Some(upgrade("respite’s crush")), 100),
        ("Bow Mastery", Some(upgrade("cathartic chain")), 100),
        ("Mental Vigor", Some(upgrade("renewal’s edge")), 50),
        ("Pathfinder’s Grace", Some(upgrade("renewal’s edge")), 50),
    ];
    for (upgrade, (name, needs, price)) in tables().upgrades.ids().zip(branches) {
        assert_eq!((&*tables().upgrades[upgrade].name, buys(&mut tending(999, 3), upgrade)), (name, needs.is_none()));
        let mut run = tending(price - 1 + if needs.is_some() { 100 } else { 0 }, 0);
        assert!(needs.is_none_or(|needed| buys(&mut run, needed)) && !buys(&mut run, upgrade));
        run.progress.shards_gathered += 1;
        assert!(buys(&mut run, upgrade) && run.progress.shards(tables()) == 0);
        run.progress.shards_gathered += 999;
        assert!(!buys(&mut run, upgrade), "{name} grows once");
    }
}

#[test]
fn any_four_roots_take_a_soul_each_and_the_fourth_ends_the_game() {
    assert!(!buys(&mut tending(999, 0), upgrade("desciderium heart")));
    for mix in 0..16 {
        let mut run = tending(0, 4);
        for root in 0..4 {
            assert_eq!((run.phase, run.progress.souls(tables())), (Phase::Tending, 4 - root));
            assert!(buys(&mut run, [upgrade("desciderium heart"), upgrade("reclaiming force")][(mix >> root) & 1]));
        }
        assert_eq!(run.phase, Phase::Talking(Topic::Acceptance));
        run.step(Input::choosing(0));
        assert_eq!(run.summary().outcome, Outcome::Won);
    }
}

#[test]
fn the_last_dialogue_waits_for_a_player_who_left_before_hearing_it() {
    let mut run = tending(0, 4);
    (0..4).for_each(|_| assert!(buys(&mut run, upgrade("reclaiming force"))));
    let after = |runs: &[&Sorrow]| {
        let earned: Vec<_> = runs.iter().map(|run| run.progress.earned_since(&Progress::default(), tables())).collect();
        Sorrow::newest().new_run(2, &Sorrow::newest().start_after(&earned.iter().collect::<Vec<_>>()))
    };
    assert_eq!(after(&[&run]).topic(), Some(Topic::Acceptance));
    run.step(Input::choosing(0));
    assert_eq!(after(&[&run]).topic(), None);
}

#[test]
fn a_heavy_attack_needs_its_own_weapons_branch() {
    for weapon in tables().weapons.ids() {
        let others: Vec<_> =
            tables().upgrades.ids().filter(|upgrade| *upgrade != branch_for(weapon, Stat::HeavyAttack)).collect();
        assert_eq!(practising(weapon, &others, &[], &[NEAR]).press(HEAVY, 40), []);
    }
}

#[test]
fn renewals_edge_pierces_the_enemies_along_a_dash() {
    let line = [vec2(1.5, 0.0), vec2(3.0, 0.3), vec2(4.5, -0.3), vec2(3.0, 3.0)];
    let mut alone = practising(weapon("sword"), &[upgrade("renewal’s edge")], &[], &line);
    assert_eq!(struck(&alone.press(HEAVY, 30)), [0, 1, 2]);
    assert!(alone.arena.hero.position.x > 3.9 && alone.press(HEAVY, 30).is_empty());

    let mut paired = practising(weapon("sword"), &[upgrade("renewal’s edge")], &[], &line);
    paired.press(DASH, 15);
    assert_eq!(struck(&paired.press(HEAVY, 30)), [0, 1, 2]);
}

#[test]
fn respites_crush_damages_an_area_and_pushes_enemies_back() {
    let brutes = [NEAR, -NEAR, vec2(0.0, 9.0)].map(|place| (enemy("brute"), place));
    let mut run = staged(realm("denial"), owning(weapon("axe"), &[upgrade("respite’s crush")]), &brutes);
    run.arena.enemies.hp.fill(999.0);
    assert_eq!(struck(&run.press(HEAVY, 30)), [0, 1]);
    assert!(run.arena.enemies.position[0].x > 4.8 && run.arena.enemies.position[1].x < -4.8);
}

#[test]
fn cathartic_chain_leaps_through_nearby_enemies() {
    let places = [NEAR, vec2(3.0, 5.0), vec2(8.0, 7.0), vec2(-9.0, 0.0)];
    assert_eq!(
        struck(&practising(weapon("bow"), &[upgrade("cathartic chain")], &[], &places).press(HEAVY, 30)),
        [0, 1, 2]
    );
}

#[test]
fn each_mastery_strengthens_its_own_heavy_attack_and_nothing_else() {
    for (weapon, mastered) in
        tables().weapons.ids().flat_map(|weapon| tables().weapons.ids().map(move |other| (weapon, other)))
    {
        let (heavy, mastery) = (branch_for(weapon, Stat::HeavyAttack), branch_for(mastered, Stat::HeavyDamage));
        let damage = |upgrades: &[Id<Upgrade>], input| practising(weapon, upgrades, &[], &[NEAR]).press(input, 25)[0].1;
        assert_near(
            damage(&[heavy, mastery], HEAVY) / damage(&[heavy], HEAVY),
            if weapon == mastered { 1.6 } else { 1.0 },
        );
        assert_eq!(damage(&[heavy, mastery], ATTACK), damage(&[], ATTACK));
    }
}

#[test]
fn mental_vigor_quickens_attacks_and_pathfinders_grace_the_stride_whatever_the_weapon() {
    for weapon in tables().weapons.ids() {
        let blows =
            |upgrades: &[Id<Upgrade>]| practising(weapon, upgrades, &[], &[NEAR]).hold(ATTACK, 2000).len() as f32;
        assert!((1.08..1.2).contains(&(blows(&[upgrade("mental vigor")]) / blows(&[]))));
        let walked = |upgrades: &[Id<Upgrade>]| practising(weapon, upgrades, &[], &[]).distance_walked(100);
        assert_near(walked(&[upgrade("pathfinder’s grace")]) / walked(&[]), 1.1);
    }
}

#[test]
fn each_desciderium_heart_is_a_heart_and_each_reclaiming_force_a_quarter_more_damage() {
    for count in 0..=4 {
        assert_eq!(
            practising(weapon("sword"), &vec![upgrade("desciderium heart"); count], &[], &[]).hearts_left(),
            5.0 + count as f32
        );
        let hits =
            practising(weapon("sword"), &vec![upgrade("reclaiming force"); count], &[], &[NEAR]).press(ATTACK, 0);
        assert_near(hits[0].1, 9.0 * (1.0 + 0.25 * count as f32));
    }
}

#[test]
fn the_lessons_go_on_by_doing_cannot_kill_and_can_be_skipped() {
    let mut run = Sorrow::new(1);
    run.hold(ATTACK, 200);
    assert!(run.lesson == Some(Lesson::Move) && run.ways().all(|(.., is_open)| !is_open));
    run.arena.hero.position = MARK;
    run.hold(IDLE, 200);
    assert_eq!((run.lesson, run.count(enemy("effigy"))), (Some(Lesson::Strike), 1));
    run.slay(enemy("effigy"));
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
    let mut run = in_limbo(Progress::default());
    run.arena.hero.position = tables().weapons[weapon("bow")].pedestal - Vec2::Y * 1.5;
    run.step(IDLE);
    run.enter_realm(realm("denial"));
    run.take(boon("kindling"));
    run.scatter_shards(vec2(12.0, 0.0), 7);
    run.arena.hero.hp = 0.0;
    run.step(IDLE);
    assert!(run.is_over());

    let next = Sorrow::newest()
        .new_run(2, &Sorrow::newest().start_after(&[&run.earnings(), &Earnings::from([("met".into(), 1)])]));
    assert_eq!((next.progress.shards(tables()), next.progress.weapon, next.progress.deaths), (7, weapon("bow"), 1));
    assert_eq!((next.topic(), next.journey, next.boons), (Some(Topic::Fall(realm("denial"))), None, Counts::default()));
}

#[test]
fn a_boss_gives_a_soul_only_the_first_time_and_opens_the_next_realm() {
    for (beaten, soul) in [(0, true), (1, false)] {
        let mut run = in_limbo(Progress::default());
        run.skip_to(11);
        run.progress.realms_beaten = beaten;
        run.until(IDLE, |run| run.count(enemy("unseeing")) == 1);
        run.slay(enemy("unseeing"));
        run.step(IDLE);
        assert_eq!(run.is_at("soul"), soul);
        run.until(IDLE, Sorrow::is_over);
        assert_eq!(
            (run.progress.souls(tables()), tables().realms.ids().map(|realm| run.progress.is_open(realm)).collect()),
            (1, vec![true, true, false, false])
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
    let progress = Sorrow::newest().start_after(&runs.each_ref()).progress;
    assert_eq!(
        (progress.roots(tables()), progress.upgrades(tables()).count(), progress.balance(tables())),
        (1, 3, -70)
    );
}
