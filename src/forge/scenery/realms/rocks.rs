//! Grey rock, from pebbles to crags, and the snow that lies on things.

use glam::{Vec3, vec3};

use super::GREY;
use super::joinery::{SNOW, shade};
use super::stonework::{cluster, crag as rough_column, prism, stone, toned, turning};
use crate::color::gradient;
use crate::math::mix;
use crate::noise::{Dice, noise};
use crate::scenery::chisel::hewn;
use crate::scenery::{ROUGH, anywhere_within, raised};
use crate::shape::{Mesh, rounded};

/// Dark with damp at the foot, and pale along its edges.
fn weathered(rock: Mesh, height: f32) -> Mesh {
    let stops = [(0.0, 0x505462), (height, 0x949290)];
    rock.made_of(ROUGH).painted_by(|vertex| gradient(&stops, vertex.position.y) * mix(1.3, 0.85, vertex.uv.y))
}

pub fn boulder() -> Mesh {
    let dice = &mut Dice::new(21);
    let rocks = hewn([0.72, 0.75, 0.62], 11, 0.08, dice).at([-0.12, 0.35, -0.12])
        + hewn([0.42, 0.42, 0.42], 8, 0.0, dice).turned([0.0, 140.0, 0.0]).at([0.5, 0.16, 0.35])
        + hewn([0.25, 0.22, 0.22], 6, 0.0, dice).at([-0.42, 0.08, 0.6]);
    weathered(rocks, 0.9)
}

/// One stone, which reaches below the ground so that it can stand on a bank.
pub fn lump() -> Mesh {
    weathered(hewn([0.5, 0.62, 0.42], 9, 0.07, &mut Dice::new(22)).at([0.0, -0.12, 0.0]), 0.35)
}

pub fn pebbles() -> Mesh {
    let dice = &mut Dice::new(23);
    cluster(4, 0.3, 0.0, |out| stone(0.13 - 0.07 * out, 0.09 - 0.04 * out, GREY, dice))
}

pub fn crag() -> Mesh {
    let dice = &mut Dice::new(24);
    let rocks = hewn([1.25, 3.0, 1.1], 12, 0.14, dice).turned([0.0, 0.0, 6.0]).at([0.0, 1.3, -0.2])
        + hewn([0.9, 1.7, 0.85], 9, 0.12, dice).turned([0.0, 100.0, -9.0]).at([1.0, 0.6, 0.45])
        + hewn([0.75, 0.9, 0.7], 8, 0.1, dice).at([-0.85, 0.3, 0.7]);
    weathered(rocks, 3.0)
}

/// Basalt. It fills a cell, and is 1.3 m high.
pub fn columns() -> Mesh {
    let dice = &mut Dice::new(25);
    cluster(10, 0.72, 0.0, |out| {
        let column = prism(0.36, 1.35 - 0.75 * out + dice.range(-0.2, 0.2), [0x484a56, 0x949290]);
        shade(column, dice.range(0.8, 1.1))
    })
}

/// Flat stones piled ever smaller.
pub fn cairn() -> Mesh {
    let dice = &mut Dice::new(26);
    let layer = |index: usize| {
        let width = 0.46 - 0.075 * index as f32;
        let pebble = rough_column(6, &[[0.7 * width, 0.0], [width, 0.14], [0.75 * width, 0.26]], GREY, dice);
        pebble.at(raised(anywhere_within(0.05, dice), 0.19 * index as f32))
    };
    (0..5).map(layer).sum()
}

fn snowy(mesh: Mesh) -> Mesh {
    mesh.smooth().made_of(ROUGH).painted_by(|vertex| gradient(&[(0.0, SNOW[0]), (1.0, SNOW[1])], vertex.normal.y))
}

/// A lumpy pad of snow with these half-sizes, which lies on y = 0.
pub fn snow(half: [f32; 3]) -> Mesh {
    let pad = rounded(half, 0.5, 12).without(|face| face.normal.y < -0.8);
    snowy(pad.warped(|at| at + vec3(0.0, 0.4 * half[1], 0.08) * noise(3, at * 2.2)))
}

/// A metre in radius.
pub fn drift() -> Mesh {
    let heap = turning(14, &[[1.1, -0.06], [0.88, 0.1], [0.62, 0.22], [0.3, 0.3], [0.0, 0.32]]);
    snowy(heap.warped(|at| at * vec3(1.0, 1.0 + 0.5 * noise(6, at * 2.4), 0.85) * (1.0 + 0.3 * noise(5, at * 1.6))))
}

pub fn icicle(length: f32) -> Mesh {
    toned(turning(4, &[[0.04 + 0.05 * length, 0.0], [0.0, length]]).faceted(), [0xc0d8ec, 0x84b4dc])
        .turned([180.0, 0.0, 0.0])
}

/// Snow and icicles for the top of a wall.
pub fn coping() -> Mesh {
    let icicles = [(-1.2, 0.5), (-0.95, 0.3), (-0.3, 0.7), (-0.08, 0.35), (0.7, 0.45), (1.15, 0.6)];
    let hung = icicles.map(|(x, length)| icicle(length).at(Vec3::new(x, 2.68, 0.14)));
    snow([1.55, 0.2, 0.56]).at([0.0, 2.95, -0.38]) + hung.into_iter().sum()
}
