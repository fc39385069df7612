//! The container: its JSON, its buffers, and checked access to both.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use base64::Engine;
use gltf::json::{self, Index, Root, root::Get};
use serde_json::Value;

use super::Companions;
use super::extensions::{Extensions, items, number};
use crate::model::compressed::Decoder;
use crate::model::{ModelError, limits};

pub const MESHOPT_EXTENSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const GLB_HEADER_BYTES: usize = 12;
/// Nobody would read more.
const MAX_NOTICES: usize = 16;

pub struct File<'a> {
    pub root: Root,
    pub extensions: Extensions,
    buffers: Vec<Cow<'a, [u8]>>,
    companions: Companions<'a>,
    decoder: Option<Decoder<'a>>,
    bytes_fetched: Cell<usize>,
    pub(super) numbers_read: Cell<usize>,
    notices: RefCell<Vec<String>>,
}

impl<'a> File<'a> {
    /// The file with its buffers, and the JSON that is to become its `root` once nothing in it is compressed.
    pub fn open(
        bytes: &'a [u8],
        companions: Companions<'a>,
        decoder: Option<Decoder<'a>>,
    ) -> Result<(Self, Value), ModelError> {
        limits::FILE_BYTES.check(bytes.len())?;
        let (text, mut embedded) = if bytes.starts_with(b"glTF") { split_glb(bytes)? } else { (bytes.into(), None) };
        let document = super::json::parse(&text)?;
        let mut file = Self {
            root: Root::default(),
            extensions: Extensions::read(&document)?,
            buffers: Vec::new(),
            companions,
            decoder,
            bytes_fetched: Cell::new(0),
            numbers_read: Cell::new(0),
            notices: RefCell::default(),
        };
        for name in &file.extensions.ignored {
            file.notice(&format!("the extension {name} is ignored"));
        }
        for buffer in items(&document["buffers"]) {
            let is_fallback = MESHOPT_EXTENSIONS.iter().any(|name| buffer["extensions"][name]["fallback"] == true);
            let data = match buffer["uri"].as_str() {
                // It is for readers with no decoder, and often is not there at all.
                _ if is_fallback => Cow::default(),
                Some(uri) => {
                    let (data, length) = (file.fetch(uri)?, number(&buffer["byteLength"]).unwrap_or(0));
                    if data.len() < length {
                        return Err(ModelError::CutShort(format!("a buffer has {} of {length} bytes", data.len())));
                    }
                    data.into()
                }
                None => embedded.take().unwrap_or_default(),
            };
            file.buffers.push(data);
        }
        Ok((file, document))
    }

    pub fn decoder(&self) -> Result<Decoder<'a>, ModelError> {
        self.decoder.ok_or(ModelError::NeedsDecoder)
    }

    /// Returns its index.
    pub fn add_buffer(&mut self, bytes: Vec<u8>) -> usize {
        self.buffers.push(bytes.into());
        self.buffers.len() - 1
    }

    pub fn bytes(&self, buffer: usize, offset: usize, length: usize) -> Option<&[u8]> {
        self.buffers.get(buffer)?.get(offset..)?.get(..length)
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
        if view.buffer.value() >= self.buffers.len() {
            return Err(out_of_range("buffer", view.buffer.value()));
        }
        let bytes = self.bytes(view.buffer.value(), size(view.byte_offset), size(Some(view.byte_length)));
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
        if notices.len() < MAX_NOTICES && !notices.iter().any(|known| known == text) {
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
