//! What the forge makes: a model is everything that goes into one file.

use glam::{Affine3, Vec3};

use crate::material::Texture;
use crate::shape::Mesh;
use crate::skeleton::{Clip, Pose, Skeleton};

/// A named recipe, written to `NAME.glb`.
pub struct Asset {
    pub name: &'static str,
    pub build: fn() -> Model,
}

#[derive(Default)]
pub struct Model {
    pub mesh: Mesh,
    /// Empty for a static model.
    pub skeleton: Skeleton,
    pub clips: Vec<Clip>,
    /// The image of the materials that are `textured`.
    pub texture: Option<Texture>,
}

impl Model {
    /// Where each of the mesh's vertices is in a pose.
    pub fn skinned(&self, pose: &Pose) -> Vec<Vec3> {
        let skeleton = &self.skeleton;
        let from_rest = |joint| skeleton.frame(pose, joint) * Affine3::from_translation(-skeleton.position(joint));
        let joints: Vec<Affine3> = (0..skeleton.joints.len()).map(from_rest).collect();
        self.mesh
            .vertices()
            .map(|v| v.weights.0.iter().map(|&(joint, share)| joints[joint].transform_point3(v.position) * share).sum())
            .collect()
    }
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        Self { mesh, ..Self::default() }
    }
}
