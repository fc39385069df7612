//! The overlay that covers the game while its assets load. The web page shows its twin before any of this arrives.

use egui::{Align2, Color32, vec2};

use super::Canvas;
use super::theme::{self, CREAM, INK};

pub fn show(canvas: &mut Canvas<'_>, opacity: f32) {
    let screen = canvas.layout.screen;
    canvas.faded(opacity, |canvas| {
        canvas.painter.rect_filled(screen, 0.0, INK);
        canvas.radial(
            screen.center(),
            0.6 * screen.size().max_elem(),
            vec2(0.0, 0.0),
            &[Color32::from_rgb(0x16, 0x30, 0x2e), INK],
        );
        let size = (screen.width() / 16.0).min(34.0);
        canvas.text("ENTERING THE DELVE…", theme::title(size), screen.center(), Align2::CENTER_BOTTOM, CREAM);
        canvas.flourish(screen.center() + vec2(0.0, 16.0), 7.0 * size);
    });
}
