//! The rows that floors are made from.

use serde::{Deserialize, Deserializer};

use super::BiomeLook;
use crate::sim::table::Link;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Biome {
    pub name: String,
    pub sight: i32,
    /// Each is the least and the most.
    pub room_width: [i32; 2],
    pub room_height: [i32; 2],
    pub rooms: u8,
    /// Corridors beyond those that join every room.
    pub loops: u8,
    /// How much corridors wander.
    pub winding: i32,
    pub door_percent: i32,
    #[serde(default)]
    pub generator: Generator,
    #[serde(default)]
    pub terrain: TerrainPlan,
    #[serde(default)]
    #[cfg_attr(test, schemars(skip))]
    pub look: BiomeLook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Generator {
    #[default]
    Rooms,
    Caverns,
    Islands,
}

/// How much of each kind of terrain a floor has, where there is room for it.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct TerrainPlan {
    pub grass: i32,
    pub pools: i32,
    /// The widest that a pool may be. One of 2 or more is deep in the middle.
    pub pool_radius: i32,
    pub chasms: i32,
    pub braziers: i32,
    pub pods: i32,
    pub vents: i32,
    pub crystals: i32,
    /// Pairs of them.
    pub rifts: i32,
    /// How often a floor has an alcove behind a secret door, and one behind a grate.
    pub secret_percent: i32,
    pub lock_percent: i32,
}

/// What a floor at one depth is made with.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FloorRow {
    #[serde(deserialize_with = "name_or_number")]
    #[cfg_attr(test, schemars(with = "Link<Biome>"))]
    pub biome: Link<Biome>,
    pub enemies: i32,
    /// Percentages of each enemy's listed health and attack.
    pub health: i32,
    pub attack: i32,
    pub items: i32,
    pub traps: i32,
    pub rooms: i32,
    pub shop: bool,
}

/// A number is the biome's place in its table, which linking turns into its name.
fn name_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Link<Biome>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a biome's name or number")]
    enum Written {
        Name(String),
        Number(u8),
    }

    Ok(match Written::deserialize(deserializer)? {
        Written::Name(name) => name.into(),
        Written::Number(place) => place.to_string().into(),
    })
}
