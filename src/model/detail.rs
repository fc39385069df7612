//! Levels of detail: coarser triangles over the same vertices, each within a known distance of the full mesh.
//!
//! The renderer picks the coarsest level whose error is under a pixel, or under a texel of a shadow map.

use std::collections::HashMap;
use std::ops::Range;

use glam::Vec3;
use optimesh::simplifier::{self, Attributes, SimplifyTarget, VertexData};
use optimesh::vcacheoptimizer::optimize_vertex_cache;

use super::{Bounds, Part, Surface, Vertex};

pub const DETAIL_LEVELS: usize = 9;
/// Level 1's error as a share of the model's longest side, and what each further level multiplies it by.
const FINEST_ERROR: f32 = 0.004;
const ERROR_GROWTH: f32 = 1.5;
/// What a change of normal (three), colour (three) and texture coordinate (two) costs against a change of shape.
const ATTRIBUTE_WEIGHTS: [f32; 8] = [0.1, 0.1, 0.1, 0.5, 0.5, 0.5, 0.2, 0.2];

pub fn errors(rest: Bounds) -> [f32; DETAIL_LEVELS] {
    let finest = rest.size().max_element() * FINEST_ERROR;
    std::array::from_fn(|level| if level == 0 { 0.0 } else { finest * ERROR_GROWTH.powi(level as i32 - 1) })
}

pub struct Simplifier<'a> {
    vertices: &'a [Vertex],
    rest_positions: &'a [Vec3],
    errors: [f32; DETAIL_LEVELS],
    attributes: Vec<[f32; ATTRIBUTE_WEIGHTS.len()]>,
    /// The first vertex that moves exactly as this one does. Shadows see no other difference.
    twins: Vec<u32>,
    /// Marks texture seams, across which a collapse would smear the picture.
    locks: Vec<u8>,
}

impl<'a> Simplifier<'a> {
    pub fn new(vertices: &'a [Vertex], rest_positions: &'a [Vec3], errors: [f32; DETAIL_LEVELS]) -> Self {
        let mut first_at = HashMap::new();
        let twins: Vec<u32> = (0..)
            .zip(vertices)
            .map(|(index, v)| *first_at.entry((v.position.map(f32::to_bits), v.joints, v.weights)).or_insert(index))
            .collect();
        let on_seam = |(vertex, twin): (&Vertex, &u32)| vertex.uv != vertices[*twin as usize].uv;
        let locks =
            vertices.iter().zip(&twins).map(|pair| u8::from(on_seam(pair)) * simplifier::SIMPLIFY_VERTEX_PROTECT);
        let attributes = vertices.iter().map(|vertex| {
            let (normal, [red, green, blue, _]) = (vertex.unit_normal(), vertex.colour.map(|c| f32::from(c) / 255.0));
            let [u, v] = vertex.uv.map(|coordinate| coordinate.clamp(-1e3, 1e3));
            [normal.x, normal.y, normal.z, red, green, blue, u, v]
        });
        Self { vertices, rest_positions, errors, attributes: attributes.collect(), locks: locks.collect(), twins }
    }

    /// Appends every level of one surface's triangles to `indices`.
    pub fn part(&self, surface: Surface, full: &[u32], indices: &mut Vec<u32>) -> Part {
        let visible = self.levels(full.to_vec(), true, indices);
        let shadow = if surface.alpha_cutoff.is_some() {
            visible.clone()
        } else {
            self.levels(full.iter().map(|index| self.twins[*index as usize]).collect(), false, indices)
        };
        Part { surface, visible, shadow }
    }

    fn levels(&self, mut triangles: Vec<u32>, shaded: bool, indices: &mut Vec<u32>) -> [Range<u32>; DETAIL_LEVELS] {
        let mut range = self.append(&triangles, indices);
        let mut strayed = 0.0;
        self.errors.map(|allowed| {
            if allowed > strayed {
                let (coarser, error) = self.simplify(&triangles, allowed - strayed, shaded);
                // A level that saves little is not worth its memory, and one with nothing left would vanish.
                if !coarser.is_empty() && coarser.len() * 10 < triangles.len() * 9 {
                    range = self.append(&coarser, indices);
                    triangles = coarser;
                    // Errors of successive levels are independent and mostly do not add up.
                    strayed += error / 2.0;
                }
            }
            range.clone()
        })
    }

    fn simplify(&self, triangles: &[u32], error: f32, shaded: bool) -> (Vec<u32>, f32) {
        let positions = bytemuck::cast_slice(self.rest_positions);
        let mesh = VertexData { positions, count: self.vertices.len(), stride: size_of::<Vec3>() };
        let options = simplifier::SIMPLIFY_ERROR_ABSOLUTE
            | simplifier::SIMPLIFY_SPARSE
            | simplifier::SIMPLIFY_PERMISSIVE
            | simplifier::SIMPLIFY_PRUNE;
        let target = SimplifyTarget { target_index_count: 0, target_error: error, options };
        let mut coarser = vec![0; triangles.len()];
        let (kept, error) = if shaded {
            let attributes = Attributes {
                data: self.attributes.as_flattened(),
                stride: size_of_val(&ATTRIBUTE_WEIGHTS),
                weights: &ATTRIBUTE_WEIGHTS,
                count: ATTRIBUTE_WEIGHTS.len(),
            };
            simplifier::simplify_with_attributes(
                &mut coarser,
                triangles,
                &mesh,
                &attributes,
                Some(&self.locks),
                &target,
            )
        } else {
            simplifier::simplify(&mut coarser, triangles, &mesh, &target)
        };
        coarser.truncate(kept);
        (coarser, error)
    }

    fn append(&self, triangles: &[u32], indices: &mut Vec<u32>) -> Range<u32> {
        let start = indices.len();
        indices.resize(start + triangles.len(), 0);
        optimize_vertex_cache(&mut indices[start..], triangles, self.vertices.len());
        start as u32..indices.len() as u32
    }
}
