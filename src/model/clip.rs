//! Animation clips, sampled exactly as the glTF specification says.

use glam::{Quat, Vec4};

use super::{Skeleton, Transform};

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: String,
    pub seconds: f32,
    /// The speed at which a gait's feet stay planted, where the file says: `extras.ground_speed`.
    pub ground_speed: Option<f32>,
    /// It travelled in the file, and now stays in place.
    pub is_held_in_place: bool,
    /// It is the game's own, made for this skeleton.
    pub is_built_in: bool,
    pub(super) tracks: Vec<Track>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Property {
    Translation,
    Rotation,
    Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Interpolation {
    Step,
    Linear,
    /// Three values a key: the tangent in, the value, the tangent out.
    Cubic,
}

/// The keys of one property of one bone. There is at least one, and times never fall.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub bone: usize,
    pub property: Property,
    pub interpolation: Interpolation,
    pub times: Vec<f32>,
    pub values: Vec<Vec4>,
}

impl Clip {
    pub(super) fn new(name: &str, tracks: Vec<Track>) -> Self {
        let seconds = tracks.iter().filter_map(|track| track.times.last().copied()).fold(0.0, f32::max);
        Self { name: name.into(), seconds, ground_speed: None, is_held_in_place: false, is_built_in: false, tracks }
    }

    /// Each bone's local transform at a time.
    pub fn pose(&self, skeleton: &Skeleton, seconds: f32) -> Vec<Transform> {
        let mut pose = skeleton.rest_pose();
        self.apply(seconds, &mut pose);
        pose
    }

    /// Overwrites what this clip animates. Outside its keys a track holds its nearest one.
    pub fn apply(&self, seconds: f32, pose: &mut [Transform]) {
        for track in &self.tracks {
            let (value, local) = (track.sample(seconds), &mut pose[track.bone]);
            match track.property {
                Property::Translation => local.translation = value.truncate(),
                Property::Rotation => local.rotation = unit_rotation(value),
                Property::Scale => local.scale = value.truncate(),
            }
        }
    }
}

impl Track {
    /// Keys at even steps through a clip. There are at least two.
    pub fn even(bone: usize, property: Property, seconds: f32, values: Vec<Vec4>) -> Self {
        let times = (0..values.len()).map(|key| key as f32 / (values.len() - 1) as f32 * seconds).collect();
        Self { bone, property, interpolation: Interpolation::Linear, times, values }
    }

    fn value(&self, key: usize) -> Vec4 {
        self.values[if self.interpolation == Interpolation::Cubic { 3 * key + 1 } else { key }]
    }

    fn sample(&self, seconds: f32) -> Vec4 {
        let next = self.times.partition_point(|time| *time <= seconds);
        if next == 0 || next == self.times.len() {
            return self.value(next.saturating_sub(1));
        }
        let (from, to) = (self.value(next - 1), self.value(next));
        let span = self.times[next] - self.times[next - 1];
        let t = (seconds - self.times[next - 1]) / span;
        match self.interpolation {
            Interpolation::Step => from,
            Interpolation::Linear if self.property == Property::Rotation => {
                unit_rotation(from).slerp(unit_rotation(to), t).into()
            }
            Interpolation::Linear => from.lerp(to, t),
            Interpolation::Cubic => {
                let (leaving, arriving) = (self.values[3 * next - 1] * span, self.values[3 * next] * span);
                let (t2, t3) = (t * t, t * t * t);
                from * (2.0 * t3 - 3.0 * t2 + 1.0)
                    + leaving * (t3 - 2.0 * t2 + t)
                    + to * (3.0 * t2 - 2.0 * t3)
                    + arriving * (t3 - t2)
            }
        }
    }
}

pub(super) fn unit_rotation(value: Vec4) -> Quat {
    Quat::from_vec4(value.normalize_or(Vec4::W))
}
