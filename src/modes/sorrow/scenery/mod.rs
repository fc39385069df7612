//! Limbo and the realms as places. A room is dressed from its tiles and a theme when it is entered, and none of it
//! touches the rules.
//!
//! `themes` reads `assets/sorrow/scenery`, and `pieces` loads what that names. `plan` measures the room, `ground` paints
//! it, and `border` and `furnishing` stand pieces on a `site`.

mod border;
mod furnishing;
mod ground;
mod lights;
mod pieces;
mod plan;
mod site;
#[cfg(test)]
mod tests;
mod themes;

use glam::Vec2;

use crate::model::ModelError;
use crate::render::{Instance, Models, Scene};
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::room::Tile;
use crate::sim::{Rng, Stream};
use crate::view::Terrain;
use lights::Light;
pub use lights::TO_SUN;
use pieces::Catalogue;
use plan::Plan;
use site::Site;
pub use themes::Theme;

/// From a door's cell to the middle of its gate.
pub const RIM: f32 = 1.7;

#[derive(Clone)]
pub struct Scenery {
    catalogue: Catalogue,
    pub terrain: Terrain,
    pub theme: &'static Theme,
    instances: Vec<Instance>,
    lights: Vec<Light>,
    /// The middles of the hazards' cells.
    pub hazards: Vec<Vec2>,
}

impl Scenery {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let (catalogue, terrain, theme) = (Catalogue::load(models)?, Terrain::new(models), themes::book().stand_in());
        Ok(Self { catalogue, terrain, theme, instances: Vec::new(), lights: Vec::new(), hazards: Vec::new() })
    }

    pub fn enter(&mut self, run: &Sorrow) {
        self.build(run, themes::book().theme_of(run));
    }

    /// Limbo heals as the Tree's roots grow, while the hero stands in it.
    pub fn keep_up(&mut self, run: &Sorrow) {
        if run.journey.is_none() && !std::ptr::eq(self.theme, themes::book().theme_of(run)) {
            self.enter(run);
        }
    }

    fn build(&mut self, run: &Sorrow, theme: &'static Theme) {
        let fixed = |seed| Rng::new(seed, Stream::Cosmetic, [0, 0]);
        let mut rng = theme.seed.map_or_else(|| run.rng(Stream::Cosmetic, 0), fixed);
        let (plan, hazard) = (Plan::of(run), themes::book().hazard_of(run));
        let ground = ground::lay(&mut self.terrain, &plan, theme, hazard, &mut rng);
        let mut site = Site::new(&plan, &ground, theme, &self.catalogue, rng);
        border::build(&mut site);
        furnishing::furnish(&mut site, hazard);
        (self.instances, self.lights, self.theme) = (site.instances, site.lights, theme);
        self.hazards = plan.centres(Tile::Hazard).collect();
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.terrain.draw(scene);
        scene.instances.extend_from_slice(&self.instances);
        self.lights.iter().for_each(|light| light.draw(scene));
    }
}
