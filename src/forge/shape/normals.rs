//! Shading: which edges look round and which look sharp.

use std::collections::BTreeMap;

use glam::Vec3;

use super::Mesh;

impl Mesh {
    /// Every triangle is flat.
    pub fn faceted(self) -> Self {
        self.creased(1.0)
    }

    /// No edge is sharp.
    pub fn smooth(self) -> Self {
        self.creased(179.0)
    }

    /// Edges that fold by more than `degrees` are sharp, and the others round.
    pub fn creased(mut self, degrees: f32) -> Self {
        self.triangles.iter_mut().for_each(|triangle| triangle.crease = degrees);
        self.with_fresh_normals()
    }

    pub(super) fn with_fresh_normals(mut self) -> Self {
        let faces = self.faces_by_place();
        for triangle in &mut self.triangles {
            let own = triangle.area_normal().normalize_or(Vec3::Y);
            let least_cosine = libm::cosf(triangle.crease.to_radians());
            for corner in &mut triangle.corners {
                let alike = faces[&corner.place()].iter().filter(|(normal, _)| normal.dot(own) >= least_cosine);
                corner.normal = alike.map(|&(normal, angle)| normal * angle).sum::<Vec3>().normalize_or(own);
            }
        }
        self
    }

    /// The normal of each face that meets at a place, and its angle there. Weighting by the angle
    /// makes the result independent of how quads were split.
    fn faces_by_place(&self) -> BTreeMap<[i32; 3], Vec<(Vec3, f32)>> {
        let mut faces = BTreeMap::<_, Vec<_>>::new();
        for triangle in &self.triangles {
            let normal = triangle.area_normal().normalize_or_zero();
            for (index, corner) in triangle.corners.iter().enumerate() {
                let edge = |step: usize| triangle.corners[(index + step) % 3].position - corner.position;
                let angle = libm::atan2f(edge(1).cross(edge(2)).length(), edge(1).dot(edge(2)));
                faces.entry(corner.place()).or_default().push((normal, angle));
            }
        }
        faces
    }
}
