//! The things that stand in a place: floors, trees, rocks and props.

mod canvas;
mod chest;
mod foliage;
mod ground;
mod orb;
mod plants;
mod ruins;
mod stone;
mod trees;

use glam::{Vec2, Vec3, vec3};

use crate::material::Material;
use crate::math::circle;
use crate::model::{Asset, Model};
use crate::noise::Dice;

/// No highlight at all, which is also the cheapest surface to light.
const ROUGH: Material = Material { name: "Rough", roughness: 1.0, ..Material::MATTE };
/// The colour of baked shade, cool like the shadows that the game casts.
const SHADE: u32 = 0x3a5a68;

pub fn all() -> Vec<Asset> {
    let asset = |name, build: fn() -> Model| Asset { name, build };
    vec![
        asset("arena_floor", ground::arena_floor),
        asset("forest_floor", ground::forest_floor),
        asset("kerb", ruins::kerb),
        asset("pillar", ruins::pillar),
        asset("lantern", ruins::lantern),
        asset("boulder", stone::boulder),
        asset("menhir", stone::menhir),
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
    ]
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
