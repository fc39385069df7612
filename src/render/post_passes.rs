//! The HDR targets, and the passes that blur them and map them onto the screen. See `post.wgsl`.

use std::cell::OnceCell;
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec3};
use strum::EnumCount;
use wgpu::{BindingResource, LoadOp, ShaderStages, TextureFormat};

use super::helpers::{SAMPLER, TEXTURE, UNIFORM, Uniform, attachment, cleared_depth, colour_pass, plain_pipeline};
use super::quality::Effects;
use super::shaders::{self, Module};
use super::timing::{Pass, Timing};
use super::{Gpu, Grade, Quality, Stats};

/// Sixteen bits would halve its memory, but the layers of a face are only two millimetres apart and would flicker.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
/// It holds sRGB as plain bytes, as the screen and the interface's textures do.
const FINISHED_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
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

/// Each is an entry point of `post.wgsl`, and a format to draw to.
#[derive(Clone, Copy, EnumCount)]
enum Step {
    Shrink,
    Grow,
    Backdrop,
    Finish,
    FinishAndStretch,
    FinishSmall,
    Stretch,
}

pub struct PostPasses {
    quality: Quality,
    bloom: bool,
    screen_format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    grade: Uniform<GradeUniform>,
    bilinear: wgpu::Sampler,
    module: Module,
    pipelines: [OnceCell<wgpu::RenderPipeline>; Step::COUNT],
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
    picture_and_bloom: wgpu::BindGroup,
    blurs: Vec<Level>,
    /// The finished picture, where it has under half of the screen's pixels.
    small: Option<Level>,
    pub backdrop: wgpu::TextureView,
}

impl PostPasses {
    pub fn new(gpu: &Gpu, screen_format: TextureFormat, quality: Quality, effects: Effects) -> Self {
        let budget = quality.budget().spent_on(effects);
        Self {
            quality,
            bloom: budget.bloom,
            screen_format,
            layout: gpu.layout("post", ShaderStages::FRAGMENT, &[UNIFORM, SAMPLER, TEXTURE, TEXTURE]),
            grade: Uniform::new(gpu, "grade"),
            bilinear: gpu.bilinear_sampler(),
            module: shaders::POST.compile(gpu, &shaders::post_constants(budget)),
            pipelines: Default::default(),
            targets: None,
        }
    }

    fn pipeline(&self, gpu: &Gpu, step: Step) -> &wgpu::RenderPipeline {
        self.pipelines[step as usize].get_or_init(|| {
            let (entry, format, blend) = match step {
                Step::Shrink => ("shrink", gpu.hdr_format(), None),
                Step::Grow => ("grow", gpu.hdr_format(), Some(wgpu::BlendState::ALPHA_BLENDING)),
                Step::Backdrop => ("backdrop", FINISHED_FORMAT, None),
                Step::Finish => ("finish", self.screen_format, None),
                Step::FinishAndStretch => ("finish_and_stretch", self.screen_format, None),
                Step::FinishSmall => ("finish", FINISHED_FORMAT, None),
                Step::Stretch => ("stretch", self.screen_format, None),
            };
            let targets = [Some(wgpu::ColorTargetState { blend, ..format.into() })];
            let (vertex, fragment) = (self.module.vertex("vertex", &[]), self.module.fragment(entry, &targets));
            gpu.render_pipeline(&plain_pipeline(entry, &gpu.pipeline_layout("post", &[&self.layout]), vertex, fragment))
        })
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
        self.grade.set(gpu, uniform);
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
            let resources =
                [post.grade.buffer.as_entire_binding(), BindingResource::Sampler(&post.bilinear), source, blurred];
            gpu.bind("post", &post.layout, &resources)
        };
        let divided = |divisor: u32| (render_size / divisor).max(UVec2::ONE);
        let level = |divisor: u32, format: TextureFormat| {
            let view = gpu.new_texture(&attachment("picture", divided(divisor), format));
            Level { source: read(&view, &view), view }
        };
        let levels = if post.bloom { BLUR_DIVISORS.len() } else { BACKDROP_LEVEL + 1 };
        let blurs: Vec<Level> =
            BLUR_DIVISORS[..levels].iter().map(|divisor| level(*divisor, gpu.hdr_format())).collect();
        let picture = level(1, gpu.hdr_format());
        let is_small = 2 * render_size.element_product() < screen_size.element_product();
        Self {
            screen_size,
            render_size,
            multisampled: (sample_count > 1).then(|| transient("multisampled picture", gpu.hdr_format())),
            depth: transient("depth", DEPTH_FORMAT),
            picture_and_bloom: read(&picture.view, &blurs[0].view),
            backdrop: gpu.new_texture(&attachment("backdrop", divided(BLUR_DIVISORS[BACKDROP_LEVEL]), FINISHED_FORMAT)),
            small: is_small.then(|| level(1, FINISHED_FORMAT)),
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

    /// The passes between the world and the screen. The picture is shrunk level by level and grown back, for bloom and
    /// the interface's backdrop, and a small picture is finished.
    pub fn post_process(
        &self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        post: &PostPasses,
        backdrop: bool,
        timing: &Timing,
        stats: &mut Stats,
    ) {
        let larger = std::iter::once(&self.picture).chain(&self.blurs).filter(|_| post.bloom || backdrop);
        let shrinks = larger.zip(&self.blurs).map(|(from, to)| (Step::Shrink, &from.source, &to.view, OVERWRITE));
        let pairs = self.blurs.windows(2).rev().filter(|_| post.bloom);
        let grows = pairs.map(|pair| (Step::Grow, &pair[1].source, &pair[0].view, LoadOp::Load));
        let backdrop =
            backdrop.then_some((Step::Backdrop, &self.blurs[BACKDROP_LEVEL].source, &self.backdrop, OVERWRITE));
        let small =
            self.small.as_ref().map(|small| (Step::FinishSmall, &self.picture_and_bloom, &small.view, OVERWRITE));
        let mut steps = shrinks.chain(grows).chain(backdrop).chain(small).enumerate().peekable();
        if steps.peek().is_none() {
            timing.skip(encoder, Pass::Blur);
        }
        while let Some((index, (step, from, to, load))) = steps.next() {
            let timestamps = timing.span(Pass::Blur, index == 0, steps.peek().is_none());
            fill(&mut colour_pass(encoder, "blur", to, load, timestamps), post.pipeline(gpu, step), from, stats);
        }
    }

    pub fn present(&self, gpu: &Gpu, pass: &mut wgpu::RenderPass<'_>, post: &PostPasses, stats: &mut Stats) {
        let (step, source) = match &self.small {
            Some(small) => (Step::Stretch, &small.source),
            None if self.render_size == self.screen_size => (Step::Finish, &self.picture_and_bloom),
            None => (Step::FinishAndStretch, &self.picture_and_bloom),
        };
        fill(pass, post.pipeline(gpu, step), source, stats);
    }
}

/// One triangle, large enough to cover the target.
fn fill(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline, source: &wgpu::BindGroup, stats: &mut Stats) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, source, &[]);
    pass.draw(0..3, 0..1);
    stats.count(1, 1);
}
