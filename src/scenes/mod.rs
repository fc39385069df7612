//! Scenes that are not the game: contact sheets of models, and crowds for the benchmarks.

pub mod crowd;
#[cfg(not(target_arch = "wasm32"))]
pub mod melee;
#[cfg(not(target_arch = "wasm32"))]
pub mod sheet;

use glam::{Vec3, Vec4};

use crate::model::{Draft, Model, ModelError, Surface, Vertex};
use crate::render::{Instance, Look, ModelId};

/// A plain square of ground, one unit from its middle to each side.
pub fn ground_model(colour: Vec3) -> Result<Model, ModelError> {
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    let vertices = corners.map(|(x, z)| Vertex::new(Vec3::new(x, 0.0, z), Vec3::Y, Vec4::from((colour, 1.0)))).to_vec();
    Draft { vertices, triangles: vec![(Surface::default(), vec![0, 1, 2, 0, 2, 3])], ..Draft::default() }.finish()
}

pub fn ground(model: ModelId, half_width: f32) -> Instance {
    Instance {
        scale: half_width,
        look: Look { casts_shadow: false, ..Look::default() },
        ..Instance::new(model, Vec3::ZERO, 0.0)
    }
}
