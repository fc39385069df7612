//! The coloured, flickering light of the ASCII view. It falls only on cells in sight.

use glam::{Vec3, vec3};

use super::cells::{SOUTH, is_open};
use super::light::{FIRE, FUMES, HOLY_LIGHT, RIFT_LIGHT, STORM_LIGHT, cell_noise};
use super::{CELL, DescentView, centre_of, light_colour};
use crate::sim::descent::{Cover, HEIGHT, HERO_ID, Pos, Sight, Tile, WIDTH};

/// These multiply sRGB: the light at the edge of sight, and what the hero's own adds beside them.
const DUSK: Vec3 = vec3(0.46, 0.56, 0.8);
const TORCH: Vec3 = vec3(1.1, 0.8, 0.34);
/// How many cells any other light reaches.
const REACH: i32 = 4;
/// One in so many cells of a wall that faces the viewer bears a lamp.
const LAMP_SPACING: i32 = 5;

/// Something that shines, in the colour that it adds to its own cell.
#[derive(Clone)]
pub struct Source {
    pub pos: Pos,
    pub colour: Vec3,
}

#[derive(Clone)]
pub struct Glow {
    cells: Vec<Vec3>,
    pub sources: Vec<Source>,
}

/// An uneven wave from -1 to 1, out of step from cell to cell.
pub fn flicker(pos: Pos, seconds: f32) -> f32 {
    let phase = 40.0 * cell_noise(pos, 1);
    0.6 * (5.3 * seconds + phase).sin() + 0.4 * (11.7 * seconds + 2.0 * phase).sin()
}

pub fn has_lamp(sight: &Sight, pos: Pos) -> bool {
    let is_wall = sight.ground(pos).is_some_and(|ground| ground.tile == Tile::Wall) && !is_open(sight, pos);
    is_wall && (pos.x + 2 * pos.y) % LAMP_SPACING == 0 && is_open(sight, pos + SOUTH) && sight.is_visible(pos + SOUTH)
}

/// A linear colour as a multiplier of sRGB, as strong as this in its brightest channel.
fn shine(light: Vec3, strength: f32) -> Vec3 {
    (light / light.max_element().max(1e-3)).powf(0.7) * strength
}

/// Of the lamps on a biome's walls: its own colour, warmed by their flame.
pub fn lamplight(sight: &Sight) -> Vec3 {
    shine(sight.biome().look.lamplight.lerp(FIRE, 0.8), 1.0)
}

fn light_of(sight: &Sight, pos: Pos) -> Option<Vec3> {
    let ground = sight.ground(pos)?;
    Some(match (ground.cover, ground.tile) {
        (Some(Cover::Fire), _) => shine(FIRE, 0.4),
        (_, Tile::Brazier) => shine(FIRE, 1.1),
        (_, Tile::Crystal) => shine(STORM_LIGHT, 1.0),
        (_, Tile::Rift) => shine(RIFT_LIGHT, 1.0),
        (_, Tile::Pod | Tile::Vent) => shine(FUMES, 0.45),
        (_, Tile::Stairs) => shine(HOLY_LIGHT, 0.6),
        (Some(Cover::Hallowed), _) => shine(HOLY_LIGHT, 0.1),
        _ if has_lamp(sight, pos) => lamplight(sight),
        _ => return None,
    })
}

impl Glow {
    pub fn at(&self, pos: Pos) -> Vec3 {
        self.cells[pos.index()]
    }
}

impl DescentView {
    pub(super) fn glow(&self, sight: &Sight) -> Glow {
        let seconds = if self.allows_flashes { self.seconds } else { 0.0 };
        let hero = self.actors.living.get(&HERO_ID).map_or(centre_of(sight.position()), |hero| hero.place);
        let (reach, torch) =
            (sight.hero().sight as f32 * CELL, TORCH * (1.0 + 0.07 * flicker(Pos::new(1, 1), seconds)));
        let mut glow = Glow { cells: vec![Vec3::ZERO; (WIDTH * HEIGHT) as usize], sources: Vec::new() };
        for pos in Pos::all().filter(|pos| sight.is_visible(*pos)) {
            glow.cells[pos.index()] = DUSK + torch * (1.0 - centre_of(pos).distance(hero) / reach).max(0.0).powf(1.5);
            let colour = light_of(sight, pos).map(|light| light * (1.0 + 0.16 * flicker(pos, seconds)));
            glow.sources.extend(colour.map(|colour| Source { pos, colour }));
        }
        for feature in sight.features().iter().filter(|feature| feature.kind.is_fixture() && !feature.is_spent) {
            let source = Source { pos: feature.pos, colour: shine(light_colour(feature.row.colour), 0.8) };
            glow.sources.extend(sight.is_visible(feature.pos).then_some(source));
        }
        // Many cells that flash together share their light.
        let share = 1.6 / (self.flashes.len() as f32 + 3.0).sqrt() * if self.allows_flashes { 1.0 } else { 0.3 };
        for flash in self.flashes.iter().filter(|flash| flash.strength() > 0.0 && sight.is_visible(flash.pos)) {
            glow.sources.push(Source { pos: flash.pos, colour: flash.light() * share * flash.strength() });
        }
        for Source { pos: from, colour } in &glow.sources {
            for pos in from.disc(REACH).filter(|pos| sight.is_visible(*pos)) {
                glow.cells[pos.index()] += *colour / (1.0 + 0.55 * pos.distance_squared(*from) as f32);
            }
        }
        glow
    }
}
