//! What rooms pay and what stands in them: signs, memories, the peddler's prices, and props.

use serde::Deserialize;

use super::boons::Family;
use super::effects::HeroEffect;
use super::looks::{IconLook, PropLook};
use super::realms::Realm;
use super::stats::StatBlock;
use crate::sim::table::Link;

/// The first row is what a realm's first room pays.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SignKind {
    pub name: String,
    pub text: String,
    pub pays: Pays,
    /// A boon's. Any, if it is left out.
    pub family: Option<Link<Family>>,
    /// To a hero with no boon, it offers only those that give something for others to use.
    pub starts_a_build: bool,
    /// Counted from 0.
    pub least_rarity: u8,
    /// These two come with whatever else it pays.
    pub shards: u16,
    pub heals: f32,
    /// In force during its room's fight.
    pub ordeal: StatBlock,
    pub weight: u16,
    /// It is posted only here, and from this room on.
    pub realm: Option<Link<Realm>>,
    pub from_room: u8,
    pub bot_worth: u8,
    pub look: IconLook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pays {
    #[default]
    Boon,
    Rank,
    Shards,
    /// One more, for the run.
    Heart,
    Peddler,
    Spring,
    Memory,
}

/// Found in their order within a realm, and kept for good. Profiles store the name.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Memory {
    pub name: String,
    pub realm: Link<Realm>,
    pub lines: Vec<String>,
}

/// In shards.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peddler {
    pub boon: u16,
    pub rank: u16,
    pub healing: u16,
    /// The hearts that `healing` buys.
    pub heals: u8,
}

/// A thing in a room that the hero can strike. Its effects' `share` is of the health of a middling enemy there.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PropKind {
    pub name: String,
    /// In a layout.
    pub letter: char,
    pub radius: f32,
    pub effects: Vec<HeroEffect>,
    pub shard_chance: f32,
    /// With none it breaks.
    pub rearm_ticks: u32,
    pub look: PropLook,
}
