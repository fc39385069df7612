//! The rules of a turn: creation, commands, blows, statuses, streaks, levels and graves.

use super::*;
use crate::sim::descent::content::{Category, FeatureKind, Mechanic};
use crate::sim::descent::floor::Treasure;

#[test]
fn every_input_is_one_command_or_none_and_survives_the_trip() {
    let mut commands = 0;
    for (choice, aim) in (0..=u8::MAX).flat_map(|choice| [[0, 0], [55, 31], [-128, 127]].map(|aim| (choice, aim))) {
        if let Some(command) = Command::from_input(Input { aim, ..Input::choosing(choice) }) {
            assert_eq!(Command::from_input(Input::from_lanes(Input::from(command).to_lanes())), Some(command));
            commands += 1;
        }
    }
    assert_eq!(commands, 3 * (6 * 32 + 4 + 12));
    assert!(Pos::STEPS.map(Command::Step).into_iter().all(|step| Command::from_input(step.into()) == Some(step)));
    assert_eq!(Command::from_input(Input { stride: [127, 0], attack: true, ..Input::IDLE }), None);
}

#[test]
fn an_idle_or_refused_command_changes_nothing_and_a_refusal_says_why() {
    let mut run = hall("warrior");
    let (hash, lines) = (run.hash(), run.log.len());
    run.step(Input::IDLE);
    assert_eq!((run.hash(), run.log.len()), (hash, lines));
    use Command::*;
    for command in [Descend, PickUp, Attack(None), Use(3, None), Choose(0), Remove(Category::Ring), Begin, Drop(0)] {
        assert!(run.command(command).was_refused() && run.hash() == hash, "{command:?}");
    }
    assert_eq!(run.log[lines].text, "There are no stairs here.");
}

#[test]
fn creation_takes_no_time_and_rerolls_through_every_modifier_unless_it_is_fixed() {
    let mut run = Descent::new(9);
    let mut rolled: Vec<_> =
        first().tables.modifiers.ids().map(|_| run.command(Command::Reroll).hero.modifier).collect();
    rolled.sort_by_key(|modifier| modifier.index());
    assert!(rolled.into_iter().eq(first().tables.modifiers.ids()));
    let pilgrim = tables().backgrounds.find("Pilgrim").unwrap();
    let preview =
        run.command(Command::PickClass(class("mage"))).command(Command::PickBackground(pilgrim)).sight().hero();
    assert!(run.is_at("creation") && run.command(Command::Wait).was_refused());
    let hero = run.command(Command::Begin).sight().hero();
    assert_eq!((&*hero.class.name, hero.body.hp, run.ticks()), ("Mage", preview.body.max_hp, 0));

    let modifier = tables().modifiers.find("Benighted");
    let mut fixed = Descent::newest().new_run(9, &Start { modifier, ..Start::default() });
    assert!(fixed.command(Command::Reroll).was_refused() && Some(fixed.hero.modifier) == modifier);
}

#[test]
fn a_setup_names_what_it_does_not_know_and_other_modes_refuse_it() {
    let setup = |class: &str| Setup::default().with("class", class).with("without", "retreat");
    let start = Descent::newest().start_with(0, &setup("RANGER")).unwrap();
    assert_eq!((start.class, start.handicap), (class("ranger"), Some(Handicap::Retreat)));
    assert_eq!(
        first().start_with(0, &setup("bard")).unwrap_err(),
        "the classes are warrior, rogue, mage, ranger, necromancer"
    );
    let refusal =
        |edition: &Edition<Descent>, name, value| edition.start_with(0, &setup("mage").with(name, value)).unwrap_err();
    assert_eq!(refusal(first(), "extended", ""), "these rules have no floor below 10");
    assert_eq!(refusal(first(), "unlock", "torch"), "these rules have no unlocks");
    assert_eq!(refusal(Descent::newest(), "rank", "9"), "under these rules --rank is from 0 to 8");
    assert!(crate::sim::chamber::Chamber::newest().start_with(0, &setup("mage")).is_err());
    assert!(crate::sim::sorrow::Sorrow::newest().start_with(0, &setup("mage")).is_err());
}

