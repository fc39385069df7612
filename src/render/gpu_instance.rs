//! An instance as the GPU reads it: what posing it needs, and what drawing it needs.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use super::{ClipTime, Instance, Pose};
use crate::model::Model;

/// Matches `Pose` in `pose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GpuPose {
    pub frames: [f32; 3],
    pub shares: [u8; 4],
}

/// Matches `Instance` in `vertex.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GpuInstance {
    position: Vec3,
    scale: f32,
    rotation: [f32; 4],
    first_joint: u32,
    tint: [u8; 4],
    flash: [u8; 4],
    effects: [u8; 4],
}

impl GpuPose {
    pub fn new(pose: &Pose, model: &Model) -> Self {
        let frame = |at: Option<ClipTime>| at.map_or(0.0, |at| model.baked.frame(at.clip, at.seconds));
        Self {
            frames: [frame(pose.leaving), frame(pose.playing), frame(pose.layer)],
            shares: bytes(Vec4::new(
                pose.leaving_share,
                pose.layer_share_above_spine,
                pose.layer_share_below_spine,
                0.0,
            )),
        }
    }
}

impl GpuInstance {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            8 => Float32x4, 9 => Float32x4, 10 => Uint32, 11 => Unorm8x4, 12 => Unorm8x4, 13 => Uint32
        ],
    };

    pub fn new(instance: &Instance, first_joint: u32) -> Self {
        let look = &instance.look;
        let [rim, sway, crumble, _] = bytes(Vec4::new(look.rim, look.sway, look.crumble, 0.0));
        let bits = u8::from(look.light_mapped) | ((look.substance as u8) << 1) | ((look.emphasis as u8) << 3);
        Self {
            position: instance.position,
            scale: instance.scale,
            rotation: instance.rotation.to_array(),
            first_joint,
            tint: bytes((look.tint / 2.0).extend(look.opacity)),
            flash: bytes(look.flash_colour.extend(look.flash)),
            effects: [rim, sway, crumble, bits],
        }
    }
}

fn bytes(values: Vec4) -> [u8; 4] {
    let [x, y, z, w] = (values * 255.0 + 0.5).to_array();
    [x as u8, y as u8, z as u8, w as u8]
}
