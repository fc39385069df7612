//! Bind group 0: the camera, the light, and every pose and joint of this frame.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec3, Vec4};
use wgpu::{BindingResource, BindingType, BufferUsages, ShaderStages, TextureUsages};

use super::batches::{Batches, MAX_JOINTS};
use super::cascades::MAX_CASCADES;
use super::contact_pass::ContactPass;
use super::culling::Views;
use super::helpers::{GrowingBuffer, SAMPLER, STORAGE, TEXTURE, UNIFORM, attachment};
use super::lamps::{Cells, LampGrid};
use super::light_map::LightMapTexture;
use super::quality::MAX_LAMPS;
use super::{Gpu, LightMap, Scene};

/// The joints' matrices are in a texture, three texels each. A phone's GPU or a processor reads that far more quickly
/// in a vertex shader than it does a storage buffer. Matches `JOINTS_A_ROW` in `joints.wgsl`.
const JOINTS_A_ROW: usize = 1024;
const PALETTE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Float;
const READ_PALETTES: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: false },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
const WRITTEN_PALETTES: BindingType = BindingType::StorageTexture {
    access: wgpu::StorageTextureAccess::WriteOnly,
    format: PALETTE_FORMAT,
    view_dimension: wgpu::TextureViewDimension::D2,
};

/// Matches `Frame` in `frame.wgsl`. A `vec3f` is aligned to sixteen bytes, so a scalar follows each.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FrameUniform {
    pub clip_from_world: Mat4,
    pub sun_from_world: Mat4,
    pub eye: Vec3,
    pub seconds: f32,
    pub forward: Vec3,
    pub seam_width: f32,
    pub right: Vec3,
    pub shadow_texel: f32,
    pub to_sun: Vec3,
    pub dapple: f32,
    pub sun_colour: Vec3,
    pub lamp_count: u32,
    pub sky_colour: Vec3,
    pub tint_cascades: u32,
    pub bounce_colour: Vec3,
    pub light_map_cell_size: f32,
    pub rim_colour: Vec3,
    pub ink: u32,
    pub silhouette_colour: Vec3,
    pub contact: f32,
    pub fog_colour: Vec3,
    pub fog_start: f32,
    pub fog_origin: Vec3,
    pub fog_inverse_depth: f32,
    pub horizon_colour: Vec3,
    pub inverse_height: f32,
    pub mist_colour: Vec3,
    pub mist_density: f32,
    pub remembered: Vec3,
    pub mist_top: f32,
    pub unknown: Vec3,
    pub mist_inverse_depth: f32,
    pub subject: Vec3,
    pub weathering: f32,
    pub contact_area: Vec4,
    pub lamp_area: Vec4,
    pub shadow_bands: Vec4,
    pub cascades: [Vec4; MAX_CASCADES],
    pub lamps: [[Vec4; 2]; MAX_LAMPS],
}

impl FrameUniform {
    pub fn new(scene: &Scene, views: &Views<'_>) -> Self {
        let Views { aspect, pixels_high, budget, cascades, lamps } = *views;
        let (camera, air, map) = (&scene.camera, &scene.atmosphere, &scene.light_map);
        Self {
            clip_from_world: camera.clip_from_world(aspect),
            sun_from_world: cascades.sun_from_world,
            eye: camera.eye,
            seconds: scene.seconds,
            forward: camera.forward,
            seam_width: cascades.seam_width,
            right: camera.right(),
            shadow_texel: 1.0 / cascades.map_size,
            to_sun: air.to_sun.normalize_or(Vec3::Y),
            dapple: air.dapple,
            // Without the patches of shade, the sun is dimmed by what they would have taken on average.
            sun_colour: air.sun * if budget.dapple { 1.0 } else { 1.0 - 0.35 * air.dapple },
            lamp_count: lamps.count as u32,
            sky_colour: air.sky,
            tint_cascades: scene.diagnostics.tint_cascades.into(),
            bounce_colour: air.bounce,
            light_map_cell_size: if map.is_empty() { 0.0 } else { map.cell_size },
            rim_colour: air.rim,
            ink: (!scene.outlines).into(),
            silhouette_colour: scene.silhouette.unwrap_or_default(),
            contact: air.contact,
            fog_colour: air.fog.colour,
            fog_start: air.fog.start,
            fog_origin: air.fog.origin,
            fog_inverse_depth: 1.0 / (air.fog.end - air.fog.start),
            horizon_colour: air.horizon.unwrap_or(air.fog.colour),
            inverse_height: 1.0 / pixels_high as f32,
            mist_colour: air.mist.colour,
            mist_density: air.mist.density,
            remembered: map.remembered,
            mist_top: air.mist.top,
            unknown: map.unknown,
            mist_inverse_depth: 1.0 / (air.mist.top - air.mist.bottom).max(0.01),
            subject: scene.subject().unwrap_or_default(),
            weathering: air.weathering,
            contact_area: ContactPass::area(camera),
            lamp_area: lamps.area,
            shadow_bands: cascades.bands(),
            cascades: cascades.uniform(),
            lamps: lamps.lamps,
        }
    }
}

