//! The forward pass's pipelines for meshes, their outlines, and the silhouette of a hidden one. See `mesh.wgsl`.

use std::collections::HashMap;

use wgpu::CompareFunction;

use super::batches::{Batch, CAMERA_VIEW};
use super::gpu_model::{GpuModel, VERTEX_BUFFERS};
use super::helpers::depth_test;
use super::post_passes::DEPTH_FORMAT;
use super::quality::Budget;
use super::shaders::{self, Variant, Variants};
use super::{Gpu, Stats};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    Lit,
    Silhouette,
    Outline,
}

pub struct MeshPass {
    budget: Budget,
    shader: Variants,
    layout: wgpu::PipelineLayout,
    pipelines: HashMap<(Style, Variant), wgpu::RenderPipeline>,
}

impl MeshPass {
    pub fn new(gpu: &Gpu, budget: Budget, groups: [&wgpu::BindGroupLayout; 3]) -> Self {
        let layout = gpu.pipeline_layout("mesh", &groups);
        Self { budget, shader: shaders::MESH.variants(), layout, pipelines: HashMap::new() }
    }

    /// A pipeline fixes all of its state when it is made, so each mix of style and surface needs its own.
    pub fn prepare(&mut self, gpu: &Gpu, style: Style, variant: Variant) {
        self.pipelines.entry((style, variant)).or_insert_with(|| {
            let module = self.shader.module(gpu, &shaders::mesh_constants(variant, self.budget));
            let (vertex, fragment, compare) = match style {
                Style::Lit => ("vertex", "fragment", CompareFunction::Less),
                Style::Silhouette => ("silhouette_vertex", "silhouette_fragment", CompareFunction::Greater),
                Style::Outline => ("outline_vertex", "outline_fragment", CompareFunction::Less),
            };
            gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(vertex),
                layout: Some(&self.layout),
                vertex: module.vertex(vertex, &VERTEX_BUFFERS),
                fragment: Some(module.fragment(fragment, &[Some(gpu.hdr_format().into())])),
                primitive: match style {
                    Style::Outline => wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Front), ..Default::default() },
                    _ => variant.primitive(),
                },
                depth_stencil: Some(depth_test(DEPTH_FORMAT, compare, style != Style::Silhouette)),
                multisample: wgpu::MultisampleState { count: self.budget.samples, ..Default::default() },
                multiview_mask: None,
                cache: None,
            })
        });
    }

    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        style: Style,
        model: &GpuModel,
        batch: &Batch,
        stats: &mut Stats,
    ) {
        if !batch.lists[CAMERA_VIEW].is_empty() {
            model.draw(pass, &batch.lists[CAMERA_VIEW], stats, |variant, part| {
                (&self.pipelines[&(style, variant)], part.visible[batch.detail[CAMERA_VIEW]].clone())
            });
        }
    }
}
