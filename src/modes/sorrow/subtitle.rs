//! A line that is spoken during play. It lies along the foot of the screen, and takes no press.

use egui::{Align, Align2, vec2};

use crate::ui::Canvas;
use crate::ui::theme::{self, CREAM, GOLD, INK};

const PAD: egui::Vec2 = vec2(12.0, 5.0);

pub struct Subtitle {
    speaker: String,
    line: &'static str,
    pub age: f32,
}

impl Subtitle {
    pub fn new(speaker: String, line: &'static str) -> Self {
        Self { speaker, line, age: 0.0 }
    }

    /// It stays above `foot`.
    pub fn show(&self, foot: f32, canvas: &mut Canvas<'_>) {
        // Long enough to read by glances.
        let left = 3.0 + self.line.len() as f32 / 16.0 - self.age;
        if left <= 0.0 {
            return;
        }
        let (layout, dash) = (canvas.layout, canvas.layout.action_buttons[0]);
        let room = match (layout.is_portrait(), layout.compact) {
            (true, _) => layout.notice_room(),
            (false, false) => layout.notice_room().with_max_y(foot),
            // Between the thumbs there would be no room, so it takes the side that has no buttons.
            (false, true) if dash.center().x > layout.safe.center().x => layout.safe.with_max_x(dash.left() - 8.0),
            (false, true) => layout.safe.with_min_x(dash.right() + 8.0),
        };
        let room = room.with_max_y(room.bottom().min(foot));
        let size = if layout.compact { 14.0 } else { 20.0 };
        let width = room.width().min(680.0) - 2.0 * PAD.x;
        let name = canvas.fitted(&self.speaker, theme::title(f32::max(0.75 * size, 11.5)), width);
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
