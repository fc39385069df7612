//! The troll: a mossy hump on short legs, with knuckles near the ground and a great red nose.

use glam::{Vec3, vec3};

use super::moves::afoot;
use super::parts::{limb, paw, pointed_ear, prong, top_lit};
use super::{BONE, SHADOW};
use crate::clips::{self, Gait, TREAD, slam};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, dagged, fist, glare, spike};
use crate::material::Material;
use crate::model::Model;
use crate::noise::noise;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Side, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, lathe, rounded, stack, tube};

const HIDE: [u32; 3] = [0x405470, 0x68889c, 0x98b4c0];
const NOSE: u32 = 0xd87464;
const MOSS: u32 = 0x345830;
const MOSS_LIGHT: u32 = 0x688c3c;
const LEATHER: u32 = 0x70482c;
const EYE: Material = Material::glow("Eye", 0xffd030, 1.3);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.7, 0.0),
        waist: vec3(0.0, 0.9, 0.0),
        chest: vec3(0.0, 1.26, 0.0),
        neck: vec3(0.0, 1.62, 0.22),
    },
    arm: LimbSize { root: vec3(0.44, 1.55, 0.0), length: 1.0 },
    leg: LegSize { root: vec3(0.2, 0.7, 0.0), ankle_height: 0.11, heel: 0.12, toe: 0.28 },
};
const HEAD: Vec3 = vec3(0.0, 1.7, 0.36);
const FIST: f32 = 0.32;

const DANGLING: Arm = Arm::new([0.1, -0.76, 0.48], [-1.0, 0.0, 0.5]).elbow([0.5, 0.0, -1.0]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, -0.15),
    torso: vec3(22.0, 0.0, 0.0),
    head: vec3(-42.0, 0.0, 0.0),
    jaw: 6.0,
    left_arm: DANGLING,
    right_arm: DANGLING,
    left_foot: Foot::flat(0.1, 0.0, 20.0),
    right_foot: Foot::flat(0.1, -0.14, 24.0),
    ..Stance::REST
};

const LUMBER: Gait = Gait {
    speed: 2.0,
    seconds: 0.62,
    waddle: 9.0,
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        left_foot: Foot::flat(0.06, 0.0, 12.0),
        right_foot: Foot::flat(0.06, 0.0, 12.0),
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.1, -0.05));
    let shackle = cuff(8, 0.17, 0.185, 0.12).painted(0x5c5460).made_of(Material::METAL);

    let mesh = head().at(HEAD).bound(rig.head)
        + underbite().at(HEAD).bound(jaw)
        + legs.skirted(rig.torso(body() + toadstools()))
        + arms.bind(arm(), top_lit(fist(FIST), HIDE).graded(&[(-FIST, HIDE[2]), (0.0, HIDE[1])]))
        + arms.hand(Side::Left, shackle)
        + legs.bind(leg());

    let clips = afoot(&rig, READY, &LUMBER, slam(READY).attack(&rig, READY), clips::collapse(&rig, READY, 0.0));
    settled(rig.into_model(mesh.occluded(0.2, SHADOW), clips))
}

fn body() -> Mesh {
    let rings = [
        [0.66, 0.02, 0.28, 0.23],
        [0.85, 0.06, 0.36, 0.33],
        [1.08, 0.04, 0.37, 0.33],
        [1.32, -0.03, 0.41, 0.32],
        [1.56, -0.06, 0.46, 0.36],
        [1.78, -0.07, 0.39, 0.33],
        [1.94, -0.08, 0.25, 0.22],
        [2.01, -0.08, 0.0, 0.0],
    ];
    let trunk = top_lit(stack(Section::round(14), &rings).mesh().smooth(), HIDE);
    let belt = trunk.strap([0.0, 0.8, 0.0], Vec3::Y, 0.09, 0.04).painted(0xb8a070);
    let kilt = dagged(6, 0.13, &[[0.8, 0.35, 0.32], [0.58, 0.39, 0.33]]).at([0.0, 0.0, 0.04]).painted(LEATHER);
    let crown = dagged(7, 0.1, &[[2.07, 0.01, 0.01], [2.01, 0.22, 0.19], [1.89, 0.35, 0.29]]);
    let fringe = dagged(8, 0.2, &[[1.92, 0.27, 0.2], [1.76, 0.38, 0.29], [1.58, 0.4, 0.32]]).at([0.0, 0.0, -0.06]);
    let moss = (crown + fringe).warped(|p| p + vec3(0.0, 0.04 * noise(3, p * 6.0), -0.11)).creased(30.0);
    trunk + belt + kilt + moss.graded(&[(1.5, MOSS), (2.1, MOSS_LIGHT)])
}

