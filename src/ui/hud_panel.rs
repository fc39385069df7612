//! Every part of a HUD is drawn as a known rectangle, which fades while something that matters is under it.

use egui::{Align2, Color32, Rect, vec2};

use super::Canvas;
use super::drawn::{Interest, Layer, Panel};
use super::theme;

const FADE_SECONDS: f32 = 0.15;
/// What is left of a faded panel's contents, and of its plate. Its figures can still be read.
const FADED_CONTENTS: f32 = 0.55;
const FADED_PLATE: f32 = 0.15;

impl Canvas<'_> {
    pub(super) const CORNER_BUTTON: &'static str = "corner button";

    pub fn hud_panel<T>(&mut self, name: &'static str, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.fading_panel(name, rect, FADED_CONTENTS, draw)
    }

    /// For words that must be read: only the plate fades.
    pub fn text_panel<T>(&mut self, name: &'static str, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.fading_panel(name, rect, 1.0, draw)
    }

    /// One of the buttons down the top right corner, counted from 0. Under a modal it is neither seen nor live.
    pub fn corner_button(&mut self, place: u8, button: impl FnOnce(&mut Self, Rect) -> bool) -> bool {
        let [first, second] = self.layout.corner_buttons;
        let rect = first.translate((second.min - first.min) * f32::from(place));
        !self.is_under_modal(rect) && self.hud_panel(Self::CORNER_BUTTON, rect, |canvas| button(canvas, rect))
    }

    /// The place of the first corner button that this frame has not drawn.
    pub fn next_corner(&self) -> u8 {
        self.drawn.borrow().panels.iter().filter(|panel| panel.name == Self::CORNER_BUTTON).count() as u8
    }

    fn is_under_modal(&self, rect: Rect) -> bool {
        !self.is_covered && self.last_drawn.modal.is_some_and(|modal| modal.intersects(rect))
    }

    pub(super) fn note_modal(&mut self, rect: Rect) {
        self.drawn.get_mut().modal = Some(rect);
    }

    /// How solid a plate is where it is now being drawn.
    pub fn plate_opacity(&self) -> f32 {
        self.drawn.borrow().within.map_or(1.0, |(_, opacity)| opacity)
    }

    fn fading_panel<T>(&mut self, name: &'static str, rect: Rect, least: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let mut subjects = self.last_drawn.subjects.iter().filter(|subject| subject.interest != Interest::Crowd);
        let is_faded = !self.was_covered && subjects.any(|subject| subject.body.intersects(rect));
        // One that a modal covers in part would show as a scrap.
        let is_hidden = self.is_under_modal(rect);

        let drawn = self.drawn.get_mut();
        let twins = drawn.panels.iter().filter(|panel| panel.name == name).count();
        let [fade, hiding] = [("fade", is_faded), ("hide", is_hidden)].map(|(what, is_on)| {
            self.ui.ctx().animate_bool_with_time(egui::Id::unique((name, twins, what)), is_on, FADE_SECONDS)
        });
        let layer = if is_hidden { Layer::Hidden } else { Layer::Hud(drawn.panels.len()) };
        drawn.panels.extend((!is_hidden).then_some(Panel { name, rect, is_faded }));
        let outer = drawn.within.replace((layer, egui::lerp(1.0..=FADED_PLATE / least, fade)));
        let result = self.faded(egui::lerp(1.0..=least, fade) * (1.0 - hiding), draw);
        self.drawn.get_mut().within = outer;
        result
    }

    /// A word on the run as a whole, in the room that [`Layout::reserve_badge`](super::Layout::reserve_badge) made.
    pub fn badge(&mut self, room: Rect, text: &str, colour: Color32) {
        let text = self.fitted(text, theme::title(12.0), room.width() - 20.0);
        let rect = Rect::from_min_size(room.min, vec2(text.size().x + 20.0, room.height()));
        self.hud_panel("badge", rect, |canvas| {
            canvas.panel(rect, rect.height() / 2.0);
            canvas.place(&text, rect.center(), Align2::CENTER_CENTER, colour);
        });
    }
}
