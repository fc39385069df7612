//! Plates that say what something in the world offers. One is never left out: it moves aside, or waits at the screen's edge.

use egui::{Align, Align2, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::Canvas;
use super::drawn::{Interest, Placard};
use super::theme::{self, CREAM, INK};

const GAP: f32 = 4.0;
/// In points of distance.
const UNDER_COST: f32 = 30.0;
/// Left free round the screen, for the arrow to a thing that is beyond it.
const ARROW_ROOM: f32 = 34.0;
/// A small screen has room for the line under a name only when the hero is within this many points.
const READING_REACH: f32 = 150.0;

impl Canvas<'_> {
    pub fn placard(&mut self, placard: Placard) {
        self.drawn.get_mut().placards.push(placard);
    }

    pub(super) fn show_placard(&mut self, placard: &Placard) {
        let (size, width) = if self.layout.compact { (12.0, 112.0) } else { (13.5, 160.0) };
        let mut heroes = self.last_drawn.subjects.iter().filter(|subject| subject.interest == Interest::Hero);
        let is_brief =
            self.layout.compact && heroes.any(|hero| hero.body.center().distance(placard.foot) > READING_REACH);
        let name = self.fitted_in(&placard.name, theme::title(size), vec2(width, 3.0 * size), Align::LEFT);
        let line = self.wrap(if is_brief { "" } else { &placard.line }, theme::body(size - 0.5), width, Align::LEFT);
        let (radius, height) = (0.9 * size, name.size().y + if line.text().is_empty() { 0.0 } else { line.size().y });
        let indent = 2.0 * radius + 12.0;
        let extent = vec2(indent + name.size().x.max(line.size().x) + 8.0, height.max(2.0 * radius) + 7.0);

        let (safe, drawn) = (self.layout.safe, self.drawn.get_mut());
        // It leaves the edge as the thing nears it, so that it does not jump.
        let beyond = (safe.clamp(placard.at) - placard.at).abs();
        let room = safe.shrink2((2.0 * beyond).min(Vec2::splat(ARROW_ROOM)));
        let seen = drawn.subjects.iter().filter(|subject| matches!(subject.interest, Interest::Goal | Interest::Hero));
        let obstacles = Vec::from_iter(drawn.panels.iter().map(|panel| panel.rect).chain(seen.map(|seen| seen.body)));
        // It goes under the thing where over it would be much further off, and so might seem to be another's.
        let sides = [(placard.at, -1.0, 0.0), (placard.foot, 1.0, UNDER_COST)];
        let place = |room| {
            let places = sides.into_iter().filter_map(|(anchor, side, cost): (Pos2, f32, f32)| {
                let wanted = anchor + vec2(0.0, side * (extent.y / 2.0 + GAP));
                let rect = nearest_free(wanted, extent, room, &obstacles)?;
                Some((rect.center().distance(wanted) + cost, rect, safe.clamp(anchor)))
            });
            places.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let Some((_, rect, target)) = place(room).or_else(|| place(safe)) else { return };

        let accent = placard.emblem.accent();
        self.painter.line_segment([rect.clamp(target), target], Stroke::new(1.5, accent));
        self.text_panel("placard", rect, |canvas| {
            let plate = INK.gamma_multiply(0.45 + 0.43 * canvas.plate_opacity());
            canvas.painter.rect(rect, 9.0, plate, Stroke::new(1.0, accent.gamma_multiply(0.6)), StrokeKind::Inside);
            canvas.emblem(&placard.emblem, rect.left_center() + vec2(6.0 + radius, 0.0), radius, 0.0);
            let top = rect.left_center() + vec2(indent, -height / 2.0);
            let below = canvas.place(&name, top, Align2::LEFT_TOP, accent).left_bottom();
            canvas.place(&line, below, Align2::LEFT_TOP, CREAM);
        });
    }
}

/// The best place is where it is wanted, or else against the edges of obstacles, so only those are tried.
pub(super) fn nearest_free(wanted: Pos2, size: Vec2, room: Rect, obstacles: &[Rect]) -> Option<Rect> {
    let centres = room.shrink2(size / 2.0);
    let barred = Vec::from_iter(obstacles.iter().map(|rect| rect.expand2(size / 2.0 + Vec2::splat(GAP))));
    let stops = || barred.iter().flat_map(|rect| [rect.min, rect.max]).chain([wanted]).map(|at| centres.clamp(at));
    let places = stops().flat_map(|across| stops().map(move |down| pos2(across.x, down.y)));
    let free = places.filter(|at| barred.iter().all(|rect| !rect.shrink(0.5).contains(*at)));
    let nearest = free.min_by(|a, b| a.distance_sq(wanted).total_cmp(&b.distance_sq(wanted)))?;
    Some(Rect::from_center_size(nearest, size))
}
