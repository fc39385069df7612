//! What the Void's creatures are made of: stars, eclipses, and lines drawn on a surface.

use glam::Vec2;

use super::NOTHING;
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, glowing, lathe};

/// With no highlight, which would make a hole look like a marble.
const HOLE: Material = Material { name: "Hole", roughness: 1.0, ..Material::MATTE };

/// The outline of a star with one point ahead, and its notches at `inner` of its radius.
pub fn starry(points: usize, inner: f32) -> Section {
    Section::radial(2 * points, |turn| if (turn * points as f32 + 0.25).fract() < 0.5 { 1.0 } else { inner })
}

/// A faceted star in XY with one point upward.
pub fn star(points: usize, radius: f32) -> Mesh {
    let profile = [[0.0, -0.3 * radius], [radius, 0.0], [0.0, 0.3 * radius]];
    lathe(starry(points, 0.42), &profile).faceted().turned([-90.0, 0.0, 0.0])
}

/// A black ball in a glowing one that is turned inside out, and so shows from any side as a ring of this `width`.
pub fn eclipse(radius: f32, width: f32, sides: usize, glow: Material) -> Mesh {
    let mut halo = ball([radius + width; 3], sides);
    halo.triangles.iter_mut().for_each(|triangle| triangle.corners.reverse());
    ball([radius; 3], sides).painted(NOTHING).made_of(HOLE) + glowing(halo.smooth(), glow)
}

/// A line through `[x, y, half width]` points, cut from the front of a surface.
pub fn line_on(surface: &Mesh, path: &[[f32; 3]], lift: f32) -> Mesh {
    let point = |index: usize| Vec2::from_slice(&path[index.min(path.len() - 1)]);
    let edge = |index: usize, side: f32| {
        let leftward = (point(index + 1) - point(index.saturating_sub(1))).normalize().perp();
        (point(index) + leftward * side * path[index][2]).to_array()
    };
    let piece =
        |to: usize| surface.decal(&[edge(to - 1, -1.0), edge(to, -1.0), edge(to, 1.0), edge(to - 1, 1.0)], lift);
    (1..path.len()).map(piece).sum()
}

/// A four-pointed glint at `[x, y, radius]`, cut from the front of a surface.
pub fn glint_on(surface: &Mesh, [x, y, radius]: [f32; 3]) -> Mesh {
    let ray =
        |wide: f32, tall: f32| surface.decal(&[[x, y - tall], [x + wide, y], [x, y + tall], [x - wide, y]], 0.008);
    ray(radius, 0.32 * radius) + ray(0.32 * radius, radius)
}
