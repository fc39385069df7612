//! What is on one square of a floor, and what the hero remembers of it.

use serde::{Deserialize, Serialize};

use super::content::TrapKind;
use super::grid::{Cover, Tile};
use crate::sim::table::Id;

/// All that there is to know of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ground {
    pub tile: Tile,
    pub cover: Option<Cover>,
    pub trap: Option<Id<TrapKind>>,
}

impl Ground {
    pub fn is_hazard(self) -> bool {
        matches!(self.cover, Some(Cover::Fire | Cover::Gas))
    }

    /// As it looks to one who has not searched it.
    pub fn as_seen(self, knows_trap: bool) -> Self {
        let tile = if self.tile == Tile::SecretDoor { Tile::Wall } else { self.tile };
        Self { tile, trap: self.trap.filter(|_| knows_trap), ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cell {
    pub ground: Ground,
    pub cover_turns: u8,
    /// As the hero last saw it, without any trap that they have not found.
    pub memory: Option<Ground>,
}

impl Cell {
    pub fn blocks_sight(&self) -> bool {
        self.ground.tile.is_opaque() || self.ground.cover == Some(Cover::Smoke)
    }
}
