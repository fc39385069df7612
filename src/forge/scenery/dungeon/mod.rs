//! The kits, furniture, traps and items that the Descent builds its floors from.
//!
//! A floor is a grid of 1.5 m cells, and each piece has its origin at the middle of one. `warren`, `ruins` and `crypt`
//! make the same pieces, and `relief`, `masonry`, `remains` and `stuff` hold what the models share.

mod crypt;
mod depths;
mod doors;
mod edges;
mod furniture;
mod growth;
mod items;
mod masonry;
mod monuments;
mod relief;
mod remains;
mod ruins;
mod stairs;
mod stuff;
#[cfg(test)]
mod tests;
mod traps;
mod void;
mod warren;
mod wonders;

use std::convert::identity;

use super::realms::shaded;
use crate::model::Asset;

const HALF_CELL: f32 = 0.75;
const TALL_WALL: f32 = 1.7;
const LOW_WALL: f32 = 0.45;

/// Assets named `descent/PREFIXPIECE`, each built by the module's function `PIECE` and then by `finish`.
macro_rules! pieces {
    ($prefix:expr, $module:ident, $finish:path: $($piece:ident)*) => {
        vec![$(Asset {
            name: concat!("descent/", $prefix, stringify!($piece)),
            build: || $finish($module::$piece()).into(),
        }),*]
    };
}

macro_rules! kit {
    ($prefix:literal, $biome:ident) => {
        pieces!($prefix, $biome, identity: floor_a floor_b floor_c wall_a wall_b wall_low pillar lamp litter_a litter_b)
    };
}

pub fn all() -> Vec<Asset> {
    let sets = [
        kit!("warren_", warren),
        kit!("ruins_", ruins),
        kit!("crypt_", crypt),
        kit!("depths_", depths),
        kit!("void_", void),
        pieces!("", doors, shaded: door door_open door_locked grate),
        pieces!("", growth, identity: grass grass_flat ash pod),
        pieces!("", wonders, identity: vent crystal rift),
        pieces!("", edges, identity: water shore shore_corner brink cliff),
        pieces!("", stairs, identity: stairs),
        pieces!("", monuments, shaded: shrine altar obelisk gravestone),
        pieces!("", furniture, shaded: bookcase mirror counter),
        pieces!("", remains, identity: bones web),
        pieces!("trap_", traps, identity: spike dart gas teleport alarm),
        pieces!("item_", items, identity: potion ring amulet scroll wand throwable key gold),
        pieces!("", items, identity: potion_dye ring_dye amulet_dye scroll_dye wand_dye),
    ];
    sets.into_iter().flatten().collect()
}
