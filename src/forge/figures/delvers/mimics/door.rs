//! The door mimic: an arched plank door, torn across into a maw, with long arms and stumpy legs.

use glam::{Vec3, vec3};

use super::flesh::{GULLET, GUM, HIDE, HIDE_SHADE, clawed_leg, eye, shaded, tongue, tooth};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::stud;
use crate::material::Material;
use crate::math::ramp;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, Weights, ball, extrude, lathe, rounded, stack, tube};
use crate::skeleton::Clip;

const HALF_WIDTH: f32 = 0.65;
const PLANKS: [u32; 6] = [0x9c6238, 0xb87844, 0xa4683c, 0xc0824c, 0x9c6238, 0xb07040];
const IRON: u32 = 0x7c8498;
/// The heights of the door's foot, its lower and upper lips, and its crown.
const SILL: f32 = 0.28;
const LOWER_LIP: f32 = 0.68;
const UPPER_LIP: f32 = 1.2;
const CROWN: f32 = 1.9;
/// How far ahead of the legs the planks are.
const FRONT: f32 = 0.2;
const TONGUE: [Vec3; 5] =
    [vec3(0.0, 0.8, 0.0), vec3(0.0, 0.8, 0.24), vec3(0.03, 0.74, 0.42), vec3(0.08, 0.58, 0.5), vec3(0.16, 0.44, 0.6)];

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.55, 0.0),
        waist: vec3(0.0, 0.7, 0.0),
        chest: vec3(0.0, 0.88, 0.0),
        neck: vec3(0.0, 1.05, -0.15),
    },
    arm: LimbSize { root: vec3(0.56, 1.02, -0.02), length: 0.66 },
    leg: LegSize { root: vec3(0.32, 0.52, -0.04), ankle_height: 0.08, heel: 0.1, toe: 0.3 },
};

/// It leans back, which shows its face to the camera.
const READY: Stance = Stance {
    shift: vec3(0.0, -0.18, 0.0),
    hips: vec3(-7.0, 0.0, 0.0),
    head: vec3(-9.0, 0.0, 0.0),
    left_arm: Arm::new([0.22, -0.1, 0.68], [-0.8, 0.6, 0.0]).elbow([1.0, -0.5, -0.2]),
    right_arm: Arm::new([0.24, 0.12, 0.66], [-0.8, 0.6, 0.0]).elbow([1.0, -0.5, -0.2]),
    left_foot: Foot::flat(0.12, 0.2, 18.0),
    right_foot: Foot::flat(0.12, 0.2, 18.0),
    ..Stance::REST
};

const fn lunging(ahead: f32, pitch: f32, gape: f32, reach: [f32; 3]) -> Stance {
    let arm = Arm { reach: Vec3::from_array(reach), ..READY.left_arm };
    Stance {
        shift: vec3(0.0, -0.2, ahead),
        hips: vec3(pitch, 0.0, 0.0),
        head: vec3(-gape, 0.0, 0.0),
        left_arm: arm,
        right_arm: arm,
        ..READY
    }
}

/// Throws its arms wide, and falls on its prey to sweep it into the maw.
const SLAM: Blow = Blow {
    held: lunging(-0.15, -17.0, 22.0, [0.6, 0.7, 0.1]),
    passing: lunging(0.2, 0.0, 14.0, [0.55, 0.35, 0.7]),
    landed: lunging(0.62, 9.0, -14.0, [-0.2, 0.1, 0.92]),
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let lolling = rig.add_trailer("Tongue", rig.hips, &TONGUE[1..], 1.5);
    let stretched = |height: f32| Weights::from(rig.hips).blend(rig.head, ramp(LOWER_LIP, UPPER_LIP, height));
    let mesh = upper_leaf().bound(rig.head)
        + lower_leaf().bound(rig.hips)
        + body().bound_by(|vertex| stretched(vertex.position.y))
        + lolling.bind(tongue(&TONGUE, 0.15))
        + arms.bind(arm(), talons())
        + legs.bind(clawed_leg(SIZE.leg, 0.15));

    let feet = Foot::flat(0.04, 0.0, 8.0);
    let carriage = Stance { shift: Vec3::Y * -0.22, left_foot: feet, right_foot: feet, ..READY };
    let waddle = Gait { seconds: 0.38, contact: 0.42, twist: 4.0, swing: [0.15; 2], flutter: 6.0, carriage, ..TREAD };
    let [windup, attack] = SLAM.attack(&rig, READY);
    let hit = jolt(&rig, READY, lunging(-0.15, -18.0, 16.0, [0.7, 0.2, 0.4]));
    let clips = vec![clips::idle(&rig, READY, 2.8), clips::run(&rig, &waddle), windup, attack, hit, fall_flat(&rig)];
    settled(rig.into_model(shaded(mesh), clips))
}

