//! The Ruins' paints. Each is lightest where it faces up, which is what the camera sees against a dark floor.

use crate::color::gradient;
use crate::material::Material;
use crate::shape::Mesh;

/// The colours of faces that look down, sideways and up.
pub type Paint = [u32; 3];

pub const BONE: Paint = [0xa8906c, 0xdccca4, 0xf6ecd0];
pub const STEEL: Paint = [0x4c5468, 0x8c98ac, 0xccd6e2];
pub const IRON: Paint = [0x242632, 0x444a5c, 0x747e94];
pub const BRASS: Paint = [0x8c5c20, 0xd49c34, 0xf8d068];
pub const LEATHER: Paint = [0x34201a, 0x563424, 0x7c5034];
pub const WOOD: Paint = [0x543420, 0x8c5c34, 0xb8844c];
/// The colours of the orcs' host, and of the keep's garrison.
pub const RED: Paint = [0x661a1c, 0xac2a22, 0xd8442c];
pub const BLUE: Paint = [0x1e3060, 0x3058a4, 0x5088d4];
pub const VOID: u32 = 0x181018;
const EDGE: u32 = 0xf0f4f8;

pub fn coated(part: Mesh, [under, side, top]: Paint) -> Mesh {
    part.painted_by(|v| gradient(&[(-0.8, under), (0.0, side), (0.85, top)], v.normal.y))
}

pub fn plated(part: Mesh, paint: Paint) -> Mesh {
    coated(part, paint).made_of(Material::METAL)
}

/// An extruded blade, with a bright bevel wherever `x` is beyond `edge_from`.
pub fn honed(blade: Mesh, paint: Paint, edge_from: f32) -> Mesh {
    plated(blade, paint).where_faces(|face| face.uv.y < 0.99 && face.position.x > edge_from, |edge| edge.painted(EDGE))
}
