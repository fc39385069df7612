//! Parses a file's JSON, and mends what exporters write and the `gltf` crate's types would refuse.

use serde_json::Value;

use super::extensions::items_mut;
use crate::model::{ModelError, limits};

/// Early VRM exporters write -1 for these where they mean to leave them out.
const OPTIONAL_INDICES: &str = "bufferView indices inverseBindMatrices material mesh sampler skeleton skin source \
    POSITION NORMAL TANGENT TEXCOORD_0 COLOR_0 JOINTS_0 WEIGHTS_0";

pub fn parse(text: &[u8]) -> Result<Value, ModelError> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii();
    if !text.starts_with(b"{") {
        return Err(ModelError::NotGltf("it starts with neither a GLB header nor JSON".into()));
    }
    limits::JSON_BYTES.check(text.len())?;
    limits::JSON_VALUES.check(text.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count())?;
    // Some exporters pad the JSON chunk with zeros instead of spaces.
    let end = text.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1);
    let mut document: Value = serde_json::from_slice(&text[..end]).map_err(|error| {
        if error.is_eof() {
            ModelError::CutShort("its JSON stops early".into())
        } else {
            ModelError::damaged(error.to_string())
        }
    })?;
    match document["asset"]["version"].as_str() {
        Some(version) if version.starts_with("2.") => {}
        Some(version) => return Err(ModelError::NotGltf(format!("it is version {}", version.escape_debug()))),
        None => return Err(ModelError::NotGltf("its JSON names no glTF version".into())),
    }
    mend_numbers(&mut document);
    fill_optional_fields(&mut document);
    Ok(document)
}

/// The specification lets a scene have no nodes, a channel no target node, and a texture its picture in an extension.
fn fill_optional_fields(document: &mut Value) {
    for scene in items_mut(document, "scenes").iter_mut().filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert_with(|| Value::Array(Vec::new()));
    }
    for animation in items_mut(document, "animations") {
        if let Some(channels) = animation.get_mut("channels").and_then(Value::as_array_mut) {
            channels.retain(|channel| !channel["target"]["node"].is_null());
        }
    }
    // A plain picture comes first where there is one, since it needs no decoder.
    for texture in items_mut(document, "textures").iter_mut().filter(|texture| texture["source"].is_null()) {
        let source = |name: &str| texture["extensions"][name].get("source").cloned();
        if let Some(source) = source("EXT_texture_webp").or(source("KHR_texture_basisu")) {
            texture["source"] = source;
        }
    }
}

/// The specification lets an integer be written as `3.0` or `1e2`. serde's depth limit bounds the recursion.
fn mend_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mend_numbers),
        Value::Object(fields) => {
            fields.retain(|key, field| *field != -1 || !OPTIONAL_INDICES.split(' ').any(|index| index == key));
            fields.values_mut().for_each(mend_numbers);
        }
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number)) {
                *value = (whole as u64).into();
            }
        }
    }
}
