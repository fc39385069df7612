//! The dungeon as lit glyphs.

use egui::{Align2, Color32, Mesh, Rect, Stroke, StrokeKind, Vec2};
use glam::Vec3;

use super::cells::{NORTH, SIDES, ground_at, is_land};
use super::glyphs::{FIELDS, Face, KEY, face_of};
use super::light::cell_noise;
use super::projection::Projection;
use super::{DescentView, centre_of, ui_colour};
use crate::sim::descent::content::{Colour, Mechanic};
use crate::sim::descent::{Attitude, Ground, Pos, Sight, Tile};
use crate::ui::Canvas;
use crate::ui::theme::{self, GOLD};
use crate::view::above;

const FLASH_SECONDS: f32 = 0.3;
/// Glyphs smaller than this are drawn as blocks of their colour.
const LEGIBLE_POINTS: f32 = 9.0;
const COINS: Colour = [255, 215, 80];

/// A cell that lights up for a moment.
pub struct Flash {
    pub pos: Pos,
    pub colour: Color32,
    /// Negative until it begins.
    pub age: f32,
}

impl Flash {
    /// Returns whether it lasts.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < FLASH_SECONDS
    }
}

/// Everything known that stands still, topmost only, and whether it keeps its colour when out of sight.
pub(super) fn faces(sight: &Sight) -> Vec<Option<(Face, bool)>> {
    let face = |ground: Ground| (face_of(ground, sight), ground.trap.is_some() || ground.tile == Tile::Stairs);
    let mut faces: Vec<_> = Pos::all().map(|pos| ground_at(sight, pos).map(face)).collect();
    let mut lay = |pos: Pos, glyph: char, colour: Colour, matters: bool| {
        if let Some(((under, fore, _), is_vivid)) =
            faces[pos.index()].as_mut().filter(|(_, is_vivid)| matters || !is_vivid)
        {
            (*under, *fore, *is_vivid) = (glyph, colour, matters);
        }
    };
    sight.corpses().iter().for_each(|corpse| lay(corpse.pos, '%', [140, 92, 84], false));
    for feature in sight.features() {
        lay(feature.pos, feature.row.glyph, if feature.is_spent { [130; 3] } else { feature.row.colour }, true);
    }
    for loot in sight.loot() {
        let treasure = (if loot.is_key { KEY } else { '$' }, COINS);
        let (glyph, colour) = loot.item.map_or(treasure, |item| (item.category.glyph(), item.colour));
        lay(loot.pos, glyph, colour, true);
    }
    faces
}

fn lit(colour: Colour, light: Vec3) -> Color32 {
    ui_colour((Vec3::from(colour.map(f32::from)) * light).to_array().map(|channel| channel as u8))
}

fn put_glyph(glyph: char, cell: Rect, colour: Color32, canvas: &Canvas<'_>) {
    if cell.width() >= LEGIBLE_POINTS {
        canvas.painter.text(
            cell.center(),
            Align2::CENTER_CENTER,
            glyph,
            theme::glyphs((0.88 * cell.width()).round()),
            colour,
        );
    } else if !FIELDS.contains(&glyph) {
        canvas.painter.rect_filled(cell.shrink(0.5), 1.0, colour);
    }
}

/// A pale lip along each side of a chasm's cell that has ground beyond it. The far one is deep, like a cliff's face.
fn add_brinks(sight: &Sight, pos: Pos, cell: Rect, light: Vec3, backs: &mut Mesh) {
    let [lip, face] = sight.biome().look.wall_colours;
    for side in SIDES.into_iter().filter(|side| is_land(sight, pos + *side)) {
        let strip = |share: f32| {
            cell.intersect(cell.translate(Vec2::new(side.x as f32, side.y as f32) * cell.width() * (1.0 - share)))
        };
        if side == NORTH {
            backs.add_colored_rect(strip(0.26), lit(face, light * 0.5));
        }
        backs.add_colored_rect(strip(0.06), lit(lip, light * 0.7));
    }
}

impl DescentView {
    /// `least_light` lifts what is only remembered. A projection that is not flat draws nothing.
    pub(super) fn draw_glyphs(&self, sight: &Sight, projection: &Projection, least_light: f32, canvas: &Canvas<'_>) {
        let Projection::Flat { side, .. } = *projection else { return };
        let square = |place| Rect::from_center_size(projection.point(above(place, 0.0)), Vec2::splat(side));
        let (backs_place, mut backs) = (canvas.painter.add(egui::Shape::Noop), Mesh::default());
        for (pos, face) in Pos::all().zip(faces(sight)) {
            let cell = square(centre_of(pos));
            let Some(((glyph, fore, back), is_vivid)) = face.filter(|_| canvas.layout.screen.intersects(cell)) else {
                continue;
            };
            let shimmer = match glyph {
                _ if !sight.is_visible(pos) => 0.0,
                '~' | '≈' | '°' | '†' | '∞' => 0.1,
                _ => 0.025,
            };
            let flicker = shimmer * (self.seconds * 2.6 + 40.0 * cell_noise(pos, 1)).sin();
            let light = self.light.at(pos).max(Vec3::splat(least_light)) * (0.92 + 0.16 * cell_noise(pos, 0) + flicker);
            backs.add_colored_rect(cell, lit(back, light));
            if !is_land(sight, pos) {
                add_brinks(sight, pos, cell, light, &mut backs);
            }
            if self.actors.living.values().all(|actor| actor.seen.pos != pos) {
                put_glyph(glyph, cell, lit(fore, if is_vivid { light.max(Vec3::splat(0.85)) } else { light }), canvas);
            }
        }
        for flash in self.flashes.iter().filter(|flash| flash.age >= 0.0) {
            let strength = (1.0 - flash.age / FLASH_SECONDS) * if self.allows_flashes { 0.85 } else { 0.25 };
            backs.add_colored_rect(square(centre_of(flash.pos)), flash.colour.gamma_multiply(strength));
        }
        canvas.painter.set(backs_place, backs);
        for (actor, progress) in &self.actors.plunging {
            let (seen, cell) = (&actor.seen, square(actor.shown_at()).shrink(0.3 * side * progress));
            put_glyph(seen.glyph, cell, ui_colour(seen.colour).gamma_multiply(1.0 - progress), canvas);
        }
        for actor in self.actors.living.values() {
            let (seen, cell) = (&actor.seen, square(actor.shown_at()));
            let halo = match seen.attitude {
                Attitude::Hero => GOLD.gamma_multiply(0.3),
                Attitude::Ally => theme::GREEN.gamma_multiply(0.3),
                _ => theme::RED.gamma_multiply(0.45),
            };
            canvas.painter.rect_filled(cell.shrink(1.0), 0.2 * side, halo);
            // In a form the hero is a letter, as enemies are.
            if seen.attitude == Attitude::Hero && seen.glyph != '@' {
                canvas.painter.rect_stroke(cell, 0.2 * side, Stroke::new(2.0, Color32::WHITE), StrokeKind::Inside);
            }
            let colour = if seen.attitude == Attitude::Hero {
                Color32::WHITE
            } else {
                ui_colour(seen.colour).lerp_to_gamma(Color32::WHITE, 0.2)
            };
            let is_faint = !seen.is_in_view || seen.is(Mechanic::Invisible);
            put_glyph(seen.glyph, cell, colour.gamma_multiply(if is_faint { 0.55 } else { 1.0 }), canvas);
        }
    }
}
