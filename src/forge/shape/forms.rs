//! Forms about the origin: turned on a lathe, rounded, or spherical.

use glam::{Vec2, Vec3, vec3};

use super::loft::squared_off;
use super::{Mesh, Section, Vertex, skin};
use crate::math::circle;

/// Turns a profile of `[radius, height]` points about Y. The profile runs up the outside; its ends are
/// capped, unless it returns to its start and so makes a hoop. `uv.y` counts the points from 0.
pub fn lathe(section: Section, profile: &[[f32; 2]]) -> Mesh {
    let ring = |&[radius, height]: &[f32; 2]| {
        section.0.iter().map(|point| vec3(point.x * radius, height, point.y * radius)).collect()
    };
    skin(&profile.iter().map(ring).collect::<Vec<_>>())
}

/// An ellipsoid of `sides` segments round and half as many from pole to pole.
pub fn ball(radii: impl Into<Vec3>, sides: usize) -> Mesh {
    superellipsoid(Section::round(sides), 0.0).scaled(radii).smooth()
}

/// Between a ball, at `squareness` 0, and a box, at 1: a pebble, a fist, a cushion.
pub fn rounded(radii: impl Into<Vec3>, squareness: f32, sides: usize) -> Mesh {
    superellipsoid(Section::boxy(sides, squareness), squareness).scaled(radii).smooth()
}

fn superellipsoid(section: Section, squareness: f32) -> Mesh {
    let rows = section.0.len().div_ceil(2);
    let point = |row| circle(row as f32 / rows as f32 / 2.0 - 0.25).map(|c| squared_off(c, squareness)).to_array();
    lathe(section, &(0..=rows).map(point).collect::<Vec<_>>())
}

/// A unit sphere of even triangles, with no poles: 20 of them, times 4 for each subdivision.
pub fn geosphere(subdivisions: usize) -> Mesh {
    let band = |index: usize| {
        let around = circle((index % 10) as f32 / 10.0);
        vec3(around.y, if index.is_multiple_of(2) { 0.5 } else { -0.5 }, around.x).normalize()
    };
    let mut faces: Vec<[Vec3; 3]> = (0..10)
        .step_by(2)
        .flat_map(|index| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|step| band(index + step));
            [[Vec3::Y, a, c], [a, b, c], [c, b, d], [Vec3::NEG_Y, d, b]]
        })
        .collect();
    for _ in 0..subdivisions {
        let split = |&[a, b, c]: &[Vec3; 3]| {
            let [ab, bc, ca] = [a + b, b + c, c + a].map(Vec3::normalize);
            [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]]
        };
        faces = faces.iter().flat_map(split).collect();
    }
    Mesh::new(faces.into_iter().map(|face| face.map(|position| Vertex::new(position, Vec2::ZERO))))
}
