//! Culls a scene's instances for the camera and each cascade, and packs the survivors by model.
//!
//! Each instance is uploaded once. A view is then a list of indices into that upload, so one instanced draw
//! covers every copy of a model, however many there are.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec3Swizzles, Vec4};

use super::cascades::{Cascades, MAX_CASCADES};
use super::quality::Budget;
use super::{ClipTime, Emphasis, Instance, Models, Scene, Substance};
use crate::model::Model;

/// The camera's solid things come first, then the cascades, then what the camera sees through.
pub const CAMERA_VIEW: usize = 0;
pub const FADING_VIEW: usize = 1 + MAX_CASCADES;
pub const TRANSLUCENT_VIEW: usize = FADING_VIEW + 1;
pub const MAX_VIEWS: usize = TRANSLUCENT_VIEW + 1;
/// Matches `HOLE_RADIUS` in `mesh.wgsl`.
const HOLE_RADIUS: f32 = 1.7;
pub const JOINT_BYTES: usize = 48;
const BINDING_BYTES: usize = wgpu::Limits::defaults().max_storage_buffer_binding_size as usize;
/// What one binding holds under WebGPU's default limits. Instances past these are not drawn.
pub const MAX_JOINTS: usize = BINDING_BYTES / JOINT_BYTES;
const MAX_INSTANCES: usize = BINDING_BYTES / size_of::<GpuInstance>();
/// How far a shadow's mesh may stray. The filter blurs more than this, and lifts a surface clear of it.
const SHADOW_DETAIL_TEXELS: f32 = 1.5;

/// Matches `Instance` in `instance.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GpuInstance {
    pub position: Vec3,
    pub scale: f32,
    pub rotation: [f32; 4],
    pub frames: [f32; 3],
    pub shares: [u8; 4],
    pub first_joint: u32,
    pub tint: [u8; 4],
    pub flash: [u8; 4],
    pub effects: [u8; 4],
}

/// One model's instances.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// In [`Batches::instances`].
    pub instances: Range<u32>,
    /// For each view, a range of [`Batches::lists`].
    pub lists: [Range<u32>; MAX_VIEWS],
    /// For each view, the level of detail. A top-down camera sees a crowd at much the same distance, so one serves.
    pub detail: [usize; MAX_VIEWS],
    /// The highest among the copies that the camera sees.
    pub emphasis: Emphasis,
    /// Whether any of those would fade if it hid the subject.
    pub fades: bool,
    first_joint: u32,
    counts: [u32; MAX_VIEWS],
    kept: u32,
    /// The largest that any copy is drawn, in each view's pixels or texels to the model's unit.
    magnification: [f32; MAX_VIEWS],
}

impl Batch {
    /// What to draw in a cascade, unless the model casts no shadow at all. Where none of its copies falls, one from
    /// another cascade is drawn and clipped: the draws then never vary, and Chrome warns of a draw with no instances.
    pub fn casters(&self, view: usize) -> Option<Range<u32>> {
        let elsewhere = self.lists[CAMERA_VIEW + 1..FADING_VIEW].iter().find(|list| !list.is_empty())?.start;
        Some(if self.lists[view].is_empty() { elsewhere..elsewhere + 1 } else { self.lists[view].clone() })
    }
}

#[derive(Default)]
pub struct Batches {
    pub instances: Vec<GpuInstance>,
    pub lists: Vec<u32>,
    pub by_model: Vec<Batch>,
    pub joints: usize,
    /// For each of the scene's instances, a bit for each view that sees it.
    seen_by: Vec<u8>,
}

pub struct Views<'a> {
    aspect: f32,
    pixels_high: f32,
    detail_pixels: f32,
    cascades: &'a Cascades,
}

impl<'a> Views<'a> {
    pub fn new(aspect: f32, pixels_high: u32, budget: &Budget, cascades: &'a Cascades) -> Self {
        Self { aspect, pixels_high: pixels_high as f32, detail_pixels: budget.detail_pixels, cascades }
    }
}

impl Batches {
    pub fn build(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        self.cull(scene, models, views);
        self.pack(scene, models);
        // Scenery is drawn from front to back, so that the depth test spares what is hidden. Crowds overlap less.
        for (batch, _) in self.by_model.iter().zip(models.all()).filter(|(_, model)| !model.is_animated()) {
            let Range { start, end } = batch.lists[CAMERA_VIEW];
            let depth = |index: u32| self.instances[index as usize].position.dot(scene.camera.forward);
            sort_indices(&mut self.lists[start as usize..end as usize], &depth);
        }
    }