#[test]
fn blows_land_as_often_and_as_hard_as_examining_says() {
    let mut run = hall("warrior");
    run.give(Trait::Attack, 20);
    let foe = run.put_sturdy("wraith", run.east(1));
    let [Odds { hit_percent, least, most }, _] = run.sight().odds(run.east(1)).unwrap();
    assert!(
        run.sight().examine(run.east(1))[0]
            .facts
            .contains(&format!("You hit it {hit_percent}% of the time, for {least}–{most}"))
    );
    let damages: Vec<i32> = (0..2000)
        .filter_map(|_| {
            run.at(foe).hp = 5000;
            run.blow(HERO, foe, 100).then(|| 5000 - run.at(foe).hp)
        })
        .collect();
    assert_eq!([damages.iter().min(), damages.iter().max()], [Some(&least), Some(&most)]);
    assert!((damages.len() as i32 - 20 * hit_percent).abs() < 60);
}

#[test]
fn being_surrounded_hurts_and_armour_counts_on_the_last_floor_but_not_against_all() {
    let mut run = hall("warrior");
    run.floor.depth = 10;
    let [troll, wraith] = [("troll", 1), ("wraith", 5)].map(|(name, cells)| run.put(name, run.east(cells)));
    let worst = |run: &Descent| [troll, wraith].map(|foe| run.odds(foe, HERO, 100).most);
    let [bare, armoured] = [worst(&run), worst(run.give(Trait::Armour, 22))];
    assert!((armoured[0] * 2 - bare[0]).abs() <= 1 && armoured[1] == bare[1]);
    [Pos::new(-1, 0), Pos::new(0, 1), Pos::new(0, -1)]
        .into_iter()
        .for_each(|step| _ = run.put(PLAIN_FOE, run.body().pos + step));
    assert!(worst(&run)[0] * 2 >= armoured[0] * 3);
}

#[test]
fn each_status_does_what_it_says_and_wears_off() {
    let stricken = |status: Option<Mechanic>| {
        let mut run = hall("rogue");
        run.give(Trait::Health, 500).give(Trait::Attack, 50);
        run.put_sturdy(PLAIN_FOE, run.east(1));
        status.into_iter().for_each(|status| run.inflict(HERO, status, 4));
        run
    };
    let attacks = |run: &Descent, by_hero| {
        run.count(|event| matches!(event, Event::Attacked { id, .. } if (*id == HERO_ID) == by_hero))
    };
    let measure = |status, run: &mut Descent| match status {
        Mechanic::Poison => run.wait(1).count(|event| matches!(event, Event::Hurt { harm: Harm::Poison, .. })),
        Mechanic::Confusion => -attacks(run.command(Command::Step(EAST)), true),
        Mechanic::Slow => attacks(run.wait(1), false),
        Mechanic::Strengthen => -run.command(Command::Step(EAST)).at(1).hp,
        Mechanic::Invisible => -attacks(run.wait(1), false),
        Mechanic::Berserk => attacks(run.command(Command::Step(EAST)), true),
    };
    for status in Mechanic::VARIANTS.iter().copied() {
        let [with, lacking] = [Some(status), None].map(|it| stricken(it).trials(20, |run| measure(status, run)));
        assert!(with > lacking, "{status:?}");
        assert!(!stricken(Some(status)).wait(5).body().is(status));
    }
    assert!(!stricken(Some(Mechanic::Invisible)).command(Command::Step(EAST)).body().is(Mechanic::Invisible));
}

#[test]
fn a_kill_streak_pays_at_three_five_and_seven_and_lapses() {
    let mut run = hall("warrior");
    run.hero.level = 2;
    let kill = |run: &mut Descent| {
        let (foe, xp) = (run.put(PLAIN_FOE, run.east(1)), run.hero.xp);
        run.kill(foe, Some(HERO));
        (run.wait(1).hero.xp - xp, run.body().is(Mechanic::Strengthen))
    };
    let rewards: Vec<_> = (0..8).map(|_| kill(&mut run)).collect();
    assert_eq!(rewards, [(2, false), (2, false), (4, false), (2, false), (2, true), (2, true), (8, true), (8, true)]);
    assert_eq!(kill(run.wait(12)), (2, false));
}

#[test]
fn each_milestone_stops_play_for_a_perk_that_follows_the_tree() {
    let mut run = hall("warrior");
    let mut offers = Vec::new();
    for level in 2..=12 {
        run.gain_xp(run.hero.xp_for_next_level());
        assert_eq!((run.hero.level, run.is_at("perk")), (level, tables().rules.milestones.contains(&level)));
        if let Some(prompt) = run.sight().prompt() {
            offers.push(prompt.options.into_iter().map(|choice| choice.label).collect::<Vec<_>>().join(", "));
            assert!(run.command(Command::Close).was_refused());
            run.command(Command::Choose(0));
        }
    }
    assert_eq!(offers, ["Bulwark, Bloodrush", "Counterstroke, Concussion", "Whirlwind, Battle Cry, Last Stand"]);
}

