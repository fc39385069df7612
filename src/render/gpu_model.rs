//! A model's buffers and textures on the GPU, and the draws that both the camera and the shadows make of it.
//!
//! A model is uploaded when a view first sees it, and unloaded once none has for a while. Its textures wait until
//! it is near enough to be drawn with them.

use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages};

use super::batches::Batch;
use super::contact_pass::Footprint;
use super::gpu_instance::GpuInstance;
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
            0 => Float32x3, 1 => Uint16x4, 2 => Unorm16x4, 3 => Snorm8x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Float32x2,
            7 => Unorm8x4
        ],
    }),
    Some(GpuInstance::LAYOUT),
];

/// A model that has been out of sight for this many frames gives its memory back.
pub const IDLE_FRAMES: u32 = 1200;

pub struct GpuModel {
    pub source: Arc<Model>,
    pub footprint: Option<Footprint>,
    uploaded: Option<Uploaded>,
    idle_frames: u32,
}

struct Uploaded {
    has_textures: bool,
    skeleton: Option<GpuSkeleton>,
    /// For each part.
    surfaces: Vec<wgpu::BindGroup>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

/// What an upload needs.
pub struct Uploader<'a> {
    pub gpu: &'a Gpu,
    pub surface_layout: &'a wgpu::BindGroupLayout,
    pub pose: &'a PosePass,
    pub mip_filter: wgpu::MipmapFilterMode,
}

impl Uploader<'_> {
    fn upload(&self, model: &Model, has_textures: bool) -> Uploaded {
        let Self { gpu, surface_layout, pose, mip_filter } = *self;
        let white = Texture::new(image::RgbaImage::from_pixel(1, 1, [255; 4].into()), [Wrap::Clamp; 2], true);
        let white = upload_texture(gpu, &white, mip_filter);
        let textures: Vec<_> = model
            .textures
            .iter()
            .filter(|_| has_textures)
            .map(|texture| upload_texture(gpu, texture, mip_filter))
            .collect();
        let part = |Part { surface, .. }: &Part| {
            let (view, sampler) = surface.texture.and_then(|texture| textures.get(texture)).unwrap_or(&white);
            let cutoff =
                gpu.filled_buffer("alpha cutoff", BufferUsages::UNIFORM, &[surface.alpha_cutoff.unwrap_or(0.0); 4]);
            let bindings =
                [BindingResource::TextureView(view), BindingResource::Sampler(sampler), cutoff.as_entire_binding()];
            gpu.bind("surface", surface_layout, &bindings)
        };
        Uploaded {
            has_textures,
            skeleton: model.is_animated().then(|| pose.upload(gpu, model)),
            surfaces: model.parts.iter().map(part).collect(),
            vertices: gpu.filled_buffer("vertices", BufferUsages::VERTEX, &model.vertices),
            indices: gpu.filled_buffer("indices", BufferUsages::INDEX, &model.indices),
        }
    }
}

impl GpuModel {
    pub fn new(model: &Arc<Model>) -> Self {
        Self { source: model.clone(), footprint: Footprint::of(model), uploaded: None, idle_frames: 0 }
    }

    /// Call once a frame.
    pub fn keep_up(&mut self, batch: &Batch, uploader: &Uploader<'_>) {
        self.idle_frames = if batch.kept > 0 { 0 } else { self.idle_frames.saturating_add(1) };
        // Even the shadow of a cut-out reads its texture, and a cut-out is never a miniature.
        let needs_textures =
            || self.source.textures.is_empty() || !self.source.can_be_miniature() || batch.is_lit_by_pixel();
        if batch.kept > 0 && self.uploaded.as_ref().is_none_or(|uploaded| !uploaded.has_textures && needs_textures()) {
            self.uploaded = Some(uploader.upload(&self.source, needs_textures()));
        } else if self.idle_frames == IDLE_FRAMES {
            self.uploaded = None;
        }
    }

    pub fn is_uploaded(&self) -> bool {
        self.uploaded.is_some()
    }

    pub fn skeleton(&self) -> Option<&GpuSkeleton> {
        self.uploaded.as_ref()?.skeleton.as_ref()
    }

    /// Of each part.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.source.parts.iter().map(|Part { surface, .. }| Variant {
            skinned: self.source.is_animated(),
            textured: surface.texture.is_some(),
            cut_out: surface.alpha_cutoff.is_some(),
            faceted: surface.faceted,
            double_sided: surface.double_sided,
        })
    }

    /// One instanced draw for each part, with the pipeline and the triangles that `choose` picks for it.
    pub fn draw<'p>(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        instances: &Range<u32>,
        stats: &mut Stats,
        choose: impl Fn(Variant, &Part) -> (&'p wgpu::RenderPipeline, Range<u32>),
    ) {
        let Some(uploaded) = self.uploaded.as_ref().filter(|uploaded| !uploaded.surfaces.is_empty()) else { return };
        pass.set_vertex_buffer(0, uploaded.vertices.slice(..));
        pass.set_index_buffer(uploaded.indices.slice(..), wgpu::IndexFormat::Uint32);
        for ((variant, part), surface) in self.variants().zip(&self.source.parts).zip(&uploaded.surfaces) {
            let (pipeline, indices) = choose(variant, part);
            stats.count(indices.len() as u32 / 3, instances.len());
            pass.set_pipeline(pipeline);
            pass.set_bind_group(2, surface, &[]);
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
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        ..attachment("base colour", UVec2::from(texture.levels[0].dimensions()), wgpu::TextureFormat::Rgba8UnormSrgb)
    };
    let uploaded = gpu.device.create_texture(&descriptor);
    for (mip_level, pixels) in (0..).zip(&texture.levels) {
        let destination = wgpu::TexelCopyTextureInfo { mip_level, ..uploaded.as_image_copy() };
        let size = wgpu::Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
        gpu.write_texels(destination, size, pixels.as_raw());
    }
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
