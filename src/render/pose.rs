//! The compute pass that turns each character's clips and times into joint matrices. See `pose.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;
use wgpu::{BufferUsages, ShaderStages};

use super::batches::Batch;
use super::helpers::{STORAGE, UNIFORM};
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

/// One animated model's skeleton and baked clips.
pub struct GpuSkeleton {
    batch: wgpu::Buffer,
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
        let pipeline = gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("pose"),
            layout: Some(&gpu.pipeline_layout("pose", &[frame, &layout])),
            module: &shaders::POSE.compile(gpu),
            entry_point: Some("pose"),
            compilation_options: Default::default(),
            cache: None,
        });
        Self { layout, pipeline }
    }

    pub fn upload(&self, gpu: &Gpu, model: &Model) -> GpuSkeleton {
        let skeleton = &model.skeleton;
        let bones: Vec<[u32; 2]> = (skeleton.bones.iter())
            .map(|bone| [bone.parent.map_or(u32::MAX, |parent| parent as u32), bone.upper_body.into()])
            .collect();
        let joints: Vec<GpuJoint> = (skeleton.joints.iter())
            .map(|joint| GpuJoint {
                bone_from_mesh: joint.bone_from_mesh.to_cols_array_2d().map(|[x, y, z]| Vec4::new(x, y, z, 0.0)),
                bone: [joint.bone as u32, 0, 0, 0],
            })
            .collect();
        let batch = gpu.uniform_buffer::<[u32; 4]>("pose batch");
        let buffers = [
            &batch,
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
        for (skeleton, batch) in batches.filter(|(_, batch)| !batch.instances.is_empty()) {
            let count = batch.instances.len() as u32;
            gpu.write(&skeleton.batch, &[batch.instances.start, count, skeleton.joints, skeleton.bones]);
            pass.set_bind_group(1, &skeleton.group, &[]);
            pass.dispatch_workgroups((count * skeleton.joints).div_ceil(WORKGROUP_SIZE), 1, 1);
        }
    }
}
