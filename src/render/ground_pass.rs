//! Draws the painted ground in one draw, and uploads its slabs and its map only when they change. See `ground.wgsl`.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec4};
use wgpu::{BindingResource, BufferUsages, ShaderStages, TextureUsages};

use super::helpers::{GrowingBuffer, SAMPLER, TEXTURE_ARRAY, UNIFORM, attachment, depth_test, plain_pipeline};
use super::pattern_pass::PatternPass;
use super::post_passes::DEPTH_FORMAT;
use super::quality::Budget;
use super::{Gpu, Ground, GroundMap, GroundVertex, Stats, shaders};

/// Matches `Ground` in `ground.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GroundUniform {
    pub area: Vec4,
    pub materials: [[Vec4; 4]; Ground::MATERIALS],
    pub liquids: [[Vec4; 3]; Ground::LIQUIDS],
}

impl GroundUniform {
    fn new(Ground { map, materials, liquids, .. }: &Ground) -> Self {
        let size = map.size.max(UVec2::ONE).as_vec2() * GroundMap::TEXEL;
        Self {
            area: Vec4::from((map.origin - GroundMap::TEXEL / 2.0, size.recip())),
            materials: materials.map(|material| {
                [
                    material.colour.extend(1.0 / material.scale),
                    material.second.extend(material.gloss),
                    material.seam.extend(material.relief),
                    (material.seam * material.glow).extend(-material.scale.log2()),
                ]
            }),
            liquids: liquids.map(|liquid| {
                let kind = f32::from(liquid.kind as u8);
                [liquid.shallow.extend(kind), liquid.deep.extend(liquid.glow), liquid.edge.extend(liquid.sunk)]
            }),
        }
    }
}

/// The map's texture, and the bind group that holds it.
struct Bound {
    map: wgpu::TextureView,
    size: UVec2,
    revision: Option<u32>,
    is_wet: bool,
    group: wgpu::BindGroup,
}

pub struct GroundPass {
    pipeline: wgpu::RenderPipeline,
    /// It leaves out the liquids, which are half of the shader.
    dry_pipeline: wgpu::RenderPipeline,
    has_liquid_slab: bool,
    layout: wgpu::BindGroupLayout,
    uniform: wgpu::Buffer,
    patterns: PatternPass,
    repeating: wgpu::Sampler,
    bound: Option<Bound>,
    slabs: Arc<Vec<GroundVertex>>,
    vertices: GrowingBuffer,
}

impl GroundPass {
    pub fn new(gpu: &Gpu, budget: Budget, [frame, shadows]: [&wgpu::BindGroupLayout; 2]) -> Self {
        let layout = gpu.layout("ground", ShaderStages::FRAGMENT, &[UNIFORM, TEXTURE_ARRAY, TEXTURE_ARRAY, SAMPLER]);
        let groups = gpu.pipeline_layout("ground", &[frame, shadows, &layout]);
        let module = shaders::GROUND.compile(gpu, &shaders::light_constants(budget));
        let buffers = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<GroundVertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Uint32],
        })];
        let targets = [Some(gpu.hdr_format().into())];
        let pipeline = |entry: &str| {
            gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
                depth_stencil: Some(depth_test(DEPTH_FORMAT, wgpu::CompareFunction::Less, true)),
                multisample: wgpu::MultisampleState { count: budget.samples, ..Default::default() },
                ..plain_pipeline("ground", &groups, module.vertex("vertex", &buffers), module.fragment(entry, &targets))
            })
        };
        // A top-down view spans less than two levels, so the step between them does not show and is not blended.
        let repeating = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("patterns"),
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self {
            pipeline: pipeline("fragment"),
            dry_pipeline: pipeline("dry_fragment"),
            has_liquid_slab: false,
            layout,
            uniform: gpu.uniform_buffer::<GroundUniform>("ground"),
            patterns: PatternPass::new(gpu, budget.pattern_size),
            repeating,
            bound: None,
            slabs: Arc::default(),
            vertices: GrowingBuffer::new(gpu, "slabs", BufferUsages::VERTEX),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, ground: &Ground) {
        gpu.write(&self.uniform, &[GroundUniform::new(ground)]);
        self.patterns.update(gpu, encoder, ground);
        if let Some(slabs) = ground.slabs.as_ref().filter(|slabs| !Arc::ptr_eq(slabs, &self.slabs)) {
            self.vertices.upload(gpu, slabs.as_slice());
            self.has_liquid_slab = slabs.iter().any(GroundVertex::is_liquid);
            self.slabs = slabs.clone();
        }
        let map = &ground.map;
        let fitting = self.bound.take().filter(|bound| bound.size == map.size);
        let mut bound = fitting.unwrap_or_else(|| self.bind(gpu, map.size));
        if bound.revision.replace(map.revision) != Some(map.revision) && !map.texels.is_empty() {
            let texture = bound.map.texture();
            gpu.write_texels(texture.as_image_copy(), texture.size(), &map.texels);
            bound.is_wet = map.is_wet();
        }
        self.bound = Some(bound);
    }

    fn bind(&self, gpu: &Gpu, size: UVec2) -> Bound {
        let mut descriptor = attachment("ground map", size.max(UVec2::ONE), wgpu::TextureFormat::Rgba8Unorm);
        descriptor.size.depth_or_array_layers = GroundMap::LAYERS;
        descriptor.usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let map = gpu.new_texture(&descriptor);
        let resources = [
            self.uniform.as_entire_binding(),
            BindingResource::TextureView(&map),
            BindingResource::TextureView(&self.patterns.layers),
            BindingResource::Sampler(&self.repeating),
        ];
        let group = gpu.bind("ground", &self.layout, &resources);
        Bound { map, size, revision: None, is_wet: false, group }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut Stats) {
        let Some(bound) = self.bound.as_ref().filter(|_| !self.slabs.is_empty()) else { return };
        pass.set_pipeline(if bound.is_wet || self.has_liquid_slab { &self.pipeline } else { &self.dry_pipeline });
        pass.set_bind_group(2, &bound.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.buffer.slice(..));
        pass.draw(0..self.slabs.len() as u32, 0..1);
        stats.count(self.slabs.len() as u32 / 3, 1);
    }
}
