//! The Ranger's hood and face, drawn about the middle of the head.

use glam::{Vec3, vec3};

use super::{AZURE, GOLD, IVORY, IVORY_SHADE, NAVY, SCARLET};
use crate::color::{gradient, hex};
use crate::figures::parts::dot;
use crate::math::{circle, ramp, rotation};
use crate::shape::{Loft, Mesh, Section, ball, extrude, rounded, skin, sticker};

pub const CENTER: Vec3 = vec3(0.0, 1.44, 0.02);
pub const HOOD_TAIL: [Vec3; 2] = [vec3(0.0, 0.08, -0.3), vec3(0.0, -0.06, -0.5)];

const SKIN: u32 = 0xf5bf94;
const BLUSH: u32 = 0xee9878;
const HAIR: u32 = 0x8c3a1e;
const HAIR_LIGHT: u32 = 0xc9622a;
const INK: u32 = 0x2a1a1e;

pub fn hood() -> Mesh {
    // From the tail forward, over the rim and back inside: height, depth, radius, tilt, and how pointed the crown is.
    let rings = [
        [-0.17, -0.53, 0.0, -70.0, 0.0],
        [-0.04, -0.48, 0.05, -55.0, 0.0],
        [0.04, -0.38, 0.115, -28.0, 0.1],
        [0.04, -0.26, 0.21, -10.0, 0.1],
        [0.015, -0.13, 0.272, -6.0, 0.1],
        [0.0, 0.0, 0.292, -6.0, 0.12],
        [0.0, 0.115, 0.28, -8.0, 0.17],
        [0.0, 0.12, 0.296, -8.0, 0.17],
        [0.0, 0.185, 0.28, -8.0, 0.2],
        [0.0, 0.2, 0.25, -8.0, 0.17],
        [0.0, 0.0, 0.215, -8.0, 0.1],
    ];
    let ring = |[height, depth, radius, tilt, peak]: [f32; 5]| {
        let point = |side: usize| {
            let round = circle(side as f32 / 16.0);
            let crown = ramp(0.8, 1.15, round.y) * 1.6 * peak;
            let flat = vec3(round.x * (1.02 - 0.08 * round.y), round.y * 0.96 + crown, crown * 0.6);
            vec3(0.0, height, depth) + rotation(Vec3::X * tilt) * flat * radius
        };
        (0..16).map(point).collect()
    };
    let cloth = skin(&rings.map(ring))
        .uncapped()
        .creased(55.0)
        .graded(&[(-0.25, IVORY_SHADE), (0.1, IVORY)])
        .where_faces(|face| face.uv.y > 6.0, |rim| rim.painted(AZURE))
        .where_faces(|face| face.uv.y > 9.0, |lining| lining.painted(NAVY));
    cloth + feather()
}

fn feather() -> Mesh {
    let outline =
        [[0.0, 0.0], [0.05, 0.1], [0.06, 0.2], [0.03, 0.2], [0.052, 0.28], [0.0, 0.42], [-0.045, 0.28], [-0.045, 0.12]];
    let vane = extrude(&outline, 0.016, 0.008).graded(&[(0.1, SCARLET), (0.42, 0xff9a3c)]).smooth();
    let pin = ball([0.03, 0.03, 0.024], 6).painted(GOLD);
    (vane + pin).turned([0.0, 70.0, 0.0]).turned([-42.0, 0.0, -14.0]).at([0.262, 0.12, 0.07])
}

pub fn face() -> Mesh {
    let skull = rounded([0.222, 0.215, 0.215], 0.2, 16)
        .warped(|point| point * vec3(1.0 - 0.16 * ramp(-0.06, -0.22, point.y), 1.0, 1.0))
        .at([0.0, -0.01, 0.01])
        .without(|face| face.position.z < -0.02)
        .painted_by(|v| {
            hex(SKIN).lerp(
                hex(BLUSH),
                ramp(0.09, 0.0, v.position.abs().with_z(0.0).distance(vec3(0.14, 0.08, 0.0)))
                    * ramp(0.0, -0.05, v.position.y),
            )
        });
    let nose = Loft::new(Section::round(6))
        .oval([0.0, -0.085, 0.222], 0.012, 0.01)
        .oval([0.0, -0.068, 0.226], 0.028, 0.032)
        .oval([0.0, -0.005, 0.214], 0.012, 0.012)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.08, BLUSH), (-0.02, SKIN)]);
    let mouth = sticker(&[[-0.035, -0.125], [0.0, -0.134], [0.028, -0.13], [0.046, -0.114], [0.005, -0.122]], 0.003);
    let features = (eye().mirrored() + mouth.painted(0x8a3c34)).laid_on(&skull);
    skull + features + nose + fringe()
}

fn eye() -> Mesh {
    let white = [
        [0.048, -0.035],
        [0.075, -0.052],
        [0.115, -0.05],
        [0.142, -0.02],
        [0.142, 0.026],
        [0.095, 0.026],
        [0.05, 0.008],
    ];
    let lash = [[0.044, 0.002], [0.095, 0.017], [0.144, 0.014], [0.16, 0.04], [0.095, 0.036], [0.046, 0.016]];
    let brow = [[0.032, 0.04], [0.1, 0.06], [0.155, 0.072], [0.112, 0.089], [0.03, 0.066]];
    sticker(&white, 0.004).painted(0xffffff)
        + dot([0.088, -0.012], [0.03, 0.039], 10, 0.007).graded(&[(-0.06, 0x2a86a8), (-0.005, INK)])
        + dot([0.097, 0.001], [0.009, 0.009], 5, 0.01).painted(0xffffff)
        + sticker(&lash, 0.01).painted(INK)
        + sticker(&brow, 0.007).painted(0x5c2412)
}

/// Locks swept aside from a parting, and one down each cheek.
fn fringe() -> Mesh {
    let lock = |[root, middle, tip]: [[f32; 3]; 3], width: f32| {
        Loft::new(Section::round(4))
            .oval(root, width * 0.8, 0.03)
            .oval(middle, width, 0.034)
            .ring(tip, 0.0)
            .curved(2)
            .mesh()
            .uncapped()
            .creased(70.0)
            .painted_by(|v| gradient(&[(0.0, HAIR), (1.2, HAIR_LIGHT)], v.uv.y))
    };
    lock([[0.06, 0.23, 0.11], [0.01, 0.17, 0.205], [-0.045, 0.075, 0.238]], 0.062)
        + lock([[0.0, 0.23, 0.1], [-0.085, 0.17, 0.18], [-0.165, 0.08, 0.2]], 0.062)
        + lock([[0.05, 0.23, 0.1], [0.11, 0.17, 0.175], [0.16, 0.09, 0.198]], 0.055)
        + lock([[0.13, 0.19, 0.08], [0.2, 0.06, 0.14], [0.19, -0.12, 0.17]], 0.042).mirrored()
}
