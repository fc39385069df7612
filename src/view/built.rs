//! A mesh that a view makes during play, when it can no longer add to the models.

use std::sync::Arc;

use glam::Vec3;

use crate::model::{MeshBuilder, Model};
use crate::render::{Instance, Look, ModelId, Models, Scene};

#[derive(Clone)]
pub struct Built {
    id: ModelId,
    model: Option<Arc<Model>>,
}

impl Built {
    /// Keeps a place among the models.
    pub fn new(models: &mut Models) -> Self {
        Self { id: models.add(MeshBuilder::default().finish()), model: None }
    }

    pub fn set(&mut self, mesh: MeshBuilder) {
        self.model = (!mesh.indices.is_empty()).then(|| Arc::new(mesh.finish()));
    }

    pub fn draw(&self, look: Look, scene: &mut Scene) {
        if let Some(model) = &self.model {
            scene.rebuilt.push((self.id, model.clone()));
            scene.instances.push(Instance { look, ..Instance::new(self.id, Vec3::ZERO, 0.0) });
        }
    }
}
