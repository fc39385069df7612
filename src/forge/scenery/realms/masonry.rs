//! Walls, piers, kerbs and gates of grey stone. A wall's bay is 3 m wide, with its face on z = 0.

use glam::{Vec2, vec2};

use super::GREY;
use super::joinery::{board, shade, upended};
use super::paving::CELL;
use super::stonework::{Tones, slab};
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, skin};

const COURSE: f32 = 0.41;
const PLINTH_HEIGHT: f32 = 0.55;
const MORTAR: Tones = [0x30323c, 0x44444c];
const FOOTING: Tones = [0x4c505e, 0x74747a];
pub const COPING: Tones = [0x808088, 0xacaaa4];

/// The bevelled face of one stone, on z = 0.
fn facing_stone(half: Vec2, dice: &mut Dice) -> Mesh {
    let proud = dice.range(0.05, 0.11);
    let ring = |(inset, y): (f32, f32)| CELL.iter().rev().map(|&corner| raised(corner * (half - inset), y)).collect();
    let stone = skin(&[(0.012, 0.0), (0.06, proud)].map(ring)).without(|face| face.uv.y == 0.0);
    let (brightness, warmth) = (dice.range(0.68, 1.12), dice.range(-0.06, 0.06));
    let colour = hex(0x848488) * brightness * glam::vec3(1.0 + warmth, 1.0, 1.0 - warmth);
    upended(stone.faceted().made_of(ROUGH)).painted_by(|vertex| colour * (1.0 + 0.5 * vertex.normal.y))
}

/// Where the stones of one course begin and end.
fn joints(half_width: f32, length: f32, course: usize, dice: &mut Dice) -> Vec<f32> {
    let mut joints = vec![-half_width];
    let mut next = -half_width + length * if course.is_multiple_of(2) { 1.0 } else { 0.55 };
    while next < half_width - 0.35 * length {
        joints.push(next);
        next += length * dice.range(0.8, 1.25);
    }
    joints.push(half_width);
    joints
}

/// Courses of facing stones, from the ground up.
pub fn ashlar(half_width: f32, courses: usize, dice: &mut Dice) -> Mesh {
    let mut face = Mesh::default();
    for course in 0..courses {
        for ends in joints(half_width, 0.8, course, dice).windows(2) {
            let stone = facing_stone(vec2(ends[1] - ends[0], COURSE) / 2.0, dice);
            face += stone.at([ends[0].midpoint(ends[1]), (course as f32 + 0.5) * COURSE, 0.0]);
        }
    }
    face
}

/// So many blocks in a row, each a little out of true.
fn row(count: usize, half: [f32; 2], height: f32, tones: Tones, dice: &mut Dice) -> Mesh {
    let length = 2.0 * half[0] / count as f32;
    let block = |index: usize| {
        let block =
            slab([length / 2.0 - 0.015, half[1] + dice.range(-0.02, 0.02)], height * dice.range(0.94, 1.06), tones);
        shade(block, dice.range(0.85, 1.1)).at([(index as f32 + 0.5) * length - half[0], 0.0, 0.0])
    };
    (0..count).map(block).sum()
}

pub fn wall() -> Mesh {
    let dice = &mut Dice::new(1);
    let body = row(2, [1.5, 0.52], PLINTH_HEIGHT, FOOTING, dice)
        + slab([1.5, 0.32], 2.6, MORTAR)
        + row(3, [1.5, 0.52], 0.32, COPING, dice).at([0.0, 2.6, 0.0]);
    body.at([0.0, 0.0, -0.38]) + ashlar(1.5, 5, dice).at([0.0, PLINTH_HEIGHT, -0.06])
}

/// Whole blocks, laid as high as `height` is at each place along them.
fn broken_courses(half: [f32; 2], height: impl Fn(f32) -> f32, dice: &mut Dice) -> Mesh {
    let mut wall = Mesh::default();
    for course in 0..6 {
        for ends in joints(half[0], 0.85, course, dice).windows(2) {
            let (x, y) = (ends[0].midpoint(ends[1]), course as f32 * COURSE);
            if y < height(x) {
                let block = slab([(ends[1] - ends[0]) / 2.0 - 0.015, half[1] + dice.range(-0.04, 0.04)], COURSE, GREY);
                wall += shade(block, dice.range(0.72, 1.12)).turned([0.0, dice.range(-3.0, 3.0), 0.0]).at([x, y, 0.0]);
            }
        }
    }
    wall
}

