//! Weapons, and the upgrades that the Tree grows.

use glam::Vec2;
use serde::Deserialize;

use super::effects::HeroEffect;
use super::looks::{UpgradeLook, WeaponLook};
use super::missiles::Missile;
use super::stats::StatBlock;
use crate::sim::table::Link;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub combo: Vec<Attack>,
    /// With one it shoots, and without it swings.
    pub missile: Option<Link<Missile>>,
    pub range: f32,
    pub arc_radians: f32,
    pub slowdown: Slowdown,
    /// How far a swing pushes an enemy.
    pub push: f32,
    pub heavy_damage: f32,
    pub heavy: HeroEffect,
    /// Where in Limbo it is taken up.
    #[cfg_attr(test, schemars(with = "[f32; 2]"))]
    pub pedestal: Vec2,
    pub look: WeaponLook,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub damage: f32,
    /// Until the next.
    pub ticks: u16,
}

/// The share of their speed that the hero keeps, and for how long after an attack.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Slowdown {
    pub speed: f32,
    pub ticks: u32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    pub name: String,
    /// What profiles call it, in every edition.
    pub key: String,
    pub text: String,
    /// A second paragraph for its card.
    pub note: String,
    pub stats: StatBlock,
    /// Its stats count only with this one in hand.
    pub weapon: Option<Link<Weapon>>,
    pub price: Price,
    pub needs: Option<Link<Upgrade>>,
    pub look: UpgradeLook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    /// A branch, which grows once.
    Shards(u16),
    /// A root, which grows for each Soul.
    #[default]
    Soul,
}

impl Upgrade {
    pub fn is_root(&self) -> bool {
        self.price == Price::Soul
    }

    pub fn shards(&self) -> u32 {
        if let Price::Shards(shards) = self.price { shards.into() } else { 0 }
    }
}
