//! The mesh that every form makes and every verb changes.
//!
//! Triangles own their corners, so that one can be painted or cut without disturbing its neighbours.
//! Corners in the same place count as joined, and the writer merges those that are alike.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use glam::{Vec2, Vec3};

use super::Weights;
use crate::color::Color;
use crate::material::Material;
use crate::skeleton::JointId;

/// Edges that fold by more than this many degrees are sharp, unless a mesh asks otherwise.
const DEFAULT_CREASE: f32 = 62.0;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub color: Color,
    /// Where the vertex lies on its form, for painting and binding; each form says how it counts.
    /// On a textured material it is the texture coordinate.
    pub uv: Vec2,
    pub weights: Weights,
}

impl Vertex {
    pub fn new(position: Vec3, uv: Vec2) -> Self {
        Self { position, normal: Vec3::Y, color: Color::ONE, uv, weights: Weights::from(0) }
    }

    pub fn lerp(&self, other: &Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            normal: self.normal.lerp(other.normal, share).normalize_or(self.normal),
            color: self.color.lerp(other.color, share),
            uv: self.uv.lerp(other.uv, share),
            weights: self.weights.blend(other.weights, share),
        }
    }

    /// Equal for vertices in the same place.
    pub(super) fn place(&self) -> [i32; 3] {
        (self.position * 65536.0).round().as_ivec3().to_array()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// Anticlockwise, seen from outside.
    pub corners: [Vertex; 3],
    pub material: Material,
    pub(super) crease: f32,
}

impl Triangle {
    /// Points outward, and is as long as twice the area.
    pub fn area_normal(&self) -> Vec3 {
        let [a, b, c] = self.corners.map(|corner| corner.position);
        (b - a).cross(c - a)
    }

    /// The middle of the triangle, with the normal of its plane.
    pub fn center(&self) -> Vertex {
        let [a, b, c] = &self.corners;
        Vertex { normal: self.area_normal().normalize_or_zero(), ..a.lerp(b, 0.5).lerp(c, 1.0 / 3.0) }
    }

    /// Triangles like this one that fill a convex polygon.
    pub(super) fn filling(&self, polygon: &[Vertex]) -> Vec<Self> {
        let fan = (2..polygon.len()).map(|i| Self { corners: [polygon[0], polygon[i - 1], polygon[i]], ..*self });
        fan.filter(Self::has_three_places).collect()
    }

    fn has_three_places(&self) -> bool {
        let [a, b, c] = self.corners.map(|corner| corner.place());
        a != b && b != c && c != a
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub triangles: Vec<Triangle>,
}

impl Mesh {
    /// Moves rigidly with one joint.
    pub fn bound(self, joint: JointId) -> Self {
        self.bound_by(|_| joint.into())
    }

    pub fn bound_by(self, weights: impl Fn(&Vertex) -> Weights) -> Self {
        self.each_vertex(|vertex| vertex.weights = weights(vertex))
    }

    /// A white, matte mesh. Triangles that collapse, as they do at a pole or a tip, are left out.
    pub fn new(triangles: impl IntoIterator<Item = [Vertex; 3]>) -> Self {
        let triangles = triangles
            .into_iter()
            .map(|corners| Triangle { corners, material: Material::MATTE, crease: DEFAULT_CREASE })
            .filter(Triangle::has_three_places)
            .collect();
        Self { triangles }.with_fresh_normals()
    }

    pub fn vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.triangles.iter().flat_map(|triangle| &triangle.corners)
    }

    /// Changes every vertex freely. Normals are not recomputed, so this can also set them.
    pub fn each_vertex(mut self, change: impl FnMut(&mut Vertex)) -> Self {
        self.triangles.iter_mut().flat_map(|triangle| &mut triangle.corners).for_each(change);
        self
    }

    pub fn made_of(mut self, material: Material) -> Self {
        self.triangles.iter_mut().for_each(|triangle| triangle.material = material);
        self
    }

    /// Drops the triangles whose centre is `hidden`, to spend them where they show.
    pub fn without(mut self, hidden: impl Fn(&Vertex) -> bool) -> Self {
        self.triangles.retain(|triangle| !hidden(&triangle.center()));
        self
    }
}

impl AddAssign for Mesh {
    fn add_assign(&mut self, other: Self) {
        self.triangles.extend(other.triangles);
    }
}

impl Add for Mesh {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sum for Mesh {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// The two triangles of an anticlockwise quad, split along its shorter diagonal so that a
/// symmetrical form stays symmetrical.
pub(super) fn quad([a, b, c, d]: [Vertex; 4]) -> [[Vertex; 3]; 2] {
    if a.position.distance(c.position) <= b.position.distance(d.position) + 1e-6 {
        [[a, b, c], [a, c, d]]
    } else {
        [[a, b, d], [b, c, d]]
    }
}
