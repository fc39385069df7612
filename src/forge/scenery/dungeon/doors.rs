//! Doors, which all hang in one stone arch that spans X, and look alike from both sides.

use glam::{Vec2, vec2};

use super::relief::{corners, embossed, front_and_back, patch, polygon, stud};
use super::stuff::{GOLD, GRANITE, HOLLOW, IRON, STEEL, block, board, hoop, metal, rod};
use super::{HALF_CELL, TALL_WALL};
use crate::color::hex;
use crate::math::circle;
use crate::scenery::realms::stonework::slab;
use crate::shape::{Mesh, symmetrical};

/// Half the width of the opening, and how far its arch rises.
const OPENING: Vec2 = vec2(0.55, 0.42);
/// The height at which the arch leaves the jambs.
const SPRING: f32 = 1.06;
/// Thicker than the arch, or a door seen along its wall would show nothing but stone.
const LEAF_DEPTH: f32 = 0.3;

fn frame(keystone: u32) -> Mesh {
    let on_arch = |step: usize, radii: Vec2| (circle(step as f32 * 0.072) * radii + Vec2::Y * SPRING).to_array();
    let voussoir = |step: usize| {
        let outer = OPENING + 0.19;
        let outline =
            [on_arch(step, OPENING), on_arch(step, outer), on_arch(step + 1, outer), on_arch(step + 1, OPENING)];
        board(&outline, [0.2, 0.11, 0.13][step], [0x807c7c, 0x747278, 0x8a8684][step])
    };
    let middle = OPENING.x.midpoint(HALF_CELL);
    let jamb = [(0.0, 0.36, 0.27), (0.36, 0.38, 0.19), (0.74, 0.32, 0.23)]
        .map(|(foot, height, depth)| slab([HALF_CELL - middle, depth], height, GRANITE).at([middle, foot, 0.0]));
    let key = board(&symmetrical(&[[0.1, 1.42], [0.17, TALL_WALL]]), 0.17, keystone);
    (jamb.into_iter().sum::<Mesh>() + (0..3).map(voussoir).sum()).mirrored()
        + key
        + slab([OPENING.x, 0.2], 0.03, [0x5c5a60; 2])
}

fn headroom(x: f32) -> f32 {
    SPRING + OPENING.y * (1.0 - (x / OPENING.x) * (x / OPENING.x)).max(0.0).sqrt()
}

/// The leaf on the +X side, shut.
fn leaf() -> Mesh {
    let plank = |index: usize| {
        let [left, right] = [index, index + 1].map(|edge| OPENING.x * edge as f32 / 3.0);
        let outline = [[left, 0.04], [right, 0.04], [right, headroom(right)], [left, headroom(left)]];
        board(&outline, LEAF_DEPTH, [0x86582e, 0x724824, 0x7e502a][index])
    };
    let strap = |y: f32| block([0.03, y - 0.055, OPENING.x, y + 0.055], LEAF_DEPTH + 0.03, IRON);
    let rivets = corners([0.14, 0.3, 0.42, 0.98]).map(|[x, y]| stud(4, 0.035, 0.025, STEEL).at([x, y, 0.0]));
    let pull = metal(hoop(6, 0.07, 0.022), GOLD).at([0.13, 0.64, 0.0]);
    let fittings = (pull + rivets.into_iter().sum()).at([0.0, 0.0, LEAF_DEPTH / 2.0 + 0.015]);
    (0..3).map(plank).sum::<Mesh>() + strap(0.3) + strap(0.98) + fittings.clone() + fittings.scaled([1.0, 1.0, -1.0])
}

pub fn door() -> Mesh {
    frame(GRANITE[1]) + leaf().mirrored()
}

/// Folded back toward -Z on the +X side only. Seen along its wall, a leaf on the near side would hide the way through.
/// It is thinner and lower than when shut, or from above it would seem to pierce the arch.
pub fn door_open() -> Mesh {
    let folded = leaf().at([-OPENING.x, 0.0, 0.0]).scaled([1.0, 0.74, 0.35]).turned([0.0, -84.0, 0.0]);
    frame(GRANITE[1]) + folded.at([OPENING.x, 0.0, -0.16])
}

pub fn door_locked() -> Mesh {
    let half = [[OPENING.x, 0.03], [OPENING.x, 1.22], [0.3, 1.42], [0.0, 1.48]];
    let bar = |rect| embossed(&corners(rect), 0.015, 0.04, hex(0x74829a), 0.5);
    let bars = bar([-0.55, 0.1, 0.55, 0.24]) + bar([-0.55, 1.08, 0.55, 1.22]) + bar([0.36, 0.24, 0.5, 1.08]).mirrored();
    let rivets = [-0.43, -0.15, 0.15, 0.43]
        .into_iter()
        .flat_map(|x| [0.17, 1.15].map(|y| stud(4, 0.04, 0.03, GOLD).at([x, y, 0.04])));
    let bolts = bar([-0.52, -0.05, 0.52, 0.05]).turned([0.0, 0.0, 42.0]).mirrored();
    let keyhole = patch(&polygon(8, 0.075), HOLLOW).at([0.0, 0.06, 0.0])
        + patch(&symmetrical(&[[0.07, -0.15], [0.02, 0.03]]), HOLLOW);
    let lock = embossed(&polygon(8, 0.29), 0.05, 0.16, hex(GOLD), 0.5) + keyhole.at([0.0, 0.0, 0.166]);
    let fittings = bars + rivets.sum() + (bolts + lock).at([0.0, 0.66, 0.0]);
    frame(GOLD)
        + metal(board(&symmetrical(&half), LEAF_DEPTH, IRON), 0x3c465a)
        + front_and_back(fittings.at([0.0, 0.0, LEAF_DEPTH / 2.0]))
}

/// Bars far enough apart to see the treasure through, and a lock as golden as its key.
pub fn grate() -> Mesh {
    let bar = |x: f32| rod(5, &[[x, 0.0, 0.0], [x, headroom(x) + 0.03, 0.0]], 0.036).uncapped().smooth();
    let rail = |y: f32| block([-OPENING.x, y - 0.04, OPENING.x, y + 0.04], 0.14, IRON);
    let bars = metal([0.0, 0.2, -0.2, 0.4, -0.4].map(bar).into_iter().sum(), STEEL) + rail(0.24) + rail(1.04);
    let keyhole = patch(&polygon(8, 0.05), HOLLOW).at([0.0, 0.04, 0.0])
        + patch(&symmetrical(&[[0.045, -0.11], [0.015, 0.02]]), HOLLOW);
    let lock = embossed(&polygon(8, 0.21), 0.04, 0.2, hex(GOLD), 0.5) + keyhole.at([0.0, 0.0, 0.206]);
    frame(GOLD) + bars + front_and_back(lock.at([0.0, 0.66, 0.0]))
}
