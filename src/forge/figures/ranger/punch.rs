//! The Ranger's attack. No wrist bends far enough to keep a blade out of a punch, so it turns on a joint in the fist.

use glam::{Mat3, Vec3};

use super::{FIST, READY};
use crate::clips;
use crate::math::ramp;
use crate::rig::{Rig, grip};
use crate::skeleton::{Clip, JointId};

/// Degrees that the blade swings toward the elbow: short of 90, so that it clears the sleeve.
const FOLD: f32 = 80.0;
/// Metres that it also slips back, which takes its pommel behind the knuckles.
const SLIP: f32 = 0.12;

pub fn add_blade_joint(rig: &mut Rig) -> JointId {
    let hand = rig.skeleton.named("Hand.R");
    rig.skeleton.add("Blade", Some(hand), rig.skeleton.position(hand) + grip(FIST))
}

/// A hook, with the blade laid back along the forearm from the coil until the recovery.
pub fn punch(rig: &Rig) -> Clip {
    let mut clip = clips::hook(rig, READY);
    let (blade, to_elbow) = (rig.skeleton.named("Blade"), -grip(FIST).normalize());
    let step = clip.seconds / (clip.poses.len() - 1) as f32;
    for (index, pose) in clip.poses.iter_mut().enumerate() {
        let time = index as f32 * step;
        let folded = ramp(0.0, 0.04, time) * ramp(0.5, 0.38, time);
        pose.rotations[blade] = Mat3::from_axis_angle(Vec3::Z.cross(to_elbow), (FOLD * folded).to_radians());
        pose.shifts[blade] = (to_elbow * SLIP + Vec3::Z * FIST * 0.3) * folded;
    }
    clip
}
