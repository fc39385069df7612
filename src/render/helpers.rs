//! Short forms of wgpu's longer descriptors, and a buffer that grows.

use std::cell::Cell;

use glam::UVec2;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BindingType, BufferUsages, ShaderStages};

use super::Gpu;

pub const UNIFORM: BindingType = buffer_binding(wgpu::BufferBindingType::Uniform);
pub const STORAGE: BindingType = buffer_binding(wgpu::BufferBindingType::Storage { read_only: true });
pub const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub const TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const TEXTURE_ARRAY: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2Array,
    multisampled: false,
};

const fn buffer_binding(ty: wgpu::BufferBindingType) -> BindingType {
    BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None }
}

impl Gpu {
    /// Bindings are numbered from 0 in the order given.
    pub(super) fn layout(
        &self,
        label: &str,
        visibility: ShaderStages,
        bindings: &[BindingType],
    ) -> wgpu::BindGroupLayout {
        let entries: Vec<_> = (0..)
            .zip(bindings)
            .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty: *ty, count: None })
            .collect();
        self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: Some(label), entries: &entries })
    }

    /// Fills a layout. A bind group never changes: to bind another buffer or texture, make a new one.
    pub(super) fn bind(
        &self,
        label: &str,
        layout: &wgpu::BindGroupLayout,
        resources: &[BindingResource<'_>],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource: resource.clone() })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(label), layout, entries: &entries })
    }

    pub(super) fn pipeline_layout(&self, label: &str, groups: &[&wgpu::BindGroupLayout]) -> wgpu::PipelineLayout {
        let groups: Vec<_> = groups.iter().copied().map(Some).collect();
        let descriptor =
            wgpu::PipelineLayoutDescriptor { label: Some(label), bind_group_layouts: &groups, immediate_size: 0 };
        self.device.create_pipeline_layout(&descriptor)
    }

    /// A pipeline that a driver refuses spoils every frame that uses it, so that counts as the device failing.
    pub(super) fn render_pipeline(&self, descriptor: &wgpu::RenderPipelineDescriptor<'_>) -> wgpu::RenderPipeline {
        self.watched(|| self.device.create_render_pipeline(descriptor))
    }

    pub(super) fn empty_buffer(&self, label: &str, usage: BufferUsages, bytes: usize) -> wgpu::Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size: bytes as u64, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    pub(super) fn uniform_buffer<T>(&self, label: &str) -> wgpu::Buffer {
        self.empty_buffer(label, BufferUsages::UNIFORM | BufferUsages::COPY_DST, size_of::<T>())
    }

    pub(super) fn filled_buffer<T: bytemuck::NoUninit>(
        &self,
        label: &str,
        usage: BufferUsages,
        items: &[T],
    ) -> wgpu::Buffer {
        let contents = bytemuck::cast_slice(items);
        self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: Some(label), contents, usage })
    }

    /// The queue copies the bytes at once and delivers them before the next submit, so the last write to a buffer in
    /// a frame is the one that all its passes see.
    pub(super) fn write<T: bytemuck::NoUninit>(&self, buffer: &wgpu::Buffer, items: &[T]) {
        if !items.is_empty() {
            self.queue.write_buffer(buffer, 0, bytemuck::cast_slice(items));
        }
    }

    /// Fills a box of a texture from texels of four bytes each, with no gaps between their rows or layers.
    pub(super) fn write_texels(&self, corner: wgpu::TexelCopyTextureInfo<'_>, size: wgpu::Extent3d, texels: &[u8]) {
        let (bytes_per_row, rows_per_image) = (Some(4 * size.width), Some(size.height));
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image };
        self.queue.write_texture(corner, texels, layout, size);
    }

    /// Blends the four nearest texels, and clamps at the edges.
    pub(super) fn bilinear_sampler(&self) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("bilinear"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    /// A view keeps its texture alive, so nothing else needs to hold that.
    pub(super) fn new_texture(&self, descriptor: &wgpu::TextureDescriptor<'_>) -> wgpu::TextureView {
        self.device.create_texture(descriptor).create_view(&wgpu::TextureViewDescriptor::default())
    }
}

/// A texture that passes draw to and then sample.
pub fn attachment(label: &str, size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

/// A pipeline with no depth test and one sample, to be changed with `..` where that is not wanted.
pub fn plain_pipeline<'a>(
    label: &'a str,
    layout: &'a wgpu::PipelineLayout,
    vertex: wgpu::VertexState<'a>,
    fragment: wgpu::FragmentState<'a>,
) -> wgpu::RenderPipelineDescriptor<'a> {
    wgpu::RenderPipelineDescriptor {
        label: Some(label),
        layout: Some(layout),
        vertex,
        fragment: Some(fragment),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    }
}

pub fn depth_test(format: wgpu::TextureFormat, compare: wgpu::CompareFunction, write: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format,
        depth_write_enabled: Some(write),
        depth_compare: Some(compare),
        stencil: wgpu::StencilState::default(),
        bias: wgpu::DepthBiasState::default(),
    }
}

pub fn cleared_depth(view: &wgpu::TextureView, store: wgpu::StoreOp) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

/// A pass with one colour target and no depth.
pub fn colour_pass<'e>(
    encoder: &'e mut wgpu::CommandEncoder,
    label: &str,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
    timestamp_writes: Option<wgpu::RenderPassTimestampWrites<'_>>,
) -> wgpu::RenderPass<'e> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some(label),
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        timestamp_writes,
        ..Default::default()
    })
}

/// A uniform buffer that is written only when its value changes. In a browser each write is a call into JavaScript.
pub struct Uniform<T> {
    pub buffer: wgpu::Buffer,
    written: Cell<Option<T>>,
}

impl<T: bytemuck::NoUninit> Uniform<T> {
    pub fn new(gpu: &Gpu, label: &str) -> Self {
        Self { buffer: gpu.uniform_buffer::<T>(label), written: Cell::new(None) }
    }

    pub fn set(&self, gpu: &Gpu, value: T) {
        if self.written.replace(Some(value)).is_none_or(|old| bytemuck::bytes_of(&old) != bytemuck::bytes_of(&value)) {
            gpu.write(&self.buffer, &[value]);
        }
    }
}

/// A buffer that is replaced by a larger one when a frame needs more room.
pub struct GrowingBuffer {
    label: &'static str,
    pub buffer: wgpu::Buffer,
}

impl GrowingBuffer {
    const FIRST_BYTES: usize = 1 << 16;

    pub fn new(gpu: &Gpu, label: &'static str, usage: BufferUsages) -> Self {
        Self { label, buffer: gpu.empty_buffer(label, usage | BufferUsages::COPY_DST, Self::FIRST_BYTES) }
    }

    /// Returns whether the buffer was replaced, which outdates the bind groups that hold it.
    pub fn reserve(&mut self, gpu: &Gpu, bytes: usize) -> bool {
        let outgrown = bytes as u64 > self.buffer.size();
        if outgrown {
            self.buffer = gpu.empty_buffer(self.label, self.buffer.usage(), bytes.next_power_of_two());
        }
        outgrown
    }

    pub fn upload<T: bytemuck::NoUninit>(&mut self, gpu: &Gpu, items: &[T]) -> bool {
        let replaced = self.reserve(gpu, size_of_val(items));
        gpu.write(&self.buffer, items);
        replaced
    }
}
