//! Writes a skeleton as nodes and a skin, and clips as linear tracks.

use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};

use super::buffer::{Buffer, Component};
use super::meshopt::Stream;
use super::snap;
use crate::skeleton::{Clip, JointId, Skeleton};

const STEPS: f32 = 4096.0;

/// Evenly spaced keys, and their accessor.
#[derive(Clone, Copy)]
struct Track {
    output: usize,
    keys: usize,
}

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
    let rotations = rotation_tracks(buffer, skeleton.joints.len(), clips);
    let describe = |(clip, rotations): (&Clip, Vec<Track>)| {
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        let mut add = |joint: JointId, path: &str, sampler: Value| {
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": joint, "path": path } }));
            samplers.push(sampler);
        };
        for (joint, rotation) in rotations.into_iter().enumerate() {
            add(joint, "rotation", sampler(buffer, clip.seconds, rotation));
            if ever_shifts(joint) {
                let offsets = settled(
                    clip.poses.iter().map(|pose| (skeleton.rest_offset(joint) + pose.shifts[joint]).to_array()),
                );
                let track = Track { output: buffer.accessor(&offsets, None), keys: offsets.len() };
                add(joint, "translation", sampler(buffer, clip.seconds, track));
            }
        }
        let mut animation = json!({ "name": clip.name, "channels": channels, "samplers": samplers });
        if let Some(speed) = clip.ground_speed {
            animation["extras"] = json!({ "ground_speed": speed });
        }
        animation
    };
    clips.iter().zip(rotations).map(describe).collect()
}

/// The accessor of each clip's rotations of each joint. They share one stream, in which equal tracks are stored once.
fn rotation_tracks(buffer: &mut Buffer, joints: usize, clips: &[Clip]) -> Vec<Vec<Track>> {
    let keys_of = |clip: &Clip, joint: JointId| {
        settled(clip.poses.iter().map(|pose| Quat::from_mat3(&pose.rotations[joint]).to_array()))
    };
    let mut distinct: Vec<Vec<[f32; 4]>> = Vec::new();
    let mut place_of = |keys: Vec<[f32; 4]>| {
        distinct.iter().position(|known| *known == keys).unwrap_or_else(|| {
            distinct.push(keys);
            distinct.len() - 1
        })
    };
    let places: Vec<Vec<usize>> =
        clips.iter().map(|clip| (0..joints).map(|joint| place_of(keys_of(clip, joint))).collect()).collect();

    let stream = Stream::rotations(&distinct.concat());
    let (view, mut offset, mut tracks) = (buffer.stream(&stream, None), 0, Vec::new());
    for keys in distinct.iter().map(Vec::len) {
        let output = buffer.add_accessor(json!({
            "bufferView": view, "byteOffset": offset, "componentType": i16::CODE, "normalized": true,
            "count": keys, "type": "VEC4",
        }));
        tracks.push(Track { output, keys });
        offset += keys * stream.stride;
    }
    places.iter().map(|places| places.iter().map(|place| tracks[*place]).collect()).collect()
}

/// Snapped, and only two of them if they never change.
fn settled<const N: usize>(keys: impl Iterator<Item = [f32; N]>) -> Vec<[f32; N]> {
    let mut keys: Vec<[f32; N]> = keys.map(|key| key.map(|c| snap(c, STEPS))).collect();
    if keys.iter().all(|key| *key == keys[0]) {
        keys.truncate(2);
    }
    keys
}

fn sampler(buffer: &mut Buffer, seconds: f32, Track { output, keys }: Track) -> Value {
    let times: Vec<[f32; 1]> = (0..keys).map(|key| [seconds * (key as f32 / (keys - 1) as f32)]).collect();
    json!({ "input": buffer.bounded(&times, None), "output": output })
}
