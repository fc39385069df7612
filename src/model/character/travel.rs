//! Keeps the body where the game has put it.
//!
//! A new root bone slides the other way to each clip's travel. So it does not matter which of the file's bones
//! travel, nor how their armature is scaled or turned, and the file's own keys keep their bob and sway.

use glam::Vec3;

use super::body::Body;
use super::motion::Motion;
use crate::model::clip::{Property, Track};
use crate::model::skeleton::Bone;
use crate::model::{Draft, Transform};

/// How far from its place a body may be, as shares of its size.
const SURGE: f32 = 0.1;
const LUNGE: f32 = 0.5;
const FALL: f32 = 1.0;
/// A clip that travels often starts a little way back.
const RUN_UP: f32 = 0.25;

/// `motions` are those of the first clips.
pub fn take_out(draft: &mut Draft, body: &Body, motions: &[Motion]) {
    let corrections: Vec<Option<Vec<Vec3>>> = motions.iter().map(|motion| correction(motion, body.size)).collect();
    if corrections.iter().all(Option::is_none) {
        return;
    }
    add_root(draft);
    for (clip, correction) in draft.clips.iter_mut().zip(corrections) {
        if let Some(slides) = correction {
            let values = slides.iter().map(|slide| slide.extend(0.0)).collect();
            clip.tracks.push(Track::even(0, Property::Translation, clip.seconds, values));
            clip.is_held_in_place = true;
        }
    }
}

/// What to add at each step of the path, unless it is fine as it is.
fn correction(motion: &Motion, size: f32) -> Option<Vec<Vec3>> {
    let (drift, leash) = if motion.falls { (Vec3::ZERO, FALL * size) } else { (motion.drift, LUNGE * size) };
    let starts_away = motion.start.length() > if drift == Vec3::ZERO { leash } else { RUN_UP * size };
    let start = if starts_away { motion.start } else { Vec3::ZERO };
    let steady = |step: usize| drift * (step as f32 / (motion.path.len() - 1) as f32);
    let (steps, onward) = (|| motion.path.iter().enumerate(), drift.normalize_or_zero());
    // A stride surges a little about its steady pace. Travel that is more uneven would leave the body lurching.
    let is_even = steps().all(|(step, gone)| (*gone - steady(step)).dot(onward).abs() <= SURGE * size);
    let slide = |(step, gone): (usize, &Vec3)| {
        let sway = *gone - if is_even { steady(step) } else { onward * gone.dot(onward) };
        sway.clamp_length_max(leash) - *gone - start
    };
    let slides: Vec<Vec3> = steps().map(slide).collect();
    slides.iter().any(|slide| *slide != Vec3::ZERO).then_some(slides)
}

/// It becomes bone 0, since a parent comes before its children.
fn add_root(draft: &mut Draft) {
    let bones = &mut draft.skeleton.bones;
    bones.iter_mut().for_each(|bone| bone.parent = Some(bone.parent.map_or(0, |parent| parent + 1)));
    bones.insert(0, Bone { parent: None, rest: Transform::IDENTITY, upper_body: false });
    draft.skeleton.joints.iter_mut().for_each(|joint| joint.bone += 1);
    draft.clips.iter_mut().flat_map(|clip| &mut clip.tracks).for_each(|track| track.bone += 1);
}
