//! The creatures of the Crypt. Its floor is dark and cold, so each is pale on top or carries a light of its own.

mod ashen_wyrm;
mod banshee;
mod countess;
mod gargoyle;
mod ghoul;
mod lich;
pub(super) mod moves;
mod pale_king;
pub(super) mod parts;
mod shade;
mod troll;
mod vampire;

use super::wraith;
use crate::model::Asset;

const BONE: u32 = 0xece8d4;
const GOLD: u32 = 0xecbc48;
const VOID: u32 = 0x140f24;
const SHADOW: u32 = 0x7c7898;

pub fn all() -> Vec<Asset> {
    vec![
        Asset { name: "descent/wraith", build: wraith::build },
        Asset { name: "descent/troll", build: troll::build },
        Asset { name: "descent/vampire", build: vampire::build },
        Asset { name: "descent/countess", build: countess::build },
        Asset { name: "descent/shade", build: shade::build },
        Asset { name: "descent/ghoul", build: ghoul::build },
        Asset { name: "descent/banshee", build: banshee::build },
        Asset { name: "descent/lich", build: lich::build },
        Asset { name: "descent/gargoyle", build: gargoyle::build },
        Asset { name: "descent/pale_king", build: pale_king::build },
        Asset { name: "descent/ashen_wyrm", build: ashen_wyrm::build },
    ]
}
