//! Puts a static model together during play. It skips the levels of detail, which are most of what loading costs.

use glam::Vec3;

use super::{BakedClips, Bounds, DETAIL_LEVELS, Fit, Model, Part, Roles, Skeleton, Sphere, Surface, Vertex};

#[derive(Clone, Default)]
pub struct MeshBuilder {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub surface: Surface,
}

impl MeshBuilder {
    /// Anticlockwise as seen from the front, and flat.
    pub fn triangle(&mut self, corners: [Vec3; 3], colour: Vec3) {
        self.polygon(&corners, colour);
    }

    pub fn quad(&mut self, corners: [Vec3; 4], colour: Vec3) {
        self.polygon(&corners, colour);
    }

    fn polygon(&mut self, corners: &[Vec3], colour: Vec3) {
        let normal = (corners[2] - corners[0]).cross(corners[corners.len() - 1] - corners[1]);
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().map(|corner| Vertex::new(*corner, normal, colour.extend(1.0))));
        self.indices.extend((2..corners.len() as u32).flat_map(|last| [first, first + last - 1, first + last]));
    }

    pub fn finish(self) -> Model {
        let Self { vertices, indices, surface } = self;
        let bounds = Bounds::around(vertices.iter().map(|vertex| vertex.position.into()));
        let bounds = if vertices.is_empty() { bounds.with(Vec3::ZERO) } else { bounds };
        let levels = || std::array::from_fn(|_| 0..indices.len() as u32);
        let part =
            (!indices.is_empty()).then(|| Part { surface, visible: levels(), miniature: levels(), shadow: levels() });
        Model {
            is_matt: vertices.iter().all(Vertex::is_matt),
            vertices,
            indices,
            parts: Vec::from_iter(part),
            textures: Vec::new(),
            skeleton: Skeleton::default(),
            clips: Vec::new(),
            baked: BakedClips::default(),
            reach: Sphere { centre: bounds.centre(), radius: bounds.size().length() / 2.0 },
            detail_errors: [0.0; DETAIL_LEVELS],
            grain: [f32::INFINITY; DETAIL_LEVELS],
            skin_joints: 0,
            notices: Vec::new(),
            fit: Fit::new(Roles::NONE),
            file_hash: 0,
        }
    }
}
