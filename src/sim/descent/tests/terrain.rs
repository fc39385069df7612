//! What each kind of ground does, to enemies as to the hero, and that none of it does harm that could not be avoided.

use super::*;
use crate::sim::descent::content::Mechanic;
use crate::sim::descent::floor::Treasure;

const WEST: Pos = Pos::new(-1, 0);

fn arena() -> Descent {
    let mut run = hall("warrior");
    run.give(Trait::Health, 900).give(Trait::Regeneration, -3).give(Trait::Restless, 1).give(Trait::Accuracy, 100);
    run
}

impl Descent {
    fn cover(&self, cells: i32) -> Option<Cover> {
        self.floor.ground(self.east(cells)).cover
    }

    fn did(&self, counter: &str) -> u64 {
        self.earnings().get(&format!("did:{counter}")).copied().unwrap_or(0)
    }
}

#[test]
fn tall_grass_hides_either_side_from_afar_until_it_is_left_or_attacked_from() {
    let mut run = arena();
    let lurker = run.put_dummy(PLAIN_FOE, 4);
    assert!(run.lay(Tile::Grass, [4]).sight().foes().is_empty());
    assert_eq!(run.clone().command(Command::Step(EAST)).command(Command::Step(EAST)).sight().foes().len(), 1);
    run.take_step(lurker, run.east(5));
    assert_eq!((run.floor.tile(run.east(4)), run.sight().foes().len()), (Tile::FlatGrass, 1));

    let mut run = hall("ranger");
    let archer = run.put_sturdy("skeleton archer", run.east(5));
    run.at(archer).ai = AiState::Wandering;
    run.foe_traits.add(Trait::Rooted, 1);
    assert!(run.lay(Tile::Grass, [0]).wait(20).at(archer).is_unaware() && run.sight().hero().is_hidden);
    assert!(!run.command(Command::Attack(None)).sight().hero().is_hidden);
}

#[test]
fn fire_runs_through_grass_and_webs_a_cell_a_turn_stops_at_water_and_leaves_ash() {
    let mut run = arena();
    let victim = run.put_dummy(PLAIN_FOE, 6);
    run.lay(Tile::Grass, [2, 3, 6, 8]).lay(Tile::FlatGrass, [4]).lay(Tile::Water, [7]);
    run.lay_cover(&[run.east(5)], Cover::Web, 0);
    run.lay_cover(&[run.east(2)], Cover::Fire, 2);
    for front in 3..=6 {
        assert_eq!((run.wait(1).cover(front), run.cover(front + 1) == Some(Cover::Fire)), (Some(Cover::Fire), false));
    }
    assert_eq!(run.fire_damage(), 5000 - run.wait(1).at(victim).hp);
    run.wait(9);
    assert_eq!([3, 4, 8].map(|cells| run.floor.tile(run.east(cells))), [Tile::Ash, Tile::Ash, Tile::Grass]);
    assert!(run.floor.cells.iter().all(|cell| cell.ground.cover.is_none()));
}

#[test]
fn gas_spreads_as_it_thins_but_not_past_a_door_poisons_and_explodes() {
    let mut run = arena();
    let victim = run.put_dummy(PLAIN_FOE, 6);
    run.lay(Tile::Door, [4]);
    run.lay_cover(&[run.east(5)], Cover::Gas, 8);
    assert_eq!([4, 6, 7].map(|cells| run.clone().wait(1).cover(cells)), [None, Some(Cover::Gas), None]);
    assert!(run.wait(2).at(victim).is(Mechanic::Poison) && run.gas_damage() == 5000 - run.at(victim).hp);
    assert!(run.clone().wait(9).floor.cells.iter().all(|cell| cell.ground.cover.is_none()));

    let before = run.at(victim).hp;
    run.lay_cover(&[run.east(7)], Cover::Fire, 1);
    assert_eq!(run.explosion_damage(), before - run.at(victim).hp);
    assert!(run.floor.cells.iter().all(|cell| cell.ground.cover != Some(Cover::Gas)));
}

#[test]
fn a_vent_puffs_when_look_says_it_will() {
    let mut run = arena();
    run.lay(Tile::Vent, [4]).wait(7);
    assert_eq!(run.sight().examine(run.east(4))[0].facts, ["Every 20 turns; next in 13"]);
    assert_eq!([run.wait(12).cover(4), run.wait(1).cover(4)], [None, Some(Cover::Gas)]);
}

