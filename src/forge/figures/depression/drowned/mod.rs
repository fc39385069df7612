//! The Drowned: a bloated sailor, slouched under weed and icicles, who drags the anchor that sank him.

mod body;

use glam::{Affine3, Vec3, vec3};

use super::frost::{PALE, shaded};
use crate::clips::{self, Blow, Gait, TREAD};
use crate::figures::finish::settled;
use crate::figures::parts::fist;
use crate::math::mix;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Moment, Prop, Stance, Trunk, grip, placed};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.92, 0.0),
        waist: vec3(0.0, 1.1, 0.0),
        chest: vec3(0.0, 1.48, 0.0),
        neck: vec3(0.0, 1.9, 0.14),
    },
    arm: LimbSize { root: vec3(0.44, 1.76, 0.0), length: 0.82 },
    leg: LegSize { root: vec3(0.19, 0.92, 0.0), ankle_height: 0.12, heel: 0.12, toe: 0.28 },
};
const HEAD: Vec3 = vec3(0.0, 2.08, 0.3);
const FIST: f32 = 0.23;
/// From the grip to the anchor's crown.
const SHANK: f32 = 1.45;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    torso: vec3(22.0, -10.0, 7.0),
    head: vec3(-44.0, 10.0, -16.0),
    left_arm: Arm::new([0.3, -0.82, 0.4], [-0.4, 0.4, 1.0]),
    right_arm: Arm::new([0.42, -0.85, 0.1], [0.0, 0.0, 1.0]),
    left_foot: Foot::flat(0.1, 0.14, -6.0),
    right_foot: Foot::flat(0.1, -0.12, 24.0),
    ..Stance::REST
};

const SHAMBLE: Gait = Gait {
    seconds: 0.66,
    lift: 0.18,
    waddle: 12.0,
    swing: [0.3, 0.04],
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        hips: vec3(10.0, 0.0, 0.0),
        torso: vec3(24.0, -18.0, 6.0),
        head: vec3(-56.0, 18.0, -14.0),
        right_arm: Arm::new([0.4, -0.85, -0.2], [0.0, -0.2, 1.0]),
        left_foot: Foot::flat(0.05, -0.04, 0.0),
        right_foot: Foot::flat(0.05, -0.04, 16.0),
        ..READY
    },
    ..TREAD
};

const SWEEP: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.18, -0.2),
        hips: vec3(0.0, -14.0, 0.0),
        torso: vec3(-4.0, -50.0, -6.0),
        head: vec3(-12.0, 48.0, 0.0),
        left_arm: Arm::new([0.3, -0.1, 0.85], [-0.5, 1.0, 0.0]),
        right_arm: Arm::new([0.88, -0.25, 0.2], [0.0, 0.3, 1.0]),
        ..READY
    },
    passing: Stance {
        torso: vec3(12.0, -14.0, 0.0),
        right_arm: Arm::new([0.85, -0.25, 0.42], [0.0, 1.0, 0.4]),
        ..READY
    },
    landed: Stance {
        shift: vec3(0.0, -0.24, 0.3),
        hips: vec3(12.0, 12.0, 0.0),
        torso: vec3(18.0, 46.0, 0.0),
        head: vec3(-36.0, -40.0, 0.0),
        left_arm: Arm::new([0.8, -0.35, -0.35], [0.2, 0.6, 1.0]),
        right_arm: Arm::new([0.25, -0.15, 0.93], [0.0, 1.0, 0.2]),
        ..READY
    },
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = body::head().scaled([1.15; 3]).at(HEAD).bound(rig.head)
        + legs.skirted(rig.torso(body::torso()))
        + arms.bind(body::arm(), fist(FIST).painted(PALE))
        + legs.bind(body::leg());

    let [windup, attack] = SWEEP.attack(&rig, READY);
    let (hit, death) = (clips::flinch(&rig, READY), clips::collapse(&rig, READY, 0.3));
    let clips = vec![clips::idle(&rig, READY, 3.8), clips::run(&rig, &SHAMBLE), windup, attack, hit, death];
    let mut model = settled(rig.into_model(shaded(mesh, 0.2), clips));

    let dropped = placed([0.0, 30.0, 0.0], [-0.8, 0.1, 0.5]);
    Prop { name: "Anchor", parent: "Hand.R", offset: grip(FIST), mesh: body::anchor(), dropped }
        .attach(&mut model, dragged);
    model
}

/// The crown scrapes along behind, until the sweep lifts it and brings it round the right side and across the front.
fn dragged(moment: &Moment) -> Affine3 {
    let crown_height = mix(0.14, 0.8, moment.drawn());
    let dip = libm::asinf(((moment.carried.translation.y - crown_height) / SHANK).clamp(0.0, 0.9)).to_degrees();
    moment.turned(vec3(-dip, 32.0 - 30.0 * moment.drawn() + 235.0 * moment.struck(), 0.0))
}
