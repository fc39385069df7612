//! Scenery is built only from what the hero knows, only when that changes, and never in the way.

use glam::Vec3Swizzles;

use super::catalogue::Spot;
use super::*;
use crate::modes::descent::cells::{EAST, NORTH, SOUTH};
use crate::modes::descent::centre_of;
use crate::render::Pattern;
use crate::sim::Run;
use crate::sim::descent::tests::{beside, revealed};
use crate::sim::descent::{Command, Descent, Start};

fn built(run: &Descent, models: &mut Models) -> Scenery {
    let mut scenery = Scenery::load(models).unwrap();
    scenery.follow(&run.sight());
    scenery
}

fn dressing_at(scenery: &Scenery, pos: Pos) -> Option<usize> {
    scenery.plan.room(pos).map(|room| room.dressing)
}

#[test]
fn every_kit_can_build_a_floor_and_every_boss_has_a_lair() {
    let catalogue = Catalogue::load(&mut Models::default()).unwrap();
    for tables in Descent::editions().iter().map(|edition| &edition.tables) {
        for kit in tables.biomes.rows().iter().map(|biome| catalogue.kit(biome)) {
            assert!(!kit.rooms.is_empty() && kit.rooms.iter().all(|room| catalogue.room_number(room).is_some()));
            assert!(kit.ground.iter().all(|layer| layer.pattern.parse::<Pattern>().is_ok()));
            let needed = [Spot::Wall, Spot::Post, Spot::Pillar, Spot::Jambs, Spot::Floor, Spot::Rock];
            assert!(needed.iter().all(|spot| kit.pieces[spot].iter().all(|name| !name.is_empty())));
        }
        let mut bosses = tables.species.rows().iter().filter(|species| species.is_boss());
        assert!(bosses.all(|boss| catalogue.room_number(&boss.model).is_some()));
        let mut fixtures = tables.features.rows().iter().filter(|row| row.kind.is_fixture());
        assert!(fixtures.all(|row| catalogue.room_number(plan::name_of(row.kind).unwrap()).is_some()));
    }
}

#[test]
fn scenery_is_built_when_the_floor_changes_and_not_when_a_turn_or_a_frame_passes() {
    let mut run = beside("warrior", &[]);
    let mut scenery = built(&run, &mut Models::default());
    // Any building would put these back.
    scenery.layout.pieces.clear();
    run.step(Command::Wait.into());
    scenery.follow(&run.sight());
    scenery.advance(0.1);
    scenery.draw(Vec2::ZERO, 100.0, &mut Scene::default());
    assert!(scenery.layout.pieces.is_empty());

    run.step(Command::Step(EAST).into());
    scenery.follow(&run.sight());
    assert!(!scenery.layout.pieces.is_empty());
}

#[test]
fn a_secret_door_and_what_is_behind_a_wall_change_nothing() {
    let walled = |door: Tile, behind: Tile| {
        let ring =
            Pos::STEPS.into_iter().fold(Descent::in_hall_as("warrior"), |run, step| run.with_tile(Tile::Wall, step));
        // Far enough off never to have been seen.
        let run = ring.with_tile(door, NORTH).with_tile(behind, Pos::new(0, -12));
        let pieces = built(&run, &mut Models::default()).layout.pieces;
        Vec::from_iter(pieces.into_iter().map(|piece| (piece.instance.model, piece.instance.position)))
    };
    assert!(walled(Tile::SecretDoor, Tile::Chasm) == walled(Tile::Wall, Tile::Wall));
    assert!(walled(Tile::Door, Tile::Wall) != walled(Tile::Wall, Tile::Wall));
}

#[test]
fn a_lair_is_dressed_as_one_and_a_room_is_not_known_before_it_is_seen() {
    let (known, models) = (revealed(6), &mut Models::default());
    let (scenery, stairs) = (built(&known, models), known.sight().stairs().unwrap());
    assert_eq!(dressing_at(&scenery, stairs), scenery.catalogue.room_number("warlord"));

    let mut fresh = Descent::newest().new_run(1, &Start::default());
    fresh.skip_to(6);
    assert!(fresh.sight().room_at(stairs).is_none());
    assert_eq!(dressing_at(&built(&fresh, models), stairs), None);
}

#[test]
fn nothing_stands_up_in_the_middle_of_a_cell_that_can_be_walked_on() {
    let mut models = Models::default();
    let mut scenery = Scenery::load(&mut models).unwrap();
    for depth in [2, 3, 6, 9, 10, 13, 15] {
        let run = revealed(depth);
        scenery.follow(&run.sight());
        for instance in scenery.layout.pieces.iter().map(|piece| piece.instance) {
            // The least detail is enough to find anything big.
            for vertex in models.get(instance.model).vertices.iter().step_by(7) {
                let point = instance.position + instance.rotation * Vec3::from(vertex.position) * instance.scale;
                let cell = (point.xz() / CELL).round();
                let pos = Pos::new(cell.x as i32, cell.y as i32);
                let is_in_the_way = (0.3..1.2).contains(&point.y) && point.xz().distance(centre_of(pos)) < 0.15;
                let is_walkable = run.sight().ground(pos).is_some_and(|ground| ground.tile.is_walkable());
                assert!(!(is_in_the_way && is_walkable), "floor {depth}, {pos:?}, {:?}", instance.model);
            }
        }
    }
}

#[test]
fn a_wall_is_cut_down_where_it_would_hide_the_hero_and_stands_tall_behind_them() {
    let row = |run: Descent, y: i32| (-2..=2).fold(run, |run, x| run.with_tile(Tile::Wall, Pos::new(x, y)));
    let run = row(row(row(Descent::in_hall_as("warrior"), -2), -1), 1);
    let (scenery, hero) = (built(&run, &mut Models::default()), run.sight().position());
    assert_eq!([SOUTH, NORTH].map(|side| scenery.at(hero + side).sunk), [1.0, 0.0]);
}

#[test]
fn water_and_chasms_shape_the_ground_in_their_own_cells() {
    let run =
        beside("warrior", &[(Tile::Water, None), (Tile::DeepWater, None), (Tile::Chasm, None), (Tile::Floor, None)]);
    let (scenery, hero) = (built(&run, &mut Models::default()), run.sight().position());
    let shapes = [1, 2, 3, 4].map(|x| scenery.shapes.each_ref().map(|cells| cells[(hero + Pos::new(x, 0)).index()]));
    assert_eq!(shapes, [[true, true, false], [true, true, true], [false, false, false], [true, false, false]]);
}

#[test]
fn the_void_has_no_wall_round_it() {
    let run = revealed(14);
    let scenery = built(&run, &mut Models::default());
    assert_eq!(run.sight().ground(Pos::new(0, 0)).unwrap().tile, Tile::Wall);
    assert!(!scenery.layout.pieces.is_empty() && scenery.layout.pieces.iter().all(|piece| piece.rides.is_none()));
    assert!(!scenery.shapes[0][0] && scenery.shapes[0][run.sight().position().index()]);
}
