//! The Hollow Star's mask and hands.

use glam::Vec3;

use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::parts::{cuff, ellipse};
use crate::figures::void::parts::{glint_on, line_on};
use crate::figures::void::{NOTHING, PORCELAIN};
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, glowing, lathe, rounded, tube};

const GOLD: u32 = 0xe8a828;
const STIGMA: Material = Material::glow("Stigma", 0xffb818, 1.1);

/// A stern face with hollow, burning eyes, which looks along +Z.
pub fn mask() -> Mesh {
    let shell = ball([0.39, 0.48, 0.22], 16).tapered(|y| 1.0 + 0.35 * y.min(0.0));
    let shell = shell.graded(&[(-0.5, PORCELAIN[0]), (-0.1, PORCELAIN[1]), (0.2, PORCELAIN[2])]);
    let socket = shell.decal(&[[0.05, 0.03], [0.13, -0.04], [0.25, -0.02], [0.32, 0.16], [0.06, 0.1]], 0.006);
    let ember = glowing(ball([0.045, 0.04, 0.025], 8), STIGMA).at([0.17, 0.045, 0.2]);
    let brow = prong(5, [[0.03, 0.09, 0.21], [0.2, 0.175, 0.18], [0.46, 0.34, 0.06]], [0.03, 0.048]);
    let tear = line_on(&shell, &[[0.18, -0.03, 0.02], [0.18, -0.16, 0.022], [0.16, -0.3, 0.004]], 0.005);
    let mouth = line_on(
        &shell,
        &[[-0.11, -0.3, 0.006], [-0.04, -0.26, 0.022], [0.04, -0.26, 0.022], [0.11, -0.3, 0.006]],
        0.006,
    );
    let nose = lathe(Section::round(4), &[[0.0, -0.16], [0.06, -0.12], [0.012, 0.14]]).faceted().at([0.0, 0.0, 0.205]);
    (socket.painted(NOTHING) + ember + (brow + tear).painted(GOLD)).mirrored()
        + mouth.painted(NOTHING)
        + glint_on(&shell, [0.0, 0.32, 0.09]).painted(GOLD)
        + nose.painted(PORCELAIN[1])
        + shell
}

/// An open left hand that stands on its wrist, with a small eclipse in the palm that it shows to +Z.
pub fn hand() -> Mesh {
    let palm = rounded([0.235, 0.26, 0.12], 0.35, 10).at([0.0, 0.28, 0.0]);
    let finger = |[x, y, splay, length]: [f32; 4]| {
        let rings = [
            [0.0, -0.08, 0.0, 0.062],
            [0.0, 0.5 * length, 0.0, 0.06],
            [0.0, 0.9 * length, 0.05, 0.048],
            [0.0, length, 0.07, 0.015],
        ];
        let digit = top_lit(tube(Section::round(6), &rings).mesh().smooth(), PORCELAIN);
        digit.scaled([1.0, 1.0, 1.4]).turned([0.0, 0.0, -splay]).at([x, y, 0.0])
    };
    let fingers = [
        [-0.2, 0.2, -52.0, 0.32],
        [-0.16, 0.5, -9.0, 0.4],
        [-0.05, 0.52, 0.0, 0.46],
        [0.07, 0.51, 9.0, 0.41],
        [0.17, 0.46, 22.0, 0.32],
    ];
    let disc = |radius: f32, lift: f32| palm.decal(&ellipse([0.0, 0.29], [radius; 2], 10), lift);
    let bracelet = cuff(10, 0.2, 0.16, 0.14).scaled([1.0, 1.0, 0.9]).at(Vec3::Y * -0.06);
    glowing(disc(0.14, 0.005), STIGMA)
        + disc(0.095, 0.01).painted(NOTHING)
        + fingers.into_iter().map(finger).sum()
        + bracelet.painted(GOLD).made_of(Material::METAL)
        + palm.painted(PORCELAIN[2])
}
