//! Levels of detail: coarser triangles over the same vertices, each within a known distance of the full mesh.
//!
//! The renderer picks the coarsest level whose error is under a pixel, or under a texel of a shadow map.

use std::collections::HashMap;
use std::ops::Range;

use glam::Vec3;
use optimesh::simplifier::{self, Attributes, SimplifyTarget, VertexData};
use optimesh::vcacheoptimizer::optimize_vertex_cache;

use super::patches::{Patch, Patcher, Patches};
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
    patcher: Patcher<'a>,
    rest_positions: &'a [Vec3],
    errors: [f32; DETAIL_LEVELS],
    attributes: Vec<[f32; ATTRIBUTE_WEIGHTS.len()]>,
    /// The first vertex that moves exactly as this one does. Shadows see no other difference.
    twins: Vec<u32>,
    /// Marks texture seams, across which a collapse would smear the picture.
    locks: Vec<u8>,
}

impl<'a> Simplifier<'a> {
    pub fn new(vertices: &[Vertex], rest_positions: &'a [Vec3], errors: [f32; DETAIL_LEVELS]) -> Self {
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
        Self {
            patcher: Patcher::new(rest_positions),
            rest_positions,
            errors,
            attributes: attributes.collect(),
            locks: locks.collect(),
            twins,
        }
    }

    /// Appends every level of one surface's triangles to `indices`.
    pub fn part(&mut self, surface: Surface, full: &[u32], indices: &mut Vec<u32>) -> Part {
        let visible = self.levels(full, true, indices);
        let shadow = if surface.alpha_cutoff.is_some() {
            visible.clone()
        } else {
            let welded: Vec<u32> = full.iter().map(|index| self.twins[*index as usize]).collect();
            self.levels(&welded, false, indices)
        };
        Part { surface, visible, shadow }
    }

    fn levels(&mut self, full: &[u32], shaded: bool, indices: &mut Vec<u32>) -> [Range<u32>; DETAIL_LEVELS] {
        let mut level = self.patcher.cut(full);
        let mut range = append(&level, indices);
        let mut strayed = 0.0;
        self.errors.map(|allowed| {
            if allowed > strayed {
                let (mut coarser, mut error) = (level.crowded.clone(), 0.0f32);
                for patch in &level.patches {
                    let (kept, patch_error) = self.simplify(patch, allowed - strayed, shaded);
                    coarser.extend(patch.in_model(&kept));
                    error = error.max(patch_error);
                }
                // A level that saves little is not worth its memory, and one with nothing left would vanish.
                if !coarser.is_empty() && coarser.len() * 10 < range.len() * 9 {
                    level = self.patcher.cut(&coarser);
                    range = append(&level, indices);
                    // Errors of successive levels are independent and mostly do not add up.
                    strayed += error / 2.0;
                }
            }
            range.clone()
        })
    }

    fn simplify(&self, patch: &Patch, error: f32, shaded: bool) -> (Vec<u32>, f32) {
        let (positions, mut locks) = (patch.gather(self.rest_positions), patch.gather(&self.locks));
        for (lock, on_rim) in locks.iter_mut().zip(&patch.on_rim) {
            *lock |= u8::from(*on_rim) * simplifier::SIMPLIFY_VERTEX_LOCK;
        }
        let mesh = VertexData {
            positions: bytemuck::cast_slice(&positions),
            count: positions.len(),
            stride: size_of::<Vec3>(),
        };
        let values = patch.gather(&self.attributes);
        let attributes = Attributes {
            data: values.as_flattened(),
            stride: size_of_val(&ATTRIBUTE_WEIGHTS),
            weights: &ATTRIBUTE_WEIGHTS,
            count: if shaded { ATTRIBUTE_WEIGHTS.len() } else { 0 },
        };
        // Pruning drops small islands, and what looks like one may be joined to the next patch.
        let prune = if patch.on_rim.contains(&true) { 0 } else { simplifier::SIMPLIFY_PRUNE };
        let options = simplifier::SIMPLIFY_ERROR_ABSOLUTE | simplifier::SIMPLIFY_PERMISSIVE | prune;
        let target = SimplifyTarget { target_index_count: 0, target_error: error, options };
        let mut coarser = vec![0; patch.triangles.len()];
        let (kept, error) = simplifier::simplify_with_attributes(
            &mut coarser,
            &patch.triangles,
            &mesh,
            &attributes,
            Some(&locks),
            &target,
        );
        coarser.truncate(kept);
        (coarser, error)
    }
}

fn append(level: &Patches, indices: &mut Vec<u32>) -> Range<u32> {
    let start = indices.len();
    for patch in &level.patches {
        let mut ordered = vec![0; patch.triangles.len()];
        optimize_vertex_cache(&mut ordered, &patch.triangles, patch.vertices.len());
        indices.extend(patch.in_model(&ordered));
    }
    indices.extend(&level.crowded);
    start as u32..indices.len() as u32
}
