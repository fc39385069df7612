//! Three trees that differ in outline and hue: a broad oak, a slender amber rowan and a dark fir.

use glam::Vec3;

use super::foliage::{Leafage, leaf};
use super::{ROUGH, SPIRAL, raised};
use crate::color::gradient;
use crate::math::{circle, mix};
use crate::model::Model;
use crate::noise::Dice;
use crate::shape::{Loft, Mesh, Section, lathe};

const OAK_LEAVES: Leafage = Leafage {
    colors: &[(0.0, 0x16383a), (0.35, 0x285a48), (0.7, 0x4a824e), (1.0, 0x86a858)],
    leaf_length: 0.66,
    leaves_per_square_metre: 5.2,
};
const ROWAN_LEAVES: Leafage = Leafage {
    colors: &[(0.0, 0x42242c), (0.35, 0x743a30), (0.7, 0xa46636), (1.0, 0xc89c48)],
    leaf_length: 0.52,
    leaves_per_square_metre: 8.0,
};
const NEEDLES: [(f32, u32); 4] = [(0.0, 0x0f2a30), (0.45, 0x1c4848), (0.8, 0x2f6c5c), (1.1, 0x5a9470)];
const BARK: [(f32, u32); 3] = [(0.0, 0x34442f), (0.7, 0x6a5440), (2.8, 0x54443a)];
const PALE_BARK: [(f32, u32); 3] = [(0.0, 0x44503c), (0.7, 0x9a9684), (3.0, 0x7c766c)];

pub fn oak() -> Model {
    let clumps = [
        ([0.2, 4.7, 0.0], 1.45),
        ([1.6, 3.7, 0.4], 1.15),
        ([-1.45, 3.8, 0.5], 1.2),
        ([0.1, 3.3, 1.55], 0.95),
        ([0.8, 3.6, -1.4], 1.1),
        ([-1.0, 3.3, -1.3], 1.0),
    ];
    let trunk = limb(
        7,
        &[([0.0, -0.1, 0.0], 0.66), ([0.15, 0.9, 0.05], 0.42), ([-0.1, 2.0, 0.0], 0.38), ([0.2, 4.2, 0.0], 0.2)],
    );
    let wood = trunk + roots(5, 0.3, 1.35) + boughs([-0.05, 1.7, 0.0], 0.24, &clumps[1..]);
    (wood.graded(&BARK) + OAK_LEAVES.crown(&clumps, &mut Dice::new(1))).into()
}

pub fn rowan() -> Model {
    let clumps = [
        ([0.3, 4.7, 0.0], 1.05),
        ([-0.85, 3.8, 0.3], 0.95),
        ([1.25, 3.4, 0.5], 0.85),
        ([0.2, 3.5, -1.05], 0.9),
        ([-0.1, 2.8, 1.15], 0.65),
    ];
    let trunk = limb(
        6,
        &[([0.0, -0.1, 0.0], 0.34), ([-0.15, 1.0, 0.05], 0.2), ([0.15, 2.2, 0.0], 0.17), ([0.3, 4.4, 0.0], 0.08)],
    );
    let wood = trunk + roots(4, 0.16, 0.75) + boughs([0.05, 1.8, 0.0], 0.11, &clumps[1..]);
    (wood.graded(&PALE_BARK) + ROWAN_LEAVES.crown(&clumps, &mut Dice::new(2))).into()
}

pub fn fir() -> Model {
    const TIERS: usize = 9;
    let dice = &mut Dice::new(3);
    let mut tree = limb(6, &[([0.0, -0.1, 0.0], 0.42), ([0.0, 1.8, 0.0], 0.22)]).graded(&BARK);

    for tier in 0..TIERS {
        let down = tier as f32 / (TIERS - 1) as f32;
        let (top, spread, drop) = (mix(6.3, 2.3, down), mix(0.42, 2.05, down), mix(0.9, 1.25, down));
        let count = 6 + tier * 3 / 2;
        for index in 0..count {
            let around = circle(tier as f32 * SPIRAL + (index as f32 + dice.range(-0.15, 0.15)) / count as f32);
            let tip = raised(around * spread * dice.range(0.88, 1.1), top - drop * dice.range(0.9, 1.1));
            let front = raised(around * drop, spread).normalize();
            let light = dice.range(0.88, 1.18) - 0.25 * down;
            tree += leaf(Vec3::Y * top, tip, 0.11 + spread * 0.15, front).painted_by(|vertex| {
                gradient(&NEEDLES, light * vertex.uv.y + 0.3 * (1.0 - down) * (1.0 - vertex.uv.y))
            });
        }
    }
    let core = lathe(Section::round(7), &[[1.25, 1.25], [0.0, 5.8]]).painted(NEEDLES[0].1).made_of(ROUGH);
    (tree + core).into()
}

/// A tapering length of wood through `(center, radius)` rings.
fn limb(sides: usize, rings: &[([f32; 3], f32)]) -> Mesh {
    let loft = rings.iter().fold(Loft::new(Section::round(sides)), |loft, &(center, radius)| loft.ring(center, radius));
    loft.mesh().uncapped().smooth().made_of(ROUGH)
}

fn roots(count: usize, radius: f32, reach: f32) -> Mesh {
    let root = |index: usize| {
        let at =
            |out: f32, height: f32| raised(circle(index as f32 * SPIRAL) * out * reach, height * radius).to_array();
        limb(4, &[(at(0.1, 2.6), radius), (at(0.5, 0.6), radius * 0.8), (at(1.0, -0.2), radius * 0.25)])
    };
    (0..count).map(root).sum()
}

/// A bough from the fork to each clump, which reaches out before it rises.
fn boughs(fork: [f32; 3], radius: f32, clumps: &[([f32; 3], f32)]) -> Mesh {
    let bough = |&(end, _): &([f32; 3], f32)| {
        let elbow = Vec3::from(fork).lerp(end.into(), 0.6) - Vec3::Y * 0.35;
        limb(4, &[(fork, radius), (elbow.into(), radius * 0.7), (end, radius * 0.4)])
    };
    clumps.iter().map(bough).sum()
}