#[test]
fn lightning_runs_four_cells_through_water_and_spares_nobody_there() {
    let mut run = arena();
    let hurt = [2, 6, 7].map(|cells| run.put_dummy(PLAIN_FOE, cells));
    let command = Command::Use(run.carry(item("wand of storms")), Some(run.east(2) + Pos::new(0, 2)));
    let mut dry = run.clone();
    run.lay(Tile::Water, 0..=8);
    assert!(run.sight().preview(command).unwrap().contains(&run.body().pos));
    run.command(command);
    dry.command(command);
    assert_eq!(hurt.map(|who| dry.at(who).hp < 5000), [true, false, false]);
    assert_eq!(hurt.map(|who| run.at(who).hp < 5000), [true, true, true]);
    assert_eq!([dry.did("self_shocks"), run.did("self_shocks")], [0, 1]);
    assert_eq!(run.with_conduction(vec![run.east(0)]), Vec::from_iter((0..=4).map(|cells| run.east(cells))));
}

#[test]
fn a_wader_cannot_dodge_and_strikes_weakly_and_nobody_dodges_in_a_doorway() {
    let mut run = hall("warrior");
    let foe = run.put_sturdy("vampire", run.east(1));
    run.at(foe).attack = 100;
    let odds = |run: &Descent| (run.odds(HERO, foe, 100).hit_percent, run.odds(foe, HERO, 100).most);
    let (to_hit, most) = odds(&run);
    assert!(to_hit < 100 && odds(run.lay(Tile::OpenDoor, [1])) == (100, most));
    let (to_hit, wading) = odds(run.lay(Tile::DeepWater, [1]));
    assert!(to_hit == 100 && (wading * 4 - most * 3).abs() < 4);
}

#[test]
fn an_enemy_goes_over_an_edge_and_leaves_its_loot_but_flyers_bosses_and_the_hero_do_not() {
    let falls = |species: &str| {
        let mut run = arena();
        let who = run.put_dummy(species, 1);
        run.at(who).gold = 7;
        run.lay(Tile::Chasm, [2]).trials(200, |run| {
            let has_fallen = run.command(Command::Step(EAST)).is_at("fall");
            assert_eq!(
                has_fallen,
                run.floor.loot.iter().any(|loot| loot.pos == run.east(1)) && run.did("chasm_kills") == 1
            );
            has_fallen.into()
        })
    };
    assert!((45..75).contains(&falls("orc")));
    assert_eq!(["bat", "sentinel", "The Warlord"].map(falls), [0; 3]);

    let mut run = arena();
    let home = run.lay(Tile::Chasm, [-1]).body().pos;
    run.push(HERO, run.east(1), 3);
    assert!(run.command(Command::Step(WEST)).was_refused() && run.body().pos == home);
}

#[test]
fn a_flyer_crosses_a_chasm_is_struck_there_and_its_loot_comes_to_land() {
    let mut run = arena();
    let cut = run.east(1).x;
    (1..HEIGHT - 1).for_each(|y| run.floor.ground_mut(Pos::new(cut, y)).tile = Tile::Chasm);
    let [wraith, rat] = [("wraith", 4), (PLAIN_FOE, 5)].map(|(name, cells)| run.put(name, run.east(cells)));
    run.at(wraith).gold = 5;
    assert!(run.east(1) == run.wait(9).at(wraith).pos && run.at(rat).pos.x > cut);
    run.give(Trait::Attack, 99).command(Command::Step(EAST));
    assert!(run.floor.loot.iter().all(|loot| run.floor.tile(loot.pos).is_walkable()) && run.floor.loot.len() == 1);
}

#[test]
fn a_hunter_on_foot_finds_the_long_way_round_a_chasm() {
    let mut run = arena();
    let cut = run.east(2).x;
    (4..HEIGHT - 1).for_each(|y| run.floor.ground_mut(Pos::new(cut, y)).tile = Tile::Chasm);
    let orc = run.put("orc", run.east(3));
    assert_eq!(run.body().pos.distance(run.clone().wait(26).at(orc).pos), 1);
}

#[test]
fn a_door_shuts_once_it_is_left_alone_but_not_under_rules_1() {
    for (edition, tile) in [(Descent::newest(), Tile::Door), (first(), Tile::OpenDoor)] {
        let mut run = Descent::in_hall_of(edition, 1, 1);
        let door = run.lay(Tile::Door, [1]).east(1);
        assert_eq!(run.command(Command::Step(EAST)).command(Command::Step(EAST)).floor.tile(door), Tile::OpenDoor);
        assert_eq!(run.command(Command::Step(EAST)).floor.tile(door), tile);
    }
}

#[test]
fn a_secret_door_is_a_wall_until_it_is_searched_for_bumped_or_mapped() {
    let mut run = arena();
    let door = run.lay(Tile::SecretDoor, [3]).east(3);
    assert_eq!((run.sight().ground(door).unwrap().tile, &*run.sight().examine(door)[0].title), (Tile::Wall, "Wall"));
    assert_eq!(run.clone().wait(1).sight().ground(door).unwrap().tile, Tile::Door);
    assert!(arena().lay(Tile::SecretDoor, [1]).command(Command::Step(EAST)).is_at("secret"));
    run.reveal_floor();
    assert_eq!(run.sight().ground(door).unwrap().tile, Tile::Door);
}

