//! The training dummy: two sacks of straw on a cross of poles, with a target painted on its belly.

use glam::{Vec3, vec2};

use crate::math::circle;
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::{ROUGH, SPIRAL, raised};
use crate::shape::{Mesh, Section, Vertex, extrude, lathe, rounded};

const WOOD: u32 = 0x6c4a30;
const ROPE: u32 = 0x5a3c24;
const SACK: u32 = 0xb8a478;
const SACK_SHADE: u32 = 0x7c6a48;
const PAINT: u32 = 0xc03a2c;
const THREAD: u32 = 0x34221c;

pub fn build() -> Model {
    let dice = &mut Dice::new(11);
    let plank = extrude(&[[-0.45, 0.0], [0.45, 0.0], [0.4, 0.1], [0.1, 0.14], [-0.1, 0.14], [-0.4, 0.1]], 0.16, 0.02);
    let post = lathe(Section::round(6), &[[0.08, 0.1], [0.065, 0.8]]);
    let frame = plank.clone().turned([0.0, 45.0, 0.0]) + plank.turned([0.0, -45.0, 0.0]) + post;
    let sleeve = lathe(Section::round(8), &[[0.14, 0.15], [0.135, 0.38], [0.08, 0.52], [0.11, 0.58]]).painted(SACK);
    let arm = sleeve + rope(0.088).at([0.0, 0.52, 0.0]) + straw(10, 0.06, 0.26, dice).at([0.0, 0.54, 0.0]);
    let arms = arm.pointing([1.0, 0.1, 0.0]).at([0.0, 1.1, 0.0]).mirrored();
    let skirt = straw(22, 0.19, 0.34, dice).pointing(Vec3::NEG_Y).at([0.0, 0.64, 0.0]);
    let ties = rope(0.215).at([0.0, 0.64, 0.0]) + rope(0.14).at([0.0, 1.27, 0.0]);
    let head = head(dice).turned([-16.0, 0.0, 7.0]).at([0.0, 1.45, 0.0]);
    (frame.painted(WOOD) + body() + arms + skirt + ties + head).made_of(ROUGH).occluded(0.18, 0x705848).into()
}

fn body() -> Mesh {
    let profile = [[0.2, 0.62], [0.3, 0.72], [0.345, 0.84], [0.35, 0.96], [0.315, 1.08], [0.25, 1.19], [0.12, 1.28]];
    let sack = lathe(Section::round(16), &profile).smooth().graded(&[(0.6, SACK_SHADE), (1.05, SACK)]);
    let rings = [(0.235, PAINT), (0.16, 0xf4ead0), (0.085, PAINT)].into_iter().zip(1..);
    let ring = |((radius, color), layer): ((f32, u32), u8)| {
        let round = (0..14).map(|side| vec2(0.0, 0.98) + circle(side as f32 / 14.0) * radius);
        sack.decal(&round.map(Into::into).collect::<Vec<_>>(), 0.004 * f32::from(layer)).painted(color)
    };
    let patch = sack.decal(&[[-0.16, 0.9], [0.06, 0.86], [0.1, 1.08], [-0.12, 1.12]], 0.005).painted(0x60707c);
    rings.map(ring).sum::<Mesh>() + patch.turned([0.0, 180.0, 0.0]) + sack
}

fn head(dice: &mut Dice) -> Mesh {
    let sack = rounded([0.23, 0.2, 0.21], 0.2, 12).graded(&[(-0.2, SACK_SHADE), (0.0, SACK)]);
    let stitch = |center: [f32; 2], degrees: f32, length: f32| {
        let corners = [[-length, -0.012], [length, -0.012], [length, 0.012], [-length, 0.012]];
        let place = |[x, y]: [f32; 2]| circle(degrees / 360.0).rotate(vec2(x, y)) + vec2(center[0], center[1]);
        sack.decal(&corners.map(|corner| place(corner).into()), 0.005)
    };
    let eye = stitch([0.09, 0.04], 45.0, 0.052) + stitch([0.09, 0.04], -45.0, 0.052);
    let mouth =
        stitch([0.0, -0.08], 0.0, 0.1) + [-0.06, 0.0, 0.06].map(|x| stitch([x, -0.08], 90.0, 0.03)).into_iter().sum();
    let topknot = (rope(0.065) + straw(9, 0.04, 0.17, dice)).at([0.0, 0.2, 0.0]);
    (eye.mirrored() + mouth).painted(THREAD) + sack + topknot
}

fn rope(radius: f32) -> Mesh {
    let profile = [[radius - 0.02, -0.035], [radius + 0.02, -0.02], [radius + 0.02, 0.02], [radius - 0.02, 0.035]];
    lathe(Section::round(10), &profile).uncapped().smooth().painted(ROPE)
}

/// A sheaf that splays upward from a ring about the origin.
fn straw(count: usize, radius: f32, length: f32, dice: &mut Dice) -> Mesh {
    let wisp = |index: usize| {
        let (around, length) = (circle(index as f32 * SPIRAL), length * dice.range(0.75, 1.1));
        let tint = dice.range(0.75, 1.1);
        lathe(Section::round(3), &[[0.03, 0.0], [0.042, length * 0.45], [0.0, length]])
            .uncapped()
            .graded(&[(0.0, 0xb88428), (length, 0xf4d468)])
            .painted_by(|vertex: &Vertex| vertex.color * tint)
            .pointing(raised(around * dice.range(0.2, 0.65), 1.0))
            .at(raised(around * radius * 0.8, 0.0))
    };
    (0..count).map(wisp).sum()
}
