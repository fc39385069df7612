//! Bind group 0: the camera, the light, and every instance and joint of this frame.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use wgpu::{BindingResource, BufferUsages, ShaderStages};

use super::batches::{Batches, JOINT_BYTES};
use super::cascades::{Cascades, MAX_CASCADES};
use super::helpers::{GrowingBuffer, SAMPLER, STORAGE, TEXTURE, UNIFORM, WRITTEN_STORAGE};
use super::light_map::LightMapTexture;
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
    pub rim_colour: Vec4,
    pub silhouette_colour: Vec4,
    pub fog_colour: Vec3,
    pub fog_start: f32,
    pub fog_origin: Vec3,
    pub fog_inverse_depth: f32,
    pub cascades: [Vec4; MAX_CASCADES],
    pub lamps: [[Vec4; 2]; MAX_LAMPS],
}

impl FrameUniform {
    pub fn new(scene: &Scene, aspect: f32, cascades: &Cascades, budget: &Budget) -> Self {
        let (camera, air) = (&scene.camera, &scene.atmosphere);
        let mut lamps = [[Vec4::ZERO; 2]; MAX_LAMPS];
        for (slot, lamp) in lamps.iter_mut().zip(&scene.lamps) {
            *slot = [lamp.position.extend(1.0 / (lamp.range * lamp.range)), lamp.colour.extend(0.0)];
        }
        Self {
            clip_from_world: camera.clip_from_world(aspect),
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
            lamp_count: scene.lamps.len().min(budget.lamps) as u32,
            sky_colour: air.sky,
            tint_cascades: scene.diagnostics.tint_cascades.into(),
            bounce_colour: air.bounce,
            light_map_cell_size: scene.light_map.cell_size.max(f32::EPSILON),
            rim_colour: air.rim.extend(0.0),
            silhouette_colour: scene.silhouette.map_or(Vec4::ZERO, |colour| colour.extend(0.0)),
            fog_colour: air.fog.colour,
            fog_start: air.fog.start,
            fog_origin: air.fog.origin,
            fog_inverse_depth: 1.0 / (air.fog.end - air.fog.start),
            cascades: cascades.uniform(),
            lamps,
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
    light_map: LightMapTexture,
    pub lists: GrowingBuffer,
    pub drawing: wgpu::BindGroup,
    pub posing: wgpu::BindGroup,
}

impl FrameBuffers {
    pub fn new(gpu: &Gpu) -> Self {
        let layouts = FrameLayouts {
            drawing: gpu.layout("frame", ShaderStages::VERTEX_FRAGMENT, &[UNIFORM, STORAGE, STORAGE, TEXTURE, SAMPLER]),
            posing: gpu.layout("frame for posing", ShaderStages::COMPUTE, &[STORAGE, WRITTEN_STORAGE]),
        };
        let uniform = gpu.uniform_buffer::<FrameUniform>("frame");
        let instances = GrowingBuffer::new(gpu, "instances", BufferUsages::STORAGE);
        let palettes = GrowingBuffer::new(gpu, "joint palettes", BufferUsages::STORAGE);
        let lists = GrowingBuffer::new(gpu, "instance lists", BufferUsages::VERTEX);
        let light_map = LightMapTexture::new(gpu);
        let (drawing, posing) = layouts.bind(gpu, [&uniform, &instances.buffer, &palettes.buffer], &light_map);
        Self { layouts, uniform, instances, palettes, light_map, lists, drawing, posing }
    }

    pub fn upload(&mut self, gpu: &Gpu, uniform: FrameUniform, batches: &Batches, light_map: &LightMap) {
        self.light_map.upload(gpu, light_map);
        gpu.write(&self.uniform, &[uniform]);
        self.lists.upload(gpu, &batches.lists);
        if self.instances.upload(gpu, &batches.instances) | self.palettes.reserve(gpu, batches.joints * JOINT_BYTES) {
            let buffers = [&self.uniform, &self.instances.buffer, &self.palettes.buffer];
            (self.drawing, self.posing) = self.layouts.bind(gpu, buffers, &self.light_map);
        }
    }
}

impl FrameLayouts {
    fn bind(
        &self,
        gpu: &Gpu,
        buffers: [&wgpu::Buffer; 3],
        light_map: &LightMapTexture,
    ) -> (wgpu::BindGroup, wgpu::BindGroup) {
        let [uniform, instances, palettes] = buffers.map(wgpu::Buffer::as_entire_binding);
        let (texture, sampler) =
            (BindingResource::TextureView(&light_map.view), BindingResource::Sampler(&light_map.sampler));
        let bindings = [uniform, instances, palettes, texture, sampler];
        (gpu.bind("frame", &self.drawing, &bindings), gpu.bind("frame for posing", &self.posing, &bindings[1..3]))
    }
}
