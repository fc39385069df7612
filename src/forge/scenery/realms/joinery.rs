//! Planks, beams and hoops, and the paints that the realms' furniture shares.

use glam::Vec3;

use super::stonework::{Tones, toned};
use crate::material::Material;
use crate::scenery::ROUGH;
use crate::shape::{Mesh, Section, extrude, lathe};

pub const TIMBER: Tones = [0x54382c, 0x946840];
pub const DARK_TIMBER: Tones = [0x30242a, 0x5c4438];
pub const IRON: Tones = [0x24242e, 0x585a68];
pub const GOLD: Tones = [0xa86418, 0xf4c448];
pub const SNOW: Tones = [0x8094b4, 0xacb8d0];

/// A box with these half-sizes, about the origin.
pub fn plank([x, y, z]: [f32; 3], tones: Tones) -> Mesh {
    toned(extrude(&[[-x, -y], [x, -y], [x, y], [-x, y]], 2.0 * z, 0.0).made_of(ROUGH), tones)
}

/// A square timber between two points.
pub fn beam(from: impl Into<Vec3>, to: impl Into<Vec3>, half: f32, tones: Tones) -> Mesh {
    let (from, to) = (from.into(), to.into());
    plank([half, from.distance(to) / 2.0, half], tones).pointing(to - from).at(from.midpoint(to))
}

/// A level ring of square section, about the origin.
pub fn hoop(sides: usize, radius: f32, half: f32, tones: Tones) -> Mesh {
    let (inner, outer) = (radius - half, radius + half);
    let profile = [[outer, -half], [outer, half], [inner, half], [inner, -half], [outer, -half]];
    toned(lathe(Section::round(sides), &profile).made_of(ROUGH), tones)
}

/// An outline in XY given depth, with no highlight.
pub fn board(outline: &[[f32; 2]], depth: f32, bevel: f32, tones: Tones) -> Mesh {
    toned(extrude(outline, depth, bevel).made_of(ROUGH), tones)
}

pub fn metal(mesh: Mesh, tones: Tones) -> Mesh {
    toned(mesh, tones).made_of(Material::METAL)
}

pub fn shade(mesh: Mesh, brightness: f32) -> Mesh {
    mesh.painted_by(|vertex| vertex.color * brightness)
}

pub fn sized(mesh: Mesh, scale: f32) -> Mesh {
    mesh.scaled(Vec3::splat(scale))
}

/// Stands a thing that was modelled about Y on its edge, to face +Z.
pub fn upended(mesh: Mesh) -> Mesh {
    mesh.turned([90.0, 0.0, 0.0])
}
