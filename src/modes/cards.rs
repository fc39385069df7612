//! The "Choose a boon" modal: three cards, each with its numbers before and after.

use egui::{Align, Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::action::ViewAction;
use crate::input::Device;
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED, GOLD, GREEN, INK, MUTED_GOLD};

pub struct Card {
    pub name: &'static str,
    pub icon: Icon,
    pub accent: Color32,
    pub text: &'static str,
    /// Each figure that it changes: its name, and its reading before and after.
    pub changes: Vec<(&'static str, [String; 2])>,
}

impl Card {
    fn spoken(&self) -> String {
        let changes = self.changes.iter().map(|(name, [before, after])| format!(". {name} {before} to {after}"));
        format!("{}. {}{}", self.name, self.text.trim_end_matches('.'), String::from_iter(changes))
    }
}

pub fn show(cards: &[Card; 3], canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let (room, compact) = (canvas.layout.safe.size(), canvas.layout.compact);
    let stacked = room.x < room.y.min(700.0);
    let (pad, gap, heading_size) = if compact { (14.0, 10.0, 23.0) } else { (30.0, 18.0, 32.0) };
    let (head, foot) = (2.0 * heading_size + pad + 8.0, 46.0);
    let card_size = if stacked {
        vec2(room.x.min(420.0) - 2.0 * pad, 116.0)
    } else {
        vec2(((room.x - 2.0 * (pad + gap)) / 3.0).min(228.0), (room.y - head - foot).min(290.0))
    };
    let stride = if stacked { vec2(0.0, card_size.y + gap) } else { vec2(card_size.x + gap, 0.0) };
    let modal = canvas.modal("boon", card_size + 2.0 * stride + vec2(2.0 * pad, head + foot));
    let rects: [Rect; 3] = std::array::from_fn(|index| {
        Rect::from_min_size(modal.rect.min + vec2(pad, head) + stride * index as f32, card_size)
    });
    let choice = canvas.choose(&rects, true);
    canvas.faded(modal.shown, |canvas| {
        canvas.heading("Choose a boon", &modal, heading_size);
        canvas.prompt(
            &modal,
            ["Press 1, 2 or 3, or use the arrows and Enter", "Move to a card and press A", "Tap a card"],
        );
        for (index, (card, rect)) in cards.iter().zip(rects).enumerate() {
            let lit = canvas.emphasis(index, index == choice.focus && canvas.controls.device != Device::Touch);
            canvas.name(rect, || card.spoken());
            let rect = rect.translate(vec2(0.0, if stacked { 0.0 } else { -5.0 * lit }));
            let top = Color32::from_rgb(0x17, 0x28, 0x21).lerp_to_gamma(card.accent, 0.08 + 0.1 * lit);
            canvas.card_frame(rect, top, MUTED_GOLD.gamma_multiply(0.7), lit);
            draw_face(canvas, card, rect, stacked);
            if canvas.controls.device == Device::Keyboard {
                let key = Rect::from_min_size(rect.min + Vec2::splat(8.0), Vec2::splat(20.0));
                canvas.painter.rect_stroke(key, 5.0, Stroke::new(1.0, MUTED_GOLD), StrokeKind::Inside);
                canvas.text(&(index + 1).to_string(), theme::body(14.0), key.center(), Align2::CENTER_CENTER, FADED);
            }
        }
    });
    choice.picked.map(|index| ViewAction::Choose(index as u8))
}

/// The icon is beside the words on a wide card, and over them on a tall one.
fn draw_face(canvas: &Canvas<'_>, card: &Card, rect: Rect, wide: bool) {
    let radius = if wide { 34.0 } else { (rect.height() - 120.0) * 0.29 };
    let (emblem, words) = if wide {
        (rect.left_center() + vec2(54.0, 4.0), rect.shrink2(vec2(8.0, 6.0)).with_min_x(rect.left() + 96.0))
    } else {
        (
            rect.center_top() + vec2(0.0, 1.55 * radius),
            rect.shrink2(vec2(8.0, 0.25 * radius)).with_min_y(rect.top() + 2.8 * radius),
        )
    };
    let glow = |strength: f32| card.accent.gamma_multiply(strength);
    canvas.radial(emblem, 1.45 * radius, Vec2::ZERO, &[glow(0.4), glow(0.25), glow(0.1), Color32::TRANSPARENT]);
    canvas.painter.circle(emblem, radius, INK.gamma_multiply(0.7), Stroke::new(1.4, MUTED_GOLD));
    canvas.icon(card.icon, emblem, 0.66 * radius);

    let at = |share: f32| pos2(words.center().x, words.top() + share * words.height());
    let name_size = (words.width() / 10.0).min(19.0).round();
    canvas.text(card.name, theme::title(name_size), at(0.14), Align2::CENTER_CENTER, GOLD);
    let text = canvas.wrap(card.text, theme::body(name_size - 3.0), words.width(), Align::Center);
    canvas.place(&text, at(0.37), Align2::CENTER_CENTER, CREAM);
    canvas.painter.hline(words.x_range().shrink(20.0), at(0.55).y, Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.35)));

    for (row, (name, [before, after])) in card.changes.iter().enumerate() {
        let centre = at(0.78) + vec2(0.0, 19.0 * (row as f32 - (card.changes.len() - 1) as f32 / 2.0));
        draw_change(canvas, centre, &format!("{name}  {before}  →  "), after, name_size - 2.0);
    }
}

fn draw_change(canvas: &Canvas<'_>, centre: Pos2, before: &str, after: &str, size: f32) {
    let [before, after] = [before, after].map(|text| canvas.wrap(text, theme::body(size), f32::INFINITY, Align::LEFT));
    let join = centre + vec2((before.size().x - after.size().x) / 2.0, 0.0);
    canvas.place(&before, join, Align2::RIGHT_CENTER, FADED);
    canvas.place(&after, join, Align2::LEFT_CENTER, GREEN);
}
