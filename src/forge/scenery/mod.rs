//! The things that stand in a place: floors, trees, rocks and props.
//!
//! `canvas`, `chisel`, `foliage` and `weathering` add to the shape vocabulary, and the other modules are the models.

mod canvas;
pub mod chest;
mod chisel;
mod dungeon;
mod foliage;
mod ground;
mod orb;
mod plants;
mod realms;
mod relics;
mod rocks;
mod ruins;
#[cfg(test)]
mod tests;
mod trees;
mod weathering;

use glam::{Vec2, Vec3, vec3};

use crate::material::Material;
use crate::math::circle;
use crate::model::{Asset, Model};
use crate::noise::Dice;

/// No highlight at all, which is also the cheapest surface to light.
const ROUGH: Material = Material { name: "Rough", roughness: 1.0, ..Material::MATTE };
const PAINTED: Material = Material { name: "Painted", textured: true, ..ROUGH };
/// The colour of baked shade, cool like the shadows that the game casts.
const SHADE: u32 = 0x3a5a68;
/// The golden angle, in turns: things set this far apart round a stem never line up.
const SPIRAL: f32 = 0.381_966;

pub fn all() -> Vec<Asset> {
    let asset = |name, build: fn() -> Model| Asset { name, build };
    let chamber = [
        asset("arena_floor", ground::arena_floor),
        asset("forest_floor", ground::forest_floor),
        asset("kerb", ruins::kerb),
        asset("pillar", ruins::pillar),
        asset("brazier", ruins::brazier),
        asset("boulder", rocks::boulder),
        asset("menhir", rocks::menhir),
        asset("oak", trees::oak),
        asset("rowan", trees::rowan),
        asset("fir", trees::fir),
        asset("bush", plants::bush),
        asset("fern", plants::fern),
        asset("tuft", plants::tuft),
        asset("flowers", plants::flowers),
        asset("mushrooms", plants::mushrooms),
        asset("chest", chest::build),
        asset("orb", orb::build),
    ];
    chamber.into_iter().chain(realms::all()).chain(relics::all()).chain(dungeon::all()).collect()
}

const fn glow(name: &'static str, emissive: u32, emissive_strength: f32) -> Material {
    Material { name, emissive, emissive_strength, ..ROUGH }
}

/// A point of the ground plan, lifted to a height.
fn raised(plan: Vec2, height: f32) -> Vec3 {
    vec3(plan.x, height, plan.y)
}

fn any_heading(dice: &mut Dice) -> Vec2 {
    circle(dice.range(0.0, 1.0))
}

/// Evenly likely anywhere within `radius` of the origin.
fn anywhere_within(radius: f32, dice: &mut Dice) -> Vec2 {
    any_heading(dice) * radius * dice.range(0.0, 1.0).sqrt()
}
