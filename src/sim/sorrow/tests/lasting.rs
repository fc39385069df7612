//! Keepsakes, Mercy, the story and the long way, and how each carries from run to run.

use std::collections::BTreeSet;

use super::super::journey::Way;
use super::super::limbo::{LEAVE, STALL_RING};
use super::super::tables::{BoonKind, Occasion};
use super::*;

/// A player's runs, each begun from what the others earned.
struct Career(Vec<Earnings>);

impl Career {
    fn with(keys: &[(&str, u64)]) -> Self {
        Self(vec![
            [("taught", 1), ("met", 1)].iter().chain(keys).map(|(key, count)| (key.to_string(), *count)).collect(),
        ])
    }

    fn next(&self) -> Sorrow {
        Sorrow::newest().new_run(self.0.len() as u64, &Sorrow::newest().start_after(&self.0.iter().collect::<Vec<_>>()))
    }

    fn play(&mut self, play: impl FnOnce(&mut Sorrow)) -> Sorrow {
        let mut run = self.next();
        play(&mut run);
        self.0.push(run.earnings());
        run
    }

    /// In this room of Denial, whose eleventh is the boss's.
    fn fall(&mut self, room: u8, killer: &str, before: impl FnOnce(&mut Sorrow)) -> Sorrow {
        self.play(|run| {
            if run.phase == Phase::OfferingMercy {
                run.step(Input::choosing(1));
            }
            run.begin_journey(realm("denial"));
            run.journey.as_mut().unwrap().node = room - 1;
            run.enter_room();
            run.hold(IDLE, 50);
            before(run);
            (run.arena.hero.hp, run.last_wound) = (0.0, Some(Cause::Foe(enemy(killer))));
            run.step(IDLE);
        })
    }
}

fn line(text: Option<&str>) -> &'static tables::When {
    &tables().story.iter().find(|line| Some(&*line.text) == text).unwrap().when
}

#[test]
fn a_keepsake_is_bought_once_and_one_is_carried_from_run_to_run() {
    let place = |name| tables().of_kind(BoonKind::Keepsake).position(|(id, _)| id == boon(name)).unwrap() as u8;
    let mut career = Career::with(&[("shards", 200)]);
    let visit = |career: &mut Career, names: &[&'static str]| {
        career.play(|run| {
            run.arena.hero.position = STALL_RING;
            run.step(IDLE);
            names.iter().for_each(|name| run.step(Input::choosing(place(name))));
            run.press(Input::choosing(LEAVE), 9);
            assert_eq!(run.phase, Phase::Calm);
        });
        let next = career.next();
        (next.purse(), next.progress.keepsake, next.hearts_left())
    };
    assert_eq!(
        visit(&mut career, &["ferry penny", "chipped cup", "pressed flower"]),
        (60, Some(boon("chipped cup")), 6.0)
    );
    assert_eq!(visit(&mut career, &["ferry penny"]), (60, Some(boon("ferry penny")), 5.0));
    assert_eq!(visit(&mut career, &["ferry penny"]), (60, None, 5.0));
    let earlier = rules_1().start_after(&career.0.iter().collect::<Vec<_>>());
    assert_eq!(earlier.progress.balance(&rules_1().tables), 60);
    assert!(rules_1().decode::<Start>(&rules_1().encode(&earlier)) == Some(earlier));
}

#[test]
fn mercy_is_offered_once_after_the_third_death_in_a_row_grows_with_each_death_and_marks_its_runs() {
    let mut career = Career::with(&[]);
    let offers = [(); 5].map(|()| {
        assert_eq!(career.fall(1, "veil", |_| {}).assist(), None);
        career.next().phase == Phase::OfferingMercy
    });
    assert_eq!(offers, [false, false, true, false, false]);

    let wounds_in_100 = |mut run: Sorrow| {
        let is_wounded = |_: &u32| {
            (run.arena.hero.hp, run.arena.hero.invulnerable_ticks) = (5.0, 0);
            run.wound(NEAR, Cause::Fire) && run.hearts_left() < 5.0
        };
        (0..100).filter(is_wounded).count()
    };
    assert_eq!(wounds_in_100(career.next()), 100);
    assert_eq!(career.play(|run| run.step(Input::choosing(SWITCH_MERCY))).assist(), None);
    assert!((60..=61).contains(&wounds_in_100(career.next())));
    (0..4).for_each(|_| assert_eq!(career.fall(1, "veil", |_| {}).assist(), Some("Mercy")));
    assert!((48..=49).contains(&wounds_in_100(career.next())));
    let switched_off = career.fall(1, "veil", |run| run.step(Input::choosing(SWITCH_MERCY)));
    assert_eq!((switched_off.assist(), wounds_in_100(career.next())), (Some("Mercy"), 100));
}

#[test]
fn the_build_page_stops_the_run() {
    let mut run = facing(&[(enemy("veil"), vec2(9.0, 0.0))]);
    run.press(Input::choosing(REVIEW), 500);
    run.step(Input::choosing(SWITCH_MERCY));
    assert!(run.is_waiting() && run.progress.mercy && run.room_ticks == 0);
    run.press(Input::choosing(REVIEW), 5);
    assert_eq!(run.room_ticks, 5);
}

