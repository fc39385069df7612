//! The HDR targets, and the passes that blur them and map them onto the screen. See `post.wgsl`.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec3};
use wgpu::{BindingResource, LoadOp, ShaderStages, TextureFormat};

use super::helpers::{SAMPLER, TEXTURE, UNIFORM, attachment, cleared_depth, colour_pass, plain_pipeline};
use super::quality::Budget;
use super::shaders;
use super::timing::{Pass, Timing};
use super::{Gpu, Grade, Quality, Stats};

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
/// What egui asks of a texture that it draws.
const BACKDROP_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// The blur's levels, as divisors of the picture's size.
const BLUR_DIVISORS: [u32; 4] = [4, 8, 16, 32];
/// The level that the interface's backdrop is made from.
const BACKDROP_LEVEL: usize = 1;
const OVERWRITE: LoadOp<wgpu::Color> = LoadOp::Clear(wgpu::Color::BLACK);

/// Matches `Grade` in `post.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GradeUniform {
    pub edge_colour: Vec3,
    pub edge_strength: f32,
    pub shadows: Vec3,
    pub saturation: f32,
    pub highlights: Vec3,
    pub exposure: f32,
    pub contrast: f32,
    pub vignette: f32,
    pub bloom: f32,
    padding: f32,
}

pub struct PostPasses {
    quality: Quality,
    layout: wgpu::BindGroupLayout,
    grade: wgpu::Buffer,
    bilinear: wgpu::Sampler,
    shrink: wgpu::RenderPipeline,
    grow: wgpu::RenderPipeline,
    backdrop: wgpu::RenderPipeline,
    present: wgpu::RenderPipeline,
    targets: Option<Rc<Targets>>,
}

/// A texture, and the bind group through which a later pass reads it.
struct Level {
    view: wgpu::TextureView,
    source: wgpu::BindGroup,
}

/// Everything whose size follows the screen's.
pub struct Targets {
    screen_size: UVec2,
    pub render_size: UVec2,
    multisampled: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
    picture: Level,
    blurs: Vec<Level>,
    picture_and_bloom: wgpu::BindGroup,
    pub backdrop: wgpu::TextureView,
}

impl PostPasses {
    pub fn new(gpu: &Gpu, screen_format: TextureFormat, quality: Quality, extras: bool) -> Self {
        let layout = gpu.layout("post", ShaderStages::FRAGMENT, &[UNIFORM, SAMPLER, TEXTURE, TEXTURE]);
        let pipeline_layout = gpu.pipeline_layout("post", &[&layout]);
        let module = shaders::POST.compile(gpu, &shaders::post_constants(Budget { extras, ..quality.budget() }));
        let pipeline = |entry: &str, format: TextureFormat, blend| {
            let targets = [Some(wgpu::ColorTargetState { blend, ..format.into() })];
            let (vertex, fragment) = (module.vertex("vertex", &[]), module.fragment(entry, &targets));
            gpu.render_pipeline(&plain_pipeline(entry, &pipeline_layout, vertex, fragment))
        };
        Self {
            quality,
            grade: gpu.uniform_buffer::<GradeUniform>("grade"),
            bilinear: gpu.bilinear_sampler(),
            shrink: pipeline("shrink", gpu.hdr_format(), None),
            grow: pipeline("grow", gpu.hdr_format(), Some(wgpu::BlendState::ALPHA_BLENDING)),
            backdrop: pipeline("backdrop", BACKDROP_FORMAT, None),
            present: pipeline("present", screen_format, None),
            layout,
            targets: None,
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, screen_size: UVec2, grade: &Grade) -> Rc<Targets> {
        let Grade { edge_colour, edge_strength, shadows, saturation, highlights, exposure, contrast, vignette, bloom } =
            *grade;
        let uniform = GradeUniform {
            edge_colour,
            edge_strength,
            shadows,
            saturation,
            highlights,
            exposure,
            contrast,
            vignette,
            bloom,
            padding: 0.0,
        };
        gpu.write(&self.grade, &[uniform]);
        let fitting = self.targets.take().filter(|targets| targets.screen_size == screen_size);
        let targets = fitting.unwrap_or_else(|| Rc::new(Targets::new(gpu, self, screen_size)));
        self.targets.insert(targets).clone()
    }
}

impl Targets {
    fn new(gpu: &Gpu, post: &PostPasses, screen_size: UVec2) -> Self {
        let (render_size, sample_count) = (post.quality.render_size(screen_size), post.quality.budget().samples);
        let transient = |label, format| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            gpu.new_texture(&wgpu::TextureDescriptor { sample_count, usage, ..attachment(label, render_size, format) })
        };
        let read = |source: &wgpu::TextureView, blurred: &wgpu::TextureView| {
            let [source, blurred] = [source, blurred].map(BindingResource::TextureView);
            let resources = [post.grade.as_entire_binding(), BindingResource::Sampler(&post.bilinear), source, blurred];
            gpu.bind("post", &post.layout, &resources)
        };
        let divided = |divisor: u32| (render_size / divisor).max(UVec2::ONE);
        let level = |divisor: u32| {
            let view = gpu.new_texture(&attachment("hdr picture", divided(divisor), gpu.hdr_format()));
            Level { source: read(&view, &view), view }
        };
        let picture = level(1);
        let levels = if post.quality.budget().bloom { BLUR_DIVISORS.len() } else { BACKDROP_LEVEL + 1 };
        let blurs: Vec<Level> = BLUR_DIVISORS.into_iter().take(levels).map(level).collect();
        Self {
            screen_size,
            render_size,
            multisampled: (sample_count > 1).then(|| transient("multisampled picture", gpu.hdr_format())),
            depth: transient("depth", DEPTH_FORMAT),
            picture_and_bloom: read(&picture.view, &blurs[0].view),
            backdrop: gpu.new_texture(&attachment("backdrop", divided(BLUR_DIVISORS[BACKDROP_LEVEL]), BACKDROP_FORMAT)),
            picture,
            blurs,
        }
    }

