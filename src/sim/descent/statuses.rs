//! The statuses that one creature is under, and the turns that each has left.

use serde::{Deserialize, Serialize};

use super::content::{MAX_STATUSES, Mechanic, Status, Tables, Trait};
use crate::sim::table::Id;

/// After reading one from a save, call [`Self::refresh`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
pub struct Statuses {
    /// By id.
    turns: [u8; MAX_STATUSES],
    /// What their rows come to, since the rules ask it of every creature many times a turn: a bit for each
    /// [`Mechanic`], and whether any has traits.
    mechanics: u8,
    gives_traits: bool,
}

impl Statuses {
    pub fn has(&self, mechanic: Mechanic) -> bool {
        self.mechanics & (1 << mechanic as u8) != 0
    }

    pub fn gives_traits(&self) -> bool {
        self.gives_traits
    }

    pub fn turns_of(&self, status: Id<Status>) -> u8 {
        self.turns.get(usize::from(status.index())).copied().unwrap_or(0)
    }

    /// Those in force, in their table's order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<Status>, u8)> + use<> {
        (0..).map(Id::new).zip(self.turns).filter(|(_, turns)| *turns > 0)
    }

    /// How much of a trait they give together.
    pub fn amount_of(&self, tables: &Tables, name: Trait) -> i32 {
        if self.gives_traits { self.iter().map(|(status, _)| tables[status].traits.get(name)).sum() } else { 0 }
    }

    pub fn set(&mut self, tables: &Tables, status: Id<Status>, turns: u8) {
        self.turns[usize::from(status.index())] = turns;
        self.refresh(tables);
    }

    pub fn count_down(&mut self, tables: &Tables) {
        // Every status has a mechanic or traits.
        if self.mechanics != 0 || self.gives_traits {
            self.turns = self.turns.map(|turns| turns.saturating_sub(1));
            self.refresh(tables);
        }
    }

    pub fn refresh(&mut self, tables: &Tables) {
        (self.mechanics, self.gives_traits) = (0, false);
        for (status, _) in self.iter() {
            self.mechanics |= tables[status].mechanic.map_or(0, |mechanic| 1 << mechanic as u8);
            self.gives_traits |= tables[status].traits != Default::default();
        }
    }
}

impl From<Vec<u8>> for Statuses {
    fn from(turns: Vec<u8>) -> Self {
        Self { turns: std::array::from_fn(|index| turns.get(index).copied().unwrap_or(0)), ..Self::default() }
    }
}

impl From<Statuses> for Vec<u8> {
    fn from(statuses: Statuses) -> Self {
        statuses.turns[..statuses.iter().last().map_or(0, |(last, _)| usize::from(last.index()) + 1)].into()
    }
}
