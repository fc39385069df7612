//! Keeps the models of the mods in play loaded. A browser may have to fetch a decoder first, so they arrive later.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::model::{Model, Trim};
use crate::mods::Shelf;
use crate::platform;
use crate::render::Models;
use crate::view::ModModel;

/// A model's name and its file.
type ModelFile = (String, Arc<[u8]>);
type Arrival = (ModelFile, Result<Model, String>);

#[derive(Default)]
pub struct ModModels {
    pub loaded: Vec<ModModel>,
    shelf: Arc<Shelf>,
    wanted: Vec<ModelFile>,
    arrivals: Rc<RefCell<Vec<Arrival>>>,
}

impl ModModels {
    /// Returns whether [`Self::loaded`] has changed. `complain` is told of each model that cannot be used.
    pub fn follow(&mut self, shelf: &Arc<Shelf>, models: &mut Models, mut complain: impl FnMut(&str)) -> bool {
        let mut has_changed = !Arc::ptr_eq(shelf, &self.shelf);
        if has_changed {
            self.want(shelf);
        }
        for (file, model) in self.arrivals.take().into_iter().filter(|(file, _)| self.wanted.contains(file)) {
            let name = &file.0;
            let Ok(model) = model.inspect_err(|why| complain(&format!("cannot use a mod's {name}.glb: {why}"))) else {
                continue;
            };
            // It takes a place that has come free, so that models never pile up as an author edits one.
            match self.loaded.iter_mut().find(|known| known.name.is_empty()) {
                Some(free) => {
                    models.replace(free.figures[0].model, model);
                    *free = ModModel::new(name, free.figures[0].model, models);
                }
                None => self.loaded.push(ModModel::new(name, models.add(model), models)),
            }
            has_changed = true;
        }
        has_changed
    }

    fn want(&mut self, shelf: &Arc<Shelf>) {
        let before = std::mem::replace(&mut self.wanted, shelf.models().into_iter().cloned().collect());
        for (name, _) in before.iter().filter(|file| !self.wanted.contains(file)) {
            self.loaded.iter_mut().filter(|model| model.name == *name).for_each(|model| model.name.clear());
        }
        for file in self.wanted.iter().filter(|file| !before.contains(file)).cloned() {
            let arrivals = self.arrivals.clone();
            platform::spawn(async move {
                let alone = |_: &str| Err("a mod's model must be one whole .glb".into());
                let model = platform::load_model(&file.1, &alone, Trim::ToCharacter).await;
                arrivals.borrow_mut().push((file, model));
            });
        }
        self.shelf = shelf.clone();
    }
}
