//! Swords and knives.

use super::stock::{BONE, BRASS, IRON, RED, STEEL, band, blade, cord, enchanted, hilt, metal, stones, turned};
use crate::material::Material;
use crate::shape::{Mesh, symmetrical};

const RIME: Material = Material::glow("Rime", 0x60d0ff, 1.3);
const SOUL: Material = Material::glow("Soul", 0xe040ff, 1.5);
const NOTHING: Material = Material::glow("Nothing", 0x8060ff, 1.8);
const STORM: Material = Material::glow("Storm", 0xffe860, 1.5);

/// A bar with its ends swept up by `sweep`.
fn cross(half_width: f32, sweep: f32) -> Vec<[f32; 2]> {
    symmetrical(&[[0.0, 0.07], [half_width, 0.08 + sweep], [half_width - 0.02, 0.14 + sweep], [0.0, 0.17]])
}

pub fn sword() -> Mesh {
    blade(&symmetrical(&[[0.08, 0.14], [0.095, 0.76], [0.0, 0.96]]), STEEL) + hilt(&cross(0.2, 0.04), 0.12, BRASS)
}

pub fn greatsword() -> Mesh {
    let outline = [[0.07, 0.14], [0.07, 0.3], [0.17, 0.35], [0.115, 0.43], [0.14, 1.2], [0.0, 1.44]];
    blade(&symmetrical(&outline), STEEL) + hilt(&cross(0.3, -0.07), 0.26, IRON) + band(-0.16, RED)
}

pub fn rapier() -> Mesh {
    let cup = turned(&[[0.13, 0.07], [0.11, 0.16], [0.03, 0.21]]);
    let bow = cord(&[[0.12, 0.09, 0.0, 0.02], [0.16, -0.05, 0.0, 0.022], [0.02, -0.16, 0.0, 0.02]], BRASS);
    blade(&symmetrical(&[[0.045, 0.15], [0.04, 0.95], [0.0, 1.2]]), STEEL)
        + hilt(&cross(0.2, 0.0), 0.12, BRASS)
        + metal(cup + bow, BRASS)
}

pub fn parrying_dagger() -> Mesh {
    let prong = blade(&[[0.1, 0.13], [0.19, 0.15], [0.21, 0.44]], STEEL);
    blade(&symmetrical(&[[0.06, 0.14], [0.055, 0.5], [0.0, 0.68]]), STEEL)
        + prong.mirrored()
        + hilt(&cross(0.2, 0.02), 0.11, STEEL)
}

pub fn frostbrand() -> Mesh {
    let outline = [[0.07, 0.14], [0.16, 0.42], [0.085, 0.4], [0.15, 0.72], [0.08, 0.69], [0.1, 0.92], [0.0, 1.15]];
    enchanted(&symmetrical(&outline), 0xd0f0ff, RIME) + hilt(&cross(0.22, 0.14), 0.12, 0x4878c8)
}

pub fn soulstealer() -> Mesh {
    let edge = [[0.06, 0.14], [0.13, 0.4], [0.07, 0.6], [0.17, 0.86], [-0.04, 1.2]];
    let back = [[-0.03, 0.88], [-0.14, 0.8], [-0.07, 0.6], [-0.03, 0.4], [-0.08, 0.14]];
    enchanted(&[edge, back].concat(), 0x584068, SOUL)
        + hilt(&cross(0.22, 0.12), 0.12, BONE)
        + stones(0.05, 0.08, SOUL).at([0.0, 0.13, 0.0])
}

pub fn void_edge() -> Mesh {
    let outline = [[0.1, 0.2], [0.14, 1.26], [-0.12, 1.02], [-0.1, 0.2], [0.0, 0.13]];
    enchanted(&outline, 0x181028, NOTHING) + hilt(&cross(0.18, -0.1), 0.16, 0x9888d8)
}

pub fn stormfang() -> Mesh {
    let edge = [[0.06, 0.14], [0.16, 0.52], [0.07, 0.5], [0.19, 0.88], [0.09, 0.85], [0.1, 1.22]];
    let back = [[-0.08, 0.74], [0.0, 0.76], [-0.11, 0.38], [-0.03, 0.4], [-0.08, 0.14]];
    enchanted(&[&edge[..], &back[..]].concat(), 0x90b8f0, STORM) + hilt(&cross(0.21, 0.08), 0.12, 0x3850a0)
}
