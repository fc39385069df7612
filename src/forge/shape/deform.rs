//! Placing and deforming: move, turn, scale, mirror, taper, bend and warp.

use glam::{Affine3, Mat3, Vec3, vec3};

use super::Mesh;
use crate::math::{circle, facing, rotation};

impl Mesh {
    pub fn at(self, offset: impl Into<Vec3>) -> Self {
        self.transformed(Affine3::from_translation(offset.into()))
    }

    /// Turns about the origin by degrees about X, Y and Z: first Z, then X, then Y.
    pub fn turned(self, degrees: impl Into<Vec3>) -> Self {
        self.transformed(Affine3::from_mat3(rotation(degrees.into())))
    }

    /// Turns about the origin so that +Y points along `direction`.
    pub fn pointing(self, direction: impl Into<Vec3>) -> Self {
        self.transformed(Affine3::from_mat3(facing(direction.into(), Vec3::Z)))
    }

    pub fn scaled(self, factors: impl Into<Vec3>) -> Self {
        self.transformed(Affine3::from_mat3(Mat3::from_diagonal(factors.into())))
    }

    /// The reflection across x = 0.
    pub fn flipped(self) -> Self {
        self.scaled([-1.0, 1.0, 1.0])
    }

    /// The mesh together with its reflection across x = 0.
    pub fn mirrored(self) -> Self {
        self.clone() + self.flipped()
    }

    pub fn transformed(mut self, transform: Affine3) -> Self {
        if transform.matrix3.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.corners.reverse());
        }
        let for_normals = transform.matrix3.inverse().transpose();
        self.each_vertex(|vertex| {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize();
        })
    }

    /// Moves every point wherever `warp` sends it.
    pub fn warped(self, warp: impl Fn(Vec3) -> Vec3) -> Self {
        self.each_vertex(|vertex| vertex.position = warp(vertex.position)).with_fresh_normals()
    }

    /// Scales X and Z by a function of the height.
    pub fn tapered(self, width: impl Fn(f32) -> f32) -> Self {
        self.warped(|point| point * vec3(width(point.y), 1.0, width(point.y)))
    }

    /// Curls the Y axis toward +Z, by so many degrees for each metre from the origin.
    pub fn bent(self, degrees_per_metre: f32) -> Self {
        let radius = 1.0 / degrees_per_metre.to_radians();
        self.warped(|point| {
            let arc = circle(point.y * degrees_per_metre / 360.0) * (radius - point.z);
            vec3(point.x, arc.y, radius - arc.x)
        })
    }
}

/// `count` copies of a part, evenly spaced about Y.
pub fn around(count: usize, part: Mesh) -> Mesh {
    (0..count).map(|index| part.clone().turned([0.0, 360.0 * index as f32 / count as f32, 0.0])).sum()
}
