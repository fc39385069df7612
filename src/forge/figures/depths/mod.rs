//! The creatures of the Depths. Its floor is a dark blue-green, so each is warm, pale or lit, in a hue of its own.

mod borer;
mod crab;
mod eel;
mod fisher;
mod jelly;
mod kraken;
mod parts;
mod serpent;
mod shambler;
mod strand;
mod tentacle;

use crate::model::Asset;

const IVORY: u32 = 0xf8f0d8;
const INK: u32 = 0x101828;
const GULLET: u32 = 0x481424;
const SHADOW: u32 = 0x708090;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/eel", build: eel::build },
        Asset { name: "descent/crab", build: crab::build },
        Asset { name: "descent/shambler", build: shambler::build },
        Asset { name: "descent/fisher", build: fisher::build },
        Asset { name: "descent/jelly", build: jelly::build },
        Asset { name: "descent/borer", build: borer::build },
        Asset { name: "descent/tentacle", build: tentacle::build },
        Asset { name: "descent/kraken", build: kraken::build },
    ]
}
