//! The Tree of Sorrow, which comes back to life as Souls are restored to it.

mod crown;
mod face;
mod roots;
mod trunk;

use glam::{Vec3, vec3};

use crate::color::{Color, gradient, hex};
use crate::math::ramp;
use crate::model::Model;
use crate::noise::noise;
use crate::scenery::ROUGH;
use crate::shape::{Loft, Mesh, Section, Vertex};

/// The Souls that restore it fully.
const SOULS: usize = 4;
/// From a crack at 0 to bare heartwood at 1.
const ASHEN_BARK: [(f32, u32); 4] = [(0.0, 0x201820), (0.25, 0x504448), (0.55, 0x988878), (1.0, 0xe0d0b4)];
const LIVING_BARK: [(f32, u32); 3] = [(0.0, 0x3c2018), (0.5, 0x845834), (1.0, 0xdcb47c)];

pub fn build(souls: usize) -> Model {
    let life = Life { souls };
    let wood = trunk::build(life) + roots::wood(life) + crown::boughs(life);
    let wood = wood.painted_by(mossy).made_of(ROUGH).occluded(0.6, 0x686078);
    (wood + face::build(life) + roots::veins(life) + crown::foliage(life)).into()
}

/// Moss climbs from the ground in patches.
fn mossy(vertex: &Vertex) -> Color {
    let damp = ramp(1.3, 0.0, vertex.position.y - 0.9 * noise(8, vertex.position * 1.6));
    vertex.color.lerp(hex(0x3c5834), 0.75 * damp)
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

    /// Paints a [`strand`] paler on top, and streaked along its grain.
    fn grained(self, wood: Mesh, light: f32) -> Mesh {
        let streak = |vertex: &Vertex| noise(5, vec3(vertex.uv.x.fract() * 37.0, vertex.uv.y * 0.6, 0.0));
        wood.creased(35.0).painted_by(|vertex| self.bark(light + 0.12 * vertex.normal.y + 0.34 * streak(vertex)))
    }
}

/// A smooth, open-ended length of wood that curves through `(center, radius)` rings.
fn strand(sides: usize, rings: &[(Vec3, f32)]) -> Mesh {
    let loft = rings.iter().fold(Loft::new(Section::round(sides)), |loft, &(center, radius)| loft.ring(center, radius));
    loft.curved(2).mesh().uncapped().smooth().made_of(ROUGH)
}
