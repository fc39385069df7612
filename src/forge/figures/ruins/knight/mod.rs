//! The Headless Knight: the keep's last commander, whose empty plate burns at the neck.

mod blaze;
mod harness;

use glam::{Vec3, vec3};

use super::carry::wield;
use super::finished;
use super::moves::{chop, living};
use crate::clips::{self, Gait, TREAD};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Side, Stance, Trunk};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.86, 0.0),
        waist: vec3(0.0, 1.0, 0.0),
        chest: vec3(0.0, 1.28, 0.0),
        neck: vec3(0.0, 1.62, 0.0),
    },
    arm: LimbSize { root: vec3(0.41, 1.47, 0.0), length: 0.64 },
    leg: LegSize { root: vec3(0.18, 0.86, 0.0), ankle_height: 0.12, heel: 0.11, toe: 0.28 },
};
const FIST: f32 = 0.21;
const CAPE: [Vec3; 3] = [vec3(0.0, 1.45, -0.3), vec3(0.0, 0.95, -0.4), vec3(0.0, 0.56, -0.48)];
const FLAME: [Vec3; 3] = [vec3(0.0, 1.78, 0.0), vec3(0.0, 2.0, 0.0), vec3(0.0, 2.3, 0.0)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.12, 0.0),
    hips: vec3(0.0, -6.0, 0.0),
    torso: vec3(0.0, 4.0, 0.0),
    left_arm: Arm::new([0.3, -0.75, 0.28], [-0.4, 0.4, 0.9]),
    right_arm: Arm::new([0.3, -0.35, 0.55], [0.24, 0.92, -0.3]).elbow([0.1, -1.0, -0.3]),
    left_foot: Foot::flat(0.12, 0.12, 12.0),
    right_foot: Foot::flat(0.12, -0.12, 24.0),
    ..Stance::REST
};
const MARCH: Gait = Gait {
    seconds: 0.66,
    heft: 0.7,
    swing: [0.35, 0.1],
    flutter: 9.0,
    carriage: Stance {
        shift: vec3(0.0, -0.18, 0.0),
        hips: vec3(5.0, 0.0, 0.0),
        torso: vec3(6.0, 0.0, 0.0),
        head: vec3(-12.0, 0.0, 0.0),
        trail: vec3(9.0, 0.0, 0.0),
        left_foot: Foot::flat(0.03, -0.04, 6.0),
        right_foot: Foot::flat(0.03, -0.04, 6.0),
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let cape = rig.add_trailer("Cape", rig.chest, &CAPE, 0.8);
    // It stands up where a cloak hangs down, so the same wind must turn it the other way.
    let fire = rig.add_trailer("Flame", rig.head, &FLAME, -1.8);
    let mesh = legs.skirted(rig.torso(harness::cuirass()))
        + cape.bind(harness::cape())
        + fire.bind(blaze::blaze().at([0.0, 1.62, 0.0]))
        + arms.bind(harness::arm(), harness::gauntlet())
        + Side::BOTH.into_iter().map(|side| arms.shoulder(side, harness::shoulder())).sum()
        + legs.bind(harness::leg());

    let mut clips = living(&rig, READY, &MARCH, chop(READY).attack(&rig, READY));
    clips.push(clips::collapse(&rig, READY, 0.25));
    let mut model = finished(rig, mesh, clips);
    wield(&mut model, Side::Right, FIST, harness::greatsword());
    model
}
