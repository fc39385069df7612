//! What a clip does, whatever it is called: where it goes, whether it loops or falls, and which way it strides.

use glam::Vec3;

use super::body::{Body, GROUND, common_shift};
use crate::model::{Clip, Role, Skeleton, Transform};

const STEPS: usize = 48;
/// These are shares of the body's size. A loop would jump back by any drift, but a blow may end a step ahead.
const LOOP_DRIFT: f32 = 0.04;
const OTHER_DRIFT: f32 = 0.2;
const FOOT_HEIGHT: f32 = 0.15;
const LEAST_STRIDE: f32 = 0.1;

#[derive(Default)]
pub struct Motion {
    /// From where the body stands to where the clip starts.
    pub start: Vec3,
    /// From there, at even steps. It counts only bones that slide, so a lean or a turn goes nowhere.
    pub path: Vec<Vec3>,
    /// The end of the path, or zero if that is too short to be travel.
    pub drift: Vec3,
    pub loops: bool,
    pub falls: bool,
    /// The way that its feet would carry it, or zero if they do not say.
    pub stride: Vec3,
}

impl Motion {
    pub fn of(clip: &Clip, body: &Body, skeleton: &Skeleton) -> Self {
        if clip.tracks.is_empty() {
            return Self::default();
        }
        let (first, last) = (clip.pose(skeleton, 0.0), clip.pose(skeleton, clip.seconds));
        let (mut path, mut frames) = (Vec::new(), Vec::<Vec<Vec3>>::new());
        for step in 0..=STEPS {
            let pose = clip.pose(skeleton, clip.seconds * step as f32 / STEPS as f32);
            frames.push(body.markers(skeleton, &pose));
            let slid = |(first, now): (&Transform, &Transform)| Transform { translation: now.translation, ..*first };
            let slid: Vec<Transform> = first.iter().zip(&pose).map(slid).collect();
            path.push(common_shift(&frames[0], &body.markers(skeleton, &slid)));
        }
        let loops = first.iter().zip(&last).all(|(first, last)| first.rotation.dot(last.rotation).abs() > 0.99);
        let height = |markers: &[Vec3]| markers.iter().map(|marker| marker.y - body.bounds.min.y).sum::<f32>();
        let sinks = height(&frames[0]) > 0.0 && height(&frames[STEPS]) < 0.55 * height(&frames[0]);
        let is_travel = path[STEPS].length() > body.size * if loops { LOOP_DRIFT } else { OTHER_DRIFT };
        Self {
            start: common_shift(&body.markers(skeleton, &body.standing), &frames[0]),
            drift: if is_travel { path[STEPS] } else { Vec3::ZERO },
            falls: sinks || Role::Death.is_mentioned_in(&clip.name),
            stride: stride(&frames, path[STEPS], body.size),
            loops,
            path,
        }
    }
}

/// A foot goes forward while it is high and back while it is low, so the way round its loop tells front from back.
fn stride(frames: &[Vec<Vec3>], drift: Vec3, size: f32) -> Vec3 {
    let floor = frames.iter().flatten().map(|marker| marker.y).fold(f32::INFINITY, f32::min);
    let (mut agreed, mut total) = (Vec3::ZERO, 0.0);
    let path = |marker: usize| move |step: usize| frames[step][marker] - drift * (step as f32 / STEPS as f32);
    for place in (0..frames[0].len()).map(path) {
        let is_foot = (0..STEPS).any(|step| place(step).y < floor + FOOT_HEIGHT * size);
        let swings = (0..STEPS).any(|step| ((place(step) - place(0)) * GROUND).length() > LEAST_STRIDE * size);
        if !is_foot || !swings {
            continue;
        }
        let mean_height = (0..STEPS).map(|step| place(step).y).sum::<f32>() / STEPS as f32;
        for step in 0..STEPS {
            let (from, to) = (place(step), place(step + 1));
            let swept = (to - from) * GROUND * ((from.y + to.y) / 2.0 - mean_height);
            agreed += swept;
            total += swept.length();
        }
    }
    if agreed.length() > 0.35 * total { agreed.normalize_or_zero() } else { Vec3::ZERO }
}
