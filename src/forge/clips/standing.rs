//! What a figure does on the spot: breathe, and flinch.

use glam::{Vec3, vec3};

use crate::math::circle;
use crate::rig::{Rig, Stance};
use crate::skeleton::Clip;

pub fn idle(rig: &Rig, ready: Stance, seconds: f32) -> Clip {
    rig.clip("Idle", seconds, 10.0, |time| breathing(ready, time / seconds))
}

/// Two breaths and one shift of weight as `phase` goes from 0 to 1. Each part moves after the one that carries it.
pub(super) fn breathing(mut stance: Stance, phase: f32) -> Stance {
    let breath = |lag: f32| circle(2.0 * phase - lag).y;
    let sway = |lag: f32| circle(phase - lag).y;
    stance.shift += vec3(0.035 * sway(0.0), 0.035 * breath(0.0), 0.0);
    stance.hips += vec3(0.0, 2.0, 1.5) * sway(0.0);
    stance.torso += vec3(-4.5 * breath(0.1), -sway(0.1), -2.0 * sway(0.05));
    stance.head += vec3(3.5 * breath(0.2), 9.0 * sway(0.3), sway(0.15));
    stance.jaw += 2.5 + 2.5 * breath(0.3);
    stance.ripple += vec3(2.0 * breath(0.3), 3.0 * sway(0.4), 2.0 * sway(0.3));
    for arm in [&mut stance.left_arm, &mut stance.right_arm] {
        arm.reach += vec3(0.04, 0.04, 0.0) * breath(0.2);
        arm.aim += Vec3::Y * 0.04 * breath(0.35);
    }
    stance
}

/// The trunk snaps back over planted feet, and arms, forefeet and wings are flung out after it.
pub fn flinch(rig: &Rig, ready: Stance) -> Clip {
    let recoil = |force: f32, fling: f32| {
        let mut stance = ready;
        stance.shift += vec3(0.0, -0.04, -0.2) * force;
        stance.hips.x -= 10.0 * force;
        stance.torso += vec3(-30.0, 12.0, 7.0) * force;
        stance.head += vec3(-6.0, 14.0, 8.0) * fling;
        stance.jaw += 24.0 * fling;
        stance.trail.x += 8.0 * force;
        for arm in [&mut stance.left_arm, &mut stance.right_arm] {
            arm.reach = arm.reach.lerp(vec3(0.82, 0.12, 0.45), fling);
        }
        for foot in &mut stance.forefeet {
            foot.place += vec3(0.25, 0.3, 0.2) * fling;
            foot.carried = fling;
        }
        stance.wings.lift += 45.0 * fling;
        stance.wings.sweep -= 50.0 * fling;
        stance
    };
    let keys =
        [(0.0, ready), (0.04, recoil(1.0, 0.75)), (0.1, recoil(0.85, 1.0)), (0.21, recoil(-0.1, 0.0)), (0.25, ready)];
    rig.keyed("Hit", 48.0, &keys)
}

/// A `Hit` for a figure too laden to fling its limbs about: it snaps to `recoiled`, and recovers.
pub fn jolt(rig: &Rig, ready: Stance, recoiled: Stance) -> Clip {
    let key = |(time, force): (f32, f32)| (time, ready.blend(recoiled, force));
    rig.keyed("Hit", 48.0, &[(0.0, 0.0), (0.04, 1.0), (0.1, 0.85), (0.21, -0.1), (0.25, 0.0)].map(key))
}
