//! A card that describes a boon, a keepsake or anything else that can be had, set to fit the room that there is.

use std::sync::Arc;

use egui::{Align, Align2, Color32, Galley, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::ui::Canvas;
use crate::ui::emblem::{Emblem, Frame};
use crate::ui::icons::Icon;
use crate::ui::speech::sentences;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN, INK, MUTED_GOLD};

/// The type of a card's text, from the largest to the last resort.
pub const SIZES: [f32; 7] = [18.0, 16.0, 14.5, 13.0, 12.0, 11.0, 10.0];
const PRICE_WIDTH: f32 = 46.0;
const LEAST_RADIUS: f32 = 14.0;

#[derive(Clone)]
pub struct Card {
    pub emblem: Emblem,
    pub name: String,
    /// Under the name: its rarity, family and rank.
    pub kind: String,
    pub text: String,
    /// A figure's name with its reading before, and its reading after.
    pub change: Option<[String; 2]>,
    /// Each explains a status that the text names.
    pub statuses: Vec<&'static str>,
    /// What it works with, what it costs, and the like.
    pub notes: Vec<(String, Color32)>,
    /// In shards, and whether the purse holds them.
    pub price: Option<(u32, bool)>,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    /// The emblem is over the name, and not beside it.
    pub is_upright: bool,
    pub has_status: bool,
}

/// A card's words, set at one width.
pub struct Face<'a> {
    card: &'a Card,
    style: Style,
    heading: [Arc<Galley>; 2],
    /// Each with any reading that follows it in green.
    lines: Vec<(Arc<Galley>, Color32, Option<Arc<Galley>>)>,
}

impl Card {
    pub fn new(emblem: Emblem, name: &str, kind: &str, text: &str) -> Self {
        let (name, kind, text) = (name.into(), kind.into(), text.into());
        Self { emblem, name, kind, text, change: None, statuses: Vec::new(), notes: Vec::new(), price: None }
    }

    pub fn noting(mut self, note: String, colour: Color32) -> Self {
        self.notes.push((note, colour));
        self
    }

    pub fn set(&self, canvas: &Canvas<'_>, width: f32, style: Style) -> Face<'_> {
        let (size, align) = (style.size, if style.is_upright { Align::Center } else { Align::LEFT });
        let width = width - 2.0 * style.pad();
        let beside = 2.0 * style.radius() + style.pad() + if self.price.is_some() { PRICE_WIDTH } else { 0.0 };
        let room = vec2(width - if style.is_upright { 0.0 } else { beside }, 3.2 * size);
        let small = theme::body((0.88 * size).round().max(10.0));
        let heading = [
            canvas.fitted_in(&self.name, theme::title((1.08 * size).round().max(12.0)), room, align),
            canvas.wrap(&self.kind, small.clone(), room.x, align),
        ];
        let mut lines = vec![(canvas.wrap(&self.text, theme::body(size), width, align), CREAM, None)];
        if let Some([before, after]) = &self.change {
            let [first, last] = [before, after].map(|text| canvas.wrap(text, theme::body(size), width, Align::LEFT));
            lines.push(match first.size().x + last.size().x <= width {
                true => (first, FADED, Some(last)),
                false => (canvas.wrap(&format!("{before}{after}"), theme::body(size), width, align), GREEN, None),
            });
        }
        let statuses = self.statuses.iter().filter(|_| style.has_status).map(|status| (*status, FADED));
        let notes = statuses.chain(self.notes.iter().map(|(note, colour)| (&**note, *colour)));
        for (note, colour) in notes.filter(|(note, _)| !note.is_empty()) {
            lines.push((canvas.wrap(note, small.clone(), width, align), colour, None));
        }
        Face { card: self, style, heading, lines }
    }

    /// In the largest type that fits.
    pub fn show(&self, canvas: &Canvas<'_>, rect: Rect) {
        let is_upright = rect.height() > 330.0;
        let set = |size| self.set(canvas, rect.width(), Style { size, is_upright, has_status: true });
        let face = SIZES.into_iter().map(set).find(|face| face.height() <= rect.height());
        face.unwrap_or_else(|| set(SIZES[SIZES.len() - 1])).draw(canvas, rect, 0.0, None);
    }
}

impl Card {
    pub fn spoken(&self) -> String {
        let mut parts = vec![self.name.clone(), self.kind.clone(), self.text.clone()];
        parts.extend(self.change.as_ref().map(|change| change.concat()));
        parts.extend(self.statuses.iter().map(|status| status.to_string()));
        parts.extend(self.notes.iter().map(|(note, _)| note.clone()));
        parts.extend(self.price.map(|(shards, is_affordable)| {
            format!("It costs {shards} shards{}", if is_affordable { "" } else { ", which is more than you have" })
        }));
        sentences(&parts)
    }
}

impl Style {
    fn pad(self) -> f32 {
        (1.1 * self.size - 6.0).max(6.0)
    }

    fn gap(self) -> f32 {
        0.6 * self.size - 5.0
    }

    /// Of an emblem beside the name.
    fn radius(self) -> f32 {
        (1.35 * self.size).max(LEAST_RADIUS)
    }
}

impl Face<'_> {
    fn heading_height(&self) -> f32 {
        let words = self.heading[0].size().y + self.heading[1].size().y;
        if self.style.is_upright { words } else { words.max(2.0 * self.style.radius()) }
    }

