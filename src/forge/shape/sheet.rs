//! Open surfaces, and giving them thickness. Cloaks, leaves, plates and ground.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, vec2};

use super::mesh::quad;
use super::{Mesh, Triangle, Vertex};

/// A grid over `uv` in 0..=1, placed by `position`. From its front, `uv.x` runs rightward and `uv.y` upward.
pub fn sheet(columns: usize, rows: usize, position: impl Fn(Vec2) -> Vec3) -> Mesh {
    let vertex = |(column, row): (usize, usize)| {
        let uv = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
        Vertex::new(position(uv), uv)
    };
    let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]));
    Mesh::new(cells.flat_map(|cell| quad(cell.map(vertex))))
}

impl Mesh {
    /// Closes an open surface with a back `thickness` behind it, which `line` may paint differently.
    pub fn thickened(self, thickness: f32, line: impl FnOnce(Mesh) -> Mesh) -> Self {
        let front = self.smooth();
        let behind = |vertex: Vertex| Vertex { position: vertex.position - vertex.normal * thickness, ..vertex };
        let edges =
            |triangle: &Triangle| [(0, 1), (1, 2), (2, 0)].map(|(a, b)| (triangle.corners[a], triangle.corners[b]));
        let all_edges: BTreeSet<_> =
            front.triangles.iter().flat_map(edges).map(|(a, b)| (a.place(), b.place())).collect();
        let (mut back, mut rim) = (Mesh::default(), Mesh::default());
        for triangle in &front.triangles {
            let [a, b, c] = triangle.corners.map(behind);
            back.triangles.push(Triangle { corners: [c, b, a], ..*triangle });
            for (a, b) in edges(triangle).into_iter().filter(|(a, b)| !all_edges.contains(&(b.place(), a.place()))) {
                rim.triangles
                    .extend(quad([b, a, behind(a), behind(b)]).map(|corners| Triangle { corners, ..*triangle }));
            }
        }
        front + rim.smooth() + line(back.smooth())
    }
}
