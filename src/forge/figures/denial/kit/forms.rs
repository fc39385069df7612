//! Lofts written as tables, and surfaces that give light.

use crate::color::hex;
use crate::material::Material;
use crate::shape::{Loft, Mesh, Section};

/// A loft through `[x, y, z, radius]` rings.
pub fn tube(section: Section, rings: &[[f32; 4]]) -> Loft {
    rings.iter().fold(Loft::new(section), |loft, &[x, y, z, radius]| loft.ring([x, y, z], radius))
}

/// A loft through level `[y, z, side radius, front radius]` rings, from the bottom up.
pub fn stack(section: Section, rings: &[[f32; 4]]) -> Loft {
    rings.iter().fold(Loft::new(section), |loft, &[y, z, side, front]| loft.oval([0.0, y, z], side, front)).level()
}

/// The paint under a glow is dark, so that daylight does not wash out its hue.
pub fn glowing(part: Mesh, glow: Material) -> Mesh {
    part.painted_by(|_| hex(glow.emissive) * 0.22).made_of(glow)
}
