//! Writes a mesh as one indexed primitive for each of its materials.

use std::collections::BTreeMap;

use optimesh::vcacheoptimizer::optimize_vertex_cache;
use serde_json::{Value, json};

use super::buffer::{Buffer, Component, INDICES, VERTICES};
use super::meshopt::{Stream, octahedral};
use super::snap;
use crate::color::hex;
use crate::material::Material;
use crate::shape::{Mesh, Vertex, Weights};

pub const EMISSIVE_STRENGTH: &str = "KHR_materials_emissive_strength";

/// A vertex as it is stored. Floats are held as their bits, so that equal vertices can be found by sorting.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Packed {
    position: [u32; 3],
    normal: [i8; 4],
    color: [u16; 4],
    uv: [u32; 2],
    joints: [u8; 4],
    weights: [u8; 4],
}

impl Packed {
    fn new(vertex: &Vertex, textured: bool) -> Self {
        // Steps even in the square root are about even to the eye, so dark colours do not band.
        let channel = |linear: f32| {
            let root = snap(linear.clamp(0.0, 1.0).sqrt(), 128.0);
            (root * root * 65535.0).round() as u16
        };
        let (joints, weights) = pack_weights(vertex.weights);
        Self {
            position: vertex.position.to_array().map(|c| snap(c, 2048.0).to_bits()),
            normal: octahedral(vertex.normal.to_array()),
            color: [vertex.color.x, vertex.color.y, vertex.color.z, 1.0].map(channel),
            uv: vertex.uv.to_array().map(|c| if textured { snap(c, 16384.0).to_bits() } else { 0 }),
            joints,
            weights,
        }
    }
}

/// Weights in 255ths that sum to exactly 255, with the joint of an unused slot set to 0.
fn pack_weights(Weights(weights): Weights) -> ([u8; 4], [u8; 4]) {
    let mut shares = weights.map(|(_, weight)| (weight * 255.0).round() as u8);
    shares[0] = 255 - shares[1..].iter().sum::<u8>();
    (std::array::from_fn(|i| if shares[i] == 0 { 0 } else { weights[i].0 as u8 }), shares)
}

/// The primitives, and the materials that they refer to.
pub fn primitives(buffer: &mut Buffer, mesh: &Mesh, skinned: bool) -> (Vec<Value>, Vec<Value>) {
    let mut materials: Vec<Material> = Vec::new();
    for triangle in &mesh.triangles {
        if !materials.contains(&triangle.material) {
            materials.push(triangle.material);
        }
    }
    let primitives = materials.iter().enumerate().map(|(index, material)| {
        let (vertices, indices) = indexed(mesh, material);
        json!({
            "attributes": attributes(buffer, &vertices, material.textured, skinned),
            "indices": index_accessor(buffer, &indices, vertices.len()),
            "material": index,
        })
    });
    (primitives.collect(), materials.iter().map(describe).collect())
}

/// The triangles of one material, ordered for the GPU's vertex cache, with their vertices in order of use.
fn indexed(mesh: &Mesh, material: &Material) -> (Vec<Packed>, Vec<u32>) {
    let corners = (mesh.triangles.iter().filter(|triangle| triangle.material == *material))
        .map(|triangle| triangle.corners.map(|corner| Packed::new(&corner, material.textured)))
        .filter(|[a, b, c]| a.position != b.position && b.position != c.position && c.position != a.position);
    let (vertices, indices) = merge(corners.flatten());
    let mut ordered = vec![0; indices.len()];
    optimize_vertex_cache(&mut ordered, &indices, vertices.len());
    merge(ordered.into_iter().map(|index| vertices[index as usize]))
}

fn merge(corners: impl Iterator<Item = Packed>) -> (Vec<Packed>, Vec<u32>) {
    let (mut vertices, mut known) = (Vec::new(), BTreeMap::new());
    let index_of = |corner| {
        *known.entry(corner).or_insert_with(|| {
            vertices.push(corner);
            vertices.len() as u32 - 1
        })
    };
    let indices = corners.map(index_of).collect();
    (vertices, indices)
}

fn attributes(buffer: &mut Buffer, vertices: &[Packed], textured: bool, skinned: bool) -> Value {
    fn column<T>(vertices: &[Packed], field: impl Fn(&Packed) -> T) -> Vec<T> {
        vertices.iter().map(field).collect()
    }
    let normals = buffer.stream(&Stream::normals(&column(vertices, |v| v.normal)), VERTICES);
    let normals = json!({
        "bufferView": normals, "componentType": i8::CODE, "normalized": true, "count": vertices.len(), "type": "VEC3",
    });
    let mut attributes = json!({
        "POSITION": buffer.bounded(&column(vertices, |v| v.position.map(f32::from_bits)), VERTICES),
        "NORMAL": buffer.add_accessor(normals),
        "COLOR_0": buffer.normalized(&column(vertices, |v| v.color), VERTICES),
    });
    if textured {
        attributes["TEXCOORD_0"] = buffer.accessor(&column(vertices, |v| v.uv.map(f32::from_bits)), VERTICES).into();
    }
    if skinned {
        attributes["JOINTS_0"] = buffer.accessor(&column(vertices, |v| v.joints), VERTICES).into();
        attributes["WEIGHTS_0"] = buffer.normalized(&column(vertices, |v| v.weights), VERTICES).into();
    }
    attributes
}

fn index_accessor(buffer: &mut Buffer, indices: &[u32], vertex_count: usize) -> usize {
    let stream = Stream::triangles(indices, vertex_count);
    let (view, code) = (buffer.stream(&stream, INDICES), if stream.stride == 2 { u16::CODE } else { u32::CODE });
    buffer.add_accessor(json!({ "bufferView": view, "componentType": code, "count": indices.len(), "type": "SCALAR" }))
}

fn describe(material: &Material) -> Value {
    let mut value = json!({
        "name": material.name,
        "doubleSided": material.double_sided,
        "pbrMetallicRoughness": { "metallicFactor": 0, "roughnessFactor": material.roughness },
    });
    if material.textured {
        value["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": 0 });
    }
    if material.emissive != 0 {
        value["emissiveFactor"] = json!(hex(material.emissive).min(glam::Vec3::ONE).to_array());
        if material.emissive_strength != 1.0 {
            value["extensions"] = json!({ EMISSIVE_STRENGTH: { "emissiveStrength": material.emissive_strength } });
        }
    }
    value
}
