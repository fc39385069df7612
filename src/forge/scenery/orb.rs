//! The gem of experience that a fallen foe leaves.

use crate::material::Material;
use crate::model::Model;
use crate::shape::{Section, lathe};

const FACETS: usize = 6;

const fn crystal(name: &'static str, emissive: u32, strength: f32) -> Material {
    Material { roughness: 0.3, ..Material::glow(name, emissive, strength) }
}

pub fn build() -> Model {
    let gem = lathe(Section::round(FACETS), &[[0.0, -0.18], [0.125, 0.0], [0.105, 0.07], [0.0, 0.18]])
        .faceted()
        .painted(0x1850b0)
        .made_of(crystal("Deep", 0x1868ff, 1.5));
    // An even glow would flatten the gem into a blob. Facets of unlike brightness show it turning.
    let facet = |around: f32, along: f32| ((around * FACETS as f32) as usize + along as usize) % 3;
    gem.where_faces(|face| facet(face.uv.x, face.uv.y) == 1, |mid| mid.made_of(crystal("Clear", 0x2aa8ff, 1.9)))
        .where_faces(|face| facet(face.uv.x, face.uv.y) == 2, |pale| pale.made_of(crystal("Pale", 0x80e4ff, 2.2)))
        .into()
}
