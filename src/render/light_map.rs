//! A small texture that the CPU rewrites each frame and the shaders sample: what is lit, and what is known.

use glam::{UVec2, Vec3};
use wgpu::TextureUsages;

use super::helpers::attachment;
use super::{Gpu, LightMap};

pub struct LightMapTexture {
    pub view: wgpu::TextureView,
    /// Its linear filter is what blends each cell into the next.
    pub sampler: wgpu::Sampler,
    texels: Vec<[u8; 4]>,
}

impl LightMapTexture {
    pub fn new(gpu: &Gpu) -> Self {
        let descriptor = wgpu::TextureDescriptor {
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            ..attachment("light map", UVec2::splat(LightMap::SIDE), wgpu::TextureFormat::Rgba8Unorm)
        };
        let sampler = gpu.bilinear_sampler();
        Self { view: gpu.new_texture(&descriptor), sampler, texels: Vec::new() }
    }

    pub fn upload(&mut self, gpu: &Gpu, map: &LightMap) {
        if map.is_empty() {
            return;
        }
        let (no_tint, no_sight) = (Vec3::splat(map.cells.is_empty().into()), f32::from(map.sight.is_empty()));
        let texel = |index: usize| {
            let (tint, sight) = (map.cells.get(index).unwrap_or(&no_tint), map.sight.get(index).unwrap_or(&no_sight));
            // Halved, as an instance's tint is, so that a byte reaches 2.
            ((*tint / 2.0).extend(*sight) * 255.0 + 0.5).to_array().map(|value| value as u8)
        };
        self.texels.clear();
        self.texels.extend((0..LightMap::SIDE.pow(2) as usize).map(texel));
        let texture = self.view.texture();
        gpu.write_texels(texture.as_image_copy(), texture.size(), self.texels.as_flattened());
    }
}
