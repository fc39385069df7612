//! Packs the instances that each view sees, by model.
//!
//! A view is a list of instances for each model, so one instanced draw covers every copy, however many there are.

use std::ops::Range;

use bytemuck::Zeroable;
use glam::Vec4;

use super::cascades::MAX_CASCADES;
use super::culling::{Culler, FADING_VIEW, FIRST_CASCADE_VIEW, MAX_VIEWS, MINIATURE_VIEW, Views};
use super::gpu_instance::{GpuInstance, GpuPose};
use super::{Emphasis, Models, Scene};

/// As many as take 128 MB. Instances past these are not drawn.
pub const MAX_JOINTS: usize = (128 << 20) / size_of::<[Vec4; 3]>();
/// In the camera and every cascade, they fit one buffer under WebGPU's default limits.
const MAX_INSTANCES: usize =
    wgpu::Limits::defaults().max_buffer_size as usize / size_of::<GpuInstance>() / (1 + MAX_CASCADES);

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

impl Batches {
    pub fn build(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        self.cull(scene, models, views);
        self.pack(scene, models);
    }

    pub fn cull(&mut self, scene: &Scene, models: &Models, views: &Views<'_>) {
        self.by_model.clear();
        self.by_model.resize(models.all().len(), Batch::default());
        self.seen_by.clear();
        self.scenery.clear();
        self.others.clear();
        let (culler, mut joints) = (Culler::new(scene, views), 0);
        for (index, instance) in (0..).zip(&scene.instances) {
            let (model, batch) = (models.get(instance.model), &mut self.by_model[instance.model.0 as usize]);
            let mut seen_by = 0u8;
            let fits = joints + model.skeleton.joints.len() <= MAX_JOINTS
                && self.scenery.len() + self.others.len() < MAX_INSTANCES;
            if fits {
                culler.sight(instance, model, |view, magnification| {
                    seen_by |= 1 << view;
                    batch.counts[view] += 1;
                    batch.magnification[view] = batch.magnification[view].max(magnification);
                });
            }
            let first_view = seen_by.trailing_zeros() as usize;
            if first_view < FIRST_CASCADE_VIEW {
                batch.emphasis = batch.emphasis.max(instance.look.emphasis);
                batch.fades |= instance.look.fades;
            }
            if seen_by != 0 {
                batch.kept += 1;
                joints += model.skeleton.joints.len();
                let is_scenery = !model.is_animated() && first_view < FADING_VIEW;
                let kept = if is_scenery { &mut self.scenery } else { &mut self.others };
                kept.push(index);
            }
            self.seen_by.push(seen_by);
        }
        sort_indices(&mut self.scenery, &|index| scene.instances[index as usize].position.dot(scene.camera.forward));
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
                batch.detail[view] = model.detail_at(batch.magnification[view]);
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

/// The key is `dyn` so that every caller shares one copy of the sort, which a browser has to download.
pub fn sort_indices(indices: &mut [u32], key: &dyn Fn(u32) -> f32) {
    indices.sort_unstable_by(|a, b| key(*a).total_cmp(&key(*b)).then(a.cmp(b)));
}
