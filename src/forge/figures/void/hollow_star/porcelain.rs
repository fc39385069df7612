//! The Hollow Star's mask and hands.

use glam::Vec3;

use crate::figures::crypt::parts::top_lit;
use crate::figures::parts::{cuff, ellipse};
use crate::figures::void::parts::{glint_on, line_on};
use crate::figures::void::{NOTHING, PORCELAIN};
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, glowing, lathe, rounded, tube};

const GOLD: u32 = 0xe8a828;
const STIGMA: Material = Material::glow("Stigma", 0xffb818, 1.1);

/// A sleeping face that looks along +Z.
pub fn mask() -> Mesh {
    let shell = ball([0.39, 0.48, 0.22], 16).tapered(|y| 1.0 + 0.35 * y.min(0.0)).painted(PORCELAIN[2]);
    let eye =
        line_on(&shell, &[[0.07, 0.07, 0.008], [0.13, 0.02, 0.024], [0.22, 0.02, 0.026], [0.3, 0.08, 0.008]], 0.006);
    let brow = line_on(&shell, &[[0.05, 0.15, 0.012], [0.16, 0.22, 0.016], [0.3, 0.19, 0.004]], 0.006);
    let tear = line_on(&shell, &[[0.18, -0.02, 0.004], [0.18, -0.13, 0.024], [0.18, -0.18, 0.004]], 0.006);
    let smile = line_on(
        &shell,
        &[[-0.12, -0.24, 0.005], [-0.04, -0.275, 0.02], [0.04, -0.275, 0.02], [0.12, -0.24, 0.005]],
        0.006,
    );
    let nose = lathe(Section::round(4), &[[0.0, -0.16], [0.06, -0.12], [0.012, 0.14]]).faceted().at([0.0, 0.0, 0.205]);
    (eye.painted(NOTHING) + (brow + tear).painted(GOLD)).mirrored()
        + smile.painted(0x702038)
        + glint_on(&shell, [0.0, 0.32, 0.09]).painted(GOLD)
        + nose.painted(PORCELAIN[1])
        + shell
}

/// An open left hand that stands on its wrist, with a small eclipse in the palm that it shows to +Z.
pub fn hand() -> Mesh {
    let palm = rounded([0.235, 0.26, 0.085], 0.35, 10).at([0.0, 0.28, 0.0]);
    let finger = |[x, y, splay, length]: [f32; 4]| {
        let rings = [
            [0.0, -0.08, 0.0, 0.062],
            [0.0, 0.5 * length, 0.0, 0.06],
            [0.0, 0.9 * length, 0.05, 0.048],
            [0.0, length, 0.07, 0.015],
        ];
        let digit =
            top_lit(tube(Section::round(6), &rings).mesh().smooth(), [PORCELAIN[1], PORCELAIN[2], PORCELAIN[2]]);
        digit.turned([0.0, 0.0, -splay]).at([x, y, 0.0])
    };
    let fingers = [
        [-0.2, 0.2, -52.0, 0.32],
        [-0.16, 0.5, -9.0, 0.4],
        [-0.05, 0.52, 0.0, 0.46],
        [0.07, 0.51, 9.0, 0.41],
        [0.17, 0.46, 22.0, 0.32],
    ];
    let disc = |radius: f32, lift: f32| palm.decal(&ellipse([0.0, 0.29], [radius; 2], 10), lift);
    let bracelet = cuff(10, 0.2, 0.16, 0.14).scaled([1.0, 1.0, 0.65]).at(Vec3::Y * -0.06);
    glowing(disc(0.14, 0.005), STIGMA)
        + disc(0.095, 0.01).painted(NOTHING)
        + fingers.into_iter().map(finger).sum()
        + bracelet.painted(GOLD).made_of(Material::METAL)
        + palm.painted(PORCELAIN[2])
}
