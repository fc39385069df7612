//! Draws the ground's tiling patterns into an array texture, and their mipmaps. See `pattern.wgsl`.
//!
//! A pattern costs hundreds of operations a texel, so it is drawn once, when a place first asks for it.

use glam::UVec2;
use strum::VariantArray;
use wgpu::{BindingResource, ShaderStages, TextureViewDimension};

use super::helpers::{SAMPLER, TEXTURE, attachment, colour_pass, plain_pipeline};
use super::{Gpu, Ground, Pattern, shaders};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const MIP_LEVELS: u32 = 5;
/// One for each material, and the last for the liquids' ripples. Each is two layers.
const SLOTS: usize = Ground::MATERIALS + 1;
/// Matches `RIPPLES` in `pattern.wgsl`.
const RIPPLES: u32 = Pattern::VARIANTS.len() as u32;
const OVERWRITE: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::BLACK);

pub struct PatternPass {
    pub layers: wgpu::TextureView,
    drawn: [Option<u32>; SLOTS],
    paint: wgpu::RenderPipeline,
    halve: wgpu::RenderPipeline,
    halving_layout: wgpu::BindGroupLayout,
    bilinear: wgpu::Sampler,
}

impl PatternPass {
    pub fn new(gpu: &Gpu, size: u32) -> Self {
        let mut descriptor = attachment("patterns", UVec2::splat(size), FORMAT);
        (descriptor.size.depth_or_array_layers, descriptor.mip_level_count) = (2 * SLOTS as u32, MIP_LEVELS);
        let module = shaders::PATTERN.compile(gpu, "");
        let halving_layout = gpu.layout("larger level", ShaderStages::FRAGMENT, &[TEXTURE, SAMPLER]);
        let targets = [Some(FORMAT.into()), Some(FORMAT.into())];
        let pipeline = |entry: &str, groups: &[&wgpu::BindGroupLayout], outputs: usize| {
            let (vertex, fragment) = (module.vertex("vertex", &[]), module.fragment(entry, &targets[..outputs]));
            gpu.render_pipeline(&plain_pipeline(entry, &gpu.pipeline_layout(entry, groups), vertex, fragment))
        };
        Self {
            layers: gpu.new_texture(&descriptor),
            drawn: [None; SLOTS],
            paint: pipeline("paint", &[], 2),
            halve: pipeline("halve", &[&halving_layout], 1),
            halving_layout,
            bilinear: gpu.bilinear_sampler(),
        }
    }

    /// Draws whichever of the ground's patterns are not in their slots already.
    pub fn update(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, ground: &Ground) {
        let wanted = ground.materials.iter().map(|material| material.pattern as u32).chain([RIPPLES]);
        for (slot, pattern) in wanted.enumerate() {
            if self.drawn[slot].replace(pattern) != Some(pattern) {
                let layers = [2 * slot as u32, 2 * slot as u32 + 1];
                self.paint(encoder, layers, pattern);
                layers.into_iter().for_each(|layer| self.make_mipmaps(gpu, encoder, layer));
            }
        }
    }

    /// One level of one layer. A pass may read one such view of a texture while it draws to another.
    fn level(&self, layer: u32, level: u32) -> wgpu::TextureView {
        self.layers.texture().create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(TextureViewDimension::D2),
            base_array_layer: layer,
            array_layer_count: Some(1),
            base_mip_level: level,
            mip_level_count: Some(1),
            ..Default::default()
        })
    }

    /// One draw fills both layers: the fragment shader has an output for each attachment.
    fn paint(&self, encoder: &mut wgpu::CommandEncoder, layers: [u32; 2], pattern: u32) {
        let views = layers.map(|layer| self.level(layer, 0));
        let ops = wgpu::Operations { load: OVERWRITE, store: wgpu::StoreOp::Store };
        let attachments = views
            .each_ref()
            .map(|view| Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }));
        let descriptor = wgpu::RenderPassDescriptor {
            label: Some("pattern"),
            color_attachments: &attachments,
            ..Default::default()
        };
        let mut pass = encoder.begin_render_pass(&descriptor);
        pass.set_pipeline(&self.paint);
        // The instance's index tells the shader which pattern to draw, which spares a buffer.
        pass.draw(0..3, pattern..pattern + 1);
    }

    /// WebGPU makes no mipmaps by itself.
    fn make_mipmaps(&self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, layer: u32) {
        for level in 1..MIP_LEVELS {
            let larger = self.level(layer, level - 1);
            let resources = [BindingResource::TextureView(&larger), BindingResource::Sampler(&self.bilinear)];
            let mut pass = colour_pass(encoder, "mipmap", &self.level(layer, level), OVERWRITE, None);
            pass.set_pipeline(&self.halve);
            pass.set_bind_group(0, &gpu.bind("larger level", &self.halving_layout, &resources), &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
