//! Everything that one frame shows, as plain data. A view refills it each frame without allocating.

use std::sync::Arc;

use glam::{Quat, Vec3};

use super::{Camera, Sprite};
use crate::model::Model;

/// The linear light of a colour written as `0xRRGGBB`.
pub fn srgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(egui::ecolor::linear_f32_from_gamma_u8))
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    pub grade: Grade,
    /// Drives wind and drifting light.
    pub seconds: f32,
    pub instances: Vec<Instance>,
    /// Flat sprites, drawn in this order after the meshes.
    pub decals: Vec<Sprite>,
    /// Sprites that face the camera, drawn in this order after the decals.
    pub particles: Vec<Sprite>,
    /// The most important first: each quality lights only so many.
    pub lamps: Vec<Lamp>,
    pub light_map: LightMap,
    /// The colour in which the subject shows through whatever hides it.
    pub silhouette: Option<Vec3>,
    /// Whether instances with an [`Emphasis`] have a line round them.
    pub outlines: bool,
    pub diagnostics: Diagnostics,
}

impl Scene {
    /// Empties the lists and keeps their memory.
    pub fn clear(&mut self) {
        self.instances.clear();
        self.decals.clear();
        self.particles.clear();
        self.lamps.clear();
        self.light_map.cells.clear();
        self.silhouette = None;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Diagnostics {
    pub tint_cascades: bool,
    pub time_passes: bool,
}

/// Colours are linear light.
#[derive(Clone, Copy, Debug)]
pub struct Atmosphere {
    pub to_sun: Vec3,
    pub sun: Vec3,
    /// Ambient light from above.
    pub sky: Vec3,
    /// Ambient light from below.
    pub bounce: Vec3,
    pub rim: Vec3,
    /// How much of the sun drifting patches of shade take away.
    pub dapple: f32,
    pub fog: Fog,
    /// Shadows end this far in front of the camera.
    pub shadow_distance: f32,
    /// Nothing that receives a shadow is higher than this.
    pub shadow_ceiling: f32,
}

impl Default for Atmosphere {
    fn default() -> Self {
        Self {
            to_sun: Vec3::new(-0.5, 0.8, 0.45),
            sun: Vec3::new(1.25, 1.08, 0.82),
            sky: Vec3::new(0.3, 0.4, 0.52),
            bounce: Vec3::new(0.2, 0.2, 0.17),
            rim: Vec3::new(1.1, 1.4, 1.6),
            dapple: 0.0,
            fog: Fog { colour: srgb(0x12292b), origin: Vec3::ZERO, start: 1e6, end: 2e6 },
            shadow_distance: 60.0,
            shadow_ceiling: 8.0,
        }
    }
}

/// Thickens evenly with distance from `origin`: the camera for a haze, the middle of a place to hide its edge.
#[derive(Clone, Copy, Debug)]
pub struct Fog {
    pub colour: Vec3,
    pub origin: Vec3,
    pub start: f32,
    pub end: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub exposure: f32,
    pub saturation: f32,
    pub vignette: f32,
    pub bloom: f32,
    /// Washed in from the corners of the screen.
    pub edge_colour: Vec3,
    pub edge_strength: f32,
}

impl Default for Grade {
    fn default() -> Self {
        Self { exposure: 1.0, saturation: 1.0, vignette: 0.0, bloom: 0.0, edge_colour: Vec3::ZERO, edge_strength: 0.0 }
    }
}

/// A point light that casts no shadow.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec3,
    pub colour: Vec3,
    pub range: f32,
}

/// Tints on a square grid over the ground, for static meshes that ask for it. The first cell is centred on the origin.
#[derive(Clone, Debug, Default)]
pub struct LightMap {
    pub cell_size: f32,
    /// In rows of [`Self::SIDE`], which run along +X. Cells left out are black.
    pub cells: Vec<Vec3>,
}

impl LightMap {
    pub const SIDE: u32 = 64;
}

#[derive(Clone, Copy, Debug)]
pub struct Instance {
    pub model: ModelId,
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: f32,
    pub pose: Pose,
    pub look: Look,
}

impl Instance {
    /// At rest and at full size, turned `yaw` radians from facing +Z toward +X.
    pub fn new(model: ModelId, position: Vec3, yaw: f32) -> Self {
        let rotation = Quat::from_rotation_y(yaw);
        Self { model, position, rotation, scale: 1.0, pose: Pose::default(), look: Look::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClipTime {
    pub clip: usize,
    pub seconds: f32,
}

/// Up to three clips at once. `None` is the rest pose.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub playing: Option<ClipTime>,
    /// The clip that a cross-fade is leaving.
    pub leaving: Option<ClipTime>,
    pub leaving_share: f32,
    /// A clip over the other two, such as a strike during a run.
    pub layer: Option<ClipTime>,
    pub layer_share_above_spine: f32,
    pub layer_share_below_spine: f32,
}

impl Pose {
    pub fn at(clip: usize, seconds: f32) -> Self {
        Self { playing: Some(ClipTime { clip, seconds }), ..Self::default() }
    }
}

/// What an instance is to the viewer. Matches the constants in `mesh.wgsl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    #[default]
    None,
    /// Outlined in red.
    Threat,
    /// Outlined in white, and never hidden.
    Subject,
}

/// Apart from `tint`, which goes up to 2, every number is from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub tint: Vec3,
    /// Whether the scene's [`LightMap`] tints it too.
    pub light_mapped: bool,
    pub flash_colour: Vec3,
    pub flash: f32,
    pub rim: f32,
    pub sway: f32,
    pub crumble: f32,
    pub casts_shadow: bool,
    pub emphasis: Emphasis,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            tint: Vec3::ONE,
            light_mapped: false,
            flash_colour: Vec3::ONE,
            flash: 0.0,
            rim: 0.0,
            sway: 0.0,
            crumble: 0.0,
            casts_shadow: true,
            emphasis: Emphasis::None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModelId(pub(super) u32);

/// The models that scenes refer to. They stay on the CPU too, so a lost device costs only an upload.
#[derive(Clone, Default)]
pub struct Models(Vec<Arc<Model>>);

impl Models {
    pub fn add(&mut self, model: Model) -> ModelId {
        self.0.push(Arc::new(model));
        ModelId(self.0.len() as u32 - 1)
    }

    pub fn replace(&mut self, id: ModelId, model: Model) {
        self.0[id.0 as usize] = Arc::new(model);
    }

    pub fn get(&self, id: ModelId) -> &Model {
        &self.0[id.0 as usize]
    }

    pub(super) fn all(&self) -> &[Arc<Model>] {
        &self.0
    }
}
