//! Everything that differs between a desktop and a browser. `native` and `web` offer the same functions.

#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
#[cfg(not(target_arch = "wasm32"))]
pub mod http;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod sharing;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub use web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {http::call, native::*, sharing::*};

use glam::Vec2;

use crate::render::Gpu;
use crate::ui::Screen;

/// `None` while there is nothing to draw to. A screen past the texture limit is drawn smaller and stretched.
fn fitted_screen(logical: Vec2, pixel_ratio: f32, insets: [f32; 4]) -> Option<Screen> {
    let wanted = logical * pixel_ratio;
    let pixels = (wanted * (Gpu::LARGEST_SIDE as f32 / wanted.max_element()).min(1.0)).round().as_uvec2();
    (pixels.min_element() > 0).then(|| Screen {
        pixels,
        logical: egui::vec2(logical.x, logical.y),
        insets,
        ..Screen::plain(pixels)
    })
}
