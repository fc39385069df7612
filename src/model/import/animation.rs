//! Reads animations into clips over the bones that the meshes use.

use glam::Vec4;
use gltf::json::animation::{Animation, Channel, Interpolation as FileInterpolation, Property as FileProperty};
use gltf::json::validation::Checked::Valid;

use super::Trim;
use super::file::{File, out_of_range};
use super::nodes::Nodes;
use crate::model::clip::{Interpolation, Property, Track};
use crate::model::{Clip, ModelError, Roles, limits};

pub fn read(file: &File<'_>, nodes: &Nodes<'_>, trim: Trim) -> Result<Vec<Clip>, ModelError> {
    let animations = &file.root.animations;
    limits::CLIPS.check(animations.len())?;
    if trim == Trim::Nothing {
        return animations.iter().map(|animation| clip(file, nodes, animation)).collect();
    }
    // A clip that plays no role is no reason to refuse a character. It keeps its place, and is left empty.
    let roles = Roles::find(animations.iter().map(name));
    let mut clips: Vec<Clip> = animations.iter().map(|animation| Clip::new(name(animation), Vec::new())).collect();
    for (index, animation) in animations.iter().enumerate().filter(|(index, _)| roles.uses(*index)) {
        clips[index] = clip(file, nodes, animation)?;
    }
    let room = limits::SPARE_CLIP_BUDGET / nodes.skeleton.bones.len().max(nodes.skeleton.joints.len()).max(1);
    for (index, animation) in animations.iter().enumerate().filter(|(index, _)| !roles.uses(*index)) {
        match (index < room).then(|| clip(file, nodes, animation)) {
            Some(Ok(spare)) => clips[index] = spare,
            _ => file.notice("some spare clips are damaged or too many, and are left out"),
        }
    }
    Ok(clips)
}

fn name(animation: &Animation) -> &str {
    animation.name.as_deref().unwrap_or_default()
}

fn clip(file: &File<'_>, nodes: &Nodes<'_>, animation: &Animation) -> Result<Clip, ModelError> {
    let mut tracks: Vec<Track> = Vec::new();
    for channel in &animation.channels {
        tracks.extend(track(file, nodes, animation, channel)?);
    }
    // Two channels on one target are invalid, and thousands would make baking crawl.
    tracks.sort_by_key(|track| (track.bone, track.property as u8));
    tracks.dedup_by_key(|track| (track.bone, track.property));
    let extras = animation.extras.as_ref().and_then(|raw| serde_json::from_str::<serde_json::Value>(raw.get()).ok());
    let ground_speed = extras.and_then(|extras| extras["ground_speed"].as_f64()).map(|speed| speed as f32);
    let ground_speed = ground_speed.filter(|speed| speed.is_normal() && *speed > 0.0);
    Ok(Clip { ground_speed, ..Clip::new(name(animation), tracks) })
}

fn track(
    file: &File<'_>,
    nodes: &Nodes<'_>,
    animation: &Animation,
    channel: &Channel,
) -> Result<Option<Track>, ModelError> {
    file.get(channel.target.node, "node")?;
    let (property, width) = match channel.target.path {
        Valid(FileProperty::Translation) => (Property::Translation, 3),
        Valid(FileProperty::Rotation) => (Property::Rotation, 4),
        Valid(FileProperty::Scale) => (Property::Scale, 3),
        _ => return Ok(None),
    };
    let Some(bone) = nodes.bone(channel.target.node.value()) else { return Ok(None) };
    let sampler = channel.sampler.value();
    let sampler = animation.samplers.get(sampler).ok_or_else(|| out_of_range("animation sampler", sampler))?;
    let (interpolation, values_a_key) = match sampler.interpolation {
        Valid(FileInterpolation::Step) => (Interpolation::Step, 1),
        Valid(FileInterpolation::CubicSpline) => (Interpolation::Cubic, 3),
        _ => (Interpolation::Linear, 1),
    };
    let times = file.numbers(sampler.input, &[1])?.values;
    let outputs = file.numbers(sampler.output, &[width])?;
    let damaged = |how: &str| ModelError::damaged(format!("the clip {:?} {how}", name(animation)));
    if times.is_empty() || outputs.count() != times.len() * values_a_key {
        return Err(damaged("has a track whose times and values do not match"));
    }
    if !times.is_sorted() || times.iter().any(|time| time.abs() > limits::COORDINATE) {
        return Err(damaged("has impossible key times"));
    }
    let value = |parts: &[f32]| Vec4::new(parts[0], parts[1], parts[2], parts.get(3).copied().unwrap_or(0.0));
    let values = outputs.values.chunks_exact(width).map(value).collect();
    Ok(Some(Track { bone, property, interpolation, times, values }))
}
