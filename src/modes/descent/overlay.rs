//! What is drawn over either view: warned cells, and each creature's health and state.

use egui::{Align2, Color32, Rect, Shape, Stroke, vec2};

use super::projection::Projection;
use super::{DescentView, centre_of, ui_colour};
use crate::sim::descent::content::Rank;
use crate::sim::descent::{Attitude, Pos, Sight};
use crate::ui::theme::{self, CORAL, CREAM, CYAN, GOLD, GREEN, INK, RED};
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
        self.draw_bolts(projection, canvas);
        self.draw_notes(sight, projection, canvas);
        // Each shows the turns left, so that it does not rest on colour. In 3D the floor itself is marked.
        let font = theme::glyphs(if self.is_3d { 21.0 } else { 14.0 });
        for warning in sight.warnings() {
            let is_free = |pos: &&Pos| sight.creature_at(**pos).is_none();
            // Toward the camera, where the hero hides none of it.
            let nearest = warning
                .cells
                .iter()
                .filter(is_free)
                .min_by_key(|pos| pos.distance_squared(sight.position() + Pos::new(0, 1)));
            for pos in &warning.cells {
                if !self.is_3d {
                    mark_cell(
                        *pos,
                        Color32::from_rgb(0xff, 0x4a, 0x3a),
                        0.24 + 0.05 * (5.0 * self.seconds).sin(),
                        projection,
                        canvas,
                    );
                }
                if nearest == Some(pos) || !self.is_3d && is_free(&pos) {
                    let at = projection.point(above(centre_of(*pos), 0.0));
                    canvas.text(&warning.turns.to_string(), font.clone(), at, Align2::CENTER_CENTER, CREAM);
                }
            }
        }
        for actor in self.actors.living.values() {
            let (seen, corners) = (&actor.seen, projection.corners(actor.seen.pos, 0.86));
            if !self.is_3d
                && seen.is_foe()
                && (seen.is_shielded || seen.is_champion || seen.species.rank != Rank::Common)
            {
                mark_cell(seen.pos, if seen.is_shielded { CYAN } else { GOLD }, 0.0, projection, canvas);
            }
            let width = corners[2].x - corners[3].x;
            let head = match projection {
                Projection::Flat { side, .. } => projection.point(above(actor.place, 0.0)) - vec2(0.0, 0.48 * side),
                Projection::Perspective { .. } => projection.point(above(
                    actor.place,
                    self.models.figure(seen.model, seen.attitude == Attitude::Hero).height + actor.height + 0.55,
                )),
            };
            let bar = Rect::from_center_size(head, vec2(width.min(46.0), if width > 30.0 { 5.0 } else { 3.0 }));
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
            let colours = seen.statuses.iter().map(|(status, _)| ui_colour(sight.tables()[status].colour));
            for (index, colour) in colours.enumerate() {
                canvas.painter.circle(
                    bar.left_bottom() + vec2(3.0 + 7.0 * index as f32, 5.0),
                    3.0,
                    colour,
                    Stroke::new(1.0, INK),
                );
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
