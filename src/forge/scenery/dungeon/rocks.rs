//! Plain rock, which the game tints: the mass that a floor is cut from, and loose stones.

use glam::Vec3;

use super::TALL_WALL;
use super::solids::{PLAIN, boulder, dyed};
use crate::noise::Dice;
use crate::scenery::chisel::hewn;
use crate::shape::Mesh;

/// As tall as a wall, and wide enough to meet its neighbours.
pub fn crag() -> Mesh {
    let dice = &mut Dice::new(1);
    let stone = |(x, z, radius, height): (f32, f32, f32, f32)| {
        let radii = Vec3::new(radius, height / 1.28, radius);
        dyed(hewn(radii, 10, 0.0, dice).turned([0.0, 200.0 * x, 0.0]).at([x, 0.5 * radii.y, z]), PLAIN)
    };
    [(-0.35, -0.35, 0.95, TALL_WALL), (0.55, 0.0, 0.78, 2.05), (-0.15, 0.6, 0.78, 1.8)].map(stone).into_iter().sum()
}

pub fn stones() -> Mesh {
    let dice = &mut Dice::new(2);
    boulder([0.42, 0.46, 0.38], PLAIN, dice)
        + boulder([0.26; 3], PLAIN, dice).at([0.48, 0.0, 0.16])
        + boulder([0.17; 3], PLAIN, dice).at([-0.4, 0.0, 0.28])
}

/// A row of low stones along X, for a shore or a brink.
pub fn kerbstones() -> Mesh {
    let dice = &mut Dice::new(3);
    let row = [(-0.55, 0.04, 0.2), (-0.2, 0.12, 0.26), (0.2, 0.0, 0.16), (0.52, 0.1, 0.22), (0.08, 0.32, 0.1)];
    row.map(|(x, z, size)| boulder([size, 0.75 * size, size], PLAIN, dice).at([x, -0.05, z])).into_iter().sum()
}
