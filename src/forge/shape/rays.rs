//! Casting rays at a mesh, through a tree of bounding boxes.

use glam::Vec3;

use super::Mesh;

const LEAF_SIZE: usize = 4;

pub struct RayTarget {
    min: Vec3,
    max: Vec3,
    contents: Contents,
}

enum Contents {
    Triangles(Vec<[Vec3; 3]>),
    Halves(Box<[RayTarget; 2]>),
}

impl RayTarget {
    pub fn new(mesh: &Mesh) -> Self {
        Self::around(mesh.triangles.iter().map(|triangle| triangle.corners.map(|corner| corner.position)).collect())
    }

    fn around(mut triangles: Vec<[Vec3; 3]>) -> Self {
        let min = triangles.iter().flatten().fold(Vec3::MAX, |min, &point| min.min(point)) - 1e-4;
        let max = triangles.iter().flatten().fold(Vec3::MIN, |max, &point| max.max(point)) + 1e-4;
        if triangles.len() <= LEAF_SIZE {
            return Self { min, max, contents: Contents::Triangles(triangles) };
        }
        let axis = (max - min).max_position();
        let along = |[a, b, c]: &[Vec3; 3]| a[axis] + b[axis] + c[axis];
        triangles.sort_by(|a, b| along(a).total_cmp(&along(b)));
        let upper = triangles.split_off(triangles.len() / 2);
        Self { min, max, contents: Contents::Halves(Box::new([Self::around(triangles), Self::around(upper)])) }
    }

    /// How far the ray goes before it meets the mesh, or `reach` if it gets that far.
    pub fn distance(&self, origin: Vec3, direction: Vec3, reach: f32) -> f32 {
        let (to_min, to_max) = ((self.min - origin) / direction, (self.max - origin) / direction);
        if to_min.min(to_max).max_element().max(0.0) > to_min.max(to_max).min_element().min(reach) {
            return reach;
        }
        match &self.contents {
            Contents::Triangles(triangles) => {
                triangles.iter().filter_map(|triangle| intersect(triangle, origin, direction)).fold(reach, f32::min)
            }
            Contents::Halves(halves) => {
                halves.iter().fold(reach, |reach, half| half.distance(origin, direction, reach))
            }
        }
    }
}

/// Möller and Trumbore's test, with a little slack so that no ray slips between two triangles.
fn intersect(&[a, b, c]: &[Vec3; 3], origin: Vec3, direction: Vec3) -> Option<f32> {
    const SLACK: f32 = 1e-4;
    let (ab, ac, from_a) = (b - a, c - a, origin - a);
    let (p, q) = (direction.cross(ac), from_a.cross(ab));
    let determinant = ab.dot(p);
    let (u, v, distance) = (from_a.dot(p) / determinant, direction.dot(q) / determinant, ac.dot(q) / determinant);
    (u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK && distance > 0.0).then_some(distance)
}
