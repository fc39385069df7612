//! A later edition beside rules 1, and tables that are refused.

use super::super::limbo::HEARING;
use super::*;
use crate::corpus;
use crate::replay::Replay;
use crate::sim::packed::{Packed, Sink};

pub static TEST_EDITION: LazyLock<Edition<Sorrow>> =
    LazyLock::new(|| Edition::for_tests(read_with(include_str!("edition.toml")).unwrap(), hashed));

fn read_with(text: &str) -> Result<Tables, String> {
    let limbo_with_five_gates = "= Limbo\n  .N..N..N.\n ...........\nW.....c.....E\n ...........\n ...........";
    Tables::read(&[&tables::rules_1()[..], &[("more.toml", text), ("more.txt", limbo_with_five_gates)]].concat())
}

fn hashed(run: &Sorrow, out: &mut Sink<'_>) {
    rules1::hashed(run, out);
    run.boons.iter().for_each(|held| held.pack(out));
    run.ticks_in_fights.pack(out);
}

#[test]
fn a_new_boon_is_offered_and_acts_only_in_its_own_edition() {
    let new_boon = TEST_EDITION.tables.boons.find("healing stride").unwrap();
    let is_offered = |edition: &'static Edition<Sorrow>| {
        let run = edition.new_run(1, &Start::default());
        (0..50).any(|seed| run.draw_offer(Rng::new(seed, Stream::Loot, [0; 2])).contains(&new_boon))
    };
    assert!(is_offered(&TEST_EDITION) && !is_offered(rules_1()));

    let mut run = TEST_EDITION.new_run(1, &Start::default());
    run.take(new_boon);
    run.arena.hero.hp = 2.0;
    run.press(DASH, 30);
    assert_eq!(run.hearts_left(), 3.0);
}

#[test]
fn a_new_field_moves_only_the_hash_that_lists_it() {
    let is_moved = |edition: &'static Edition<Sorrow>| {
        let mut run = edition.new_run(1, &Start::default());
        run.skip_to(2);
        run.hold(IDLE, 10);
        assert_eq!(run.ticks_in_fights, 10);
        run.hash() != Sorrow { ticks_in_fights: 0, ..run.clone() }.hash()
    };
    assert!(is_moved(&TEST_EDITION) && !is_moved(rules_1()));
}

#[test]
fn a_later_editions_run_verifies_and_resumes_from_a_snapshot_that_names_its_fields() {
    let progress = Progress { realms_beaten: 4, taught: true, met_the_tree: true, ..Progress::default() };
    let (edition, start) = (Sorrow::test_edition(), Start { progress, ..Start::default() });
    let mut replay = Replay::begin(edition, 5, &start);
    let run = play_out(edition.new_run(5, &start), Skill::Skilled, 3000, |run, input| {
        input.into_iter().for_each(|input| replay.note(input, run));
        if run.ticks().is_multiple_of(250) {
            assert_eq!(replay.restore::<Sorrow>(&run.snapshot())?.hash(), run.hash());
        }
        Ok::<_, crate::format::Fault>(())
    });
    let run = run.unwrap();
    let replayed: Sorrow = Replay::from_bytes(&replay.sealed(&run).to_bytes()).unwrap().play_out(|_, _| {}).unwrap();
    assert_eq!((replayed.summary(), replayed.summary().rules), (run.summary(), crate::sim::TEST_RULES));

    // As a still later version would meet it: lacking a field that has been added since.
    let mut fields = serde_json::to_value(&run).unwrap();
    assert!(fields.as_object_mut().unwrap().remove("ticks_in_fights").is_some());
    let older = miniz_oxide::deflate::compress_to_vec(fields.to_string().as_bytes(), 1);
    assert_eq!(replay.restore::<Sorrow>(&older).unwrap().hash(), Sorrow { ticks_in_fights: 0, ..run }.hash());
}

/// Its purse, Souls, upgrades, weapon and last run.
fn holdings(edition: &Edition<Sorrow>, earnings: &[&Earnings]) -> (i64, u8, Vec<String>, String, LastRun) {
    let (progress, tables) = (edition.start_after(earnings).progress, &edition.tables);
    let upgrades = progress.upgrades(tables).map(|upgrade| upgrade.name.clone()).collect();
    let weapon = tables.weapons[progress.weapon].name.clone();
    (progress.balance(tables), progress.souls(tables), upgrades, weapon, progress.last_run)
}

#[test]
fn a_released_profile_keeps_its_purse_and_upgrades_when_an_upgrade_is_repriced() {
    let profile = corpus::profile();
    let kept = holdings(&TEST_EDITION, &profile.earnings("sorrow"));
    assert_eq!(kept, holdings(rules_1(), &profile.earnings("sorrow")));
    assert_eq!((kept.0, kept.1, kept.2.len(), &*kept.3), (125, 1, 9, "axe"));
}

