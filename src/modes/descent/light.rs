//! How brightly each cell shows: lit, remembered or unknown. Both views read it.

use glam::{Vec3, vec3};

use crate::sim::descent::{Cover, Ground, HEIGHT, Pos, Sight, Tile, WIDTH};
use crate::view::{easing, hash01};

/// The linear light of what glows.
pub const FIRE: Vec3 = vec3(1.0, 0.38, 0.06);
pub const FUMES: Vec3 = vec3(0.42, 0.85, 0.04);
pub const STORM_LIGHT: Vec3 = vec3(0.22, 0.55, 1.0);
pub const RIFT_LIGHT: Vec3 = vec3(0.75, 0.15, 1.0);
pub const HOLY_LIGHT: Vec3 = vec3(1.0, 0.78, 0.32);

const MEMORY: Vec3 = vec3(0.4, 0.45, 0.62);
const FIRELIGHT: Vec3 = vec3(0.5, 0.24, 0.04);
const BRIGHTEST: Vec3 = Vec3::splat(1.35);

/// A multiplier of sRGB for each cell.
pub struct Light {
    shown: Vec<Vec3>,
    wanted: Vec<Vec3>,
}

impl Light {
    pub fn new() -> Self {
        let dark = vec![Vec3::ZERO; (WIDTH * HEIGHT) as usize];
        Self { shown: dark.clone(), wanted: dark }
    }

    pub fn at(&self, pos: Pos) -> Vec3 {
        self.shown[pos.index()]
    }

    pub fn follow(&mut self, sight: &Sight) {
        let (hero, reach, [far, near]) =
            (sight.position(), sight.hero().sight as f32 + 0.5, sight.biome().look.torchlight);
        for pos in Pos::all() {
            let nearness = (1.0 - (pos.distance_squared(hero) as f32).sqrt() / reach).max(0.0);
            self.wanted[pos.index()] = match sight.ground(pos) {
                None => Vec3::ZERO,
                Some(_) if sight.is_visible(pos) => far.lerp(near, nearness),
                Some(_) => MEMORY,
            };
        }
        let seen = Pos::all().filter(|pos| sight.is_visible(*pos));
        for (source, glow) in seen.filter_map(|pos| Some((pos, glow_of(sight.ground(pos)?)?))) {
            for pos in source.disc(3).filter(|pos| sight.is_visible(*pos)) {
                let light = &mut self.wanted[pos.index()];
                *light = (*light + glow / (1.0 + 0.5 * pos.distance_squared(source) as f32)).min(BRIGHTEST);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let share = easing(16.0, seconds);
        self.shown.iter_mut().zip(&self.wanted).for_each(|(shown, wanted)| *shown = shown.lerp(*wanted, share));
    }
}

/// What a cell adds to the light round it.
fn glow_of(ground: Ground) -> Option<Vec3> {
    match (ground.cover, ground.tile) {
        (Some(Cover::Fire), _) | (_, Tile::Brazier) => Some(FIRELIGHT),
        (_, Tile::Crystal) => Some(STORM_LIGHT * 0.3),
        (_, Tile::Rift) => Some(RIFT_LIGHT * 0.3),
        _ => None,
    }
}

/// A number from 0 to 1 that a cell keeps, to vary its look.
pub fn cell_noise(pos: Pos, purpose: u32) -> f32 {
    hash01(16 * pos.index() as u32 + purpose)
}
