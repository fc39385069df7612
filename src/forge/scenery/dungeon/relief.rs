//! Flat and low-relief shapes, which cost few triangles because they have no back.
//!
//! Each is drawn in XY, from an anticlockwise outline, and faces +Z. `laid` puts it on the floor.

use glam::{Vec2, Vec3, vec2};

use crate::color::{Color, hex};
use crate::math::circle;
use crate::scenery::ROUGH;
use crate::shape::{Mesh, Vertex, sheet};

/// Left, bottom, right and top.
pub type Rect = [f32; 4];

pub fn corners([left, bottom, right, top]: Rect) -> [[f32; 2]; 4] {
    [[left, bottom], [right, bottom], [right, top], [left, top]]
}

pub fn polygon(sides: usize, radius: f32) -> Vec<[f32; 2]> {
    (0..sides).map(|side| (circle((side as f32 + 0.5) / sides as f32) * radius).to_array()).collect()
}

/// Fills an outline, all of which must be in sight of its first corner.
pub fn patch(outline: &[[f32; 2]], color: u32) -> Mesh {
    let corner = |index: usize| Vertex::new(Vec2::from(outline[index]).extend(0.0), Vec2::ZERO);
    Mesh::new((2..outline.len()).map(|index| [0, index - 1, index].map(corner))).painted(color).made_of(ROUGH)
}

pub fn diamond(half_width: f32, half_height: f32, color: u32) -> Mesh {
    patch(&[[0.0, -half_height], [half_width, 0.0], [0.0, half_height], [-half_width, 0.0]], color)
}

/// The band between two radii.
pub fn annulus(sides: usize, inner: f32, outer: f32, color: u32) -> Mesh {
    let place = |uv: Vec2| circle((uv.y * sides as f32 + 0.5) / sides as f32) * (inner + (outer - inner) * uv.x);
    sheet(1, sides, |uv| place(uv).extend(0.0)).painted(color).made_of(ROUGH)
}

/// A line of even width through the points.
pub fn stroke(path: &[[f32; 2]], half_width: f32, color: u32) -> Mesh {
    let last = path.len() - 1;
    let point = |index: usize| Vec2::from(path[index.min(last)]);
    let strip = sheet(1, last, |uv| {
        let index = (uv.y * last as f32).round() as usize;
        let leftward = (point(index + 1) - point(index.saturating_sub(1))).normalize().perp();
        (point(index) + leftward * half_width * (1.0 - 2.0 * uv.x)).extend(0.0)
    });
    strip.painted(color).made_of(ROUGH)
}

/// A convex outline that rises to a flat face. Its bevel darkens toward the foot by `joint`, so that abutting stones
/// draw their own joints. `uv.y` is 0 at the foot and 1 on the face.
pub fn embossed(outline: &[[f32; 2]], bevel: f32, rise: f32, tone: Color, joint: f32) -> Mesh {
    let point = |index: usize| Vec2::from(outline[index % outline.len()]);
    let (min, max) =
        (0..outline.len()).map(point).fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
    let foot = |index: usize| Vertex { color: tone * joint, ..Vertex::new(point(index).extend(0.0), Vec2::ZERO) };
    let face = |index: usize| {
        let inset = point(index) - (2.0 * point(index) - min - max) / (max - min) * bevel;
        Vertex { color: tone, ..Vertex::new(inset.extend(rise), vec2(0.0, 1.0)) }
    };
    let sides = (0..outline.len()).flat_map(|i| [[foot(i), foot(i + 1), face(i + 1)], [foot(i), face(i + 1), face(i)]]);
    let top = (2..outline.len()).map(|index| [0, index - 1, index].map(face));
    Mesh::new(sides.chain(top)).faceted().made_of(ROUGH)
}

/// A rivet or a pebble: one low point.
pub fn stud(sides: usize, radius: f32, rise: f32, color: u32) -> Mesh {
    let rim = |side: usize| Vertex::new((circle(side as f32 / sides as f32) * radius).extend(0.0), Vec2::ZERO);
    let tip = Vertex::new(Vec3::Z * rise, Vec2::Y);
    let cone = Mesh::new((0..sides).map(|side| [rim(side), rim(side + 1), tip]));
    cone.faceted().painted_by(|vertex| hex(color) * (0.7 + 0.45 * vertex.uv.y)).made_of(ROUGH)
}

/// Lays a drawing face up at a height, with its top toward -Z, which is up the screen.
pub fn laid(drawing: Mesh, height: f32) -> Mesh {
    drawing.turned([-90.0, 0.0, 0.0]).at([0.0, height, 0.0])
}

/// The part, and its copy facing -Z.
pub fn front_and_back(part: Mesh) -> Mesh {
    part.clone() + part.turned([0.0, 180.0, 0.0])
}

/// Copies of a drawing, evenly spaced about its origin.
pub fn rosette(count: usize, petal: Mesh) -> Mesh {
    (0..count).map(|index| petal.clone().turned([0.0, 0.0, 360.0 * index as f32 / count as f32])).sum()
}
