//! Painting vertex colours: flat, by function, by gradient, and in crisp-edged patches.

use super::{Mesh, Triangle, Vertex};
use crate::color::{Color, gradient, hex};
use crate::material::Material;

impl Mesh {
    /// One colour, given as sRGB hex.
    pub fn painted(self, srgb: u32) -> Self {
        self.painted_by(|_| hex(srgb))
    }

    /// A colour for each vertex, blended across the triangles.
    pub fn painted_by(self, paint: impl Fn(&Vertex) -> Color) -> Self {
        self.each_vertex(|vertex| vertex.color = paint(vertex))
    }

    /// A gradient upward through (height, sRGB hex) stops.
    pub fn graded(self, stops: &[(f32, u32)]) -> Self {
        self.painted_by(|vertex| gradient(stops, vertex.position.y))
    }

    /// Changes only the triangles whose centre is `chosen`, such as one band of a loft.
    pub fn where_faces(self, chosen: impl Fn(&Vertex) -> bool, change: impl FnOnce(Mesh) -> Mesh) -> Self {
        let (inside, outside) = self.triangles.into_iter().partition(|triangle| chosen(&triangle.center()));
        Mesh { triangles: outside } + change(Mesh { triangles: inside })
    }

    /// Changes the patch where `field` is negative, cutting triangles along its border so that the
    /// edge is crisp wherever it falls: hems, stripes and war paint.
    pub fn patched(self, field: impl Fn(&Vertex) -> f32, change: impl FnOnce(Mesh) -> Mesh) -> Self {
        let side = |sign: f32| {
            let part = |triangle: &Triangle| triangle.filling(&clip(&triangle.corners, &field, sign));
            Mesh { triangles: self.triangles.iter().flat_map(part).collect() }
        };
        side(1.0) + change(side(-1.0))
    }
}

/// Dark under its glow, so that the light does not bleach it.
pub fn glowing(part: Mesh, glow: Material) -> Mesh {
    part.painted_by(|_| hex(glow.emissive) * 0.22).made_of(glow)
}

/// The part of a convex polygon where `field` has the given sign.
pub(super) fn clip(polygon: &[Vertex], field: impl Fn(&Vertex) -> f32, sign: f32) -> Vec<Vertex> {
    let kept_side = |vertex: &Vertex| (field(vertex) < 0.0) == (sign < 0.0);
    let mut kept = Vec::new();
    for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        if kept_side(a) {
            kept.push(*a);
        }
        if kept_side(a) != kept_side(b) {
            // Both triangles on an edge must measure from the same end, to cut it at the very same point.
            let (inside, outside) = if field(a) < field(b) { (a, b) } else { (b, a) };
            kept.push(inside.lerp(outside, field(inside) / (field(inside) - field(outside))));
        }
    }
    kept
}
