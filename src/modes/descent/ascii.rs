//! The dungeon as lit glyphs.

use egui::{Align2, Color32, Mesh, Rect, Stroke, Vec2};
use glam::{Vec3, vec3};

use super::actors::Actor;
use super::cells::{NORTH, SIDES, SOUTH, ground_at, is_adrift, tile_at};
use super::glow::{Source, flicker, has_lamp, lamplight};
use super::glyphs::{FIELDS, faces};
use super::light::cell_noise;
use super::living_glyphs::{Shown, swell};
use super::projection::Projection;
use super::signs::{Standing, draw_kin_dots, kin_of};
use super::warnings::edge_warning;
use super::{DescentView, centre_of, ui_colour};
use crate::sim::descent::content::Mechanic;
use crate::sim::descent::{self, Attitude, HEIGHT, Pos, Sight, Tile, WIDTH};
use crate::ui::Canvas;
use crate::ui::theme::{self, GOLD, RED};
use crate::view::above;

/// Glyphs smaller than this are drawn as blocks of their colour.
const LEGIBLE_POINTS: f32 = 9.0;
const WARNED: Vec3 = vec3(0.36, 0.03, 0.03);

fn colour_of(colour: Vec3) -> Color32 {
    ui_colour((colour * 255.0).to_array().map(|channel| channel as u8))
}

/// A colour that is added to what is under it.
fn added(colour: Vec3) -> Color32 {
    let [red, green, blue, _] = colour_of(colour).to_array();
    Color32::from_rgba_premultiplied(red, green, blue, 0)
}

fn put_glyph(glyph: char, cell: Rect, colour: Color32, has_shadow: bool, canvas: &Canvas<'_>) {
    if cell.width() < LEGIBLE_POINTS {
        if !FIELDS.contains(&glyph) {
            canvas.painter.rect_filled(cell.shrink(0.5), 1.0, colour);
        }
        return;
    }
    let font = theme::glyphs((0.86 * cell.width()).round());
    if has_shadow {
        let (at, shadow) =
            (cell.center() + Vec2::splat(0.04 * cell.width()), Color32::from_black_alpha(colour.a() / 4 * 3));
        canvas.painter.text(at, Align2::CENTER_CENTER, glyph, font.clone(), shadow);
    }
    canvas.painter.text(cell.center(), Align2::CENTER_CENTER, glyph, font, colour);
}

/// The part of a cell along one side, this share of it deep.
fn strip(cell: Rect, side: Pos, share: f32) -> Rect {
    cell.intersect(cell.translate(Vec2::new(side.x as f32, side.y as f32) * cell.width() * (1.0 - share)))
}

/// Two courses of stones behind a wall's glyph, each of its own shade.
fn add_masonry(pos: Pos, cell: Rect, back: Vec3, backs: &mut Mesh) {
    backs.add_colored_rect(cell, colour_of(back * 0.6));
    let joint = 0.35 + 0.3 * cell_noise(pos, 7);
    let stones = [[0.0, 0.0, joint, 0.5], [joint, 0.0, 1.0, 0.5], [0.0, 0.5, 1.0, 1.0]];
    for (purpose, [left, top, right, bottom]) in (8..).zip(stones) {
        let stone =
            Rect::from_min_max(cell.lerp_inside(Vec2::new(left, top)), cell.lerp_inside(Vec2::new(right, bottom)));
        backs.add_colored_rect(
            stone.shrink(0.02 * cell.width()),
            colour_of(back * (0.85 + 0.3 * cell_noise(pos, purpose))),
        );
    }
}

/// A flame in a bracket, over a wall's glyph. It is drawn and not written, so that nobody takes it for a thing.
fn draw_lamp(cell: Rect, light: Vec3, flicker: f32, canvas: &Canvas<'_>) {
    let (side, wick) = (cell.width(), cell.center() + Vec2::DOWN * 0.08 * cell.width());
    canvas.radial(wick, 0.6 * side, Vec2::ZERO, &[0.55, 0.2, 0.0].map(|share| added(light * share)));
    canvas.painter.line_segment([wick, cell.center_bottom()], Stroke::new(0.13 * side, theme::UMBER));
    for (size, colour) in [(0.16, light), (0.09, light * 0.4 + 0.65)] {
        let outline = [(0.0, 0.9), (-0.8, 0.5), (-0.95, -0.3), (0.4 * flicker, -2.5), (0.95, -0.3), (0.8, 0.5)];
        let outline = outline.map(|corner| wick + Vec2::from(corner) * size * side);
        canvas.painter.add(egui::Shape::convex_polygon(outline.to_vec(), colour_of(colour), Stroke::NONE));
    }
}

