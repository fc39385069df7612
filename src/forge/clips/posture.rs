//! The terms in which the strikes are written: a turn of the body, and arms that point somewhere in the room.

use glam::{Vec3, vec3};

use crate::math::rotation;
use crate::rig::{Arm, Foot, Stance};

/// Multiplies a direction in the chest's frame into the (outward, up, ahead) of the right arm, and back.
pub const RIGHTWARD: Vec3 = vec3(-1.0, 1.0, 1.0);

/// The direction so many degrees to the left of straight ahead, and above level.
pub fn toward(bearing: f32, rise: f32) -> Vec3 {
    rotation(vec3(-rise, bearing, 0.0)).z_axis
}

/// Turned `yaw` degrees to the left and leaning `lean` at the target, mostly above the hips. At a `lunge` of 1 the
/// left foot has taken a full step; below 0 the weight is on the back foot.
pub fn driven(ready: Stance, yaw: f32, lean: f32, lunge: f32) -> Stance {
    let stride = lunge.clamp(0.0, 1.0);
    let step = vec3(0.06, 0.5 * (1.0 - stride), 0.5) * stride;
    // Shoulders that are side on lean at the target by rolling.
    let ahead = toward(-yaw, 0.0);
    let tilt = vec3(ahead.z, 0.0, -ahead.x) * lean;
    Stance {
        shift: ready.shift + vec3(0.0, -0.06 - 0.12 * lunge.abs(), 0.36 * lunge),
        hips: tilt * 0.25 + Vec3::Y * yaw * 0.25,
        torso: tilt * 0.75 + Vec3::Y * yaw * 0.75,
        // The eyes stay on the target while the shoulders turn under them.
        head: vec3(-10.0, -yaw * 0.62, 0.0) - tilt * 0.7,
        trail: vec3(9.0 + 12.0 * stride, 0.0, -0.06 * yaw),
        left_foot: Foot { place: ready.left_foot.place + step, ..ready.left_foot },
        right_foot: Foot { roll: 42.0 * stride, ..ready.right_foot },
        ..ready
    }
}

/// Gives `body` a left arm whose directions are the model's own, however the chest has turned.
pub fn with_left(body: Stance, arm: Arm) -> Stance {
    Stance { left_arm: on_chest(&body, arm, Vec3::ONE), ..body }
}

/// As [`with_left`], for the right arm: +X is still the figure's left.
pub fn with_right(body: Stance, arm: Arm) -> Stance {
    Stance { right_arm: on_chest(&body, arm, RIGHTWARD), ..body }
}

fn on_chest(body: &Stance, arm: Arm, outward: Vec3) -> Arm {
    let to_chest = (rotation(body.hips) * rotation(body.torso)).transpose();
    let [reach, elbow, aim] = [arm.reach, arm.elbow, arm.aim].map(|direction| to_chest * direction * outward);
    Arm { reach, elbow, aim }
}
