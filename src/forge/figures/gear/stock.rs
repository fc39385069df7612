//! The materials and small parts that gear is made of.

use crate::figures::parts::stud;
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, tube};

pub const STEEL: u32 = 0xa8bcd4;
pub const IRON: u32 = 0x68748c;
pub const EDGE: u32 = 0xf6faff;
pub const BRASS: u32 = 0xf0b838;
pub const WOOD: u32 = 0xb87c44;
pub const HIDE: u32 = 0x6c3c24;
pub const BONE: u32 = 0xf0e4c4;
pub const RED: u32 = 0xd83430;

pub fn metal(part: Mesh, color: u32) -> Mesh {
    part.painted(color).made_of(Material::METAL)
}

/// From `[radius, height]` points.
pub fn turned(profile: &[[f32; 2]]) -> Mesh {
    lathe(Section::round(6), profile)
}

pub fn haft([foot, top]: [f32; 2], color: u32) -> Mesh {
    turned(&[[0.034, foot], [0.038, top]]).painted(color)
}

/// A binding round a haft.
pub fn band(height: f32, color: u32) -> Mesh {
    turned(&[[0.052, height - 0.05], [0.052, height + 0.05]]).painted(color)
}

/// A curved rod through `[x, y, z, radius]` rings.
pub fn cord(rings: &[[f32; 4]], color: u32) -> Mesh {
    tube(Section::round(4), rings).curved(2).mesh().smooth().painted(color)
}

/// Flat steel, ground to a pale edge all round.
pub fn blade(outline: &[[f32; 2]], color: u32) -> Mesh {
    metal(extrude(outline, 0.05, 0.03), color).where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(EDGE))
}

/// The same, with an edge that shines.
pub fn enchanted(outline: &[[f32; 2]], color: u32, light: Material) -> Mesh {
    blade(outline, color).where_faces(|face| face.uv.y < 0.99, |edge| glowing(edge, light))
}

/// A grip and its pommel, under a guard of this outline.
pub fn hilt(guard: &[[f32; 2]], length: f32, color: u32) -> Mesh {
    metal(extrude(guard, 0.08, 0.0) + ball([0.055; 3], 6).at([0.0, -length - 0.03, 0.0]), color)
        + turned(&[[0.028, -length], [0.028, 0.09]]).uncapped().painted(HIDE)
}

/// A stone on each face of a part that is `depth` thick.
pub fn stones(radius: f32, depth: f32, light: Material) -> Mesh {
    let stone = glowing(stud(radius), light).at([0.0, 0.0, depth / 2.0]);
    stone.clone() + stone.turned([0.0, 180.0, 0.0])
}
