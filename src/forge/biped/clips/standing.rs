//! What a figure does on the spot: breathe, and flinch.

use glam::{Vec3, vec3};

use crate::biped::stance::through;
use crate::biped::{Biped, Stance};
use crate::math::circle;
use crate::skeleton::Clip;

/// Two breaths and one shift of weight. Each part moves a little after the one that carries it.
pub fn idle(rig: &Biped, ready: Stance, seconds: f32) -> Clip {
    rig.clip("Idle", seconds, 10.0, |time| {
        let breath = |lag: f32| circle(2.0 * time / seconds - lag).y;
        let sway = |lag: f32| circle(time / seconds - lag).y;
        let mut stance = ready;
        stance.shift += vec3(0.025 * sway(0.0), 0.018 * breath(0.0), 0.0);
        stance.hips += vec3(0.0, 2.0, 1.5) * sway(0.0);
        stance.torso += vec3(-2.5 * breath(0.1), -sway(0.1), -2.0 * sway(0.05));
        stance.head += vec3(2.0 * breath(0.2), 7.0 * sway(0.3), sway(0.15));
        stance.jaw += 2.5 + 2.5 * breath(0.3);
        stance.trail += vec3(1.5 * breath(0.3), 0.0, 2.0 * sway(0.3));
        for arm in [&mut stance.left_arm, &mut stance.right_arm] {
            arm.reach += vec3(0.02, 0.025, 0.0) * breath(0.2);
            arm.aim += Vec3::Y * 0.04 * breath(0.35);
        }
        stance
    })
}

pub fn flinch(rig: &Biped, ready: Stance) -> Clip {
    let recoil = |force: f32, head_force: f32| {
        let mut stance = ready;
        stance.shift += vec3(0.0, -0.04, -0.1) * force;
        stance.torso += vec3(-20.0, 9.0, 5.0) * force;
        stance.head += vec3(-14.0, 10.0, 6.0) * head_force;
        stance.jaw += 20.0 * head_force.max(0.0);
        stance.trail.x += 8.0 * force;
        for arm in [&mut stance.left_arm, &mut stance.right_arm] {
            arm.reach += vec3(0.15, 0.2, 0.1) * force;
        }
        stance
    };
    let keys =
        [(0.0, ready), (0.04, recoil(1.0, 0.4)), (0.1, recoil(0.75, 1.0)), (0.19, recoil(-0.1, 0.0)), (0.25, ready)];
    rig.clip("Hit", 0.25, 48.0, |time| through(&keys, time))
}
