//! The ranger as the Sorrow arms him: with a sword, an axe or a bow.
//!
//! The rules land a blow on the tick that it starts, so every strike connects within 0.11 s and spends the rest of
//! its time on the follow-through.

mod axe;
pub(super) mod bow;
pub(super) mod moves;
pub(super) mod sword;
#[cfg(test)]
mod tests;
pub mod weapons;

use crate::model::Asset;

/// A strike is over in a few frames, and needs keys between them to keep its arc.
const STRIKE_RATE: f32 = 72.0;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "sorrow/ranger_sword", build: sword::build },
        Asset { name: "sorrow/ranger_axe", build: axe::build },
        Asset { name: "sorrow/ranger_bow", build: bow::build },
    ]
}
