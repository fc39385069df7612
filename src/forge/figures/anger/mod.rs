//! The creatures of Anger: pale ash, plum and bone, to stand out from its charcoal and lava, lit from within by embers.

mod brute;
mod drummer;
mod furnace;
mod grudge;
mod imp;
pub(super) mod joints;
mod kiln;
pub(super) mod parts;
mod porcupine;
mod salamander;

use crate::material::Material;
use crate::model::Asset;

const BONE: u32 = 0xf0e4c8;
const ASH: u32 = 0xe4ccf0;
const PLUM: u32 = 0xb880d8;
const SOOT: u32 = 0x2c2830;
const ORCHID: u32 = 0xc87cdc;
const SHADOW: u32 = 0x806090;
const EMBER: Material = Material::glow("Ember", 0xffc010, 1.7);
const MAGMA: Material = Material::glow("Magma", 0xff7008, 1.3);

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/imp", build: imp::build },
        Asset { name: "sorrow/brute", build: brute::build },
        Asset { name: "sorrow/salamander", build: salamander::build },
        Asset { name: "sorrow/drummer", build: drummer::build },
        Asset { name: "sorrow/porcupine", build: porcupine::build },
        Asset { name: "sorrow/kiln", build: kiln::build },
        Asset { name: "sorrow/grudge", build: grudge::build },
        Asset { name: "sorrow/furnace", build: furnace::build },
    ]
}
