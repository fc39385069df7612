//! The tentacle: one of the kraken's arms, curled like a question mark over the hole that it has broken in the floor.

use glam::Vec3;

use super::INK;
use super::parts::{SLICK, rubble, suckered};
use super::serpent::{rooted, serpent};
use super::strand::{Postures, Strand};
use crate::model::Model;
use crate::noise::Dice;
use crate::shape::{Mesh, Section, lathe};

const FOAM: u32 = 0xb8ecec;

const ARM: Strand<10> = Strand {
    knots: [
        [0.0, 0.16, 0.1],
        [0.06, 0.5, 0.08],
        [-0.14, 0.88, -0.02],
        [-0.36, 1.26, -0.16],
        [-0.3, 1.66, -0.32],
        [0.06, 1.88, -0.42],
        [0.4, 1.72, -0.34],
        [0.42, 1.42, -0.18],
        [0.2, 1.34, -0.12],
        [0.12, 1.5, -0.2],
    ],
    radii: [0.29, 0.26, 0.225, 0.195, 0.165, 0.135, 0.105, 0.08, 0.055, 0.015],
    front: (2.0, Vec3::new(0.55, 0.3, 1.0)),
};

#[rustfmt::skip]
const POSTURES: Postures<10> = Postures {
    ready: ARM.knots,
    held: [
        [0.0, 0.16, 0.1], [0.04, 0.5, 0.06], [-0.04, 0.88, -0.1], [-0.12, 1.26, -0.32], [-0.1, 1.62, -0.58],
        [0.04, 1.88, -0.88], [0.24, 1.88, -1.16], [0.4, 1.66, -1.26], [0.36, 1.46, -1.14], [0.24, 1.46, -1.02],
    ],
    landed: [
        [0.0, 0.16, 0.1], [0.03, 0.5, 0.14], [0.0, 0.84, 0.36], [-0.04, 0.92, 0.76], [-0.04, 0.68, 1.12],
        [0.0, 0.32, 1.4], [0.04, 0.13, 1.72], [0.1, 0.1, 2.0], [0.2, 0.16, 2.2], [0.32, 0.26, 2.24],
    ],
    cast: [
        [0.0, 0.16, 0.1], [0.0, 0.5, 0.12], [-0.24, 0.78, 0.28], [-0.5, 0.8, 0.64], [-0.48, 0.72, 1.08],
        [-0.18, 0.66, 1.42], [0.22, 0.62, 1.52], [0.54, 0.6, 1.42], [0.74, 0.6, 1.24], [0.8, 0.6, 1.08],
    ],
    dead: [
        [0.0, 0.24, 0.1], [-0.28, 0.27, -0.06], [-0.62, 0.24, -0.3], [-0.78, 0.19, -0.7], [-0.58, 0.16, -1.08],
        [-0.18, 0.13, -1.18], [0.12, 0.1, -1.0], [0.12, 0.08, -0.74], [-0.08, 0.06, -0.66], [-0.2, 0.03, -0.78],
    ],
    sway: 0.12,
};

pub fn build() -> Model {
    let arm = suckered(&ARM, ARM.flesh(Section::round(10), 4), 17, &[-30.0, 30.0]);
    rooted(serpent(&ARM, arm, &POSTURES, 0.0), hole())
}

/// Black water wells up in it.
fn hole() -> Mesh {
    let splash =
        Section::radial(18, |turn| if ((turn * 18.0).round() as usize).is_multiple_of(2) { 1.0 } else { 0.88 });
    let water = lathe(splash, &[[0.56, 0.0], [0.5, 0.08], [0.42, 0.06], [0.36, 0.16], [0.26, 0.26]]).smooth();
    let water = water.graded(&[(0.06, INK), (0.09, 0x3c90a8), (0.2, FOAM)]).made_of(SLICK);
    water + rubble(9, 0.54, 0.14, [0x284048, 0x6c9090], &mut Dice::new(3))
}
