//! The Unseeing, Denial's boss: a blindfolded queen, who keeps her back to a fan of mirrors.

mod mirrors;
mod robes;
mod visage;

use glam::{Vec3, vec3};

use super::SHADOW;
use super::parts::claw;
use crate::clips::{self, Blow, Flight, slowed};
use crate::figures::finish::settled;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Stance, Trunk};

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.85, 0.0),
        waist: vec3(0.0, 2.02, 0.0),
        chest: vec3(0.0, 2.35, 0.0),
        neck: vec3(0.0, 2.78, 0.04),
    },
    arm: LimbSize { root: vec3(0.42, 2.55, 0.0), length: 1.1 },
};
const HEAD: Vec3 = vec3(0.0, 3.1, 0.1);
const SKIRT: [Vec3; 4] = [vec3(0.0, 1.8, 0.0), vec3(0.0, 1.35, -0.03), vec3(0.0, 0.9, -0.08), vec3(0.0, 0.4, -0.15)];

/// The elbows point down, because the sleeves hang that way.
const fn sleeved(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [-0.5, 0.8, 0.3]).elbow([0.0, -1.0, -0.5])
}

const READY: Stance = Stance {
    head: vec3(-16.0, 0.0, 0.0),
    left_arm: sleeved([0.78, -0.36, 0.32]),
    right_arm: sleeved([0.78, -0.36, 0.32]),
    ..Stance::REST
};

const PROCESSION: Flight = Flight {
    speed: 3.0,
    seconds: 1.6,
    bob: 0.07,
    flap: 0.0,
    flutter: 7.0,
    carriage: Stance {
        hips: vec3(12.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(8.0, 0.0, 0.0),
        left_arm: sleeved([0.84, -0.42, 0.02]),
        right_arm: sleeved([0.84, -0.42, 0.02]),
        ..READY
    },
};

/// A sweep of the arm that waves the truth away.
fn dismissal() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.15, -0.2),
        hips: vec3(-6.0, -14.0, 0.0),
        torso: vec3(-8.0, -28.0, -6.0),
        head: vec3(-6.0, 30.0, 0.0),
        right_arm: sleeved([0.78, 0.55, 0.0]),
        left_arm: sleeved([0.1, 0.05, 0.75]),
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.05, 0.45),
        hips: vec3(10.0, 16.0, 0.0),
        torso: vec3(10.0, 30.0, 5.0),
        head: vec3(-26.0, -30.0, 0.0),
        trail: vec3(12.0, 0.0, -8.0),
        right_arm: sleeved([-0.1, 0.05, 0.97]),
        left_arm: sleeved([0.9, -0.25, -0.1]),
        ..READY
    };
    Blow::between(held, landed)
}

fn invocation() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.45, -0.1),
        torso: vec3(-12.0, 0.0, 0.0),
        head: vec3(-24.0, 0.0, 0.0),
        left_arm: sleeved([0.76, 0.58, 0.16]),
        right_arm: sleeved([0.76, 0.58, 0.16]),
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.05, 0.2),
        hips: vec3(6.0, 0.0, 0.0),
        torso: vec3(16.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(14.0, 0.0, 0.0),
        left_arm: sleeved([0.3, 0.15, 0.92]),
        right_arm: sleeved([0.3, 0.15, 0.92]),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let skirt = rig.add_trailer("Skirt", rig.hips, &SKIRT, 0.6);

    let figure = visage::head().at(HEAD).bound(rig.head)
        + rig.torso(robes::bodice())
        + skirt.bind(robes::skirts())
        + arms.over_shoulders(robes::epaulettes())
        + arms.bind(robes::sleeve(), claw(0.62));
    let mesh = figure.occluded(0.26, SHADOW) + mirrors::fan().at([0.0, 2.62, -0.5]).bound(rig.chest);

    let mut clips = vec![clips::hover(&rig, READY, &PROCESSION), clips::fly(&rig, &PROCESSION)];
    clips.extend(dismissal().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), slowed(clips::sink(&rig, READY, 0.0), 1.2)]);
    clips.extend(invocation().spell(&rig, READY));
    settled(rig.into_model(mesh, clips))
}
