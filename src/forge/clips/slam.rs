//! The blow of a biped with long arms: both fists come down on the ground ahead.

use glam::vec3;

use super::Blow;
use crate::rig::{Arm, Stance};

const OVERHEAD: Arm = Arm::new([0.0, 0.85, 0.15], [-1.0, 0.0, -0.3]).elbow([1.0, 0.0, 0.0]);
const POUNDING: Arm = Arm::new([-0.2, -0.05, 0.95], [-1.0, 0.3, 0.0]).elbow([1.0, 0.0, -0.2]);

pub fn slam(ready: Stance) -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.08, -0.1),
        hips: vec3(-5.0, 0.0, 0.0),
        torso: vec3(-14.0, 0.0, 0.0),
        head: vec3(0.0, 0.0, 0.0),
        jaw: 26.0,
        left_arm: OVERHEAD,
        right_arm: OVERHEAD,
        ..ready
    };
    let landed = Stance {
        shift: vec3(0.0, -0.32, 0.2),
        hips: vec3(18.0, 0.0, 0.0),
        torso: vec3(32.0, 0.0, 0.0),
        head: vec3(-42.0, 0.0, 0.0),
        jaw: 16.0,
        left_arm: POUNDING,
        right_arm: POUNDING,
        ..ready
    };
    Blow::between(held, landed)
}
