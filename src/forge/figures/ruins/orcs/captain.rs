//! The Orc Captain: helmed, behind a tall shield, with its pack's banner on its back.

use glam::{Vec3, vec3};

use super::armour::{cuirass, helm, on_shoulder};
use super::{axes, bound_head};
use crate::clips::{self, Gait};
use crate::figures::finish::resized;
use crate::figures::orc::{self, FIST, GREEN, SIZE, STOMP, body, head};
use crate::figures::parts::spike;
use crate::figures::ruins::carry::{bear_shield, wield};
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::{chop, living};
use crate::figures::ruins::paints::{BONE, BRASS, IRON, RED, STEEL, WOOD, coated, plated};
use crate::figures::ruins::parts::{pauldron, rod};
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Arm, Side, Stance};
use crate::shape::{Mesh, extrude, symmetrical};

/// The banner hangs plumb and catches little light, so it gives a little of its own.
const DYE: Material = Material::glow("Dye", 0xd02810, 0.3);
/// The banner's middle line, from its crossbar down.
const BANNER: [Vec3; 2] = [vec3(0.0, 2.86, -0.52), vec3(0.0, 2.1, -0.52)];

const READY: Stance = Stance {
    torso: vec3(4.0, 0.0, 0.0),
    head: vec3(-20.0, 4.0, 0.0),
    left_arm: Arm::new([0.05, -0.55, 0.48], [-0.5, 0.8, 0.3]),
    right_arm: Arm::new([0.36, -0.3, 0.52], [0.26, 0.9, -0.25]).elbow([0.1, -1.0, -0.3]),
    ..orc::READY
};
const MARCH: Gait = Gait {
    speed: 2.3,
    seconds: 0.68,
    waddle: 6.0,
    twist: 8.0,
    swing: [0.08, 0.2],
    carriage: Stance {
        hips: vec3(6.0, 0.0, 0.0),
        torso: vec3(8.0, 0.0, 0.0),
        head: vec3(-28.0, 0.0, 0.0),
        left_arm: READY.left_arm,
        right_arm: READY.right_arm,
        ..STOMP.carriage
    },
    ..STOMP
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let point = plated(spike(0.06, 0.26), BRASS).turned([-13.0, 0.0, 0.0]).at([0.0, 0.36, -0.075]);
    let head = bound_head(&mut rig, GREEN, head::skull(GREEN) + helm(STEEL, BRASS) + point);
    let trailer = rig.add_trailer("Banner", rig.chest, &BANNER, 0.7);
    let shoulder = on_shoulder(pauldron(0.25, STEEL, BRASS));
    let mesh = head
        + legs.skirted(rig.torso(cuirass(IRON, RED)))
        + arms.bind(body::arm(GREEN), body::hand(GREEN))
        + Side::BOTH.into_iter().map(|side| arms.shoulder(side, shoulder.clone())).sum()
        + legs.bind(body::leg(GREEN))
        + standard().bound(rig.chest)
        + trailer.bind(banner().at(BANNER[0]));

    let mut clips = living(&rig, READY, &MARCH, chop(READY).attack(&rig, READY));
    clips.push(clips::collapse(&rig, READY, 0.32));
    let mut model = finished(rig, mesh, clips);
    wield(&mut model, Side::Right, FIST, axes::cleaver());
    bear_shield(&mut model, FIST, shield());
    resized(model, 0.9)
}

/// Two poles, which spread from the small of the back to the ends of a crossbar.
fn standard() -> Mesh {
    let foot = vec3(0.12, 1.1, -0.32);
    let span = BANNER[0] + Vec3::X * 0.44 - foot;
    let pole =
        coated(rod(0.035, 0.0, span.length()), WOOD) + coated(spike(0.06, 0.26), BONE).at(Vec3::Y * span.length());
    let crossbar = coated(rod(0.035, -0.52, 0.52), WOOD).pointing(Vec3::X).at(BANNER[0]);
    pole.pointing(span).at(foot).mirrored() + crossbar
}

/// Hangs from the origin, and shows its device on both sides.
fn banner() -> Mesh {
    let outline = symmetrical(&[[0.0, -0.66], [0.13, -0.8], [0.21, -0.68], [0.33, -0.92], [0.38, 0.0], [0.0, 0.0]]);
    let cloth = extrude(&outline, 0.03, 0.0).graded(&[(-0.9, RED[1]), (-0.2, RED[2])]).made_of(DYE);
    cloth + device(0.05).at([0.0, -0.34, 0.0])
}

/// The host's sign: a tusked jaw under one eye.
fn device(depth: f32) -> Mesh {
    let jaw = symmetrical(&[[0.0, -0.21], [0.16, -0.17], [0.26, -0.02], [0.22, 0.24], [0.14, -0.04], [0.0, -0.08]]);
    let eye = symmetrical(&[[0.0, -0.01], [0.075, 0.1], [0.0, 0.22]]);
    (extrude(&jaw, depth, 0.0) + extrude(&eye, depth, 0.0)).painted(BONE[2])
}

fn shield() -> Mesh {
    let outline = symmetrical(&[[0.0, -0.52], [0.3, -0.3], [0.36, 0.26], [0.3, 0.46], [0.14, 0.37], [0.0, 0.44]]);
    let rim = plated(extrude(&outline, 0.08, 0.025), STEEL);
    let boards = coated(extrude(&outline, 0.1, 0.0).scaled([0.8, 0.84, 1.0]), RED);
    rim + boards + device(0.04).scaled([0.85, 1.0, 1.0]).at([0.0, 0.0, 0.05])
}
