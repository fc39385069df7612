//! The creatures of the Void. Its floor is violet-black, so each has a bright hue of its own, and few touch it.

mod hollow_star;
mod lodestone;
mod manta;
mod mote;
mod moves;
mod null_knight;
mod parts;
mod stalker;
mod watcher;

use crate::model::Asset;

const NOTHING: u32 = 0x040208;
const PORCELAIN: [u32; 3] = [0x9088b8, 0xdcd8ec, 0xfffcf8];

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/watcher", build: watcher::build },
        Asset { name: "descent/stalker", build: stalker::build },
        Asset { name: "descent/null_knight", build: null_knight::build },
        Asset { name: "descent/mote", build: mote::build },
        Asset { name: "descent/lodestone", build: lodestone::build },
        Asset { name: "descent/manta", build: manta::build },
        Asset { name: "descent/hollow_star", build: hollow_star::build },
    ]
}
