//! The forward pass's pipelines for meshes, solid or not, and for their outlines and silhouettes. See `mesh.wgsl`.

use std::collections::HashMap;

use wgpu::CompareFunction;

use super::batches::Batch;
use super::culling::{FADING_VIEW, LIT_VIEW, MINIATURE_VIEW, PLAIN_VIEW, TRANSLUCENT_VIEW};
use super::gpu_model::{GpuModel, VERTEX_BUFFERS};
use super::helpers::depth_test;
use super::post_passes::DEPTH_FORMAT;
use super::quality::Budget;
use super::shaders::{self, Variant, Variants};
use super::{Gpu, Stats};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    Lit,
    /// Lit, with no lamps and no gloss.
    Plain,
    /// Lit at its vertices.
    Miniature,
    Silhouette,
    Outline,
    /// Lit, with a hole through which the subject shows.
    Fading,
    /// Only the depth of a translucent mesh, so that its near side alone is then blended.
    NearSide,
    Translucent,
}

impl Style {
    fn views(self) -> &'static [usize] {
        match self {
            Self::Lit | Self::Silhouette => &[LIT_VIEW],
            Self::Plain => &[PLAIN_VIEW],
            Self::Miniature => &[MINIATURE_VIEW],
            Self::Outline => &[LIT_VIEW, MINIATURE_VIEW],
            Self::Fading => &[FADING_VIEW],
            Self::NearSide | Self::Translucent => &[TRANSLUCENT_VIEW],
        }
    }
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
                Style::Plain => ("vertex", "plain_fragment", CompareFunction::Less),
                Style::Miniature if variant.has_one_light() => {
                    ("simple_vertex", "simple_fragment", CompareFunction::Less)
                }
                Style::Miniature => ("miniature_vertex", "miniature_fragment", CompareFunction::Less),
                Style::Silhouette => ("silhouette_vertex", "silhouette_fragment", CompareFunction::Greater),
                Style::Outline => ("outline_vertex", "unlit_fragment", CompareFunction::Less),
                Style::Fading => ("vertex", "fading_fragment", CompareFunction::Less),
                Style::NearSide => ("near_side_vertex", "unlit_fragment", CompareFunction::Less),
                Style::Translucent => ("vertex", "translucent_fragment", CompareFunction::Less),
            };
            let target = wgpu::ColorTargetState {
                format: gpu.hdr_format(),
                blend: (style == Style::Translucent).then_some(wgpu::BlendState::ALPHA_BLENDING),
                write_mask: if style == Style::NearSide { wgpu::ColorWrites::empty() } else { wgpu::ColorWrites::ALL },
            };
            let writes_depth = !matches!(style, Style::Silhouette | Style::Translucent);
            gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(vertex),
                layout: Some(&self.layout),
                vertex: module.vertex(vertex, &VERTEX_BUFFERS),
                fragment: Some(module.fragment(fragment, &[Some(target)])),
                primitive: match style {
                    Style::Outline => wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Front), ..Default::default() },
                    _ => variant.primitive(),
                },
                depth_stencil: Some(depth_test(DEPTH_FORMAT, compare, writes_depth)),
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
        for &view in style.views().iter().filter(|view| !batch.lists[**view].is_empty()) {
            model.draw(pass, &batch.lists[view], stats, |variant, part| {
                let levels = if view == MINIATURE_VIEW { &part.miniature } else { &part.visible };
                (&self.pipelines[&(style, variant)], levels[batch.detail[view]].clone())
            });
        }
    }
}
