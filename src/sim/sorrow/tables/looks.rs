//! How rows look and sound. The rules never read these, so they may change within an edition.
//!
//! Models are files of `assets/models/sorrow`. Icons, sounds and music are named as the view's enums are, in snake case.

use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::stats::Stat;

/// In sRGB. A `Vec3` is linear light.
pub type Colour = [u8; 3];

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct WeaponLook {
    /// On its stand.
    pub model: String,
    /// The hero, holding it.
    pub hero: String,
    pub icon: String,
    pub sound: String,
    pub heavy_sound: String,
    pub heavy_shake: f32,
    /// Every hit lands as hard as the end of a combo.
    pub weighty: bool,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MissileLook {
    pub shape: MissileShape,
    /// By default gold for the hero's, and the place's `enemy_light` for an enemy's.
    #[cfg_attr(test, schemars(with = "[f32; 3]"))]
    pub light: Option<Vec3>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MissileShape {
    #[default]
    Orb,
    Arrow,
    Crescent,
    /// A sliver of glass or ice.
    Sliver,
    /// A coin or a plate.
    Disc,
    Axe,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct BoonLook {
    pub icon: String,
    /// Of one with no family.
    pub colour: Colour,
    /// The figure that its card shows before and after.
    pub label: String,
    pub reading: Reading,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    #[default]
    Damage,
    Crit,
    Hearts,
    Arc,
    DashCooldown,
    BlastDamage,
    Fixed([String; 2]),
    /// The rest are read from the row at its strength, by `Boon::figure`. This is its first effect that has a number.
    Effect,
    Bonus,
    Rhythm,
    /// One of its stats or its buff's: as it is, as a percentage of one, and in seconds.
    Stat(Stat),
    Percent(Stat),
    Seconds(Stat),
    None,
}

/// Of a family, a sign or a mark.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct IconLook {
    pub icon: String,
    pub colour: Colour,
    /// Of a family's boons, as they fire.
    pub sound: String,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PropLook {
    pub model: String,
    pub sound: String,
    /// It falls over, rather than fly apart.
    pub topples: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UpgradeLook {
    pub icon: String,
    /// As shares of the Tree's picture, from its top left.
    pub place: Vec2,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EnemyLook {
    pub model: String,
    pub scale: Option<f32>,
    #[cfg_attr(test, schemars(with = "[f32; 3]"))]
    pub tint: Option<Vec3>,
    pub shadowless: bool,
    /// A ring on the ground marks it out.
    pub ringed: bool,
    /// It plays `Attack` rather than `Cast` for its leaps, and for blows that are not swipes.
    pub lunges: bool,
    /// The rest are for a boss's entrance. This is the line under its name.
    pub epithet: String,
    pub arrival: Arrival,
    /// As with a family's sound, it also picks the pieces that fly.
    pub arrival_sound: String,
    /// By default the place's `enemy_light`.
    #[cfg_attr(test, schemars(with = "[f32; 3]"))]
    pub light: Option<Vec3>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    /// It breaks out of the ground.
    #[default]
    Rise,
    /// It drops like a stone.
    Fall,
    /// It floats down.
    Descend,
    /// It spins up out of nothing.
    Whirl,
    /// It comes together from dust.
    Gather,
}

/// Of Limbo or a realm.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlaceLook {
    /// What the names of its floors, walls and props begin with.
    pub kit: String,
    pub music: String,
    pub sun: Vec3,
    pub sky: Vec3,
    pub bounce: Vec3,
    pub fog: Colour,
    /// Of its lamps and gates.
    pub lamp_light: Vec3,
    /// Of its enemies' bolts and blows.
    pub enemy_light: Vec3,
    pub weather: Weather,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weather {
    pub kind: WeatherKind,
    pub count: u32,
    /// How far a particle goes in its life.
    pub drift: Vec3,
    pub life_seconds: f32,
    pub size: f32,
    pub colour: Vec3,
    /// From 0, which only adds light, to 1, which hides what is behind.
    pub cover: f32,
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeatherKind {
    #[default]
    Flakes,
    Mist,
    Rain,
}
