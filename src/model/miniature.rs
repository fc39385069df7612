//! Readies a model to be lit at its vertices, as it is when its triangles are only a few pixels wide.
//!
//! Each vertex then needs all that a pixel would have found for itself: the texture's colour, and a normal.

use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::vertex::{pack_normal, pack_unit, square_roots};
use super::{DETAIL_LEVELS, Part, Surface, Texture, Vertex};

/// Facets and textures hold sharper detail than light does, so their triangles count as this much larger.
const SHARP_DETAIL: f32 = 2.5;
/// Where a vertex reads the texture, in each triangle that it is the first corner of. A triangle's very edge may be
/// that of its island in the texture.
const SAMPLES: [[f32; 3]; 3] = [[0.8, 0.1, 0.1], [0.6, 0.3, 0.1], [0.6, 0.1, 0.3]];

/// Fills in the `paint` of textured vertices, and the normals of faceted ones.
pub fn paint_and_smooth(
    vertices: &mut [Vertex],
    groups: &[(Surface, Vec<u32>)],
    textures: &[Texture],
    twins: &[u32],
    rest_palette: &[Affine3A],
) {
    // Light, then the area that it is summed over.
    let mut paints = vec![Vec4::ZERO; vertices.len()];
    let mut normals = vec![Vec3::ZERO; vertices.len()];
    for (surface, corners) in groups.iter().filter(|(surface, _)| surface.faceted || surface.texture.is_some()) {
        for triangle in corners.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|corner| Vec3::from(vertices[corner as usize].position));
            let uvs = triangle.map(|corner| Vec2::from(vertices[corner as usize].uv));
            let normal = (b - a).cross(c - a);
            for (first, corner) in triangle.iter().map(|corner| *corner as usize).enumerate() {
                normals[twins[corner] as usize] += normal;
                let Some(texture) = surface.texture.map(|texture| &textures[texture]) else { continue };
                for [own, next, last] in SAMPLES {
                    let uv = uvs[first] * own + uvs[(first + 1) % 3] * next + uvs[(first + 2) % 3] * last;
                    paints[corner] += texture.light_at(uv).extend(1.0) * normal.length().max(1e-20);
                }
            }
        }
    }
    for ((vertex, paint), twin) in vertices.iter_mut().zip(paints).zip(twins) {
        if paint.w > 0.0 {
            vertex.paint = pack_unit(square_roots(paint.truncate() / paint.w).extend(1.0));
        }
        if vertex.normal == [0; 3] {
            // A mirrored triangle is stored the other way round.
            vertex.normal =
                pack_normal(normals[*twin as usize] * vertex.skin(rest_palette).matrix3.determinant().signum());
        }
    }
}

/// For each level of detail, the longest side of the triangle that a typical pixel lies in.
pub fn grain(parts: &[Part], indices: &[u32], vertices: &[Vertex], rest_positions: &[Vec3]) -> [f32; DETAIL_LEVELS] {
    if parts.iter().any(|part| part.surface.alpha_cutoff.is_some()) {
        return [f32::INFINITY; DETAIL_LEVELS];
    }
    std::array::from_fn(|level| {
        let (mut sides, mut areas) = (0.0, 1e-30);
        for Part { surface, miniature, visible, .. } in parts {
            let [corners, full] =
                [&miniature[level], &visible[0]].map(|range| &indices[range.start as usize..range.end as usize]);
            let is_sharp = surface.faceted || (surface.texture.is_some() && !is_palette(full, vertices));
            for triangle in corners.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|corner| rest_positions[corner as usize]);
                let (side, area) = (a.distance(b).max(b.distance(c)).max(c.distance(a)), (b - a).cross(c - a).length());
                sides += side * area * if is_sharp { SHARP_DETAIL } else { 1.0 };
                areas += area;
            }
        }
        sides / areas
    })
}

/// Whether each triangle takes its one colour from a single point of the texture.
fn is_palette(corners: &[u32], vertices: &[Vertex]) -> bool {
    corners.as_chunks::<3>().0.iter().all(|triangle| {
        let [a, b, c] = triangle.map(|corner| Vec2::from(vertices[corner as usize].uv));
        a.abs_diff_eq(b, 1e-4) && a.abs_diff_eq(c, 1e-4)
    })
}
