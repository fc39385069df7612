//! What is drawn over either view: the turns left of a warning, and each creature's health and state.

use egui::{Align2, Color32, Rect, Shape, Stroke, vec2};

use super::elements::Element;
use super::projection::Projection;
use super::{DescentView, centre_of, ui_colour};
use crate::sim::descent::content::Rank;
use crate::sim::descent::{Attitude, Pos, Sight};
use crate::ui::theme::{self, CORAL, CYAN, GREEN, INK, RED};
use crate::ui::{Canvas, Interest};
use crate::view::above;

pub fn mark_cell(pos: Pos, colour: Color32, fill: f32, projection: &Projection, canvas: &Canvas<'_>) {
    canvas.painter.add(Shape::convex_polygon(
        projection.corners(pos, 0.92),
        colour.gamma_multiply(fill),
        Stroke::new(1.5, colour),
    ));
}

impl DescentView {
    pub(super) fn draw_overlay(&self, sight: &Sight, projection: &Projection, canvas: &Canvas<'_>) {
        self.draw_notes(sight, projection, canvas);
        self.draw_signs(sight, projection, canvas);
        self.count_warnings(sight, projection, canvas);
        for actor in self.actors.living.values() {
            let (seen, corners) = (&actor.seen, projection.corners(actor.seen.pos, 0.86));
            let width = corners[2].x - corners[3].x;
            let head = match projection {
                Projection::Flat { side, .. } => projection.point(above(actor.place, 0.0)) - vec2(0.0, 0.48 * side),
                Projection::Perspective { .. } => {
                    projection.point(above(actor.feet(), actor.stature(&self.models).1 + actor.height + 0.5))
                }
            };
            let bar = Rect::from_center_size(head, vec2((0.8 * width).min(38.0), if width > 40.0 { 4.0 } else { 3.0 }));
            // The hero and a boss have their bars in the HUD.
            if seen.hp < seen.max_hp && seen.attitude != Attitude::Hero && seen.species.rank != Rank::Boss {
                canvas.painter.rect_filled(bar.expand(1.0), 2.0, INK);
                let filled = bar.with_max_x(bar.left() + bar.width() * seen.hp.max(0) as f32 / seen.max_hp as f32);
                canvas.painter.rect_filled(
                    filled,
                    1.5,
                    if seen.is_foe() { CORAL.lerp_to_gamma(RED, 0.4) } else { GREEN },
                );
            }
            // In 3D a status shows on the body itself.
            let statuses = seen.statuses.iter().map(|(status, _)| &sight.tables()[status]).filter(|_| !self.is_3d);
            for (index, status) in statuses.enumerate() {
                let (at, radius) = (corners[3] + vec2(0.36 * width * index as f32, 0.0), 0.2 * width);
                canvas.painter.circle(at, radius, ui_colour(status.colour), Stroke::new(1.0, INK));
                let glyph = Element::of_status(status).matter().glyph;
                canvas.painter.text(at, Align2::CENTER_CENTER, glyph, theme::glyphs((1.9 * radius).ceil()), INK);
            }
            let sign = match seen.attitude {
                _ if seen.is_staggered => "*",
                Attitude::Asleep => "z",
                Attitude::Wandering => "?",
                Attitude::Fleeing => "<",
                _ => continue,
            };
            canvas.text(
                sign,
                theme::glyphs((0.45 * width).clamp(11.0, 18.0).round()),
                bar.right_center(),
                Align2::CENTER_CENTER,
                CYAN,
            );
        }
    }

    /// The hero and the enemies in view, and the stairs while they are in view and nothing stands in the way.
    pub(super) fn keep_in_view(&self, sight: &Sight, projection: &Projection, canvas: &mut Canvas<'_>) {
        let mut keep = |interest: Interest, pos: Pos, height: f32| match projection {
            Projection::Flat { .. } => {
                canvas.keep_rect_in_view(interest, Rect::from_points(&projection.corners(pos, 1.0)))
            }
            Projection::Perspective { .. } => canvas.keep_in_view(interest, centre_of(pos), height),
        };
        let foes = sight.foes();
        keep(Interest::Hero, sight.position(), self.models.figure(sight.hero().body.model, true).height);
        for foe in &foes {
            let interest = if foe.species.rank == Rank::Boss { Interest::Boss } else { Interest::Enemy };
            keep(interest, foe.pos, self.models.figure(foe.model, false).height);
        }
        if let Some(stairs) = sight.stairs().filter(|stairs| foes.is_empty() && sight.is_visible(*stairs)) {
            keep(Interest::Landmark, stairs, 1.0);
        }
    }
}
