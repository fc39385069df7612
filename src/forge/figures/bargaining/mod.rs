//! The creatures of Bargaining: gold, ivory and crimson, lit with emerald.

mod bailiff;
mod broker;
mod finery;
mod magpie;
mod usurer;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/bailiff", build: bailiff::build },
        Asset { name: "sorrow/usurer", build: usurer::build },
        Asset { name: "sorrow/magpie", build: magpie::build },
        Asset { name: "sorrow/broker", build: broker::build },
    ]
}