fn fall_flat(rig: &Rig) -> Clip {
    let tipped = |pitch: f32, height: f32, flail: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), 0.2),
        left_foot: Foot::tucked(0.2, 0.1, 0.5 * flail),
        right_foot: Foot::tucked(0.3, 0.15, 0.3 * flail),
        ..lunging(0.0, pitch, 0.0, [0.7, 0.45, 0.7 * flail - 0.1])
    };
    let (flat, bounced) = (tipped(-90.0, 0.2, 0.0), tipped(-84.0, 0.3, 0.4));
    rig.keyed(
        "Death",
        40.0,
        &[(0.0, READY), (0.2, tipped(-36.0, 0.52, 1.0)), (0.36, flat), (0.45, bounced), (0.6, flat)],
    )
}

/// Planks side by side, each from `foot` to `top`, which are functions of the distance from the middle.
fn planks(foot: impl Fn(f32) -> f32, top: impl Fn(f32) -> f32) -> Mesh {
    let width = 2.0 * HALF_WIDTH / PLANKS.len() as f32;
    let plank = |(index, wood): (usize, u32)| {
        let (left, right) = (index as f32 * width - HALF_WIDTH, (index + 1) as f32 * width - HALF_WIDTH);
        let outline = [[left, foot(left)], [right, foot(right)], [right, top(right)], [left, top(left)]];
        extrude(&outline, 0.14, 0.018).painted(wood)
    };
    PLANKS.into_iter().enumerate().map(plank).sum::<Mesh>().at(Vec3::Z * FRONT)
}

/// How far a lip is from its height in the middle: the maw narrows toward its corners, and they rise in a grin.
fn grin(x: f32, rise: f32) -> f32 {
    rise * x * x / (HALF_WIDTH * HALF_WIDTH)
}

/// A gum along a lip, with teeth of `(place, length)` on either side that point `up` or down.
fn gums(lip: impl Fn(f32) -> f32, up: f32, teeth: &[(f32, f32)]) -> Mesh {
    let rings = [-0.63, -0.42, -0.2, 0.0, 0.2, 0.42, 0.63].map(|x| [x, lip(x), FRONT + 0.03, 0.065 - grin(x, 0.02)]);
    let set = |&(x, length): &(f32, f32)| {
        tooth(length).turned([16.0, 0.0, 0.0]).scaled([1.0, up, 1.0]).at([x, lip(x) + 0.03 * up, FRONT + 0.05])
    };
    tube(Section::round(5), &rings).mesh().smooth().painted(GUM) + teeth.iter().map(set).sum::<Mesh>().mirrored()
}

fn iron_band(height: f32, half_width: f32) -> Mesh {
    let outline = [[-half_width, -0.05], [half_width, -0.05], [half_width, 0.05], [-half_width, 0.05]];
    let rivets: Mesh = [0.25, 0.85].into_iter().map(|x| stud(0.032).at([x * half_width, 0.0, 0.09])).sum();
    let band = extrude(&outline, 0.19, 0.012).painted(IRON) + rivets.mirrored().painted(0xd0d8e4);
    band.made_of(Material::METAL).at([0.0, height, FRONT])
}

