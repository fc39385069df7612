//! A small texture that the CPU rewrites each frame and a vertex shader samples: light that varies over the ground.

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
        if map.cells.is_empty() {
            return;
        }
        // Halved, as an instance's tint is, so that a byte reaches 2.
        let texel = |light: &Vec3| (light.extend(0.0) * 127.5 + 0.5).to_array().map(|value| value as u8);
        self.texels.clear();
        self.texels.extend(map.cells.iter().map(texel));
        self.texels.resize(LightMap::SIDE.pow(2) as usize, [0; 4]);
        let (texture, bytes_per_row) = (self.view.texture(), Some(4 * LightMap::SIDE));
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        gpu.queue.write_texture(texture.as_image_copy(), self.texels.as_flattened(), layout, texture.size());
    }
}
