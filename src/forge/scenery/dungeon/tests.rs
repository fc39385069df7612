//! The measures that the game relies on.

use glam::{Vec3, Vec3Swizzles};

use super::edges::{self, CLIFF_DEPTH, WATER_LEVEL};
use super::growth;
use super::{HALF_CELL, LOW_WALL, TALL_WALL, all};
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
fn floors_are_cheap_and_flat_and_fill_their_cell() {
    for (name, floor) in pieces("_floor_") {
        let (min, max) = bounds(&floor);
        assert!(floor.triangles.len() < 150, "{name}: {}", floor.triangles.len());
        assert!((min.xz() + HALF_CELL).length() < 1e-3 && (max.xz() - HALF_CELL).length() < 1e-3, "{name}");
        assert!(min.y > -0.05 && max.y < 0.15, "{name}: {min} to {max}");
        assert!(cover(&floor) > 4.0 * HALF_CELL * HALF_CELL - 1e-3, "{name}");
    }
}

#[test]
fn walls_are_cheap_and_reach_their_height_and_every_corner() {
    for (name, wall) in pieces("_wall_") {
        let height = if name.ends_with("low") { LOW_WALL } else { TALL_WALL };
        assert!(wall.triangles.len() < 450, "{name}: {}", wall.triangles.len());
        assert!((bounds(&wall).1.y - height).abs() < 0.12, "{name}: {}", bounds(&wall).1);
        for [x, z] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let corner = Vec3::new(x, 0.0, z) * HALF_CELL;
            assert!(wall.vertices().any(|vertex| vertex.position.distance(corner) < 1e-3), "{name}: {corner}");
        }
    }
}

#[test]
fn lamps_glow_in_front_of_their_wall() {
    for (name, lamp) in pieces("_lamp") {
        let (min, max) =
            bounds(&Mesh { triangles: lamp.triangles.into_iter().filter(|t| t.material.emissive != 0).collect() });
        assert!(min.midpoint(max).distance(Vec3::new(0.0, 1.3, 1.0)) < 0.15, "{name}: {min} to {max}");
    }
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
    let pieces = [growth::grass, growth::grass_flat, growth::ash, edges::water, edges::shore, edges::cliff];
    for (index, piece) in pieces.into_iter().enumerate() {
        assert!(piece().triangles.len() < 300, "{index}: {}", piece().triangles.len());
    }
}

#[test]
fn water_fills_its_cell_below_the_floor_and_a_cliff_hangs_under_it() {
    let water = edges::water();
    assert!(cover(&water) > 4.0 * HALF_CELL * HALF_CELL - 1e-3);
    assert!(water.vertices().all(|vertex| (vertex.position.y - WATER_LEVEL).abs() < 0.04));
    assert!(edges::cliff().vertices().all(|vertex| (-CLIFF_DEPTH..0.0).contains(&vertex.position.y)));
}
