//! Those whom the Descent's player meets as people, and the things that pass for loot: the eight classes, two
//! friendly figures and three mimics. A class has no weapon in its hand: the game puts there the one in use.

mod bard;
mod druid;
mod mage;
mod mimics;
mod necromancer;
mod paladin;
mod person;
mod rogue;
mod shopkeeper;
mod wanderer;
mod warrior;

pub use bard::lute::mesh as lute;
pub use druid::crook;
pub use mage::staff;
pub use necromancer::sickle;
pub use paladin::gear::hammer as blessed_hammer;
pub use rogue::dagger;

use super::armed::bow;
use crate::model::{Asset, Model};
use crate::skeleton::Clip;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/warrior", build: warrior::build },
        Asset { name: "descent/rogue", build: rogue::build },
        Asset { name: "descent/mage", build: mage::build },
        Asset { name: "descent/necromancer", build: necromancer::build },
        Asset { name: "descent/ranger", build: ranger },
        Asset { name: "descent/bard", build: bard::build },
        Asset { name: "descent/paladin", build: paladin::build },
        Asset { name: "descent/druid", build: druid::build },
        Asset { name: "descent/druid_bear", build: druid::bear::build },
        Asset { name: "descent/druid_hawk", build: druid::hawk::build },
        Asset { name: "descent/druid_serpent", build: druid::serpent::build },
        Asset { name: "descent/shopkeeper", build: shopkeeper::build },
        Asset { name: "descent/wanderer", build: wanderer::build },
        Asset { name: "descent/mimic_chest", build: mimics::chest::build },
        Asset { name: "descent/mimic_item", build: mimics::flask::build },
        Asset { name: "descent/mimic_door", build: mimics::door::build },
    ]
}

/// The Sorrow's archer, whose braced shot serves for his abilities. His `Backhand` is for a weapon that is no bow.
fn ranger() -> Model {
    let mut model = bow::empty_handed(|rig, ready| {
        let [_, cut] = person::manner::forehand(ready).attack(rig, ready);
        Clip { name: "Backhand", ..cut }
    });
    model.clips.iter_mut().filter(|clip| clip.name == "Heavy").for_each(|clip| clip.name = "Cast");
    model
}
