//! The pins on the map, and the names beside them. Either can be pressed.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Pos2, Rect, Stroke, Vec2, vec2};

use super::centre_of;
use super::landmarks::Landmark;
use super::projection::Projection;
use crate::sim::descent::Pos;
use crate::ui::Canvas;
use crate::ui::theme::{self, CREAM, CYAN, INK};
use crate::view::above;

const RADIUS: f32 = 8.0;
/// A press this near to a pin means its landmark.
const REACH: f32 = 18.0;

struct Pin {
    pos: Pos,
    at: Pos2,
    glyph: char,
    colour: Color32,
    /// With its plate, if there is room for one.
    name: Option<(Arc<Galley>, Rect)>,
}

pub struct Pins(Vec<Pin>);

fn point(projection: &Projection, pos: Pos) -> Pos2 {
    projection.point(above(centre_of(pos), 0.0))
}

impl Pins {
    /// Those that come first have the first claim to room for a name.
    pub fn new(places: &[&Landmark], projection: &Projection, chart: Rect, canvas: &Canvas<'_>) -> Self {
        let disc = |pos: Pos| Rect::from_center_size(point(projection, pos), Vec2::splat(2.0 * RADIUS));
        let mut taken = Vec::from_iter(places.iter().map(|place| disc(place.pos).shrink(1.0)));
        let font = theme::body(if canvas.layout.compact { 12.5 } else { 15.0 });
        let pin = |place: &&Landmark| {
            let name = canvas.wrap(&place.name, font.clone(), f32::INFINITY, egui::Align::LEFT);
            let (size, around) = (name.size() + vec2(8.0, 0.0), disc(place.pos).expand(2.0));
            let sides = [Vec2::UP, Vec2::DOWN, Vec2::RIGHT, Vec2::LEFT].map(|side| {
                let wanted = around.center() + side * (around.size() + size) / 2.0;
                Rect::from_center_size(chart.shrink2(size / 2.0 + Vec2::splat(1.0)).clamp(wanted), size)
            });
            let plate = sides.into_iter().find(|plate| taken.iter().all(|other| !other.intersects(*plate)));
            taken.extend(plate);
            let Landmark { pos, glyph, colour, .. } = **place;
            Pin { pos, at: around.center(), glyph, colour, name: plate.map(|plate| (name, plate)) }
        };
        Self(places.iter().map(pin).collect())
    }

    /// The place whose name or pin was pressed.
    pub fn under(&self, at: Pos2) -> Option<Pos> {
        let named = self.0.iter().find(|pin| pin.name.as_ref().is_some_and(|(_, plate)| plate.contains(at)));
        let near = self.0.iter().filter(|pin| pin.at.distance(at) < REACH);
        named.or(near.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)))).map(|pin| pin.pos)
    }

    pub fn draw(&self, chosen: Option<Pos>, projection: &Projection, canvas: &Canvas<'_>) {
        for pin in self.0.iter().rev() {
            canvas.painter.circle(pin.at, RADIUS, INK, Stroke::new(1.2, pin.colour));
            canvas.painter.text(pin.at, Align2::CENTER_CENTER, pin.glyph, theme::glyphs(13.0), pin.colour);
        }
        if let Some(pos) = chosen {
            canvas.painter.circle_stroke(point(projection, pos), RADIUS + 3.0, Stroke::new(2.0, CYAN));
        }
        for (pos, (name, plate)) in self.0.iter().filter_map(|pin| Some((pin.pos, pin.name.as_ref()?))) {
            canvas.painter.rect_filled(*plate, 5.0, INK.gamma_multiply(0.85));
            canvas.place(name, plate.center(), Align2::CENTER_CENTER, if Some(pos) == chosen { CYAN } else { CREAM });
        }
    }
}
