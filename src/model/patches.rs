//! Cuts a surface into patches that are safe to simplify and reorder.
//!
//! Those steps take time quadratic in the triangles at one place, and on slivers quadratic in all that they are given.
//! With both numbers bounded, loading stays linear whatever the shape.

use std::collections::HashMap;

use glam::Vec3;
use optimesh::spatialorder::spatial_cluster_points;

use super::Bounds;

/// Most characters are a single patch.
pub const MAX_PATCH_TRIANGLES: usize = 8192;
pub const MAX_CORNERS_AT_A_PLACE: u32 = 128;
/// Vertices in one cell of a grid this fine, along the model's longest side, are at one place.
const CELLS: f32 = 65_536.0;

/// A surface's triangles, each in exactly one of these.
pub struct Patches {
    pub patches: Vec<Patch>,
    /// Those that touch a place with too many corners, such as a fine cone's tip. They stay as they are.
    pub crowded: Vec<u32>,
}

/// A small mesh of its own.
#[derive(Default)]
pub struct Patch {
    /// The model's index of each of its vertices.
    pub vertices: Vec<u32>,
    /// Whether each is at a place that triangles outside the patch also use. Moving it would open a crack.
    pub on_rim: Vec<bool>,
    /// Indices into `vertices`.
    pub triangles: Vec<u32>,
}

pub struct Patcher<'a> {
    positions: &'a [Vec3],
    /// For each vertex, the first that is at its place.
    places: Vec<u32>,
    /// This and the next are clean between calls, so that a small surface of a large model costs little.
    corners_at_place: Vec<u32>,
    index_in_patch: Vec<Option<u32>>,
}

impl<'a> Patcher<'a> {
    pub fn new(positions: &'a [Vec3]) -> Self {
        let bounds = Bounds::around(positions.iter().copied());
        let cell = |position: Vec3| ((position - bounds.min) / bounds.size().max_element() * CELLS).as_uvec3();
        let mut first_at = HashMap::new();
        let places = (0..).zip(positions).map(|(index, position)| *first_at.entry(cell(*position)).or_insert(index));
        Self {
            positions,
            places: places.collect(),
            corners_at_place: vec![0; positions.len()],
            index_in_patch: vec![None; positions.len()],
        }
    }

    pub fn cut(&mut self, triangles: &[u32]) -> Patches {
        triangles.iter().for_each(|vertex| *self.corners_at(*vertex) += 1);
        let (crowded, mut ordinary): (Vec<[u32; 3]>, Vec<_>) = triangles
            .as_chunks()
            .0
            .iter()
            .partition(|triangle| triangle.iter().any(|vertex| *self.corners_at(*vertex) > MAX_CORNERS_AT_A_PLACE));
        if ordinary.len() > MAX_PATCH_TRIANGLES {
            ordinary = self.clustered(&ordinary);
        }
        let patches = ordinary.chunks(MAX_PATCH_TRIANGLES).map(|chunk| self.patch(chunk.as_flattened())).collect();
        triangles.iter().for_each(|vertex| *self.corners_at(*vertex) = 0);
        Patches { patches, crowded: crowded.into_flattened() }
    }

    fn corners_at(&mut self, vertex: u32) -> &mut u32 {
        &mut self.corners_at_place[self.places[vertex as usize] as usize]
    }

    /// In an order that makes each patch compact, and so its rim short.
    fn clustered(&self, triangles: &[[u32; 3]]) -> Vec<[u32; 3]> {
        let centre = |triangle: &[u32; 3]| triangle.iter().map(|vertex| self.positions[*vertex as usize]).sum::<Vec3>();
        let centres: Vec<Vec3> = triangles.iter().map(|triangle| centre(triangle) / 3.0).collect();
        let mut order = vec![0; centres.len()];
        let points = bytemuck::cast_slice(&centres);
        spatial_cluster_points(&mut order, points, centres.len(), size_of::<Vec3>(), MAX_PATCH_TRIANGLES);
        order.into_iter().map(|triangle| triangles[triangle as usize]).collect()
    }

    fn patch(&mut self, corners: &[u32]) -> Patch {
        let mut patch = Patch::default();
        for &vertex in corners {
            *self.corners_at(vertex) -= 1;
            patch.triangles.push(*self.index_in_patch[vertex as usize].get_or_insert_with(|| {
                patch.vertices.push(vertex);
                patch.vertices.len() as u32 - 1
            }));
        }
        for &vertex in &patch.vertices {
            self.index_in_patch[vertex as usize] = None;
            patch.on_rim.push(*self.corners_at(vertex) > 0);
        }
        corners.iter().for_each(|vertex| *self.corners_at(*vertex) += 1);
        patch
    }
}

impl Patch {
    /// Its own indices, as the model's.
    pub fn in_model<'p>(&'p self, indices: &'p [u32]) -> impl Iterator<Item = u32> + 'p {
        indices.iter().map(|index| self.vertices[*index as usize])
    }

    /// Its vertices' entries in a list that has one for each of the model's.
    pub fn gather<T: Copy>(&self, of_model: &[T]) -> Vec<T> {
        self.vertices.iter().map(|vertex| of_model[*vertex as usize]).collect()
    }
}
