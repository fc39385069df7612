//! Whatever the layout and the theme, the scenery is honest about the floor and keeps out of the fight's way.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::plan::Plan;
use super::themes::{Purpose, book};
use super::*;
use crate::render::Pattern;
use crate::sim::Run;
use crate::sim::sorrow::room::{self, Room};

fn in_room(depth: u32) -> Sorrow {
    let mut run = Sorrow::newest().new_run(1, &Default::default());
    run.skip_to(depth);
    run
}

/// Each layout of the pool, with every door in use.
fn every_layout() -> impl Iterator<Item = (&'static str, Sorrow)> {
    let mut run = in_room(2);
    run.map.0.iter_mut().for_each(|node| node.exits = [Some(0); 4]);
    run.tables().layouts.rows().iter().filter(|layout| layout.intricacy.is_some()).map(move |layout| {
        run.room = Room::new(layout, run.rng(Stream::Layout, 0));
        (layout.name.as_str(), run.clone())
    })
}

#[test]
fn every_name_in_the_files_means_something() {
    let is_liquid = |name: &str| ["water", "lava", "ice"].contains(&book().surface[name].pattern.as_str());
    for (name, theme) in book().theme.iter().filter(|(name, _)| *name != "any") {
        let laid = theme.ground.iter().map(|layer| layer.of.as_str()).filter(|of| !["shade", "wet"].contains(of));
        let laid: BTreeSet<&str> = laid.collect();
        assert!((2..=crate::render::Ground::MATERIALS).contains(&laid.len()) && is_liquid(&theme.sea), "{name}");
        assert!(laid.iter().all(|of| book().surface[*of].pattern.parse::<Pattern>().is_ok()), "{name}");
        for role in ["gate", "low_gate", "kerb", "nook", "block", "barrier", "pillar", "lamp"] {
            assert!(theme.pieces.get(role).is_some_and(|pieces| !pieces.is_empty()), "{name} has no {role}");
        }
    }
    assert!(book().hazard.values().all(|look| is_liquid(&look.pool)));
    assert!(book().model.keys().all(|name| crate::assets::SORROW.model(name).is_ok()));
}

#[test]
fn rooms_in_a_row_differ_and_each_boss_has_a_theme_of_its_own() {
    let themes: Vec<&Theme> = (2..=56).map(|depth| book().theme_of(&in_room(depth))).collect();
    assert!(themes.windows(2).all(|pair| !std::ptr::eq(pair[0], pair[1])));
    for purpose in [Purpose::Boss, Purpose::LesserBoss] {
        let kits: BTreeSet<_> =
            themes.iter().filter(|theme| theme.purpose == purpose).map(|theme| &theme.kit).collect();
        assert_eq!(kits.len(), 4);
    }
}

#[test]
fn limbo_changes_with_each_root_while_the_hero_stands_in_it() {
    let (mut run, mut scenery) = (in_room(1), Scenery::load(&mut Models::default()).unwrap());
    let is_root = |id: &_| matches!(run.tables().upgrades[*id].price, crate::sim::sorrow::tables::Price::Soul);
    let root = run.tables().upgrades.ids().find(is_root).unwrap();
    for roots in 0..=4 {
        scenery.keep_up(&run);
        assert_eq!((scenery.theme.kit.as_str(), scenery.theme.roots), ("limbo", roots));
        run.progress.grow(root);
    }
}

#[test]
fn the_border_holds_the_whole_floor_and_cuts_across_its_steps() {
    for (name, run) in every_layout() {
        let plan = Plan::of(&run);
        let floor = room::cells().filter(|cell| run.room.tile(*cell) != Tile::Void).map(room::centre_of);
        let mut corners =
            floor.flat_map(|centre| [Vec2::ONE, Vec2::ONE.perp()].map(|to| [centre + to, centre - to])).flatten();
        assert!(corners.all(|corner| plan.beyond_border(corner) < 0.01), "{name}");
        assert!(name != "The Diamond" || plan.border.len() <= 16, "{:?}", plan.border);
    }
}

#[test]
fn solids_are_built_on_and_the_floor_is_left_clear_and_in_sight() {
    let mut models = Models::default();
    let mut scenery = Scenery::load(&mut models).unwrap();
    let themes = book().theme.values().filter(|theme| theme.kit != "none");
    let to_camera = Vec3::new(0.0, 1.0, 1.11);
    let mut faults = BTreeSet::new();
    for ((name, run), theme) in every_layout().zip(themes.cycle()) {
        scenery.build(&run, theme);
        let (room, mut built_on) = (&run.room, BTreeSet::new());
        let is_well_within = |place: Vec2, margin: f32| {
            [Vec2::ONE, Vec2::ONE.perp()]
                .iter()
                .all(|to| [-margin, margin].iter().all(|by| room.tile_at(place + to * by).is_walkable()))
        };
        for instance in &scenery.instances {
            for vertex in models.get(instance.model).vertices.iter().step_by(7) {
                let point = instance.position + instance.rotation * Vec3::from(vertex.position) * instance.scale;
                if point.y > 0.5 {
                    built_on.insert(room::cell_of(point.xz()).to_array());
                }
                if (0.7..1.6).contains(&point.y) && is_well_within(point.xz(), 0.6) {
                    faults.insert(format!("{name}: something stands on the floor at {}", instance.position));
                }
                let head = point - to_camera * (point.y - 1.6);
                if point.y > 1.6 && !instance.look.fades && is_well_within(head.xz(), 0.4) {
                    faults.insert(format!("{name}: something hides the hero at {}", instance.position));
                }
            }
        }
        let mut solids = room::cells().filter(|cell| room.tile(*cell).is_solid());
        assert!(solids.all(|cell| built_on.contains(&cell.to_array())), "{name}");
        assert!(scenery.lights.len() >= 4 && scenery.instances.len() < 3000, "{name}: {}", scenery.instances.len());
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_pool_ends_where_its_hazard_does_and_the_land_where_the_floor_does() {
    let mut terrain = Terrain::new(&mut Models::default());
    for (name, run) in every_layout().step_by(3) {
        let (plan, mut rng) = (Plan::of(&run), run.rng(Stream::Cosmetic, 0));
        let ground = ground::lay(&mut terrain, &plan, book().stand_in(), book().hazard_of(&run), &mut rng);
        for cell in room::cells() {
            let near_edges = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|to| room::centre_of(cell) + to * 0.55);
            for place in near_edges {
                let tile = run.room.tile(cell);
                assert_eq!(ground.hazards.distance(place) < 0.0, tile == Tile::Hazard, "{name} at {place}");
                assert!(tile == Tile::Void || ground.land.distance(place) < 0.0, "{name} at {place}");
            }
        }
    }
}
