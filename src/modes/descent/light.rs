//! The colours of what glows, and the noise that varies each cell's look. Both views read them.

use glam::{Vec3, vec3};

use crate::sim::descent::Pos;
use crate::view::hash01;

/// The linear light of what glows.
pub const FIRE: Vec3 = vec3(1.0, 0.38, 0.06);
pub const FUMES: Vec3 = vec3(0.42, 0.85, 0.04);
pub const STORM_LIGHT: Vec3 = vec3(0.22, 0.55, 1.0);
pub const RIFT_LIGHT: Vec3 = vec3(0.75, 0.15, 1.0);
pub const HOLY_LIGHT: Vec3 = vec3(1.0, 0.78, 0.32);

/// A number from 0 to 1 that a cell keeps, to vary its look.
pub fn cell_noise(pos: Pos, purpose: u32) -> f32 {
    hash01(16 * pos.index() as u32 + purpose)
}
