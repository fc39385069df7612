//! Fitting the shared deaths to figures of awkward shape and great size.

use glam::Affine3;

use crate::model::Model;
use crate::shape::Vertex;
use crate::skeleton::{Clip, JointId, Pose};

/// The share of a body's points that may dig into the ground, so that it rests on its bulk and not on a horn's tip.
const BURIED: f32 = 0.04;
const ROOT: JointId = 0;

/// Lifts each pose of `Death` out of the ground, so the clip can be given a depth of 0.
pub fn settled(mut model: Model) -> Model {
    let death = model.clips.iter().position(|clip| clip.name == "Death").expect("every figure can die");
    let lifts: Vec<f32> = model.clips[death].poses.iter().map(|pose| depth_under_ground(&model, pose)).collect();
    for (pose, lift) in model.clips[death].poses.iter_mut().zip(lifts) {
        pose.shifts[ROOT].y += lift;
    }
    model
}

/// A giant takes longer over the same fall.
pub fn slowed(clip: Clip, seconds: f32) -> Clip {
    Clip { seconds, ..clip }
}

fn depth_under_ground(Model { mesh, skeleton, .. }: &Model, pose: &Pose) -> f32 {
    let from_rest = |joint| skeleton.frame(pose, joint) * Affine3::from_translation(-skeleton.position(joint));
    let joints: Vec<Affine3> = (0..skeleton.joints.len()).map(from_rest).collect();
    let height = |v: Vertex| -> f32 {
        v.weights.0.iter().map(|&(joint, share)| joints[joint].transform_point3(v.position).y * share).sum()
    };
    let mut heights: Vec<f32> = mesh.triangles.iter().flat_map(|triangle| triangle.corners).map(height).collect();
    heights.sort_by(f32::total_cmp);
    (-heights[(heights.len() as f32 * BURIED) as usize]).max(0.0)
}
