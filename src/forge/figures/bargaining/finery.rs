//! The colours of Bargaining, and the gold that its creatures wear.

use glam::Vec3;

use crate::color::gradient;
use crate::figures::parts::stud;
use crate::material::Material;
use crate::shape::{Mesh, Section, glowing, lathe};

pub const GOLD: u32 = 0xfcd45c;
pub const GOLD_LIGHT: u32 = 0xfff0b4;
pub const GOLD_SHADE: u32 = 0xb4741e;
pub const IVORY: u32 = 0xf4ecd6;
pub const IVORY_SHADE: u32 = 0xc0ac8c;
pub const FUCHSIA: u32 = 0xfc90cc;
pub const FUCHSIA_SHADE: u32 = 0x541444;
pub const INK: u32 = 0x221a28;
pub const EMERALD: Material = Material::glow("Emerald", 0x20ff80, 1.3);

/// Painted as polished gold: bright where it faces the sky, and amber underneath.
pub fn gilded(part: Mesh) -> Mesh {
    part.painted_by(|v| gradient(&[(-0.9, GOLD_SHADE), (-0.2, GOLD), (0.8, GOLD_LIGHT)], v.normal.y))
        .made_of(Material::METAL)
}

/// Bakes the realm's warm shadow into a part.
pub fn shaded(part: Mesh, reach: f32) -> Mesh {
    part.occluded(reach, 0x94706c)
}

/// Faces +Z.
pub fn emerald(radius: f32) -> Mesh {
    glowing(stud(radius), EMERALD)
}

/// Faces +Z.
pub fn coin(radius: f32) -> Mesh {
    gilded(lathe(Section::round(7), &[[radius, -0.15 * radius], [radius, 0.15 * radius]]).pointing(Vec3::Z))
}
