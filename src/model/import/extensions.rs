//! The extensions that the `gltf` crate's types leave out, and which of the required ones a file can do without.

use serde_json::Value;

use crate::model::ModelError;

/// By the start of their names: those that are read, then those that change nothing that the game draws.
const KNOWN: &[&str] = &[
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_materials_",
    "VRM",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_animation_pointer",
    "KHR_xmp",
];

#[derive(Default)]
pub struct Extensions {
    /// A VRM avatar's major version.
    pub vrm: Option<u8>,
    /// Nodes by the names that VRM gives to a human's bones.
    pub human_bones: Vec<(usize, String)>,
    /// For each node, the accessors of its copies' translations, rotations and scales.
    pub instances: Vec<[Option<u32>; 3]>,
    /// Required, not known, and not attached to any geometry.
    pub ignored: Vec<String>,
}

/// The items of a JSON array, or none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn items_mut<'v>(value: &'v mut Value, key: &str) -> &'v mut [Value] {
    value.get_mut(key).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

/// A size or an index. One too large for this machine stays too large for any check.
pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().map(|number| usize::try_from(number).unwrap_or(usize::MAX))
}

impl Extensions {
    const MAX_HUMAN_BONES: usize = 128;
    const MAX_REQUIRED: usize = 64;

    pub fn read(document: &Value) -> Result<Self, ModelError> {
        let mut found = Self::default();
        for name in items(&document["extensionsRequired"]).iter().filter_map(Value::as_str) {
            if KNOWN.iter().any(|known| name.starts_with(known)) {
                continue;
            }
            let shown: String = name.escape_debug().take(80).collect();
            if found.ignored.len() == Self::MAX_REQUIRED || may_hold_geometry(document, name) {
                return Err(ModelError::Unsupported(format!("the extension {shown}")));
            }
            found.ignored.push(shown);
        }
        let (old, new) = (&document["extensions"]["VRM"], &document["extensions"]["VRMC_vrm"]);
        found.vrm = if new.is_object() { Some(1) } else { old.is_object().then_some(0) };
        let listed = items(&old["humanoid"]["humanBones"]).iter().map(|bone| (bone["bone"].as_str(), bone));
        let keyed = new["humanoid"]["humanBones"].as_object().into_iter().flatten();
        for (name, bone) in keyed.map(|(name, bone)| (Some(name.as_str()), bone)).chain(listed) {
            found.human_bones.extend(number(&bone["node"]).zip(name.map(str::to_owned)));
        }
        found.human_bones.truncate(Self::MAX_HUMAN_BONES);
        for node in items(&document["nodes"]) {
            let attributes = &node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
            let accessor = |key: &str| attributes[key].as_u64().map(|index| index.min(u32::MAX.into()) as u32);
            found.instances.push(["TRANSLATION", "ROTATION", "SCALE"].map(accessor));
        }
        Ok(found)
    }

    pub fn human_bone(&self, node: usize) -> Option<&str> {
        self.human_bones.iter().find(|(known, _)| *known == node).map(|(_, name)| name.as_str())
    }
}

/// Without such an extension the vertices would be read as nonsense.
fn may_hold_geometry(document: &Value, name: &str) -> bool {
    let primitives = items(&document["meshes"]).iter().flat_map(|mesh| items(&mesh["primitives"]));
    let data = ["buffers", "bufferViews", "accessors"].into_iter().flat_map(|list| items(&document[list]));
    name.contains("compression") || data.chain(primitives).any(|item| !item["extensions"][name].is_null())
}
