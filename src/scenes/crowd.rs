//! The crowd benchmark's scene: copies of one model on a grid, each at its own point in a clip and turning.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Serialize;
use strum::VariantArray;

use crate::model::{Model, ModelError};
use crate::render::batches::MAX_JOINTS;
use crate::render::{Atmosphere, Camera, Fog, Instance, ModelId, Models, Pass, Pose, Renderer, Scene, srgb};

const SPACING: f32 = 2.0;
const NARROWEST: f32 = 20.0;
const MAX_MEMBERS: usize = 1_000_000;
pub const MAX_FRAMES: u32 = 1_000_000;
pub const WARM_UP_FRAMES: u32 = 5;

#[derive(Debug, thiserror::Error)]
pub enum CrowdError {
    #[error("there is no clip {clip}: the model has {clips}")]
    NoSuchClip { clip: usize, clips: usize },
    #[error("the count must be from 1 to {0} for this model, to fit WebGPU's default limits")]
    Count(usize),
    #[error("the scale must be a positive number")]
    Scale,
    #[error(transparent)]
    Model(#[from] ModelError),
}

pub struct Crowd {
    pub models: Models,
    pub scene: Scene,
    member: ModelId,
    ground: ModelId,
    clip: usize,
    scale: f32,
    count: usize,
}

#[derive(Serialize)]
pub struct Report {
    count: usize,
    mean_ms: f64,
    p99_ms: f64,
    cpu_ms: f64,
    draws: u32,
    triangles: u64,
    adapter: String,
    /// By pass, where the GPU has timestamps.
    #[serde(skip_serializing_if = "Option::is_none")]
    gpu_ms: Option<BTreeMap<String, f64>>,
}

impl Crowd {
    pub fn new(model: Model, clip: usize, scale: f32, count: usize) -> Result<Self, CrowdError> {
        if clip >= model.clips.len() {
            return Err(CrowdError::NoSuchClip { clip, clips: model.clips.len() });
        }
        let most = (MAX_JOINTS / model.skeleton.joints.len()).min(MAX_MEMBERS);
        if !(1..=most).contains(&count) {
            return Err(CrowdError::Count(most));
        }
        if !(scale.is_finite() && scale > 0.0) {
            return Err(CrowdError::Scale);
        }
        let mut models = Models::default();
        let (member, ground) = (models.add(model), models.add(super::ground_model(srgb(0x405433))?));
        Ok(Self { models, scene: Scene::default(), member, ground, clip, scale, count })
    }

    /// Rebuilds the whole scene, as the game does every frame.
    pub fn build(&mut self, frame: u32) {
        let seconds = frame as f32 / 60.0;
        let side = (self.count as f32).sqrt().ceil() as usize;
        let width = (side as f32 * SPACING).max(NARROWEST);
        let scene = &mut self.scene;
        scene.clear();
        scene.camera = Camera::looking_at(Vec3::ZERO, Vec3::new(0.0, 1.1, 0.9) * width, 45.0);
        let member = self.models.get(self.member);
        scene.atmosphere = Atmosphere {
            // The engines that this is measured against draw none.
            contact: 0.0,
            to_sun: Vec3::new(1.0, 2.0, 1.0),
            fog: Fog { colour: srgb(0x0d1f1f), origin: scene.camera.eye, start: 1.3 * width, end: 3.0 * width },
            shadow_distance: 2.2 * width,
            shadow_ceiling: ((member.reach.centre.y + member.reach.radius) * self.scale).max(1.0),
            ..Atmosphere::default()
        };
        scene.instances.push(super::ground(self.ground, 2.0 * width));
        let length = member.clips[self.clip].seconds.max(1e-3);
        let centred = |cell: usize| (cell as f32 - (side - 1) as f32 / 2.0) * SPACING;
        scene.instances.extend((0..self.count).map(|index| {
            let position = Vec3::new(centred(index % side), 0.0, centred(index / side));
            let phase = (index as f32 * 0.618).fract();
            let yaw = (index as f32 / std::f32::consts::TAU).fract() * std::f32::consts::TAU + seconds;
            let pose = Pose::at(self.clip, ((phase + seconds) / length).fract() * length);
            Instance { scale: self.scale, pose, ..Instance::new(self.member, position, yaw) }
        }));
    }
}

impl Report {
    pub fn new(count: usize, renderer: &Renderer, mut frame_ms: Vec<f64>, cpu_ms: Vec<f64>) -> Self {
        let rounded = |ms: f64| (ms * 1e3).round() / 1e3;
        let mean = |times: &[f64]| rounded(times.iter().sum::<f64>() / times.len().max(1) as f64);
        frame_ms.sort_by(f64::total_cmp);
        Self {
            count,
            mean_ms: mean(&frame_ms),
            p99_ms: frame_ms.get(frame_ms.len() * 99 / 100).copied().map_or(0.0, rounded),
            cpu_ms: mean(&cpu_ms),
            draws: renderer.stats().draws,
            triangles: renderer.stats().triangles,
            adapter: renderer.gpu().adapter.get_info().name,
            gpu_ms: renderer.stats().gpu_ms.map(|times| {
                Pass::VARIANTS
                    .iter()
                    .map(|&pass| (format!("{pass:?}").to_lowercase(), rounded(times[pass as usize].into())))
                    .collect()
            }),
        }
    }
}
