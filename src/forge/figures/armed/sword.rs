//! The swordsman: light on his feet, with two quick cuts and a thrust.

use glam::Vec3;

use super::moves::Bearing;
use super::{STRIKE_RATE, weapons};
use crate::clips::posture::{driven, toward, with_right};
use crate::figures::ranger::{self, SPRINT};
use crate::model::Model;
use crate::rig::{Arm, Rig, Side, Stance};
use crate::shape::Mesh;
use crate::skeleton::Clip;

const READY: Stance = Stance {
    left_arm: Arm::new([0.5, -0.45, 0.42], [-0.3, 0.8, 0.6]),
    right_arm: Arm::new([0.45, -0.35, 0.6], [0.8, 0.3, 0.55]).elbow([0.1, -1.0, -0.3]),
    ..ranger::READY
};
const GUARD: Arm = Arm::new([0.15, -0.2, 0.75], [-0.5, 1.0, 0.0]);
const FLUNG: Arm = Arm::new([0.88, -0.1, -0.35], [0.2, 0.6, 1.0]);

pub fn build() -> Model {
    let running = [SPRINT.carriage.left_arm, SPRINT.carriage.right_arm];
    let bearing = Bearing { hand: Side::Right, ready: READY, running, swing: [0.55, 0.16] };
    bearing.model(weapons::sword(), Mesh::default(), |rig| vec![cut(rig), backhand(rig), thrust(rig)])
}

/// The sword arm stretched along one bearing, with the blade along another and raised by `rise`.
pub fn wielding(body: Stance, [arm, blade]: [f32; 2], rise: f32, left_arm: Arm) -> Stance {
    let sword_arm = Arm { reach: toward(arm, -4.0) * 0.97, elbow: Vec3::NEG_Y, aim: toward(blade, rise) };
    Stance { left_arm, ..with_right(body, sword_arm) }
}

fn cut(rig: &Rig) -> Clip {
    let keys = [
        (0.0, READY),
        (0.03, wielding(driven(READY, -58.0, 2.0, -0.2), [-100.0, -150.0], 16.0, GUARD)),
        (0.06, wielding(driven(READY, -18.0, 12.0, 0.5), [-35.0, -85.0], 8.0, GUARD)),
        (0.085, wielding(driven(READY, 32.0, 18.0, 1.0), [28.0, -8.0], 3.0, READY.left_arm)),
        (0.115, wielding(driven(READY, 72.0, 18.0, 1.1), [88.0, 54.0], 0.0, FLUNG)),
        (0.16, wielding(driven(READY, 98.0, 15.0, 1.1), [130.0, 98.0], 2.0, FLUNG)),
        (0.24, wielding(driven(READY, 88.0, 14.0, 1.0), [116.0, 84.0], 6.0, FLUNG)),
        (0.3, wielding(driven(READY, 38.0, 9.0, 0.5), [35.0, 0.0], 30.0, READY.left_arm)),
        (0.36, READY),
    ];
    rig.keyed("Attack", STRIKE_RATE, &keys)
}

fn backhand(rig: &Rig) -> Clip {
    let keys = [
        (0.0, wielding(driven(READY, 48.0, 8.0, 0.0), [55.0, 85.0], 35.0, READY.left_arm)),
        (0.03, wielding(driven(READY, 76.0, 6.0, -0.1), [95.0, 145.0], 14.0, FLUNG)),
        (0.06, wielding(driven(READY, 42.0, 13.0, 0.5), [38.0, 85.0], 6.0, FLUNG)),
        (0.085, wielding(driven(READY, 4.0, 18.0, 1.0), [-26.0, 9.0], 5.0, FLUNG)),
        (0.115, wielding(driven(READY, -38.0, 18.0, 1.1), [-88.0, -54.0], 7.0, FLUNG)),
        (0.16, wielding(driven(READY, -68.0, 14.0, 1.1), [-140.0, -108.0], 14.0, GUARD)),
        (0.24, wielding(driven(READY, -60.0, 13.0, 1.0), [-126.0, -96.0], 20.0, GUARD)),
        (0.3, wielding(driven(READY, -30.0, 9.0, 0.5), [-85.0, -72.0], 45.0, READY.left_arm)),
        (0.36, READY),
    ];
    rig.keyed("Backhand", STRIKE_RATE, &keys)
}

/// A wrist cannot lay the blade quite along the arm, so the arm runs a little wide and the point comes back to centre.
fn thrust(rig: &Rig) -> Clip {
    let chambered = Arm::new([-0.55, -0.3, -0.1], [0.1, 0.1, 1.0]).elbow([0.0, -0.2, -1.0]);
    let stretched = |yaw, lean, lunge| wielding(driven(READY, yaw, lean, lunge), [-25.0, 8.0], 5.0, FLUNG);
    let keys = [
        (0.0, READY),
        (0.035, Stance { left_arm: GUARD, ..with_right(driven(READY, -42.0, 0.0, -0.4), chambered) }),
        (0.085, stretched(58.0, 28.0, 1.2)),
        (0.13, stretched(70.0, 34.0, 1.38)),
        (0.27, stretched(62.0, 28.0, 1.2)),
        (0.34, driven(READY, 24.0, 12.0, 0.5)),
        (0.4, READY),
    ];
    rig.keyed("Heavy", STRIKE_RATE, &keys)
}
