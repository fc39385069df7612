//! One to four cards to choose from, side by side or stacked, and perhaps a way to leave them.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::card::{Card, Face, SIZES, Style, draw_price};
use crate::input::Device;
use crate::ui::theme::{self, FADED, GOLD, INK, MUTED_GOLD};
use crate::ui::{Canvas, TOUCH_TARGET};

/// Below this size of type, the cards' statuses are explained once under them all.
const LEAST_WITH_STATUS: f32 = 13.0;
const LEAVE_WIDTH: f32 = 76.0;

pub struct Offer<'a> {
    pub title: &'a str,
    pub cards: &'a [Card],
    pub can_leave: bool,
    /// The shards that there are to spend, where cards have prices.
    pub purse: Option<u32>,
}

impl Offer<'_> {
    /// Returns the place of the card taken, or one past the last for leaving.
    pub fn show(&self, canvas: &mut Canvas<'_>) -> Option<usize> {
        let (room, compact, count) = (canvas.layout.safe.size(), canvas.layout.compact, self.cards.len());
        let is_stacked = room.x < room.y.min(700.0);
        let (pad, gap, head) = if compact { (8.0, 6.0, 56.0) } else { (26.0, 16.0, 84.0) };
        let (across, gaps) = (count.max(1) as f32, gap * count.saturating_sub(1) as f32);
        let width = match is_stacked {
            true => room.x.min(440.0) - 2.0 * pad,
            false => ((room.x - 2.0 * pad - gaps) / across).min(256.0),
        };
        let inner_width = if is_stacked { width } else { (width * across + gaps).max(400.0) };
        let foot = if compact { pad } else { 46.0 };

        let mut statuses: Vec<&str> = Vec::new();
        for status in self.cards.iter().flat_map(|card| card.statuses.iter().copied()) {
            statuses.extend((!statuses.contains(&status)).then_some(status));
        }
        let statuses = statuses.join(" ");
        let set = |size: f32, has_status: bool, has_footnote: bool| {
            let style = Style { size, is_upright: !is_stacked, has_status };
            let faces = Vec::from_iter(self.cards.iter().map(|card| card.set(canvas, width, style)));
            let footnote = (has_footnote && !statuses.is_empty())
                .then(|| canvas.wrap(&statuses, theme::body(size.min(12.0)), inner_width - 8.0, Align::Center));
            let heights = faces.iter().map(Face::height);
            let needed = if is_stacked { heights.sum::<f32>() + gaps } else { heights.fold(0.0, f32::max) };
            let spare = room.y - head - foot - needed - footnote.as_ref().map_or(0.0, |note| note.size().y + gap);
            (faces, footnote, needed, spare)
        };
        let whole = SIZES.into_iter().filter(|size| *size >= LEAST_WITH_STATUS).map(|size| (size, true));
        let styles = whole.chain(SIZES.into_iter().filter(|size| *size <= LEAST_WITH_STATUS).map(|size| (size, false)));
        let fitting = styles.map(|(size, has_status)| set(size, has_status, !has_status)).find(|set| set.3 >= 0.0);
        let (faces, footnote, needed, spare) = fitting.unwrap_or_else(|| set(SIZES[SIZES.len() - 1], false, false));
        let growth = if is_stacked { 0.0 } else { spare.clamp(0.0, 52.0) };

        let modal = canvas.modal("boon", vec2(inner_width + 2.0 * pad, room.y - spare + growth));
        let inner = modal.rect.shrink2(vec2(pad, 0.0)).with_min_y(modal.rect.top() + head);
        let row_width = if is_stacked { width } else { width * across + gaps };
        let mut corner = pos2(inner.center().x - row_width / 2.0, inner.top());
        let mut rects = Vec::new();
        for face in &faces {
            let size = vec2(width, if is_stacked { face.height() } else { needed + growth });
            rects.push(Rect::from_min_size(corner, size));
            corner += if is_stacked { vec2(0.0, size.y + gap) } else { vec2(width + gap, 0.0) };
        }
        let middle = modal.rect.top() + if compact { 29.0 } else { 40.0 };
        let leave = Align2::RIGHT_CENTER.anchor_size(pos2(inner.right(), middle), vec2(LEAVE_WIDTH, TOUCH_TARGET));
        rects.extend(self.can_leave.then_some(leave));
        let choice = canvas.choose(&rects, true);
        canvas.speak_page(self.title, || Vec::from_iter(self.purse.map(|shards| format!("You have {shards} shards"))));
        self.cards.iter().zip(&rects).for_each(|(card, rect)| canvas.name(*rect, || card.spoken()));

        canvas.faded(modal.shown, |canvas| {
            let purse = self.purse.map(|shards| (shards, true));
            purse.map(|purse| draw_price(canvas, pos2(inner.left() + 56.0, middle), purse, 18.0));
            let sides = if self.can_leave { 2.0 * (LEAVE_WIDTH + 4.0) } else { 0.0 };
            let font = theme::title(if compact { 20.0 } else { 30.0 });
            let title = canvas.fitted_in(self.title, font, vec2(inner.width() - sides, 48.0), Align::Center);
            canvas.place(&title, pos2(inner.center().x, middle), Align2::CENTER_CENTER, GOLD);
            if !compact {
                canvas.flourish(pos2(inner.center().x, middle + 26.0), 0.5 * (inner.width() - sides).min(440.0));
                let prompts = ["Press a card’s number, or use the arrows and Enter", "Move to a card and press A"];
                canvas.prompt(&modal, [prompts[0], prompts[1], "Tap a card"]);
            }
            let is_lit = |index| index == choice.focus && canvas.controls.device != Device::Touch;
            let radius = faces.iter().map(|face| face.radius_within(needed + growth)).reduce(f32::min);
            for (index, (face, rect)) in faces.iter().zip(&rects).enumerate() {
                let lit = canvas.emphasis(index, is_lit(index));
                let rect = rect.translate(vec2(0.0, if compact || is_stacked { 0.0 } else { -5.0 * lit }));
                face.draw(canvas, rect, lit, radius);
                if canvas.controls.device == Device::Keyboard {
                    draw_key(canvas, rect.min + Vec2::splat(if is_stacked { 1.0 } else { 7.0 }), index + 1);
                }
            }
            if let Some(footnote) = &footnote {
                canvas.place(footnote, inner.center_bottom() - vec2(0.0, foot), Align2::CENTER_BOTTOM, FADED);
            }
            if self.can_leave {
                canvas.button_face("Leave", leave, canvas.emphasis(count, is_lit(count)));
            }
        });
        // Backing out does not leave: that button also dashes, and the offer would be gone for good.
        choice.picked
    }
}

fn draw_key(canvas: &Canvas<'_>, corner: egui::Pos2, number: usize) {
    let key = Rect::from_min_size(corner, Vec2::splat(17.0));
    canvas.painter.rect(key, 5.0, INK, Stroke::new(1.0, MUTED_GOLD), StrokeKind::Inside);
    canvas.text(&number.to_string(), theme::body(13.0), key.center(), Align2::CENTER_CENTER, FADED);
}