    pub fn aspect(&self) -> f32 {
        self.screen_size.x as f32 / self.screen_size.y as f32
    }

    /// Only the resolved picture is stored, so a tiled GPU never writes samples or depth to memory.
    pub fn begin_world<'e>(
        &self,
        encoder: &'e mut wgpu::CommandEncoder,
        background: Vec3,
        timestamp_writes: Option<wgpu::RenderPassTimestampWrites<'_>>,
    ) -> wgpu::RenderPass<'e> {
        let [r, g, b] = background.to_array().map(f64::from);
        let (view, resolve_target, store) = match &self.multisampled {
            Some(samples) => (samples, Some(&self.picture.view), wgpu::StoreOp::Discard),
            None => (&self.picture.view, None, wgpu::StoreOp::Store),
        };
        let ops = wgpu::Operations { load: LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }), store };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("world"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops,
            })],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, wgpu::StoreOp::Discard)),
            timestamp_writes,
            ..Default::default()
        })
    }

    /// Shrinks the picture level by level and grows it back. Bloom and the interface's blur share the result.
    pub fn blur(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        post: &PostPasses,
        backdrop: bool,
        timing: &Timing,
        stats: &mut Stats,
    ) {
        let larger = std::iter::once(&self.picture).chain(&self.blurs);
        let shrinks = larger.zip(&self.blurs).map(|(from, to)| (&post.shrink, from, &to.view, OVERWRITE));
        let grows = self.blurs.windows(2).rev().map(|pair| (&post.grow, &pair[1], &pair[0].view, LoadOp::Load));
        let backdrop = backdrop.then_some((&post.backdrop, &self.blurs[BACKDROP_LEVEL], &self.backdrop, OVERWRITE));
        let bloom = post.quality.budget().bloom;
        let mut steps = shrinks.chain(grows.filter(|_| bloom)).chain(backdrop).enumerate().peekable();
        while let Some((step, (pipeline, from, to, load))) = steps.next() {
            let timestamps = timing.span(Pass::Blur, step == 0, steps.peek().is_none());
            fill(&mut colour_pass(encoder, "blur", to, load, timestamps), pipeline, &from.source, stats);
        }
    }

    pub fn present(&self, pass: &mut wgpu::RenderPass<'_>, post: &PostPasses, stats: &mut Stats) {
        fill(pass, &post.present, &self.picture_and_bloom, stats);
    }
}

/// One triangle, large enough to cover the target.
fn fill(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline, source: &wgpu::BindGroup, stats: &mut Stats) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, source, &[]);
    pass.draw(0..3, 0..1);
    stats.count(1, 1);
}
