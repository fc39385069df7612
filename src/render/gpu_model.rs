//! A model's buffers and textures on the GPU, and the draws that both the camera and the shadows make of it.

use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BufferUsages};

use super::contact_pass::Footprint;
use super::helpers::attachment;
use super::pose_pass::{GpuSkeleton, PosePass};
use super::shaders::Variant;
use super::{Gpu, Stats};
use crate::model::{Model, Part, Texture, Vertex, Wrap};

/// Slot 0 is the model's vertices, and slot 1 the list of instances that a view sees.
pub const VERTEX_BUFFERS: [Option<wgpu::VertexBufferLayout<'static>>; 2] = [
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x3, 1 => Uint16x4, 2 => Unorm16x4, 3 => Snorm8x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Float32x2
        ],
    }),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<u32>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![7 => Uint32],
    }),
];

pub struct GpuPart {
    pub variant: Variant,
    surface: wgpu::BindGroup,
}

pub struct GpuModel {
    pub source: Arc<Model>,
    pub skeleton: Option<GpuSkeleton>,
    pub parts: Vec<GpuPart>,
    pub footprint: Option<Footprint>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl GpuModel {
    pub fn upload(
        gpu: &Gpu,
        model: &Arc<Model>,
        surface_layout: &wgpu::BindGroupLayout,
        pose: &PosePass,
        mip_filter: wgpu::MipmapFilterMode,
    ) -> Self {
        let white = Texture::new(image::RgbaImage::from_pixel(1, 1, [255; 4].into()), [Wrap::Clamp; 2], true);
        let white = upload_texture(gpu, &white, mip_filter);
        let textures: Vec<_> = model.textures.iter().map(|texture| upload_texture(gpu, texture, mip_filter)).collect();
        let part = |Part { surface, .. }: &Part| {
            let (view, sampler) = surface.texture.map_or(&white, |texture| &textures[texture]);
            let cutoff =
                gpu.filled_buffer("alpha cutoff", BufferUsages::UNIFORM, &[surface.alpha_cutoff.unwrap_or(0.0); 4]);
            let bindings =
                [BindingResource::TextureView(view), BindingResource::Sampler(sampler), cutoff.as_entire_binding()];
            let variant = Variant {
                skinned: model.is_animated(),
                textured: surface.texture.is_some(),
                cut_out: surface.alpha_cutoff.is_some(),
                faceted: surface.faceted,
                double_sided: surface.double_sided,
            };
            GpuPart { variant, surface: gpu.bind("surface", surface_layout, &bindings) }
        };
        Self {
            source: model.clone(),
            skeleton: model.is_animated().then(|| pose.upload(gpu, model)),
            parts: model.parts.iter().map(part).collect(),
            footprint: Footprint::of(model),
            vertices: gpu.filled_buffer("vertices", BufferUsages::VERTEX, &model.vertices),
            indices: gpu.filled_buffer("indices", BufferUsages::INDEX, &model.indices),
        }
    }

    /// One instanced draw for each part, with the pipeline and the triangles that `choose` picks for it.
    pub fn draw<'p>(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        instances: &Range<u32>,
        stats: &mut Stats,
        choose: impl Fn(Variant, &Part) -> (&'p wgpu::RenderPipeline, Range<u32>),
    ) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (uploaded, part) in self.parts.iter().zip(&self.source.parts) {
            let (pipeline, indices) = choose(uploaded.variant, part);
            stats.count(indices.len() as u32 / 3, instances.len());
            pass.set_pipeline(pipeline);
            pass.set_bind_group(2, &uploaded.surface, &[]);
            pass.draw_indexed(indices, 0, instances.clone());
        }
    }
}

fn upload_texture(
    gpu: &Gpu,
    texture: &Texture,
    mipmap_filter: wgpu::MipmapFilterMode,
) -> (wgpu::TextureView, wgpu::Sampler) {
    let descriptor = wgpu::TextureDescriptor {
        mip_level_count: texture.levels.len() as u32,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        ..attachment("base colour", UVec2::from(texture.levels[0].dimensions()), wgpu::TextureFormat::Rgba8UnormSrgb)
    };
    let pixels = texture.levels.iter().map(|level| level.as_raw().as_slice()).collect::<Vec<_>>().concat();
    let uploaded = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &pixels);
    let [address_mode_u, address_mode_v] = texture.wrap.map(|wrap| match wrap {
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
    });
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some("base colour"),
        address_mode_u,
        address_mode_v,
        mag_filter: if texture.pixelated { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear },
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter,
        ..Default::default()
    });
    (uploaded.create_view(&Default::default()), sampler)
}
