//! The island's rim, along the +Z side of a cell: a low lip over a face that drops into the dark.
//!
//! No two tops are level with each other, so pieces that cross at a concave corner do not flicker.

use glam::Vec3;

use super::stonework::{Tones, crag, slab, toned};
use crate::color::hex;
use crate::math::ramp;
use crate::noise::{Dice, noise};
use crate::scenery::ROUGH;
use crate::shape::{Mesh, sheet};

pub const DEPTH: f32 = 4.2;

/// Closes the gaps behind a face, and darkens the whole toward its foot.
pub fn backed(face: Mesh, color: u32) -> Mesh {
    let wall = sheet(1, 2, |uv| Vec3::new(2.0 * uv.x - 1.0, DEPTH * (uv.y - 1.0), 1.0)).painted(color);
    let dusk = |height: f32| hex(0x585c70).lerp(Vec3::ONE, ramp(-DEPTH, 0.3, height));
    (face + wall).made_of(ROUGH).painted_by(|vertex| vertex.color * dusk(vertex.position.y))
}

/// Bedded rock under a row of capstones. Its ends draw in to the corners of a square, where they meet the next face.
pub fn cliff(rock: Tones, cap: Tones, seed: u32) -> Mesh {
    const BEDS: [(f32, f32); 9] = [
        (-DEPTH, 1.0),
        (-3.2, 0.7),
        (-2.95, 0.3),
        (-2.1, 0.95),
        (-1.8, 0.35),
        (-1.1, 0.8),
        (-0.85, 0.3),
        (-0.15, 0.7),
        (0.0, -0.3),
    ];
    let face = sheet(5, BEDS.len() - 1, |uv| {
        let (x, (height, jut)) = (2.2 * uv.x - 1.1, BEDS[(uv.y * 8.0) as usize]);
        let roll = |channel: u32| noise(seed + channel, Vec3::new(2.4 * x, 1.6 * height, 0.0));
        let (across, between) = (ramp(1.1, 0.7, x.abs()), ramp(0.5, 0.3, (uv.y - 0.5).abs()));
        let jut = jut * (0.3 + 0.12 * roll(0));
        Vec3::new(x + 0.18 * roll(1) * across, height + 0.4 * roll(2) * across * between, 1.1 + jut * across)
    });
    let dice = &mut Dice::new(seed);
    let capstone = |(x, half, height): (f32, f32, f32)| {
        let stone = crag(6, &[[0.9, -0.35], [1.1, height - 0.06], [0.78, height + 0.05]], cap, dice);
        stone.scaled([half, 1.0, 0.26]).at([x, 0.0, 1.23])
    };
    let caps = [(-0.66, 0.42, 0.2), (0.1, 0.52, 0.28), (0.76, 0.33, 0.16)].map(capstone);
    backed(toned(face.faceted(), rock) + caps.into_iter().sum(), rock[0])
}

/// A coping over courses of ashlar, with a pilaster down the middle.
pub fn masonry(wall: Tones, coping: Tones) -> Mesh {
    let course = |(top, height, z): (f32, f32, f32)| slab([1.0, z], height, wall).at([0.0, top - height, 0.96 + z]);
    let courses: Mesh = [(-0.1, 0.8, 0.1), (-0.9, 1.2, 0.14), (-2.1, DEPTH - 2.1, 0.19)].map(course).into_iter().sum();
    let pilaster = slab([0.24, 0.22], DEPTH + 0.3, [wall[0], coping[1]]).at([0.0, -DEPTH, 1.26]);
    let stone = |x: f32, height: f32, z: f32| slab([0.44, z], height + 0.16, coping).at([x, -0.16, 1.16]);
    backed(courses + pilaster + stone(-0.66, 0.19, 0.2) + stone(0.66, 0.165, 0.185), wall[0])
}
