//! The Weight, who rules Depression: a starved giant, bent double under the boulder of ice chained to its back.
//!
//! It is drawn upright and its stances bend it, so for its arms "ahead" of the chest is toward the ground.

mod body;
mod burden;

use glam::{Vec3, vec3};

use super::frost::shaded;
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Stance, Trunk, placed};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 1.65, 0.0),
        waist: vec3(0.0, 1.95, 0.0),
        chest: vec3(0.0, 2.6, 0.0),
        neck: vec3(0.0, 3.6, 0.2),
    },
    arm: LimbSize { root: vec3(0.78, 3.1, 0.0), length: 1.9 },
    leg: LegSize { root: vec3(0.36, 1.65, 0.0), ankle_height: 0.2, heel: 0.2, toe: 0.52 },
};
const HEAD: Vec3 = vec3(0.0, 3.74, 0.6);

const fn both(arm: Arm, stance: Stance) -> Stance {
    Stance { left_arm: arm, right_arm: arm, ..stance }
}

const BOWED: Stance = Stance {
    shift: vec3(0.0, -0.15, -0.2),
    hips: vec3(16.0, 0.0, 0.0),
    torso: vec3(44.0, 0.0, 0.0),
    head: vec3(-84.0, 0.0, 0.0),
    left_foot: Foot::flat(0.14, 0.02, 18.0),
    right_foot: Foot::flat(0.14, -0.2, 22.0),
    ..Stance::REST
};
const READY: Stance = both(Arm::new([0.42, -0.18, 0.78], [-0.8, 1.0, 0.3]).elbow([1.0, -0.5, -0.2]), BOWED);

const TRUDGE: Gait = Gait {
    seconds: 1.12,
    lift: 0.2,
    bob: 0.05,
    waddle: 5.0,
    swing: [0.03; 2],
    carriage: both(
        Arm::new([0.46, -0.6, 0.46], [-0.6, 0.7, 0.7]).elbow([1.0, -0.2, -0.5]),
        Stance {
            shift: vec3(0.0, -0.2, -0.1),
            left_foot: Foot::flat(0.06, -0.12, 12.0),
            right_foot: Foot::flat(0.06, -0.12, 12.0),
            ..BOWED
        },
    ),
    ..TREAD
};

/// Both hands are heaved overhead, and fall on the ground ahead.
const SLAM: Blow = Blow {
    held: both(
        Arm::new([0.22, 0.86, -0.22], [-1.0, 0.0, -0.3]).elbow([1.0, -0.2, 0.2]),
        Stance { hips: vec3(4.0, 0.0, 0.0), torso: vec3(10.0, 0.0, 0.0), head: vec3(-30.0, 0.0, 0.0), ..BOWED },
    ),
    passing: both(
        Arm::new([0.1, 0.78, 0.58], [-1.0, 0.2, -0.2]).elbow([1.0, -0.3, 0.0]),
        Stance { torso: vec3(28.0, 0.0, 0.0), head: vec3(-54.0, 0.0, 0.0), ..BOWED },
    ),
    landed: both(
        Arm::new([0.0, 0.36, 0.88], [-1.0, 0.3, 0.0]).elbow([1.0, -0.3, -0.2]),
        Stance { shift: vec3(0.0, -0.3, 0.08), hips: vec3(22.0, 0.0, 0.0), torso: vec3(48.0, 0.0, 0.0), ..BOWED },
    ),
};

/// It strains almost upright with its arms spread, and lets the whole load drop.
const HEAVE: Blow = Blow {
    held: both(
        Arm::new([0.82, 0.48, 0.15], [0.0, 0.3, 1.0]).elbow([0.3, -1.0, -0.3]),
        Stance {
            shift: vec3(0.0, -0.08, 0.0),
            hips: Vec3::ZERO,
            torso: vec3(8.0, 0.0, 0.0),
            head: vec3(-44.0, 0.0, 0.0),
            ..BOWED
        },
    ),
    passing: both(
        Arm::new([0.92, 0.25, 0.2], [0.0, 0.6, 1.0]).elbow([0.3, -1.0, -0.4]),
        Stance { torso: vec3(24.0, 0.0, 0.0), head: vec3(-56.0, 0.0, 0.0), ..BOWED },
    ),
    landed: both(
        Arm::new([0.72, -0.05, 0.58], [0.0, 1.0, 0.3]).elbow([0.6, -0.6, -0.6]),
        Stance { shift: vec3(0.0, -0.42, -0.15), ..BOWED },
    ),
};

const STAGGERED: Stance =
    Stance { shift: vec3(0.0, -0.17, -0.3), torso: vec3(32.0, 8.0, 4.0), head: vec3(-80.0, 16.0, 8.0), ..READY };

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = body::head().scaled([2.0; 3]).at(HEAD).bound(rig.head)
        + legs.skirted(rig.torso(body::torso()))
        + arms.bind(body::arm(), body::hand())
        + legs.bind(body::leg());

    let ([windup, attack], [gather, cast]) = (SLAM.attack(&rig, READY), HEAVE.spell(&rig, READY));
    let (hit, death) = (jolt(&rig, READY, STAGGERED), clips::collapse(&rig, READY, 0.42));
    let clips =
        vec![clips::idle(&rig, READY, 4.4), clips::run(&rig, &TRUDGE), windup, attack, hit, death, gather, cast];
    let mut model = settled(rig.into_model(shaded(mesh, 0.3), clips));

    let dropped = placed([90.0, 30.0, 0.0], [1.9, 0.66, -0.7]);
    let boulder =
        Prop { name: "Boulder", parent: "Chest", offset: vec3(0.0, 0.0, -1.12), mesh: burden::boulder(), dropped };
    boulder.attach(&mut model, |moment| moment.carried);
    model
}
