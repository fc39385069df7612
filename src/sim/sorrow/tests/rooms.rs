//! The generated rooms and maps, and the way through them.

use std::collections::BTreeSet;

use super::super::flow_field::FlowField;
use super::super::journey::{Journey, Way};
use super::super::map::{Map, Prize};
use super::*;

fn map(realm: Id<Realm>, seed: u64) -> Map {
    Map::new(tables(), &tables().realms[realm], Rng::new(seed, Stream::Layout, [0; 2]))
}

/// Each room of a run through a realm, as the hero first enters it.
pub fn rooms(realm: Id<Realm>, seed: u64) -> impl Iterator<Item = Sorrow> {
    let mut run = Sorrow { seed, ..in_limbo(Progress::default()) };
    run.enter_realm(realm);
    (0..run.map.0.len()).map(move |node| {
        run.journey =
            Some(Journey { realm, node: node as u8, entrance: run.map.0[node].entrance, cleared: 0, opened: 0 });
        run.enter_room();
        run.clone()
    })
}

/// Every enemy of every wave: its kind, its health, whether it is tough, and where it appeared.
fn waves(run: &mut Sorrow) -> Vec<(Id<EnemyKind>, f32, bool, Vec2)> {
    let mut all = Vec::new();
    run.room_ticks = 999;
    while run.waves_left > 0 {
        run.update_fight();
        let bodies = run.foes.iter().zip(&run.arena.enemies.hp).zip(&run.arena.enemies.position);
        all.extend(bodies.map(|((foe, hp), place)| (foe.kind, *hp, foe.tough, *place)));
        run.dismiss(|_| true);
    }
    all
}

pub fn clear(run: &mut Sorrow) {
    run.dismiss(|_| true);
    waves(run);
    run.step(IDLE);
}

#[test]
fn in_10000_rooms_everything_can_be_reached_and_nothing_spawns_in_a_wall_or_by_the_entrance() {
    let mut layouts = BTreeSet::new();
    for mut run in
        (0..).flat_map(|seed| tables().realms.ids().map(move |realm| rooms(realm, seed))).flatten().take(10_000)
    {
        let (node, room) = (run.node().unwrap().clone(), run.room.clone());
        let (name, entrance) = (&tables().layouts[node.layout].name, room.door(node.entrance).unwrap().position);
        layouts.insert(name);
        let mut flow = FlowField::default();
        flow.lead_to(&room, run.arena.hero.position, 1);
        assert_eq!(room.tile_at(run.arena.hero.position), Tile::Floor, "{name}");
        assert_eq!(run.ways().count(), node.exits.iter().flatten().count(), "{name}");
        for place in
            room.doors.iter().map(|door| door.position).chain([room.reward_spot]).chain(room.spawns.iter().copied())
        {
            assert!(room.tile_at(place) == Tile::Floor && flow.reaches(place), "{name} at {place}");
        }
        let enemies = waves(&mut run);
        assert!(!enemies.is_empty() && room.spawns.len() >= 3, "{name}");
        for (kind, .., place) in enemies {
            let clearance = if tables().enemies[kind].boss { 5.0 } else { 7.0 - run.realm().unwrap().scatter };
            assert!(flow.reaches(place) && place.distance(entrance) >= clearance, "{name} at {place}");
        }
        assert!(room.spawns.iter().all(|spawn| spawn.distance(entrance) >= 7.0), "{name}");
        assert!(
            run.props.iter().all(|prop| flow.reaches(prop.position) && prop.position.distance(entrance) > 3.0),
            "{name}"
        );

        run.reward = None;
        run.update_fight();
        run.update_signs();
        let is_last = node.depth >= run.realm().unwrap().rooms || node.prize == Prize::Hoard;
        assert!(if is_last { run.signs().is_empty() } else { (2..=3).contains(&run.signs().len()) }, "{name}");
        for (place, sign) in run.signs().iter().enumerate() {
            assert!(room.tile_at(sign.position) == Tile::Floor && flow.reaches(sign.position), "{name}");
            assert!(run.signs()[..place].iter().all(|other| other.kind != sign.kind), "{name}");
        }
    }
    assert_eq!(layouts.len(), 44 + 4);
}

#[test]
fn the_layouts_fit_use_known_letters_and_all_differ() {
    for (index, layout) in tables().layouts.rows().iter().enumerate() {
        let is_sound =
            |row: &Vec<u8>| row.len() <= 17 && row.iter().all(|letter| b" .#I~?scNESWTukbx".contains(letter));
        assert!(layout.rows.len() <= 13 && layout.rows.iter().all(is_sound), "{}", layout.name);
        assert!(tables().layouts.rows()[..index].iter().all(|other| other.rows != layout.rows));
    }
}

