//! Limbo and the realms: their length, their hazard, who lives there, and how they harden room by room.

use serde::Deserialize;

use super::enemies::EnemyKind;
use super::layouts::Layout;
use super::looks::PlaceLook;
use super::stats::StatBlock;
use crate::sim::table::Link;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limbo {
    pub layout: Link<Layout>,
    /// What the lessons have the hero strike, and then fight.
    pub dummy: Link<EnemyKind>,
    pub sparring_partner: Link<EnemyKind>,
    pub look: PlaceLook,
}

/// The share of wounds that Mercy turns aside.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mercy {
    pub share: f32,
    pub for_each_death: f32,
    pub most: f32,
    /// Deaths in a row.
    pub offered_after: u32,
}

/// The run through every realm that follows Acceptance.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LongWay {
    /// Its gate's.
    pub name: String,
    /// For each realm, what multiplies the health of its enemies and of its bosses.
    pub health: Vec<Ramp>,
    pub boss_health: Vec<f32>,
    /// Added to the hero's.
    pub stats: StatBlock,
}

/// A value in a realm's first room, and in its last.
pub type Ramp = [f32; 2];

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Realm {
    pub name: String,
    /// On the way to its boss.
    pub rooms: u8,
    pub rooms_a_chest: u8,
    /// Ways that end blind. With any, its doors also lead back, and a map is shown.
    pub branches: u8,
    /// What the end of a blind way pays, beside a heart.
    pub hoard_shards: u16,
    /// Each room has several ways on, and its doors bear the signs. Only a blind way then leads back.
    pub forks: bool,
    /// Its ramps rise slowly at first, and steeply at the end.
    pub eases_in: bool,
    pub hazard: Hazard,
    pub natives: Vec<Native>,
    pub boss: Link<EnemyKind>,
    pub boss_layout: Link<Layout>,
    pub lesser_boss: Option<Link<EnemyKind>>,
    pub lesser_boss_room: u8,
    pub wave_size: Ramp,
    pub waves: Ramp,
    /// The next wave comes when this few enemies are left.
    pub next_wave_at: usize,
    /// How many more than that may be left.
    pub wave_overlap: Ramp,
    /// How many may attack at once. Any number, if it is left out.
    pub attackers: Option<Ramp>,
    /// How far from its spawn point an enemy may appear.
    pub scatter: f32,
    /// Multiplies each enemy's own.
    pub health: Ramp,
    pub tough_share: Ramp,
    /// From 0, the most open layouts, to 2, the most intricate.
    pub intricacy: Ramp,
    /// For each native killed.
    pub shard_chance: f32,
    pub heart_chance: f32,
    /// Shown as the boss's fight begins.
    pub boss_hint: String,
    /// What the Tree says after a death here, and after the first victory.
    pub advice: String,
    pub victory: Vec<String>,
    #[cfg_attr(test, schemars(skip))]
    pub look: PlaceLook,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Native {
    pub enemy: Link<EnemyKind>,
    /// How often it is met, beside the others. At or below zero it is not.
    pub weight: Ramp,
    /// How many more of its kind come with it.
    #[serde(default)]
    pub companions: u8,
    /// Standing at once.
    pub most: Option<u8>,
    /// It comes only once a wave has others to stand in front of it.
    #[serde(default)]
    pub needs_cover: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    /// Blades rise from it every few seconds.
    #[default]
    Glass,
    /// Burns whoever lingers.
    Lava,
    /// Slows the hero, and holds back the dash.
    Chains,
    /// The hero slides.
    Ice,
}

impl Realm {
    /// In a room, counted from 1.
    pub fn at(&self, [first, last]: Ramp, depth: u8) -> f32 {
        let (gone, all) = (f32::from(depth.clamp(1, self.rooms) - 1), f32::from(self.rooms - 1));
        first + (last - first) * if self.eases_in { gone * gone / all } else { gone } / all
    }
}
