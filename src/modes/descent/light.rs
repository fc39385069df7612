//! How brightly each cell shows: lit, remembered or unknown. Both views read it.

use glam::{Vec3, vec3};

use crate::sim::descent::{Cover, HEIGHT, Pos, Sight, Tile, WIDTH};
use crate::view::{easing, hash01};

const MEMORY: Vec3 = vec3(0.4, 0.45, 0.62);
const FIRELIGHT: Vec3 = vec3(0.5, 0.24, 0.04);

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
        for fire in fires(sight) {
            for pos in fire.disc(3).filter(|pos| sight.is_visible(*pos)) {
                let light = &mut self.wanted[pos.index()];
                *light = (*light + FIRELIGHT / (1.0 + 0.5 * pos.distance_squared(fire) as f32)).min(Vec3::splat(1.35));
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let share = easing(16.0, seconds);
        self.shown.iter_mut().zip(&self.wanted).for_each(|(shown, wanted)| *shown = shown.lerp(*wanted, share));
    }
}

/// The braziers and burning cells in view.
pub fn fires(sight: &Sight) -> impl Iterator<Item = Pos> {
    let burns = |pos: &Pos| {
        sight.ground(*pos).is_some_and(|ground| ground.tile == Tile::Brazier || ground.cover == Some(Cover::Fire))
    };
    Pos::all().filter(|pos| sight.is_visible(*pos)).filter(burns)
}

/// A number from 0 to 1 that a cell keeps, to vary its look.
pub fn cell_noise(pos: Pos, purpose: u32) -> f32 {
    hash01(16 * pos.index() as u32 + purpose)
}
