//! `KHR_draco_mesh_compression`: one primitive's indices and attributes.

use draco_core::{DataType, DecodeLimits, DecoderBuffer, Mesh, MeshDecoder};

use super::super::compressed::DracoAttribute;

const TRIANGLE_BYTES: usize = 12;
/// Decoding a triangle takes several times the room of its indices.
const WORKING_BYTES_A_TRIANGLE: usize = 96;

pub fn decode(bytes: &[u8], attributes: &[DracoAttribute], max_bytes: usize) -> Result<Vec<u8>, String> {
    let limits = DecodeLimits::default()
        .with_max_faces((max_bytes / WORKING_BYTES_A_TRIANGLE) as u64)
        .with_max_decoded_bytes(max_bytes as u64);
    let mut mesh = Mesh::new();
    let mut stream = DecoderBuffer::new(bytes).with_limits(limits);
    MeshDecoder::new().decode(&mut stream, &mut mesh).map_err(|error| error.to_string())?;

    let (vertices, triangles) = (mesh.num_points(), mesh.num_faces());
    let vertex_bytes: usize = attributes.iter().map(|attribute| 4 * usize::from(attribute.width)).sum();
    let size = vertices.saturating_mul(vertex_bytes).saturating_add(triangles * TRIANGLE_BYTES);
    if size > max_bytes {
        return Err("it unpacks to too many vertices".into());
    }
    let decoded: usize = (0..mesh.num_attributes()).map(|id| mesh.attribute(id).buffer().data_size()).sum();
    let mut answer = Vec::with_capacity(size + 12);
    answer.extend([vertices, triangles, decoded].iter().flat_map(|count| (*count as u32).to_le_bytes()));
    answer.extend(mesh.faces().iter().flatten().flat_map(|corner| corner.0.to_le_bytes()));
    for wanted in attributes {
        let attribute = mesh.attribute_by_unique_id(wanted.id).ok_or("it lacks an attribute that the file names")?;
        let one = match attribute.data_type() {
            _ if !wanted.normalised => 1.0,
            DataType::Int8 => 127.0,
            DataType::Uint8 => 255.0,
            DataType::Int16 => 32767.0,
            DataType::Uint16 => 65535.0,
            _ => 1.0,
        };
        let values = attribute.read_f32s(vertices, wanted.width.into());
        answer.extend(values.iter().flat_map(|value| (value / one).to_le_bytes()));
    }
    Ok(answer)
}
