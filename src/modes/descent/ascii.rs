//! The dungeon as lit glyphs.

use egui::{Align2, Color32, Mesh, Rect, Vec2};
use glam::Vec3;

use super::light::cell_noise;
use super::projection::Projection;
use super::{DescentView, centre_of, ui_colour};
use crate::sim::descent::content::{Colour, Mechanic};
use crate::sim::descent::{Attitude, Cover, Ground, Pos, Sight, Tile};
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

/// A glyph, its colour, and the colour behind it.
type Face = (char, Colour, Colour);

fn face_of(ground: Ground, sight: &Sight) -> Face {
    let look = &sight.biome().look;
    let ([wall, rock], [speck, floor]) = (look.wall_colours, look.floor_colours);
    match (ground.cover, ground.trap, ground.tile) {
        (Some(Cover::Fire), ..) => ('^', [255, 220, 110], [170, 60, 14]),
        (Some(Cover::Smoke), ..) => ('*', [200, 200, 210], [84, 84, 94]),
        (_, Some(trap), _) => ('^', sight.tables()[trap].colour, [58, 22, 26]),
        (Some(Cover::Web), ..) => (':', [235, 235, 235], [52, 52, 52]),
        (Some(Cover::Gas), ..) => ('°', [200, 235, 110], [58, 78, 22]),
        (Some(Cover::Hallowed), ..) => ('†', [255, 240, 170], [86, 74, 34]),
        (.., Tile::Grass) => ('ψ', [120, 200, 90], [26, 52, 24]),
        (.., Tile::FlatGrass) => ('„', [104, 150, 78], floor),
        (.., Tile::Ash) => ('…', [130, 126, 122], [28, 26, 26]),
        (.., Tile::DeepWater) => ('≈', [90, 140, 230], [12, 26, 72]),
        (.., Tile::Chasm) => ('∷', [58, 52, 78], [4, 3, 8]),
        (.., Tile::Grate) => ('‡', [255, 210, 90], [70, 56, 30]),
        (.., Tile::Pod) => ('●', [200, 235, 110], floor),
        (.., Tile::Vent) => ('◎', [200, 235, 110], floor),
        (.., Tile::Crystal) => ('▲', [170, 220, 255], floor),
        (.., Tile::Rift) => ('∞', [230, 170, 255], [60, 24, 92]),
        (.., Tile::Wall | Tile::SecretDoor) => ('#', wall, rock),
        (.., Tile::Pillar) => ('O', wall, rock),
        (.., Tile::Brazier) => ('&', [255, 190, 80], [96, 44, 14]),
        (.., Tile::Water) => ('~', [110, 170, 235], [22, 46, 84]),
        (.., Tile::Door) => ('+', [255, 196, 120], [118, 66, 26]),
        (.., Tile::OpenDoor) => ('\'', [255, 196, 120], [52, 34, 18]),
        (.., Tile::Stairs) if sight.are_stairs_sealed() => ('>', [255, 130, 110], [96, 26, 26]),
        (.., Tile::Stairs) => ('>', [255, 255, 220], [150, 112, 24]),
        (.., Tile::Floor | Tile::Corridor | Tile::Alcove | Tile::Fixture) => ('·', speck, floor),
    }
}

/// Everything known that stands still, topmost only, and whether it keeps its colour when out of sight.
pub(super) fn faces(sight: &Sight) -> Vec<Option<(Face, bool)>> {
    let face = |ground: Ground| (face_of(ground, sight), ground.trap.is_some() || ground.tile == Tile::Stairs);
    let mut faces: Vec<_> = Pos::all().map(|pos| sight.ground(pos).map(face)).collect();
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
        let (glyph, colour) = loot.item.map_or(('$', COINS), |item| (item.category.glyph(), item.colour));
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
    } else if !['·', '#'].contains(&glyph) {
        canvas.painter.rect_filled(cell.shrink(0.5), 1.0, colour);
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
            let flicker = if sight.is_visible(pos) {
                0.025 * (self.seconds * 2.6 + 40.0 * cell_noise(pos, 1)).sin()
            } else {
                0.0
            };
            let light = self.light.at(pos).max(Vec3::splat(least_light)) * (0.92 + 0.16 * cell_noise(pos, 0) + flicker);
            backs.add_colored_rect(cell, lit(back, light));
            if self.actors.living.values().all(|actor| actor.seen.pos != pos) {
                put_glyph(glyph, cell, lit(fore, if is_vivid { light.max(Vec3::splat(0.85)) } else { light }), canvas);
            }
        }
        for flash in self.flashes.iter().filter(|flash| flash.age >= 0.0) {
            let strength = (1.0 - flash.age / FLASH_SECONDS) * if self.allows_flashes { 0.85 } else { 0.25 };
            backs.add_colored_rect(square(centre_of(flash.pos)), flash.colour.gamma_multiply(strength));
        }
        canvas.painter.set(backs_place, backs);
        for actor in self.actors.living.values() {
            let (seen, cell) = (&actor.seen, square(actor.shown_at()));
            let halo = match seen.attitude {
                Attitude::Hero => GOLD.gamma_multiply(0.3),
                Attitude::Ally => theme::GREEN.gamma_multiply(0.3),
                _ => theme::RED.gamma_multiply(0.45),
            };
            canvas.painter.rect_filled(cell.shrink(1.0), 0.2 * side, halo);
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
