//! What the importer asks of a decoder. Jobs and answers are plain bytes, since in a browser the decoders are a
//! separate program that is downloaded only when a file needs it.

use serde::{Deserialize, Serialize};

/// Does a job on some compressed bytes, or says why it cannot.
pub type Decoder<'a> = &'a dyn Fn(&Job, &[u8]) -> Result<Vec<u8>, String>;

/// Numbers in an answer are 32 bits, little-endian.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// A buffer view, with the fields of `EXT_meshopt_compression`. Answers with its plain bytes.
    Meshopt { mode: String, filter: String, count: usize, stride: usize },
    /// Answers with the vertices, the triangles and the bytes that were decoded; the indices; then each attribute.
    Draco { attributes: Vec<DracoAttribute>, max_bytes: usize },
    /// Answers with the width and height of a WebP or KTX2 picture.
    PictureSize,
    /// Answers with its RGBA pixels. The caller has checked its size.
    Picture,
}

/// It comes back as `width` floats a vertex.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DracoAttribute {
    pub id: u32,
    pub width: u8,
    pub normalised: bool,
}

pub fn is_webp(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP")
}

pub fn is_ktx2(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xabKTX 20\xbb")
}

/// The 32-bit number at a place, counted in such numbers. It is 0 past the end.
pub fn word(bytes: &[u8], place: usize) -> u32 {
    bytes.as_chunks().0.get(place).map_or(0, |word| u32::from_le_bytes(*word))
}
