//! Attacks with the right hand. Their turn is mostly above the hips, so they also work over running legs.

use glam::{Vec3, vec3};

use crate::biped::stance::through;
use crate::biped::{Arm, Biped, Foot, Stance};
use crate::skeleton::Clip;

/// A strike is over in a few frames, and needs keys between them to keep its arc.
const RATE: f32 = 60.0;

/// A sweeping hook from the right across to the left, which passes the front at 0.09 s.
pub fn hook(rig: &Biped, ready: Stance) -> Clip {
    let turned = |yaw: f32, lean: f32, lunge: f32, flare: f32, right_arm: Arm, left_arm: Arm| Stance {
        shift: ready.shift + vec3(0.0, -0.05 - 0.06 * lunge, 0.14 * lunge),
        hips: vec3(4.0 * lunge, yaw * 0.2, 0.0),
        torso: vec3(lean, yaw * 0.8, 0.0),
        // The eyes stay on the target while the shoulders turn under them.
        head: vec3(ready.head.x - lean * 0.6, -yaw * 0.55, 0.0),
        trail: vec3(flare, 0.0, -yaw * 0.06),
        right_foot: Foot { roll: 32.0 * lunge.max(0.0), ..ready.right_foot },
        right_arm,
        left_arm,
        ..ready
    };
    let level = |reach, aim| Arm::new(reach, aim).elbow([0.4, -0.8, -0.5]);
    let guard = Arm::new([0.15, -0.3, 0.7], [-0.5, 1.0, 0.0]);
    let flung = Arm::new([0.6, -0.45, -0.4], [0.2, 0.0, 1.0]);
    let keys = [
        (0.0, ready),
        (0.035, turned(-52.0, 2.0, -0.2, 10.0, level([0.8, -0.12, 0.05], [0.9, 0.3, -0.4]), guard)),
        (0.065, turned(-22.0, 8.0, 0.4, 14.0, level([0.75, -0.1, 0.55], [1.0, 0.1, 0.1]), guard)),
        (0.09, turned(22.0, 12.0, 0.9, 18.0, level([0.3, -0.02, 0.93], [0.85, 0.15, 0.6]), ready.left_arm)),
        (0.125, turned(62.0, 13.0, 1.0, 24.0, level([-0.15, 0.0, 0.95], [0.45, 0.2, 0.9]), flung)),
        (0.2, turned(80.0, 11.0, 1.0, 22.0, level([-0.35, 0.0, 0.86], [0.1, 0.35, 0.9]), flung)),
        (0.28, turned(66.0, 10.0, 0.85, 14.0, level([-0.2, -0.2, 0.82], [0.2, 0.7, 0.8]), flung)),
        (0.5, ready),
    ];
    rig.clip("Attack", 0.5, RATE, |time| through(&keys, time))
}

/// The weapon held high overhead: the end of the wind-up and the start of the smash.
fn raised(ready: Stance) -> Stance {
    Stance {
        shift: ready.shift + vec3(0.0, 0.02, -0.06),
        torso: vec3(-11.0, -16.0, -9.0),
        head: vec3(2.0, 14.0, 6.0),
        jaw: 22.0,
        right_arm: Arm::new([0.36, 0.82, 0.44], [0.0, 1.0, -0.08]).elbow([0.8, 0.0, 0.6]),
        left_arm: Arm::new([0.5, -0.3, 0.55], [-0.4, 1.0, 0.2]),
        ..ready
    }
}

/// Ends on the held pose from which [`smash`] starts.
pub fn wind_up(rig: &Biped, ready: Stance) -> Clip {
    let held = raised(ready);
    let heave = Stance {
        shift: ready.shift + Vec3::Y * -0.06,
        torso: ready.torso + vec3(3.0, -8.0, 0.0),
        jaw: 6.0,
        right_arm: Arm::new([0.5, 0.05, 0.6], [0.1, 1.0, 0.25]).elbow([0.6, -0.8, 0.0]),
        ..ready
    };
    let stretch = Stance {
        torso: held.torso + vec3(-5.0, -4.0, -2.0),
        jaw: 26.0,
        right_arm: Arm { reach: vec3(0.32, 0.9, 0.28), aim: vec3(-0.1, 0.9, -0.45), ..held.right_arm },
        ..held
    };
    let keys = [(0.0, ready), (0.1, heave), (0.25, stretch), (0.35, held)];
    rig.clip("Windup", 0.35, 40.0, |time| through(&keys, time))
}

/// An overhead blow that meets the ground ahead at 0.09 s.
pub fn smash(rig: &Biped, ready: Stance) -> Clip {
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
        (0.045, swung(8.0, 0.4, [0.3, 0.55, 0.76], [0.0, 1.0, 0.1])),
        (0.085, swung(31.0, 1.0, [0.12, -0.31, 0.94], [0.16, 0.26, 0.95])),
        (0.14, swung(33.0, 1.1, [0.12, -0.22, 0.94], [0.16, 0.48, 0.85])),
        (0.27, swung(30.0, 1.0, [0.12, -0.32, 0.93], [0.16, 0.26, 0.95])),
        (0.55, ready),
    ];
    rig.clip("Attack", 0.55, 72.0, |time| through(&keys, time))
}
