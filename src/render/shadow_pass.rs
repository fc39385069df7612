//! The shadow maps, one layer a cascade, and the passes that draw casters into them. See `shadow.wgsl`.

use std::collections::HashMap;

use glam::{Mat4, UVec2};
use wgpu::{BindingResource, BindingType, ShaderStages};

use super::batches::{Batch, FIRST_CASCADE_VIEW};
use super::cascades::Cascades;
use super::frame::FrameBuffers;
use super::gpu_model::{GpuModel, VERTEX_BUFFERS};
use super::helpers::{TEXTURE, UNIFORM, Uniform, attachment, cleared_depth, depth_test};
use super::quality::Budget;
use super::shaders::{self, Variant, Variants};
use super::timing::{Pass, Timing};
use super::{Gpu, Stats};

/// The sun's projection is linear, so sixteen bits resolve a millimetre.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;

struct Layer {
    view: wgpu::TextureView,
    clip_from_world: Uniform<Mat4>,
    group: wgpu::BindGroup,
}

pub struct ShadowPass {
    /// How the camera's pass reads the maps: its bind group 1.
    pub reading_layout: wgpu::BindGroupLayout,
    pub reading: wgpu::BindGroup,
    layers: Vec<Layer>,
    shader: Variants,
    layout: wgpu::PipelineLayout,
    pipelines: HashMap<Variant, wgpu::RenderPipeline>,
}

impl ShadowPass {
    /// The `contact` map is read with the shadow maps, because like them it cannot be bound while it is drawn.
    pub fn new(
        gpu: &Gpu,
        budget: &Budget,
        [frame, surface]: [&wgpu::BindGroupLayout; 2],
        contact: &wgpu::TextureView,
    ) -> Self {
        let mut descriptor = attachment("shadow maps", UVec2::splat(budget.shadow_map_size), FORMAT);
        descriptor.size.depth_or_array_layers = budget.cascades as u32;
        let maps = gpu.device.create_texture(&descriptor);
        let view = |dimension, base_array_layer, layers| {
            let (dimension, array_layer_count) = (Some(dimension), Some(layers));
            maps.create_view(&wgpu::TextureViewDescriptor {
                dimension,
                base_array_layer,
                array_layer_count,
                ..Default::default()
            })
        };

        let layer_layout = gpu.layout("cascade", ShaderStages::VERTEX, &[UNIFORM]);
        let layer = |index| {
            let clip_from_world = Uniform::new(gpu, "cascade");
            let group = gpu.bind("cascade", &layer_layout, &[clip_from_world.buffer.as_entire_binding()]);
            Layer { view: view(wgpu::TextureViewDimension::D2, index, 1), clip_from_world, group }
        };

        let view_dimension = wgpu::TextureViewDimension::D2Array;
        let bindings = [
            BindingType::Texture { sample_type: wgpu::TextureSampleType::Depth, view_dimension, multisampled: false },
            BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
            TEXTURE,
        ];
        let reading_layout = gpu.layout("shadow maps", ShaderStages::VERTEX_FRAGMENT, &bindings);
        // It compares four depths with ours and filters the answers, so one sample already has a soft edge.
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("shadow comparison"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let all_layers = view(view_dimension, 0, budget.cascades as u32);
        let resources = [
            BindingResource::TextureView(&all_layers),
            BindingResource::Sampler(&sampler),
            BindingResource::TextureView(contact),
        ];
        Self {
            reading: gpu.bind("shadow maps", &reading_layout, &resources),
            reading_layout,
            layers: (0..budget.cascades as u32).map(layer).collect(),
            shader: shaders::SHADOW.variants(),
            layout: gpu.pipeline_layout("shadow", &[frame, &layer_layout, surface]),
            pipelines: HashMap::new(),
        }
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

    pub fn upload(&self, gpu: &Gpu, cascades: &Cascades) {
        for (layer, cascade) in self.layers.iter().zip(cascades.used()) {
            layer.clip_from_world.set(gpu, cascades.clip_from_world(cascade));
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
        for (index, layer) in self.layers.iter().enumerate() {
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some("shadow cascade"),
                depth_stencil_attachment: Some(cleared_depth(&layer.view, wgpu::StoreOp::Store)),
                timestamp_writes: timing.span(Pass::Shadows, index == 0, index + 1 == self.layers.len()),
                ..Default::default()
            });
            pass.set_bind_group(0, &frame.drawing, &[]);
            pass.set_bind_group(1, &layer.group, &[]);
            pass.set_vertex_buffer(1, frame.instances.buffer.slice(..));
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
