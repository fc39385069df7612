//! What grows on the dungeon's floors, and what fire leaves of it.
//!
//! Grass is grey, since the game tints it by biome.

use glam::{Vec2, Vec3, vec2};

use super::relief::{laid, stud};
use super::stuff::{pebble, rod, strewn};
use crate::color::gradient;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::foliage::{blade, leaf};
use crate::scenery::realms::paving::{LAYER, blot, domed};
use crate::scenery::realms::stonework::turning;
use crate::scenery::{ROUGH, SPIRAL, any_heading, glow, raised};
use crate::shape::{Mesh, Section, Vertex, ball, glowing, lathe};

const STALK: [(f32, u32); 3] = [(0.0, 0x48484c), (0.55, 0xa8a8a8), (1.0, 0xfffff0)];
/// Above the floor's flagstones, and below the game's decals.
const MAT_HEIGHT: f32 = 0.03;

/// A broad blade that rises to a knee and nods toward `lean`. It has two faces, both lit nearly as the ground is.
fn reed(lean: Vec2, height: f32, half_width: f32) -> Mesh {
    let (knee, side) = (raised(0.45 * lean, 0.72 * height), raised(lean.perp().normalize() * half_width, 0.0));
    let at = |position: Vec3, along: f32| Vertex::new(position, vec2(0.0, along));
    let (foot, tip) = (at(raised(0.1 * lean, 0.0), 0.0), at(raised(lean, height), 1.0));
    let (left, right) = (at(knee - side, 0.55), at(knee + side, 0.55));
    let faces = [[foot, right, left], [foot, left, right], [left, right, tip], [right, left, tip]];
    Mesh::new(faces).each_vertex(|vertex| vertex.normal = raised(lean, 1.0).normalize()).made_of(ROUGH)
}

/// A fountain of blades, tallest in the middle.
fn tussock(blades: usize, reach: f32, height: f32) -> Mesh {
    let blade = |index: usize| {
        let splay = (index as f32 + 1.0) / blades as f32;
        reed(circle(index as f32 * SPIRAL) * reach * splay.sqrt(), height * (1.0 - 0.6 * splay), 0.2 * reach)
    };
    (0..blades).map(blade).sum::<Mesh>().painted_by(|vertex| gradient(&STALK, vertex.uv.y))
}

/// One tussock that reaches a figure's waist, between two smaller.
pub fn grass() -> Mesh {
    tussock(26, 0.62, 1.12).at([-0.14, 0.0, -0.14])
        + tussock(16, 0.46, 0.82).at([0.44, 0.0, 0.12])
        + tussock(14, 0.4, 0.66).at([-0.06, 0.0, 0.5])
}

/// What is left of them when they are trodden down.
pub fn grass_flat() -> Mesh {
    let stumps =
        tussock(10, 0.4, 0.22).at([-0.2, MAT_HEIGHT, -0.2]) + tussock(7, 0.28, 0.18).at([0.36, MAT_HEIGHT, 0.3]);
    stumps.painted_by(|vertex| gradient(&STALK, 0.4 + 0.3 * vertex.uv.y))
}

/// Soot, drifts of grey, burnt stubble and a few live embers.
pub fn ash() -> Mesh {
    let dice = &mut Dice::new(3);
    let soot = domed(blot(Vec2::ZERO, 0.76, 14, MAT_HEIGHT - LAYER, dice), 0x262322, 0x141214);
    let drift = |index: usize| {
        let at = circle(index as f32 * SPIRAL) * (0.14 + 0.09 * index as f32);
        domed(blot(at, dice.range(0.13, 0.22), 7, MAT_HEIGHT + 0.003 * index as f32, dice), 0x302d2e, 0x6c6868)
    };
    let drifts: Mesh = (0..5).map(drift).sum();
    let stubble = strewn(12, 0.66, dice, |dice| {
        blade(Vec3::ZERO, raised(any_heading(dice) * 0.08, dice.range(0.1, 0.22)), Vec2::X * 0.025).painted(0x121010)
    });
    let embers = strewn(7, 0.58, dice, |dice| laid(stud(4, dice.range(0.02, 0.04), 0.03, 0), 0.04));
    soot + drifts + stubble + glowing(embers, glow("Ember", 0xff4808, 1.3))
}

/// A ribbed bladder, so taut that its gas shines between the ribs.
fn bladder(size: f32) -> Mesh {
    const RIBS: usize = 6;
    let profile = [[0.14, 0.0], [0.38, 0.14], [0.5, 0.42], [0.42, 0.7], [0.2, 0.9], [0.09, 1.0], [0.15, 1.1]];
    let skin = lathe(Section::round(2 * RIBS), &profile).uncapped().smooth();
    let skin = skin.graded(&[(0.0, 0x3c5014), (0.45, 0x98b828), (1.0, 0xd0d860)]).made_of(glow("Gas", 0x507808, 0.7));
    let path: Vec<[f32; 3]> = profile.iter().map(|&[radius, height]| [radius, height, 0.0]).collect();
    let rib = rod(3, &path, 0.04).uncapped().smooth().painted(0x4c2848);
    let ribs = (0..RIBS).map(|index| rib.clone().turned([0.0, 360.0 * index as f32 / RIBS as f32, 0.0]));
    let mouth = turning(6, &[[0.1, 1.0], [0.19, 1.12], [0.1, 1.1], [0.0, 1.02]]).painted(0x683058);
    (skin + ribs.sum() + mouth).scaled(Vec3::splat(size))
}

/// Three bladders in a rosette of dark leaves.
pub fn pod() -> Mesh {
    let dice = &mut Dice::new(4);
    let frond = |index: usize| {
        let tip = raised(circle(index as f32 / 9.0) * dice.range(0.62, 0.78), dice.range(0.08, 0.2));
        leaf(Vec3::Y * 0.08, tip, 0.17, Vec3::Y)
            .painted_by(|vertex| gradient(&[(0.0, 0x201828), (1.0, 0x5c3858)], vertex.uv.y))
    };
    let leaves: Mesh = (0..9).map(frond).sum();
    let bladders = [(-0.06, -0.1, 0.98), (0.36, 0.26, 0.52), (-0.36, 0.32, 0.4)]
        .map(|(x, z, size)| bladder(size).pointing([x, 1.2, z]).at([x, 0.02, z]));
    leaves + bladders.into_iter().sum() + pebble(0.12, 0.08, 0x48404c, dice).at([0.42, 0.0, -0.36])
}

/// A billow of gas or smoke about the origin, which the game tints and thins.
pub fn cloud() -> Mesh {
    let billow = |index: usize| {
        let radius = 0.62 - 0.07 * index as f32;
        let at = circle(index as f32 * SPIRAL) * 0.3 * (index as f32).sqrt();
        ball([radius, 0.7 * radius, radius], 8).at(raised(at, 0.1 * (index % 2) as f32))
    };
    (0..4).map(billow).sum::<Mesh>().graded(&[(-0.4, 0x909090), (0.4, 0xffffff)]).made_of(ROUGH)
}
