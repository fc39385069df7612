//! The renderer. It knows no orc and no mode: it draws a [`Scene`], then the interface over it.
//!
//! `scene`, `atmosphere`, `ground`, `sprite` and `overlay` are the plain data that it is given.
//!
//! To learn wgpu from it, read in this order:
//!
//! | File | Shows |
//! |---|---|
//! | `adapters`, `gpu` | Asking for a device, and surviving its errors and its loss |
//! | `helpers` | The descriptors that everything else is made from |
//! | `sky_pass`, `sky.wgsl` | The smallest whole pass: a pipeline and one triangle |
//! | `sprite_pass`, `sprite.wgsl` | An instance buffer, and blending |
//! | `post_passes`, `post.wgsl` | Drawing to textures and reading them back, MSAA, and resizing |
//! | `frame`, `culling`, `batches`, `gpu_instance` | Uniform and instance buffers, and what is uploaded each frame |
//! | `light_map` | Writing to a texture from the CPU |
//! | `overlay_pass`, `overlay.wgsl` | Index buffers, scissors, and writing to part of a texture |
//! | `contact_pass`, `contact.wgsl` | Drawing a map that a later pass reads, and a blend that keeps the greater |
//! | `gpu_model`, `mesh_pass`, `mesh.wgsl` | Vertex layouts, textures, pipelines specialised by constants, and sample masks |
//! | `pose_pass`, `pose.wgsl` | A compute pass that writes a texture for a vertex shader |
//! | `cascades`, `shadow_pass`, `light.wgsl` | A depth-only pass, viewports and comparison samplers |
//! | `miniature.wgsl` | Lighting in a vertex shader, and when that pays |
//! | `lamps`, and `lamplight` in `light.wgsl` | Many lights in a forward pass |
//! | `pattern_pass`, `pattern.wgsl` | Two colour attachments, views of one layer and level, and making mipmaps |
//! | `ground_pass`, `ground.wgsl`, `liquid.wgsl` | Uploading only what changed, and sampling inside branches |
//! | `shading`, `world_passes`, then [`Renderer::draw`] | The order of one frame |
//! | `timing`, `offscreen` | Queries, and mapping a buffer to read it |
//!
//! Bind groups are numbered by how seldom they change, since setting one costs time:
//!
//! | Pass | Group 0, once a frame | Group 1 | Group 2 |
//! |---|---|---|---|
//! | Pose | Poses, and the joints to write | A model's skeleton and clips | |
//! | Shadow | Camera, light and joints | A cascade's matrix | A part's texture |
//! | Contact, sky | The same | | |
//! | Mesh | The same | The shadow and contact maps | A part's texture |
//! | Ground | The same | The same | Its materials, map and patterns |
//! | Sprite | The same | The same | |

mod adapters;
mod atmosphere;
pub mod batches;
mod camera;
pub mod cascades;
mod contact_pass;
pub mod culling;
mod frame;
mod gpu;
mod gpu_instance;
mod gpu_model;
mod ground;
mod ground_pass;
mod helpers;
pub mod lamps;
mod light_map;
mod mesh_pass;
mod offscreen;
mod overlay;
mod overlay_pass;
mod pattern_pass;
mod pose_pass;
mod post_passes;
mod preset;
mod quality;
mod reload;
mod scene;
mod shaders;
mod shading;
mod shadow_pass;
mod sky_pass;
mod sprite;
mod sprite_pass;
mod timing;
mod world_passes;

#[cfg(test)]
pub mod tests;

pub use adapters::Rejection;
pub use atmosphere::{Atmosphere, Fog, Grade, Lamp, LightMap, Mist, srgb};
pub use camera::Camera;
pub use gpu::{Gpu, GpuError};
pub use ground::{Channel, Fill, Ground, GroundMap, GroundVertex, Liquid, LiquidKind, Material, Pattern};
pub use offscreen::{Offscreen, Reading};
pub use overlay::{BACKDROP, Overlay};
pub use preset::Preset;
pub use quality::Quality;
pub use scene::{ClipTime, Emphasis, Instance, Look, ModelId, Models, Pose, Scene, Substance};
pub use sprite::{Shape, Sprite, Token};
pub use timing::Pass;

