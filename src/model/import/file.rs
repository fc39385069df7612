//! The container: its JSON, its buffers, and checked access to both.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use base64::Engine;
use gltf::json::{self, Index, Root, root::Get};
use serde_json::Value;

use super::Companions;
use crate::model::{ModelError, limits};

const GLB_HEADER_BYTES: usize = 12;
const UNDERSTOOD_EXTENSIONS: [&str; 5] = [
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

pub struct File<'a> {
    pub root: Root,
    buffers: Vec<Cow<'a, [u8]>>,
    companions: Companions<'a>,
    bytes_fetched: Cell<usize>,
    pub(super) numbers_read: Cell<usize>,
    notices: RefCell<Vec<String>>,
}

impl<'a> File<'a> {
    pub fn parse(bytes: &'a [u8], companions: Companions<'a>) -> Result<Self, ModelError> {
        limits::FILE_BYTES.check(bytes.len())?;
        let (text, mut embedded) = if bytes.starts_with(b"glTF") { split_glb(bytes)? } else { (bytes.into(), None) };
        let root = parse_json(&text)?;
        let mut file = Self {
            root,
            buffers: Vec::new(),
            companions,
            bytes_fetched: Cell::new(0),
            numbers_read: Cell::new(0),
            notices: RefCell::default(),
        };
        for buffer in &file.root.buffers {
            let data = match &buffer.uri {
                Some(uri) => file.fetch(uri)?.into(),
                None => embedded.take().unwrap_or_default(),
            };
            if buffer.uri.is_some() && (data.len() as u64) < buffer.byte_length.0 {
                return Err(ModelError::CutShort(format!(
                    "a buffer has {} of {} bytes",
                    data.len(),
                    buffer.byte_length.0
                )));
            }
            file.buffers.push(data);
        }
        Ok(file)
    }

    pub fn get<T>(&self, index: Index<T>, kind: &str) -> Result<&T, ModelError>
    where
        Root: Get<T>,
    {
        self.root.get(index).ok_or_else(|| out_of_range(kind, index.value()))
    }

    /// The bytes of a buffer view, and its stride if it has one.
    pub fn view(&self, index: Index<json::buffer::View>) -> Result<(&[u8], Option<usize>), ModelError> {
        let view = self.get(index, "buffer view")?;
        let buffer =
            self.buffers.get(view.buffer.value()).ok_or_else(|| out_of_range("buffer", view.buffer.value()))?;
        let bytes = buffer.get(size(view.byte_offset)..).and_then(|rest| rest.get(..size(Some(view.byte_length))));
        let bytes = bytes.ok_or_else(|| ModelError::damaged(format!("buffer view {index} runs past its buffer")))?;
        Ok((bytes, view.byte_stride.map(|stride| stride.0).filter(|stride| *stride > 0)))
    }

    /// The contents of a `data:` URI or of a file beside the model. Nothing is ever fetched from a network.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>, ModelError> {
        let bytes = if let Some(data) = uri.strip_prefix("data:") {
            let encoded = data.split_once(";base64,").map(|(_, encoded)| encoded.trim_end_matches('='));
            let decoded = encoded.and_then(|text| base64::engine::general_purpose::STANDARD_NO_PAD.decode(text).ok());
            decoded.ok_or_else(|| ModelError::damaged("an embedded data URI is not base64"))?
        } else {
            let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
            let fetched = if name.contains(':') || name.starts_with('/') {
                Err("only paths relative to the model are read".to_owned())
            } else {
                (self.companions)(&name)
            };
            fetched.map_err(|why| ModelError::MissingFile { name: name.escape_debug().take(200).collect(), why })?
        };
        self.bytes_fetched.set(self.bytes_fetched.get() + bytes.len());
        limits::FILE_BYTES.check(self.bytes_fetched.get())?;
        Ok(bytes)
    }

    pub fn notice(&self, text: &str) {
        let mut notices = self.notices.borrow_mut();
        if !notices.iter().any(|known| known == text) {
            notices.push(text.to_owned());
        }
    }

    pub fn into_notices(self) -> Vec<String> {
        self.notices.into_inner()
    }
}

