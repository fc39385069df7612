//! How the ASCII view's ground moves and varies: waves, sway, flames, drifting gas and stars. None of it tells anything.

use glam::{Vec2, Vec3, vec3};

use super::glow::flicker;
use super::glyphs::Face;
use super::light::cell_noise;
use crate::sim::descent::{Cover, Ground, Pos, Tile};
use crate::view::hash01;

/// A [`Face`] as it is at this moment, with its colours from 0 to 1.
pub struct Shown {
    pub glyph: char,
    pub fore: Vec3,
    pub back: Vec3,
    /// How far the glyph leans from the cell's middle, in cells.
    pub offset: Vec2,
    /// Of the glyph, against the cell.
    pub scale: f32,
    /// How much of it shines by its own light, and so needs no other.
    pub glow: f32,
}

/// A slow pattern from 0 to 1 that rolls across the map.
pub fn swell(pos: Pos, seconds: f32) -> f32 {
    let (x, y) = (pos.x as f32, pos.y as f32);
    0.5 + 0.25 * ((0.9 * x + 0.5 * y + 1.3 * seconds).sin() + (0.4 * x - 1.1 * y + 0.8 * seconds).sin())
}

impl Shown {
    pub fn still((glyph, fore, back): Face, pos: Pos) -> Self {
        let [fore, back] = [fore, back].map(|colour| Vec3::from(colour.map(f32::from)) / 255.0);
        // No two stones are quite the same colour.
        let grain = 0.9 + 0.14 * cell_noise(pos, 0) + vec3(0.06, 0.0, -0.06) * (cell_noise(pos, 2) - 0.5) * 2.0;
        Self {
            glyph,
            fore,
            back: back * grain,
            offset: Vec2::ZERO,
            scale: if glyph == '·' { 0.6 } else { 1.0 },
            glow: 0.0,
        }
    }

    /// The grain of the unknown: small, faint, and the same whatever is really there.
    pub fn in_the_dark(rock: Vec3, pos: Pos) -> Self {
        let luck = hash01((pos.x + 997 * pos.y) as u32);
        let glyph = ['#', '#', '%', '·', ' '][(4.99 * luck) as usize];
        Self { glyph, fore: rock * 1.65 + 0.03, back: rock, offset: Vec2::ZERO, scale: 0.6, glow: 0.0 }
    }

    /// Patches of moss on bare floor and wall, and grit that lies off the middle of its cell.
    pub fn weather(&mut self, moss: Vec3, pos: Pos) {
        let (patch, luck) =
            ((2.6 * swell(pos, 0.0) + 0.5 * cell_noise(pos, 5) - 1.75).clamp(0.0, 0.6), cell_noise(pos, 6));
        let mossy = |colour: Vec3| colour.lerp(moss.powf(0.45).normalize_or_zero() * colour.length(), patch);
        (self.fore, self.back) = (mossy(self.fore), mossy(self.back));
        if self.glyph == '·' && luck < 0.3 {
            self.glyph = [',', '.', '`'][(9.99 * luck) as usize];
        }
    }

    /// For ground in sight.
    pub fn stir(&mut self, ground: Ground, pos: Pos, seconds: f32) {
        let wave = swell(pos, seconds);
        match (ground.cover, ground.tile) {
            (Some(Cover::Fire), _) => {
                let heat = 0.5 + 0.5 * flicker(pos, seconds);
                (self.back, self.glow) = (vec3(0.62, 0.13, 0.02).lerp(vec3(1.0, 0.5, 0.06), heat), 1.0);
                self.offset.y = -0.08 * heat;
            }
            (Some(Cover::Gas | Cover::Smoke), _) => {
                self.back *= 0.75 + 0.55 * swell(pos, 0.6 * seconds);
                self.offset = Vec2::from_angle(0.9 * seconds + 6.0 * cell_noise(pos, 3)) * 0.1;
            }
            (Some(Cover::Hallowed), _) | (_, Tile::Rift | Tile::Brazier | Tile::Stairs) => {
                (self.back, self.glow) = (self.back * (1.0 + 0.3 * wave), 0.7)
            }
            (_, Tile::Water | Tile::DeepWater) => {
                self.back = self.back * (0.8 + 0.4 * wave) + vec3(0.0, 0.09, 0.1) * wave * wave;
                (self.fore, self.glow) = (self.fore.lerp(Vec3::ONE, wave.powi(4)), 0.4);
                self.offset.x = 0.16 * (wave - 0.5);
            }
            (_, Tile::Grass | Tile::FlatGrass) => {
                self.fore = self.fore.lerp(vec3(0.8, 0.92, 0.36), 0.7 * wave * wave);
                self.back *= 0.85 + 0.35 * wave;
                self.offset.x = 0.14 * (wave - 0.5);
            }
            _ => {}
        }
    }

    /// The nothing between the Void's islands.
    pub fn become_sky(&mut self, pos: Pos, seconds: f32) {
        let cloud = swell(Pos::new(pos.x / 2, pos.y / 2), 0.1 * seconds) * (0.8 + 0.2 * cell_noise(pos, 0));
        (self.back, self.glow) = (vec3(0.02, 0.02, 0.08).lerp(vec3(0.05, 0.1, 0.24), cloud * cloud), 1.0);
        let luck = cell_noise(pos, 4);
        (self.glyph, self.scale) = (
            if luck < 0.06 {
                '+'
            } else if luck < 0.5 {
                '·'
            } else {
                ' '
            },
            0.36,
        );
        self.fore =
            vec3(0.55, 0.7, 1.0).lerp(vec3(1.0, 0.8, 0.9), 2.0 * luck) * (0.7 + 0.3 * flicker(pos, 0.3 * seconds));
        self.offset = (Vec2::new(cell_noise(pos, 5), cell_noise(pos, 6)) - 0.5) * 0.8;
    }

    /// Drained to a cold grey, and dark.
    pub fn remember(&mut self, is_vivid: bool) {
        let drained = |colour: Vec3| colour.lerp(vec3(0.62, 0.76, 1.15) * colour.element_sum() / 3.0, 0.62);
        self.back = drained(self.back) * 0.55 + vec3(0.02, 0.025, 0.05);
        self.fore = if is_vivid { self.fore * 0.72 } else { drained(self.fore) * 0.7 };
    }

    /// However many lights fall on it, it keeps its colour and stays darker than a creature.
    pub fn light(&mut self, light: Vec3, is_vivid: bool) {
        let light = light.lerp(Vec3::ONE, self.glow);
        let excess = (light - 1.0).max(Vec3::ZERO);
        let excess = excess / (1.0 + 0.8 * excess.max_element());
        self.back = self.back * (light.min(Vec3::ONE) + 0.45 * excess) + excess * 0.15;
        self.fore = if is_vivid {
            self.fore.lerp(Vec3::ONE, 0.15)
        } else {
            self.fore * (0.3 + 0.7 * light.min(Vec3::splat(1.2)))
        };
    }
}
