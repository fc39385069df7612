//! The forward pass's pipelines. They are compiled for the effects in use, and each kind only once a scene has it.

use super::batches::Batch;
use super::culling::TRANSLUCENT_VIEW;
use super::gpu_model::{GpuModel, IDLE_FRAMES};
use super::ground_pass::GroundPass;
use super::mesh_pass::{MeshPass, Style};
use super::quality::Budget;
use super::sky_pass::SkyPass;
use super::sprite_pass::{SpritePass, Sprites};
use super::{Emphasis, Gpu, Scene, Stats};

pub struct Shading {
    pub budget: Budget,
    /// Those of the frame, the shadow maps and a surface.
    layouts: [wgpu::BindGroupLayout; 3],
    meshes: MeshPass,
    ground: Option<GroundPass>,
    groundless_frames: u32,
    sky: Option<SkyPass>,
    sprites: Option<SpritePass>,
}

impl Shading {
    pub fn new(gpu: &Gpu, budget: Budget, layouts: [&wgpu::BindGroupLayout; 3]) -> Self {
        let (meshes, layouts) = (MeshPass::new(gpu, budget, layouts), layouts.map(Clone::clone));
        Self { budget, layouts, meshes, ground: None, groundless_frames: 0, sky: None, sprites: None }
    }

    /// Makes the passes that another has made.
    pub fn match_passes(&mut self, gpu: &Gpu, other: &Self) {
        self.make_passes(gpu, other.ground.is_some(), other.sky.is_some(), other.sprites.is_some());
    }

    fn make_passes(&mut self, gpu: &Gpu, ground: bool, sky: bool, sprites: bool) {
        let [frame, shadows, _] = &self.layouts;
        if ground {
            self.ground.get_or_insert_with(|| GroundPass::new(gpu, self.budget, [frame, shadows]));
        }
        if sky {
            self.sky.get_or_insert_with(|| SkyPass::new(gpu, self.budget.samples, frame));
        }
        if sprites {
            self.sprites.get_or_insert_with(|| SpritePass::new(gpu, self.budget, [frame, shadows]));
        }
    }

    /// Every model gets its pipelines as it arrives, so that nothing is compiled in the middle of a fight.
    pub fn admit(&mut self, gpu: &Gpu, model: &GpuModel) {
        let source = &model.source;
        let styles = [
            (Style::Lit, true),
            (Style::Plain, source.is_matt && !source.is_animated()),
            (Style::Miniature, source.can_be_miniature()),
        ];
        self.prepare(gpu, model, &styles);
    }

    /// Anything animated may be outlined later, and whatever fades may come to hide the subject, so their pipelines
    /// are made before they are needed.
    pub fn prepare_styles(&mut self, gpu: &Gpu, scene: &Scene, model: &GpuModel, batch: &Batch) {
        let outline = self.is_outlined(scene) && (model.source.is_animated() || batch.emphasis != Emphasis::None);
        let translucent = !batch.lists[TRANSLUCENT_VIEW].is_empty();
        let styles = [
            (Style::Silhouette, batch.emphasis == Emphasis::Subject),
            (Style::Outline, outline),
            (Style::Fading, batch.fades),
            (Style::NearSide, translucent),
            (Style::Translucent, translucent),
        ];
        self.prepare(gpu, model, &styles);
    }

    fn prepare(&mut self, gpu: &Gpu, model: &GpuModel, styles: &[(Style, bool)]) {
        for (style, _) in styles.iter().filter(|(_, is_needed)| *is_needed) {
            model.variants().for_each(|variant| self.meshes.prepare(gpu, *style, variant));
        }
    }

    fn is_outlined(&self, scene: &Scene) -> bool {
        scene.outlines || scene.ink || (scene.spare_ink && self.budget.spare_ink)
    }

    pub fn upload(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, scene: &Scene) {
        let has_ground = scene.ground.slabs.is_some();
        // A subject is one who may strike sparks at any moment.
        let has_sprites =
            scene.marks.len() + scene.decals.len() + scene.particles.len() > 0 || scene.silhouette.is_some();
        self.make_passes(gpu, has_ground, scene.atmosphere.horizon.is_some(), has_sprites);
        self.groundless_frames = if has_ground { 0 } else { self.groundless_frames.saturating_add(1) };
        self.ground.take_if(|_| self.groundless_frames == IDLE_FRAMES);
        if let Some(ground) = self.ground.as_mut().filter(|_| has_ground) {
            ground.upload(gpu, encoder, &scene.ground);
        }
        if let Some(sprites) = &mut self.sprites {
            sprites.upload(gpu, scene);
        }
    }

    /// Solid things go first, so that the depth test spares what they hide. Blended things need what is behind them.
    pub fn draw<'a>(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        scene: &Scene,
        batches: impl Iterator<Item = (&'a GpuModel, &'a Batch)> + Clone,
        stats: &mut Stats,
    ) {
        let draw =
            |pass: &mut wgpu::RenderPass<'_>, stats: &mut Stats, styles: &[Style], wanted: &dyn Fn(&Batch) -> bool| {
                for (model, batch) in batches.clone().filter(|(_, batch)| wanted(batch)) {
                    styles.iter().for_each(|style| self.meshes.draw(pass, *style, model, batch, stats));
                }
            };
        let sprites = |pass: &mut wgpu::RenderPass<'_>, stats: &mut Stats, layer: Sprites| {
            self.sprites.iter().for_each(|sprites| sprites.draw(pass, layer, stats));
        };
        let is_subject = |batch: &Batch| scene.silhouette.is_some() && batch.emphasis == Emphasis::Subject;
        // These cost the least for each pixel, so they are the first to hide others.
        draw(pass, stats, &[Style::Miniature], &|_| true);
        draw(pass, stats, &[Style::Lit, Style::Plain], &|batch| !is_subject(batch));
        if let Some(ground) = self.ground.as_ref().filter(|_| scene.ground.slabs.is_some()) {
            ground.draw(pass, stats);
        }
        // The silhouette goes between the rest and the model itself, so that only other things count as hiding it.
        draw(pass, stats, &[Style::Silhouette, Style::Lit, Style::Plain], &is_subject);
        draw(pass, stats, &[Style::Fading], &|_| true);
        if self.is_outlined(scene) {
            draw(pass, stats, &[Style::Outline], &|batch| batch.emphasis != Emphasis::None);
        }
        if let Some(sky) = self.sky.as_ref().filter(|_| scene.atmosphere.horizon.is_some()) {
            sky.draw(pass, stats);
        }
        sprites(pass, stats, Sprites::Marks);
        sprites(pass, stats, Sprites::Decals);
        draw(pass, stats, &[Style::NearSide, Style::Translucent], &|_| true);
        sprites(pass, stats, Sprites::Particles);
    }
}
