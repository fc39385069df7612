//! The compute pass that turns each character's clips and times into joint matrices. See `pose.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;
use wgpu::{BufferUsages, ShaderStages};

use super::batches::Batch;
use super::helpers::{STORAGE, UNIFORM, Uniform};
use super::{Gpu, shaders};
use crate::model::Model;

/// Matches `@workgroup_size` in `pose.wgsl`.
const WORKGROUP_SIZE: u32 = 64;

/// Matches `Joint` in `pose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GpuJoint {
    pub bone_from_mesh: [Vec4; 4],
    pub bone: [u32; 4],
}

/// Matches `Bone` in `pose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GpuBone {
    pub parent: u32,
    pub upper_body: u32,
}

/// Which instances one dispatch poses. Matches `Batch` in `pose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Dispatch {
    pub first_pose: u32,
    pub pose_count: u32,
    pub first_joint: u32,
    pub joint_count: u32,
    pub bone_count: u32,
}

/// One animated model's skeleton and baked clips.
pub struct GpuSkeleton {
    batch: Uniform<Dispatch>,
    group: wgpu::BindGroup,
    joints: u32,
    bones: u32,
}

pub struct PosePass {
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::ComputePipeline,
}

impl PosePass {
    pub fn new(gpu: &Gpu, frame: &wgpu::BindGroupLayout) -> Self {
        let layout = gpu.layout("skeleton", ShaderStages::COMPUTE, &[UNIFORM, STORAGE, STORAGE, STORAGE]);
        let descriptor = wgpu::ComputePipelineDescriptor {
            label: Some("pose"),
            layout: Some(&gpu.pipeline_layout("pose", &[frame, &layout])),
            module: &shaders::POSE.compile(gpu, "").0,
            entry_point: Some("pose"),
            compilation_options: Default::default(),
            cache: None,
        };
        Self { layout, pipeline: gpu.watched(|| gpu.device.create_compute_pipeline(&descriptor)) }
    }

    pub fn upload(&self, gpu: &Gpu, model: &Model) -> GpuSkeleton {
        let skeleton = &model.skeleton;
        let bones: Vec<GpuBone> = (skeleton.bones.iter())
            .map(|bone| GpuBone {
                parent: bone.parent.map_or(u32::MAX, |parent| parent as u32),
                upper_body: bone.upper_body.into(),
            })
            .collect();
        let joints: Vec<GpuJoint> = (skeleton.joints.iter())
            .map(|joint| GpuJoint {
                bone_from_mesh: joint.bone_from_mesh.to_cols_array_2d().map(|[x, y, z]| Vec4::new(x, y, z, 0.0)),
                bone: [joint.bone as u32, 0, 0, 0],
            })
            .collect();
        let batch = Uniform::new(gpu, "pose batch");
        let buffers = [
            &batch.buffer,
            &gpu.filled_buffer("bones", BufferUsages::STORAGE, &bones),
            &gpu.filled_buffer("joints", BufferUsages::STORAGE, &joints),
            &gpu.filled_buffer("baked clips", BufferUsages::STORAGE, &model.baked.transforms),
        ];
        let group = gpu.bind("skeleton", &self.layout, &buffers.map(wgpu::Buffer::as_entire_binding));
        GpuSkeleton { batch, group, joints: joints.len() as u32, bones: bones.len() as u32 }
    }

    pub fn run<'a>(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::ComputePass<'_>,
        frame: &wgpu::BindGroup,
        batches: impl Iterator<Item = (&'a GpuSkeleton, &'a Batch)>,
    ) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, frame, &[]);
        for (skeleton, batch) in batches.filter(|(_, batch)| !batch.poses.is_empty()) {
            let count = batch.poses.len() as u32;
            let dispatch = Dispatch {
                first_pose: batch.poses.start,
                pose_count: count,
                first_joint: batch.first_joint,
                joint_count: skeleton.joints,
                bone_count: skeleton.bones,
            };
            skeleton.batch.set(gpu, dispatch);
            pass.set_bind_group(1, &skeleton.group, &[]);
            pass.dispatch_workgroups((count * skeleton.joints).div_ceil(WORKGROUP_SIZE), 1, 1);
        }
    }
}
