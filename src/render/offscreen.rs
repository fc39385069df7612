//! A renderer that draws to a texture instead of a window, for pictures, clips, tests and benchmarks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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

    /// The last frame drawn. It blocks, which a browser cannot.
    pub fn picture(&self) -> Result<RgbaImage, GpuError> {
        let reading = self.begin_reading();
        self.wait(None)?;
        reading.picture()
    }

    /// Asks for the last frame drawn, without waiting for it.
    pub fn begin_reading(&self) -> Reading {
        let (gpu, texture) = (self.renderer.gpu(), self.target.texture());
        let padded_row_bytes = (4 * texture.width()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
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
        let is_answered = Arc::new(AtomicBool::new(false));
        let answer = is_answered.clone();
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., move |_| answer.store(true, Ordering::Release));
        Reading { gpu: gpu.clone(), buffer, size: UVec2::new(texture.width(), texture.height()), is_answered }
    }

    #[cfg(test)]
    pub fn render(&mut self, scene: &Scene, models: &Models) -> Result<RgbaImage, GpuError> {
        self.draw(scene, models, None);
        self.picture()
    }
}

/// A frame on its way back from the GPU.
pub struct Reading {
    gpu: Gpu,
    buffer: wgpu::Buffer,
    size: UVec2,
    is_answered: Arc<AtomicBool>,
}

impl Reading {
    /// Absent until the GPU has got that far.
    pub fn poll(&self) -> Option<Result<RgbaImage, GpuError>> {
        // Natively the answer is delivered only from inside a poll or a submit.
        _ = self.gpu.device.poll(wgpu::PollType::Poll);
        if self.gpu.is_lost() {
            return Some(Err(failed("the graphics device was lost")));
        }
        self.is_answered.load(Ordering::Acquire).then(|| self.picture())
    }

    fn picture(&self) -> Result<RgbaImage, GpuError> {
        let padded = self.buffer.get_mapped_range(..).map_err(failed)?;
        let rows = padded.chunks(padded.len() / self.size.y as usize);
        let rows = Vec::from_iter(rows.map(|row| &row[..4 * self.size.x as usize]));
        RgbaImage::from_raw(self.size.x, self.size.y, rows.concat())
            .ok_or_else(|| failed("the picture came back short"))
    }
}

fn failed(cause: impl ToString) -> GpuError {
    GpuError::Failed(cause.to_string())
}
