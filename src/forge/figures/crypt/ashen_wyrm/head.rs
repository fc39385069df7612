//! The Ashen Wyrm's head, drawn about the middle of its skull.

use glam::Vec3;

use super::{ASH, CINDER, EMBER, SOOT};
use crate::figures::crypt::BONE;
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::parts::spike;
use crate::shape::{Loft, Mesh, Section, ball, glowing, tube};

/// A loft along Z through `[y, z, half width, half height]` rings.
fn snout(rings: &[[f32; 4]]) -> Mesh {
    let loft = Loft::new(Section::boxy(8, 0.25)).front(Vec3::Y);
    let loft = rings.iter().fold(loft, |loft, &[y, z, width, height]| loft.oval([0.0, y, z], width, height));
    top_lit(loft.mesh().creased(40.0), ASH)
}

pub fn skull() -> Mesh {
    let bone = snout(&[
        [0.02, -0.24, 0.15, 0.13],
        [0.04, -0.04, 0.29, 0.2],
        [0.02, 0.18, 0.25, 0.16],
        [-0.02, 0.36, 0.16, 0.09],
        [-0.02, 0.6, 0.15, 0.085],
        [-0.05, 0.72, 0.07, 0.04],
    ]);
    let socket = ball([0.085, 0.07, 0.14], 6).painted(SOOT)
        + glowing(ball([0.055, 0.05, 0.1], 6), EMBER).at([0.02, 0.025, 0.035]);
    let eye = socket.turned([18.0, -28.0, 0.0]).at([0.16, 0.11, 0.2]);
    let brow = prong(4, [[0.06, 0.15, 0.22], [0.17, 0.21, 0.07], [0.33, 0.3, -0.1]], [0.03, 0.055]).painted(SOOT);
    let rings =
        [[0.15, 0.13, -0.08, 0.095], [0.3, 0.26, -0.3, 0.085], [0.36, 0.34, -0.54, 0.055], [0.28, 0.54, -0.7, 0.0]];
    let horn =
        tube(Section::round(5), &rings).curved(2).mesh().uncapped().smooth().graded(&[(0.12, SOOT), (0.42, BONE)]);
    let cheek = |y: f32, length: f32| spike(0.07, length).pointing([1.0, y * 3.0, -0.7]).at([0.22, y, -0.02]);
    let nostril = glowing(ball([0.03, 0.025, 0.05], 4), CINDER).at([0.075, 0.055, 0.58]);
    let fang = |z: f32| spike(0.032, 0.14).pointing([0.2, -1.0, 0.1]).at([0.125, -0.06, z]).painted(BONE);
    let pairs = eye + brow + horn + (cheek(0.03, 0.34) + cheek(-0.09, 0.26)).painted(SOOT) + nostril;
    let nose_horn = spike(0.05, 0.17).pointing([0.0, 1.0, -0.3]).at([0.0, 0.04, 0.47]).painted(SOOT);
    // A split down the forehead marks the head, which from above lies grey on grey.
    let outline = [[-0.045, 0.0], [0.0, -0.24], [0.045, 0.0], [0.0, 0.16]];
    let split = bone.clone().turned([90.0, 0.0, 0.0]).decal(&outline, 0.008).turned([-90.0, 0.0, 0.0]);
    bone + glowing(split, EMBER) + nose_horn + (pairs + fang(0.36) + fang(0.48) + fang(0.6)).mirrored()
}

pub fn lower_jaw() -> Mesh {
    let bone = snout(&[
        [-0.15, -0.1, 0.2, 0.08],
        [-0.16, 0.2, 0.2, 0.07],
        [-0.16, 0.54, 0.13, 0.05],
        [-0.15, 0.66, 0.06, 0.03],
    ]);
    let tooth = |z: f32| spike(0.028, 0.11).at([0.1, -0.13, z]).painted(BONE);
    bone.where_faces(|face| face.normal.y > 0.6, |maw| glowing(maw, CINDER)) + (tooth(0.42) + tooth(0.55)).mirrored()
}
