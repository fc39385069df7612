//! The walls, dressing, terrain, traps and items that the Descent builds its floors from.
//!
//! A floor is a grid of 1.5 m cells. A wall runs along X from the middle of one cell to the next, and posts stand where
//! it turns. `solids`, `relief`, `masonry` and `stuff` hold what the models share.

mod crypt;
mod depths;
mod doors;
mod flats;
mod furniture;
mod growth;
mod items;
mod lairs;
mod lights;
mod masonry;
mod monuments;
mod relief;
mod remains;
mod rocks;
mod ruins;
mod solids;
mod stairs;
mod stores;
mod stuff;
#[cfg(test)]
mod tests;
mod traps;
mod void;
mod wares;
mod warren;
mod wonders;

use std::convert::identity;

use super::realms::shaded;
use crate::model::Asset;

const HALF_CELL: f32 = 0.75;
const TALL_WALL: f32 = 2.4;

/// Assets named `descent/PREFIXPIECE`, each built by the module's function `PIECE` and then by `finish`.
macro_rules! pieces {
    ($prefix:expr, $module:ident, $finish:path: $($piece:ident)*) => {
        vec![$(Asset {
            name: concat!("descent/", $prefix, stringify!($piece)),
            build: || $finish($module::$piece()).into(),
        }),*]
    };
}

pub fn all() -> Vec<Asset> {
    let sets = [
        pieces!("warren_", warren, identity: wall_a wall_b post rock pillar floor_a floor_b),
        pieces!("ruins_", ruins, identity: wall_a wall_b wall_c post rock pillar floor_a floor_b floor_c),
        pieces!("crypt_", crypt, identity: wall_a wall_b post pillar floor_a floor_b floor_c),
        pieces!("depths_", depths, identity: wall_a wall_b post rock),
        pieces!("void_", void, identity: pillar floor_a floor_b),
        pieces!("", warren, identity: timbers roots cart ladder toadstools burrow cobweb),
        pieces!("", ruins, identity: fallen_column rubble ivy fern tree niche),
        pieces!("", ruins, shaded: statue fountain),
        pieces!("", crypt, identity: skull window cross cage),
        pieces!("", crypt, shaded: skulls ossuary tomb coffin),
        pieces!("", depths, identity: stalagmites blue_fungus pink_fungus brackets coral wreck),
        pieces!("", void, identity: islet quartz gate orrery blossom eclipse),
        pieces!("", rocks, identity: crag stones kerbstones),
        pieces!("", stores, shaded: barrel crate_box sacks urn table shelves bookcase rack cauldron),
        pieces!("", wares, shaded: stall),
        pieces!("", stores, identity: bed books shield banner logs),
        pieces!("", wares, identity: tent alembic hoard looking_glass),
        pieces!("", lights, identity: torch lantern candles candelabrum fire_bowl),
        pieces!("", flats, identity: rug runner mosaic orbits ledger straw leaves pebbles boards rails splinters),
        pieces!("", flats, identity: glimmer planks marble clinker old_web whirl lilies),
        pieces!("", lairs, identity: cocoon palisade war_drum rib cinders),
        pieces!("", lairs, shaded: eggs throne great_skull idol),
        pieces!("", doors, identity: jambs door_arch door_posts lintel leaf grate door_locked),
        pieces!("", growth, identity: grass grass_flat ash pod cloud),
        pieces!("", wonders, identity: vent crystal rift),
        pieces!("", stairs, identity: stairs),
        pieces!("", monuments, shaded: shrine altar gong gravestone),
        pieces!("", furniture, shaded: lectern mirror counter),
        pieces!("", remains, identity: bones web),
        pieces!("trap_", traps, identity: spike dart gas teleport alarm),
        pieces!("item_", items, identity: potion ring amulet scroll wand throwable key gold),
        pieces!("", items, identity: potion_dye ring_dye amulet_dye scroll_dye wand_dye),
    ];
    sets.into_iter().flatten().collect()
}
