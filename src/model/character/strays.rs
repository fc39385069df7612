//! Drops the floor or backdrop that was exported with a character, beside which it would be scaled to a speck.

use glam::Vec3Swizzles;

use super::Rig;
use crate::model::{Bounds, Draft, Vertex};

#[derive(Clone, Copy)]
struct Piece {
    bounds: Bounds,
    vertices: usize,
}

impl Piece {
    fn is_flatter_than(&self, share: f32) -> bool {
        self.bounds.size().y < share * self.bounds.size().xz().min_element()
    }
}

/// Returns whether there was any.
pub fn drop_scenery(draft: &mut Draft, rig: &Rig) -> bool {
    let skeleton = &draft.skeleton;
    let mut is_on_skeleton = rig.is_in_skin.clone();
    for (index, bone) in skeleton.bones.iter().enumerate() {
        is_on_skeleton[index] |= bone.parent.is_some_and(|parent| is_on_skeleton[parent]);
    }
    let palette = skeleton.palette(&skeleton.rest_pose());
    let mut pieces = vec![Piece { bounds: Bounds::EMPTY, vertices: 0 }; palette.len()];
    for vertex in &draft.vertices {
        let piece = &mut pieces[usize::from(vertex.joints[0])];
        *piece = Piece { bounds: piece.bounds.with(vertex.posed_position(&palette)), vertices: piece.vertices + 1 };
    }
    // With no skin to tell the body by, only what is perfectly flat can be scenery.
    let has_skin = is_on_skeleton.contains(&true);
    let is_loose = |joint: usize| {
        if has_skin { !is_on_skeleton[skeleton.joints[joint].bone] } else { pieces[joint].is_flatter_than(1e-3) }
    };
    let body = || {
        (0..pieces.len()).filter(|joint| !is_loose(*joint) && pieces[*joint].vertices > 0).map(|joint| pieces[joint])
    };
    let body_size = Bounds::around(body().flat_map(|piece| [piece.bounds.min, piece.bounds.max])).size().max_element();
    let body_vertices: usize = body().map(|piece| piece.vertices).sum();
    let is_scenery = |joint: usize| {
        let (piece, size) = (pieces[joint], pieces[joint].bounds.size().max_element());
        let is_floor = piece.is_flatter_than(0.05) && size > body_size;
        is_loose(joint) && body_vertices > 0 && (is_floor || (size > 4.0 * body_size && piece.vertices < body_vertices))
    };
    let scenery: Vec<bool> = (0..pieces.len()).map(is_scenery).collect();
    scenery.contains(&true) && drop_vertices(draft, &|vertex| scenery[usize::from(vertex.joints[0])])
}

/// With their triangles, unless that would leave none.
fn drop_vertices(draft: &mut Draft, is_dropped: &dyn Fn(&Vertex) -> bool) -> bool {
    let mut kept = Vec::new();
    let mut keep = |vertex: &Vertex| {
        kept.push(*vertex);
        kept.len() as u32 - 1
    };
    let places: Vec<Option<u32>> = draft.vertices.iter().map(|v| (!is_dropped(v)).then(|| keep(v))).collect();
    let moved = |[a, b, c]: &[u32; 3]| Some([places[*a as usize]?, places[*b as usize]?, places[*c as usize]?]);
    let mut triangles = Vec::new();
    for (surface, corners) in &draft.triangles {
        let corners: Vec<u32> = corners.as_chunks().0.iter().filter_map(moved).flatten().collect();
        triangles.extend((!corners.is_empty()).then_some((*surface, corners)));
    }
    let is_any_left = !triangles.is_empty();
    if is_any_left {
        (draft.vertices, draft.triangles) = (kept, triangles);
    }
    is_any_left
}
