//! The pieces that the Sorrow's places are furnished with. `assets/sorrow/scenery` combines and colours them.
//!
//! A piece stands on y = 0 and faces +Z, and one that hangs on a wall is modelled in place on `masonry::wall`.
//! Stone, rock and plants are modelled in [`GREY`], and take a place's colour for the first word of their name.

mod anger;
mod bargaining;
mod denial;
mod depression;
mod goods;
mod inlays;
mod joinery;
mod lamps;
mod masonry;
mod mirrors;
mod monuments;
pub(super) mod ornaments;
pub(super) mod paving;
mod plants;
mod rocks;
pub(super) mod stonework;
#[cfg(test)]
mod tests;

use std::convert::identity;

use crate::model::Asset;
use crate::shape::Mesh;

/// Lighter than the Chamber's shade, as these meshes are coarse and one dark corner tints a whole face.
const PROP_SHADE: u32 = 0x7c8098;
/// Cool at the foot and warm on top, about a quarter of white. The game's tints are four times the colour wanted.
const GREY: stonework::Tones = [0x686c7a, 0x989692];

/// Assets named `sorrow/FAMILY_PIECE`, each built by the module's function `PIECE` and then by `finish`.
macro_rules! pieces {
    ($family:literal, $module:ident, $finish:path: $($piece:ident)*) => {
        vec![$(Asset {
            name: concat!("sorrow/", $family, "_", stringify!($piece)),
            build: || $finish($module::$piece()).into(),
        }),*]
    };
}

pub fn all() -> Vec<Asset> {
    let families = [
        pieces!("stone", masonry, shaded: wall ruin pier post parapet trough arch gate rubble),
        pieces!("stone", masonry, identity: kerb kerb_worn steps),
        pieces!("stone", monuments, shaded: balustrade column stump plinth pediment urn mourner headstone basin),
        pieces!("rock", rocks, identity: boulder lump pebbles crag columns cairn),
        pieces!("snow", rocks, identity: drift coping),
        pieces!("leaf", plants, identity: crown cypress willow fallen),
        pieces!("shrub", plants, identity: bush hedge fern ivy fir lilies),
        pieces!("bark", plants, identity: trunk snag),
        pieces!("grass", plants, identity: tuft reeds),
        pieces!("bloom", plants, identity: flowers roses spires),
        pieces!("wood", goods, shaded: barrel bench chair fence logs cart shelves pilings),
        pieces!("wood", goods, identity: case),
        pieces!("goods", goods, shaded: sacks pots books),
        pieces!("cloth", goods, identity: banner rug awning),
        pieces!("lamp", lamps, identity: lantern post candles candelabra brazier torch window garland campfire),
        pieces!("inlay", inlays, identity: flags rosette eye wheel coin cracks),
        pieces!("denial", denial, shaded: mirror armchair table clock),
        pieces!("denial", denial, identity: glass splinters spikes),
        pieces!("anger", anger, shaded: anvil crucible hearth furnace chimney blades gear pillar),
        pieces!("anger", anger, identity: coals stakes),
        pieces!("bargaining", bargaining, shaded: scales stacks coffer hourglass rostrum),
        pieces!("bargaining", bargaining, identity: heap coins papers chains),
        pieces!("depression", depression, shaded: cottage boat belfry anchor bed),
        pieces!("depression", depression, identity: fir ice floe),
    ];
    families.into_iter().flatten().collect()
}

pub(super) fn shaded(prop: Mesh) -> Mesh {
    prop.occluded(0.45, PROP_SHADE)
}
