//! What Denial's creatures are made of: hanging cloth, broken glass and long claws.

use glam::{Vec2, Vec3, vec3};

use super::kit::{glowing, stack, tube};
use super::{GLASS, ICE, LILAC, MAGENTA, PEARL, SILVER};
use crate::math::{circle, ramp, spline};
use crate::shape::{Mesh, Section, lathe, rounded, sheet};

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

/// A blade of glass that stands on the origin, broad along Z.
pub fn shard(width: f32, length: f32) -> Mesh {
    lathe(Section::round(4), &[[width * 0.45, 0.0], [width, length * 0.4], [0.0, length]])
        .uncapped()
        .scaled([0.65, 1.0, 1.0])
        .faceted()
        .graded(&[(0.0, LILAC), (length * 0.45, ICE), (length, PEARL)])
        .made_of(GLASS)
}

/// An open left hand, `size` from the wrist to its glowing nails.
pub fn claw(size: f32) -> Mesh {
    let finger = |length: f32| {
        let bones = [[0.0, -0.2, 0.0, 0.06], [0.05, -0.5, 0.0, 0.07], [0.0, -0.74, 0.0, 0.055], [-0.2, -1.0, 0.0, 0.0]];
        let digit = tube(Section::round(4), &bones).mesh().uncapped().smooth().painted(PEARL);
        digit.where_faces(|face| face.uv.y > 2.0, |nail| glowing(nail, MAGENTA)).scaled([1.0, length, 1.0])
    };
    let fan = [(-24.0, 0.95), (0.0, 1.05), (24.0, 0.92), (-62.0, 0.68)];
    let fingers: Mesh = fan.into_iter().map(|(angle, length)| finger(length).turned([angle, 0.0, 0.0])).sum();
    let palm = rounded([0.08, 0.2, 0.18], 0.2, 6).at([0.0, -0.15, 0.0]).painted(SILVER);
    (palm + fingers).scaled([size; 3])
}

/// A streak that runs down the left cheek of a face about the origin, from `x` and `y`.
pub fn tear(face: &Mesh, [x, y]: [f32; 2], length: f32) -> Mesh {
    let half = length * 0.13;
    glowing(face.decal(&[[x - half, y], [x, y - length], [x + half, y]], 0.008), MAGENTA)
}
