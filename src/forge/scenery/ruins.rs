//! What the ring's builders left: its kerb, broken pillars and braziers.

use glam::{Vec3, vec3};

use super::chisel::hewn;
use super::weathering::Weathering;
use super::{glow, raised};
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::{Dice, noise};
use crate::shape::{Mesh, Section, Vertex, extrude, lathe};

const KERB_INNER_RADIUS: f32 = 11.9;
const KERB_WIDTH: f32 = 0.9;
/// The game closes the ring with this many copies of the kerb.
const KERB_ARCS: f32 = 8.0;
const BROWNSTONE: u32 = 0x5e5446;
const LIMESTONE: u32 = 0x96947f;

/// One arc of the ring, about the arena's centre, from +X toward +Z.
pub fn kerb() -> Model {
    let dice = &mut Dice::new(14);
    let joints = [0.0, 0.15, 0.31, 0.41, 0.57, 0.66, 0.74, 0.88, 1.0];
    let blocks = joints.windows(2).map(|ends| kerbstone(ends[0] / KERB_ARCS, ends[1] / KERB_ARCS, dice)).sum();
    let moss = &[([12.6, 1.3], 0.55), ([11.7, 3.6], 0.4), ([11.7, 5.0], 0.6), ([10.3, 6.5], 0.3), ([9.9, 7.9], 0.45)];
    Weathering { stone: BROWNSTONE, span: 4.6, moss, dry_height: 0.4 }.apply(blocks, dice)
}

/// The block between two shares of a turn, chipped at its corners and settled out of true.
fn kerbstone(from: f32, to: f32, dice: &mut Dice) -> Mesh {
    let inner = KERB_INNER_RADIUS + dice.range(0.0, 0.07);
    let outer = inner + KERB_WIDTH + dice.range(-0.1, 0.12);
    let corners = [circle(from) * inner, circle(from) * outer, circle(to) * outer, circle(to) * inner];
    let mut outline = Vec::new();
    for (index, corner) in corners.into_iter().enumerate() {
        for neighbour in [corners[(index + 3) % 4], corners[(index + 1) % 4]] {
            outline.push(corner.move_towards(neighbour, dice.range(0.08, 0.26)).to_array());
        }
    }
    let (height, shade) = (dice.range(0.3, 0.54), dice.range(0.7, 1.0));
    let center = raised(corners[0].midpoint(corners[2]), 0.0);
    let tilt = vec3(dice.range(-0.08, 0.08), 0.0, dice.range(-0.08, 0.08));
    let block = extrude(&outline, 2.0 * height, 0.07)
        .turned([90.0, 0.0, 0.0])
        .without(|face| face.position.y < -0.2)
        .warped(|point| point.with_y((point.y + tilt.dot(point - center)).max(-0.02)));
    dressed(block).painted_by(|vertex| vertex.color * shade)
}

/// Cut stone: its bevels are rubbed pale, which draws each block's outline.
fn dressed(stone: Mesh) -> Mesh {
    stone.painted_by(|vertex| Vec3::splat(if (0.4..0.9).contains(&vertex.normal.y) { 1.0 } else { 0.68 }))
}

fn is_underside(face: &Vertex) -> bool {
    face.normal.y < -0.7
}

fn plinth(half_width: f32, height: f32) -> Mesh {
    let profile = [[half_width, 0.0], [half_width, height - 0.07], [half_width - 0.07, height]];
    lathe(Section::boxy(8, 0.93), &profile).without(is_underside).faceted()
}

/// A fluted column, snapped off aslant, with rubble on its +X side.
pub fn pillar() -> Model {
    let flutes = || Section::radial(16, |turn| 0.93 + 0.07 * circle(turn * 8.0).x);
    let drum = |height: f32| lathe(flutes(), &[[0.47, 0.0], [0.46, height]]).without(is_underside);
    let snapped = drum(0.9).warped(|point| {
        let jag = 0.5 * point.x + 0.25 * noise(4, point * 3.5);
        point + Vec3::Y * jag * ramp(0.5, 0.9, point.y)
    });
    let collar = lathe(Section::round(12), &[[0.54, 0.6], [0.58, 0.7], [0.53, 0.8], [0.4, 0.88]]).uncapped();
    let shaft = drum(0.95).at([0.0, 0.85, 0.0]) + snapped.turned([0.0, 14.0, 2.0]).at([0.06, 1.82, 0.03]);
    let dice = &mut Dice::new(2);
    let rubble = hewn([0.36, 0.36, 0.3], 7, 0.0, dice).at([1.1, 0.15, 0.55])
        + hewn([0.24, 0.22, 0.22], 7, 0.0, dice).at([1.05, 0.08, -0.4]);
    let stone = dressed((plinth(0.7, 0.62) + collar + shaft + rubble).creased(25.0));
    let moss = &[([-0.55, 0.4], 0.36), ([0.55, -0.8], 0.4), ([1.3, 0.5], 0.2)];
    Weathering { stone: LIMESTONE, span: 2.4, moss, dry_height: 1.3 }.apply(stone, dice)
}

/// A stone bowl on a plinth, heaped with embers. The game adds the flame.
pub fn brazier() -> Model {
    let dice = &mut Dice::new(6);
    let profile = [[0.36, 0.56], [0.22, 0.7], [0.44, 0.88], [0.5, 1.04], [0.46, 1.1], [0.37, 1.1], [0.3, 0.98]];
    let stone = dressed(plinth(0.58, 0.56) + lathe(Section::round(8), &profile).uncapped().faceted());
    let moss = &[([0.58, 0.38], 0.26), ([-0.5, -0.68], 0.24)];
    let stone = Weathering { stone: LIMESTONE, span: 2.0, moss, dry_height: 1.3 }.apply(stone, dice);
    let embers = lathe(Section::round(8), &[[0.33, 1.0], [0.0, 1.06]]).uncapped();
    let coal = |index: usize| hewn([0.1, 0.08, 0.08], 6, 0.0, dice).at(raised(circle(index as f32 / 5.0) * 0.22, 1.05));
    let coals = (0..5).map(coal).sum::<Mesh>().painted(0x241814).made_of(glow("Coal", 0x501004, 0.5));
    Model { mesh: stone.mesh + coals + embers.painted(0x401808).made_of(glow("Embers", 0xff8410, 1.0)), ..stone }
}
