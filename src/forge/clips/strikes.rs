//! Attacks with the right hand. Their turn is mostly above the hips, so they also work over running legs.

use glam::{Vec3, vec3};

use super::posture::driven;
use crate::rig::{Arm, Rig, Stance};
use crate::skeleton::Clip;

/// A strike is over in a few frames, and needs keys between them to keep its arc.
const RATE: f32 = 60.0;

/// A punch. Coils to the right with the fist cocked, lunges onto the left foot, and lands the knuckles straight ahead
/// at 0.09 s. The elbow stays bent and level behind them, into a held follow-through.
pub fn hook(rig: &Rig, ready: Stance) -> Clip {
    let turned = |yaw: f32, lunge: f32, reach: [f32; 3], left_arm: Arm| Stance {
        // The thumb starts outward, which keeps what it holds off the head, and rolls upright into the blow.
        right_arm: Arm::new(reach, [0.7 - 0.45 * lunge, 0.8, 0.0]).elbow([0.8, -0.15, -0.6]),
        left_arm,
        ..driven(ready, yaw, 4.0 + 6.0 * lunge, lunge)
    };
    let sighting = Arm::new([0.35, 0.05, 0.8], [-0.5, 1.0, 0.0]);
    let tucked = Arm::new([0.3, -0.3, 0.35], [0.0, 1.0, -0.2]).elbow([0.3, -0.6, -0.8]);
    let keys = [
        (0.0, ready),
        (0.035, turned(-66.0, -0.3, [0.55, -0.12, 0.32], sighting)),
        (0.065, turned(-22.0, 0.45, [0.66, 0.02, 0.42], sighting)),
        (0.09, turned(40.0, 1.0, [0.72, 0.27, 0.58], tucked)),
        (0.125, turned(66.0, 1.15, [0.7, 0.3, 0.6], tucked)),
        (0.19, turned(80.0, 1.15, [0.64, 0.3, 0.62], tucked)),
        (0.34, turned(72.0, 1.0, [0.62, 0.15, 0.62], tucked)),
        (0.42, turned(30.0, 0.5, [0.5, -0.15, 0.45], ready.left_arm)),
        (0.5, ready),
    ];
    rig.keyed("Attack", RATE, &keys)
}

/// Arched back, with the elbow high and the weapon hanging behind the head: between the wind-up and the smash.
fn raised(ready: Stance) -> Stance {
    Stance {
        shift: ready.shift + vec3(0.0, -0.04, -0.06),
        hips: vec3(-7.0, -8.0, 0.0),
        torso: vec3(-20.0, -16.0, -8.0),
        head: vec3(14.0, 20.0, 6.0),
        jaw: 24.0,
        right_arm: Arm::new([0.34, 0.72, 0.1], [-0.72, 0.5, -0.62]).elbow([0.8, 0.0, 0.6]),
        left_arm: Arm::new([0.45, -0.25, 0.75], [-0.4, 1.0, 0.2]),
        ..ready
    }
}

/// Ends on the held pose from which [`smash`] starts.
pub fn wind_up(rig: &Rig, ready: Stance) -> Clip {
    let held = raised(ready);
    let heave = Stance {
        shift: ready.shift + Vec3::Y * -0.06,
        torso: ready.torso + vec3(3.0, -8.0, 0.0),
        jaw: 6.0,
        right_arm: Arm::new([0.6, 0.1, 0.5], [0.35, 1.0, -0.25]).elbow([0.6, -0.8, 0.0]),
        ..ready
    };
    let stretch = Stance {
        torso: held.torso + vec3(-5.0, -4.0, -2.0),
        jaw: 26.0,
        right_arm: Arm { reach: vec3(0.28, 0.74, 0.02), aim: vec3(-0.66, 0.22, -0.72), ..held.right_arm },
        ..held
    };
    let keys = [(0.0, ready), (0.1, heave), (0.25, stretch), (0.35, held)];
    rig.keyed("Windup", 40.0, &keys)
}

/// An overhead blow that meets the ground ahead at 0.09 s.
pub fn smash(rig: &Rig, ready: Stance) -> Clip {
    let swung = |lean: f32, lunge: f32, reach: [f32; 3], aim: [f32; 3]| Stance {
        shift: ready.shift + vec3(0.0, -0.13, 0.16) * lunge,
        hips: vec3(8.0, 6.0, 0.0) * lunge,
        torso: vec3(lean, 20.0 * lunge, 6.0 * lunge),
        head: vec3(ready.head.x - lean * 0.55, -20.0 * lunge, 0.0),
        jaw: 14.0 * lunge,
        trail: Vec3::X * 14.0 * lunge,
        right_arm: Arm::new(reach, aim).elbow([0.7, -0.7, 0.0]),
        left_arm: Arm::new([0.55, -0.6, 0.2 - 0.5 * lunge], [0.0, 0.2, 1.0]),
        ..ready
    };
    let keys = [
        (0.0, raised(ready)),
        (0.045, swung(8.0, 0.4, [0.3, 0.65, 0.66], [0.0, 1.0, -0.15])),
        (0.085, swung(31.0, 1.0, [0.12, -0.31, 0.94], [0.16, 0.26, 0.95])),
        (0.14, swung(33.0, 1.1, [0.12, -0.22, 0.94], [0.16, 0.48, 0.85])),
        (0.27, swung(30.0, 1.0, [0.12, -0.32, 0.93], [0.16, 0.26, 0.95])),
        (0.55, ready),
    ];
    rig.keyed("Attack", 72.0, &keys)
}
