//! The cells of an announced attack, in both views: hatched, edged and counted, so that none rests on colour alone.
//! They lie in the ground, under whoever stands on them. The edge is broken with white, since red is dark to many eyes.

use egui::{Color32, Rect, Stroke};
use glam::{Vec2, vec3};

use super::cells::{SIDES, SOUTH};
use super::projection::Projection;
use super::{CELL, DescentView, centre_of};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::arena::Zone;
use crate::sim::descent::{Pos, Sight, Warning};
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, INK};
use crate::view::{DECAL_HEIGHT, above, zone_decal};

const EDGE: Color32 = Color32::from_rgb(0xe8, 0x28, 0x1c);
const HATCHING: Color32 = Color32::from_rgb(0xff, 0xa0, 0x8c);

/// Whether each side of a cell, from the north and clockwise, is an edge of its patch.
fn edges(warning: &Warning, pos: Pos) -> [bool; 4] {
    SIDES.map(|side| !warning.cells.contains(&(pos + side)))
}

/// In 3D, after every other mark on the ground.
pub fn draw(sight: &Sight, scene: &mut Scene) {
    for warning in sight.warnings() {
        for pos in &warning.cells {
            let mask =
                edges(&warning, *pos).into_iter().rev().fold(0.0, |mask, is_edge| 2.0 * mask + f32::from(is_edge));
            let cell = Sprite::decal(
                Shape::WarnedCell,
                above(centre_of(*pos), DECAL_HEIGHT),
                CELL / 2.0,
                vec3(1.0, 0.06, 0.025),
            );
            scene.decals.push(Sprite {
                cover: 1.0,
                detail: mask,
                progress: 1.0 / f32::from(warning.turns.max(1)),
                ..cell
            });
        }
        // A thin lane of chevrons ties the cells to whoever threatens them.
        let middle = warning.cells.iter().copied().map(centre_of).sum::<Vec2>() / warning.cells.len() as f32;
        let from = sight.foes().iter().find(|foe| foe.id == warning.id).map(|foe| centre_of(foe.pos));
        if let Some((from, (way, length))) =
            from.map(|from| (from, (middle - from).normalize_and_length())).filter(|(_, (_, length))| *length > CELL)
        {
            let lane = zone_decal(&Zone::lane(from, way, length, 0.16), vec3(1.0, 0.1, 0.03), 1.0);
            scene.decals.push(Sprite { cover: 1.0, ..lane });
        }
    }
}

/// In ASCII, over the creatures, whose plates fill their cells.
pub fn edge_warning(warning: &Warning, projection: &Projection, canvas: &Canvas<'_>) {
    for pos in &warning.cells {
        let corners = projection.corners(*pos, 1.0);
        for (side, _) in edges(warning, *pos).into_iter().enumerate().filter(|(_, is_edge)| *is_edge) {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let width = 0.1 * from.distance(to);
            canvas.painter.line_segment([from, to], Stroke::new(width + 3.0, INK));
            canvas.painter.line_segment([from, to], Stroke::new(width, EDGE));
            for start in [0.125, 0.625] {
                canvas.painter.line_segment(
                    [start, start + 0.25].map(|share| from.lerp(to, share)),
                    Stroke::new(width, Color32::WHITE),
                );
            }
        }
    }
}

impl DescentView {
    /// In ASCII, between the cells' backgrounds and their glyphs.
    pub(super) fn hatch_warning(&self, warning: &Warning, projection: &Projection, canvas: &Canvas<'_>) {
        let hatching = HATCHING.gamma_multiply(0.55 + 0.08 * (5.0 * self.seconds).sin());
        for pos in &warning.cells {
            let cell = Rect::from_points(&projection.corners(*pos, 1.0));
            let painter = canvas.painter.with_clip_rect(cell.intersect(canvas.painter.clip_rect()));
            for stripe in [-0.5, 0.0, 0.5, 1.0, -1.0] {
                let ends = [(-0.2, 1.2), (1.2, -0.2)].map(|(x, y)| cell.lerp_inside(egui::vec2(x + stripe, y)));
                painter.line_segment(ends, Stroke::new(0.1 * cell.width(), hatching));
            }
        }
    }

    /// The turns left, in a warning triangle on the free cell nearest the hero, and toward the camera so that the hero hides none of it.
    pub(super) fn count_warnings(&self, sight: &Sight, projection: &Projection, canvas: &Canvas<'_>) {
        for warning in sight.warnings() {
            // In 3D a figure also stands in front of the cell behind it.
            let is_clear = |pos: Pos| sight.creature_at(pos).is_none();
            let free = warning.cells.iter().filter(|pos| is_clear(**pos) && (!self.is_3d || is_clear(**pos + SOUTH)));
            let nearest = free.min_by_key(|pos| pos.distance_squared(sight.position() + SOUTH));
            let Some(pos) = nearest.or(warning.cells.iter().max_by_key(|pos| pos.y)) else { continue };
            let cell = Rect::from_points(&projection.corners(*pos, 1.0));
            let at = if nearest.is_some() { cell.center() } else { cell.right_bottom() };
            let radius = (0.2 * cell.width()).clamp(9.0, 14.0).round();
            let sign = [(0.0, -1.6), (1.5, 1.0), (-1.5, 1.0)].map(|corner| at + egui::Vec2::from(corner) * radius);
            let fill = Color32::from_rgb(0x90, 0x10, 0x0c);
            canvas.painter.add(egui::Shape::convex_polygon(sign.into(), fill, Stroke::new(1.8, Color32::WHITE)));
            let font = crate::ui::theme::glyphs(1.4 * radius);
            canvas.text(&warning.turns.to_string(), font, at, egui::Align2::CENTER_CENTER, CREAM);
        }
    }
}