use glam::UVec2;
use strum::EnumCount;

use overlay_pass::OverlayPass;
use post_passes::PostPasses;
use quality::Effects;
use timing::Timing;
use world_passes::WorldPasses;

/// What the last frame cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub draws: u32,
    pub triangles: u64,
    /// How many models the GPU holds.
    pub models: usize,
    /// From a recent frame, where the GPU has timestamps and they were asked for.
    pub gpu_ms: Option<[f32; Pass::COUNT]>,
}

impl Stats {
    fn count(&mut self, triangles: u32, instances: usize) {
        self.draws += 1;
        self.triangles += u64::from(triangles) * instances as u64;
    }
}

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    quality: Quality,
    /// Once a scene has needed one it stays, so that the shaders are seldom compiled again.
    effects: Effects,
    world: WorldPasses,
    post: PostPasses,
    overlay: OverlayPass,
    timing: Timing,
    stats: Stats,
    shaders_edited: Option<std::time::SystemTime>,
}

impl Renderer {
    /// `format` is that of the views drawn to. It must not be an sRGB one; see `post.wgsl`.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        Self {
            world: WorldPasses::new(&gpu, quality.budget()),
            post: PostPasses::new(&gpu, format, quality, Effects::default()),
            effects: Effects::default(),
            overlay: OverlayPass::new(&gpu, format),
            timing: Timing::new(&gpu),
            stats: Stats::default(),
            shaders_edited: reload::last_edit(),
            gpu,
            format,
            quality,
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if quality.preset != self.quality.preset {
            self.world = WorldPasses::new(&self.gpu, quality.budget());
        }
        if quality != self.quality {
            self.post = PostPasses::new(&self.gpu, self.format, quality, self.effects);
        }
        self.quality = quality;
    }

    /// A shader that does not compile is reported, and the old ones stay.
    pub fn reload_edited_shaders(&mut self) {
        let edited = reload::last_edit();
        if std::mem::replace(&mut self.shaders_edited, edited) == edited {
            return;
        }
        let trial = self.gpu.on_trial();
        let rebuilt = trial.watched(|| {
            let post = PostPasses::new(&trial, self.format, self.quality, self.effects);
            (self.world.recompiled(&trial), post, self.overlay.recompiled(&trial, self.format))
        });
        // Natively the answer is ready at once.
        match trial.failure() {
            Some(error) => log::error!("{error}"),
            None => (self.world, self.post, self.overlay.pipeline) = rebuilt,
        }
    }

    /// Draws and submits one frame. A model's pipelines are built when it is first seen in `models`.
    pub fn draw(
        &mut self,
        scene: &Scene,
        models: &Models,
        overlay: Option<Overlay>,
        target: &wgpu::TextureView,
    ) -> wgpu::SubmissionIndex {
        let gpu = &self.gpu;
        let effects = scene.effects(self.effects);
        if std::mem::replace(&mut self.effects, effects) != effects {
            self.post = PostPasses::new(gpu, self.format, self.quality, effects);
        }
        self.world.prepare(gpu, scene, models, effects);
        let size = UVec2::new(target.texture().width(), target.texture().height());
        // An encoder only records. Nothing runs until the submit below, and every buffer write lands before it.
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });
        self.stats = Stats { gpu_ms: self.timing.begin_frame(gpu, scene.diagnostics.time_passes), ..Stats::default() };

        let targets = self.post.prepare(gpu, size, &scene.grade);
        self.world.draw(gpu, &mut encoder, scene, &targets, &self.timing, &mut self.stats);
        targets.post_process(gpu, &mut encoder, &self.post, overlay.is_some(), &self.timing, &mut self.stats);

        let clear = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let mut pass = helpers::colour_pass(&mut encoder, "screen", target, clear, self.timing.whole(Pass::Screen));
        targets.present(gpu, &mut pass, &self.post, &mut self.stats);
        if let Some(overlay) = &overlay {
            self.overlay.upload(gpu, overlay, &targets.backdrop, size);
            self.overlay.draw(&mut pass, overlay, &mut self.stats);
        }
        drop(pass);

        self.timing.resolve(&mut encoder);
        let submission = gpu.queue.submit([encoder.finish()]);
        self.timing.read_back();
        submission
    }
}