/// A bay that has fallen in.
pub fn ruin() -> Mesh {
    let dice = &mut Dice::new(2);
    let stump = broken_courses([1.5, 0.36], |x| 0.2 + 1.05 * (x - 0.35).abs(), dice).at([0.0, PLINTH_HEIGHT, 0.0]);
    (row(2, [1.5, 0.52], PLINTH_HEIGHT, FOOTING, dice) + stump).at([0.0, 0.0, -0.38])
}

/// A raised bed, 0.6 m high. It fills a cell, and runs on into its neighbours along X.
pub fn trough() -> Mesh {
    let dice = &mut Dice::new(3);
    let mut half = || {
        ashlar(1.0, 1, dice).at([0.0, 0.0, 0.88])
            + ashlar(0.88, 1, dice).at([0.0, 0.0, 0.93]).turned([0.0, 90.0, 0.0])
            + row(2, [1.0, 0.19], 0.2, GREY, dice).at([0.0, COURSE, 0.83])
    };
    half() + half().turned([0.0, 180.0, 0.0]) + slab([0.99, 0.88], 0.48, [0x30323c, 0x404044])
}

pub fn pier() -> Mesh {
    let dice = &mut Dice::new(4);
    let drum = |course: usize| {
        let half = if course.is_multiple_of(2) { 0.46 } else { 0.42 };
        shade(slab([half, half], 0.48, GREY), dice.range(0.85, 1.15)).at([0.0, 0.68 + 0.48 * course as f32, 0.0])
    };
    slab([0.58, 0.58], 0.7, FOOTING)
        + (0..5).map(drum).sum()
        + slab([0.6, 0.6], 0.26, COPING).at([0.0, 3.06, 0.0])
        + slab([0.4, 0.4], 0.14, COPING).at([0.0, 3.32, 0.0])
}

pub fn post() -> Mesh {
    slab([0.38, 0.38], 0.24, FOOTING)
        + slab([0.3, 0.3], 0.76, GREY)
        + slab([0.39, 0.39], 0.18, COPING).at([0.0, 0.74, 0.0])
}

/// A knee-high wall, 2 m long.
pub fn parapet() -> Mesh {
    let dice = &mut Dice::new(5);
    row(3, [1.0, 0.27], 0.42, FOOTING, dice) + row(2, [1.0, 0.35], 0.2, COPING, dice).at([0.0, 0.42, 0.0])
}

/// A block with chipped corners, settled into the ground.
fn worn_block(half: Vec2, height: f32, dice: &mut Dice) -> Mesh {
    let mut outline = Vec::new();
    for (index, corner) in CELL.into_iter().enumerate() {
        for neighbour in [CELL[(index + 3) % 4], CELL[(index + 1) % 4]] {
            outline.push((corner * half).move_towards(neighbour * half, dice.range(0.06, 0.18)).to_array());
        }
    }
    let block = upended(board(&outline, 2.0 * height, 0.06, GREY)).without(|face| face.position.y < -0.2 * height);
    let settled = block.warped(|point| point.with_y((point.y + 0.05 * point.x).max(-0.03)));
    super::stonework::toned(settled, [0x50545e, 0x908e8a])
}

pub fn kerb() -> Mesh {
    worn_block(vec2(0.6, 0.36), 0.42, &mut Dice::new(6))
}

pub fn kerb_worn() -> Mesh {
    let dice = &mut Dice::new(7);
    shade(worn_block(vec2(0.35, 0.33), 0.3, dice), 0.85).at([-0.25, 0.0, 0.02])
        + worn_block(vec2(0.24, 0.3), 0.46, dice).turned([0.0, 8.0, 0.0]).at([0.36, 0.0, -0.02])
}

