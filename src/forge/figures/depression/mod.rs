//! The creatures of Depression: frost-white, seafoam and orchid, to stand out from its slate, lit with cyan.

mod angler;
mod drowned;
mod frost;
mod raincloud;
mod sleeper;
mod snail;
mod toad;
mod weeper;
mod weight;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/drowned", build: drowned::build },
        Asset { name: "sorrow/weeper", build: weeper::build },
        Asset { name: "sorrow/toad", build: toad::build },
        Asset { name: "sorrow/weight", build: weight::build },
        Asset { name: "sorrow/snail", build: snail::build },
        Asset { name: "sorrow/raincloud", build: raincloud::build },
        Asset { name: "sorrow/angler", build: angler::build },
        Asset { name: "sorrow/sleeper", build: sleeper::build },
    ]
}
