//! Small things that float or fly. Each glows unevenly, since one flat glow would hide its form.

use glam::{Vec3, vec2, vec3};

use crate::material::Material;
use crate::math::circle;
use crate::scenery::raised;
use crate::shape::{Loft, Mesh, Section, ball, extrude, lathe};

pub const fn jewel(name: &'static str, emissive: u32, strength: f32) -> Material {
    Material { roughness: 0.3, ..Material::glow(name, emissive, strength) }
}

pub fn shard() -> Mesh {
    const TONES: [Material; 3] =
        [jewel("Moss", 0x48a010, 0.7), jewel("Lime", 0xa8d810, 0.95), jewel("Amber", 0xffb400, 1.0)];
    let crystal = |sides: usize, profile: &[[f32; 2]]| {
        let mut crystal = lathe(Section::round(sides), profile).faceted().painted(0x384808);
        for triangle in &mut crystal.triangles {
            let facet = triangle.center().uv;
            triangle.material = TONES[((facet.x * sides as f32) as usize + facet.y as usize) % TONES.len()];
        }
        crystal
    };
    let splinter = crystal(4, &[[0.0, 0.0], [0.048, 0.15], [0.0, 0.23]]);
    crystal(6, &[[0.0, -0.2], [0.068, -0.1], [0.092, 0.08], [0.0, 0.2]])
        + splinter.clone().turned([0.0, 0.0, 42.0]).at([0.0, -0.15, 0.0])
        + splinter.scaled([0.8; 3]).turned([0.0, 25.0, -52.0]).at([0.0, -0.14, 0.0])
}

/// A heart a metre wide that faces +Z, in a `deep` glow with a `bright` middle.
pub fn plump_heart(deep: Material, bright: Material) -> Mesh {
    let half = [[0.1, 0.38], [0.25, 0.44], [0.41, 0.38], [0.5, 0.2], [0.46, -0.02], [0.3, -0.23], [0.12, -0.4]];
    let left = half.map(|[x, y]| vec2(x, y));
    let right = half.iter().rev().map(|&[x, y]| vec2(-x, y));
    let outline = [vec2(0.0, 0.25)].into_iter().chain(left).chain([vec2(0.0, -0.48)]).chain(right).collect();
    let profile = [[0.0, -0.24], [0.45, -0.22], [0.82, -0.13], [1.0, 0.0], [0.82, 0.13], [0.45, 0.22], [0.0, 0.24]];
    lathe(Section(outline), &profile)
        .smooth()
        .turned([-90.0, 0.0, 0.0])
        .made_of(deep)
        .where_faces(|face| !(2.0..4.0).contains(&face.uv.y), |middle| middle.made_of(bright))
}

pub fn heart() -> Mesh {
    let heart = plump_heart(jewel("Crimson", 0xb00010, 0.6), jewel("Red", 0xf00014, 0.7)).painted(0x900410);
    let glint = ball([0.085, 0.05, 0.03], 6).turned([-28.0, -12.0, 30.0]).at([-0.24, 0.24, 0.17]);
    let glint = glint.painted(0xffc8c8).made_of(jewel("Glint", 0xffc0c0, 1.0));
    (heart + glint.clone() + glint.turned([0.0, 180.0, 0.0])).scaled([0.6; 3])
}

/// A white-hot seed, in a husk of golden flames that twist up round it.
pub fn soul() -> Mesh {
    let profile = [[0.0, 0.06], [0.13, 0.12], [0.19, 0.26], [0.16, 0.42], [0.07, 0.62], [0.0, 0.9]];
    let seed = lathe(Section::round(10), &profile).smooth().painted(0xfff0c0).made_of(jewel("Seed", 0xfff0b8, 2.2));
    let flame = |index: usize| {
        let tall = if index.is_multiple_of(2) { 1.0 } else { 0.72 };
        let at = |twist: f32, out: f32, height: f32| raised(circle(index as f32 / 6.0 + twist) * out, height * tall);
        Loft::new(Section::round(4))
            .front(at(0.0, 1.0, -1.0))
            .ring(Vec3::ZERO, 0.02)
            .oval(at(0.02, 0.21, 0.14), 0.075, 0.03)
            .oval(at(0.08, 0.27, 0.36), 0.06, 0.026)
            .oval(at(0.15, 0.21, 0.56), 0.032, 0.018)
            .ring(at(0.2, 0.25, 0.76), 0.0)
            .curved(2)
            .mesh()
            .painted(0x804810)
            .made_of(jewel("Husk", 0xf07000, 0.9))
            .where_faces(|face| face.uv.y > 1.5, |tip| tip.made_of(jewel("Flame", 0xffb010, 1.2)))
    };
    seed + (0..6).map(flame).sum()
}

/// Far stouter than a real arrow, so that it shows in flight.
pub fn arrow() -> Mesh {
    let shaft = lathe(Section::round(4), &[[0.02, 0.02], [0.02, 0.8]]).painted(0xf2e8d0);
    let head =
        lathe(Section::round(4), &[[0.0, 0.72], [0.085, 0.78], [0.0, 1.0]]).scaled(vec3(1.0, 1.0, 0.45)).faceted();
    let vanes = [[0.0, 0.3], [0.085, 0.17], [0.085, 0.0], [0.0, 0.08], [-0.085, 0.0], [-0.085, 0.17]];
    let vanes = extrude(&vanes, 0.014, 0.0).painted(0xd23c2a);
    let fletching = vanes.clone() + vanes.turned([0.0, 90.0, 0.0]);
    (shaft + head.painted(0x90c8f0).made_of(jewel("Head", 0x70ccff, 1.6)) + fletching).turned([90.0, 0.0, 0.0])
}
