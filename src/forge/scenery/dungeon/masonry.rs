//! Courses of stone and flagged floors, from which the Ruins, the Crypt and the Void are built.

use glam::{Vec2, vec2, vec3};

use super::relief::{Rect, corners, embossed, laid};
use super::solids::{ashlar, varied};
use crate::color::hex;
use crate::noise::{Dice, noise};
use crate::shape::Mesh;

pub const WALL_THICKNESS: f32 = 0.6;
/// A flagstone must stay under rugs and decals, so its bevel is shaded as if it were this much steeper.
const FLAG_RISE: f32 = 0.024;
const STEEPENING: f32 = 3.5;

/// A row of stones along X, parted at `joints`. Each is one of `colors`, and stands a little in or out.
pub fn course(joints: &[f32], foot: f32, height: f32, colors: &[u32], dice: &mut Dice) -> Mesh {
    let stone = |ends: &[f32]| {
        let (color, depth) =
            (colors[dice.range(0.0, colors.len() as f32) as usize], WALL_THICKNESS + dice.range(-0.05, 0.05));
        varied(ashlar([ends[1] - ends[0], height + 0.02, depth], color), dice).at([
            ends[0].midpoint(ends[1]),
            foot - 0.02,
            0.0,
        ])
    };
    joints.windows(2).map(stone).sum()
}

/// The joints of a whole course, which alternate so that the stones bond.
pub fn bond(row: f32) -> &'static [f32] {
    if row % 2.0 == 0.0 { &[-0.75, -0.05, 0.75] } else { &[-0.75, -0.4, 0.36, 0.75] }
}

/// One flagstone of a convex outline.
pub fn flag(outline: &[[f32; 2]], color: u32, dice: &mut Dice) -> Mesh {
    let stone = laid(embossed(outline, 0.055, FLAG_RISE, hex(color) * dice.range(0.85, 1.1), 0.3), 0.002);
    stone.each_vertex(|vertex| {
        vertex.normal = (vertex.normal * vec3(STEEPENING, 1.0, STEEPENING)).normalize();
        vertex.color *= 1.0 + 0.14 * noise(3, vertex.position * 2.1);
    })
}

/// A flagstone in each rectangle, with its corners knocked off by up to `wear`.
pub fn flags(rects: &[Rect], wear: f32, color: u32, dice: &mut Dice) -> Mesh {
    let stone = |rect: &Rect| {
        let whole = corners(*rect).map(Vec2::from);
        let mut outline = Vec::new();
        for corner in 0..4 {
            let chip = 0.04 + wear * dice.range(0.0, 1.0).powi(2);
            let at = whole[corner] + vec2(dice.range(-0.1, 0.1), dice.range(-0.1, 0.1)) * wear;
            outline.extend([3, 1].map(|step| at.move_towards(whole[(corner + step) % 4], chip).to_array()));
        }
        flag(&outline, color, dice)
    };
    rects.iter().map(stone).sum()
}