#[test]
fn a_grate_takes_a_key_and_cannot_be_blinked_past() {
    let mut run = arena();
    assert!(run.lay(Tile::Grate, [1]).command(Command::Step(EAST)).was_refused());
    let blink = Command::Use(run.carry(item("wand of blinking")), Some(run.east(2)));
    assert_eq!(run.clone().lay(Tile::Alcove, [2]).command(blink).body().pos, run.body().pos);
    run.floor.leave(run.east(-1), Treasure::Key);
    assert_eq!(run.command(Command::Step(WEST)).sight().keys(), 1);
    (0..3).for_each(|_| _ = run.command(Command::Step(EAST)));
    assert_eq!((run.floor.tile(run.body().pos), run.sight().keys(), run.did("locks")), (Tile::Corridor, 0, 1));
}

#[test]
fn a_prop_that_is_bumped_shot_or_bolted_harms_those_beyond_it_as_the_preview_says() {
    for (tile, harm) in [(Tile::Brazier, Harm::Fire), (Tile::Pod, Harm::Poison), (Tile::Crystal, Harm::Lightning)] {
        for (name, cells, command) in [
            ("warrior", 1, Command::Step(EAST)),
            ("ranger", 4, Command::Attack(None)),
            ("mage", 4, Command::Ability(None)),
        ] {
            let mut run = hall(name);
            let (victim, prop) = (run.put_dummy(PLAIN_FOE, cells + 2), run.lay(tile, [cells]).east(cells));
            let (area, damage) = run.sight().prop_effect(prop).unwrap();
            assert!(area.contains(&run.at(victim).pos));
            run.command(command.aimed_at(prop));
            assert_eq!(run.count(|event| matches!(event, Event::Hurt { harm: it, damage: dealt, .. } if (*it, *dealt) == (harm, damage))), 1);
            assert!(run.floor.tile(prop).is_walkable() && run.hero.tally.damage_taken == 0, "{tile:?} {name}");
        }
    }
    assert!(Descent::in_hall_of(first(), 1, 1).lay(Tile::Brazier, [1]).command(Command::Step(EAST)).was_refused());
}

#[test]
fn a_rift_takes_a_hero_who_steps_in_or_an_enemy_who_is_pushed_in_and_hunters_go_round_it() {
    let mut run = arena();
    let [near, far] = [1, -20].map(|cells| run.east(cells));
    run.lay(Tile::Rift, [1, -20]).floor.rifts.push([near, far]);
    assert_eq!(run.clone().command(Command::Step(EAST)).body().pos, far);
    let foe = run.put_sturdy(PLAIN_FOE, run.east(2));
    assert_eq!(run.body().pos.distance(run.clone().wait(4).at(foe).pos), 1);
    let mut pulled = run.clone();
    pulled.pull(HERO, run.east(2), 1);
    assert_eq!(pulled.body().pos, near);
    run.push(foe, run.east(3), 1);
    assert_eq!(run.at(foe).pos, far);
}

#[test]
fn look_explains_every_tile_and_cover() {
    let mut run = arena();
    for tile in Tile::VARIANTS.iter().filter(|tile| **tile != Tile::Fixture) {
        run.lay(*tile, [1]);
        assert!(run.sight().examine(run.east(1))[0].text.ends_with('.'), "{tile:?}");
    }
    for cover in Cover::VARIANTS {
        let mut run = arena();
        run.lay_cover(&[run.east(1)], *cover, 5);
        run.wait(1);
        assert_eq!(run.sight().examine(run.east(1)).len(), 2, "{cover:?}");
    }
}

#[test]
fn fire_and_gas_harm_a_hero_who_stays_or_walks_in_but_not_one_with_no_way_out() {
    for cover in [Cover::Fire, Cover::Gas] {
        let mut run = arena();
        run.lay_cover(&[run.east(1)], cover, 5);
        assert!(run.clone().command(Command::Step(EAST)).hero.tally.damage_taken > 0);
        run.lay_cover(&[run.east(0)], cover, 5);
        assert!(run.clone().wait(1).hero.tally.damage_taken > 0);
        run.body().pos.neighbours().into_iter().for_each(|pos| run.floor.ground_mut(pos).tile = Tile::Wall);
        assert_eq!(run.wait(4).hero.tally.damage_taken, 0);
    }
}

