//! Writes a model as a binary glTF 2.0 file.
//!
//! Numbers are snapped to binary fractions too fine to see. Their low bits are then zero, and the file compresses to a
//! fraction of its size on its way to a browser. `meshopt` packs what that would leave large.

mod animation;
mod buffer;
mod geometry;
mod meshopt;
#[cfg(test)]
mod tests;

use serde_json::json;

use crate::model::Model;
use buffer::Buffer;
pub use buffer::Storage;

/// It allows normals to be bytes.
const QUANTISATION: &str = "KHR_mesh_quantization";
const REPEAT: u32 = 10497;
const LINEAR: u32 = 9729;
const LINEAR_MIPMAP_LINEAR: u32 = 9987;

pub fn encode(name: &str, model: &Model, storage: Storage) -> Vec<u8> {
    let mut buffer = Buffer::new(storage);
    let mut root = json!({ "asset": { "version": "2.0", "generator": "Ashen Delve forge" }, "scene": 0 });

    let skinned = !model.skeleton.joints.is_empty();
    let (primitives, materials) = geometry::primitives(&mut buffer, &model.mesh, skinned);
    root["meshes"] = json!([{ "name": name, "primitives": primitives }]);
    let mut extensions = vec![QUANTISATION];
    extensions.extend((storage == Storage::Compressed).then_some(meshopt::EXTENSION));
    root["extensionsRequired"] = json!(extensions);
    if materials.iter().any(|material| material.get("extensions").is_some()) {
        extensions.push(geometry::EMISSIVE_STRENGTH);
    }
    root["extensionsUsed"] = json!(extensions);
    root["materials"] = materials.into();

    // The joints come first, so that a joint's index is also its node's.
    let mut nodes = animation::joint_nodes(&model.skeleton);
    let mesh_node = nodes.len();
    nodes.push(json!({ "name": name, "mesh": 0 }));
    if skinned {
        nodes[mesh_node]["skin"] = 0.into();
        root["skins"] = json!([animation::skin(&mut buffer, &model.skeleton)]);
    }
    root["scenes"] = json!([{ "nodes": if skinned { vec![0, mesh_node] } else { vec![mesh_node] } }]);
    root["nodes"] = nodes.into();
    if !model.clips.is_empty() {
        root["animations"] = animation::clips(&mut buffer, &model.skeleton, &model.clips).into();
    }

    if let Some(texture) = &model.texture {
        root["images"] = json!([{ "mimeType": texture.mime_type, "bufferView": buffer.view(&texture.bytes, None) }]);
        root["samplers"] =
            json!([{ "magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR, "wrapS": REPEAT, "wrapT": REPEAT }]);
        root["textures"] = json!([{ "source": 0, "sampler": 0 }]);
    }

    let binary = buffer.finish(&mut root);
    container(root.to_string().into_bytes(), binary)
}

fn container(mut json: Vec<u8>, binary: Vec<u8>) -> Vec<u8> {
    json.resize(json.len().next_multiple_of(4), b' ');
    let word = |value: usize| (value as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(12 + 8 + json.len() + 8 + binary.len())].concat();
    [header, [word(json.len()), *b"JSON"].concat(), json, [word(binary.len()), *b"BIN\0"].concat(), binary].concat()
}

/// Rounds to the nearest `1 / steps`. Adding zero turns -0 into 0, so that equal values have equal bits.
fn snap(value: f32, steps: f32) -> f32 {
    (value * steps).round() / steps + 0.0
}
