//! Deaths. Each ends with the figure lying still; `depth` is how high its hips then are, in metres.

use glam::{Vec3, vec3};

use crate::rig::{Arm, Foot, Rig, Stance, Wing};
use crate::skeleton::Clip;

/// Knocked off its feet: it lands on its back at 0.3 s, and bounces once.
pub fn topple(rig: &Rig, ready: Stance, depth: f32) -> Clip {
    let floor = rig.drop_to(depth);
    let falling = |pitch: f32, height: f32, back: f32, limbs: f32| {
        let foot = |lift: f32| Foot {
            place: vec3(0.2, lift * limbs, 0.9 - back),
            roll: pitch * 0.7,
            splay: 20.0,
            ..Foot::REST
        };
        let arm = Arm::new([0.85, 0.1, -0.2 + 0.75 * limbs], [0.3, 1.0, 0.15 + 0.3 * limbs]).elbow([0.0, -0.6, -1.0]);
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
            ..Stance::REST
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
    rig.keyed("Death", 40.0, &keys)
}

/// Reels, sinks to its knees, hangs there a moment, and pitches forward.
pub fn collapse(rig: &Rig, ready: Stance, depth: f32) -> Clip {
    let floor = rig.drop_to(depth);
    let tucked = |roll: f32, outward: f32| Foot { place: vec3(outward, 0.0, -0.62), roll, splay: 0.0, ..Foot::REST };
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
    let prone = |bounce, billow| prone(ready, floor, bounce, billow);
    let keys = [
        (0.0, ready),
        (0.12, reeling(ready)),
        (0.36, kneel(-0.5, 0.0)),
        (0.56, kneel(-0.47, 18.0)),
        (0.8, prone(0.0, 5.0)),
        (0.88, prone(1.0, -6.0)),
        (0.98, prone(0.0, -10.0)),
        (1.1, prone(0.0, -10.0)),
    ];
    rig.keyed("Death", 30.0, &keys)
}

/// A floater is drawn upward with a shriek, and then drops like an empty cloth.
pub fn sink(rig: &Rig, ready: Stance, depth: f32) -> Clip {
    let risen = Stance { shift: vec3(0.0, 0.5, -0.2), hips: vec3(-10.0, 25.0, 0.0), jaw: 30.0, ..reeling(ready) };
    let prone = |bounce, billow| prone(ready, rig.drop_to(depth), bounce, billow);
    let keys = [(0.0, ready), (0.08, reeling(ready)), (0.22, risen), (0.48, prone(0.0, 0.0)), (0.7, prone(0.0, -16.0))];
    rig.keyed("Death", 40.0, &keys)
}

/// A beast or a flier is flipped into the air, and lands belly up at 0.3 s, with its hips turned as `lying` says.
pub fn keel_over(rig: &Rig, ready: Stance, lying: Vec3, depth: f32) -> Clip {
    let floor = rig.drop_to(depth);
    let rolled = |share: f32, height: f32, kick: f32| {
        let foot = |ahead: f32| Foot::tucked(0.25, 0.35 - 0.3 * kick, ahead);
        Stance {
            shift: vec3(0.0, height, -0.6 * share),
            hips: lying * share,
            torso: Vec3::X * 10.0 * share,
            head: vec3(42.0, 24.0, 0.0) * share,
            jaw: 30.0,
            left_foot: foot(-0.4 * kick),
            right_foot: foot(-0.2),
            forefeet: [foot(0.1), foot(0.4 * kick)],
            wings: Wing::new(8.0 - 45.0 * kick, -8.0 - 10.0 * kick, 25.0),
            ..Stance::REST
        }
    };
    let keys = [
        (0.0, ready),
        (0.05, rolled(0.08, 0.3, 0.0)),
        (0.15, rolled(0.5, 0.6 + 0.3 * floor, 0.6)),
        (0.3, rolled(1.0, floor, 1.0)),
        (0.38, rolled(1.04, floor + 0.14, 0.5)),
        (0.5, rolled(1.0, floor, 0.0)),
    ];
    rig.keyed("Death", 40.0, &keys)
}

/// A giant takes longer over the same fall.
pub fn slowed(clip: Clip, seconds: f32) -> Clip {
    Clip { seconds, ..clip }
}

fn reeling(ready: Stance) -> Stance {
    Stance {
        shift: vec3(0.0, -0.05, -0.14),
        torso: vec3(-24.0, 12.0, 4.0),
        head: vec3(-22.0, 8.0, 0.0),
        trail: Vec3::X * 12.0,
        left_arm: Arm::new([0.8, 0.0, 0.3], [0.0, 1.0, 0.4]),
        right_arm: Arm::new([0.8, -0.1, 0.3], [0.5, 1.0, 0.4]),
        ..ready
    }
}

/// Face down, with the hips shifted to `floor`.
fn prone(ready: Stance, floor: f32, bounce: f32, billow: f32) -> Stance {
    Stance {
        shift: vec3(0.0, floor + 0.05 * bounce, 0.3),
        hips: vec3(84.0 - 5.0 * bounce, 0.0, 0.0),
        torso: vec3(-4.0 - 6.0 * bounce, 0.0, 0.0),
        head: vec3(-8.0, 62.0, 0.0),
        trail: Vec3::X * billow,
        left_arm: Arm::new([0.65, -0.6, 0.3], [-0.3, -0.3, 1.0]).elbow([1.0, 0.5, -0.2]),
        right_arm: Arm::new([0.8, 0.35, 0.3], [0.2, 1.0, 0.0]).elbow([0.5, -1.0, -0.2]),
        left_foot: Foot { place: vec3(0.12, 0.2 * bounce + 0.14, -0.92), roll: 140.0, splay: -14.0, ..Foot::REST },
        right_foot: Foot { place: vec3(0.05, 0.3 * bounce + 0.14, -0.9), roll: 140.0, splay: -8.0, ..Foot::REST },
        ..ready
    }
}
