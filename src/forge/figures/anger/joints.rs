//! Joints that no body plan has, such as a pincer's or a sting's. They join a finished figure.

use glam::Vec3;

use crate::math::rotation;
use crate::model::Model;
use crate::rig::Moment;
use crate::skeleton::JointId;

/// Adds a joint that rests `at` a point of the model. `motion` gives its turn in degrees and its shift from there,
/// both in its parent's frame.
pub fn add_joint(
    model: &mut Model,
    name: String,
    parent: JointId,
    at: Vec3,
    motion: impl Fn(&Moment) -> [Vec3; 2],
) -> JointId {
    for clip in &mut model.clips {
        let last = (clip.poses.len() - 1) as f32;
        for (index, pose) in clip.poses.iter_mut().enumerate() {
            let carried = model.skeleton.frame(pose, parent);
            let [turn, shift] = motion(&Moment { clip: clip.name, share: index as f32 / last, carried });
            pose.rotations.push(rotation(turn));
            pose.shifts.push(shift);
        }
    }
    model.skeleton.add(name, Some(parent), at)
}

/// Goes from nothing to `held` in a wind-up, leaps to `landed` with the blow, and returns to nothing.
pub fn swing(moment: &Moment, held: Vec3, landed: Vec3) -> Vec3 {
    held * (moment.drawn() - moment.struck()) + landed * moment.struck()
}

pub fn is_spell(moment: &Moment) -> bool {
    matches!(moment.clip, "Gather" | "Cast")
}
