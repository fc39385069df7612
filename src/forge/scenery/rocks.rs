//! The rocks that stand round the ring: a heap of boulders, and a menhir.

use glam::{Vec2, Vec3};

use super::chisel::hewn;
use super::glow;
use super::weathering::Weathering;
use crate::math::mix;
use crate::model::Model;
use crate::noise::Dice;
use crate::shape::{Mesh, Vertex, extrude};

const GRANITE: u32 = 0x84908e;

pub fn boulder() -> Model {
    let dice = &mut Dice::new(21);
    let rocks = hewn([1.05, 0.95, 0.85], 15, 0.1, dice).at([-0.15, 0.4, -0.15])
        + hewn([0.6, 0.6, 0.62], 9, 0.09, dice).turned([0.0, 140.0, 0.0]).at([0.95, 0.18, 0.6])
        + hewn([0.34, 0.3, 0.3], 7, 0.0, dice).at([-0.7, 0.1, 1.1]);
    let moss = &[([-0.2, -0.5], 0.44), ([-0.6, -0.2], 0.2), ([1.1, 0.35], 0.24)];
    Weathering { stone: GRANITE, span: 3.0, moss, dry_height: 1.1 }.apply(pale_edged(rocks), dice)
}

/// A leaning slab with a glowing rune on its +Z face.
pub fn menhir() -> Model {
    let dice = &mut Dice::new(8);
    let outline = [
        [-0.58, -0.2],
        [0.6, -0.2],
        [0.72, 0.9],
        [0.56, 1.7],
        [0.42, 1.8],
        [0.44, 2.15],
        [0.1, 2.55],
        [-0.46, 2.3],
        [-0.7, 1.2],
    ];
    let rubble = hewn([0.42, 0.45, 0.4], 7, 0.0, dice).at([0.68, 0.15, 0.35])
        + hewn([0.3, 0.28, 0.3], 7, 0.0, dice).at([-0.6, 0.15, 0.5]);
    let moss = &[([0.0, -0.75], 0.42), ([-0.55, 0.4], 0.3), ([0.9, 0.2], 0.25)];
    let weathering = Weathering { stone: GRANITE, span: 2.4, moss, dry_height: 2.0 };
    let stone = weathering.apply(pale_edged(extrude(&outline, 0.7, 0.13) + rubble), dice);
    Model { mesh: (stone.mesh + rune().at([0.0, 0.0, 0.36])).turned([-9.0, 0.0, 3.0]), ..stone }
}

fn pale_edged(stone: Mesh) -> Mesh {
    stone.painted_by(|vertex| Vec3::splat(mix(1.0, 0.66, vertex.uv.y)))
}

/// An eye on a forked stave.
fn rune() -> Mesh {
    let left_half = [[[0.0, 1.2], [-0.25, 1.55]], [[-0.25, 1.55], [0.0, 1.95]], [[-0.22, 1.05], [0.0, 0.82]]];
    let middle = [[[0.0, 0.6], [0.0, 1.2]], [[0.0, 1.53], [0.0, 1.58]]];
    let strokes =
        |lines: &[[[f32; 2]; 2]]| lines.iter().map(|&[from, to]| stroke(from.into(), to.into())).sum::<Mesh>();
    (strokes(&left_half).mirrored() + strokes(&middle)).painted(0x104040).made_of(glow("Rune", 0x38f0d4, 1.5))
}

fn stroke(from: Vec2, to: Vec2) -> Mesh {
    let along = (to - from).normalize() * 0.028;
    let (from, to, aside) = (from - along, to + along, along.perp());
    let [a, b, c, d] =
        [from - aside, to - aside, to + aside, from + aside].map(|at| Vertex::new(at.extend(0.0), Vec2::ZERO));
    Mesh::new([[a, b, c], [a, c, d]])
}
