//! The player's own models and their mods', which go with them from mode to mode.

use super::mod_models::ModModels;
use crate::model::{Fit, Model};
use crate::modes::Mode;
use crate::render::{ModelId, Models};
use crate::view::{Figure, Slot};

/// Each by [`Slot`].
#[derive(Default)]
pub struct CustomModels {
    pub of_mods: ModModels,
    figures: [Option<Figure>; 2],
    /// A new model takes the last one's place among the models, so that they never pile up.
    places: [Option<ModelId>; 2],
}

impl CustomModels {
    pub fn set(&mut self, slot: Slot, model: Option<Model>, models: &mut Models) {
        self.figures[slot as usize] = model.map(|model| {
            let id = match &mut self.places[slot as usize] {
                Some(id) => {
                    models.replace(*id, model);
                    *id
                }
                free => *free.insert(models.add(model)),
            };
            Figure::new(id, models, slot)
        });
    }

    /// Only a change of clips costs a new copy of the model.
    pub fn refit(&mut self, slot: Slot, fit: &Fit, models: &mut Models) {
        let Some(figure) = &mut self.figures[slot as usize] else { return };
        let model = models.get(figure.model);
        if model.roles() != fit.roles {
            match model.rebaked(&|clip| fit.roles.uses(clip)) {
                Ok(rebaked) => models.replace(figure.model, Model { fit: *fit, ..rebaked }),
                Err(error) => return log::warn!("the clips cannot be changed: {error}"),
            }
        }
        *figure = Figure::fitted(figure.model, models, slot, fit);
    }

    /// Each then needs to be refitted to its new part.
    pub fn swap(&mut self) {
        self.figures.reverse();
        self.places.reverse();
    }

    pub fn figure(&self, slot: Slot) -> Option<&Figure> {
        self.figures[slot as usize].as_ref()
    }

    pub fn apply_to(&self, mode: &mut dyn Mode) {
        mode.set_mod_models(&self.of_mods.loaded);
        [Slot::Hero, Slot::Enemy].into_iter().for_each(|slot| mode.set_custom_model(slot, self.figures[slot as usize]));
    }
}
