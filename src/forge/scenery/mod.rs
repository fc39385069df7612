//! The things that stand in a place: floors, trees, rocks and props.

mod chest;
mod orb;

use crate::material::Material;
use crate::model::Asset;

/// No highlight at all, which is also the cheapest surface to light.
const ROUGH: Material = Material { name: "Rough", roughness: 1.0, ..Material::MATTE };

pub fn all() -> Vec<Asset> {
    vec![Asset { name: "chest", build: chest::build }, Asset { name: "orb", build: orb::build }]
}