    pub fn cull(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        let camera = &scene.camera;
        // As rows, so that one product gives the distances to all four planes.
        let planes = camera.side_planes(views.aspect);
        let planes = Mat4::from_cols(planes[0], planes[1], planes[2], planes[3]).transpose();
        let focal_pixels = views.pixels_high / (2.0 * camera.half_height()) / views.detail_pixels;
        self.by_model.clear();
        self.by_model.resize(models.all().len(), Batch::default());
        self.seen_by.clear();
        let (mut joints, mut kept, subject) = (0, 0, scene.subject());
        for instance in &scene.instances {
            let (model, batch) = (models.get(instance.model), &mut self.by_model[instance.model.0 as usize]);
            let centre = instance.position + instance.rotation * (model.reach.centre * instance.scale);
            let radius = model.reach.radius * instance.scale * (1.0 + 0.4 * instance.look.sway);
            let mut seen_by = 0;
            let mut note = |view: usize, magnification: f32| {
                seen_by |= 1 << view;
                batch.counts[view] += 1;
                batch.magnification[view] = batch.magnification[view].max(magnification * instance.scale);
            };
            let fits = joints + model.skeleton.joints.len() <= MAX_JOINTS && kept < MAX_INSTANCES;
            if fits && (planes * centre.extend(1.0)).cmpgt(Vec4::splat(-radius)).all() {
                let depth = (centre - camera.eye).dot(camera.forward) - radius / 2.0;
                let look = &instance.look;
                let view = if look.opacity < 1.0 || look.substance != Substance::Solid {
                    TRANSLUCENT_VIEW
                } else if look.fades && subject.is_some_and(|subject| is_between(centre, radius, camera.eye, subject)) {
                    FADING_VIEW
                } else {
                    CAMERA_VIEW
                };
                note(view, focal_pixels / depth.max(camera.near));
                batch.emphasis = batch.emphasis.max(look.emphasis);
                batch.fades |= look.fades;
            }
            if fits && instance.look.casts_shadow {
                let across = views.cascades.sun_from_world.transform_point3(centre).xy();
                for (index, cascade) in views.cascades.used().iter().enumerate() {
                    if (across - cascade.centre).abs().cmplt(cascade.used + radius).all() {
                        note(1 + index, views.cascades.map_size / cascade.side / SHADOW_DETAIL_TEXELS);
                    }
                }
            }
            if seen_by != 0 {
                batch.kept += 1;
                kept += 1;
                joints += model.skeleton.joints.len();
            }
            self.seen_by.push(seen_by);
        }
    }

    /// A counting sort: each range starts empty at its place, and grows as its instances arrive.
    pub fn pack(&mut self, scene: &Scene, models: &Models) {
        let (mut instances, mut listed, mut joints) = (0, 0, 0);
        for (batch, model) in self.by_model.iter_mut().zip(models.all()) {
            batch.instances = instances..instances;
            batch.first_joint = joints;
            instances += batch.kept;
            joints += batch.kept * model.skeleton.joints.len() as u32;
            for view in 0..MAX_VIEWS {
                batch.lists[view] = listed..listed;
                listed += batch.counts[view];
                let unseen = |error: &f32| error * batch.magnification[view] <= 1.0;
                batch.detail[view] = model.detail_errors.iter().rposition(unseen).unwrap_or(0);
            }
        }
        self.joints = joints as usize;
        self.instances.resize(instances as usize, GpuInstance::zeroed());
        self.lists.resize(listed as usize, 0);
        for (instance, seen_by) in scene.instances.iter().zip(&self.seen_by).filter(|(_, seen_by)| **seen_by != 0) {
            let (model, batch) = (models.get(instance.model), &mut self.by_model[instance.model.0 as usize]);
            let first_joint = batch.first_joint + (batch.instances.len() * model.skeleton.joints.len()) as u32;
            self.instances[batch.instances.end as usize] = GpuInstance::new(instance, model, first_joint);
            for (_, list) in batch.lists.iter_mut().enumerate().filter(|(view, _)| seen_by & (1 << view) != 0) {
                self.lists[list.end as usize] = batch.instances.end;
                list.end += 1;
            }
            batch.instances.end += 1;
        }
    }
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

impl GpuInstance {
    fn new(instance: &Instance, model: &Model, first_joint: u32) -> Self {
        let (pose, look) = (&instance.pose, &instance.look);
        let frame = |at: Option<ClipTime>| at.map_or(0.0, |at| model.baked.frame(at.clip, at.seconds));
        let bytes = |values: Vec4| (values * 255.0 + 0.5).to_array().map(|value| value as u8);
        Self {
            position: instance.position,
            scale: instance.scale,
            rotation: instance.rotation.to_array(),
            frames: [frame(pose.leaving), frame(pose.playing), frame(pose.layer)],
            shares: bytes(Vec4::new(
                pose.leaving_share,
                pose.layer_share_above_spine,
                pose.layer_share_below_spine,
                look.opacity,
            )),
            first_joint,
            tint: bytes(
                (look.tint / 2.0)
                    .extend(f32::from(u8::from(look.light_mapped) | ((look.substance as u8) << 1)) / 255.0),
            ),
            flash: bytes(look.flash_colour.extend(look.flash)),
            effects: bytes(Vec4::new(look.rim, look.sway, look.crumble, f32::from(look.emphasis as u8) / 255.0)),
        }
    }
}
