//! The creatures of Bargaining: gold, ivory and fuchsia, lit with emerald.

mod auctioneer;
mod bailiff;
mod broker;
mod cutpurse;
mod die;
mod finery;
mod magpie;
mod notary;
mod usurer;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/bailiff", build: bailiff::build },
        Asset { name: "sorrow/usurer", build: usurer::build },
        Asset { name: "sorrow/magpie", build: magpie::build },
        Asset { name: "sorrow/broker", build: broker::build },
        Asset { name: "sorrow/cutpurse", build: cutpurse::build },
        Asset { name: "sorrow/notary", build: notary::build },
        Asset { name: "sorrow/die", build: die::build },
        Asset { name: "sorrow/auctioneer", build: auctioneer::build },
    ]
}
