//! The shadow maps, and the pass that draws casters into them, one cascade after another. See `shadow.wgsl`.

use std::collections::HashMap;

use glam::{Mat4, UVec2};
use wgpu::{BindingResource, BindingType, ShaderStages};

use super::batches::Batch;
use super::cascades::{Cascades, ROW_STEP};
use super::culling::FIRST_CASCADE_VIEW;
use super::frame::FrameBuffers;
use super::gpu_model::{GpuModel, VERTEX_BUFFERS};
use super::helpers::{TEXTURE, UNIFORM, Uniform, attachment, cleared_depth, depth_test};
use super::shaders::{self, Variant, Variants};
use super::timing::{Pass, Timing};
use super::{Gpu, Stats};

/// The sun's projection is linear, so sixteen bits resolve a millimetre.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;

/// A cascade's bind group 1.
struct Projection {
    clip_from_world: Uniform<Mat4>,
    group: wgpu::BindGroup,
}

/// The texture of every cascade's band.
struct Maps {
    rows: u32,
    view: wgpu::TextureView,
    reading: wgpu::BindGroup,
}

pub struct ShadowPass {
    /// How the camera's pass reads the maps: its bind group 1.
    pub reading_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    maps: Option<Maps>,
    projections: Vec<Projection>,
    shader: Variants,
    layout: wgpu::PipelineLayout,
    pipelines: HashMap<Variant, wgpu::RenderPipeline>,
}

impl ShadowPass {
    pub fn new(gpu: &Gpu, cascades: usize, [frame, surface]: [&wgpu::BindGroupLayout; 2]) -> Self {
        let projection_layout = gpu.layout("cascade", ShaderStages::VERTEX, &[UNIFORM]);
        let projection = |_| {
            let clip_from_world = Uniform::new(gpu, "cascade");
            let group = gpu.bind("cascade", &projection_layout, &[clip_from_world.buffer.as_entire_binding()]);
            Projection { clip_from_world, group }
        };
        let view_dimension = wgpu::TextureViewDimension::D2;
        let bindings = [
            BindingType::Texture { sample_type: wgpu::TextureSampleType::Depth, view_dimension, multisampled: false },
            BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
            TEXTURE,
        ];
        Self {
            reading_layout: gpu.layout("shadow maps", ShaderStages::VERTEX_FRAGMENT, &bindings),
            // It compares four depths with ours and filters the answers, so one sample already has a soft edge.
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some("shadow comparison"),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                compare: Some(wgpu::CompareFunction::LessEqual),
                ..Default::default()
            }),
            maps: None,
            projections: (0..cascades).map(projection).collect(),
            shader: shaders::SHADOW.variants(),
            layout: gpu.pipeline_layout("shadow", &[frame, &projection_layout, surface]),
            pipelines: HashMap::new(),
        }
    }

    pub fn reading(&self) -> Option<&wgpu::BindGroup> {
        self.maps.as_ref().map(|maps| &maps.reading)
    }

    /// Depth does not depend on colour, so many variants share a pipeline.
    fn key(variant: Variant) -> Variant {
        Variant { textured: false, faceted: false, ..variant }
    }

    pub fn prepare(&mut self, gpu: &Gpu, variant: Variant) {
        let variant = Self::key(variant);
        self.pipelines.entry(variant).or_insert_with(|| {
            let module = self.shader.module(gpu, &shaders::surface_constants(variant));
            gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("shadow"),
                layout: Some(&self.layout),
                vertex: module.vertex(if variant.cut_out { "cut_out" } else { "solid" }, &VERTEX_BUFFERS),
                fragment: variant.cut_out.then(|| module.fragment("test_alpha", &[])),
                primitive: variant.primitive(),
                depth_stencil: Some(depth_test(FORMAT, wgpu::CompareFunction::Less, true)),
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        });
    }

    /// Makes room for the cascades, and tells them how many rows they have. The `contact` map is read with the shadow
    /// maps, because like them it cannot be bound while it is drawn.
    pub fn upload(&mut self, gpu: &Gpu, cascades: &mut Cascades, contact: &wgpu::TextureView) {
        // One step too many is kept, so that a shaking camera does not make a new texture in every frame.
        self.maps.take_if(|maps| !(cascades.rows..=cascades.rows + ROW_STEP).contains(&maps.rows));
        let maps = self.maps.get_or_insert_with(|| {
            let size = UVec2::new(cascades.map_size as u32, cascades.rows * self.projections.len() as u32);
            let view = gpu.new_texture(&attachment("shadow maps", size, FORMAT));
            let [maps, contact] = [&view, contact].map(BindingResource::TextureView);
            let resources = [maps, BindingResource::Sampler(&self.sampler), contact];
            Maps { rows: cascades.rows, reading: gpu.bind("shadow maps", &self.reading_layout, &resources), view }
        });
        cascades.rows = maps.rows;
        for (projection, cascade) in self.projections.iter().zip(cascades.used()) {
            projection.clip_from_world.set(gpu, cascades.clip_from_world(cascade));
        }
    }

    pub fn draw<'a>(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &FrameBuffers,
        batches: impl Iterator<Item = (&'a GpuModel, &'a Batch)> + Clone,
        timing: &Timing,
        stats: &mut Stats,
    ) {
        let Some(maps) = &self.maps else { return };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("shadows"),
            depth_stencil_attachment: Some(cleared_depth(&maps.view, wgpu::StoreOp::Store)),
            timestamp_writes: timing.whole(Pass::Shadows),
            ..Default::default()
        });
        pass.set_bind_group(0, &frame.drawing, &[]);
        pass.set_vertex_buffer(1, frame.instances.buffer.slice(..));
        let (width, rows) = (maps.view.texture().width() as f32, maps.rows as f32);
        for (index, projection) in self.projections.iter().enumerate() {
            // Clip space is mapped onto the viewport, and nothing is drawn outside it.
            pass.set_viewport(0.0, index as f32 * rows, width, rows, 0.0, 1.0);
            pass.set_bind_group(1, &projection.group, &[]);
            let view = FIRST_CASCADE_VIEW + index;
            for (model, batch) in batches.clone() {
                let Some(casters) = batch.casters(view) else { continue };
                model.draw(&mut pass, &casters, stats, |variant, part| {
                    (&self.pipelines[&Self::key(variant)], part.shadow[batch.detail[view]].clone())
                });
            }
        }
    }
}
