//! The creatures of a mode's deeper places, which a browser downloads during play. Others stand in for them until then.
//!
//! `assets/web/late-models.json` lists them for the packer.

use crate::assets::Pack;
use crate::model::{Model, ModelError};

#[derive(Clone)]
pub struct LateModels {
    /// The mode's own pack, which on a desktop holds them all, then the one that follows it.
    packs: [Pack; 2],
    awaited: Vec<&'static str>,
}

impl LateModels {
    pub fn new(packs: [Pack; 2]) -> Self {
        Self { packs, awaited: Vec::new() }
    }

    /// None if it has yet to come, and then [`Self::next_arrival`] will give it.
    pub fn load(&mut self, name: &'static str) -> Result<Option<Model>, ModelError> {
        let [first, rest] = self.packs;
        match first.model(name) {
            Err(_) if !rest.is_here() => {
                self.awaited.extend((!self.awaited.contains(&name)).then_some(name));
                Ok(None)
            }
            loaded => loaded.or_else(|error| rest.model(name).or(Err(error))).map(Some),
        }
    }

    /// One at a time, so that no frame waits for them all.
    pub fn next_arrival(&mut self) -> Option<(&'static str, Model)> {
        let name = self.awaited.pop_if(|_| self.packs[1].is_here())?;
        let model = self.load(name).inspect_err(|error| log::warn!("the model {name} is unusable: {error}"));
        Some((name, model.ok()??))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::assets::{late_models, withhold_late_models};
    use crate::modes::{ModeInfo, RunSource};
    use crate::render::{Models, Scene};
    use crate::ruleset::Ruleset;
    use crate::sim::descent::Descent;
    use crate::sim::sorrow::Sorrow;
    use crate::sim::{Run, Setup, Skill};

    #[test]
    fn no_hero_and_no_native_of_a_first_place_comes_late() {
        let mut first = BTreeSet::new();
        for tables in Sorrow::editions().iter().map(|edition| &edition.tables) {
            let realm = &tables.realms.rows()[0];
            let kinds = realm.natives.iter().map(|native| &native.enemy).chain([&tables.limbo.sparring_partner]);
            first.extend(kinds.map(|kind| ("sorrow", tables.enemies[kind.id].look.model.clone())));
        }
        for tables in Descent::editions().iter().map(|edition| &edition.tables) {
            let natives = tables.species.rows().iter().filter(|species| species.lives_on(1) && species.weight > 0);
            first.extend(natives.map(|species| ("descent", species.model.clone())));
            first.extend(tables.classes.rows().iter().map(|class| ("descent", class.model.clone())));
        }
        first.retain(|(mode, name)| late_models(mode).contains(name));
        assert!(first.is_empty(), "take {first:?} out of assets/web/late-models.json");
    }

    #[test]
    fn a_mode_plays_with_stand_ins_and_then_takes_in_one_late_model_at_a_time() {
        for (name, depth) in [("sorrow", 30), ("descent", 12)] {
            withhold_late_models(true);
            let (info, mut models) = (ModeInfo::of(Ruleset::named(name).unwrap()), Models::default());
            let run = (info.load_run)(RunSource::Bot { seed: 1, skill: Skill::Skilled, setup: Setup::default() });
            let mut mode = (info.load_view)(run.unwrap().finish().unwrap(), &mut models).unwrap();
            mode.skip_to(depth);
            let mut scene = Scene::default();
            mode.draw(0.0, 1.5, &mut scene);
            assert!(!scene.instances.is_empty() || name == "descent");
            assert!(!mode.take_late_model(&mut models));

            withhold_late_models(false);
            let arrivals = std::iter::from_fn(|| mode.take_late_model(&mut models).then_some(())).count();
            assert_eq!(arrivals, late_models(name).len(), "assets/web/late-models.json names only creatures");
        }
    }
}
