//! What outlasts a run: shards, Souls, and what the Tree of Sorrow has grown from them.

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::tables::{Realm, Tables, Upgrade, Weapon};
use crate::sim::table::Id;

pub const MAX_COUNT: u32 = 1 << 24;

/// How the last run ended, which the Tree speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LastRun {
    /// There has been none since the Tree last spoke.
    #[default]
    None,
    Fell(Id<Realm>),
    Prevailed(Id<Realm>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those unspent, and what the upgrades owned would cost in this edition.
    pub shards_gathered: u32,
    /// Each gave one Soul.
    pub realms_beaten: u8,
    pub owned: Counts<Upgrade>,
    pub deaths: u32,
    pub taught: bool,
    pub met_the_tree: bool,
    /// The Tree's last dialogue has been heard.
    pub accepted: bool,
    pub weapon: Id<Weapon>,
    pub last_run: LastRun,
    /// Rises whenever the weapon or the last run changes, so that the latest of several runs' can be told.
    pub changes: u32,
}

impl Progress {
    /// One that was taken twice is named twice.
    pub fn upgrades<'a>(&self, tables: &'a Tables) -> impl Iterator<Item = &'a Upgrade> {
        self.owned.iter().flat_map(|(id, count)| std::iter::repeat_n(&tables.upgrades[id], count.into()))
    }

    pub fn roots(&self, tables: &Tables) -> u8 {
        self.upgrades(tables).filter(|upgrade| upgrade.is_root()).count() as u8
    }

    /// Unspent.
    pub fn souls(&self, tables: &Tables) -> u8 {
        self.realms_beaten.saturating_sub(self.roots(tables))
    }

    /// Unspent. Shards that were spent in two runs buy both things, and leave a debt.
    pub fn balance(&self, tables: &Tables) -> i64 {
        i64::from(self.shards_gathered) - i64::from(self.upgrades(tables).map(Upgrade::shards).sum::<u32>())
    }

    pub fn shards(&self, tables: &Tables) -> u32 {
        self.balance(tables).max(0) as u32
    }

    pub fn can_buy(&self, tables: &Tables, id: Id<Upgrade>) -> bool {
        let upgrade = &tables.upgrades[id];
        let is_affordable = match upgrade.is_root() {
            true => self.souls(tables) > 0,
            false => !self.owned.has(id) && self.shards(tables) >= upgrade.shards(),
        };
        is_affordable && upgrade.needs.as_ref().is_none_or(|needed| self.owned.has(needed.id))
    }

    pub fn grow(&mut self, upgrade: Id<Upgrade>) {
        self.owned = std::mem::take(&mut self.owned).with(upgrade);
    }

    pub fn is_open(&self, realm: Id<Realm>) -> bool {
        self.taught && realm.index() <= self.realms_beaten
    }

    /// Within the bounds that the rules rely on, whatever a file said.
    pub(super) fn bounded(&self, tables: &Tables) -> Self {
        let realms_beaten = self.realms_beaten.min(tables.souls());
        // One Soul can be spent in two runs, and still grows only one root.
        let mut souls = realms_beaten;
        let owned = tables.upgrades.iter().map(|(id, upgrade)| {
            let count = self.owned.get(id).min(if upgrade.is_root() { souls } else { 1 });
            souls -= if upgrade.is_root() { count } else { 0 };
            count
        });
        let [shards_gathered, deaths, changes] =
            [self.shards_gathered, self.deaths, self.changes].map(|count| count.min(MAX_COUNT));
        let weapon = if tables.weapons.contains(self.weapon) { self.weapon } else { Id::default() };
        let last_run = match self.last_run {
            LastRun::Fell(realm) | LastRun::Prevailed(realm) if !tables.realms.contains(realm) => LastRun::None,
            known => known,
        };
        Self { shards_gathered, realms_beaten, owned: owned.collect(), deaths, weapon, last_run, changes, ..*self }
    }
}
