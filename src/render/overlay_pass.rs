//! Draws the interface over the finished picture, from one pair of buffers. See `overlay.wgsl`.
//!
//! egui's own wgpu renderer is not used: its shader carries a second, four-sample filter for tests, which a processor
//! standing in for a GPU runs for every pixel.

use std::collections::BTreeMap;
use std::ops::Range;

use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ImageData, TextureId};
use glam::{UVec2, Vec2, Vec4};
use wgpu::{BindingResource, BufferUsages, ShaderStages, TextureUsages};

use super::helpers::{GrowingBuffer, SAMPLER, TEXTURE, UNIFORM, Uniform, attachment, plain_pipeline};
use super::overlay::{BACKDROP, Overlay};
use super::{Gpu, Stats, shaders};

/// A run of triangles with one texture, cut off at a rectangle of pixels.
struct Draw {
    texture: TextureId,
    corner: UVec2,
    size: UVec2,
    indices: Range<u32>,
}

pub struct OverlayPass {
    layout: wgpu::BindGroupLayout,
    pub pipeline: wgpu::RenderPipeline,
    point_size: Uniform<Vec4>,
    bilinear: wgpu::Sampler,
    textures: BTreeMap<TextureId, (wgpu::TextureView, wgpu::BindGroup)>,
    draws: Vec<Draw>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    vertex_buffer: GrowingBuffer,
    index_buffer: GrowingBuffer,
}

impl OverlayPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let layout = gpu.layout("overlay", ShaderStages::VERTEX_FRAGMENT, &[UNIFORM, SAMPLER, TEXTURE]);
        Self {
            pipeline: pipeline(gpu, &layout, format),
            layout,
            point_size: Uniform::new(gpu, "point size"),
            bilinear: gpu.bilinear_sampler(),
            textures: BTreeMap::new(),
            draws: Vec::new(),
            vertices: Vec::new(),
            indices: Vec::new(),
            vertex_buffer: GrowingBuffer::new(gpu, "overlay vertices", BufferUsages::VERTEX),
            index_buffer: GrowingBuffer::new(gpu, "overlay indices", BufferUsages::INDEX),
        }
    }

    /// A pipeline from the shader as it is now. The textures stay, since the interface sends each only once.
    pub fn recompiled(&self, gpu: &Gpu, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
        pipeline(gpu, &self.layout, format)
    }

    pub fn upload(&mut self, gpu: &Gpu, overlay: &Overlay, backdrop: &wgpu::TextureView, screen: UVec2) {
        if self.textures.get(&BACKDROP).is_none_or(|(known, _)| known != backdrop) {
            self.bind(gpu, BACKDROP, backdrop.clone());
        }
        for (id, changes) in &overlay.textures.set {
            changes.iter().for_each(|change| self.change_texture(gpu, *id, change));
        }
        let point_size = Vec2::new(2.0, -2.0) * overlay.pixels_per_point / screen.as_vec2();
        self.point_size.set(gpu, Vec4::from((point_size, Vec2::ZERO)));

        self.draws.clear();
        self.vertices.clear();
        self.indices.clear();
        let pixel = |at: egui::Pos2| (Vec2::new(at.x, at.y) * overlay.pixels_per_point).round().as_uvec2().min(screen);
        for clipped in &overlay.primitives {
            let Primitive::Mesh(mesh) = &clipped.primitive else { continue };
            let corner = pixel(clipped.clip_rect.min);
            let size = pixel(clipped.clip_rect.max).saturating_sub(corner);
            if size.min_element() == 0 || mesh.is_empty() {
                continue;
            }
            let (first_vertex, first_index) = (self.vertices.len() as u32, self.indices.len() as u32);
            self.vertices.extend(&mesh.vertices);
            self.indices.extend(mesh.indices.iter().map(|index| index + first_vertex));
            let indices = first_index..self.indices.len() as u32;
            self.draws.push(Draw { texture: mesh.texture_id, corner, size, indices });
        }
        self.vertex_buffer.upload(gpu, &self.vertices);
        self.index_buffer.upload(gpu, &self.indices);
    }

    fn bind(&mut self, gpu: &Gpu, id: TextureId, view: wgpu::TextureView) {
        let resources = [
            self.point_size.buffer.as_entire_binding(),
            BindingResource::Sampler(&self.bilinear),
            BindingResource::TextureView(&view),
        ];
        let group = gpu.bind("overlay", &self.layout, &resources);
        self.textures.insert(id, (view, group));
    }

    /// A change is a whole picture, or a patch of one such as a newly drawn letter. All are filtered and clamped
    /// alike, whatever its options say.
    fn change_texture(&mut self, gpu: &Gpu, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let [width, height] = image.resolution().map(|side| side as u32);
        let descriptor = wgpu::TextureDescriptor {
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            ..attachment("overlay", UVec2::new(width, height), wgpu::TextureFormat::Rgba8Unorm)
        };
        if change.pos.is_none() {
            self.bind(gpu, id, gpu.new_texture(&descriptor));
        }
        let Some((view, _)) = self.textures.get(&id) else { return };
        let [x, y] = change.pos.unwrap_or_default().map(|along| along as u32);
        let origin = wgpu::Origin3d { x, y, z: 0 };
        let destination = wgpu::TexelCopyTextureInfo { origin, ..view.texture().as_image_copy() };
        gpu.write_texels(destination, descriptor.size, image.as_raw());
    }

    /// A recorded draw keeps its texture alive, so those that the interface has done with can go at once.
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass<'_>, overlay: &Overlay, stats: &mut Stats) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.vertex_buffer.buffer.slice(..));
        pass.set_index_buffer(self.index_buffer.buffer.slice(..), wgpu::IndexFormat::Uint32);
        for Draw { texture, corner, size, indices } in &self.draws {
            let Some((_, group)) = self.textures.get(texture) else { continue };
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_bind_group(0, group, &[]);
            pass.draw_indexed(indices.clone(), 0, 0..1);
            stats.count(indices.len() as u32 / 3, 1);
        }
        self.textures.retain(|id, _| !overlay.textures.free.contains(id));
    }
}

fn pipeline(gpu: &Gpu, layout: &wgpu::BindGroupLayout, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let (module, groups) = (shaders::OVERLAY.compile(gpu, ""), gpu.pipeline_layout("overlay", &[layout]));
    let buffers = [Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
    })];
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = [Some(wgpu::ColorTargetState { blend, ..format.into() })];
    let (vertex, fragment) = (module.vertex("vertex", &buffers), module.fragment("fragment", &targets));
    gpu.render_pipeline(&plain_pipeline("overlay", &groups, vertex, fragment))
}
