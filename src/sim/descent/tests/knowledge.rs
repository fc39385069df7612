//! [`Sight`] keeps the run's secrets, and the [`Autopilot`] acts on nothing else.

use std::collections::BTreeSet;

use super::*;
use crate::sim::descent::content::{Category, FeatureKind};
use crate::sim::descent::floor::Treasure;

fn fly(run: &mut Descent, action: AutoAction) -> Stop {
    let mut autopilot = Autopilot::new(action, &run.sight());
    (0..3000).find_map(|_| autopilot.next(&run.sight()).map(|command| _ = run.command(command)).err()).unwrap()
}

#[test]
fn what_is_out_of_sight_is_unknown_or_as_it_was_remembered() {
    let mut run = hall("warrior");
    let [near, far] = [run.east(-8), run.east(20)];
    [near, far].into_iter().for_each(|pos| run.floor.leave(pos, Treasure::Gold(5)));
    run.floor.ground_mut(near).trap = tables().traps.find("spike trap");
    let sleeper = run.put(PLAIN_FOE, far);
    run.at(sleeper).ai = AiState::Asleep;
    run.wait(1).command(Command::Step(EAST));
    run.floor.ground_mut(near).tile = Tile::Water;
    let sight = run.wait(1).sight();
    assert!(
        !sight.is_visible(near) && sight.ground(near) == Some(Ground { tile: Tile::Floor, cover: None, trap: None })
    );
    assert!(sight.loot().iter().map(|loot| loot.pos).eq([near]));
    assert!(sight.ground(far).is_none() && sight.examine(far).is_empty() && sight.creatures().len() == 1);
}

#[test]
fn waiting_finds_the_traps_nearby() {
    let mut run = hall("warrior");
    let pos = run.east(3);
    run.floor.ground_mut(pos).trap = tables().traps.find("spike trap");
    assert_eq!(run.wait(1).sight().examine(pos)[0].title, "Spike trap");
}

#[test]
fn a_mimic_is_just_what_it_passes_for_until_it_is_touched_and_then_gives_a_turns_grace() {
    for name in ["trinket mimic", "chest mimic", "door mimic"] {
        let mut honest = hall("warrior");
        let (pos, mut run) = (honest.east(1), honest.clone());
        let mimic = run.put(name, pos);
        (run.at(mimic).ai, run.at(mimic).loot) = (AiState::Disguised, Some(item("mace")));
        match name {
            "trinket mimic" => honest.floor.leave(pos, Treasure::Item(item("mace"))),
            "chest mimic" => {
                honest.floor.features.push(floor::Feature { kind: FeatureKind::Chest, pos, ..Default::default() })
            }
            _ => [&mut honest, &mut run].into_iter().for_each(|run| run.floor.ground_mut(pos).tile = Tile::Door),
        }
        let titles = |run: &mut Descent| {
            run.wait(3).sight().examine(pos).into_iter().map(|found| found.title).collect::<Vec<_>>()
        };
        assert_eq!(titles(&mut run), titles(&mut honest));
        assert!(run.command(Command::Attack(None)).was_refused());
        run.command(Command::Step(EAST));
        assert!(run.sight().foes()[0].name == name && run.count(|event| matches!(event, Event::Attacked { .. })) == 0);
    }
}

#[test]
fn potions_look_different_each_run_and_are_learned_only_by_drinking() {
    let potion = item("potion of strength");
    let looks: BTreeSet<String> = (0..40).map(|seed| Descent::new(seed).item_name(potion)).collect();
    assert!(looks.len() >= 10);

    let mut run = hall("warrior");
    let all: BTreeSet<String> = tables().potions().map(|kind| run.item_name(Item::new(tables(), kind))).collect();
    assert!(all.len() == tables().potions().count() && all.iter().all(|name| !name.contains(" of ")));
    assert!(tables().potions().all(|kind| Item::new(tables(), kind).price(tables()) == potion.price(tables())));
    let slot = run.carry(Item { count: 2, ..potion });
    assert!(
        run.sight().pack()[0].kind.is_none()
            && run.sight().power_of(Command::Throw(slot, None)).unwrap().effects.is_empty()
    );
    let sight = run.command(Command::Use(slot, None)).sight();
    assert_eq!(sight.item_name(&sight.pack()[0]), "potion of strength");
}

#[test]
fn gear_is_compared_with_what_is_worn() {
    let mut run = hall("warrior");
    run.carry(Item { plus: 1, ..item("dagger") });
    let changes = run.sight().compare(&run.sight().pack()[0]);
    let changes: Vec<_> = changes.iter().map(|change| (&*change.text, change.is_better)).collect();
    assert_eq!(changes, [("+1 attack", true), ("-5% to hit", false), ("15% of blows do double damage", true)]);
    assert!(run.sight().compare(&run.sight().worn(Category::Armour).unwrap()).is_empty());
}

#[test]
fn a_preview_shows_the_cells_that_are_then_struck() {
    for name in ["wand of sparks", "wand of lightning", "wand of flame", "firebomb", "scroll of immolation"] {
        let mut run = hall("warrior");
        run.put_sturdy(PLAIN_FOE, run.east(2));
        let command = Command::Use(run.carry(item(name)), Some(run.east(4)));
        let shown = run.sight().preview(command).unwrap();
        assert_eq!(
            run.command(command).count(|event| matches!(event, Event::Cast { cells, .. } if *cells == shown)),
            1
        );
    }
}

