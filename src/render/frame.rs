//! Bind group 0: the camera, the light, and every instance and joint of this frame.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use wgpu::{BindingResource, BufferUsages, ShaderStages};

use super::batches::{Batches, JOINT_BYTES};
use super::cascades::{Cascades, MAX_CASCADES};
use super::contact_pass::ContactPass;
use super::helpers::{GrowingBuffer, SAMPLER, STORAGE, TEXTURE, UNIFORM, WRITTEN_STORAGE};
use super::lamps::{Cells, LampGrid};
use super::light_map::LightMapTexture;
use super::post_passes::Targets;
use super::quality::{Budget, MAX_LAMPS};
use super::{Gpu, LightMap, Scene};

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
    pub shadow_map_size: f32,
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
    pub cascades: [Vec4; MAX_CASCADES],
    pub lamps: [[Vec4; 2]; MAX_LAMPS],
}

impl FrameUniform {
    pub fn new(scene: &Scene, targets: &Targets, cascades: &Cascades, lamps: &LampGrid, budget: &Budget) -> Self {
        let (camera, air, map) = (&scene.camera, &scene.atmosphere, &scene.light_map);
        Self {
            clip_from_world: camera.clip_from_world(targets.aspect()),
            sun_from_world: cascades.sun_from_world,
            eye: camera.eye,
            seconds: scene.seconds,
            forward: camera.forward,
            seam_width: cascades.seam_width,
            right: camera.right(),
            shadow_map_size: cascades.map_size,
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
            inverse_height: 1.0 / targets.render_size.y as f32,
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
    instances: GrowingBuffer,
    palettes: GrowingBuffer,
    lamp_cells: wgpu::Buffer,
    light_map: LightMapTexture,
    pub lists: GrowingBuffer,
    pub drawing: wgpu::BindGroup,
    pub posing: wgpu::BindGroup,
}

impl FrameBuffers {
    pub fn new(gpu: &Gpu) -> Self {
        let layouts = FrameLayouts {
            drawing: gpu.layout(
                "frame",
                ShaderStages::VERTEX_FRAGMENT,
                &[UNIFORM, STORAGE, STORAGE, TEXTURE, SAMPLER, STORAGE],
            ),
            posing: gpu.layout("frame for posing", ShaderStages::COMPUTE, &[STORAGE, WRITTEN_STORAGE]),
        };
        let uniform = gpu.uniform_buffer::<FrameUniform>("frame");
        let instances = GrowingBuffer::new(gpu, "instances", BufferUsages::STORAGE);
        let palettes = GrowingBuffer::new(gpu, "joint palettes", BufferUsages::STORAGE);
        let lists = GrowingBuffer::new(gpu, "instance lists", BufferUsages::VERTEX);
        let light_map = LightMapTexture::new(gpu);
        let lamp_cells =
            gpu.empty_buffer("lamp cells", BufferUsages::STORAGE | BufferUsages::COPY_DST, size_of::<Cells>());
        let (drawing, posing) =
            layouts.bind(gpu, [&uniform, &instances.buffer, &palettes.buffer, &lamp_cells], &light_map);
        Self { layouts, uniform, instances, palettes, lamp_cells, light_map, lists, drawing, posing }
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
        self.lists.upload(gpu, &batches.lists);
        if self.instances.upload(gpu, &batches.instances) | self.palettes.reserve(gpu, batches.joints * JOINT_BYTES) {
            let buffers = [&self.uniform, &self.instances.buffer, &self.palettes.buffer, &self.lamp_cells];
            (self.drawing, self.posing) = self.layouts.bind(gpu, buffers, &self.light_map);
        }
    }
}

impl FrameLayouts {
    fn bind(
        &self,
        gpu: &Gpu,
        buffers: [&wgpu::Buffer; 4],
        light_map: &LightMapTexture,
    ) -> (wgpu::BindGroup, wgpu::BindGroup) {
        let [uniform, instances, palettes, lamp_cells] = buffers.map(wgpu::Buffer::as_entire_binding);
        let (texture, sampler) =
            (BindingResource::TextureView(&light_map.view), BindingResource::Sampler(&light_map.sampler));
        let bindings = [uniform, instances, palettes, texture, sampler, lamp_cells];
        (gpu.bind("frame", &self.drawing, &bindings), gpu.bind("frame for posing", &self.posing, &bindings[1..3]))
    }
}
