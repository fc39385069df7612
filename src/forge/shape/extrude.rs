//! Extrusion: a flat outline given depth and a bevelled edge. Blades, buckles, planks and plates.

use glam::{Vec2, vec2};

use super::mesh::quad;
use super::{Mesh, Vertex};

/// A slab from an `outline` in XY, which may be concave and run either way round. It is `depth` thick about
/// z = 0, and its edges are cut back by `bevel`; a bevel of half the depth or more leaves a cutting edge.
/// `uv.y` is 0 on the rim and 1 on the two faces.
pub fn extrude(outline: &[[f32; 2]], depth: f32, bevel: f32) -> Mesh {
    let mut rim: Vec<Vec2> = outline.iter().copied().map(Vec2::from).collect();
    let count = rim.len();
    if (0..count).map(|i| rim[i].perp_dot(rim[(i + 1) % count])).sum::<f32>() < 0.0 {
        rim.reverse();
    }
    let face = inset(&rim, bevel);
    let (face_z, rim_z) = (depth / 2.0, (depth / 2.0 - bevel).max(0.0));
    let layers = [(&face, -face_z, 1.0), (&rim, -rim_z, 0.0), (&rim, rim_z, 0.0), (&face, face_z, 1.0)];
    let vertex = |layer: usize, i: usize| {
        let (points, z, inwardness) = layers[layer];
        Vertex::new(points[i % count].extend(z), vec2(i as f32 / count as f32, inwardness))
    };
    let mut triangles = Vec::new();
    for (layer, i) in (0..3).flat_map(|layer| (0..count).map(move |i| (layer, i))) {
        triangles.extend(quad([
            vertex(layer, i),
            vertex(layer, i + 1),
            vertex(layer + 1, i + 1),
            vertex(layer + 1, i),
        ]));
    }
    for [a, b, c] in triangulate(&face) {
        triangles.push([a, b, c].map(|i| vertex(3, i)));
        triangles.push([c, b, a].map(|i| vertex(0, i)));
    }
    Mesh::new(triangles).creased(20.0)
}

/// Moves each edge of an anticlockwise outline inward.
fn inset(outline: &[Vec2], distance: f32) -> Vec<Vec2> {
    let count = outline.len();
    let inward = |i: usize| (outline[(i + 1) % count] - outline[i % count]).normalize().perp();
    let mitre = |before: Vec2, after: Vec2| (before + after) / (1.0 + before.dot(after)).max(0.15);
    (0..count).map(|i| outline[i] + mitre(inward(i + count - 1), inward(i)) * distance).collect()
}

/// Fills an anticlockwise outline by clipping ears.
fn triangulate(outline: &[Vec2]) -> Vec<[usize; 3]> {
    let left_of = |a: usize, b: usize, point: usize| (outline[b] - outline[a]).perp_dot(outline[point] - outline[a]);
    let mut left: Vec<usize> = (0..outline.len()).collect();
    let mut triangles = Vec::new();
    while left.len() >= 3 {
        let corner = |at: usize| [left.len() - 1, 0, 1].map(|step| left[(at + step) % left.len()]);
        let is_ear = |[a, b, c]: [usize; 3]| {
            let covers = |point| left_of(a, b, point).min(left_of(b, c, point)).min(left_of(c, a, point)) >= 0.0;
            left_of(a, b, c) > 0.0 && !left.iter().any(|&point| ![a, b, c].contains(&point) && covers(point))
        };
        // A wide bevel can fold a narrow tip over itself, and then any corner will do.
        let ear = (0..left.len()).find(|&at| is_ear(corner(at))).unwrap_or(0);
        triangles.push(corner(ear));
        left.remove(ear);
    }
    triangles
}

/// A whole outline, from the half on the +X side of its axis.
pub fn symmetrical(half: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let other_half = half.iter().rev().filter(|point| point[0] > 0.0).map(|&[x, y]| [-x, y]);
    half.iter().copied().chain(other_half).collect()
}
