//! Turns compressed geometry into plain buffers and points the JSON at them, so that no later step can tell.

use serde_json::{Value, json};

use super::extensions::{items, items_mut, number};
use super::file::{File, MESHOPT_EXTENSIONS, out_of_range};
use crate::model::compressed::{DracoAttribute, Job, word};
use crate::model::{ModelError, limits};

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const DRACO_HEADER_BYTES: usize = 12;
/// About what each new accessor takes in the JSON.
const ACCESSOR_BYTES: usize = 1024;
/// Far more than a primitive has of those that are drawn.
const MAX_ATTRIBUTES: usize = 32;

pub fn geometry(file: &mut File<'_>, document: &mut Value) -> Result<(), ModelError> {
    let mut unpacker = Unpacker { file, bytes_spent: 0 };
    for view in items_mut(document, "bufferViews") {
        unpacker.meshopt_view(view)?;
    }
    let Some(mut meshes) = document.get_mut("meshes").map(Value::take) else { return Ok(()) };
    for mesh in meshes.as_array_mut().into_iter().flatten() {
        for primitive in items_mut(mesh, "primitives") {
            unpacker.draco_primitive(primitive, document)?;
        }
    }
    document["meshes"] = meshes;
    Ok(())
}

struct Unpacker<'f, 'a> {
    file: &'f mut File<'a>,
    /// Bytes that go into a decoder count too, since many parts can name the same ones.
    bytes_spent: usize,
}

impl Unpacker<'_, '_> {
    fn spend(&mut self, bytes: usize) -> Result<(), ModelError> {
        self.bytes_spent = self.bytes_spent.saturating_add(bytes);
        limits::UNPACKED_BYTES.check(self.bytes_spent)
    }

    /// `range` has the fields of a buffer view.
    fn decode(&mut self, kind: &str, job: &Job, range: &Value) -> Result<Vec<u8>, ModelError> {
        let [buffer, offset, length] = ["buffer", "byteOffset", "byteLength"].map(|key| number(&range[key]));
        self.spend(length.unwrap_or(0))?;
        let damaged = |why: &str| ModelError::damaged(format!("its {kind} data cannot be unpacked ({why})"));
        let bytes = self.file.bytes(buffer.unwrap_or(usize::MAX), offset.unwrap_or(0), length.unwrap_or(0));
        let bytes = bytes.ok_or_else(|| damaged("it runs past its buffer"))?;
        self.file.decoder()?(job, bytes).map_err(|why| damaged(&why))
    }

    fn meshopt_view(&mut self, view: &mut Value) -> Result<(), ModelError> {
        let Some(packed) = MESHOPT_EXTENSIONS.iter().find_map(|name| view["extensions"].get(name)) else {
            return Ok(());
        };
        let [count, stride] = ["count", "byteStride"].map(|key| number(&packed[key]).unwrap_or(0));
        self.spend(count.saturating_mul(stride))?;
        let [mode, filter] = ["mode", "filter"].map(|key| packed[key].as_str().unwrap_or("NONE").to_owned());
        let plain = self.decode("meshopt", &Job::Meshopt { mode, filter, count, stride }, packed)?;
        view["byteOffset"] = 0.into();
        view["buffer"] = self.file.add_buffer(plain).into();
        Ok(())
    }

    fn draco_primitive(&mut self, primitive: &mut Value, document: &mut Value) -> Result<(), ModelError> {
        let packed = &primitive["extensions"]["KHR_draco_mesh_compression"];
        let accessor = |name: &str| item(document, "accessors", &primitive["attributes"][name]);
        let has_plain_copy = !accessor("POSITION")["bufferView"].is_null();
        let is_points_or_lines = number(&primitive["mode"]).is_some_and(|mode| mode < 4);
        let Some(listed) = packed["attributes"].as_object().filter(|_| !has_plain_copy && !is_points_or_lines) else {
            return Ok(());
        };
        let (mut names, mut attributes) = (Vec::new(), Vec::new());
        for (name, id) in listed.iter().filter(|(name, _)| *name != "TANGENT").take(MAX_ATTRIBUTES) {
            let Some(width @ ("2" | "3" | "4")) = accessor(name)["type"].as_str().and_then(|kind| kind.get(3..)) else {
                continue;
            };
            let (id, normalised) = (number(id).unwrap_or(usize::MAX) as u32, accessor(name)["normalized"] == true);
            attributes.push(DracoAttribute { id, width: width.as_bytes()[0] - b'0', normalised });
            names.push(name.clone());
        }
        let view = item(document, "bufferViews", &packed["bufferView"]);
        if view.is_null() {
            return Err(out_of_range("buffer view", number(&packed["bufferView"]).unwrap_or(0)));
        }
        self.spend(ACCESSOR_BYTES * (2 + attributes.len()))?;
        let max_bytes = limits::UNPACKED_BYTES.left_after(self.bytes_spent);
        let plain = self.decode("Draco", &Job::Draco { attributes: attributes.clone(), max_bytes }, view)?;
        let [vertices, triangles, decoded_bytes] = [0, 1, 2].map(|place| word(&plain, place) as usize);
        self.spend(plain.len().max(decoded_bytes))?;

        // Primitives may share accessors and yet decode to different counts, so each gets new ones.
        let length = plain.len();
        let view = push(document, "bufferViews", json!({"buffer": self.file.add_buffer(plain), "byteLength": length}));
        let mut offset = DRACO_HEADER_BYTES;
        let mut add_accessor = |component: u32, count: usize, width: u8| {
            let kind = if width == 1 { "SCALAR".into() } else { format!("VEC{width}") };
            let accessor = json!({
                "bufferView": view, "byteOffset": offset, "componentType": component, "count": count, "type": kind,
            });
            offset += 4 * count * usize::from(width);
            push(document, "accessors", accessor)
        };
        primitive["mode"] = 4.into();
        primitive["indices"] = add_accessor(UNSIGNED_INT, 3 * triangles, 1).into();
        for (name, attribute) in names.iter().zip(attributes) {
            primitive["attributes"][name] = add_accessor(FLOAT, vertices, attribute.width).into();
        }
        Ok(())
    }
}

/// Null if there is no such item.
fn item<'v>(document: &'v Value, list: &str, index: &Value) -> &'v Value {
    static NULL: Value = Value::Null;
    number(index).and_then(|index| items(&document[list]).get(index)).unwrap_or(&NULL)
}

/// Returns its index.
fn push(document: &mut Value, list: &str, item: Value) -> usize {
    let index = items(&document[list]).len();
    if let Some(items) = document[list].as_array_mut() {
        items.push(item);
    }
    index
}