#[test]
fn a_step_that_confusion_or_a_warning_forces_does_not_burn_and_no_pull_undoes_a_dodge() {
    let mut run = arena();
    run.lay_cover(&Vec::from_iter(run.east(2).disc(2)), Cover::Fire, 9);
    let burns = |run: &mut Descent, step| run.command(Command::Step(step)).hero.tally.damage_taken as i32;
    let mut confused = run.clone();
    confused.inflict(HERO, Mechanic::Confusion, 5);
    assert_eq!(confused.trials(30, |run| burns(run, WEST)), 0);

    let (watcher, cells) = (run.put_dummy("watcher", -5), vec![run.east(0), run.east(-1)]);
    run.at(watcher).windup = Some(creature::Windup { cells, turns: 9, ..Default::default() });
    assert_eq!(burns(&mut run, EAST), 0);
    let dodged_to = run.body().pos;
    run.pull(HERO, run.east(-5), 3);
    assert_eq!(run.body().pos, dodged_to);
}

#[test]
fn an_enemy_in_the_middle_of_a_cloud_comes_on_and_one_outside_goes_round() {
    let mut run = arena();
    let [inside, outside] = [4, 7].map(|cells| run.put_sturdy("orc", run.east(cells)));
    run.lay_cover(&Vec::from_iter(run.east(4).disc(1)), Cover::Gas, 5);
    assert_eq!(run.body().pos.distance(run.clone().wait(3).at(inside).pos), 1);
    assert_eq!(run.wait(5).at(outside).hp, 5000);
}

#[test]
fn water_carries_a_powers_lightning_and_none_of_its_other_effects() {
    let mut run = hall("mage");
    run.take_perk(tables()[class("mage")].perks.find("Storm Bolt").unwrap());
    let [struck, bystander] = [3, 5].map(|cells| run.put_dummy(PLAIN_FOE, cells));
    run.lay(Tile::Water, 3..=5).command(Command::Ability(None));
    let [full, carried] = [struck, bystander].map(|who| 5000 - run.at(who).hp);
    assert!(carried > 0 && full > 4 * carried);
}

#[test]
fn terrain_gives_no_mimic_away() {
    let (gilded, mut mimics) = (&tables()[tables().modifiers.find("Gilded").unwrap()], 0);
    for floor in (0..150).map(|seed| Floor::generate(tables(), seed, depth_in_turn(seed), Some(gilded))) {
        for mimic in floor.creatures.iter().filter(|creature| creature.ai == AiState::Disguised) {
            let is_chest = tables()[mimic.species].disguise == Some(content::Disguise::Chest);
            assert!(floor.tile(mimic.pos) != Tile::DeepWater && (!is_chest || floor.tile(mimic.pos) == Tile::Floor));
            mimics += 1;
        }
    }
    assert!(mimics > 200);
}

/// On real floors, with the worst of every hazard started on top of the hero.
#[test]
fn a_hero_who_takes_the_shortest_way_out_is_never_harmed_by_terrain() {
    let mut escapes = 0;
    for seed in 0..150 {
        let (mut run, mut rng) = (Descent::new(seed), Rng::new(seed, Stream::Bot, [2; 2]));
        run.command(Command::Begin).move_to_floor(Floor::with_event(tables(), seed, depth_in_turn(seed), None, None));
        run.floor.creatures.truncate(1);
        run.floor.index_occupants();
        run.floor.cells.iter_mut().for_each(|cell| cell.ground.trap = None);
        run.move_creature(HERO, rng.pick(Pos::all().filter(|pos| run.floor.is_bare(*pos))).unwrap(), true);
        let around = Vec::from_iter(run.body().pos.disc(4));
        run.lay_terrain(&Vec::from_iter(around.iter().copied().filter(|_| rng.chance(0.5))), Tile::Grass);
        run.lay_cover(&around[..around.len() * 2 / 3], if seed % 2 == 0 { Cover::Gas } else { Cover::Fire }, 8);
        run.lay_cover(&[around[around.len() - 1]], Cover::Fire, 8);
        run.hero.tally.damage_taken = 0;
        for _ in 0..20 {
            let here = run.body().pos;
            let steps_from = |to: &Pos| {
                let mut moved = run.clone();
                moved.floor.relocate(HERO, *to);
                moved.steps_to_safety().unwrap_or(u8::MAX)
            };
            let ways = here
                .neighbours()
                .into_iter()
                .filter(|to| run.floor.is_free(*to) && run.floor.shut_chest_at(*to).is_none());
            let way_out = run.floor.ground(here).is_hazard().then(|| ways.min_by_key(steps_from)).flatten();
            escapes += u32::from(way_out.is_some());
            run.command(way_out.map_or(Command::Wait, |to| Command::Step(here.offset_to(to))));
            assert_eq!(run.hero.tally.damage_taken, 0, "seed {seed}: {:?}", run.log);
        }
    }
    assert!(escapes > 300, "{escapes}");
}
