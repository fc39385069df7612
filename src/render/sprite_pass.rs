//! Draws marks, decals and particles: one draw each, whatever their shapes. See `sprite.wgsl`.

use super::helpers::{GrowingBuffer, depth_test};
use super::post_passes::DEPTH_FORMAT;
use super::quality::Budget;
use super::shaders;
use super::{Gpu, Scene, Sprite, Stats};

/// There are no vertices: the buffer steps once a sprite, and the shader makes four corners from the vertex index.
const SPRITES: [Option<wgpu::VertexBufferLayout<'static>>; 1] = [Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x3, 4 => Uint32, 5 => Float32],
})];

struct Layer {
    pipeline: wgpu::RenderPipeline,
    sprites: GrowingBuffer,
    count: usize,
}

#[derive(Clone, Copy)]
pub enum Sprites {
    Marks,
    Decals,
    Particles,
}

pub struct SpritePass([Layer; 3]);

impl SpritePass {
    pub fn new(gpu: &Gpu, budget: Budget, groups: [&wgpu::BindGroupLayout; 2]) -> Self {
        let module = shaders::SPRITE.compile(gpu, &shaders::light_constants(budget));
        let layout = gpu.pipeline_layout("sprite", &groups);
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let kinds = [("mark", "lit_fragment"), ("decal", "fragment"), ("particle", "fragment")];
        Self(kinds.map(|(kind, fragment)| Layer {
            pipeline: gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(kind),
                layout: Some(&layout),
                vertex: module.vertex(kind, &SPRITES),
                fragment: Some(
                    module.fragment(fragment, &[Some(wgpu::ColorTargetState { blend, ..gpu.hdr_format().into() })]),
                ),
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                // Blended things are hidden by what is solid, and hide nothing themselves.
                depth_stencil: Some(depth_test(DEPTH_FORMAT, wgpu::CompareFunction::Less, false)),
                multisample: wgpu::MultisampleState { count: budget.samples, ..Default::default() },
                multiview_mask: None,
                cache: None,
            }),
            sprites: GrowingBuffer::new(gpu, kind, wgpu::BufferUsages::VERTEX),
            count: 0,
        }))
    }

    pub fn upload(&mut self, gpu: &Gpu, scene: &Scene) {
        for (layer, sprites) in self.0.iter_mut().zip([&scene.marks, &scene.decals, &scene.particles]) {
            layer.sprites.upload(gpu, sprites);
            layer.count = sprites.len();
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, sprites: Sprites, stats: &mut Stats) {
        let layer = &self.0[sprites as usize];
        if layer.count > 0 {
            pass.set_pipeline(&layer.pipeline);
            pass.set_vertex_buffer(0, layer.sprites.buffer.slice(..));
            pass.draw(0..4, 0..layer.count as u32);
            stats.count(2, layer.count);
        }
    }
}