/// Wedges round a half circle about the origin, with a tall keystone.
fn voussoirs(inner: f32, outer: f32, depth: f32, count: usize, dice: &mut Dice) -> Mesh {
    let wedge = |index: usize| {
        let is_key = index == count / 2;
        let [from, to] = [0.03, 0.97].map(|share| circle((index as f32 + share) / count as f32 / 2.0));
        let outer = outer + if is_key { 0.2 } else { dice.range(-0.03, 0.03) };
        let outline = [from * inner, from * outer, to * outer, to * inner].map(Vec2::into);
        shade(board(&outline, depth + if is_key { 0.14 } else { 0.0 }, 0.04, COPING), dice.range(0.8, 1.05))
    };
    (0..count).map(wedge).sum::<Mesh>().without(|face| face.normal.z < -0.9)
}

/// A niche for a wall, 1.2 m wide within, with a sill.
pub fn arch() -> Mesh {
    let dice = &mut Dice::new(8);
    let curve = (0..=6).map(|step| (circle(step as f32 / 12.0) * 0.62 + Vec2::Y * 1.7).into());
    let hollow: Vec<[f32; 2]> = curve.chain([[-0.62, 0.6], [0.62, 0.6]]).collect();
    let jamb = slab([0.13, 0.16], 1.12, GREY).at([0.73, 0.58, 0.1]);
    board(&hollow, 0.1, 0.0, [0x30323e, 0x181a24]).at([0.0, 0.0, 0.02])
        + jamb.mirrored()
        + voussoirs(0.6, 0.88, 0.32, 7, dice).at([0.0, 1.7, 0.1])
        + slab([0.95, 0.24], 0.14, COPING).at([0.0, 0.52, 0.14])
}

/// An archway 2.2 m wide between two piers.
pub fn gate() -> Mesh {
    let dice = &mut Dice::new(9);
    let quoin = |course: usize| {
        let half = if course.is_multiple_of(2) { 0.42 } else { 0.36 };
        shade(slab([half, 0.5], 0.44, GREY), dice.range(0.85, 1.15)).at([0.0, 0.55 + 0.44 * course as f32, 0.0])
    };
    let side =
        slab([0.48, 0.6], 0.56, FOOTING) + (0..3).map(quoin).sum() + slab([0.5, 0.6], 0.2, COPING).at([0.0, 1.87, 0.0]);
    side.at([1.52, 0.0, 0.0]).mirrored() + voussoirs(1.1, 1.72, 0.95, 9, dice).at([0.0, 2.05, 0.0])
}

/// Three steps, 3 m wide, that rise to 0.6 m toward -Z.
pub fn steps() -> Mesh {
    let dice = &mut Dice::new(10);
    let step = |index: usize| {
        row(3 - index % 2, [1.5, 0.24], 0.2 * (index + 1) as f32, [0x484c58, 0xa09e9a], dice).at([
            0.0,
            0.0,
            0.45 - 0.45 * index as f32,
        ])
    };
    (0..3).map(step).sum()
}

pub fn rubble() -> Mesh {
    let dice = &mut Dice::new(11);
    let blocks = [
        ([0.42, 0.26], 0.38, [0.0, 20.0, 0.0], [-0.15, 0.0, -0.15]),
        ([0.34, 0.22], 0.32, [0.0, -35.0, -28.0], [0.3, 0.16, 0.05]),
        ([0.22, 0.17], 0.24, [8.0, 60.0, 0.0], [-0.3, -0.02, 0.42]),
        ([0.12, 0.1], 0.14, [0.0, 10.0, 9.0], [0.25, -0.02, 0.55]),
        ([0.14, 0.1], 0.15, [0.0, 70.0, 0.0], [0.6, 0.0, -0.35]),
    ];
    let block = |(half, height, turn, at): ([f32; 2], f32, [f32; 3], [f32; 3])| {
        shade(slab(half, height, GREY), dice.range(0.8, 1.1)).turned(turn).at(at)
    };
    blocks.map(block).into_iter().sum()
}
