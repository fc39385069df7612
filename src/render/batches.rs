//! Culls a scene's instances for the camera and each cascade, and packs the survivors by model.
//!
//! A view is a list of instances for each model, so one instanced draw covers every copy, however many there are.

use std::ops::Range;

use bytemuck::Zeroable;
use glam::{Mat4, Vec3, Vec3Swizzles, Vec4};

use super::cascades::{Cascades, MAX_CASCADES};
use super::gpu_instance::{GpuInstance, GpuPose};
use super::lamps::LampGrid;
use super::quality::Budget;
use super::{Emphasis, Instance, Models, Scene, Substance};
use crate::model::Model;

/// The camera sees each instance in one of five views, by how it has to be drawn. This one has all the light there is.
pub const LIT_VIEW: usize = 0;
/// Matt scenery that no lamp reaches.
pub const PLAIN_VIEW: usize = 1;
/// Lit at its vertices.
pub const MINIATURE_VIEW: usize = 2;
pub const FADING_VIEW: usize = 3;
pub const TRANSLUCENT_VIEW: usize = 4;
pub const FIRST_CASCADE_VIEW: usize = 5;
const MAX_VIEWS: usize = FIRST_CASCADE_VIEW + MAX_CASCADES;
/// Matches `HOLE_RADIUS` in `mesh.wgsl`.
const HOLE_RADIUS: f32 = 1.7;
/// As many as take 128 MB. Instances past these are not drawn.
pub const MAX_JOINTS: usize = (128 << 20) / size_of::<[Vec4; 3]>();
/// In the camera and every cascade, they fit one buffer under WebGPU's default limits.
const MAX_INSTANCES: usize =
    wgpu::Limits::defaults().max_buffer_size as usize / size_of::<GpuInstance>() / (1 + MAX_CASCADES);
/// How far a shadow's mesh may stray. The filter blurs more than this, and lifts a surface clear of it.
const SHADOW_DETAIL_TEXELS: f32 = 1.5;

/// One model's instances.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// In [`Batches::poses`].
    pub poses: Range<u32>,
    pub first_joint: u32,
    /// For each view, a range of [`Batches::instances`].
    pub lists: [Range<u32>; MAX_VIEWS],
    /// For each view, the level of detail. A top-down camera sees a crowd at much the same distance, so one serves.
    pub detail: [usize; MAX_VIEWS],
    /// The highest among the copies that the camera sees.
    pub emphasis: Emphasis,
    /// Whether any of those would fade if it hid the subject.
    pub fades: bool,
    /// How many copies any view sees.
    pub kept: u32,
    counts: [u32; MAX_VIEWS],
    /// The largest that any copy is drawn, in each view's allowed errors to the model's unit.
    magnification: [f32; MAX_VIEWS],
}

impl Batch {
    pub fn is_lit_by_pixel(&self) -> bool {
        (0..FIRST_CASCADE_VIEW).any(|view| view != MINIATURE_VIEW && !self.lists[view].is_empty())
    }

    /// What to draw in a cascade, unless the model casts no shadow at all. Where none of its copies falls, one from
    /// another cascade is drawn and clipped: the draws then never vary, and Chrome warns of a draw with no instances.
    pub fn casters(&self, view: usize) -> Option<Range<u32>> {
        let elsewhere = self.lists[FIRST_CASCADE_VIEW..].iter().find(|list| !list.is_empty())?.start;
        Some(if self.lists[view].is_empty() { elsewhere..elsewhere + 1 } else { self.lists[view].clone() })
    }
}

#[derive(Default)]
pub struct Batches {
    /// An instance is here once for each view that sees it.
    pub instances: Vec<GpuInstance>,
    pub poses: Vec<GpuPose>,
    pub by_model: Vec<Batch>,
    pub joints: usize,
    /// For each of the scene's instances, a bit for each view that sees it.
    seen_by: Vec<u8>,
    /// The scene's solid scenery in view, from front to back, so that the depth test spares what is hidden.
    scenery: Vec<u32>,
    /// Whatever else is seen. Crowds overlap less.
    others: Vec<u32>,
}

pub struct Views<'a> {
    pub aspect: f32,
    pub pixels_high: u32,
    pub budget: Budget,
    pub cascades: &'a Cascades,
    pub lamps: &'a LampGrid,
}

impl Batches {
    pub fn build(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        self.cull(scene, models, views);
        self.pack(scene, models);
    }

