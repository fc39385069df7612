//! The Wanderer: an old pilgrim, bald and stooped, with a beard to his belt and a gourd on his crook.

use glam::{Vec3, vec3};

use super::person::face::{FAIR, Face, ears, lock, moustache};
use super::person::garments::{bell_sleeve, bodice, booted, cloak, muffler, robe};
use super::person::manner::{Manner, RAISED_ARM, exalting, forehand, trudge};
use super::person::{Dye, Outfit, rod};
use crate::color::gradient;
use crate::figures::parts::{dagged, pouch};
use crate::figures::ranger::{LEATHER, LEATHER_DARK, SCARLET};
use crate::math::circle;
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Mesh, Section, lathe, stack, tube};

const SACKCLOTH: Dye = [0x9c8058, 0xdcc698];
const MOSS: Dye = [0x587444, 0xa0bc64];
const STRAW: Dye = [0xb88838, 0xf0cc74];
const HAIR: Dye = [0xa4acc0, 0xffffff];
const FACE: Face =
    Face { skin: FAIR, cheek: 0xe88c78, iris: 0x6890a8, brow: HAIR[0], frown: 0.1, smile: 0.5, nose: 1.7 };

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, -0.06),
    hips: vec3(6.0, 0.0, 0.0),
    torso: vec3(18.0, 0.0, 0.0),
    head: vec3(-38.0, 0.0, 0.0),
    trail: vec3(-4.0, 0.0, 0.0),
    left_arm: Arm::new([0.35, -0.6, 0.45], [-0.3, 0.8, 0.6]),
    right_arm: Arm::new([0.55, 0.0, 0.62], [0.1, 1.0, -0.55]).elbow([0.4, -1.0, 0.0]),
    left_foot: Foot::flat(0.08, 0.06, 18.0),
    right_foot: Foot::flat(0.08, -0.06, 22.0),
    ..Stance::REST
};

pub fn build() -> Model {
    let cowl = dagged(7, 0.05, &[[1.2, 0.12, 0.11], [1.17, 0.26, 0.19], [1.06, 0.35, 0.23]]);
    let outfit = Outfit {
        headgear: whiskers(),
        shoulders: muffler(MOSS) + cowl.graded(&[(0.98, MOSS[0]), (1.14, MOSS[1])]) + slung_hat(),
        torso: habit(),
        arm: bell_sleeve(SACKCLOTH, SACKCLOTH[1]),
        hand: FAIR,
        leg: booted(SACKCLOTH[0], [LEATHER_DARK, LEATHER], SACKCLOTH[1]),
        held: [Mesh::default(), crook()],
    };
    let (mut rig, mut body) = outfit.worn();
    body += cloak(&mut rig, MOSS, STRAW[0]);

    let blessing = exalting(READY, [Arm::new([0.45, 0.1, 0.8], [0.0, 1.0, 0.0]), RAISED_ARM]);
    let manner = Manner { ready: READY, gait: trudge(READY), strike: forehand(READY), ability: blessing };
    manner.model(rig, body, FACE.mesh() + ears(FAIR))
}

fn whiskers() -> Mesh {
    let strands = Section::radial(12, |turn| 1.0 + 0.1 * circle(turn * 6.0).x);
    let rings = [[-0.68, 0.2, 0.0, 0.0], [-0.5, 0.2, 0.1, 0.06], [-0.28, 0.17, 0.19, 0.11], [-0.12, 0.09, 0.21, 0.135]];
    let beard = stack(strands, &rings)
        .curved(2)
        .mesh()
        .painted_by(|v| gradient(&[(-1.6, HAIR[0]), (0.8, HAIR[1])], circle(v.uv.x * 6.0).x));
    let half = [
        ([[0.035, 0.085, 0.22], [0.12, 0.1, 0.215], [0.25, 0.04, 0.18]], 0.036),
        ([[0.2, 0.02, 0.09], [0.215, -0.1, 0.11], [0.2, -0.3, 0.16]], 0.055),
        ([[0.18, 0.07, -0.04], [0.26, 0.03, -0.07], [0.34, -0.05, -0.1]], 0.08),
        ([[0.13, 0.06, -0.14], [0.18, -0.02, -0.2], [0.22, -0.15, -0.25]], 0.09),
        ([[0.04, 0.05, -0.18], [0.06, -0.04, -0.24], [0.07, -0.18, -0.28]], 0.09),
    ];
    let tufts: Mesh = half.into_iter().map(|(path, width)| lock(path, width, HAIR)).sum();
    beard + tufts.mirrored() + moustache(0.16, HAIR).at([0.0, -0.01, 0.025])
}

/// A straw hat that hangs on his back, and rings his head from the front.
fn slung_hat() -> Mesh {
    let profile = [[0.0, 0.03], [0.42, 0.0], [0.43, 0.025], [0.36, 0.05], [0.18, 0.1], [0.13, 0.12], [0.0, 0.165]];
    lathe(Section::round(14), &profile)
        .graded(&[(0.0, STRAW[1]), (0.3, STRAW[0])])
        .where_faces(|face| (1.0..3.0).contains(&face.uv.y), |rim| rim.painted(STRAW[0]))
        .where_faces(|face| (4.0..5.0).contains(&face.uv.y), |band| band.painted(SCARLET))
        .pointing([0.0, 0.2, -1.0])
        .at([0.0, 1.08, -0.32])
}

fn habit() -> Mesh {
    let body = bodice(SACKCLOTH);
    let cord = body.strap([0.0, 0.775, 0.0], Vec3::Y, 0.045, 0.03).painted(SCARLET);
    let scrip = pouch([0.1, 0.1, 0.055], LEATHER, 0xd39a5e).turned([-15.0, 70.0, 0.0]).at([0.26, 0.66, 0.07]);
    body + cord + scrip + robe(SACKCLOTH, SCARLET, SACKCLOTH[1])
}

fn crook() -> Mesh {
    let grain = [
        [0.0, -0.67, 0.0, 0.024],
        [0.015, -0.3, 0.0, 0.03],
        [0.0, 0.1, 0.0, 0.03],
        [-0.025, 0.55, 0.0, 0.036],
        [0.0, 0.88, 0.0, 0.042],
        [0.14, 1.02, 0.0, 0.046],
        [0.28, 0.92, 0.0, 0.04],
        [0.25, 0.77, 0.0, 0.028],
    ];
    let wood = tube(Section::round(5), &grain).curved(2).mesh().smooth().graded(&[(-0.7, LEATHER), (0.8, 0xd8a468)]);
    let bulbs = [[0.0, -0.3], [0.085, -0.27], [0.1, -0.2], [0.045, -0.13], [0.065, -0.08], [0.02, -0.02], [0.02, 0.0]];
    let gourd = lathe(Section::round(8), &bulbs).smooth().graded(&[(-0.3, 0xd07820), (-0.1, 0xfcb848)]);
    let ribbon = rod(&[[0.05, 0.58], [0.052, 0.68]]).at([-0.022, 0.0, 0.0]).painted(SCARLET);
    (wood + gourd.at([0.25, 0.76, 0.0]) + ribbon).turned(Vec3::Y * 50.0)
}
