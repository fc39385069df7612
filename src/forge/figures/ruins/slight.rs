//! The build of the skeletons and of the coven: small and thin, under a big head.

use glam::{Vec3, vec3};

use crate::clips::Gait;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Stance, Trunk};

pub const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.66, 0.0),
        waist: vec3(0.0, 0.76, 0.0),
        chest: vec3(0.0, 0.96, 0.0),
        neck: vec3(0.0, 1.2, 0.0),
    },
    arm: LimbSize { root: vec3(0.26, 1.1, 0.0), length: 0.48 },
    leg: LegSize { root: vec3(0.12, 0.66, 0.0), ankle_height: 0.09, heel: 0.08, toe: 0.2 },
};
/// The middle of a head that is half a metre wide.
pub const HEAD: Vec3 = vec3(0.0, 1.44, 0.04);
pub const FIST: f32 = 0.15;

pub const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    hips: vec3(0.0, -6.0, 0.0),
    torso: vec3(4.0, 2.0, 0.0),
    head: vec3(-22.0, 4.0, 0.0),
    jaw: 5.0,
    left_arm: Arm::new([0.1, -0.45, 0.55], [-0.3, 0.9, 0.4]),
    right_arm: Arm::new([0.42, -0.32, 0.5], [0.36, 0.9, -0.2]).elbow([0.1, -1.0, -0.3]),
    left_foot: Foot::flat(0.12, 0.14, 14.0),
    right_foot: Foot::flat(0.12, -0.12, 26.0),
    ..Stance::REST
};

/// A quick, light step, with the arms carried as in `ready`.
pub const fn scurry(ready: Stance) -> Gait {
    Gait {
        speed: 2.6,
        seconds: 0.52,
        contact: 0.4,
        lift: 0.3,
        kick: 0.5,
        bob: 0.045,
        heft: 0.3,
        waddle: 5.0,
        twist: 10.0,
        swing: [0.16, 0.2],
        flutter: 10.0,
        carriage: Stance {
            shift: vec3(0.0, -0.14, 0.0),
            hips: vec3(4.0, 0.0, 0.0),
            torso: vec3(ready.torso.x + 7.0, 0.0, 0.0),
            head: vec3(ready.head.x - 8.0, 0.0, 0.0),
            trail: vec3(6.0, 0.0, 0.0),
            left_foot: Foot::flat(0.02, -0.04, 6.0),
            right_foot: Foot::flat(0.02, -0.04, 6.0),
            ..ready
        },
    }
}
