//! What every room's layout must keep to, whatever its seed.

use glam::{Quat, Vec3Swizzles};

use super::layout::{FOREST, KERB, room};
use super::*;
use crate::sim::Stream;

const SEEDS: u64 = 24;
/// The farthest that the hero's centre goes.
const HERO_REACH: f32 = 11.1;

fn rng(seed: u64) -> Rng {
    Rng::new(seed, Stream::Cosmetic, [1, 1])
}

fn arranged(seed: u64) -> (Scenery, Models) {
    let mut models = Models::default();
    let mut scenery = Scenery::load(&mut models).unwrap();
    scenery.arrange(rng(seed));
    (scenery, models)
}

fn drawn(scenery: &Scenery, seconds: f32) -> Scene {
    let mut scene = Scene { seconds, ..Scene::default() };
    scenery.draw(&mut scene);
    scene
}

#[test]
fn a_room_follows_its_seed() {
    assert_eq!(room(rng(1)), room(rng(1)));
    assert_ne!(room(rng(1)), room(rng(2)));
}

#[test]
fn ten_trees_and_seven_rocks_stand_round_the_perimeter() {
    for seed in 0..SEEDS {
        let near: Vec<Prop> =
            room(rng(seed)).iter().filter(|it| it.at.length() < FOREST.start).map(|it| it.prop).collect();
        assert_eq!(near.iter().filter(|prop| prop.is_tree()).count(), 10, "seed {seed}");
        assert_eq!(near.iter().filter(|prop| matches!(prop, Prop::Boulder | Prop::Menhir)).count(), 7, "seed {seed}");
    }
}

#[test]
fn only_grass_and_flowers_grow_inside_the_kerb() {
    for placement in (0..SEEDS).flat_map(|seed| room(rng(seed))).filter(|it| it.at.length() < KERB.start) {
        let is_floor = matches!(placement.prop, Prop::ArenaFloor | Prop::ForestFloor | Prop::Kerb);
        assert!(is_floor || matches!(placement.prop, Prop::Tuft | Prop::Flowers), "{placement:?}");
    }
}

/// Checks the real vertices, and so also that `Prop::bulk` still describes the models.
#[test]
fn nothing_tall_stands_between_the_camera_and_the_hero() {
    let (mut scenery, models) = arranged(0);
    let to_camera = Quat::from_rotation_x(-52_f32.to_radians()) * Vec3::Z;
    for seed in 0..SEEDS {
        scenery.arrange(rng(seed));
        for (instance, placement) in scenery.instances.iter().zip(&scenery.placements) {
            for vertex in &models.get(instance.model).vertices {
                let point = instance.position + instance.rotation * Vec3::from(vertex.position) * instance.scale;
                let waist_high = point - to_camera * (point.y - 0.5) / to_camera.y;
                assert!(point.y < 0.5 || waist_high.xz().length() > HERO_REACH, "seed {seed}: {placement:?}");
            }
        }
    }
}

#[test]
fn the_forest_closes_every_side_and_ends_in_solid_fog() {
    assert!(air::atmosphere().fog.end < FOREST.end);
    for seed in 0..SEEDS {
        let mut trees_by_octant = [0; 8];
        for tree in room(rng(seed)).iter().filter(|it| it.prop.is_tree()) {
            let halves = [tree.at.x > 0.0, tree.at.y > 0.0, tree.at.x.abs() > tree.at.y.abs()];
            trees_by_octant[halves.iter().fold(0, |octant, &half| 2 * octant + usize::from(half))] += 1;
        }
        assert!(trees_by_octant.iter().all(|&trees| trees >= 8), "seed {seed}: {trees_by_octant:?}");
    }
}

#[test]
fn the_air_depends_only_on_the_time() {
    let (scenery, _) = arranged(3);
    let specks = |seconds| drawn(&scenery, seconds).particles.iter().map(|sprite| sprite.position).collect::<Vec<_>>();
    assert_eq!(specks(4.0), specks(4.0));
    assert_ne!(specks(4.0), specks(4.1));
    // As many in every frame, so the scene's lists never grow after the first.
    assert_eq!(specks(0.0).len(), specks(86_400.0).len());
}
