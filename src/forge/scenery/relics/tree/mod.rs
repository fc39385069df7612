//! The Tree of Sorrow, which comes back to life as Souls are restored to it.

mod crown;
mod face;
mod roots;
mod trunk;

use glam::Vec3;

use crate::color::{Color, gradient};
use crate::model::Model;
use crate::scenery::ROUGH;
use crate::shape::{Loft, Mesh, Section};

/// The Souls that restore it fully.
const SOULS: usize = 4;
/// From a crack at 0 to bare heartwood at 1.
const ASHEN_BARK: [(f32, u32); 3] = [(0.0, 0x2a2a36), (0.5, 0x72727e), (1.0, 0xbcbcc2)];
const LIVING_BARK: [(f32, u32); 3] = [(0.0, 0x3c2018), (0.5, 0x94603a), (1.0, 0xecc48c)];

pub fn build(souls: usize) -> Model {
    let life = Life { souls };
    let wood = trunk::build(life) + roots::wood(life) + crown::boughs(life);
    let wood = wood.made_of(ROUGH).occluded(0.6, 0x686078);
    (wood + face::build(life) + roots::veins(life) + crown::foliage(life)).into()
}

/// How far the Tree has come back.
#[derive(Clone, Copy)]
struct Life {
    souls: usize,
}

impl Life {
    /// From 0 to 1.
    fn share(self) -> f32 {
        self.souls as f32 / SOULS as f32
    }

    fn bark(self, light: f32) -> Color {
        gradient(&ASHEN_BARK, light).lerp(gradient(&LIVING_BARK, light), self.share())
    }
}

/// A smooth, open-ended length of wood that curves through `(center, radius)` rings.
fn strand(sides: usize, rings: &[(Vec3, f32)]) -> Mesh {
    let loft = rings.iter().fold(Loft::new(Section::round(sides)), |loft, &(center, radius)| loft.ring(center, radius));
    loft.curved(2).mesh().uncapped().smooth().made_of(ROUGH)
}
