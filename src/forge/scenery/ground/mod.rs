//! The ground: the arena's floor, and the forest's beyond it.
//!
//! Paint carries the colour and geometry the relief. No sunlight is painted in, so a room may turn the floor any way.

mod arena;
mod forest;
mod paving;

use glam::Vec2;

use super::canvas::Canvas;
use super::raised;
use crate::material::Material;
use crate::math::circle;
use crate::noise::noise;
use crate::shape::{Mesh, sheet};

pub use arena::arena_floor;
pub use forest::forest_floor;

/// Where the two floors meet, under the kerb.
const SEAM_RADIUS: f32 = 12.3;
const SIDES: usize = 32;

/// Level ground in rings of these radii, from the inside out.
fn rings(radii: &[f32]) -> Mesh {
    let last = radii.len() - 1;
    sheet(SIDES, last, |uv| raised(circle(uv.x) * radii[(uv.y * last as f32).round() as usize], 0.0))
}

/// Lays a canvas over a mesh from above.
fn draped(mesh: Mesh, canvas: &Canvas, material: Material) -> Mesh {
    mesh.made_of(material).each_vertex(|vertex| vertex.uv = canvas.uv(Vec2::new(vertex.position.x, vertex.position.z)))
}

/// Ragged patches about `size` across, from about -1 to 1.
fn patches(seed: u32, at: Vec2, size: f32) -> f32 {
    // Each octave is turned, which hides the grid that the noise is built on.
    let octave = |index: u32, scale: f32| {
        noise(seed + index, raised(circle(0.09 + 0.17 * index as f32).rotate(at) * scale / size, 0.3))
    };
    octave(0, 1.0) + 0.5 * octave(1, 2.3) + 0.25 * octave(2, 5.1)
}