/// A size or offset from the file. One too large for this machine stays too large for any check.
pub fn size(value: Option<json::validation::USize64>) -> usize {
    value.map_or(0, |value| usize::try_from(value.0).unwrap_or(usize::MAX))
}

pub fn out_of_range(kind: &str, index: usize) -> ModelError {
    ModelError::damaged(format!("it refers to {kind} {index}, which is out of range"))
}

type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

fn split_glb(bytes: &[u8]) -> Result<Chunks<'_>, ModelError> {
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let declared = word(8).ok_or_else(|| ModelError::CutShort("its header is incomplete".into()))?;
    if declared > bytes.len() {
        return Err(ModelError::CutShort(format!("{} of {declared} bytes", bytes.len())));
    }
    if declared < GLB_HEADER_BYTES {
        return Err(ModelError::damaged("its header gives an impossible length"));
    }
    // The specification allows chunks of unknown kinds after the JSON, where the `gltf` crate expects only `BIN`.
    let json_end = word(GLB_HEADER_BYTES).map_or(declared, |length| length.saturating_add(GLB_HEADER_BYTES + 8));
    let second_kind = bytes.get(json_end.saturating_add(4)..declared).and_then(|rest| rest.first_chunk::<4>());
    if second_kind.is_some_and(|kind| kind != b"BIN\0") && word(4) == Some(2) {
        return Ok((bytes[GLB_HEADER_BYTES + 8..json_end].into(), None));
    }
    match gltf::Glb::from_slice(&bytes[..declared]) {
        Ok(glb) => Ok((glb.json, glb.bin)),
        Err(gltf::Error::Binary(gltf::binary::Error::Version(version))) => {
            Err(ModelError::NotGltf(format!("it is version {version}")))
        }
        Err(error) => Err(ModelError::damaged(error.to_string())),
    }
}

fn parse_json(text: &[u8]) -> Result<Root, ModelError> {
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
    let required = document["extensionsRequired"].as_array().into_iter().flatten().filter_map(Value::as_str);
    if let Some(extension) = required.into_iter().find(|name| !UNDERSTOOD_EXTENSIONS.contains(name)) {
        return Err(ModelError::Unsupported(describe_extension(extension)));
    }
    fill_optional_fields(&mut document);
    restore_integers(&mut document);
    serde_json::from_value(document).map_err(|error| ModelError::damaged(error.to_string()))
}

fn describe_extension(name: &str) -> String {
    let known = [
        ("draco", "Draco compression"),
        ("meshopt", "meshopt compression"),
        ("webp", "WebP textures"),
        ("basisu", "KTX2 textures"),
    ];
    match known.iter().find(|(word, _)| name.contains(word)) {
        Some((_, plainly)) => format!("{plainly} ({})", name.escape_debug()),
        None => format!("the extension {}", name.escape_debug()),
    }
}

/// The specification lets a scene have no nodes and a channel no target node; the `gltf` crate's types do not.
fn fill_optional_fields(document: &mut Value) {
    fn list<'v>(value: &'v mut Value, key: &str) -> Option<&'v mut Vec<Value>> {
        value.get_mut(key)?.as_array_mut()
    }
    for scene in list(document, "scenes").into_iter().flatten().filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert_with(|| Value::Array(Vec::new()));
    }
    for animation in list(document, "animations").into_iter().flatten() {
        if let Some(channels) = list(animation, "channels") {
            channels.retain(|channel| !channel["target"]["node"].is_null());
        }
    }
}

/// The specification lets an integer be written as `3.0` or `1e2`. serde's depth limit bounds the recursion.
fn restore_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number)) {
                *value = (whole as u64).into();
            }
        }
    }
}
