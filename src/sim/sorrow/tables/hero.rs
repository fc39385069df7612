//! Weapons, boons and upgrades, and the triggers and effects that they are built from.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;

use super::looks::{BoonLook, UpgradeLook, WeaponLook};
use super::missiles::Missile;
use super::stats::StatBlock;
use crate::sim::table::Link;

/// When a boon's effects happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// As it is taken.
    Take,
    /// After each light attack.
    Attack,
    /// After the last attack of the weapon's combo.
    ComboEnd,
    DashEnd,
}

/// What a boon or a heavy attack does. A `share` is of the damage of the attack that set it off.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum HeroEffect {
    /// So many hearts.
    Heal(f32),
    Shoot {
        /// By default the weapon's.
        missile: Option<Link<Missile>>,
        /// From the way that the hero aims.
        #[serde(default)]
        radians: f32,
        share: f32,
    },
    Blast(Blast),
    /// Enemies' shots within the swing fly back as this missile.
    Deflect {
        missile: Link<Missile>,
        share: f32,
    },
    /// The dash under way, or else a new one, deals the heavy attack's damage to all on its line.
    #[default]
    PiercingDash,
}

/// A blow to everything round the hero.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Blast {
    pub radius: f32,
    /// Of its own, which the hero's `damage` multiplies.
    pub damage: f32,
    pub share: f32,
    pub push: f32,
    pub breaks_guard: bool,
    pub stagger_ticks: u32,
    /// How brightly it is drawn.
    pub glow: f32,
}

#[derive(Debug, Default, Deserialize)]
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
    pub pedestal: Vec2,
    pub look: WeaponLook,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub damage: f32,
    /// Until the next.
    pub ticks: u16,
}

/// The share of their speed that the hero keeps, and for how long after an attack.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slowdown {
    pub speed: f32,
    pub ticks: u32,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boon {
    pub name: String,
    pub text: String,
    /// It is offered only with this one.
    pub weapon: Option<Link<Weapon>>,
    /// How many a run may hold. Its stats count for each, and its effects once.
    pub max: u8,
    /// How often it is offered, beside the others.
    pub weight: u16,
    pub stats: StatBlock,
    /// What the weapon shoots instead of its own.
    pub missile: Option<Link<Missile>>,
    pub on: BTreeMap<Trigger, Vec<HeroEffect>>,
    /// The skilled bot takes the highest on offer.
    pub bot_worth: u8,
    pub look: BoonLook,
}

impl Default for Boon {
    fn default() -> Self {
        let (name, text, stats, on, look) = Default::default();
        Self { name, text, weapon: None, max: 1, weight: 1, stats, missile: None, on, bot_worth: 1, look }
    }
}

impl Boon {
    pub fn effects(&self, trigger: Trigger) -> &[HeroEffect] {
        self.on.get(&trigger).map_or(&[], Vec::as_slice)
    }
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
