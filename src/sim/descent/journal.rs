//! What a run has met and done, for the codex, the achievements and the unlocks. No rule reads it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::content::{ItemKind, Species, Tables};
use crate::sim::table::Id;

/// Saves hold them by their place, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Counter {
    ChasmKills,
    FireKills,
    LightningKills,
    GasKills,
    Secrets,
    Locks,
    Braziers,
    Rifts,
    Potions,
    BadPotions,
    Mimics,
    Traps,
    Purchases,
    Graves,
    Finales,
    Shifts,
    SelfShocks,
    Burns,
    Dodges,
}

/// Each list is by id, and ends at its last entry that is not zero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    pub counters: Vec<u16>,
    /// One for having seen it, and one more for each kill.
    pub species: Vec<u16>,
    pub items: Vec<u16>,
}

fn entry(list: &mut Vec<u16>, index: usize) -> &mut u16 {
    list.resize(list.len().max(index + 1), 0);
    &mut list[index]
}

impl Journal {
    pub fn count(&mut self, counter: Counter) {
        let count = entry(&mut self.counters, counter as usize);
        *count = count.saturating_add(1);
    }

    pub fn meet(&mut self, species: Id<Species>) {
        let met = entry(&mut self.species, species.index().into());
        *met = 1.max(*met);
    }

    pub fn kill(&mut self, species: Id<Species>) {
        let met = entry(&mut self.species, species.index().into());
        *met = 1.max(*met).saturating_add(1);
    }

    pub fn hold(&mut self, kind: Id<ItemKind>) {
        *entry(&mut self.items, kind.index().into()) = 1;
    }

    pub fn is_valid(&self, tables: &Tables) -> bool {
        self.counters.len() <= Counter::VARIANTS.len()
            && self.species.len() <= tables.species.rows().len()
            && self.items.len() <= tables.items.rows().len()
    }

    /// By name, which means the same in every edition.
    pub fn earnings(&self, tables: &'static Tables) -> impl Iterator<Item = (String, u64)> {
        let counters = Counter::VARIANTS.iter().map(|counter| ("did", <&str>::from(counter))).zip(&self.counters);
        let species = tables.species.rows().iter().map(|row| ("met", row.name.as_str())).zip(&self.species);
        let items = tables.items.rows().iter().map(|row| ("item", row.name.as_str())).zip(&self.items);
        let earned = counters.chain(species).chain(items).filter(|(_, amount)| **amount > 0);
        earned.map(|((prefix, name), amount)| (format!("{prefix}:{name}"), (*amount).into()))
    }
}
