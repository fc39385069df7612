//! The Furnace's head, drawn about its middle.

use glam::Vec3;

use super::{brass, iron};
use crate::color::gradient;
use crate::figures::anger::{ASH, BONE, EMBER, MAGMA, PLUM, SOOT};
use crate::figures::parts::{ear, glare, spike};
use crate::shape::{Mesh, Section, ball, glowing, lathe, rounded, tube};

pub fn skull() -> Mesh {
    let cranium = rounded([0.25, 0.22, 0.22], 0.2, 10).graded(&[(-0.2, PLUM), (0.1, SOOT)]);
    let cranium = (glare(&cranium, EMBER) + cranium).scaled([1.9; 3]);
    let muzzle = rounded([0.29, 0.17, 0.3], 0.35, 10).graded(&[(-0.15, ASH), (0.1, BONE)]).at([0.0, -0.2, 0.42]);
    let blaze = [[0.0, 0.42, -0.15, 0.1], [0.0, 0.33, 0.25, 0.13], [0.0, 0.05, 0.42, 0.08], [0.0, -0.08, 0.6, 0.07]];
    let blaze = tube(Section::round(4), &blaze).front(Vec3::Y).mesh().faceted().painted(BONE);
    let nostril = glowing(ball([0.065, 0.055, 0.06], 6), MAGMA).at([0.14, -0.1, 0.65]);
    let brow = spike(0.1, 0.46).pointing([-1.0, -0.4, 0.35]).at([0.44, 0.3, 0.24]).painted(BONE);
    let ear = ear(0.24, 0.42, 1.0, [PLUM, SOOT]).turned([0.0, 0.0, -105.0]).at([0.42, -0.08, -0.05]);
    let ring = lathe(Section::round(8), &[[0.12, 0.0], [0.16, -0.035], [0.18, 0.025], [0.12, 0.0]]);
    let ring = brass(ring.smooth()).turned([60.0, 0.0, 0.0]).at([0.0, -0.33, 0.76]);
    cranium + muzzle + blaze + ring + (nostril + brow + ear + horn()).mirrored()
}

pub fn jaw() -> Mesh {
    let chin = iron(rounded([0.26, 0.09, 0.32], 0.35, 8));
    chin.where_faces(|face| face.normal.y > 0.8, |maw| glowing(maw, EMBER)).at([0.0, -0.4, 0.32])
}

/// It sweeps out and then ahead, and its tip is red hot.
fn horn() -> Mesh {
    let rings = [
        [0.3, 0.2, -0.04, 0.22],
        [0.8, 0.22, -0.02, 0.23],
        [1.32, 0.3, 0.14, 0.19],
        [1.58, 0.5, 0.5, 0.125],
        [1.42, 0.78, 0.95, 0.0],
    ];
    let horn = tube(Section::round(8), &rings).curved(3).mesh().uncapped().smooth();
    let ferrule = lathe(Section::round(8), &[[0.2, 0.0], [0.27, 0.02], [0.27, 0.14], [0.2, 0.16]]).uncapped();
    horn.painted_by(|v| gradient(&[(0.0, ASH), (1.5, BONE)], v.uv.y))
        .where_faces(|face| face.uv.y > 3.0, |heat| glowing(heat, MAGMA))
        .where_faces(|face| face.uv.y > 3.34, |tip| glowing(tip, EMBER))
        + brass(ferrule).pointing(Vec3::X).at([0.5, 0.2, -0.04])
}
