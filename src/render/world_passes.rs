//! Draws a scene into the HDR target: poses, then shadows and contact darkening, then the forward pass.

use std::sync::Arc;

use wgpu::ShaderStages;

use super::batches::{Batch, Batches, sort_indices};
use super::cascades::Cascades;
use super::contact_pass::ContactPass;
use super::culling::Views;
use super::frame::{FrameBuffers, FrameUniform};
use super::gpu_model::{GpuModel, Uploader};
use super::helpers::{SAMPLER, TEXTURE, UNIFORM};
use super::lamps::LampGrid;
use super::pose_pass::PosePass;
use super::post_passes::Targets;
use super::quality::{Budget, Effects};
use super::shading::Shading;
use super::shadow_pass::ShadowPass;
use super::timing::{Pass, Timing};
use super::{Gpu, Models, Scene, Stats};

pub struct WorldPasses {
    budget: Budget,
    frame: FrameBuffers,
    surface_layout: wgpu::BindGroupLayout,
    pose: PosePass,
    shadows: ShadowPass,
    contact: ContactPass,
    shading: Shading,
    /// The loaded models, and those that the scene has rebuilt.
    sources: Models,
    models: Vec<GpuModel>,
    /// Small models first, and flat ones last, so that the depth test spares shading what others stand on.
    draw_order: Vec<u32>,
    batches: Batches,
    lamps: LampGrid,
}

impl WorldPasses {
    pub fn new(gpu: &Gpu, budget: Budget) -> Self {
        let frame = FrameBuffers::new(gpu);
        let drawing = &frame.layouts.drawing;
        let surface_layout = gpu.layout("surface", ShaderStages::FRAGMENT, &[TEXTURE, SAMPLER, UNIFORM]);
        let contact = ContactPass::new(gpu, drawing);
        let shadows = ShadowPass::new(gpu, budget.cascades, [drawing, &surface_layout]);
        Self {
            pose: PosePass::new(gpu, &frame.layouts.posing),
            shading: Shading::new(gpu, budget, [drawing, &shadows.reading_layout, &surface_layout]),
            sources: Models::default(),
            lamps: LampGrid::default(),
            models: Vec::new(),
            draw_order: Vec::new(),
            batches: Batches::default(),
            budget,
            frame,
            surface_layout,
            shadows,
            contact,
        }
    }

    /// A copy built from the shaders as they are now. It has every model's pipelines, so that any fault in them is
    /// raised here.
    pub fn recompiled(&self, gpu: &Gpu) -> Self {
        let mut fresh = Self::new(gpu, self.budget);
        fresh.compile_for(gpu, self.shading.budget);
        fresh.sources = self.sources.clone();
        fresh.admit_models(gpu);
        fresh.shading.match_passes(gpu, &self.shading);
        fresh
    }

    /// Compiles whatever new effects or new models need.
    pub fn prepare(&mut self, gpu: &Gpu, scene: &Scene, models: &Models, effects: Effects) {
        let budget = self.budget.spent_on(effects);
        if budget != self.shading.budget {
            self.compile_for(gpu, budget);
        }
        self.sources.follow(models, scene);
        self.admit_models(gpu);
    }

    fn compile_for(&mut self, gpu: &Gpu, budget: Budget) {
        let layouts = [&self.frame.layouts.drawing, &self.shadows.reading_layout, &self.surface_layout];
        self.shading = Shading::new(gpu, budget, layouts);
        self.models.iter().for_each(|model| self.shading.admit(gpu, model));
    }

    fn admit_models(&mut self, gpu: &Gpu) {
        let mut has_changed = self.models.len() != self.sources.all().len();
        self.models.truncate(self.sources.all().len());
        for (index, source) in self.sources.all().iter().enumerate() {
            if self.models.get(index).is_some_and(|known| Arc::ptr_eq(&known.source, source)) {
                continue;
            }
            let model = GpuModel::new(source);
            model.variants().for_each(|variant| self.shadows.prepare(gpu, variant));
            self.shading.admit(gpu, &model);
            match self.models.get_mut(index) {
                Some(outdated) => *outdated = model,
                None => self.models.push(model),
            }
            has_changed = true;
        }
        if has_changed {
            self.draw_order.clear();
            self.draw_order.extend(0..self.models.len() as u32);
            sort_indices(&mut self.draw_order, &|index| {
                let model = &self.models[index as usize];
                let is_flat = model.footprint.is_none_or(|footprint| footprint.top < 0.2);
                model.source.reach.radius + if is_flat { 1000.0 } else { 0.0 }
            });
        }
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        targets: &Targets,
        timing: &Timing,
        stats: &mut Stats,
    ) {
        self.upload_scene(gpu, scene, targets);
        self.upload_models(gpu, scene);
        self.shading.upload(gpu, encoder, scene);
        stats.models = self.models.iter().filter(|model| model.is_uploaded()).count();

        let descriptor =
            wgpu::ComputePassDescriptor { label: Some("pose"), timestamp_writes: timing.compute(Pass::Pose) };
        let skeletons = self.in_order().filter_map(|(model, batch)| Some((model.skeleton()?, batch)));
        self.pose.run(gpu, &mut encoder.begin_compute_pass(&descriptor), &self.frame.posing, skeletons);

        self.shadows.draw(encoder, &self.frame, self.in_order(), timing, stats);
        if scene.atmosphere.contact > 0.0 && (self.budget.contact || scene.ground.slabs.is_some()) {
            self.contact.upload(gpu, scene, |model| self.models[model.0 as usize].footprint);
            self.contact.draw(encoder, &self.frame.drawing, stats);
        }

        let mut pass = targets.begin_world(encoder, scene.atmosphere.fog.colour, timing.whole(Pass::World));
        pass.set_bind_group(0, &self.frame.drawing, &[]);
        pass.set_bind_group(1, self.shadows.reading(), &[]);
        pass.set_vertex_buffer(1, self.frame.instances.buffer.slice(..));
        self.shading.draw(&mut pass, scene, self.in_order(), stats);
    }

    /// The models that any view sees.
    fn in_order(&self) -> impl Iterator<Item = (&GpuModel, &Batch)> + Clone {
        let with_batch = |index: &u32| (&self.models[*index as usize], &self.batches.by_model[*index as usize]);
        self.draw_order.iter().map(with_batch).filter(|(_, batch)| batch.kept > 0)
    }

    fn upload_models(&mut self, gpu: &Gpu, scene: &Scene) {
        let uploader = Uploader {
            gpu,
            surface_layout: &self.surface_layout,
            pose: &self.pose,
            mip_filter: self.budget.mip_filter,
        };
        for (model, batch) in self.models.iter_mut().zip(&self.batches.by_model) {
            model.keep_up(batch, &uploader);
            self.shading.prepare_styles(gpu, scene, model, batch);
        }
    }

    fn upload_scene(&mut self, gpu: &Gpu, scene: &Scene, targets: &Targets) {
        let (budget, aspect, pixels_high) = (self.budget, targets.aspect(), targets.render_size.y);
        let mut cascades =
            Cascades::fit(&scene.camera, aspect, &scene.atmosphere, budget.cascades, budget.shadow_map_size);
        self.shadows.upload(gpu, &mut cascades, &self.contact.map);
        self.lamps.build(&scene.lamps, &scene.camera, aspect, budget.lamps);
        let views = Views { aspect, pixels_high, budget, cascades: &cascades, lamps: &self.lamps };
        self.batches.build(scene, &self.sources, &views);
        let uniform = FrameUniform::new(scene, &views);
        self.frame.upload(gpu, uniform, &self.batches, &self.lamps, &scene.light_map);
    }
}
