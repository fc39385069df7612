//! A line that is spoken during play. It lies along the foot of the screen, and takes no press.

use egui::{Align, Align2, vec2};

use crate::ui::Canvas;
use crate::ui::theme::{self, CREAM, GOLD, INK};

const PAD: egui::Vec2 = vec2(9.0, 5.0);

#[derive(Clone)]
pub struct Subtitle {
    speaker: String,
    line: &'static str,
    pub age: f32,
}

impl Subtitle {
    pub fn new(speaker: String, line: &'static str) -> Self {
        Self { speaker, line, age: 0.0 }
    }

    /// It stays long enough to be read by glances.
    pub fn seconds_left(&self) -> f32 {
        3.0 + self.line.len() as f32 / 16.0 - self.age
    }

    /// It stays above `foot`.
    pub fn show(&self, foot: f32, canvas: &mut Canvas<'_>) {
        canvas.announce(&format!("{}: {}", self.speaker, self.line));
        let (layout, left) = (canvas.layout, self.seconds_left());
        let (room, size) = if layout.compact { (layout.beside_buttons(), 14.0) } else { (layout.notice_room(), 16.0) };
        let (room, width) = (room.with_max_y(foot), room.width().min(680.0) - 2.0 * PAD.x);
        let font = theme::title(f32::max(0.75 * size, 11.5));
        let name = canvas.fitted_in(&self.speaker, font, vec2(width, 3.0 * size), Align::Center);
        let line = canvas.wrap(self.line, theme::body(size), width, Align::Center);
        let words = vec2(name.size().x.max(line.size().x), name.size().y + line.size().y);
        let rect = Align2::CENTER_BOTTOM.align_size_within_rect(words + 2.0 * PAD, room);
        canvas.faded((4.0 * self.age + 0.2).min(2.0 * left).min(1.0), |canvas| {
            canvas.text_panel("subtitle", rect, |canvas| {
                canvas.painter.rect_filled(rect, 9.0, INK.gamma_multiply(0.7 * canvas.plate_opacity()));
                let name = canvas.place(&name, rect.center_top() + vec2(0.0, PAD.y), Align2::CENTER_TOP, GOLD);
                canvas.place(&line, name.center_bottom(), Align2::CENTER_TOP, CREAM);
            })
        });
    }
}