    pub fn cull(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        let (camera, budget) = (&scene.camera, &views.budget);
        // As rows, so that one product gives the distances to all four planes.
        let planes = camera.side_planes(views.aspect);
        let planes = Mat4::from_cols(planes[0], planes[1], planes[2], planes[3]).transpose();
        let focal_length = views.pixels_high as f32 / (2.0 * camera.half_height()) / budget.detail_pixels;
        let ground_depth = camera.eye.y.abs() / camera.forward.y.abs();
        let finest_grain = budget.miniature_pixels / budget.detail_pixels;
        self.by_model.clear();
        self.by_model.resize(models.all().len(), Batch::default());
        self.seen_by.clear();
        self.scenery.clear();
        self.others.clear();
        let (mut joints, subject) = (0, scene.subject());
        for (index, instance) in (0..).zip(&scene.instances) {
            let (model, batch) = (models.get(instance.model), &mut self.by_model[instance.model.0 as usize]);
            let (look, scale) = (&instance.look, instance.scale);
            let centre = instance.position + instance.rotation * (model.reach.centre * scale);
            let radius = model.reach.radius * scale * (1.0 + 0.4 * look.sway);
            let mut seen_by = 0u8;
            let mut note = |view: usize, magnification: f32| {
                seen_by |= 1 << view;
                batch.counts[view] += 1;
                batch.magnification[view] = batch.magnification[view].max(magnification * scale);
            };
            let fits = joints + model.skeleton.joints.len() <= MAX_JOINTS
                && self.scenery.len() + self.others.len() < MAX_INSTANCES;
            if fits && (planes * centre.extend(1.0)).cmpgt(Vec4::splat(-radius)).all() {
                let depth = ((centre - camera.eye).dot(camera.forward) - radius / 2.0).max(camera.near);
                // Whatever is about as far as the ground is judged as if it were, so that no light changes as it moves.
                let steady = focal_length * scale / if depth > 0.5 * ground_depth { ground_depth } else { depth };
                let is_fine = || look.backdrop || model.grain[detail_at(model, steady)] * steady <= finest_grain;
                let view = if look.opacity < 1.0 || look.substance != Substance::Solid {
                    TRANSLUCENT_VIEW
                } else if look.fades && subject.is_some_and(|subject| is_between(centre, radius, camera.eye, subject)) {
                    FADING_VIEW
                } else if !look.fades && look.emphasis != Emphasis::Subject && model.can_be_miniature() && is_fine() {
                    MINIATURE_VIEW
                } else if is_matt_scenery(instance, model) && !views.lamps.reaches(centre.xz(), radius) {
                    PLAIN_VIEW
                } else {
                    LIT_VIEW
                };
                note(view, focal_length / depth);
                batch.emphasis = batch.emphasis.max(look.emphasis);
                batch.fades |= look.fades;
            }
            if fits && look.casts_shadow {
                let across = views.cascades.sun_from_world.transform_point3(centre).xy();
                for (view, cascade) in (FIRST_CASCADE_VIEW..).zip(views.cascades.used()) {
                    if (across - cascade.centre).abs().cmplt(cascade.used + radius).all() {
                        note(view, views.cascades.map_size / cascade.side / SHADOW_DETAIL_TEXELS);
                    }
                }
            }
            if seen_by != 0 {
                batch.kept += 1;
                joints += model.skeleton.joints.len();
                let is_scenery = !model.is_animated() && (seen_by.trailing_zeros() as usize) < FADING_VIEW;
                let kept = if is_scenery { &mut self.scenery } else { &mut self.others };
                kept.push(index);
            }
            self.seen_by.push(seen_by);
        }
        sort_indices(&mut self.scenery, &|index| scene.instances[index as usize].position.dot(camera.forward));
    }

    /// A counting sort: each range starts empty at its place, and grows as its instances arrive.
    pub fn pack(&mut self, scene: &Scene, models: &Models) {
        let (mut poses, mut listed, mut joints) = (0, 0, 0);
        for (batch, model) in self.by_model.iter_mut().zip(models.all()).filter(|(batch, _)| batch.kept > 0) {
            (batch.poses, batch.first_joint) = (poses..poses, joints);
            poses += batch.kept * u32::from(model.is_animated());
            joints += batch.kept * model.skeleton.joints.len() as u32;
            for view in 0..MAX_VIEWS {
                batch.lists[view] = listed..listed;
                listed += batch.counts[view];
                batch.detail[view] = detail_at(model, batch.magnification[view]);
            }
        }
        self.joints = joints as usize;
        self.poses.resize(poses as usize, GpuPose::zeroed());
        self.instances.resize(listed as usize, GpuInstance::zeroed());
        for index in self.scenery.iter().chain(&self.others) {
            let (instance, mut views) = (&scene.instances[*index as usize], self.seen_by[*index as usize]);
            let (model, batch) = (models.get(instance.model), &mut self.by_model[instance.model.0 as usize]);
            let first_joint = batch.first_joint + (batch.poses.len() * model.skeleton.joints.len()) as u32;
            if model.is_animated() {
                self.poses[batch.poses.end as usize] = GpuPose::new(&instance.pose, model);
                batch.poses.end += 1;
            }
            let packed = GpuInstance::new(instance, first_joint);
            while views != 0 {
                let list = &mut batch.lists[views.trailing_zeros() as usize];
                self.instances[list.end as usize] = packed;
                list.end += 1;
                views &= views - 1;
            }
        }
    }
}

/// The coarsest level whose error does not show.
fn detail_at(model: &Model, magnification: f32) -> usize {
    model.detail_errors.iter().rposition(|error| error * magnification <= 1.0).unwrap_or(0)
}

fn is_matt_scenery(Instance { look, .. }: &Instance, model: &Model) -> bool {
    model.is_matt && !model.is_animated() && look.rim == 0.0 && look.emphasis == Emphasis::None
}

/// The key is `dyn` so that every caller shares one copy of the sort, which a browser has to download.
pub fn sort_indices(indices: &mut [u32], key: &dyn Fn(u32) -> f32) {
    indices.sort_unstable_by(|a, b| key(*a).total_cmp(&key(*b)).then(a.cmp(b)));
}

/// Whether a sphere reaches the hole that opens along the line of sight.
fn is_between(centre: Vec3, radius: f32, eye: Vec3, subject: Vec3) -> bool {
    let toward_eye = (eye - subject).normalize_or(Vec3::Y);
    let nearest = subject + toward_eye * (centre - subject).dot(toward_eye).max(0.0);
    centre.distance(nearest) < radius + HOLE_RADIUS
}
