//! Fills whatever nothing solid has covered with a gradient. See `sky.wgsl`.

use super::helpers::{depth_test, plain_pipeline};
use super::post_passes::DEPTH_FORMAT;
use super::{Gpu, Stats, shaders};

pub struct SkyPass(wgpu::RenderPipeline);

impl SkyPass {
    pub fn new(gpu: &Gpu, samples: u32, frame: &wgpu::BindGroupLayout) -> Self {
        let (module, layout) = (shaders::SKY.compile(gpu, ""), gpu.pipeline_layout("sky", &[frame]));
        let targets = [Some(gpu.hdr_format().into())];
        Self(gpu.render_pipeline(&wgpu::RenderPipelineDescriptor {
            // It lies on the far plane, so it passes only where the depth is still as it was cleared.
            depth_stencil: Some(depth_test(DEPTH_FORMAT, wgpu::CompareFunction::LessEqual, false)),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            ..plain_pipeline("sky", &layout, module.vertex("vertex", &[]), module.fragment("fragment", &targets))
        }))
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut Stats) {
        pass.set_pipeline(&self.0);
        pass.draw(0..3, 0..1);
        stats.count(1, 1);
    }
}
