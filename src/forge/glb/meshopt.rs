//! The streams of `EXT_meshopt_compression`, for the three kinds of data that they make smaller under brotli.
//!
//! Positions, colours and weights repeat exactly, which brotli finds by itself and these codecs would hide from it.

use bytemuck::cast_slice;
use optimesh::{indexcodec, vertexcodec, vertexfilter};

pub const EXTENSION: &str = "EXT_meshopt_compression";
/// The only one that the extension allows.
const VERTEX_CODEC_VERSION: i32 = 0;
const EFFORT: i32 = 2;
const NORMAL_BITS: u32 = 8;
const ROTATION_BITS: u32 = 12;

/// One buffer view, both ways.
pub struct Stream {
    pub packed: Vec<u8>,
    /// What a reader makes of `packed`.
    pub plain: Vec<u8>,
    pub stride: usize,
    pub mode: &'static str,
    pub filter: &'static str,
}

/// A direction as a point on an octahedron, which takes two numbers instead of three.
pub fn octahedral([x, y, z]: [f32; 3]) -> [i8; 4] {
    let mut point = [0; 4];
    vertexfilter::encode_filter_oct8(&mut point, NORMAL_BITS, &[x, y, z, 0.0]);
    point
}

impl Stream {
    /// Indices of 16 bits where they fit.
    pub fn triangles(indices: &[u32], vertex_count: usize) -> Self {
        let mut packed = vec![0; indexcodec::encode_index_buffer_bound(indices.len(), vertex_count)];
        let length = indexcodec::encode_index_buffer(&mut packed, indices);
        packed.truncate(length);
        let stride = if vertex_count < usize::from(u16::MAX) { 2 } else { 4 };
        let plain = indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect();
        Self { packed, plain, stride, mode: "TRIANGLES", filter: "NONE" }
    }

    /// From [`octahedral`] points to signed bytes.
    pub fn normals(points: &[[i8; 4]]) -> Self {
        let mut normals = points.concat();
        vertexfilter::decode_filter_oct8(&mut normals);
        Self::attributes(cast_slice(points), cast_slice(&normals), 4, "OCTAHEDRAL")
    }

    /// Each is stored without its largest part, and read as signed 16-bit numbers.
    pub fn rotations(quaternions: &[[f32; 4]]) -> Self {
        let mut stored = vec![0; 4 * quaternions.len()];
        vertexfilter::encode_filter_quat(&mut stored, ROTATION_BITS, quaternions.as_flattened());
        let mut read = stored.clone();
        vertexfilter::decode_filter_quat(&mut read);
        Self::attributes(cast_slice(&stored), cast_slice(&read), 8, "QUATERNION")
    }

    fn attributes(filtered: &[u8], plain: &[u8], stride: usize, filter: &'static str) -> Self {
        let count = filtered.len() / stride;
        let mut packed = vec![0; vertexcodec::encode_vertex_buffer_bound(count, stride)];
        let length =
            vertexcodec::encode_vertex_buffer_level(&mut packed, filtered, count, stride, EFFORT, VERTEX_CODEC_VERSION);
        packed.truncate(length);
        Self { packed, plain: plain.to_vec(), stride, mode: "ATTRIBUTES", filter }
    }
}
