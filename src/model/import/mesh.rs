//! Merges every primitive of a scene into one welded vertex list, with triangles grouped by surface.

use std::collections::HashMap;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;

use super::accessor::Numbers;
use super::file::{File, out_of_range};
use super::material::{Material, Materials};
use super::nodes::Nodes;
use crate::model::{Draft, ModelError, Surface, Vertex, limits};

/// `JOINTS_0` to `JOINTS_3`; the four heaviest of those sixteen influences are kept.
const INFLUENCE_SETS: u32 = 4;

enum Binding<'a> {
    Rigid(u16),
    Skin(&'a [u16]),
}

pub fn merge(file: &File<'_>, nodes: &mut Nodes<'_>, drawn: &[usize]) -> Result<Draft, ModelError> {
    let mut merged = Merged::default();
    let mut materials = Materials::default();
    for &index in drawn {
        let node = nodes.node(index);
        let Some(mesh) = node.mesh else { continue };
        let skin = node.skin.map(|skin| nodes.skin(skin)).transpose()?;
        let mesh = file.get(mesh, "mesh")?;
        let shape = node.weights.as_deref().or(mesh.weights.as_deref()).unwrap_or_default();
        for primitive in &mesh.primitives {
            // Even a primitive that is skipped costs something, so that a file cannot make a long loop of them.
            file.spend(64)?;
            let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else { continue };
            if !matches!(primitive.mode, Valid(Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)) {
                file.notice("points and lines are ignored");
                continue;
            }
            if primitive.targets.as_ref().is_some_and(|targets| !targets.is_empty()) {
                file.notice("morph targets do not move");
            }
            let count = file.count(*positions)?;
            // Skin data counts only on a node with a skin, and then the node's own transform does not.
            let bindings = match &skin {
                Some(joints) if primitive.attributes.contains_key(&Valid(Semantic::Joints(0))) => {
                    vec![Binding::Skin(joints)]
                }
                _ => nodes.rigid_joints(index)?.into_iter().map(Binding::Rigid).collect(),
            };
            for binding in &bindings {
                file.spend(64)?;
                merged.vertices_read = merged.vertices_read.saturating_add(count);
                limits::VERTICES.check(merged.vertices_read)?;
                let material = materials.read(file, primitive.material)?;
                let mut vertices = read_vertices(file, primitive, count, &material, binding)?;
                morph(file, primitive, shape, &mut vertices)?;
                let triangles = read_triangles(file, primitive, count)?;
                let faceted = !primitive.attributes.contains_key(&Valid(Semantic::Normals));
                merged.add(Surface { faceted, ..material.surface }, &vertices, &triangles, &nodes.rest_palette)?;
            }
        }
    }
    if merged.draft.triangles.is_empty() {
        return Err(ModelError::Empty);
    }
    Ok(Draft { textures: materials.textures, ..merged.draft })
}

#[derive(Default)]
struct Merged {
    draft: Draft,
    welded: HashMap<[u32; size_of::<Vertex>() / 4], u32>,
    vertices_read: usize,
    triangles_read: usize,
}

impl Merged {
    fn add(
        &mut self,
        surface: Surface,
        vertices: &[Vertex],
        triangles: &[[usize; 3]],
        rest_palette: &[Affine3A],
    ) -> Result<(), ModelError> {
        if triangles.is_empty() {
            return Ok(());
        }
        self.triangles_read += triangles.len();
        limits::TRIANGLES.check(self.triangles_read)?;
        let groups = &mut self.draft.triangles;
        let group = groups.iter().position(|(known, _)| *known == surface).unwrap_or_else(|| {
            groups.push((surface, Vec::new()));
            groups.len() - 1
        });
        limits::SURFACES.check(groups.len())?;
        let mut places = vec![None; vertices.len()];
        for &[a, b, c] in triangles {
            // A mirror turns a triangle inside out, so it is stored the other way round.
            let mirrored = rest_palette[usize::from(vertices[a].joints[0])].matrix3.determinant() < 0.0;
            for corner in if mirrored { [a, c, b] } else { [a, b, c] } {
                let place = places[corner].get_or_insert_with(|| {
                    *self.welded.entry(bytemuck::cast(vertices[corner])).or_insert_with(|| {
                        self.draft.vertices.push(vertices[corner]);
                        self.draft.vertices.len() as u32 - 1
                    })
                });
                groups[group].1.push(*place);
            }
        }
        Ok(())
    }
}

