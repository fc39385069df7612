//! The colours of Depression, and the ice and the sad face that its creatures share.

use crate::color::gradient;
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::shape::{Mesh, Section, glowing, lathe};

pub const FROST: u32 = 0xf4faec;
pub const PALE: u32 = 0xd0ecb8;
pub const SEAFOAM: u32 = 0x8cd494;
pub const SEAFOAM_SHADE: u32 = 0x40906c;
pub const DEEP: u32 = 0x142434;
pub const IRON: u32 = 0x485468;
pub const GLACIER: u32 = 0xa4e8d8;
pub const CYAN: Material = Material::glow("Cyan", 0x30e4ff, 1.4);
pub const ICE: Material = Material { roughness: 0.25, ..Material::glow("Ice", 0x1884b0, 0.35) };

/// Bakes the realm's cold shadow into a part.
pub fn shaded(part: Mesh, reach: f32) -> Mesh {
    part.occluded(reach, 0x6884a4)
}

/// A faceted shard that stands on the origin.
pub fn crystal(radius: f32, length: f32) -> Mesh {
    frozen(&[[radius * 0.7, 0.0], [radius, length * 0.62], [0.0, length]])
}

/// Hangs from the origin.
pub fn icicle(radius: f32, length: f32) -> Mesh {
    frozen(&[[0.0, -radius], [radius, length * 0.16], [0.0, length]]).turned([180.0, 0.0, 0.0])
}

fn frozen(profile: &[[f32; 2]]) -> Mesh {
    let shard = lathe(Section::round(5), profile).uncapped().faceted();
    shard.painted_by(|v| gradient(&[(0.0, GLACIER), (1.8, FROST)], v.uv.y)).made_of(ICE)
}

/// Drooping eyes that run with light, and a mouth turned down, cut from a skull that is half a metre wide.
pub fn grief(skull: &Mesh) -> Mesh {
    let socket = skull.decal(&[[0.035, 0.0], [0.1, -0.045], [0.2, -0.035], [0.18, 0.035], [0.05, 0.115]], 0.004);
    let eye = skull.decal(&ellipse([0.105, 0.012], [0.042, 0.036], 6), 0.008);
    let tears = skull.decal(&[[0.115, -0.19], [0.135, -0.04], [0.09, -0.04]], 0.008);
    let mouth = skull.decal(&[[0.0, -0.15], [0.075, -0.19], [0.045, -0.115], [0.0, -0.1]], 0.004);
    ((socket + mouth).painted(DEEP) + glowing(eye + tears, CYAN)).mirrored()
}
