//! What the forge makes: a model is everything that goes into one file.

use crate::material::Texture;
use crate::shape::Mesh;
use crate::skeleton::{Clip, Skeleton};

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

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        Self { mesh, ..Self::default() }
    }
}