fn upper_leaf() -> Mesh {
    let lip = |x: f32| UPPER_LIP - grin(x, 0.05);
    let eyes = eye(0.135, 24.0).turned([-22.0, 0.0, 0.0]).at([0.28, 1.45, FRONT + 0.07]).mirrored();
    planks(lip, |x| CROWN - grin(x, 0.28))
        + gums(lip, -1.0, &[(0.08, 0.16), (0.25, 0.25), (0.42, 0.16), (0.56, 0.1)])
        + iron_band(1.68, 0.54)
        + eyes
}

fn lower_leaf() -> Mesh {
    let lip = |x: f32| LOWER_LIP + grin(x, 0.26);
    let hoop = lathe(Section::round(10), &[[0.07, 0.0], [0.105, -0.02], [0.105, 0.02], [0.07, 0.0]]).smooth();
    let handle = (hoop.turned([75.0, 0.0, 0.0]).at([0.0, -0.08, 0.04]) + stud(0.06)).painted(0xe4bc48);
    planks(|_| SILL, lip)
        + gums(lip, 1.0, &[(0.2, 0.14), (0.35, 0.2), (0.5, 0.11)])
        + iron_band(0.42, HALF_WIDTH + 0.01)
        + handle.made_of(Material::METAL).at([-0.46, 0.64, FRONT + 0.08])
}

/// The hump behind the planks. Its flat front is the back of the throat, and its back is boarded, so that it is
/// still a door from behind.
fn body() -> Mesh {
    let rings = [
        [0.36, 0.04, 0.42, 0.12],
        [0.6, -0.02, 0.58, 0.19],
        [0.85, -0.05, 0.64, 0.22],
        [1.08, -0.05, 0.64, 0.22],
        [1.35, -0.01, 0.56, 0.18],
        [1.62, 0.08, 0.36, 0.08],
    ];
    let hump = stack(Section::boxy(12, 0.5), &rings).mesh().smooth().graded(&[(0.3, HIDE_SHADE), (1.2, HIDE)]);
    let board = |back: Mesh, (index, wood): (usize, u32)| {
        back.where_faces(|face| (face.uv.x * 12.0) as usize == index + 3, |strip| strip.painted(wood).smooth())
    };
    let boarded = |back: Mesh| {
        let boards = PLANKS.into_iter().enumerate().fold(back, board);
        boards
            .patched(|v| (v.position.y - 0.6).abs() - 0.05, |band| band.painted(IRON))
            .patched(|v| (v.position.y - 1.35).abs() - 0.05, |band| band.painted(IRON))
    };
    let spine = |height: f32| tooth(0.2).pointing([0.0, 0.5, -1.0]).at([0.0, height, -0.22]);
    hump.where_faces(|face| face.normal.z > 0.7, |throat| throat.painted(GULLET))
        .where_faces(|face| (0.25..0.66).contains(&face.uv.x), boarded)
        + [0.72, 0.96, 1.2].into_iter().map(spine).sum()
}

fn arm() -> Mesh {
    let profile = [[0.06, -0.68], [0.1, -0.48], [0.07, -0.33], [0.085, -0.22], [0.12, -0.04], [0.0, 0.1]];
    lathe(Section::round(7), &profile).uncapped().smooth().graded(&[(-0.5, HIDE), (0.2, HIDE_SHADE)])
}

/// An open left hand, with its palm toward -X.
fn talons() -> Mesh {
    let finger = |spread: f32| {
        let claw = tooth(0.17).turned([180.0, 0.0, 0.0]).turned([0.0, -90.0, 0.0]).turned([0.0, 0.0, -30.0]);
        (ball([0.048, 0.09, 0.048], 5).at([0.0, -0.17, 0.0]).painted(HIDE) + claw.at([0.0, -0.22, 0.0]))
            .turned([spread, 0.0, 0.0])
    };
    rounded([0.065, 0.1, 0.11], 0.3, 8).at([0.0, -0.07, 0.0]).painted(HIDE)
        + [-30.0, 0.0, 30.0].into_iter().map(finger).sum()
}
