//! Writes a skeleton as nodes and a skin, and clips as linear tracks.

use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};

use super::buffer::Buffer;
use super::snap;
use crate::skeleton::{Clip, JointId, Skeleton};

const STEPS: f32 = 4096.0;

pub fn joint_nodes(skeleton: &Skeleton) -> Vec<Value> {
    let joints = &skeleton.joints;
    let node = |id: JointId| {
        let mut node = json!({ "name": joints[id].name, "translation": skeleton.rest_offset(id).to_array() });
        let children: Vec<JointId> = (0..joints.len()).filter(|&child| joints[child].parent == Some(id)).collect();
        if !children.is_empty() {
            node["children"] = children.into();
        }
        node
    };
    (0..joints.len()).map(node).collect()
}

pub fn skin(buffer: &mut Buffer, skeleton: &Skeleton) -> Value {
    let inverse_binds: Vec<[f32; 16]> =
        skeleton.joints.iter().map(|joint| Mat4::from_translation(-joint.position).to_cols_array()).collect();
    json!({
        "joints": (0..skeleton.joints.len()).collect::<Vec<_>>(),
        "inverseBindMatrices": buffer.accessor(&inverse_binds, None),
    })
}

/// Every clip has the same tracks, so that none inherits part of a pose from the clip before it.
pub fn clips(buffer: &mut Buffer, skeleton: &Skeleton, clips: &[Clip]) -> Vec<Value> {
    let ever_shifts =
        |joint: JointId| clips.iter().flat_map(|clip| &clip.poses).any(|pose| pose.shifts[joint] != Vec3::ZERO);
    let describe = |clip: &Clip| {
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        let mut add = |joint: JointId, path: &str, sampler: Value| {
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": joint, "path": path } }));
            samplers.push(sampler);
        };
        for joint in 0..skeleton.joints.len() {
            add(joint, "rotation", sampler(buffer, clip.seconds, rotations(clip, joint)));
            if ever_shifts(joint) {
                let offsets =
                    clip.poses.iter().map(|pose| (skeleton.rest_offset(joint) + pose.shifts[joint]).to_array());
                add(joint, "translation", sampler(buffer, clip.seconds, offsets.collect()));
            }
        }
        let mut animation = json!({ "name": clip.name, "channels": channels, "samplers": samplers });
        if let Some(speed) = clip.ground_speed {
            animation["extras"] = json!({ "ground_speed": speed });
        }
        animation
    };
    clips.iter().map(describe).collect()
}

/// Of the two quaternions for each rotation, takes the one nearer the key before, so that blends go the short way.
fn rotations(clip: &Clip, joint: JointId) -> Vec<[f32; 4]> {
    let mut before = Quat::IDENTITY.to_array();
    let keys = clip.poses.iter().map(|pose| {
        let key = Quat::from_mat3(&pose.rotations[joint]).to_array();
        let agreement: f32 = key.iter().zip(before).map(|(a, b)| a * b).sum();
        before = key.map(|c| if agreement < 0.0 { -c } else { c });
        before
    });
    keys.collect()
}

fn sampler<const N: usize>(buffer: &mut Buffer, seconds: f32, keys: Vec<[f32; N]>) -> Value {
    let mut keys: Vec<[f32; N]> = keys.into_iter().map(|key| key.map(|c| snap(c, STEPS))).collect();
    if keys.iter().all(|key| *key == keys[0]) {
        keys.truncate(2);
    }
    let times: Vec<[f32; 1]> = (0..keys.len()).map(|key| [seconds * (key as f32 / (keys.len() - 1) as f32)]).collect();
    json!({ "input": buffer.bounded(&times, None), "output": buffer.accessor(&keys, None) })
}
