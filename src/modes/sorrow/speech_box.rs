//! A speech or a memory, a line at a time.

use egui::{Align, Align2, vec2};

use crate::action::ViewAction;
use crate::input::Device;
use crate::ui::theme::{self, CREAM, FADED, GOLD};
use crate::ui::{Canvas, TOUCH_TARGET};

const LETTERS_A_SECOND: f32 = 55.0;
/// The button that skips also dashes, so it waits until the speech has been seen.
const SKIP_AFTER_SECONDS: f32 = 0.8;

/// Turning the page changes nothing in the run, so it is the view's own.
#[derive(Clone, Default)]
pub struct SpeechBox {
    line: usize,
    /// How many letters of the line have been spoken.
    spoken: f32,
    seconds: f32,
}

impl SpeechBox {
    /// Returns whether the speaker is in the middle of a line.
    pub fn advance(&mut self, lines: &[&str], seconds: f32) -> bool {
        self.seconds += seconds;
        self.spoken += LETTERS_A_SECOND * seconds;
        lines.get(self.line).is_some_and(|line| self.spoken < line.chars().count() as f32)
    }

    pub fn show(&mut self, speaker: &str, lines: &[&str], canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        let Some(line) = lines.get(self.line) else { return Some(ViewAction::Choose(0)) };
        canvas.open_menu("talk");
        let (safe, size) = (canvas.layout.safe, if canvas.layout.compact { 17.0 } else { 23.0 });
        let width = safe.width().min(780.0);
        let wrapped = |text: &str| canvas.wrap(text, theme::body(size), width - 44.0, Align::LEFT);
        let said: String = line.chars().take(self.spoken as usize).collect();
        let (whole, so_far) = (wrapped(line), wrapped(&said));
        let rect = Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(width, whole.size().y.max(2.6 * size) + 3.6 * size), safe);
        let (prompt, skip_label) = match canvas.controls.device {
            Device::Keyboard => ("Enter  →", "Skip (Esc)"),
            Device::Pad => ("A  →", "Skip (B)"),
            Device::Touch => ("Tap  →", "Skip"),
        };
        canvas.text_panel("speech", rect, |canvas| {
            canvas.panel(rect, 14.0);
            let name = canvas.fitted(speaker, theme::title(0.8 * size), width - 44.0);
            canvas.place(&name, rect.min + vec2(22.0, 0.6 * size), Align2::LEFT_TOP, GOLD);
            canvas.place(&so_far, rect.min + vec2(22.0, 2.0 * size), Align2::LEFT_TOP, CREAM);
            canvas.text(prompt, theme::body(15.0), rect.max - vec2(20.0, 10.0), Align2::RIGHT_BOTTOM, FADED);
        });

        canvas.speak_page(speaker, || vec![line.to_string()]);
        canvas.name(rect, || "Continue".into());
        // The first press finishes the line, and the next turns to another.
        if canvas.choose(&[rect], false).picked.is_some() {
            let is_finished = said == *line;
            self.line += usize::from(is_finished);
            self.spoken = if is_finished { 0.0 } else { f32::from(u16::MAX) };
        }
        let skip = Align2::RIGHT_BOTTOM.anchor_size(rect.right_top() - vec2(0.0, 6.0), vec2(108.0, TOUCH_TARGET));
        let skips = canvas.text_panel("skip", skip, |canvas| canvas.lone_button("skip", skip_label, skip, false));
        let backs_out = canvas.backs_out() && self.seconds >= SKIP_AFTER_SECONDS;
        (skips || backs_out || self.line == lines.len()).then_some(ViewAction::Choose(0))
    }
}
