//! Those whom the Descent's player meets as people, and the things that pass for loot: the five classes, two
//! friendly figures and three mimics.

mod mage;
mod mimics;
mod necromancer;
mod person;
mod rogue;
mod shopkeeper;
mod wanderer;
mod warrior;

use super::armed::bow;
use crate::model::{Asset, Model};

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/warrior", build: warrior::build },
        Asset { name: "descent/rogue", build: rogue::build },
        Asset { name: "descent/mage", build: mage::build },
        Asset { name: "descent/necromancer", build: necromancer::build },
        Asset { name: "descent/ranger", build: ranger },
        Asset { name: "descent/shopkeeper", build: shopkeeper::build },
        Asset { name: "descent/wanderer", build: wanderer::build },
        Asset { name: "descent/mimic_chest", build: mimics::chest::build },
        Asset { name: "descent/mimic_item", build: mimics::flask::build },
        Asset { name: "descent/mimic_door", build: mimics::door::build },
    ]
}

/// The Sorrow's archer, whose braced shot serves for his abilities.
fn ranger() -> Model {
    let mut model = bow::build();
    model.clips.iter_mut().filter(|clip| clip.name == "Heavy").for_each(|clip| clip.name = "Cast");
    model
}
