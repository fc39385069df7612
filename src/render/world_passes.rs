//! Draws a scene into the HDR target: poses, then shadows and contact darkening, then the forward pass.

use std::sync::Arc;

use wgpu::ShaderStages;

use super::batches::{Batch, Batches, TRANSLUCENT_VIEW, Views, sort_indices};
use super::cascades::Cascades;
use super::contact_pass::ContactPass;
use super::frame::{FrameBuffers, FrameUniform};
use super::gpu_model::GpuModel;
use super::ground_pass::GroundPass;
use super::helpers::{SAMPLER, TEXTURE, UNIFORM};
use super::lamps::LampGrid;
use super::mesh_pass::{MeshPass, Style};
use super::pose_pass::PosePass;
use super::post_passes::Targets;
use super::quality::Budget;
use super::shadow_pass::ShadowPass;
use super::sky_pass::SkyPass;
use super::sprite_pass::{SpritePass, Sprites};
use super::timing::{Pass, Timing};
use super::{Emphasis, Gpu, Models, Quality, Scene, Stats};
use crate::model::Model;

pub struct WorldPasses {
    budget: Budget,
    frame: FrameBuffers,
    surface_layout: wgpu::BindGroupLayout,
    pose: PosePass,
    shadows: ShadowPass,
    contact: ContactPass,
    meshes: MeshPass,
    /// Made when a scene first has painted ground.
    ground: Option<GroundPass>,
    sky: SkyPass,
    sprites: SpritePass,
    /// The loaded models, and those that the scene has rebuilt.
    sources: Models,
    models: Vec<GpuModel>,
    /// Small models first, and flat ones last, so that the depth test spares shading what others stand on.
    draw_order: Vec<u32>,
    batches: Batches,
    lamps: LampGrid,
}

fn is_outlined(scene: &Scene, budget: &Budget) -> bool {
    scene.outlines || scene.ink || (scene.spare_ink && budget.spare_ink)
}

impl WorldPasses {
    pub fn new(gpu: &Gpu, quality: Quality, extras: bool) -> Self {
        let budget = Budget { extras, ..quality.budget() };
        let frame = FrameBuffers::new(gpu);
        let drawing = &frame.layouts.drawing;
        let surface_layout = gpu.layout("surface", ShaderStages::FRAGMENT, &[TEXTURE, SAMPLER, UNIFORM]);
        let contact = ContactPass::new(gpu, drawing);
        let shadows = ShadowPass::new(gpu, &budget, [drawing, &surface_layout], &contact.map);
        Self {
            pose: PosePass::new(gpu, &frame.layouts.posing),
            meshes: MeshPass::new(gpu, budget, [drawing, &shadows.reading_layout, &surface_layout]),
            ground: None,
            sky: SkyPass::new(gpu, budget.samples, drawing),
            sprites: SpritePass::new(gpu, budget, [drawing, &shadows.reading_layout]),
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
        self.sources.follow(models, scene);
        self.upload_models(gpu);
        self.upload_scene(gpu, scene, targets);
        self.prepare_styles(gpu, scene);
        if scene.ground.slabs.is_some() {
            let groups = [&self.frame.layouts.drawing, &self.shadows.reading_layout];
            let ground = self.ground.get_or_insert_with(|| GroundPass::new(gpu, self.budget, groups));
            ground.upload(gpu, encoder, &scene.ground);
        }

        let descriptor =
            wgpu::ComputePassDescriptor { label: Some("pose"), timestamp_writes: timing.compute(Pass::Pose) };
        let skeletons = self.in_order().filter_map(|(model, batch)| Some((model.skeleton.as_ref()?, batch)));
        self.pose.run(gpu, &mut encoder.begin_compute_pass(&descriptor), &self.frame.posing, skeletons);

        self.shadows.draw(encoder, &self.frame, self.in_order(), timing, stats);
        if scene.atmosphere.contact > 0.0 && (self.budget.contact || scene.ground.slabs.is_some()) {
            self.contact.upload(gpu, scene, |model| self.models[model.0 as usize].footprint);
            self.contact.draw(encoder, &self.frame.drawing, stats);
        }

        let mut pass = targets.begin_world(encoder, scene.atmosphere.fog.colour, timing.whole(Pass::World));
        pass.set_bind_group(0, &self.frame.drawing, &[]);
        pass.set_bind_group(1, &self.shadows.reading, &[]);
        pass.set_vertex_buffer(1, self.frame.lists.buffer.slice(..));
        self.draw_forward(&mut pass, scene, stats);
    }

    /// Solid things go first, so that the depth test spares what they hide. Blended things need what is behind them.
    fn draw_forward(&self, pass: &mut wgpu::RenderPass<'_>, scene: &Scene, stats: &mut Stats) {
        let draw =
            |pass: &mut wgpu::RenderPass<'_>, stats: &mut Stats, styles: &[Style], wanted: &dyn Fn(&Batch) -> bool| {
                for (model, batch) in self.in_order().filter(|(_, batch)| wanted(batch)) {
                    styles.iter().for_each(|style| self.meshes.draw(pass, *style, model, batch, stats));
                }
            };
        let is_subject = |batch: &Batch| scene.silhouette.is_some() && batch.emphasis == Emphasis::Subject;
        draw(pass, stats, &[Style::Lit], &|batch| !is_subject(batch));
        if let Some(ground) = self.ground.as_ref().filter(|_| scene.ground.slabs.is_some()) {
            ground.draw(pass, stats);
        }
        // The silhouette goes between the rest and the model itself, so that only other things count as hiding it.
        draw(pass, stats, &[Style::Silhouette, Style::Lit], &is_subject);
        draw(pass, stats, &[Style::Fading], &|_| true);
        if is_outlined(scene, &self.budget) {
            draw(pass, stats, &[Style::Outline], &|batch| batch.emphasis != Emphasis::None);
        }
        if scene.atmosphere.horizon.is_some() {
            self.sky.draw(pass, stats);
        }
        self.sprites.draw(pass, Sprites::Marks, stats);
        self.sprites.draw(pass, Sprites::Decals, stats);
        draw(pass, stats, &[Style::NearSide, Style::Translucent], &|_| true);
        self.sprites.draw(pass, Sprites::Particles, stats);
    }

