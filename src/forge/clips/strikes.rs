//! Attacks with the right hand. Their turn is mostly above the hips, so they also work over running legs.

use glam::{Vec3, vec3};

use crate::rig::{Arm, Foot, Rig, Stance};
use crate::skeleton::Clip;

/// A strike is over in a few frames, and needs keys between them to keep its arc.
const RATE: f32 = 60.0;

/// Coils to the right, lunges onto the left foot, and sweeps across the front at 0.09 s into a held follow-through.
pub fn hook(rig: &Rig, ready: Stance) -> Clip {
    let turned = |yaw: f32, lunge: f32, right_arm: Arm, left_arm: Arm| {
        let (lean, stride) = (6.0 + 12.0 * lunge, lunge.clamp(0.0, 1.0));
        // The leading foot is in the air for as long as it is between its two places.
        let step = vec3(0.08 * stride, 0.6 * stride * (1.0 - stride), 0.5 * stride);
        Stance {
            shift: ready.shift + vec3(0.0, -0.07 - 0.09 * lunge, 0.36 * lunge),
            hips: vec3(6.0 * lunge, yaw * 0.2, 0.0),
            torso: vec3(lean, yaw * 0.8, 0.0),
            // The eyes stay on the target while the shoulders turn under them.
            head: vec3(-8.0 - lean * 0.8, -yaw * 0.6, 0.0),
            trail: vec3(10.0 + 10.0 * stride, 0.0, -yaw * 0.06),
            left_foot: Foot { place: ready.left_foot.place + step, ..ready.left_foot },
            right_foot: Foot { roll: 40.0 * stride, ..ready.right_foot },
            right_arm,
            left_arm,
            ..ready
        }
    };
    let level = |reach, aim| Arm::new(reach, aim).elbow([0.4, -0.5, -0.7]);
    let guard = Arm::new([0.1, -0.15, 0.8], [-0.5, 1.0, 0.0]);
    let flung = Arm::new([0.8, -0.15, -0.45], [0.2, 0.6, 1.0]);
    let keys = [
        (0.0, ready),
        (0.035, turned(-66.0, -0.3, level([0.78, -0.05, 0.4], [1.0, 0.15, -0.1]), guard)),
        (0.065, turned(-30.0, 0.45, level([0.8, 0.05, 0.55], [1.0, 0.1, -0.1]), guard)),
        (0.09, turned(24.0, 1.0, level([0.35, 0.25, 0.89], [0.85, 0.2, 0.5]), ready.left_arm)),
        (0.125, turned(70.0, 1.1, level([-0.05, 0.3, 0.94], [0.5, 0.28, 0.8]), flung)),
        (0.19, turned(98.0, 1.1, level([-0.3, 0.3, 0.89], [0.25, 0.3, 0.9]), flung)),
        (0.34, turned(90.0, 1.0, level([-0.25, 0.25, 0.88], [0.3, 0.3, 0.9]), flung)),
        (0.42, turned(36.0, 0.5, level([0.15, -0.2, 0.75], [0.7, 0.3, 0.6]), ready.left_arm)),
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
