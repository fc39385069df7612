//! What shoots, and what is shot or thrown.

use super::stock::{BONE, BRASS, HIDE, IRON, RED, STEEL, WOOD, band, blade, cord, haft, metal, stones, turned};
use crate::figures::armed::weapons::BOWSTRING;
use crate::material::Material;
use crate::math::circle;
use crate::shape::{Mesh, Section, around, ball, extrude, glowing, lathe, symmetrical};

const COMET: Material = Material::glow("Comet", 0xff9030, 1.8);
const FUMES: Material = Material::glow("Fumes", 0x98e020, 0.9);

/// Its string lies behind the grip, toward -X.
fn strung(half_length: f32, recurve: f32, [wood, tips]: [u32; 2]) -> Mesh {
    let rings = [
        [0.0, 0.0, 0.0, 0.045],
        [0.02, 0.3 * half_length, 0.0, 0.065],
        [-0.08, 0.65 * half_length, 0.0, 0.055],
        [-0.22, 0.9 * half_length, 0.0, 0.04],
        [recurve - 0.27, 1.08 * half_length, 0.0, 0.02],
    ];
    let limb = cord(&rings, wood).where_faces(|face| face.uv.y > 2.5, |tip| metal(tip, tips));
    let string = lathe(Section::round(3), &[[0.012, -0.9 * half_length], [0.012, 0.9 * half_length]]);
    limb.clone()
        + limb.scaled([1.0, -1.0, 1.0])
        + string.made_of(BOWSTRING).at([-0.24, 0.0, 0.0])
        + turned(&[[0.058, -0.1], [0.058, 0.1]]).painted(HIDE)
}

pub fn bow() -> Mesh {
    strung(0.62, 0.16, [RED, BRASS])
}

pub fn longbow() -> Mesh {
    strung(0.8, 0.0, [0xe0b068, BONE])
}

pub fn comet_bow() -> Mesh {
    let flare = glowing(extrude(&[[0.03, 0.12], [0.26, 0.42], [0.02, 0.34]], 0.04, 0.0), COMET);
    strung(0.76, 0.22, [0x485098, BRASS]) + flare.clone() + flare.scaled([1.0, -1.0, 1.0]) + stones(0.07, 0.11, COMET)
}

pub fn sling() -> Mesh {
    let fork = cord(&[[0.0, 0.16, 0.0, 0.045], [0.14, 0.3, 0.0, 0.04], [0.17, 0.54, 0.0, 0.035]], WOOD);
    let thong = cord(&[[0.17, 0.5, 0.0, 0.02], [0.1, 0.42, 0.1, 0.02], [0.0, 0.38, 0.16, 0.04]], RED);
    haft([-0.16, 0.2], WOOD) + (fork + thong).mirrored() + ball([0.07; 3], 6).at([0.0, 0.4, 0.12]).painted(STEEL)
}

fn vanes(width: f32, color: u32) -> Mesh {
    around(3, extrude(&[[0.0, 0.04], [width, -0.02], [width, 0.14], [0.0, 0.28]], 0.014, 0.0)).painted(color)
}

pub fn arrow() -> Mesh {
    turned(&[[0.02, -0.4], [0.02, 0.3]]).painted(BONE)
        + blade(&symmetrical(&[[0.0, 0.28], [0.085, 0.25], [0.0, 0.5]]), STEEL)
        + vanes(0.09, RED).at([0.0, -0.42, 0.0])
}

/// Three in a fan, to tell them from a dagger.
pub fn knife() -> Mesh {
    let one = blade(&symmetrical(&[[0.025, 0.1], [0.08, 0.26], [0.0, 0.56]]), STEEL)
        + turned(&[[0.028, -0.1], [0.028, 0.12]]).painted(RED);
    [-32.0, 0.0, 32.0]
        .into_iter()
        .map(|roll: f32| one.clone().turned([0.0, 0.0, roll]).at([0.0, 0.0, roll / 900.0]))
        .sum()
}

pub fn javelin() -> Mesh {
    haft([-0.6, 0.4], WOOD) + blade(&symmetrical(&[[0.025, 0.36], [0.09, 0.5], [0.0, 0.82]]), STEEL) + band(0.0, BONE)
}

pub fn dart() -> Mesh {
    metal(turned(&[[0.02, -0.3], [0.075, 0.04], [0.025, 0.14]]), BRASS)
        + glowing(turned(&[[0.03, 0.13], [0.0, 0.42]]), FUMES)
        + vanes(0.15, 0x68d048).at([0.0, -0.38, 0.0])
}

pub fn harpoon() -> Mesh {
    let barbs = [[0.03, 0.36], [0.03, 0.48], [0.16, 0.4], [0.05, 0.62], [0.13, 0.58], [0.0, 0.86]];
    let rope = [[0.0, -0.5, 0.0, 0.025], [0.26, -0.36, 0.0, 0.025], [0.14, -0.08, 0.05, 0.025], [0.3, 0.1, 0.0, 0.025]];
    haft([-0.56, 0.4], IRON) + blade(&symmetrical(&barbs), STEEL) + cord(&rope, BONE)
}

pub fn net() -> Mesh {
    let strand = |across: f32| {
        let reach = 0.44 - 0.5 * across * across;
        cord(&[[across, -reach, 0.0, 0.018], [1.15 * across, 0.0, 0.1, 0.018], [across, reach, 0.0, 0.018]], BONE)
    };
    let warp: Mesh = [-0.27, -0.09, 0.09, 0.27].into_iter().map(strand).sum();
    let weight = |corner: usize| ball([0.07; 3], 5).at((circle((corner as f32 + 0.5) / 4.0) * 0.46).extend(0.0));
    warp.clone() + warp.turned([0.0, 0.0, 90.0]) + metal((0..4).map(weight).sum(), IRON)
}

pub fn flask() -> Mesh {
    let glass = lathe(Section::round(8), &[[0.26, -0.26], [0.28, -0.18], [0.09, 0.16], [0.09, 0.28]]);
    glass.painted(0xc8e0d8).where_faces(|face| face.uv.y < 2.0, |gas| glowing(gas, FUMES))
        + turned(&[[0.11, 0.26], [0.12, 0.38]]).painted(HIDE)
        + metal(lathe(Section::round(8), &[[0.29, -0.28], [0.3, -0.18]]), IRON)
}
