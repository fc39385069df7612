//! A renderer that draws to a texture instead of a window, for screenshots, tests and benchmarks.

use glam::UVec2;
use image::RgbaImage;
use wgpu::{BufferUsages, TextureUsages};

use super::helpers::attachment;
use super::{Gpu, GpuError, Models, Overlay, Quality, Renderer, Scene};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Offscreen {
    pub renderer: Renderer,
    target: wgpu::TextureView,
}

impl Offscreen {
    pub fn new(gpu: Gpu, size: UVec2, quality: Quality) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = gpu.new_texture(&wgpu::TextureDescriptor { usage, ..attachment("offscreen", size, FORMAT) });
        Self { renderer: Renderer::new(gpu, FORMAT, quality), target }
    }

    pub fn draw(&mut self, scene: &Scene, models: &Models, overlay: Option<Overlay>) -> wgpu::SubmissionIndex {
        self.renderer.draw(scene, models, overlay, &self.target)
    }

    /// Blocks until the GPU has finished a frame, or everything.
    pub fn wait(&self, frame: Option<wgpu::SubmissionIndex>) -> Result<(), GpuError> {
        let gpu = self.renderer.gpu();
        gpu.device.poll(wgpu::PollType::Wait { submission_index: frame, timeout: None }).map_err(failed)?;
        gpu.check()
    }

    /// The last frame drawn.
    pub fn picture(&self) -> Result<RgbaImage, GpuError> {
        let (gpu, texture) = (self.renderer.gpu(), self.target.texture());
        let row_bytes = 4 * texture.width();
        let padded_row_bytes = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let buffer = gpu.empty_buffer("read back", usage, padded_row_bytes as usize * texture.height() as usize);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(padded_row_bytes), rows_per_image: None };
        let mut encoder =
            gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("read back") });
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.wait(None)?;
        let padded = buffer.get_mapped_range(..).map_err(failed)?;
        let rows: Vec<&[u8]> = padded.chunks(padded_row_bytes as usize).map(|row| &row[..row_bytes as usize]).collect();
        RgbaImage::from_raw(texture.width(), texture.height(), rows.concat())
            .ok_or_else(|| failed("the picture came back short"))
    }

    #[cfg(test)]
    pub fn render(&mut self, scene: &Scene, models: &Models) -> Result<RgbaImage, GpuError> {
        self.draw(scene, models, None);
        self.picture()
    }
}

fn failed(cause: impl ToString) -> GpuError {
    GpuError::Failed(cause.to_string())
}
