//! The last touches to a whole figure, once it has its mesh and its clips.

use glam::Vec3;

use crate::model::Model;

/// One in so many of a body's points may dig into the ground, so that it rests on its bulk and not on a horn's tip.
const SLIVER: usize = 36;

/// Lifts each pose of `Death` out of the ground, so the clip can be given a depth of 0.
pub fn settled(mut model: Model) -> Model {
    let death = model.clips.iter().position(|clip| clip.name == "Death").expect("every figure can die");
    let depth = |pose| {
        let mut heights: Vec<f32> = model.skinned(pose).iter().map(|point| point.y).collect();
        heights.sort_by(f32::total_cmp);
        heights[heights.len() / SLIVER].min(0.0)
    };
    let depths: Vec<f32> = model.clips[death].poses.iter().map(depth).collect();
    for (pose, depth) in model.clips[death].poses.iter_mut().zip(depths) {
        pose.shifts[0] -= Vec3::Y * depth;
    }
    model
}

/// A finished figure at another size, so that a family can be drawn at one. Its feet still do not slide.
pub fn resized(mut model: Model, factor: f32) -> Model {
    model.skeleton.joints.iter_mut().for_each(|joint| joint.position *= factor);
    for clip in &mut model.clips {
        clip.ground_speed = clip.ground_speed.map(|speed| speed * factor);
        clip.poses.iter_mut().flat_map(|pose| &mut pose.shifts).for_each(|shift| *shift *= factor);
    }
    Model { mesh: model.mesh.scaled([factor; 3]), ..model }
}