#[test]
fn every_map_has_its_count_of_rooms_to_its_boss_and_only_denial_branches_and_ends_blind() {
    fn rooms_to_boss(map: &Map, from: Option<u8>, node: u8) -> Option<u8> {
        let here = &map.0[usize::from(node)];
        let mut onward = here.exits.into_iter().flatten().filter(|next| Some(*next) != from);
        if here.prize == Prize::Soul {
            Some(0)
        } else {
            onward.find_map(|next| rooms_to_boss(map, Some(node), next)).map(|rooms| rooms + 1)
        }
    }
    for seed in 0..2000 {
        for (realm, rooms) in tables().realms.ids().zip([10, 12, 14, 16]) {
            let map = map(realm, seed);
            assert_eq!(rooms_to_boss(&map, None, 0), Some(rooms));
            let exits = || map.0.iter().map(|node| node.exits.iter().flatten().count());
            let is_blind = map.0.iter().zip(exits()).any(|(node, exits)| node.prize == Prize::Hoard && exits == 1);
            assert_eq!(
                [is_blind, exits().any(|exits| exits > 1)],
                [tables().realms[realm].name == "Denial"; 2],
                "seed {seed}"
            );
        }
    }
}

#[test]
fn late_rooms_have_more_and_tougher_enemies_and_more_intricate_layouts() {
    for realm in tables().realms.ids() {
        let [early, late] = [0, usize::from(tables().realms[realm].rooms) - 1].map(|node| {
            (0..60).map(|seed| rooms(realm, seed).nth(node).unwrap()).fold(
                [0.0; 4],
                |[count, hp, tough, intricacy], mut run| {
                    let (enemies, layout) = (waves(&mut run), &tables().layouts[run.node().unwrap().layout]);
                    [
                        count + enemies.len() as f32,
                        hp + enemies.iter().map(|(kind, hp, ..)| hp / tables().enemies[*kind].hp).sum::<f32>()
                            / enemies.len() as f32,
                        tough + enemies.iter().filter(|(_, _, tough, _)| *tough).count() as f32,
                        intricacy + f32::from(layout.intricacy.unwrap()),
                    ]
                },
            )
        });
        assert!(early.iter().zip(late).all(|(early, late)| *early < late), "{realm:?}: {early:?} {late:?}");
    }
}

#[test]
fn exits_open_only_when_every_enemy_is_dead_and_hearts_refill_only_before_the_boss() {
    for (node, hearts) in [(0, 2.0), (11, 5.0)] {
        let mut run = rooms(realm("anger"), 1).nth(node).unwrap();
        run.journey.as_mut().unwrap().opened = u32::MAX;
        let (door, way, _) = run.ways().next().unwrap();
        (run.arena.hero.position, run.arena.hero.hp) = (door.position, 2.0);
        run.shelter();
        run.hold(IDLE, 60);
        assert!(way == Way::Room(node as u8 + 1) && run.journey.unwrap().node == node as u8);
        run.dismiss(|_| true);
        waves(&mut run);
        run.hold(IDLE, 2);
        if node == 0 {
            run.signs.taken = Some(0);
            run.step(IDLE);
        }
        assert_eq!((Way::Room(run.journey.unwrap().node), run.hearts_left()), (way, hearts));
    }
}

#[test]
fn each_realm_brings_in_six_kinds_through_its_rooms_has_a_lesser_boss_midway_and_but_for_denial_ends_in_crowds() {
    for (id, realm) in tables().realms.iter() {
        let mut met = vec![BTreeSet::new(); realm.rooms.into()];
        let mut crowd = 0;
        for (room, mut run) in (0..20).flat_map(|seed| rooms(id, seed).take(realm.rooms.into()).enumerate()) {
            run.room_ticks = 999;
            while run.waves_left > 0 {
                run.update_fight();
                crowd = crowd.max(run.foes.len());
                met[room].extend(run.foes.iter().map(|foe| foe.kind.index()));
                let last = run.foes.last().unwrap().id;
                run.dismiss(|foe| foe.id == last);
            }
        }
        let first_room = |kind: Id<EnemyKind>| met.iter().position(|kinds| kinds.contains(&kind.index())).unwrap() + 1;
        let firsts: BTreeSet<_> = realm.natives.iter().map(|native| first_room(native.enemy.id)).collect();
        assert!(
            realm.natives.len() >= 6 && firsts.len() >= 4 && firsts.last() >= Some(&6),
            "{}: {firsts:?}",
            realm.name
        );
        assert!(first_room(realm.lesser_boss.as_ref().unwrap().id).abs_diff(usize::from(realm.rooms) / 2) <= 1);
        assert_eq!(crowd >= 15, realm.name != "Denial", "{}: {crowd}", realm.name);
    }
}
