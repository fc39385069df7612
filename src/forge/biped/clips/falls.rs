//! Deaths. Each ends with the figure lying still; `depth` is how high its hips then are, in metres.

use glam::{Vec3, vec3};

use crate::biped::stance::through;
use crate::biped::{Arm, Biped, Foot, Stance};
use crate::skeleton::Clip;

/// Knocked off its feet: it lands on its back at 0.3 s, and bounces once.
pub fn topple(rig: &Biped, ready: Stance, depth: f32) -> Clip {
    let floor = (depth - rig.size.hip.y) / rig.size.leg_length();
    let falling = |pitch: f32, height: f32, back: f32, limbs: f32| {
        let foot = |lift: f32| Foot { place: vec3(0.2, lift * limbs, 0.9 - back), roll: pitch * 0.7, splay: 20.0 };
        let arm = Arm::new([0.85, 0.1, -0.25 + 0.8 * limbs], [0.3, 1.0, 0.05 + 0.4 * limbs]).elbow([0.0, -0.6, -1.0]);
        Stance {
            shift: vec3(0.0, height, -back),
            hips: vec3(pitch, 0.0, 0.0),
            torso: vec3(2.0 + 6.0 * limbs, 0.0, 0.0),
            head: vec3(4.0 + 8.0 * limbs, 22.0 * (1.0 - limbs), 0.0),
            jaw: 24.0,
            trail: Vec3::X * 40.0,
            left_arm: arm,
            right_arm: arm,
            left_foot: foot(0.6),
            right_foot: foot(0.35),
        }
    };
    let struck = Stance {
        shift: vec3(0.0, -0.04, -0.2),
        hips: Vec3::X * -12.0,
        torso: vec3(-18.0, 8.0, 0.0),
        head: Vec3::X * -24.0,
        jaw: 26.0,
        left_arm: Arm::new([0.6, -0.3, 0.55], [0.0, 1.0, 0.4]),
        right_arm: Arm::new([0.6, -0.3, 0.55], [0.3, 1.0, 0.4]),
        ..ready
    };
    let keys = [
        (0.0, ready),
        (0.07, struck),
        (0.19, falling(-55.0, floor * 0.35, 0.55, 1.0)),
        (0.3, falling(-86.0, floor, 0.75, 0.6)),
        (0.38, falling(-82.0, floor + 0.06, 0.8, 0.25)),
        (0.5, falling(-86.0, floor, 0.82, 0.0)),
    ];
    rig.clip("Death", 0.5, 40.0, |time| through(&keys, time))
}

/// Reels, sinks to its knees, hangs there a moment, and pitches forward.
pub fn collapse(rig: &Biped, ready: Stance, depth: f32) -> Clip {
    let floor = (depth - rig.size.hip.y) / rig.size.leg_length();
    let reel = Stance {
        shift: vec3(0.0, -0.05, -0.14),
        torso: vec3(-24.0, 12.0, 4.0),
        head: vec3(-22.0, 8.0, 0.0),
        trail: Vec3::X * 12.0,
        left_arm: Arm::new([0.8, 0.0, 0.3], [0.0, 1.0, 0.4]),
        right_arm: Arm::new([0.8, -0.1, 0.3], [0.5, 1.0, 0.4]),
        ..ready
    };
    let tucked = |roll: f32, outward: f32| Foot { place: vec3(outward, 0.0, -0.62), roll, splay: 0.0 };
    let kneel = |height: f32, slump: f32| Stance {
        shift: vec3(0.0, height, -0.05),
        hips: Vec3::X * 4.0,
        torso: vec3(slump, 0.0, 4.0),
        head: vec3(slump - 10.0, 0.0, 6.0),
        trail: Vec3::X * 9.0,
        left_arm: Arm::new([0.4, -0.85, 0.15], [0.0, 0.0, 1.0]),
        right_arm: Arm::new([0.5, -0.75, 0.2], [0.7, 0.0, 0.7]),
        left_foot: tucked(85.0, 0.06),
        right_foot: tucked(85.0, 0.06),
        ..ready
    };
    let prone = |bounce: f32, billow: f32| Stance {
        shift: vec3(0.0, floor + 0.05 * bounce, 0.3),
        hips: vec3(84.0 - 5.0 * bounce, 0.0, 0.0),
        torso: vec3(-4.0 - 6.0 * bounce, 0.0, 0.0),
        head: vec3(-8.0, 62.0, 0.0),
        trail: Vec3::X * billow,
        left_arm: Arm::new([0.65, -0.6, 0.3], [-0.3, -0.3, 1.0]).elbow([1.0, 0.5, -0.2]),
        right_arm: Arm::new([0.75, 0.35, 0.38], [0.2, 1.0, 0.2]).elbow([0.5, -1.0, -0.2]),
        left_foot: Foot { place: vec3(0.12, 0.2 * bounce + 0.14, -0.92), roll: 140.0, splay: -14.0 },
        right_foot: Foot { place: vec3(0.05, 0.3 * bounce + 0.14, -0.9), roll: 140.0, splay: -8.0 },
        ..ready
    };
    let keys = [
        (0.0, ready),
        (0.12, reel),
        (0.36, kneel(-0.5, 0.0)),
        (0.56, kneel(-0.47, 18.0)),
        (0.8, prone(0.0, 5.0)),
        (0.88, prone(1.0, -6.0)),
        (0.98, prone(0.0, -10.0)),
        (1.1, prone(0.0, -10.0)),
    ];
    rig.clip("Death", 1.1, 30.0, |time| through(&keys, time))
}
