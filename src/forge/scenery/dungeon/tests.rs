//! The measures that the game relies on.

use glam::{Vec3, Vec3Swizzles};

use super::growth;
use super::solids::cuboid;
use super::{HALF_CELL, TALL_WALL, all};
use crate::scenery::relics::bounds;
use crate::shape::Mesh;

fn pieces(kind: &str) -> Vec<(&'static str, Mesh)> {
    let chosen = all().into_iter().filter(|asset| asset.name.contains(kind));
    let pieces: Vec<_> = chosen.map(|asset| (asset.name, (asset.build)().mesh)).collect();
    assert!(!pieces.is_empty(), "{kind}");
    pieces
}

/// The area that faces upward, as seen from straight above.
fn cover(mesh: &Mesh) -> f32 {
    mesh.triangles.iter().map(|triangle| triangle.area_normal().y.max(0.0) / 2.0).sum()
}

#[test]
fn floors_are_cheap_and_flat_and_keep_to_their_cell() {
    for (name, floor) in pieces("_floor_") {
        let (min, max) = bounds(&floor);
        assert!(floor.triangles.len() < 150, "{name}: {}", floor.triangles.len());
        assert!(min.xz().abs().max(max.xz()).max_element() < HALF_CELL + 1e-3, "{name}");
        assert!(min.y > -0.05 && max.y < 0.05, "{name}: {min} to {max}");
        assert!(cover(&floor) > 0.3, "{name}");
    }
}

#[test]
fn walls_are_cheap_and_reach_their_height_and_the_next_cell() {
    for (name, wall) in pieces("_wall_") {
        let (min, max) = bounds(&wall);
        assert!(wall.triangles.len() < 700, "{name}: {}", wall.triangles.len());
        assert!((-0.02..0.5).contains(&(max.y - TALL_WALL)), "{name}: {max}");
        assert!(min.x < 0.01 - HALF_CELL && max.x > HALF_CELL - 0.01, "{name}: {min} to {max}");
        assert!(min.z > -HALF_CELL && max.z < HALF_CELL, "{name}: {min} to {max}");
    }
}

#[test]
fn a_cuboid_is_closed_and_faces_outward() {
    let solid = cuboid([1.0, 2.0, 3.0], 0xffffff).at([0.0, -1.0, 0.0]);
    assert!(solid.triangles.iter().map(|triangle| triangle.area_normal()).sum::<Vec3>().length() < 1e-4);
    assert!(solid.triangles.iter().all(|triangle| triangle.area_normal().dot(triangle.corners[0].normal) > 0.0));
}

#[test]
fn items_are_all_about_one_size() {
    for (name, item) in pieces("/item_") {
        let (min, max) = bounds(&item);
        assert!((0.55..0.95).contains(&(max - min).max_element()), "{name}: {}", max - min);
    }
}

#[test]
fn tall_grass_half_hides_a_figure_and_what_is_left_of_it_hides_nothing() {
    assert!((0.9..1.2).contains(&bounds(&growth::grass()).1.y));
    for low in [growth::grass_flat(), growth::ash()] {
        assert!(bounds(&low).1.y < 0.25);
    }
}

#[test]
fn terrain_that_comes_by_the_field_is_cheap() {
    let pieces = [growth::grass, growth::grass_flat, growth::ash, growth::cloud];
    for (index, piece) in pieces.into_iter().enumerate() {
        assert!(piece().triangles.len() < 300, "{index}: {}", piece().triangles.len());
    }
}
