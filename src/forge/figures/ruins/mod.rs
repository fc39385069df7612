//! The creatures of the Ruins, a fallen sandstone keep: its dead garrison in blue, the orcs that took it, and a coven.

mod coven;
mod hound;
mod kit;
mod knight;
mod orcs;
mod sentinel;
mod skeletons;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/orc_berserker", build: orcs::berserker::build },
        Asset { name: "descent/orc_captain", build: orcs::captain::build },
        Asset { name: "descent/warlord", build: orcs::warlord::build },
        Asset { name: "descent/skeleton", build: skeletons::swordsman::build },
        Asset { name: "descent/skeleton_archer", build: skeletons::archer::build },
        Asset { name: "descent/cultist", build: coven::cultist::build },
        Asset { name: "descent/hexer", build: coven::hexer::build },
        Asset { name: "descent/war_hound", build: hound::build },
        Asset { name: "descent/sentinel", build: sentinel::build },
        Asset { name: "descent/headless_knight", build: knight::build },
    ]
}