/// Gives the map relief: a wall has a lit rim and a dark face, and shades the floor beside it, and a chasm has a lip.
fn add_relief(sight: &Sight, pos: Pos, tile: Tile, cell: Rect, back: Vec3, backs: &mut Mesh) {
    for side in SIDES {
        let Some(beside) = tile_at(sight, pos + side) else { continue };
        let mut add = |share: f32, colour: Color32| backs.add_colored_rect(strip(cell, side, share), colour);
        match (tile, beside) {
            (Tile::Wall, Tile::Wall) | (Tile::Chasm, Tile::Chasm) => {}
            (Tile::Wall, _) if side == SOUTH => add(0.16, colour_of(back * 0.55)),
            (Tile::Wall, _) => add(0.05, colour_of(back * 1.35)),
            (Tile::Chasm, _) => {
                let rock = ui_colour(sight.biome().look.wall_colours[1]);
                let light = if sight.is_visible(pos) { 1.0 } else { 0.4 };
                add(if side == NORTH { 0.3 } else { 0.06 }, rock.gamma_multiply(0.5 * light));
                add(0.05, rock.gamma_multiply(light));
            }
            (_, Tile::Wall) if side != SOUTH => {
                [0.08, 0.2].into_iter().for_each(|deep| add(deep, Color32::from_black_alpha(42)))
            }
            _ => {}
        }
    }
}

impl DescentView {
    /// A chart shows everything known evenly lit and at rest. A projection that is not flat draws nothing.
    pub(super) fn draw_glyphs(&self, sight: &Sight, projection: &Projection, is_chart: bool, canvas: &Canvas<'_>) {
        let Projection::Flat { side, .. } = *projection else { return };
        let square = |place| Rect::from_center_size(projection.point(above(place, 0.0)), Vec2::splat(side));
        let (glow, faces, warnings) = (self.glow(sight), faces(sight), sight.warnings());
        let (mut backs, mut glyphs, mut lamps) = (Mesh::default(), Vec::new(), Vec::new());
        let [first, last] = [canvas.layout.screen.min, canvas.layout.screen.max].map(|at| projection.cell_at(at));
        let shown = if is_chart { [Pos::new(0, 0), Pos::new(WIDTH - 1, HEIGHT - 1)] } else { [first, last] };
        for pos in (descent::Rect { min: shown[0], max: shown[1] }).cells() {
            let cell = square(centre_of(pos));
            let Some((ground, (face, is_vivid))) =
                ground_at(sight, pos).and_then(|ground| Some((ground, faces[pos.index()]?)))
            else {
                if !is_chart {
                    let rock = self.unknown_rock(sight, pos);
                    backs.add_colored_rect(cell, Color32::from_black_alpha(130));
                    backs.add_colored_rect(cell, added(rock * 0.6));
                    backs.add_colored_rect(cell.shrink(0.025 * side), added(rock * 0.4));
                    glyphs.push((Shown::in_the_dark(rock, pos), cell, false));
                }
                continue;
            };
            let mut shown = Shown::still(face, pos);
            if matches!(face.0, '·' | '#') && !is_chart {
                shown.weather(sight.biome().look.grass_tint, pos);
            }
            if ground.tile == Tile::Chasm && is_adrift(sight) && !is_vivid && !is_chart {
                shown.become_sky(pos, self.seconds);
            }
            if sight.is_visible(pos) && !is_chart {
                shown.stir(ground, pos, self.seconds);
                shown.light(glow.at(pos), is_vivid);
            } else if !is_chart {
                shown.remember(is_vivid);
            }
            // Walls are many, and must not outshine what stands between them.
            if matches!(shown.glyph, '#' | 'O') && !is_chart {
                shown.back *= 0.8;
                shown.fore = shown.fore.min(Vec3::ONE).lerp(shown.back, 0.4);
            }
            if has_lamp(sight, pos) && sight.is_visible(pos) && !is_chart {
                shown.back = shown.back.lerp(lamplight(sight), 0.25);
                lamps.push((pos, cell));
            }
            if let Some(stain) = self.marks.stain_at(pos).filter(|_| sight.is_visible(pos) && shown.glow == 0.0) {
                shown.back = shown.back.lerp(stain, 0.4);
            }
            let is_warned = warnings.iter().any(|warning| warning.cells.contains(&pos));
            shown.back = shown.back.lerp(WARNED, if is_warned { 0.8 } else { 0.0 });
            for flash in self.flashes.iter().filter(|flash| flash.pos == pos && flash.strength() > 0.0) {
                let share = flash.strength() * if self.allows_flashes { 0.7 } else { 0.25 };
                shown.back = shown.back.lerp(flash.light() * 0.8, share * f32::from(flash.colour.a()) / 255.0);
                if let Some(glyph) = flash.glyph {
                    (shown.glyph, shown.scale, shown.fore) =
                        (glyph, 1.0, (flash.light() + 0.3 * flash.strength()).max(shown.back * 1.4));
                }
            }
            backs.add_colored_rect(cell, colour_of(shown.back * 0.82));
            backs.add_colored_rect(cell.shrink(0.025 * side), colour_of(shown.back));
            if ground.tile == Tile::Wall && !is_chart {
                add_masonry(pos, cell, shown.back, &mut backs);
            }
            add_relief(sight, pos, ground.tile, cell, shown.back, &mut backs);
            let is_hidden =
                self.actors.living.values().any(|actor| actor.seen.pos == pos) || (is_warned && shown.scale < 1.0);
            glyphs.extend((!is_hidden).then_some((shown, cell, is_vivid)));
        }
        canvas.painter.add(backs);
        if !is_chart {
            for Source { pos, colour } in &glow.sources {
                let bloom = [0.15, 0.055, 0.015, 0.0].map(|share| added(*colour * share));
                canvas.radial(square(centre_of(*pos)).center(), 2.2 * side, Vec2::ZERO, &bloom);
            }
            warnings.iter().for_each(|warning| self.hatch_warning(warning, projection, canvas));
        }
        for (Shown { glyph, fore, offset, scale, .. }, cell, is_vivid) in glyphs {
            if is_vivid {
                canvas.painter.rect_filled(cell.shrink(0.1 * side), 0.16 * side, Color32::from_black_alpha(150));
            }
            let cell = cell.translate(Vec2::new(offset.x, offset.y) * side).scale_from_center(if is_chart {
                1.0
            } else {
                scale
            });
            put_glyph(glyph, cell, colour_of(fore), is_vivid, canvas);
        }
        lamps.into_iter().for_each(|(pos, cell)| draw_lamp(cell, lamplight(sight), flicker(pos, self.seconds), canvas));
        for (actor, progress) in &self.actors.plunging {
            let (seen, cell) = (&actor.seen, square(actor.shown_at()).shrink(0.3 * side * progress));
            put_glyph(seen.glyph, cell, ui_colour(seen.colour).gamma_multiply(1.0 - progress), false, canvas);
        }
        self.actors.living.values().for_each(|actor| draw_creature(actor, square(actor.shown_at()), sight, canvas));
        warnings.iter().filter(|_| !is_chart).for_each(|warning| edge_warning(warning, projection, canvas));
    }

