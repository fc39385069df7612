//! Denial's broken glass, and the silver frames that hold it.

use glam::{Vec2, vec2};

use super::paving::{domed, fan};
use super::stonework::{Tones, crystals, moulding};
use crate::material::Material;
use crate::noise::Dice;
use crate::scenery::glow;
use crate::shape::Mesh;

pub const SILVER: Tones = [0x646c8c, 0xa8b0cc];
pub const GLASS: Tones = [0x6c8cbc, 0xd8f0ff];
pub const MIRROR: Material = Material { roughness: 0.2, ..glow("Mirror", 0x4070a0, 0.7) };

/// A fan of glass, each splinter of which catches a different light.
pub fn splintered(hub: Vec2, outline: &[Vec2], gap: f32, dice: &mut Dice) -> Mesh {
    let mut glass = domed(fan(hub, outline, 0.0), 0x7494c0, 0xc8e4fc).made_of(MIRROR);
    for splinter in &mut glass.triangles {
        let (middle, glint) = (splinter.center().position, dice.range(0.4, 1.0));
        for corner in &mut splinter.corners {
            corner.position = corner.position.move_towards(middle, gap);
            corner.color *= glint;
        }
    }
    glass
}

/// A looking glass 1 m wide and 2.2 m tall, with a face on both sides.
pub fn mirror(seed: u32) -> Mesh {
    let outline = [[0.3, 0.0], [0.46, 0.3], [0.46, 1.0], [0.46, 1.6], [0.3, 1.9], [0.0, 2.05]];
    let outline: Vec<[f32; 2]> = outline.into_iter().chain(outline[..5].iter().rev().map(|&[x, y]| [-x, y])).collect();
    let plan: Vec<Vec2> = outline.iter().map(|&corner| corner.into()).collect();
    let glass = splintered(vec2(0.12, 1.25), &plan, 0.03, &mut Dice::new(seed)).at([0.0, 0.02, 0.0]);
    let face = (glass + fan(Vec2::Y, &plan, 0.0).painted(0x282c48)).turned([-90.0, 0.0, 0.0]);
    let crest = crystals(3, 0.14, 0.3, SILVER).at([0.0, 2.0, 0.0]);
    face.clone()
        + face.turned([0.0, 180.0, 0.0])
        + (moulding(&outline, 0.06, 0.07, SILVER) + crest).made_of(Material::METAL)
}
