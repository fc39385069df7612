//! The one vertex format, packed as the GPU reads it.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat3A, Vec3, Vec3A, Vec4};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 3],
    /// Indices into the palette, heaviest first.
    pub joints: [u16; 4],
    /// Shares of 65,535 that sum to exactly that.
    pub weights: [u16; 4],
    pub normal: [i8; 3],
    /// 0 is matt and 127 polished; negative is unlit.
    pub gloss: i8,
    /// Square roots of linear colour, which spend the eight bits where the eye looks; then linear alpha.
    pub colour: [u8; 4],
    /// Emitted light: a colour packed the same way, then the square root of its share of [`Self::MAX_EMISSION`].
    pub emission: [u8; 4],
    pub uv: [f32; 2],
    /// The texture's mean colour round this vertex, packed as `colour` is. See [`super::miniature`].
    pub paint: [u8; 4],
}

impl Vertex {
    /// Matches `MAX_EMISSION` in `mesh.wgsl`.
    const MAX_EMISSION: f32 = 16.0;
    pub const UNLIT: i8 = -127;

    /// A matt vertex that follows joint 0.
    pub fn new(position: Vec3, normal: Vec3, colour: Vec4) -> Self {
        Self {
            position: position.to_array(),
            weights: [u16::MAX, 0, 0, 0],
            normal: pack_normal(normal),
            colour: pack_unit(square_roots(colour.truncate()).extend(colour.w)),
            ..Self::zeroed()
        }
    }

    pub fn set_emission(&mut self, light: Vec3) {
        let strength = light.max_element();
        if strength > 0.0 {
            self.emission = pack_unit(square_roots(light / strength).extend((strength / Self::MAX_EMISSION).sqrt()));
        }
    }

    /// Keeps the four heaviest influences and scales them to sum to one. With none, the vertex follows the first.
    pub fn set_influences(&mut self, influences: &mut [(u16, f32)]) {
        influences.sort_by(|a, b| b.1.total_cmp(&a.1));
        let heaviest = || influences.iter().take(4).filter(|(_, weight)| *weight > 0.0);
        let total: f32 = heaviest().map(|(_, weight)| weight).sum();
        self.joints = [influences.first().map_or(0, |(joint, _)| *joint); 4];
        self.weights = [u16::MAX, 0, 0, 0];
        for (slot, (joint, weight)) in heaviest().enumerate().skip(1) {
            self.joints[slot] = *joint;
            self.weights[slot] = (weight / total * f32::from(u16::MAX)) as u16;
            self.weights[0] = self.weights[0].saturating_sub(self.weights[slot]);
        }
    }

    pub fn influences(&self) -> impl Iterator<Item = (usize, f32)> {
        let shares = self.joints.into_iter().zip(self.weights).filter(|(_, weight)| *weight > 0);
        shares.map(|(joint, weight)| (usize::from(joint), f32::from(weight) / f32::from(u16::MAX)))
    }

    /// Matches `MATT` in `light.wgsl`.
    pub fn is_matt(&self) -> bool {
        f32::from(self.gloss) / 127.0 <= 0.15
    }

    pub fn unit_normal(&self) -> Vec3 {
        Vec3::from_array(self.normal.map(f32::from)).normalize_or_zero()
    }

    /// The weighted sum of this vertex's joints. A model without a palette is already in place.
    pub fn skin(&self, palette: &[Affine3A]) -> Affine3A {
        if palette.is_empty() {
            return Affine3A::IDENTITY;
        }
        let mut sum = Affine3A { matrix3: Mat3A::ZERO, translation: Vec3A::ZERO };
        for (joint, weight) in self.influences() {
            sum.matrix3 += palette[joint].matrix3 * weight;
            sum.translation += palette[joint].translation * weight;
        }
        sum
    }

    pub fn posed_position(&self, palette: &[Affine3A]) -> Vec3 {
        self.skin(palette).transform_point3(self.position.into())
    }

    pub fn posed(&self, palette: &[Affine3A]) -> Self {
        let skin = self.skin(palette).matrix3;
        // The cofactor matrix keeps normals square to a stretched surface and, unlike the inverse, always exists.
        let cofactor = Mat3A::from_cols(
            skin.y_axis.cross(skin.z_axis),
            skin.z_axis.cross(skin.x_axis),
            skin.x_axis.cross(skin.y_axis),
        );
        Self {
            position: self.posed_position(palette).to_array(),
            normal: pack_normal(cofactor * self.unit_normal() * skin.determinant().signum()),
            joints: [0; 4],
            weights: [u16::MAX, 0, 0, 0],
            ..*self
        }
    }
}

/// For each vertex, the first that is at its place and moves exactly as it does.
pub(super) fn twins(vertices: &[Vertex]) -> Vec<u32> {
    let mut first_at = HashMap::new();
    // Adding zero folds −0.0, which a mirrored half has along its seam, into 0.0.
    let key = |vertex: &Vertex| (vertex.position.map(|along| (along + 0.0).to_bits()), vertex.joints, vertex.weights);
    (0..).zip(vertices).map(|(index, vertex)| *first_at.entry(key(vertex)).or_insert(index)).collect()
}

pub(super) fn square_roots(colour: Vec3) -> Vec3 {
    colour.max(Vec3::ZERO).map(f32::sqrt)
}

pub(super) fn pack_unit(values: Vec4) -> [u8; 4] {
    values.to_array().map(|value| (value * 255.0 + 0.5) as u8)
}

pub(super) fn pack_normal(normal: Vec3) -> [i8; 3] {
    (normal.normalize_or_zero() * 127.0).round().to_array().map(|value| value as i8)
}
