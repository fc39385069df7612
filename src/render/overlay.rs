//! Draws egui's triangles over the finished picture.

use glam::UVec2;

use super::{Gpu, Stats};

/// A blurred copy of the frame behind the interface, which panels use as their texture.
pub const BACKDROP: egui::TextureId = egui::TextureId::User(0);

/// One frame of the interface, tessellated.
pub struct Overlay {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

impl Overlay {
    pub fn new(context: &egui::Context, output: egui::FullOutput) -> Self {
        let egui::FullOutput { shapes, pixels_per_point, textures_delta, .. } = output;
        Self { primitives: context.tessellate(shapes, pixels_per_point), textures: textures_delta, pixels_per_point }
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        self.textures.clear();
    }
}

pub struct Prepared {
    overlay: Overlay,
    screen: egui_wgpu::ScreenDescriptor,
}

pub struct OverlayPass {
    renderer: egui_wgpu::Renderer,
    backdrop: Option<wgpu::TextureView>,
}

impl OverlayPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            renderer: gpu.watched(|| egui_wgpu::Renderer::new(&gpu.device, format, Default::default())),
            backdrop: None,
        }
    }

    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        overlay: Overlay,
        backdrop: &wgpu::TextureView,
        size: UVec2,
    ) -> Prepared {
        let filter = wgpu::FilterMode::Linear;
        match self.backdrop.replace(backdrop.clone()) {
            Some(known) if known == *backdrop => {}
            Some(_) => self.renderer.update_egui_texture_from_wgpu_texture(&gpu.device, backdrop, filter, BACKDROP),
            // egui numbers the textures that it is handed from zero.
            None => _ = self.renderer.register_native_texture(&gpu.device, backdrop, filter),
        }
        for (id, changes) in &overlay.textures.set {
            for change in changes {
                self.renderer.update_texture(&gpu.device, &gpu.queue, *id, change);
            }
        }
        let screen =
            egui_wgpu::ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: overlay.pixels_per_point };
        self.renderer.update_buffers(&gpu.device, &gpu.queue, encoder, &overlay.primitives, &screen);
        Prepared { overlay, screen }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'static>, prepared: &Prepared, stats: &mut Stats) {
        self.renderer.render(pass, &prepared.overlay.primitives, &prepared.screen);
        for clipped in &prepared.overlay.primitives {
            if let egui::epaint::Primitive::Mesh(mesh) = &clipped.primitive {
                stats.count(mesh.indices.len() as u32 / 3, 1);
            }
        }
    }

    /// Only after the frame is submitted, since it may still draw with them.
    pub fn free_textures(&mut self, prepared: Prepared) {
        for id in &prepared.overlay.textures.free {
            self.renderer.free_texture(id);
        }
    }
}