pub struct FrameLayouts {
    pub drawing: wgpu::BindGroupLayout,
    /// The compute pass writes the joints that the others read, so it binds them through a group of its own.
    pub posing: wgpu::BindGroupLayout,
}

pub struct FrameBuffers {
    pub layouts: FrameLayouts,
    uniform: wgpu::Buffer,
    poses: GrowingBuffer,
    palettes: wgpu::TextureView,
    lamp_cells: wgpu::Buffer,
    light_map: LightMapTexture,
    pub instances: GrowingBuffer,
    pub drawing: wgpu::BindGroup,
    pub posing: wgpu::BindGroup,
}

impl FrameBuffers {
    pub fn new(gpu: &Gpu) -> Self {
        let layouts = FrameLayouts {
            drawing: gpu.layout(
                "frame",
                ShaderStages::VERTEX_FRAGMENT,
                &[UNIFORM, READ_PALETTES, TEXTURE, SAMPLER, STORAGE],
            ),
            posing: gpu.layout("frame for posing", ShaderStages::COMPUTE, &[STORAGE, WRITTEN_PALETTES]),
        };
        let uniform = gpu.uniform_buffer::<FrameUniform>("frame");
        let poses = GrowingBuffer::new(gpu, "poses", BufferUsages::STORAGE);
        let palettes = palettes(gpu, 1);
        let instances = GrowingBuffer::new(gpu, "instances", BufferUsages::VERTEX);
        let light_map = LightMapTexture::new(gpu);
        let lamp_cells =
            gpu.empty_buffer("lamp cells", BufferUsages::STORAGE | BufferUsages::COPY_DST, size_of::<Cells>());
        let (drawing, posing) = layouts.bind(gpu, [&uniform, &poses.buffer, &lamp_cells], &palettes, &light_map);
        Self { layouts, uniform, poses, palettes, lamp_cells, light_map, instances, drawing, posing }
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        uniform: FrameUniform,
        batches: &Batches,
        lamps: &LampGrid,
        light_map: &LightMap,
    ) {
        if lamps.count > 0 {
            gpu.write(&self.lamp_cells, &lamps.cells);
        }
        self.light_map.upload(gpu, light_map);
        gpu.write(&self.uniform, &[uniform]);
        self.instances.upload(gpu, &batches.instances);
        let rows = batches.joints.div_ceil(JOINTS_A_ROW);
        let is_outgrown = rows > self.palettes.texture().height() as usize;
        if is_outgrown {
            self.palettes = palettes(gpu, rows);
        }
        if self.poses.upload(gpu, &batches.poses) || is_outgrown {
            let buffers = [&self.uniform, &self.poses.buffer, &self.lamp_cells];
            (self.drawing, self.posing) = self.layouts.bind(gpu, buffers, &self.palettes, &self.light_map);
        }
    }
}

/// With room to grow.
fn palettes(gpu: &Gpu, rows: usize) -> wgpu::TextureView {
    let rows = rows.next_power_of_two().min(MAX_JOINTS.div_ceil(JOINTS_A_ROW));
    gpu.new_texture(&wgpu::TextureDescriptor {
        usage: TextureUsages::STORAGE_BINDING | TextureUsages::TEXTURE_BINDING,
        ..attachment("joint palettes", UVec2::new(3 * JOINTS_A_ROW as u32, rows as u32), PALETTE_FORMAT)
    })
}

impl FrameLayouts {
    fn bind(
        &self,
        gpu: &Gpu,
        buffers: [&wgpu::Buffer; 3],
        palettes: &wgpu::TextureView,
        light_map: &LightMapTexture,
    ) -> (wgpu::BindGroup, wgpu::BindGroup) {
        let [uniform, poses, lamp_cells] = buffers.map(wgpu::Buffer::as_entire_binding);
        let [palettes, map] = [palettes, &light_map.view].map(BindingResource::TextureView);
        let drawing = [uniform, palettes.clone(), map, BindingResource::Sampler(&light_map.sampler), lamp_cells];
        (gpu.bind("frame", &self.drawing, &drawing), gpu.bind("frame for posing", &self.posing, &[poses, palettes]))
    }
}
