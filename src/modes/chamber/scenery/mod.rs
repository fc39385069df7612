//! The Chamber as a place: a ruined ring in a dark forest, under a pool of sun. None of it touches the rules.

mod air;
mod glow;
mod layout;
mod prop;
#[cfg(test)]
mod tests;

use glam::Vec3;
use strum::VariantArray;

use crate::model::ModelError;
use crate::render::{Instance, Look, ModelId, Models, Scene};
use crate::sim::Rng;
use layout::Placement;
use prop::Prop;

#[derive(Clone)]
pub struct Scenery {
    /// By [`Prop`].
    models: Vec<ModelId>,
    placements: Vec<Placement>,
    instances: Vec<Instance>,
}

impl Scenery {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let models =
            Prop::VARIANTS.iter().map(|prop| Ok(models.add(prop.load()?))).collect::<Result<_, ModelError>>()?;
        Ok(Self { models, placements: Vec::new(), instances: Vec::new() })
    }

    /// Lays out a new room.
    pub fn arrange(&mut self, rng: Rng) {
        self.placements = layout::room(rng);
        self.instances = self.placements.iter().map(|placement| self.instance(placement)).collect();
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.atmosphere = air::atmosphere();
        scene.instances.extend_from_slice(&self.instances);
        for placement in &self.placements {
            glow::draw(scene, placement);
        }
        air::drift(scene);
    }

    fn instance(&self, placement: &Placement) -> Instance {
        let Placement { prop, at, yaw, scale, tint } = *placement;
        let look = Look { tint, sway: prop.sway(), casts_shadow: at.length() < prop.shadow_range(), ..Look::default() };
        Instance { scale, look, ..Instance::new(self.models[prop as usize], Vec3::new(at.x, 0.0, at.y), yaw) }
    }
}
