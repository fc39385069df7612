//! The gem of experience that a fallen foe leaves.

use crate::material::Material;
use crate::model::Model;
use crate::shape::{Section, lathe};

const FACETS: usize = 6;

const fn crystal(name: &'static str, emissive: u32, strength: f32) -> Material {
    Material { roughness: 0.3, ..Material::glow(name, emissive, strength) }
}

pub fn build() -> Model {
    let gem = lathe(Section::round(FACETS), &[[0.0, -0.18], [0.118, -0.01], [0.1, 0.06], [0.0, 0.18]])
        .faceted()
        .painted(0x083080)
        .made_of(crystal("Deep", 0x086cff, 1.0));
    // An even glow would flatten the gem into a blob. Facets of unlike brightness show it turning.
    let facet = |around: f32, along: f32| ((around * FACETS as f32) as usize + along as usize) % 3;
    gem.where_faces(|face| facet(face.uv.x, face.uv.y) == 1, |mid| mid.made_of(crystal("Clear", 0x10a4ff, 1.2)))
        .where_faces(|face| facet(face.uv.x, face.uv.y) == 2, |pale| pale.made_of(crystal("Pale", 0x58dcff, 1.5)))
        .into()
}