#[test]
fn the_mage_runs_out_of_casts_until_the_next_floor() {
    let mut run = hall("mage");
    let foe = run.put_sturdy(PLAIN_FOE, run.east(3));
    run.at(foe).stagger = u8::MAX;
    let casts = run.casts_left().unwrap();
    assert_eq!((0..40).filter(|_| !run.wait(2).command(Command::Ability(None)).was_refused()).count() as i32, casts);
    run.move_to_floor(Floor::with_event(tables(), 1, 2, None, None));
    assert_eq!(run.casts_left(), Some(casts));
}

#[test]
fn a_servant_fights_for_the_necromancer_and_leaves_no_corpse() {
    let mut run = hall("necromancer");
    assert!(run.command(Command::Ability(None)).was_refused());
    let victim = run.put(PLAIN_FOE, run.east(2));
    run.kill(victim, Some(HERO));
    run.wait(1).command(Command::Ability(None));
    let foe = run.put_sturdy(PLAIN_FOE, run.east(5));
    assert!(run.wait(5).at(foe).hp < 5000 && run.hero.tally.damage_dealt == 9999);
    run.kill(1, Some(foe));
    assert!(run.floor.corpses.is_empty());
}

#[test]
fn a_full_pack_leaves_items_lying_and_what_is_dropped_stays_down() {
    let mut run = hall("warrior");
    (0..PACK_SLOTS).for_each(|_| _ = run.carry(item("dagger")));
    run.floor.leave(run.east(1), Treasure::Item(item("mace")));
    assert!(run.command(Command::Step(EAST)).command(Command::PickUp).was_refused());
    run.command(Command::Drop(0)).command(Command::PickUp).command(Command::Drop(0));
    assert!(run.hero.pack.contains(&item("mace")));
    assert_eq!(run.command(Command::Step(EAST)).command(Command::Step(Pos::new(-1, 0))).floor.loot.len(), 2);
}

#[test]
fn a_death_earns_a_gravestone_that_a_later_run_meets() {
    let mut dead = hall("mage");
    assert!(dead.grave_earnings().is_empty());
    let killer = dead.put("orc", dead.east(1));
    dead.kill(HERO, Some(killer));
    assert_eq!(dead.cause().unwrap(), "Slain by an orc on floor 1");

    let mut run = Descent::newest().new_run(5, &Descent::newest().start_after(&[&dead.earnings(), &Earnings::new()]));
    run.command(Command::Begin);
    let grave = run.floor.features.iter().find(|feature| feature.kind == FeatureKind::Gravestone).unwrap().pos;
    run.move_creature(HERO, grave, false);
    assert!(run.log.iter().any(|line| line.text == "Here lies a level 1 Mage, slain by an orc."));
    assert!(run.body().is(Mechanic::Strengthen));
    assert_eq!(Descent::newest().start_after(&[&dead.earnings(); 50]).graves.len(), 2);
}

#[test]
fn a_hunter_finds_its_way_round_a_wall_and_keeps_its_path_while_the_hero_stands() {
    let mut run = hall("warrior");
    let wall = run.east(2);
    (-3..=3).for_each(|y| run.floor.ground_mut(wall + Pos::new(0, y)).tile = Tile::Wall);
    let foe = run.put(PLAIN_FOE, run.east(4));
    let mut path = run.wait(1).at(foe).path.clone();
    path.pop();
    assert_eq!(run.wait(1).at(foe).path, path);
    assert_eq!(run.wait(5).at(foe).pos.distance(wall + Pos::new(-2, 0)), 1);
}

#[test]
fn a_win_outscores_any_depth_and_depth_any_spoils() {
    let score = |depth, phase, kills| {
        let mut run = hall("warrior");
        (run.floor.depth, run.phase, run.hero.tally.kills) = (depth, phase, kills);
        run.score()
    };
    let dead = Phase::Dead(Killer::Fire);
    assert!(
        [
            score(9, dead, 0),
            score(9, dead, 99_999),
            score(10, dead, 0),
            score(10, dead, 99_999),
            score(10, Phase::Won, 0)
        ]
        .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn a_crowd_too_large_to_search_for_still_closes_in() {
    let mut run = Descent::besieged(1, 300);
    let spread =
        |run: &Descent| run.floor.creatures.iter().map(|creature| creature.pos.distance(run.body().pos)).sum::<i32>();
    let before = spread(&run);
    assert_eq!(run.wait(1).search_allowance, 0);
    assert!(spread(run.wait(3)) < before - 300);
}
