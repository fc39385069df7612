//! Darkens the ground where things stand on it. See `contact.wgsl`.
//!
//! Each thing's footprint is drawn, blurred, into a small map seen from above, which the forward pass reads. That needs
//! no depth buffer to sample, so it costs a pixel one look-up where screen-space occlusion would cost a dozen.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::helpers::{GrowingBuffer, attachment, colour_pass, plain_pipeline};
use super::{Camera, Gpu, Instance, ModelId, Scene, Stats, shaders};
use crate::model::{Bounds, Model};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;
const MAP_SIZE: u32 = 256;
/// The side of the square that the map covers, round the middle of the view.
const SPAN: f32 = 52.0;
/// Anything wider is a floor or a whole wall, of which a footprint would say nothing.
const WIDEST: f32 = 5.0;
/// Anything this far above the ground no longer darkens it.
const HIGHEST: f32 = 0.9;

/// The box round the lowest quarter of a model: a tree's trunk, and not its crown.
#[derive(Clone, Copy)]
pub struct Footprint {
    base: Bounds,
    pub top: f32,
}

impl Footprint {
    pub fn of(model: &Model) -> Option<Self> {
        let palette = model.skeleton.palette(&model.skeleton.rest_pose());
        let points: Vec<Vec3> = model.vertices.iter().map(|vertex| vertex.posed_position(&palette)).collect();
        let top = Bounds::around(points.iter().copied()).max.y;
        let base = Bounds::around(points.into_iter().filter(|point| point.y < top / 4.0));
        (top > 0.0 && base.min.is_finite()).then_some(Self { base, top })
    }

    fn under(&self, instance: &Instance) -> Option<Blot> {
        let (height, half) =
            (instance.position.y + self.top * instance.scale, self.base.size().xz() * instance.scale / 2.0);
        let grounded = 1.0 - instance.position.y.abs() / HIGHEST;
        let look = &instance.look;
        let strength =
            (height * 1.6 - 0.2).clamp(0.0, 1.0) * grounded * look.contact * look.opacity * (1.0 - look.crumble);
        (strength > 0.02 && half.max_element() < WIDEST / 2.0).then(|| Blot {
            centre: (instance.position + instance.rotation * self.base.centre() * instance.scale).xz(),
            across: (instance.rotation * Vec3::X).xz().normalize_or(Vec2::X),
            half,
            blur: (0.2 + 0.25 * height + 0.3 * half.min_element()).min(1.0),
            strength,
        })
    }
}

/// Matches `Blot` in `contact.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Blot {
    centre: Vec2,
    across: Vec2,
    half: Vec2,
    blur: f32,
    strength: f32,
}

pub struct ContactPass {
    pub map: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
    blots: Vec<Blot>,
    buffer: GrowingBuffer,
}

impl ContactPass {
    pub fn new(gpu: &Gpu, frame: &wgpu::BindGroupLayout) -> Self {
        let (module, layout) = (shaders::CONTACT.compile(gpu, ""), gpu.pipeline_layout("contact", &[frame]));
        let buffers = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Blot>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
        })];
        // The darkest wins, so that a wall made of many pieces is no darker where they join.
        let darkest = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::One,
            dst_factor: wgpu::BlendFactor::One,
            operation: wgpu::BlendOperation::Max,
        };
        let blend = Some(wgpu::BlendState { color: darkest, alpha: darkest });
        let targets = [Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })];
        let pipeline = gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            ..plain_pipeline(
                "contact",
                &layout,
                module.vertex("vertex", &buffers),
                module.fragment("fragment", &targets),
            )
        });
        Self {
            map: gpu.new_texture(&attachment("contact", UVec2::splat(MAP_SIZE), FORMAT)),
            pipeline,
            blots: Vec::new(),
            buffer: GrowingBuffer::new(gpu, "blots", wgpu::BufferUsages::VERTEX),
        }
    }

    /// The map's corner, which moves by whole texels so that nothing shimmers, then the inverse of its size.
    pub fn area(camera: &Camera) -> Vec4 {
        let texel = SPAN / MAP_SIZE as f32;
        let middle = (camera.ground_at(Vec2::new(0.5, 0.45), 1.0) / texel).round() * texel;
        Vec4::from((middle - SPAN / 2.0, Vec2::splat(1.0 / SPAN)))
    }

    pub fn upload(&mut self, gpu: &Gpu, scene: &Scene, footprint: impl Fn(ModelId) -> Option<Footprint>) {
        let middle = Self::area(&scene.camera).xy() + SPAN / 2.0;
        // The map's edge stays clear, since it stands for everything beyond.
        let is_on_map =
            |instance: &&Instance| (instance.position.xz() - middle).abs().max_element() < SPAN / 2.0 - WIDEST;
        self.blots.clear();
        let near = scene.instances.iter().filter(is_on_map);
        self.blots.extend(near.filter_map(|instance| footprint(instance.model)?.under(instance)));
        self.buffer.upload(gpu, &self.blots);
    }

    pub fn draw(&self, encoder: &mut wgpu::CommandEncoder, frame: &wgpu::BindGroup, stats: &mut Stats) {
        let mut pass = colour_pass(encoder, "contact", &self.map, wgpu::LoadOp::Clear(wgpu::Color::BLACK), None);
        if !self.blots.is_empty() {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, frame, &[]);
            pass.set_vertex_buffer(0, self.buffer.buffer.slice(..));
            pass.draw(0..4, 0..self.blots.len() as u32);
            stats.count(2, self.blots.len());
        }
    }
}