    /// Every cell that is not known looks alike, but for a dim, drifting mottle in the biome's own colour.
    fn unknown_rock(&self, sight: &Sight, pos: Pos) -> Vec3 {
        let grain = cell_noise(Pos::new(pos.x.rem_euclid(WIDTH), pos.y.rem_euclid(HEIGHT)), 0);
        let rock = Vec3::from(sight.biome().look.wall_colours[1].map(f32::from)) / 255.0;
        // The torch is felt a little way into it, whatever lies there.
        let warmth = 0.2 / (1.0 + 0.03 * centre_of(pos).distance_squared(self.focus));
        rock * (warmth + 0.04 + 0.07 * grain + 0.12 * swell(Pos::new(pos.x / 2, pos.y / 2), 0.15 * self.seconds))
    }
}

/// A letter on a dark plate, whose shape and rim tell its side. The hero's plate alone is bright.
fn draw_creature(actor: &Actor, cell: Rect, sight: &Sight, canvas: &Canvas<'_>) {
    let (seen, side) = (&actor.seen, cell.width());
    let own = ui_colour(seen.colour).lerp_to_gamma(Color32::WHITE, 0.55);
    let (plate, rim, ink) = match seen.attitude {
        Attitude::Hero => (GOLD.lerp_to_gamma(Color32::WHITE, 0.35), Color32::WHITE, theme::UMBER),
        Attitude::Ally => (Color32::from_rgb(10, 44, 24), theme::GREEN, own),
        _ => (Color32::from_rgb(138, 18, 28), Color32::from_rgb(255, 120, 96), own),
    };
    let is_faint = seen.attitude != Attitude::Hero && (!seen.is_in_view || seen.is(Mechanic::Invisible));
    let opacity = if is_faint { 0.55 } else { 1.0 };
    let [plate, rim, ink] =
        [plate.lerp_to_gamma(RED, 0.7 * actor.animator.flash), rim, ink].map(|colour| colour.gamma_multiply(opacity));
    let cell = cell.shrink(if seen.species.is_boss() { -0.06 } else { 0.06 } * side);
    let glare = if seen.attitude == Attitude::Hero { GOLD.gamma_multiply(0.6) } else { Color32::from_black_alpha(150) };
    canvas.halo(cell.shrink(0.05 * side), 0.4 * side, 0.4 * side, glare);
    canvas.painter.extend(Standing::of(seen).plate(cell, plate, rim));
    put_glyph(seen.glyph, cell.expand(0.03 * side), ink, false, canvas);
    draw_kin_dots(kin_of(seen, sight.tables()), cell, canvas);
}
