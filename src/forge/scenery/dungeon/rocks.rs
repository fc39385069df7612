//! Plain rock, which the game tints: the mass that a floor is cut from, and loose stones.

use glam::Vec3;

use super::TALL_WALL;
use super::solids::{PLAIN, boulder, dyed};
use crate::noise::Dice;
use crate::scenery::chisel::hewn;
use crate::shape::Mesh;

/// As tall as a wall, and wide enough to meet its neighbours.
pub fn crag() -> Mesh {
    let radii = Vec3::new(1.3, TALL_WALL / 1.28, 1.2);
    dyed(hewn(radii, 11, 0.09, &mut Dice::new(1)).at([0.0, 0.5 * radii.y, 0.0]), PLAIN)
}

pub fn stones() -> Mesh {
    let dice = &mut Dice::new(2);
    boulder([0.42, 0.46, 0.38], PLAIN, dice)
        + boulder([0.26; 3], PLAIN, dice).at([0.48, 0.0, 0.16])
        + boulder([0.17; 3], PLAIN, dice).at([-0.4, 0.0, 0.28])
}
