//! The goblins: ears, a nose and a grin on a scrawny body. Each kind is this body with its own [`Outfit`].

mod body;
pub mod chief;
pub mod knifer;
pub mod slinger;
pub mod thief;

use glam::{Vec3, vec3};

use super::SHADOW;
use crate::clips::{self, Blow, Gait};
use crate::figures::finish::settled;
use crate::figures::parts::gripped;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Side, Stance, Trunk};
use crate::shape::Mesh;

const LEATHER: u32 = 0x5c3824;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.4, 0.0),
        waist: vec3(0.0, 0.5, 0.0),
        chest: vec3(0.0, 0.64, 0.0),
        neck: vec3(0.0, 0.79, 0.02),
    },
    arm: LimbSize { root: vec3(0.2, 0.7, 0.0), length: 0.38 },
    leg: LegSize { root: vec3(0.11, 0.4, 0.0), ankle_height: 0.06, heel: 0.06, toe: 0.19 },
};
const HEAD: Vec3 = vec3(0.0, 0.96, 0.04);
const FIST: f32 = 0.13;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.16, 0.0),
    torso: vec3(10.0, 0.0, 0.0),
    head: vec3(-28.0, 0.0, 0.0),
    left_arm: Arm::new([0.6, -0.55, 0.3], [-0.3, 0.4, 1.0]),
    right_arm: Arm::new([0.55, -0.15, 0.55], [0.65, 1.0, -0.28]).elbow([0.3, -1.0, -0.3]),
    left_foot: Foot::flat(0.2, 0.12, 24.0),
    right_foot: Foot::flat(0.2, -0.1, 28.0),
    ..Stance::REST
};

const SCUTTLE: Gait = Gait {
    speed: 2.6,
    seconds: 0.38,
    contact: 0.33,
    lift: 0.34,
    kick: 0.6,
    bob: 0.07,
    heft: 0.2,
    waddle: 8.0,
    twist: 12.0,
    swing: [0.4, 0.15],
    flutter: 12.0,
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        hips: vec3(10.0, 0.0, 0.0),
        head: vec3(-36.0, 0.0, 0.0),
        left_foot: Foot::flat(0.06, 0.0, 12.0),
        right_foot: Foot::flat(0.06, 0.0, 12.0),
        ..READY
    },
};

/// An overarm blow or throw. The arm goes wide, to clear the ear.
const CHOP: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.18, -0.25),
        hips: vec3(-10.0, -12.0, 0.0),
        torso: vec3(-14.0, -20.0, -8.0),
        head: vec3(8.0, 26.0, 0.0),
        left_arm: Arm::new([0.4, -0.1, 0.8], [-0.3, 1.0, 0.0]),
        right_arm: Arm::new([0.7, 0.55, 0.3], [0.1, 0.8, -0.7]).elbow([0.6, -0.6, 0.4]),
        ..READY
    },
    passing: lunging(0.45, Arm::new([0.5, 0.5, 0.68], [0.2, 1.0, 0.0])),
    landed: lunging(1.0, Arm::new([0.15, 0.05, 0.96], [0.05, 0.45, 0.9])),
};

const fn lunging(share: f32, right_arm: Arm) -> Stance {
    Stance {
        shift: vec3(0.0, -0.18 - 0.14 * share, 0.55 * share),
        hips: vec3(16.0 * share, 8.0 * share, 0.0),
        torso: vec3(22.0 * share, 20.0 * share, 0.0),
        head: vec3(-44.0 * share, -22.0 * share, 0.0),
        left_arm: Arm::new([0.7, -0.4, -0.4 * share], [0.0, 0.2, 1.0]),
        right_arm: right_arm.elbow([0.7, -0.7, 0.0]),
        left_foot: Foot { place: vec3(0.2, 0.35 * (1.0 - share), 0.12 + 0.7 * share), ..READY.left_foot },
        right_foot: Foot { roll: 35.0 * share, ..READY.right_foot },
        ..READY
    }
}

struct Outfit {
    tunic: u32,
    /// Drawn about the middle of the head.
    headgear: Mesh,
    /// Drawn in place on the trunk.
    gear: Mesh,
    /// Drawn upward from its grip, with its edge toward +X.
    weapon: Mesh,
}

fn dressed(outfit: Outfit) -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = (body::head() + outfit.headgear).at(HEAD).bound(rig.head)
        + legs.skirted(rig.torso(body::torso(outfit.tunic)))
        + rig.torso(outfit.gear)
        + arms.bind(body::arm(), body::hand())
        + legs.bind(body::leg())
        + arms.hand(Side::Right, gripped(outfit.weapon, FIST));

    let mut clips = vec![clips::idle(&rig, READY, 1.9), clips::run(&rig, &SCUTTLE)];
    clips.extend(CHOP.attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::topple(&rig, READY, 0.12)]);
    settled(rig.into_model(mesh.occluded(0.1, SHADOW), clips))
}