    /// Of its lines from this one on.
    fn height_of(&self, first: usize) -> f32 {
        self.lines[first..].iter().map(|(galley, ..)| galley.size().y + self.style.gap()).sum()
    }

    /// The least that it needs. An upright card's emblem grows into any more.
    pub fn height(&self) -> f32 {
        let emblem = if self.style.is_upright { 2.4 * self.style.radius() } else { 0.0 };
        emblem + self.heading_height() + self.style.gap() + self.height_of(0) + 2.0 * self.style.pad()
    }

    /// `radius` is that of an upright card's emblem, for one that must match its neighbours.
    pub fn draw(&self, canvas: &Canvas<'_>, rect: Rect, lit: f32, radius: Option<f32>) {
        let (Card { emblem, price, .. }, style) = (self.card, self.style);
        draw_frame(canvas, rect, emblem, lit);
        let inner = rect.shrink(style.pad());
        let (anchor, mut at) = match style.is_upright {
            true => (Align2::CENTER_TOP, inner.center_top()),
            false => (Align2::LEFT_TOP, inner.left_top()),
        };
        let mut name_at = at;
        if style.is_upright {
            let radius = radius.unwrap_or(self.radius_within(rect.height()));
            canvas.emblem(emblem, at + vec2(0.0, 1.12 * radius), radius, 0.3 + 0.25 * lit);
            at.y += 2.4 * radius;
            name_at = at;
        } else {
            let (radius, middle) = (style.radius(), self.heading_height() / 2.0);
            canvas.emblem(emblem, at + vec2(radius, middle), radius, 0.3 * lit);
            name_at +=
                vec2(2.0 * radius + style.pad(), middle - (self.heading[0].size().y + self.heading[1].size().y) / 2.0);
        }
        name_at.y = canvas.place(&self.heading[0], name_at, anchor, GOLD).bottom();
        let kind_colour = if emblem.frame == Frame::Round { FADED } else { emblem.frame.colour() };
        canvas.place(&self.heading[1], name_at, anchor, kind_colour);

        at.y += self.heading_height() + style.gap();
        canvas.painter.hline(inner.x_range(), at.y, Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.3)));
        let first_note = 1 + usize::from(self.card.change.is_some());
        for (index, (galley, colour, reading)) in self.lines.iter().enumerate() {
            // The small print lies along the foot.
            if index == first_note {
                at.y = at.y.max(inner.bottom() - self.height_of(first_note));
            }
            at.y += style.gap();
            let shift = reading.as_ref().filter(|_| style.is_upright).map_or(0.0, |reading| reading.size().x / 2.0);
            let placed = canvas.place(galley, at - vec2(shift, 0.0), anchor, *colour);
            if let Some(reading) = reading {
                canvas.place(reading, placed.right_top(), Align2::LEFT_TOP, GREEN);
            }
            at.y = placed.bottom();
        }
        if let Some(price) = *price {
            draw_price(canvas, pos2(inner.right(), inner.top() + 10.0), price, style.size.max(13.0));
        }
    }

    pub fn radius_within(&self, height: f32) -> f32 {
        (self.style.radius() + (height - self.height()) / 2.4).clamp(LEAST_RADIUS, 52.0)
    }
}

/// It ends at `right`.
pub fn draw_price(canvas: &Canvas<'_>, right: Pos2, (shards, is_affordable): (u32, bool), size: f32) -> Rect {
    let colour = if is_affordable { GREEN } else { CORAL };
    let figure = canvas.text(&shards.to_string(), theme::body(size), right, Align2::RIGHT_CENTER, colour);
    if !is_affordable {
        let figure = figure.shrink2(vec2(-1.0, 0.25 * figure.height()));
        canvas.painter.line_segment([figure.left_bottom(), figure.right_top()], Stroke::new(1.3, CREAM));
    }
    canvas.icon(Icon::Shard, figure.left_center() - vec2(0.5 * size, 0.0), 0.48 * size);
    figure.with_min_x(figure.left() - size)
}

/// A rare card has a second line within its border, and an epic one has studs on that.
fn draw_frame(canvas: &Canvas<'_>, rect: Rect, emblem: &Emblem, lit: f32) {
    let rim = emblem.frame.colour();
    let top = Color32::from_rgb(0x14, 0x20, 0x1c).lerp_to_gamma(emblem.accent(), 0.1 + 0.1 * lit);
    canvas.card_frame(rect, top, rim.gamma_multiply(0.75), lit);
    if emblem.frame != Frame::Round {
        canvas.painter.rect_stroke(
            rect.shrink(3.5),
            9.0,
            Stroke::new(1.0, rim.gamma_multiply(0.35)),
            StrokeKind::Inside,
        );
    }
    if emblem.frame == Frame::Star {
        for at in [rect.center_top(), rect.right_center(), rect.center_bottom(), rect.left_center()] {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| at + corner * 4.5);
            canvas.painter.add(egui::Shape::convex_polygon(corners.into(), rim, Stroke::new(1.0, INK)));
        }
    }
}
