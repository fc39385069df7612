//! The player's own models as they know them: by name, with the choices that they made on the model page.

use serde_json::Value;

use super::current_run::CurrentRun;
use crate::menus::models::{OwnModel, SIZES, Wardrobe};
use crate::model::{Fit, Model, Role};
use crate::render::{Models, Scene};
use crate::store::{ModelChoices, SaveQueue};
use crate::view::{Slot, Stage};

#[derive(Default)]
pub struct OwnModels {
    pub wardrobe: Wardrobe,
    /// The part for which the player has been asked to pick a file.
    pub picking_for: Option<Slot>,
    remembered: Vec<ModelChoices>,
    /// Each part's file, and its fit as it was last acted on.
    worn: [Option<(u64, Fit)>; 2],
    /// Made when the page first opens.
    stage: Option<Stage>,
}

impl OwnModels {
    pub fn remembering(remembered: Vec<ModelChoices>) -> Self {
        Self { remembered, ..Self::default() }
    }

    /// The part that a file takes: the one that it was picked for, while that page is still open; otherwise the hero,
    /// or the enemy if it is the hero already. Also says whether it then stops being the hero.
    pub fn part_for(&mut self, model: &Model, is_picking: bool) -> (Slot, bool) {
        let is_again = self.worn[Slot::Hero as usize].is_some_and(|(hash, _)| hash == model.file_hash);
        match self.picking_for.take().filter(|_| is_picking) {
            Some(slot) => (slot, false),
            None => (if is_again { Slot::Enemy } else { Slot::Hero }, is_again),
        }
    }

    /// Gives a part to a model, as the player last fitted it, or back to the built-in one.
    pub fn set(&mut self, slot: Slot, named: Option<(String, Model)>, current: &mut CurrentRun, models: &mut Models) {
        let own = named.as_ref().map(|(name, model)| {
            let choices = self.remembered.iter().find(|choices| choices.hash == hex(model.file_hash));
            OwnModel {
                name: name.clone(),
                clips: model.clips.iter().map(|clip| clip.name.clone()).collect(),
                notices: model.notices.clone(),
                found: model.fit,
                fit: choices.map_or(model.fit, |choices| recalled(choices, model)),
            }
        });
        let worn = own.as_ref().zip(named.as_ref()).map(|(own, (_, model))| (model.file_hash, own.fit));
        (self.wardrobe.models[slot as usize], self.worn[slot as usize]) = (own, worn);
        current.change_models(|custom| {
            custom.set(slot, named.map(|(_, model)| model), models);
            worn.iter().for_each(|(_, fit)| custom.refit(slot, fit, models));
        });
    }

    /// The hero's model and the enemy's change places.
    pub fn swap(&mut self, current: &mut CurrentRun, models: &mut Models) {
        self.wardrobe.models.reverse();
        self.worn.reverse();
        current.change_models(|custom| {
            custom.swap();
            for (slot, worn) in [Slot::Hero, Slot::Enemy].into_iter().zip(&self.worn) {
                worn.iter().for_each(|(_, fit)| custom.refit(slot, fit, models));
            }
        });
    }

    /// Shows and saves whatever the page has changed.
    pub fn follow_page(&mut self, slot: Slot, current: &mut CurrentRun, models: &mut Models, saves: &mut SaveQueue) {
        let (Some(own), Some((hash, worn))) = (&self.wardrobe.models[slot as usize], &mut self.worn[slot as usize])
        else {
            return;
        };
        if std::mem::replace(worn, own.fit) != own.fit {
            current.change_models(|custom| custom.refit(slot, &own.fit, models));
            let choices = to_remember(*hash, own);
            choices.clone().add_to(&mut self.remembered);
            saves.run(None, |store| store.save_model_choices(choices));
        }
    }

    pub fn animate(&mut self, slot: Slot, seconds: f32, current: &CurrentRun) {
        if let (Some(stage), Some(figure)) = (&mut self.stage, current.custom_figure(slot)) {
            stage.animate(figure, slot, self.wardrobe.view.role, seconds);
        }
    }

    pub fn draw(&mut self, slot: Slot, aspect: f32, current: &CurrentRun, models: &mut Models, scene: &mut Scene) {
        if let Some(figure) = current.custom_figure(slot) {
            self.stage.get_or_insert_with(|| Stage::new(models)).draw(figure, &self.wardrobe.view, aspect, scene);
        }
    }
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

/// Roles that the player left alone are not stored, so that they gain from a better guess in a later version.
fn to_remember(hash: u64, own: &OwnModel) -> ModelChoices {
    let Fit { yaw_degrees, size_percent, roles } = own.fit;
    let mut choices = ModelChoices { hash: hex(hash), yaw_degrees, size_percent, clips: Default::default() };
    for role in Role::each(|role| role).into_iter().filter(|role| roles.clip(*role) != own.found.roles.clip(*role)) {
        choices.clips.insert(role.key(), roles.clip(role).into());
    }
    choices
}

/// The file may have been edited by hand, so whatever is out of range is brought in or passed over.
fn recalled(choices: &ModelChoices, model: &Model) -> Fit {
    let mut roles = model.roles();
    for role in Role::each(|role| role) {
        match choices.clips.get(&role.key()).map(|clip| (clip, clip.as_u64())) {
            Some((Value::Null, _)) => roles.set(role, None),
            Some((_, Some(clip))) if clip < model.clips.len() as u64 => roles.set(role, Some(clip as usize)),
            _ => {}
        }
    }
    Fit { yaw_degrees: choices.yaw_degrees % 360, size_percent: choices.size_percent.clamp(SIZES[0], SIZES[1]), roles }
}