/// It has stood still for long enough that they grow on its hump.
fn toadstools() -> Mesh {
    let cap = lathe(Section::round(7), &[[0.0, 0.1], [0.12, 0.1], [0.08, 0.17], [0.0, 0.19]]).painted(0xf0a040);
    let one = cap + limb(4, &[[0.04, -0.04], [0.03, 0.11]]).uncapped().painted(BONE);
    one.clone().turned([-24.0, 0.0, -18.0]).at([0.16, 2.01, -0.17])
        + one.scaled([0.7; 3]).turned([-10.0, 0.0, -44.0]).at([0.28, 1.94, -0.06])
}

fn head() -> Mesh {
    let skull = top_lit(ball([0.27, 0.23, 0.24], 12), HIDE);
    let rings = [
        [0.0, 0.05, 0.17, 0.05],
        [0.0, 0.0, 0.31, 0.085],
        [0.0, -0.06, 0.44, 0.135],
        [0.0, -0.13, 0.55, 0.11],
        [0.0, -0.19, 0.6, 0.0],
    ];
    let bulb = tube(Section::round(8), &rings).front(Vec3::Y).mesh().uncapped().smooth();
    let nose = bulb.painted_by(|v| gradient(&[(0.0, HIDE[2]), (1.6, NOSE)], v.uv.y));
    let nostril = ball([0.065, 0.06, 0.075], 6).at([0.105, -0.09, 0.37]).painted(NOSE);
    let brow = prong(4, [[0.02, 0.1, 0.21], [0.13, 0.14, 0.16], [0.27, 0.17, 0.07]], [0.03, 0.04]).painted(HIDE[0]);
    let ear = pointed_ear(0.3, 0.1).painted(NOSE);
    glare(&skull, EYE) + skull + nose + (nostril + brow + ear).mirrored()
}

fn underbite() -> Mesh {
    let tusk = spike(0.05, 0.24).pointing([0.45, 1.0, 0.35]).at([0.19, -0.17, 0.2]).painted(BONE);
    top_lit(rounded([0.26, 0.09, 0.22], 0.3, 8), HIDE).at([0.0, -0.2, 0.08]) + tusk.mirrored()
}

fn arm() -> Mesh {
    let profile = [
        [0.11, -1.0],
        [0.16, -0.8],
        [0.13, -0.6],
        [0.1, -0.47],
        [0.12, -0.25],
        [0.18, -0.04],
        [0.14, 0.1],
        [0.0, 0.16],
    ];
    let wart = |at: [f32; 3]| ball([0.045; 3], 4).at(at).painted(HIDE[0]);
    let warts = [[0.16, 0.0, 0.05], [0.15, -0.1, -0.05], [0.14, -0.76, 0.03]].into_iter().map(wart).sum();
    limb(8, &profile).graded(&[(-0.5, HIDE[1]), (0.1, HIDE[2])]) + warts
}

fn leg() -> Mesh {
    let shank = limb(8, &[[0.1, 0.11], [0.125, 0.3], [0.13, 0.44], [0.16, 0.7]]).uncapped();
    shank.painted(HIDE[1]) + paw(SIZE.leg, 0.14, HIDE[1], BONE)
}
