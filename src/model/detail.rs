//! Levels of detail: coarser triangles over the same vertices, each within an estimated distance of the full mesh.
//!
//! The renderer picks the coarsest level whose error is as few pixels, or texels of a shadow map, as its quality allows.

use std::ops::Range;

use glam::Vec3;
use optimesh::simplifier::{self, Attributes, SimplifyTarget, VertexData};
use optimesh::vcacheoptimizer::optimize_vertex_cache;

use super::patches::{MAX_PATCH_TRIANGLES, Patch, Patcher, Patches};
use super::{Bounds, Part, Surface, Vertex};

pub const DETAIL_LEVELS: usize = 9;
/// Level 1's error as a share of the model's longest side, and what each further level multiplies it by.
const FINEST_ERROR: f32 = 0.004;
const ERROR_GROWTH: f32 = 1.5;
/// A larger surface's miniature has the same triangles as the surface, which spares most of its loading.
const LARGEST_MINIATURE: usize = 2 * MAX_PATCH_TRIANGLES;

/// What a chain of levels is drawn for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Visible,
    Miniature,
    Shadow,
}

pub fn errors(rest: Bounds) -> [f32; DETAIL_LEVELS] {
    let finest = rest.size().max_element() * FINEST_ERROR;
    std::array::from_fn(|level| if level == 0 { 0.0 } else { finest * ERROR_GROWTH.powi(level as i32 - 1) })
}

pub struct Simplifier<'a> {
    patcher: Patcher<'a>,
    vertices: &'a [Vertex],
    rest_positions: &'a [Vec3],
    /// The first vertex that moves exactly as this one does. Shadows see no other difference.
    twins: &'a [u32],
    errors: [f32; DETAIL_LEVELS],
}

impl<'a> Simplifier<'a> {
    pub fn new(
        vertices: &'a [Vertex],
        rest_positions: &'a [Vec3],
        twins: &'a [u32],
        errors: [f32; DETAIL_LEVELS],
    ) -> Self {
        Self { patcher: Patcher::new(rest_positions), vertices, rest_positions, twins, errors }
    }

    /// Appends every level of one surface's triangles to `indices`.
    pub fn part(&mut self, surface: Surface, full: &[u32], indices: &mut Vec<u32>) -> Part {
        let visible = self.levels(full, surface, Purpose::Visible, indices);
        let (mut miniature, mut shadow) = (visible.clone(), visible.clone());
        if surface.alpha_cutoff.is_none() {
            if surface.texture.is_some() && full.len() <= 3 * LARGEST_MINIATURE {
                miniature = self.levels(full, surface, Purpose::Miniature, indices);
            }
            let welded: Vec<u32> = full.iter().map(|index| self.twins[*index as usize]).collect();
            shadow = self.levels(&welded, surface, Purpose::Shadow, indices);
        }
        Part { surface, visible, miniature, shadow }
    }

    fn levels(
        &mut self,
        full: &[u32],
        surface: Surface,
        purpose: Purpose,
        indices: &mut Vec<u32>,
    ) -> [Range<u32>; DETAIL_LEVELS] {
        let mut level = self.patcher.cut(full);
        let mut range = append(&level, indices);
        let mut strayed = 0.0;
        self.errors.map(|allowed| {
            if allowed > strayed {
                let (mut coarser, mut error) = (level.crowded.clone(), 0.0f32);
                for patch in &level.patches {
                    let (kept, patch_error) = self.simplify(patch, allowed - strayed, surface, purpose);
                    coarser.extend(patch.in_model(&kept));
                    error = error.max(patch_error);
                }
                // A level that saves little is not worth its memory, and one with nothing left would vanish.
                if !coarser.is_empty() && coarser.len() * 10 < range.len() * 9 {
                    let next = self.patcher.cut(&coarser);
                    range = append(&next, indices);
                    // Making each level from the last is quicker. A miniature's are all made from the full mesh, and
                    // so have the whole of their error to spend.
                    if purpose != Purpose::Miniature {
                        level = next;
                        // Errors of successive levels are independent and mostly do not add up.
                        strayed += error / 2.0;
                    }
                }
            }
            range.clone()
        })
    }

    fn simplify(&self, patch: &Patch, error: f32, surface: Surface, purpose: Purpose) -> (Vec<u32>, f32) {
        let (positions, vertices) = (patch.gather(self.rest_positions), patch.gather(self.vertices));
        let mut locks = Vec::with_capacity(vertices.len());
        for (index, on_rim) in patch.vertices.iter().map(|index| *index as usize).zip(&patch.on_rim) {
            // A collapse across a texture's seam would smear the picture.
            let on_seam =
                purpose == Purpose::Visible && self.vertices[index].uv != self.vertices[self.twins[index] as usize].uv;
            locks.push(
                (u8::from(on_seam) * simplifier::SIMPLIFY_VERTEX_PROTECT)
                    | (u8::from(*on_rim) * simplifier::SIMPLIFY_VERTEX_LOCK),
            );
        }
        let mesh = VertexData {
            positions: bytemuck::cast_slice(&positions),
            count: positions.len(),
            stride: size_of::<Vec3>(),
        };
        // What a change of normal (three), colour (three) and texture coordinate (two) costs against a change of shape.
        let weights: &[f32] = match purpose {
            Purpose::Visible => &[0.1, 0.1, 0.1, 0.5, 0.5, 0.5, 0.2, 0.2],
            Purpose::Miniature => &[0.04, 0.04, 0.04, 0.6, 0.6, 0.6],
            Purpose::Shadow => &[],
        };
        let values: Vec<[f32; 8]> = vertices.iter().map(|vertex| attributes(vertex, surface, purpose)).collect();
        let attributes =
            Attributes { data: values.as_flattened(), stride: size_of::<[f32; 8]>(), weights, count: weights.len() };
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

fn attributes(vertex: &Vertex, surface: Surface, purpose: Purpose) -> [f32; 8] {
    let unpacked = |[red, green, blue, _]: [u8; 4]| Vec3::from([red, green, blue].map(f32::from)) / 255.0;
    let (normal, paint) = match purpose {
        Purpose::Miniature => (vertex.unit_normal(), unpacked(vertex.paint)),
        _ if surface.faceted => (Vec3::ZERO, Vec3::ONE),
        _ => (vertex.unit_normal(), Vec3::ONE),
    };
    let (colour, [u, v]) = (unpacked(vertex.colour) * paint, vertex.uv.map(|along| along.clamp(-1e3, 1e3)));
    [normal.x, normal.y, normal.z, colour.x, colour.y, colour.z, u, v]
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
