//! Hanging cloth: capes, veils and skirts.

use glam::{Vec2, Vec3, vec3};

use crate::math::{circle, ramp, spline};
use crate::shape::{Mesh, Section, sheet, stack};

/// Pleated cloth that hangs round the back, with a pointed hem. `rows` are `[y, z, radius, degrees to either side]`
/// from the hem up, and `uv.y` runs from 0 there to 1.
pub fn drape(pleats: usize, steps: usize, rows: &[[f32; 4]]) -> Mesh {
    let profile: Vec<Vec3> = rows.iter().map(|&[y, z, radius, _]| vec3(radius, y, z)).collect();
    let arcs: Vec<f32> = rows.iter().map(|row| row[3] / 360.0).collect();
    let place = |uv: Vec2| {
        let ridge = -circle(uv.x * pleats as f32).x;
        let notch = 0.04 * (1.0 - ridge) * ramp(0.3, 0.0, uv.y);
        let row = (uv.y + notch) * (rows.len() - 1) as f32;
        let (middle, around) = (spline(&profile, row), circle((2.0 * uv.x - 1.0) * spline(&arcs, row)));
        let radius = middle.x * (1.0 + 0.08 * ridge * ramp(0.9, 0.3, uv.y));
        vec3(-around.y * radius, middle.y, middle.z - around.x * radius)
    };
    sheet(pleats * 2, steps, place)
}

/// A fluted skirt through the rings of a [`stack`], whose hem hangs in points `tooth` long.
pub fn gown(flutes: usize, tooth: f32, rings: &[[f32; 4]]) -> Mesh {
    let ridge = |turn: f32| circle(turn * flutes as f32).x;
    stack(Section::radial(flutes * 2, |turn| 1.0 + 0.08 * ridge(turn)), rings)
        .mesh()
        .each_vertex(|v| v.position.y -= if v.uv.y == 0.0 { tooth * ridge(v.uv.x).max(0.0) } else { 0.0 })
        .uncapped()
        .creased(70.0)
}