fn read_vertices(
    file: &File<'_>,
    primitive: &Primitive,
    count: usize,
    material: &Material,
    binding: &Binding<'_>,
) -> Result<Vec<Vertex>, ModelError> {
    let attribute = |semantic: Semantic, widths: &[usize]| -> Result<Option<Numbers>, ModelError> {
        let Some(&accessor) = primitive.attributes.get(&Valid(semantic)) else { return Ok(None) };
        if file.count(accessor)? != count {
            return Err(ModelError::damaged(format!("accessor {accessor} does not have one element for each vertex")));
        }
        file.numbers(accessor, widths).map(Some)
    };
    let positions = attribute(Semantic::Positions, &[3])?;
    let normals = attribute(Semantic::Normals, &[3])?;
    let colours = attribute(Semantic::Colors(0), &[3, 4])?;
    let uvs =
        if material.surface.texture.is_some() { attribute(Semantic::TexCoords(material.uv_set), &[2])? } else { None };
    let mut sets = Vec::new();
    if matches!(binding, Binding::Skin(_)) {
        for set in 0..INFLUENCE_SETS {
            sets.extend(attribute(Semantic::Joints(set), &[4])?.zip(attribute(Semantic::Weights(set), &[4])?));
        }
    }
    let mut influences = Vec::new();
    let vertex = |index: usize| {
        let vector =
            |numbers: &Option<Numbers>| numbers.as_ref().map_or(Vec3::ZERO, |n| Vec3::from_slice(n.element(index)));
        let painted = colours.as_ref().map_or(Vec4::ONE, |colours| {
            Vec3::from_slice(colours.element(index)).extend(colours.element(index).get(3).copied().unwrap_or(1.0))
        });
        let mut vertex = Vertex::new(vector(&positions), vector(&normals), painted * material.colour);
        vertex.gloss = material.gloss;
        vertex.set_emission(material.emission);
        if let Some(uvs) = &uvs {
            let uv = material.uv_transform.transform_point2(Vec2::from_slice(uvs.element(index)));
            vertex.uv = if uv.is_finite() { uv.to_array() } else { [0.0; 2] };
        }
        influences.clear();
        match binding {
            Binding::Rigid(joint) => influences.push((*joint, 1.0)),
            Binding::Skin(skin) => {
                for (slot, weight) in
                    sets.iter().flat_map(|(slots, weights)| slots.element(index).iter().zip(weights.element(index)))
                {
                    match skin.get(*slot as usize) {
                        Some(joint) => influences.push((*joint, *weight)),
                        None if *weight == 0.0 => {}
                        None => return Err(out_of_range("joint", *slot as usize)),
                    }
                }
            }
        }
        if influences.is_empty() {
            return Err(ModelError::damaged("a skinned vertex has no joint or no weights"));
        }
        vertex.set_influences(&mut influences);
        Ok(vertex)
    };
    (0..count).map(vertex).collect()
}

/// Character makers export a body's build as the weights that its morph targets start at.
fn morph(file: &File<'_>, primitive: &Primitive, weights: &[f32], vertices: &mut [Vertex]) -> Result<(), ModelError> {
    for (target, weight) in primitive.targets.iter().flatten().zip(weights) {
        file.spend(1)?;
        let Some(accessor) = target.positions.filter(|_| *weight != 0.0) else { continue };
        for (vertex, offset) in vertices.iter_mut().zip(file.numbers(accessor, &[3])?.values.as_chunks().0) {
            vertex.position = (Vec3::from(vertex.position) + Vec3::from_array(*offset) * *weight).into();
        }
    }
    Ok(())
}

fn read_triangles(file: &File<'_>, primitive: &Primitive, vertices: usize) -> Result<Vec<[usize; 3]>, ModelError> {
    let corners: Vec<usize> = match primitive.indices {
        Some(indices) => {
            limits::TRIANGLES.check(file.count(indices)? / 3)?;
            file.numbers(indices, &[1])?.values.into_iter().map(|index| index as usize).collect()
        }
        None => (0..vertices).collect(),
    };
    if let Some(stray) = corners.iter().find(|corner| **corner >= vertices) {
        return Err(out_of_range("vertex", *stray));
    }
    let runs = corners.windows(3);
    Ok(match primitive.mode {
        Valid(Mode::TriangleStrip) => {
            runs.enumerate().map(|(i, run)| [run[0], run[1 + i % 2], run[2 - i % 2]]).collect()
        }
        Valid(Mode::TriangleFan) => runs.map(|run| [run[1], run[2], corners[0]]).collect(),
        _ => corners.as_chunks().0.to_vec(),
    })
}
