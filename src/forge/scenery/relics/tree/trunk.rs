//! The trunk, which leans back so that the face in it looks up at the camera.

use glam::{Vec3, vec3};

use super::Life;
use crate::math::{circle, ramp, spline};
use crate::shape::{Mesh, skin};

const SIDES: usize = 30;
const ROWS: usize = 10;
const HEIGHT: f32 = 4.7;
const RIDGES: f32 = 10.0;
/// At even heights from the ground to the fork.
const RADII: [f32; 6] = [1.45, 1.27, 1.27, 1.17, 1.0, 0.72];

fn axis(height: f32) -> Vec3 {
    vec3(0.0, height, -ramp(0.6, 5.0, height))
}

fn radius(height: f32) -> f32 {
    spline(&RADII, height / HEIGHT * (RADII.len() - 1) as f32)
}

/// The point of the trunk's smooth front that is seen at (x, y) from +Z.
pub fn front(x: f32, y: f32) -> Vec3 {
    axis(y) + vec3(x, 0.0, (radius(y) * radius(y) - x * x).max(0.0).sqrt())
}

pub fn build(life: Life) -> Mesh {
    // Ridges wind round the trunk, and only cut inward, so that none pokes through the face.
    let groove = |side: f32| 0.5 - 0.5 * circle(side * RIDGES + 0.08).x;
    let ring = |row: usize| {
        let height = HEIGHT * row as f32 / ROWS as f32;
        let point = |side: usize| {
            let turn = side as f32 / SIDES as f32;
            let around = circle(turn + 0.028 * height + 0.008 * circle(height * 0.45 + turn * 3.0).y);
            axis(height) + vec3(around.y, 0.0, around.x) * radius(height) * (1.0 - 0.15 * groove(turn))
        };
        (0..SIDES).map(point).collect()
    };
    skin(&(0..=ROWS).map(ring).collect::<Vec<_>>())
        .creased(40.0)
        .painted_by(|vertex| life.bark(0.5 - 0.55 * groove(vertex.uv.x) + 0.1 * ramp(0.0, 2.0, vertex.position.y)))
}
