//! Draws a scene into the HDR target: poses, then shadows, then the forward pass.

use std::sync::Arc;

use wgpu::ShaderStages;

use super::batches::{Batch, Batches, Views};
use super::cascades::Cascades;
use super::frame::{FrameBuffers, FrameUniform};
use super::gpu_model::GpuModel;
use super::helpers::{SAMPLER, TEXTURE, UNIFORM};
use super::mesh_pass::{MeshPass, Style};
use super::pose_pass::PosePass;
use super::post_passes::Targets;
use super::quality::Budget;
use super::shadow_pass::ShadowPass;
use super::sprite_pass::SpritePass;
use super::timing::{Pass, Timing};
use super::{Emphasis, Gpu, Models, Quality, Scene, Stats};
use crate::model::Model;

pub struct WorldPasses {
    budget: Budget,
    frame: FrameBuffers,
    surface_layout: wgpu::BindGroupLayout,
    pose: PosePass,
    shadows: ShadowPass,
    meshes: MeshPass,
    sprites: SpritePass,
    models: Vec<GpuModel>,
    /// Small models first. The ground comes last, so the depth test spares shading what stands on it.
    draw_order: Vec<usize>,
    batches: Batches,
}

impl WorldPasses {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let budget = quality.budget();
        let frame = FrameBuffers::new(gpu);
        let drawing = &frame.layouts.drawing;
        let surface_layout = gpu.layout("surface", ShaderStages::FRAGMENT, &[TEXTURE, SAMPLER, UNIFORM]);
        let shadows = ShadowPass::new(gpu, &budget, drawing, &surface_layout);
        Self {
            pose: PosePass::new(gpu, &frame.layouts.posing),
            meshes: MeshPass::new(gpu, budget, [drawing, &shadows.reading_layout, &surface_layout]),
            sprites: SpritePass::new(gpu, budget.samples, drawing),
            models: Vec::new(),
            draw_order: Vec::new(),
            batches: Batches::default(),
            budget,
            frame,
            surface_layout,
            shadows,
        }
    }

    #[expect(clippy::too_many_arguments, reason = "each is a separate borrow of the renderer")]
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        models: &Models,
        targets: &Targets,
        timing: &Timing,
        stats: &mut Stats,
    ) {
        self.upload_models(gpu, models);
        self.upload_scene(gpu, scene, models, targets);
        self.prepare_emphasis(gpu, scene);

        let descriptor =
            wgpu::ComputePassDescriptor { label: Some("pose"), timestamp_writes: timing.compute(Pass::Pose) };
        let skeletons = self.in_order().filter_map(|(model, batch)| Some((model.skeleton.as_ref()?, batch)));
        self.pose.run(gpu, &mut encoder.begin_compute_pass(&descriptor), &self.frame.posing, skeletons);

        self.shadows.draw(encoder, &self.frame, self.in_order(), timing, stats);

        let mut pass = targets.begin_world(encoder, scene.atmosphere.fog.colour, timing.whole(Pass::World));
        pass.set_bind_group(0, &self.frame.drawing, &[]);
        pass.set_bind_group(1, &self.shadows.reading, &[]);
        pass.set_vertex_buffer(1, self.frame.lists.buffer.slice(..));
        let mut draw = |style: Style, index: usize| {
            self.meshes.draw(&mut pass, style, &self.models[index], &self.batches.by_model[index], stats)
        };
        let emphasis = |index: &usize| self.batches.by_model[*index].emphasis;
        let is_subject = |index: &usize| scene.silhouette.is_some() && emphasis(index) == Emphasis::Subject;
        let order = self.draw_order.iter().copied();
        order.clone().filter(|index| !is_subject(index)).for_each(|index| draw(Style::Lit, index));
        // The silhouette goes between the rest and the model itself, so that only other things count as hiding it.
        for index in order.clone().filter(is_subject) {
            draw(Style::Silhouette, index);
            draw(Style::Lit, index);
        }
        order
            .filter(|index| scene.outlines && emphasis(index) != Emphasis::None)
            .for_each(|index| draw(Style::Outline, index));
        self.sprites.draw(&mut pass, stats);
    }

    fn in_order(&self) -> impl Iterator<Item = (&GpuModel, &Batch)> + Clone {
        self.draw_order.iter().map(|index| (&self.models[*index], &self.batches.by_model[*index]))
    }

    /// A copy built from the shaders as they are now. It has every model's pipelines, so that any fault in them is
    /// raised here.
    pub fn recompiled(&self, gpu: &Gpu, quality: Quality) -> Self {
        let mut fresh = Self::new(gpu, quality);
        fresh.models = self.models.iter().map(|model| fresh.upload_model(gpu, &model.source)).collect();
        fresh
    }

    /// Every model gets its pipelines as it arrives, so that nothing is compiled in the middle of a fight.
    fn upload_model(&mut self, gpu: &Gpu, model: &Arc<Model>) -> GpuModel {
        let uploaded = GpuModel::upload(gpu, model, &self.surface_layout, &self.pose);
        for part in &uploaded.parts {
            self.shadows.prepare(gpu, part.variant);
            self.meshes.prepare(gpu, Style::Lit, part.variant);
        }
        uploaded
    }

    /// Anything animated may be outlined later, so its pipelines are made now.
    fn prepare_emphasis(&mut self, gpu: &Gpu, scene: &Scene) {
        for (model, batch) in self.models.iter().zip(&self.batches.by_model) {
            let outline = scene.outlines && (model.skeleton.is_some() || batch.emphasis != Emphasis::None);
            let styles = [(Style::Silhouette, batch.emphasis == Emphasis::Subject), (Style::Outline, outline)];
            for (style, _) in styles.into_iter().filter(|(_, is_needed)| *is_needed) {
                model.parts.iter().for_each(|part| self.meshes.prepare(gpu, style, part.variant));
            }
        }
    }

    fn upload_models(&mut self, gpu: &Gpu, models: &Models) {
        self.models.truncate(models.all().len());
        for (index, model) in models.all().iter().enumerate() {
            if self.models.get(index).is_some_and(|uploaded| Arc::ptr_eq(&uploaded.source, model)) {
                continue;
            }
            let uploaded = self.upload_model(gpu, model);
            match self.models.get_mut(index) {
                Some(outdated) => *outdated = uploaded,
                None => self.models.push(uploaded),
            }
        }
        let extent = |index: &usize| self.models[*index].source.reach.radius;
        self.draw_order.clear();
        self.draw_order.extend(0..self.models.len());
        self.draw_order.sort_unstable_by(|a, b| extent(a).total_cmp(&extent(b)).then(a.cmp(b)));
    }

    fn upload_scene(&mut self, gpu: &Gpu, scene: &Scene, models: &Models, targets: &Targets) {
        let (budget, aspect) = (&self.budget, targets.aspect());
        let cascades = Cascades::fit(&scene.camera, aspect, &scene.atmosphere, budget.cascades, budget.shadow_map_size);
        self.batches.build(scene, models, &Views::new(aspect, targets.render_size.y, budget, &cascades));
        self.frame.upload(gpu, FrameUniform::new(scene, aspect, &cascades, budget), &self.batches, &scene.light_map);
        self.shadows.upload(gpu, &cascades);
        self.sprites.upload(gpu, scene);
    }
}
