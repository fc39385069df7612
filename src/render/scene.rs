//! Everything that one frame shows, as plain data. A view refills it each frame without allocating.

use std::sync::Arc;

use glam::{Quat, Vec3};

use super::quality::Effects;
use super::{Atmosphere, Camera, Grade, Ground, Lamp, LightMap, Sprite};
use crate::model::Model;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    pub grade: Grade,
    /// Drives wind and drifting light.
    pub seconds: f32,
    pub instances: Vec<Instance>,
    /// Meshes made during play, each drawn in place of the model that has its id.
    pub rebuilt: Vec<(ModelId, Arc<Model>)>,
    pub ground: Ground,
    /// Flat sprites that are lit as the ground is, so their colour is that of paint. Drawn after the solid meshes.
    pub marks: Vec<Sprite>,
    /// Flat sprites that give their own light, drawn in this order after the marks.
    pub decals: Vec<Sprite>,
    /// Sprites that face the camera, drawn in this order after the decals.
    pub particles: Vec<Sprite>,
    /// In any order. Each quality lights only so many, the nearest to the middle of the view.
    pub lamps: Vec<Lamp>,
    pub light_map: LightMap,
    /// The colour in which the subject shows through whatever hides it.
    pub silhouette: Option<Vec3>,
    /// Whether instances with an [`Emphasis`] have a line round them.
    pub outlines: bool,
    /// Whether they have a thin dark one otherwise. Either kind draws them a second time.
    pub ink: bool,
    /// The same, but only at a quality that can afford it.
    pub spare_ink: bool,
    pub diagnostics: Diagnostics,
}

impl Scene {
    /// Empties the lists and keeps their memory.
    pub fn clear(&mut self) {
        self.instances.clear();
        self.rebuilt.clear();
        self.ground.slabs = None;
        self.marks.clear();
        self.decals.clear();
        self.particles.clear();
        self.lamps.clear();
        self.light_map.cells.clear();
        self.light_map.sight.clear();
        self.silhouette = None;
        (self.ink, self.spare_ink) = (false, false);
    }

    /// The effects that it needs, together with those of `earlier` scenes.
    pub(super) fn effects(&self, earlier: Effects) -> Effects {
        let (air, grade) = (&self.atmosphere, &self.grade);
        let is_toned = grade.shadows != Vec3::ONE || grade.highlights != Vec3::ONE || grade.contrast != 1.0;
        let has_weather = air.mist.density > 0.0 || air.horizon.is_some() || air.weathering > 0.0;
        let has_map = !self.light_map.is_empty() || self.diagnostics.tint_cascades;
        Effects {
            bloom: earlier.bloom || grade.bloom > 0.0,
            dapple: earlier.dapple || air.dapple > 0.0,
            contact: earlier.contact || air.contact > 0.0,
            extras: earlier.extras || is_toned || has_weather || has_map,
        }
    }

    /// The middle of the figure that nothing may hide.
    pub(super) fn subject(&self) -> Option<Vec3> {
        let subject = self.instances.iter().find(|instance| instance.look.emphasis == Emphasis::Subject)?;
        Some(subject.position + Vec3::Y * 0.8)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Diagnostics {
    pub tint_cascades: bool,
    pub time_passes: bool,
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

/// How a mesh that is not opaque thins out. Matches the constants in `mesh.wgsl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Substance {
    /// Evenly.
    #[default]
    Solid,
    /// Clear in the middle and firm at the edges, as a bottle or a ghost is.
    Glass,
    /// With edges that vanish, so that many make one cloud.
    Gas,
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
    pub opacity: f32,
    pub substance: Substance,
    /// Whether a hole opens in it where it would hide the [`Emphasis::Subject`].
    pub fades: bool,
    /// How much it darkens the ground that it stands on.
    pub contact: f32,
    pub casts_shadow: bool,
    /// Whether it is lit at its vertices however large it is, as suits rough walls and rock that overlap many times over.
    pub backdrop: bool,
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
            opacity: 1.0,
            substance: Substance::Solid,
            fades: false,
            contact: 1.0,
            casts_shadow: true,
            backdrop: false,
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

    /// Becomes `loaded`, with a scene's own meshes in their places.
    pub(super) fn follow(&mut self, loaded: &Self, scene: &Scene) {
        self.0.clone_from(&loaded.0);
        for (id, model) in &scene.rebuilt {
            self.0[id.0 as usize] = model.clone();
        }
    }

    /// For a view that reads a model as it draws.
    pub fn shared(&self, id: ModelId) -> Arc<Model> {
        self.0[id.0 as usize].clone()
    }

    pub(super) fn all(&self) -> &[Arc<Model>] {
        &self.0
    }
}