#[test]
fn exploring_an_emptied_floor_finds_all_of_it_and_then_the_stairs_can_be_travelled_to() {
    for seed in 0..6 {
        let mut run = Descent::newest().new_run(seed, &Start { class: class("ranger"), ..Start::default() });
        run.command(Command::Begin).give(Trait::Wanderers, -9);
        run.floor.creatures.truncate(1);
        run.floor.index_occupants();
        assert_eq!(fly(&mut run, AutoAction::Explore), Stop::Explored);
        let is_hidden = |pos: Pos| pos.disc(2).any(|near| run.floor.tile(near) == Tile::SecretDoor);
        assert!(
            Pos::all()
                .all(|pos| !run.floor.tile(pos).is_walkable() || run.sight().ground(pos).is_some() || is_hidden(pos))
        );
        assert!(run.floor.loot.iter().all(|loot| is_hidden(loot.pos)) && run.hero.tally.damage_taken == 0);
        assert!(run.floor.cells.iter().all(|cell| cell.ground.tile != Tile::Grate));
        let stairs = run.sight().stairs().unwrap();
        assert_eq!(fly(&mut run, AutoAction::Travel(stairs)), Stop::Arrived);
        assert_eq!(run.command(Command::Descend).depth(), 2);
    }
}

#[test]
fn a_flyer_over_a_chasm_can_travel_back_to_the_ground() {
    let mut run = hall("warrior");
    run.give(Trait::Flying, 1).body().pos.disc(2).for_each(|pos| run.floor.ground_mut(pos).tile = Tile::Chasm);
    let goal = run.wait(1).east(5);
    assert_eq!((fly(&mut run, AutoAction::Travel(goal)), run.body().pos), (Stop::Arrived, goal));
}

#[test]
fn exploring_visits_a_gravestone() {
    let graves = vec![Grave { depth: 1, killer: Killer::Fire, ..Grave::default() }];
    let mut run = Descent::newest().new_run(3, &Start { graves, class: class("ranger"), ..Start::default() });
    run.command(Command::Begin).give(Trait::Wanderers, -9);
    run.floor.creatures.truncate(1);
    run.floor.index_occupants();
    fly(&mut run, AutoAction::Explore);
    assert!(run.floor.features.iter().any(|feature| feature.kind == FeatureKind::Gravestone && feature.is_spent));
}

#[test]
fn the_log_speaks_in_whole_sentences() {
    let run = hall("warrior");
    let keen = tables().affixes.find("keen");
    let items = [
        item("throwing knife"),
        item("chain mail"),
        item("Thornwhip"),
        Item { affix: keen, plus: 1, ..item("dagger") },
    ];
    assert_eq!(
        items.map(|item| run.item_phrase(item)),
        ["4 throwing knives", "some chain mail", "Thornwhip", "a keen dagger +1"]
    );
    assert_eq!(run.item_phrase(Item { count: 2, ..item("scroll of terror") }), "2 scrolls of terror");

    let mut lines = BTreeSet::new();
    for seed in 0..8 {
        let start = Start { class: class_in_turn(seed), ..Start::default() };
        played(seed, &start, Skill::Skilled, 1500, |run| lines.extend(run.log.last().map(|line| line.text.clone())));
    }
    let is_whole =
        |line: &String| line.starts_with(char::is_uppercase) && line.ends_with(['.', '!']) && !line.contains(':');
    assert!(lines.len() > 500);
    assert_eq!(Vec::from_iter(lines.iter().filter(|line| !is_whole(line))), Vec::<&String>::new());
}

#[test]
fn the_autopilot_goes_round_known_traps_and_stops_at_danger() {
    let mut run = hall("ranger");
    let [trap, goal, unknown] = [2, 5, 25].map(|cells| run.east(cells));
    run.floor.ground_mut(trap).trap = tables().traps.find("spike trap");
    run.wait(1);
    assert_eq!([goal, unknown].map(|goal| fly(&mut run, AutoAction::Travel(goal))), [Stop::Arrived, Stop::NoWay]);
    assert!(run.body().pos == goal && run.floor.ground(trap).trap.is_some());

    run.body_mut().hp = 5;
    assert_eq!((fly(&mut run, AutoAction::Rest), run.body().hp), (Stop::Rested, run.body().max_hp));
    (run.body_mut().hp, run.floor.ground_mut(goal).cover) = (20, Some(Cover::Fire));
    assert_eq!(fly(&mut run.clone(), AutoAction::Rest), Stop::Hurt);
    assert_eq!(fly(run.clone().wait(1), AutoAction::Rest), Stop::Hazard);

    run.floor.ground_mut(goal).cover = None;
    run.put(PLAIN_FOE, run.east(13));
    assert_eq!(fly(&mut run, AutoAction::Rest), Stop::Enemy(PLAIN_FOE));
    let turns = run.turns;
    assert_eq!((fly(&mut run, AutoAction::Explore), run.turns), (Stop::Enemy(PLAIN_FOE), turns));
}
