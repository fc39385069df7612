//! Shapes that say what would otherwise rest on colour: a creature's side and standing, its kin, and what covers a cell.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::glyphs::{face_of_cover, faces, trap_glyph};
use super::projection::Projection;
use super::{DescentView, ui_colour};
use crate::sim::descent::content::{Rank, Tables};
use crate::sim::descent::{Attitude, CreatureView, Pos, Sight};
use crate::ui::Canvas;
use crate::ui::theme::{self, CREAM, CYAN, GOLD, INK};

/// What the ring under a creature tells in 3D, and its plate in ASCII.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Standing {
    Friend,
    Foe,
    /// A champion, a named enemy or a boss.
    Leader,
    Shielded,
}

impl Standing {
    pub fn of(seen: &CreatureView) -> Self {
        match seen.species.rank {
            _ if !seen.is_foe() => Self::Friend,
            _ if seen.is_shielded => Self::Shielded,
            Rank::Common if !seen.is_champion => Self::Foe,
            _ => Self::Leader,
        }
    }

    /// In 3D: each ring's size, and its dashes if it has any.
    pub fn rings(self) -> &'static [(f32, u8)] {
        match self {
            Self::Friend => &[(1.0, 12)],
            Self::Foe => &[(1.0, 0)],
            Self::Leader => &[(1.0, 0), (1.28, 0)],
            Self::Shielded => &[(1.0, 0), (1.25, 4)],
        }
    }

    /// In ASCII: a friend's plate is round, a leader's is crowned, and a shield is a circle about it.
    pub fn plate(self, cell: Rect, fill: Color32, rim: Color32) -> Vec<Shape> {
        let side = cell.width();
        let (rounding, rim) =
            (if self == Self::Friend { 0.5 } else { 0.12 } * side, Stroke::new((0.05 * side).max(1.0), rim));
        let mut shapes = vec![egui::epaint::RectShape::new(cell, rounding, fill, rim, StrokeKind::Inside).into()];
        match self {
            Self::Leader => shapes.extend([-0.3, 0.0, 0.3].map(|across| {
                let points = [(-0.15, 0.06), (0.0, -0.24), (0.15, 0.06)];
                let points = points.map(|(x, y)| cell.center_top() + vec2(across + x, y) * side);
                Shape::convex_polygon(points.into(), GOLD, Stroke::new(1.0, INK))
            })),
            Self::Shielded => {
                shapes.push(Shape::circle_stroke(cell.center(), 0.68 * side, Stroke::new(0.07 * side, CYAN)))
            }
            Self::Friend | Self::Foe => {}
        }
        shapes
    }
}

/// How many kinds before this one have its letter. It bears that many dots.
pub fn kin_of(seen: &CreatureView, tables: &Tables) -> usize {
    let earlier = tables.species.rows().iter().take_while(|other| other.name != seen.species.name);
    earlier.filter(|other| other.glyph == seen.glyph && seen.attitude != Attitude::Hero).count()
}

pub fn draw_kin_dots(count: usize, cell: Rect, canvas: &Canvas<'_>) {
    for dot in 0..count.min(4) {
        let at = cell.right_bottom() - vec2(0.14, 0.15 + 0.19 * dot as f32) * cell.width();
        canvas.painter.circle(at, 0.075 * cell.width(), CREAM, Stroke::new(0.8, INK));
    }
}

/// A glyph on a small plate in a cell's corner.
fn corner_mark(glyph: char, colour: Color32, cell: Rect, canvas: &Canvas<'_>) {
    let side = (0.34 * cell.width()).min(20.0).round().max(1.0);
    let plate = Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(side), cell);
    canvas.painter.rect_filled(plate, 0.2 * side, INK);
    canvas.painter.text(plate.center(), Align2::CENTER_CENTER, glyph, theme::glyphs((1.2 * side).round()), colour);
}

/// The cells in view whose cover lies under another glyph, and so would show only as a tint.
pub fn hidden_covers(sight: &Sight) -> Vec<(Pos, char, Color32)> {
    let covered = Pos::all().filter(|pos| sight.is_visible(*pos));
    let mut covered = covered.filter_map(|pos| Some((pos, face_of_cover(sight.ground(pos)?.cover?)))).peekable();
    let faces = if covered.peek().is_some() { faces(sight) } else { Vec::new() };
    let is_hidden = |pos: Pos, glyph: char| {
        sight.creature_at(pos).is_some() || faces[pos.index()].is_some_and(|((shown, ..), _)| shown != glyph)
    };
    let hidden = covered.filter(|(pos, (glyph, ..))| is_hidden(*pos, *glyph));
    hidden.map(|(pos, (glyph, colour, _))| (pos, glyph, ui_colour(colour))).collect()
}

impl DescentView {
    /// The traps whose model another kind has too, as a mod's may. In 3D they also bear their glyph.
    pub(super) fn look_alike_traps(&self, sight: &Sight) -> Vec<(Pos, char, Color32)> {
        let kinds = &sight.tables().traps;
        let mark = |pos: Pos| {
            let id = sight.ground(pos)?.trap?;
            let has_its_model = |(other, kind)| other != id && self.models.trap(kind) == self.models.trap(&kinds[id]);
            kinds.iter().any(has_its_model).then(|| (pos, trap_glyph(id), ui_colour(kinds[id].colour)))
        };
        Pos::all().filter_map(mark).collect()
    }

    pub(super) fn draw_signs(&self, sight: &Sight, projection: &Projection, canvas: &Canvas<'_>) {
        let cell = |pos: Pos| Rect::from_points(&projection.corners(pos, 1.0));
        for (pos, glyph, colour) in if self.is_3d { self.look_alike_traps(sight) } else { hidden_covers(sight) } {
            corner_mark(glyph, colour, cell(pos), canvas);
        }
        for feature in sight.features().into_iter().filter(|_| !self.is_3d) {
            let earlier = sight.tables().features.rows().iter().take_while(|other| other.name != feature.row.name);
            draw_kin_dots(earlier.filter(|other| other.glyph == feature.row.glyph).count(), cell(feature.pos), canvas);
        }
    }
}