#[test]
fn every_line_of_the_story_names_things_that_exist() {
    let tables = tables();
    assert!(tables.story.iter().map(|line| &line.text).collect::<BTreeSet<_>>().len() >= 150);
    for line in &tables.story {
        let when = &line.when;
        let is_known = ["tree", "peddler"].contains(&&*line.by) || tables.enemies[enemy(&line.by)].boss;
        let is_known = is_known
            && when.realm.iter().all(|name| tables.realms.find(name).is_some())
            && when
                .killer
                .iter()
                .all(|name| ["fire", "glass"].contains(&&**name) || tables.enemies.find(name).is_some())
            && when.weapon.iter().all(|name| tables.weapons.find(name).is_some())
            && when.family.iter().all(|name| tables.families.find(name).is_some())
            && when.memory.iter().all(|name| tables.memories.find(name).is_some());
        assert!(is_known && line.text.chars().count() <= 130, "{}", line.text);
    }
    for (boss, row) in tables.enemies.iter().filter(|(_, row)| row.boss) {
        let occasions = [Occasion::Meeting, Occasion::Enraged, Occasion::Beaten, Occasion::Kill];
        assert!(occasions.iter().all(|on| facing(&[]).remark(Some(boss), *on).is_some()), "{}", row.name);
    }
}

#[test]
fn the_tree_answers_the_killer_a_near_win_and_a_long_absence_of_progress_and_does_not_repeat_itself() {
    let mut career = Career::with(&[]);
    let heard: Vec<_> = (0..24)
        .map(|_| {
            career.fall(2, "moth", |_| {});
            [Occasion::Fall, Occasion::Comfort].map(|on| career.next().tree_line(on))
        })
        .collect();
    assert!(heard.windows(2).all(|pair| pair[0][0] != pair[1][0] && pair[0][1] != pair[1][1]), "{heard:?}");
    let whens = || heard.iter().map(|[fall, _]| line(*fall));
    assert!(whens().any(|when| when.killer.is_some()) && whens().any(|when| when.stalled.is_some()));
    assert!(whens().all(|when| when.at_boss != Some(true) && when.killer.iter().all(|killer| killer == "moth")));

    career.fall(11, "unseeing", |run| run.arena.enemies.hp[0] = 9.0);
    assert_eq!(line(career.next().tree_line(Occasion::Fall)).near_win, Some(true));
}

#[test]
fn a_boss_remembers() {
    let (mut career, boss) = (Career::with(&[]), Some(enemy("unseeing")));
    let mut said = Vec::new();
    (0..8).for_each(|_| _ = career.fall(11, "unseeing", |run| said.push(line(run.remark(boss, Occasion::Meeting)))));
    assert!(said[0].meetings.is_none_or(|[from, _]| from == 1) && said[0].felled_hero != Some(true));
    assert!(said.iter().any(|when| when.meetings.is_some_and(|[from, _]| from > 1)));
    assert!(said.iter().any(|when| when.felled_hero == Some(true)));
}

#[test]
fn the_fifth_gate_opens_after_acceptance_and_leads_through_every_realm_with_the_boons_and_burdens_kept() {
    let gate = |run: &Sorrow| {
        run.ways().find(|(_, way, _)| *way == Way::Long).map(|(door, _, is_open)| (door.position, is_open))
    };
    assert!(!gate(&Career::with(&[("realms", 4)]).next()).unwrap().1);
    assert_eq!(gate(&rules_1().new_run(1, &Start::default())), None);

    let mut career = Career::with(&[("realms", 4), ("accepted", 1)]);
    for (choices, load) in [(&[0, 0, 1][..], 3), (&[0], 1)] {
        let run = career.play(|run| {
            run.arena.hero.position = gate(run).unwrap().0;
            run.step(IDLE);
            choices.iter().chain([&BEGIN]).for_each(|choice| run.step(Input::choosing(*choice)));
            run.take(boon("kindling"));
            for (id, realm) in tables().realms.iter() {
                run.until(IDLE, |run| run.journey.unwrap().realm == id);
                assert!(
                    run.boons.has(boon("kindling")) && run.progress.load() == load && run.stats[Stat::EnemyHaste] > 0.0
                );
                run.journey.as_mut().unwrap().node = realm.rooms;
                run.enter_room();
                run.until(IDLE, |run| run.count(realm.boss.id) == 1);
                run.slay(realm.boss.id);
            }
            run.until(IDLE, Sorrow::is_over);
        });
        assert_eq!((run.summary().outcome, run.depth()), (Outcome::Won, 56));
        let next = career.next();
        assert_eq!(["sword", "bow"].map(|held| next.progress.heaviest_load(weapon(held))), [Some(3), None]);
        assert_eq!(next.stats[Stat::EnemyHaste], 0.0, "Burdens weigh only on the long way");
    }
}

#[test]
fn the_daily_gives_everyone_the_same_finished_hero_and_earns_nothing() {
    let dailies = (0..20).map(|seed| Sorrow::newest().new_run(seed, &Sorrow::newest().daily_start(seed)));
    assert_eq!(dailies.clone().map(|run| run.progress.weapon.index()).collect::<BTreeSet<_>>().len(), 3);
    for mut run in dailies {
        assert_eq!((run.place_name(), run.purse(), run.hearts_left(), run.summary().level), ("Denial", 0, 7.0, 13));
        run.scatter_shards(Vec2::ZERO, 5);
        run.arena.hero.hp = 0.0;
        run.step(IDLE);
        assert_eq!((run.summary().score, run.earnings()), (5, Earnings::new()));
    }
}
