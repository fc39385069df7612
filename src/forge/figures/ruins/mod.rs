//! The creatures of the Ruins, a fallen sandstone keep: its dead garrison in blue, the orcs that took it, and a coven.

pub(super) mod carry;
mod coven;
mod hound;
mod knight;
pub(super) mod moves;
mod orcs;
mod paints;
mod parts;
mod sentinel;
mod skeletons;
mod slight;

use super::finish::settled;
use crate::model::{Asset, Model};
use crate::rig::Rig;
use crate::shape::Mesh;
use crate::skeleton::Clip;

const SHADOW: u32 = 0x807488;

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

/// The figure with its creases shaded, and with a death that rests on the ground.
fn finished(rig: Rig, mesh: Mesh, clips: Vec<Clip>) -> Model {
    settled(rig.into_model(mesh.occluded(0.16, SHADOW), clips))
}
