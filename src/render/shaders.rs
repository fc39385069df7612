//! The WGSL modules. WGSL has no includes, so each is the files of `shaders/` that it needs, joined.

use super::Gpu;

pub struct Shader {
    label: &'static str,
    /// Each file's name, and its text as the game was built.
    files: &'static [(&'static str, &'static str)],
}

macro_rules! joined {
    ($label:literal: $($file:literal),+) => {
        Shader { label: $label, files: &[$(($file, include_str!(concat!("../../shaders/", $file, ".wgsl")))),+] }
    };
}

pub const POSE: Shader = joined!("pose": "instance", "pose");
pub const SHADOW: Shader = joined!("shadow": "instance", "frame", "vertex", "shadow");
pub const MESH: Shader = joined!("mesh": "instance", "frame", "vertex", "light", "mesh");
pub const SPRITE: Shader = joined!("sprite": "frame", "sprite");
pub const POST: Shader = joined!("post": "post");

impl Shader {
    pub fn source(&self) -> String {
        self.files
            .iter()
            .map(|(name, built_in)| super::reload::edited(name).unwrap_or_else(|| (*built_in).into()))
            .collect()
    }

    pub fn compile(&self, gpu: &Gpu) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(self.source().into());
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(self.label), source })
    }
}

/// A module's entry points, with values for its `override` constants. The driver compiles each set of values apart,
/// and drops the branches that they rule out.
#[derive(Clone, Copy)]
pub struct EntryPoints<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub constants: &'a [(&'a str, f64)],
}

impl<'a> EntryPoints<'a> {
    fn options(self) -> wgpu::PipelineCompilationOptions<'a> {
        wgpu::PipelineCompilationOptions { constants: self.constants, ..Default::default() }
    }

    pub fn vertex(self, entry: &'a str, buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>]) -> wgpu::VertexState<'a> {
        wgpu::VertexState {
            module: self.module,
            entry_point: Some(entry),
            compilation_options: self.options(),
            buffers,
        }
    }

    pub fn fragment(self, entry: &'a str, targets: &'a [Option<wgpu::ColorTargetState>]) -> wgpu::FragmentState<'a> {
        wgpu::FragmentState {
            module: self.module,
            entry_point: Some(entry),
            compilation_options: self.options(),
            targets,
        }
    }
}
