//! Blows with a weapon in the right hand. The left arm keeps its guard.

use crate::clips::posture::{driven, with_right};
use crate::clips::{self, Blow, Gait};
use crate::rig::{Arm, Rig, Stance};
use crate::skeleton::Clip;

/// Every clip but `Death`.
pub fn living(rig: &Rig, ready: Stance, gait: &Gait, attack: [Clip; 2]) -> Vec<Clip> {
    let [windup, strike] = attack;
    vec![clips::idle(rig, ready, 2.8), clips::run(rig, gait), windup, strike, clips::flinch(rig, ready)]
}

/// Steps in, and cuts down from over the right shoulder.
pub fn chop(ready: Stance) -> Blow {
    let roaring = Stance { jaw: 22.0, ..ready };
    let raised = Arm::new([-0.65, 0.6, -0.15], [-0.15, 0.6, -0.8]).elbow([-0.7, -0.5, 0.4]);
    let falling = |reach, aim| Arm::new(reach, aim).elbow([-0.6, -0.8, 0.0]);
    Blow {
        held: with_right(driven(roaring, -30.0, -14.0, -0.45), raised),
        passing: with_right(driven(roaring, -6.0, 8.0, 0.45), falling([-0.4, 0.55, 0.65], [-0.25, 1.0, 0.0])),
        landed: with_right(driven(roaring, 22.0, 24.0, 1.0), falling([0.05, -0.4, 0.88], [0.25, 0.05, 0.95])),
    }
}

/// Coils to the right, and sweeps level across the whole front.
pub fn cleave(ready: Stance) -> Blow {
    let roaring = Stance { jaw: 24.0, ..ready };
    let swung = |yaw: f32, lean: f32, lunge: f32, reach, aim| Stance {
        right_arm: Arm::new(reach, aim).elbow([0.4, -0.5, -0.7]),
        ..driven(roaring, yaw, lean, lunge)
    };
    Blow {
        held: swung(-58.0, -10.0, -0.4, [0.75, 0.1, 0.4], [0.9, 0.45, -0.2]),
        passing: swung(-4.0, 6.0, 0.45, [0.6, -0.1, 0.72], [1.0, 0.1, 0.1]),
        landed: swung(58.0, 16.0, 1.0, [0.1, -0.1, 0.95], [0.6, 0.1, 0.8]),
    }
}