    fn in_order(&self) -> impl Iterator<Item = (&GpuModel, &Batch)> + Clone {
        self.draw_order.iter().map(|index| (&self.models[*index as usize], &self.batches.by_model[*index as usize]))
    }

    /// A copy built from the shaders as they are now. It has every model's pipelines, so that any fault in them is
    /// raised here.
    pub fn recompiled(&self, gpu: &Gpu, quality: Quality) -> Self {
        let mut fresh = Self::new(gpu, quality, self.budget.extras);
        fresh.models = self.models.iter().map(|model| fresh.upload_model(gpu, &model.source)).collect();
        let groups = [&fresh.frame.layouts.drawing, &fresh.shadows.reading_layout];
        fresh.ground = self.ground.as_ref().map(|_| GroundPass::new(gpu, fresh.budget, groups));
        fresh
    }

    /// Every model gets its pipelines as it arrives, so that nothing is compiled in the middle of a fight.
    fn upload_model(&mut self, gpu: &Gpu, model: &Arc<Model>) -> GpuModel {
        let uploaded = GpuModel::upload(gpu, model, &self.surface_layout, &self.pose, self.budget.mip_filter);
        for part in &uploaded.parts {
            self.shadows.prepare(gpu, part.variant);
            self.meshes.prepare(gpu, Style::Lit, part.variant);
        }
        uploaded
    }

    /// Anything animated may be outlined later, and whatever fades may come to hide the subject, so their pipelines
    /// are made before they are needed.
    fn prepare_styles(&mut self, gpu: &Gpu, scene: &Scene) {
        for (model, batch) in self.models.iter().zip(&self.batches.by_model) {
            let outline =
                is_outlined(scene, &self.budget) && (model.skeleton.is_some() || batch.emphasis != Emphasis::None);
            let translucent = !batch.lists[TRANSLUCENT_VIEW].is_empty();
            let styles = [
                (Style::Silhouette, batch.emphasis == Emphasis::Subject),
                (Style::Outline, outline),
                (Style::Fading, batch.fades),
                (Style::NearSide, translucent),
                (Style::Translucent, translucent),
            ];
            for (style, _) in styles.into_iter().filter(|(_, is_needed)| *is_needed) {
                model.parts.iter().for_each(|part| self.meshes.prepare(gpu, style, part.variant));
            }
        }
    }

    fn upload_models(&mut self, gpu: &Gpu) {
        self.models.truncate(self.sources.all().len());
        for index in 0..self.sources.all().len() {
            let model = &self.sources.all()[index];
            if self.models.get(index).is_some_and(|uploaded| Arc::ptr_eq(&uploaded.source, model)) {
                continue;
            }
            let model = model.clone();
            let uploaded = self.upload_model(gpu, &model);
            match self.models.get_mut(index) {
                Some(outdated) => *outdated = uploaded,
                None => self.models.push(uploaded),
            }
        }
        self.draw_order.clear();
        self.draw_order.extend(0..self.models.len() as u32);
        sort_indices(&mut self.draw_order, &|index| {
            let model = &self.models[index as usize];
            let is_flat = model.footprint.is_none_or(|footprint| footprint.top < 0.2);
            model.source.reach.radius + if is_flat { 1000.0 } else { 0.0 }
        });
    }

    fn upload_scene(&mut self, gpu: &Gpu, scene: &Scene, targets: &Targets) {
        let (budget, aspect) = (&self.budget, targets.aspect());
        let cascades = Cascades::fit(&scene.camera, aspect, &scene.atmosphere, budget.cascades, budget.shadow_map_size);
        self.batches.build(scene, &self.sources, &Views::new(aspect, targets.render_size.y, budget, &cascades));
        self.lamps.build(&scene.lamps, &scene.camera, aspect, budget.lamps);
        let uniform = FrameUniform::new(scene, targets, &cascades, &self.lamps, budget);
        self.frame.upload(gpu, uniform, &self.batches, &self.lamps, &scene.light_map);
        self.shadows.upload(gpu, &cascades);
        self.sprites.upload(gpu, scene);
    }
}
