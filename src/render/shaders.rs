//! The WGSL modules. WGSL has no includes, so each is the files of `shaders/` that it needs, joined, and the
//! constants of one variant. The compiler drops the branches that those rule out.
//!
//! WGSL's `override` would spare a module for each variant, but Safari refuses a pipeline that is given a constant
//! which one of its entry points does not use.

use std::collections::HashMap;

use super::Gpu;
use super::quality::Budget;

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

pub const POSE: Shader = joined!("pose": "joints", "pose");
pub const SHADOW: Shader = joined!("shadow": "joints", "frame", "vertex", "shadow");
pub const MESH: Shader = joined!("mesh": "joints", "frame", "vertex", "noise", "light", "mesh", "miniature", "outline");
pub const GROUND: Shader = joined!("ground": "frame", "noise", "light", "liquid", "ground");
pub const PATTERN: Shader = joined!("pattern": "cells", "materials", "pattern");
pub const CONTACT: Shader = joined!("contact": "frame", "contact");
pub const SKY: Shader = joined!("sky": "frame", "noise", "sky");
pub const SPRITE: Shader = joined!("sprite": "frame", "noise", "light", "sprite");
pub const POST: Shader = joined!("post": "noise", "post");
pub const OVERLAY: Shader = joined!("overlay": "noise", "overlay");

/// What a pipeline is specialised for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub skinned: bool,
    pub textured: bool,
    pub cut_out: bool,
    pub faceted: bool,
    pub double_sided: bool,
}

impl Variant {
    /// Whether a miniature of it has no far side to light and, as `WEATHERS` in `mesh.wgsl` says, never weathers.
    pub fn has_one_light(self) -> bool {
        !self.double_sided && (self.skinned || self.textured)
    }

    pub fn primitive(self) -> wgpu::PrimitiveState {
        wgpu::PrimitiveState { cull_mode: (!self.double_sided).then_some(wgpu::Face::Back), ..Default::default() }
    }
}

/// The constants of `vertex.wgsl`.
pub fn surface_constants(Variant { skinned, textured, cut_out, .. }: Variant) -> String {
    format!("const SKINNED = {skinned};\nconst TEXTURED = {textured};\nconst CUT_OUT = {cut_out};\n")
}

/// The constants of `light.wgsl`.
pub fn light_constants(Budget { cascades, shadow_blur, dapple, wisps, extras, .. }: Budget) -> String {
    let shadows = format!("const CASCADES = {cascades}u;\nconst SHADOW_BLUR = {shadow_blur:.2};\n");
    format!("{shadows}const DAPPLE = {dapple};\nconst WISPS = {wisps};\nconst EXTRAS = {extras};\n")
}

/// Both, and the constants of `mesh.wgsl`.
pub fn mesh_constants(variant: Variant, budget: Budget) -> String {
    let (surface, light) = (surface_constants(variant), light_constants(budget));
    let (Variant { faceted, double_sided, .. }, Budget { contact, samples, .. }) = (variant, budget);
    let sides = format!("const FACETED = {faceted};\nconst DOUBLE_SIDED = {double_sided};\n");
    format!("{surface}{light}{sides}const CONTACT = {contact};\nconst SAMPLES = {samples}u;\n")
}

pub fn post_constants(budget: Budget) -> String {
    format!("const BLOOM = {};\nconst EXTRAS = {};\n", budget.bloom, budget.extras)
}

impl Shader {
    pub fn source(&self) -> String {
        self.files
            .iter()
            .map(|(name, built_in)| super::reload::edited(name).unwrap_or_else(|| (*built_in).into()))
            .collect()
    }

    pub fn variants(&self) -> Variants {
        Variants { label: self.label, source: self.source(), compiled: HashMap::new() }
    }

    pub fn compile(&self, gpu: &Gpu, constants: &str) -> Module {
        self.variants().module(gpu, constants).clone()
    }
}

/// One shader's modules, each compiled when it is first wanted.
pub struct Variants {
    label: &'static str,
    source: String,
    compiled: HashMap<String, Module>,
}

impl Variants {
    pub fn module(&mut self, gpu: &Gpu, constants: &str) -> &Module {
        self.compiled.entry(constants.into()).or_insert_with(|| {
            // WGSL's declarations may come in any order.
            let source = wgpu::ShaderSource::Wgsl([&self.source, constants].concat().into());
            let descriptor = wgpu::ShaderModuleDescriptor { label: Some(self.label), source };
            Module(gpu.watched(|| gpu.device.create_shader_module(descriptor)))
        })
    }
}

#[derive(Clone)]
pub struct Module(pub wgpu::ShaderModule);

impl Module {
    pub fn vertex<'a>(
        &'a self,
        entry: &'a str,
        buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    ) -> wgpu::VertexState<'a> {
        wgpu::VertexState {
            module: &self.0,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            buffers,
        }
    }

    pub fn fragment<'a>(
        &'a self,
        entry: &'a str,
        targets: &'a [Option<wgpu::ColorTargetState>],
    ) -> wgpu::FragmentState<'a> {
        wgpu::FragmentState {
            module: &self.0,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            targets,
        }
    }
}
