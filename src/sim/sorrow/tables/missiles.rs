//! The kinds of thing that fly, the hero's and the enemies' alike.

use serde::Deserialize;

use super::blasts::{Blast, Dose};
use super::looks::MissileLook;

pub const MAX_CHAIN_LEAPS: usize = 15;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Missile {
    pub name: String,
    pub speed: f32,
    pub range: f32,
    pub radius: f32,
    pub push: f32,
    /// It flies on through enemies.
    pub pierces: bool,
    pub breaks_guard: bool,
    pub chain: Option<Chain>,
    /// The share of the way to the nearest enemy that it turns in a tick.
    pub seeks: f32,
    /// It flies back from the end of its range, or from a wall.
    pub returns: bool,
    pub inflicts: Option<Dose>,
    /// Where it hits.
    pub blast: Option<Blast>,
    pub look: MissileLook,
}

/// Its blow leaps on from the enemy that it hits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Chain {
    pub leaps: usize,
    pub range: f32,
}
