//! `EXT_meshopt_compression` and `KHR_meshopt_compression`: one buffer view.

use bytemuck::cast_slice_mut;
use optimesh::{indexcodec, vertexcodec, vertexfilter};

/// The caller has checked `count * stride`. The library expects the rest to be as the extension says.
pub fn decode(bytes: &[u8], mode: &str, filter: &str, count: usize, stride: usize) -> Result<Vec<u8>, String> {
    let length = count * stride;
    // Words, so that the filters can view them as any narrower number.
    let mut words = vec![0_u32; length.div_ceil(4)];
    let are_triangles = count.is_multiple_of(3);
    let is_decoded = match (mode, stride) {
        ("ATTRIBUTES", 4..=256) if stride.is_multiple_of(4) => {
            vertexcodec::decode_vertex_buffer(cast_slice_mut(&mut words), count, stride, bytes).is_ok()
        }
        ("TRIANGLES", 2) if are_triangles => {
            indexcodec::decode_index_buffer::<u16>(&mut cast_slice_mut(&mut words)[..count], bytes).is_ok()
        }
        ("TRIANGLES", 4) if are_triangles => indexcodec::decode_index_buffer(&mut words, bytes).is_ok(),
        ("INDICES", 2) => {
            indexcodec::decode_index_sequence::<u16>(&mut cast_slice_mut(&mut words)[..count], bytes).is_ok()
        }
        ("INDICES", 4) => indexcodec::decode_index_sequence(&mut words, bytes).is_ok(),
        _ => return Err("its mode does not suit its size".into()),
    };
    if !is_decoded {
        return Err("its stream is damaged".into());
    }
    match (filter, stride) {
        ("NONE", _) => {}
        _ if mode != "ATTRIBUTES" => return Err("its indices have a filter".into()),
        ("OCTAHEDRAL", 4) => vertexfilter::decode_filter_oct8(cast_slice_mut(&mut words)),
        ("OCTAHEDRAL", 8) => vertexfilter::decode_filter_oct16(cast_slice_mut(&mut words)),
        ("QUATERNION", 8) => vertexfilter::decode_filter_quat(cast_slice_mut(&mut words)),
        ("EXPONENTIAL", _) => vertexfilter::decode_filter_exp(&mut words),
        ("COLOR", 4) => vertexfilter::decode_filter_color8(cast_slice_mut(&mut words)),
        ("COLOR", 8) => vertexfilter::decode_filter_color16(cast_slice_mut(&mut words)),
        _ => return Err("its filter does not suit its size".into()),
    }
    Ok(bytemuck::cast_slice(&words)[..length].to_vec())
}
