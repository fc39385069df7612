//! The kits that the Sorrow builds its places from.
//!
//! A room is an island of 2 m cells over a backdrop. Each realm's module makes the same pieces, with their origin
//! at the middle of a cell, from the shared `paving`, `rim`, `stonework`, `ornaments` and `backdrop`.

mod anger;
mod backdrop;
mod bargaining;
mod denial;
mod depression;
mod limbo;
mod mirrors;
pub(super) mod ornaments;
pub(super) mod paving;
mod rim;
pub(super) mod stonework;
#[cfg(test)]
mod tests;

use crate::model::Asset;
use crate::shape::Mesh;

/// Lighter than the Chamber's shade, as these meshes are coarse and one dark corner tints a whole face.
const PROP_SHADE: u32 = 0x7c8098;

/// Assets named `sorrow/REALM_PIECE`, each built by the realm's function `PIECE` and then by `finish`.
macro_rules! pieces {
    ($realm:ident, $finish:path: $($piece:ident)*) => {
        vec![$(Asset {
            name: concat!("sorrow/", stringify!($realm), "_", stringify!($piece)),
            build: || $finish($realm::$piece()).into(),
        }),*]
    };
}

macro_rules! kit {
    ($realm:ident $(, $extra:ident)*) => {
        [
            pieces!($realm, std::convert::identity: floor_a floor_b floor_c edge litter_a litter_b backdrop $($extra)*),
            pieces!($realm, shaded: block pillar gate lamp spire_a spire_b spire_c),
        ]
    };
}

pub fn all() -> Vec<Asset> {
    let kits = [
        kit!(limbo),
        kit!(denial, hazard, spikes),
        kit!(anger, hazard),
        kit!(bargaining, hazard),
        kit!(depression, hazard),
    ];
    kits.into_iter().flatten().flatten().collect()
}

pub(super) fn shaded(prop: Mesh) -> Mesh {
    prop.occluded(0.45, PROP_SHADE)
}
