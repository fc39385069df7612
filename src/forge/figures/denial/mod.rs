//! The creatures of Denial: warm pearl and berry, to stand out from its indigo lawns, with magenta lights.

mod hostess;
mod hound;
mod looking_glass;
mod mask;
mod moth;
mod ostrich;
pub(super) mod parts;
mod unseeing;
mod veil;

use crate::material::Material;
use crate::model::Asset;

const PEARL: u32 = 0xfcf0e0;
const CHAMPAGNE: u32 = 0xe4ccac;
const BLUSH: u32 = 0xf4a0b4;
const BERRY: u32 = 0xcc3c8c;
const NIGHT: u32 = 0x40163c;
const HONEY: u32 = 0xffe4a0;
const ROSE: u32 = 0xf478a8;
const SHADOW: u32 = 0xa0708c;
const MAGENTA: Material = Material::glow("Magenta", 0xff38d0, 1.3);
/// A mirror has nothing to reflect here, so it gives a little light of its own.
const GLASS: Material = Material { roughness: 0.25, ..Material::glow("Glass", 0x7080d0, 0.35) };

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/veil", build: veil::build },
        Asset { name: "sorrow/hound", build: hound::build },
        Asset { name: "sorrow/moth", build: moth::build },
        Asset { name: "sorrow/ostrich", build: ostrich::build },
        Asset { name: "sorrow/mask", build: mask::build },
        Asset { name: "sorrow/looking_glass", build: looking_glass::build },
        Asset { name: "sorrow/hostess", build: hostess::build },
        Asset { name: "sorrow/unseeing", build: unseeing::build },
    ]
}
