//! What fights leave on the floor: scorches, cracks and stains. They change no rule, and the oldest make way.

use glam::{Vec2, Vec3};

use super::CELL;
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight, Tile};
use crate::view::{DECAL_HEIGHT, above, hash01};

const MOST: usize = 64;
/// A stain spreads, and a burn cools, over this time.
const SETTLING_SECONDS: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scar {
    Scorch,
    Crack,
    Stain,
}

#[derive(Clone)]
struct Mark {
    scar: Scar,
    place: Vec2,
    radius: f32,
    light: Vec3,
    luck: f32,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Marks {
    all: Vec<Mark>,
    made: u32,
}

impl Mark {
    fn pos(&self) -> Pos {
        let cell = (self.place / CELL).round().as_ivec2();
        Pos::new(cell.x, cell.y)
    }

    fn albedo(&self) -> Vec3 {
        if self.scar == Scar::Stain { self.light * 0.3 } else { Vec3::splat(0.012) }
    }
}

impl Marks {
    pub fn add(&mut self, scar: Scar, place: Vec2, radius: f32, light: Vec3) {
        // One on top of another would only darken it.
        self.all.retain(|mark| mark.place != place);
        self.all.drain(..self.all.len().saturating_sub(MOST - 1));
        self.made += 1;
        self.all.push(Mark { scar, place, radius, light, luck: hash01(self.made), age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.all.iter_mut().for_each(|mark| mark.age += seconds);
    }

    /// The colour, in sRGB, that a cell of the ASCII view is stained with.
    pub fn stain_at(&self, pos: Pos) -> Option<Vec3> {
        self.all.iter().rfind(|mark| mark.pos() == pos).map(|mark| mark.albedo().powf(0.45))
    }

    /// Water and chasms keep none.
    pub fn draw(&self, sight: &Sight, scene: &mut Scene) {
        let is_dry = |mark: &&Mark| {
            sight.ground(mark.pos()).is_some_and(|ground| !ground.tile.is_water() && ground.tile != Tile::Chasm)
        };
        for mark in self.all.iter().filter(is_dry) {
            let shape = [Shape::Scorch, Shape::Crack, Shape::Splat][mark.scar as usize];
            let size = mark.radius * (0.8 + 0.3 * mark.luck) * (0.4 + 5.0 * mark.age).min(1.0);
            let axis = above(Vec2::from_angle(40.0 * mark.luck), 0.0);
            let sprite = Sprite {
                axis,
                detail: mark.luck,
                ..Sprite::decal(shape, above(mark.place, DECAL_HEIGHT), size, mark.albedo())
            };
            scene.marks.push(Sprite { opacity: 0.6, ..sprite });
            let heat = 1.0 - mark.age / SETTLING_SECONDS;
            if heat > 0.0 && mark.scar != Scar::Stain {
                scene.decals.push(Sprite { shape: Shape::Crack, colour: mark.light * 1.6 * heat * heat, ..sprite });
            }
        }
    }
}
