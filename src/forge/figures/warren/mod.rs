//! The creatures of the Warren: vermin, goblins, spiders and what grows in the damp.

mod gnash;
mod goblins;
mod ooze;
mod parts;
mod rat_king;
pub(super) mod spiders;
mod sporeling;

use super::finish::resized;
use super::{bat, rat};
use crate::model::Asset;

const BONE: u32 = 0xf2e6c4;
const BONE_SHADE: u32 = 0xb89c70;
const GOLD: u32 = 0xffc838;
const STEEL: u32 = 0xd4dce4;
const IRON: u32 = 0x687080;
const WOOD: u32 = 0xb07c44;
const CRIMSON: u32 = 0xc8302c;
const GULLET: u32 = 0x38141c;
const SHADOW: u32 = 0x887880;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/rat", build: || resized(rat::build(), 0.85) },
        Asset { name: "descent/bat", build: || resized(bat::build(), 0.7) },
        Asset { name: "descent/rat_king", build: rat_king::build },
        Asset { name: "descent/goblin", build: goblins::knifer::build },
        Asset { name: "descent/goblin_slinger", build: goblins::slinger::build },
        Asset { name: "descent/goblin_thief", build: goblins::thief::build },
        Asset { name: "descent/goblin_chief", build: goblins::chief::build },
        Asset { name: "descent/spider", build: spiders::hunter::build },
        Asset { name: "descent/spiderling", build: spiders::spiderling::build },
        Asset { name: "descent/ooze", build: ooze::build },
        Asset { name: "descent/sporeling", build: sporeling::build },
        Asset { name: "descent/gnash", build: gnash::build },
        Asset { name: "descent/brood_mother", build: spiders::mother::build },
    ]
}
