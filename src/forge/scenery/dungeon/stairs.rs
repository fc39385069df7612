//! The way down. It takes the place of a floor tile, and its steps fall toward -Z.

use super::HALF_CELL;
use super::relief::{corners, laid, patch, stroke};
use super::stuff::{FIRE, FIRE_HEART, GRANITE, HOLLOW, IRON, blaze, metal};
use crate::color::gradient;
use crate::scenery::realms::stonework::{slab, turning};
use crate::shape::Mesh;

const STEPS: usize = 6;
/// Shallower than the camera's pitch, or each tread would hide the next.
const RISE: f32 = 0.11;
const GOING: f32 = 0.225;
const HALF_WELL: f32 = 0.55;
const DEPTH: f32 = RISE * STEPS as f32;
const BACK: f32 = HALF_CELL - GOING * STEPS as f32;
const GLOOM: [(f32, u32); 3] = [(-DEPTH, 0x101018), (-0.3, 0x98949c), (0.0, 0xffffff)];

fn step(index: usize) -> Mesh {
    let (near, height) = (GOING * index as f32 - HALF_CELL, -RISE * index as f32);
    let tread = patch(&corners([-HALF_WELL, near, HALF_WELL, near + GOING]), 0)
        .graded(&[(near, 0x242228), (near + GOING, 0x8c8884)]);
    let nosing = stroke(&[[-HALF_WELL, 0.0], [HALF_WELL, 0.0]], 0.025, 0xc0b8a8).at([0.0, near + GOING - 0.025, 0.006]);
    let riser = patch(&corners([-HALF_WELL, height - RISE, HALF_WELL, height]), 0x504e54).turned([0.0, 180.0, 0.0]);
    laid(tread + nosing, height) + riser.at([0.0, 0.0, -near - GOING])
}

pub fn stairs() -> Mesh {
    let flank = patch(&corners([-HALF_CELL, -DEPTH, HALF_CELL, 0.0]), 0x4c4a52).turned([0.0, -90.0, 0.0]);
    let end = patch(&corners([-HALF_WELL, -DEPTH, HALF_WELL, 0.0]), HOLLOW).at([0.0, 0.0, BACK]);
    let well = (0..STEPS).map(step).sum::<Mesh>() + flank.at([HALF_WELL, 0.0, 0.0]).mirrored() + end;

    let middle = HALF_WELL.midpoint(HALF_CELL);
    let kerb = [(0.5, 0.1), (0.0, 0.17), (-0.5, 0.24)]
        .map(|(z, height)| slab([HALF_CELL - middle, 0.25], height, GRANITE).at([middle, 0.0, z]));
    let head = slab([HALF_WELL, (HALF_CELL + BACK) / 2.0], 0.22, GRANITE).at([0.0, 0.0, (BACK - HALF_CELL) / 2.0]);
    let bowl = metal(turning(6, &[[0.05, 0.0], [0.12, 0.08], [0.09, 0.08]]), IRON)
        + blaze(0.07, FIRE, FIRE_HEART).at([0.0, 0.07, 0.0]);
    let newel = (slab([0.12, 0.12], 0.42, GRANITE) + bowl.at([0.0, 0.42, 0.0])).at([0.625, 0.0, -0.625]);
    well.painted_by(|vertex| vertex.color * gradient(&GLOOM, vertex.position.y))
        + (newel + kerb.into_iter().sum()).mirrored()
        + head
}