#[test]
fn what_was_paid_in_a_later_edition_stays_paid_in_every_edition() {
    let found = Earnings::from([("shards", 500), ("taught", 1), ("met", 1)].map(|(key, count)| (key.into(), count)));
    let mut run = TEST_EDITION.new_run(1, &TEST_EDITION.start_after(&[&found]));
    run.arena.hero.position = HEARING;
    run.step(IDLE);
    for name in ["Renewal’s Edge", "Thick Skin"] {
        run.step(Input::choosing(run.tables().upgrades.find(name).unwrap().index()));
    }
    let earnings = [&found, &run.earnings()];
    assert_eq!((holdings(&TEST_EDITION, &earnings).0, holdings(&TEST_EDITION, &earnings).2.len()), (70, 2));
    assert_eq!(
        (holdings(rules_1(), &earnings).0, holdings(rules_1(), &earnings).2),
        (70, vec!["Renewal’s Edge".into()])
    );
}

#[test]
fn a_soul_spent_on_a_later_editions_root_cannot_be_spent_again_in_an_earlier() {
    let beaten = Earnings::from([("realms", 2), ("taught", 1), ("met", 1)].map(|(key, count)| (key.into(), count)));
    let mut run = TEST_EDITION.new_run(1, &TEST_EDITION.start_after(&[&beaten]));
    run.arena.hero.position = HEARING;
    run.step(IDLE);
    run.step(Input::choosing(run.tables().upgrades.find("deep root").unwrap().index()));
    let earnings = [&beaten, &run.earnings()];
    assert_eq!([&*TEST_EDITION, rules_1()].map(|edition| holdings(edition, &earnings).1), [1, 1]);
}

#[test]
fn of_two_runs_that_tie_one_gives_both_the_weapon_and_the_ending_and_the_first_release_reads_the_same() {
    let earned = [("axe", "anger"), ("bow", "denial")].map(|(held, place)| {
        let mut run = rules_1().new_run(1, &Start::default());
        run.progress.weapon = weapon(held);
        run.note_last_run(LastRun::Fell(realm(place)));
        run.earnings()
    });
    let packed = earned.clone().map(|run| Earnings::from([("latest".into(), run["latest"])]));
    for runs in [&earned, &packed] {
        let progress = rules_1().start_after(&runs.each_ref()).progress;
        assert_eq!((progress.weapon, progress.last_run), (weapon("axe"), LastRun::Fell(realm("anger"))));
    }
}

#[test]
fn every_realm_needs_a_gate() {
    let gateless = Tables::read(&[&tables::rules_1()[..], &[("more.toml", include_str!("edition.toml"))]].concat());
    assert_eq!(gateless.unwrap_err(), "limbo: its layout needs a door for each realm");
    assert_eq!(TEST_EDITION.new_run(1, &Start::default()).ways().count(), 5);
}

#[test]
fn a_weapon_taken_now_outranks_the_one_that_a_released_profile_packed() {
    let profile = corpus::profile();
    let mut earnings = profile.earnings("sorrow");
    let mut run = rules_1().new_run(1, &rules_1().start_after(&earnings));
    run.arena.hero.position = tables().weapons[weapon("bow")].pedestal - Vec2::Y * 1.5;
    run.step(IDLE);
    let earned = run.earnings();
    earnings.push(&earned);
    assert_eq!(rules_1().start_after(&earnings).progress, run.progress);
    assert_eq!(run.weapon().name, "bow");
}

#[test]
fn a_faulty_table_is_refused_by_the_name_of_its_file_or_row() {
    let enemy = |more: &str| format!("[[enemy]]\nname = 'wisp'\nhp = 1\nradius = 1\n{more}");
    let faults = [
        ("[[boon]]\nname = 'Idle'".into(), "Idle: does nothing"),
        ("[[boon]]\nname = 'Odd'\nstats = { lack = 1 }".into(), "more.toml: "),
        ("[[boon]]\nname = 'Odd'\nweapon = 'spear'".into(), "Odd: there is no weapon \"spear\""),
        ("[[upgrade]]\nname = 'Twin'\nkey = 'speed'".into(), "needs a key of its own"),
        ("[[weapon]]\nname = 'spear'".into(), "spear: needs a combo"),
        ("[[weapon]]\nname = 'spear'\npedestal = [4, 6]".into(), "needs a pedestal of its own"),
        (enemy("on_death = [{ split = 'spark' }]"), "wisp: there is no enemy \"spark\""),
        (enemy("moves = [{ warning = 9, recovery = 9, area.arc = { reach = 1 }, effect = 'shoot' }]"), "a missile"),
        (format!("{0}\n{0}", enemy("")), "enemy \"wisp\" is listed twice"),
        ("[[realm]]\nname = 'Long'\nrooms = 40\nboss = 'weight'\nboss_layout = 'Anger'".into(), "Long: needs 2 rooms"),
    ];
    for (text, cause) in faults {
        let error = read_with(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
