//! The interface as the renderer is given it: egui's triangles, and the changes to their textures.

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

/// egui asserts that changes to textures are never dropped unused, but a frame that is only laid out has no use for them.
impl Drop for Overlay {
    fn drop(&mut self) {
        self.textures.clear();
    }
}
