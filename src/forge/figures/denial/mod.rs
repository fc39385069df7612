//! The creatures of Denial: pearl and silver, to stand out from its dusky floor, with cold magenta lights.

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

const PEARL: u32 = 0xf2eef6;
const SILVER: u32 = 0xbcc0d8;
const LILAC: u32 = 0xa490d4;
const VIOLET: u32 = 0x6638a8;
const NIGHT: u32 = 0x261a44;
const ICE: u32 = 0xb4ecf8;
const ROSE: u32 = 0xe878b8;
const SHADOW: u32 = 0x8478b0;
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
