//! What outlasts a run: shards, Souls, and what the Tree of Sorrow has grown from them.

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::entities::Cause;
use super::tables::{Boon, BoonKind, EnemyKind, Family, Memory, Realm, Tables, Upgrade, Weapon};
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

/// What happened in the last run, for the story to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub killer: Option<Cause>,
    pub room: u8,
    pub at_boss: bool,
    pub near_win: bool,
    /// It went further in its realm than any before.
    pub new_best: bool,
    pub long_way: bool,
    pub weapon: Id<Weapon>,
    pub family: Option<Id<Family>>,
    pub memory: Option<Id<Memory>>,
    pub falls_in_a_row: u32,
    /// Falls since the last new best.
    pub stalled: u32,
    pub was_offered_mercy: bool,
}

impl Facts {
    fn fits(&self, tables: &Tables) -> bool {
        !matches!(self.killer, Some(Cause::Foe(kind)) if !tables.enemies.contains(kind))
            && tables.weapons.contains(self.weapon)
            && self.family.is_none_or(|family| tables.families.contains(family))
            && self.memory.is_none_or(|memory| tables.memories.contains(memory))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those unspent, and what the upgrades and keepsakes owned would cost in this edition.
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
    /// Rises whenever a choice that lasts or the last run changes, so that the latest of several runs' can be told.
    pub changes: u32,

    /// On the peddler and to thieves, since the run began.
    pub shards_spent: u32,
    pub keepsakes: Counts<Boon>,
    /// The one that is carried.
    pub keepsake: Option<Id<Boon>>,
    /// The ranks chosen for the long way.
    pub burdens: Counts<Boon>,
    /// One more than the heaviest load that each has carried through it.
    pub heaviest: Counts<Weapon>,
    pub mercy: bool,
    pub deaths_with_mercy: u32,
    pub memories: Counts<Memory>,
    /// With each boss.
    pub meetings: Counts<EnemyKind>,
    pub wins: Counts<EnemyKind>,
    pub best_rooms: Counts<Realm>,
    pub facts: Option<Facts>,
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
        let keepsakes = self.keepsakes.iter().map(|(id, _)| u32::from(tables.boons[id].price));
        let paid: u32 = self.upgrades(tables).map(Upgrade::shards).chain(keepsakes).sum();
        i64::from(self.shards_gathered) - i64::from(self.shards_spent) - i64::from(paid)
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
        self.owned.add(upgrade);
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
        let Self { taught, met_the_tree, accepted, .. } = *self;
        let owned = owned.collect();
        let rest = if tables.has_signs() { self.bounded_beyond_the_tree(tables) } else { Self::default() };
        Self {
            shards_gathered,
            realms_beaten,
            owned,
            deaths,
            taught,
            met_the_tree,
            accepted,
            weapon,
            last_run,
            changes,
            ..rest
        }
    }

    fn bounded_beyond_the_tree(&self, tables: &Tables) -> Self {
        let keepsakes = self.keepsakes.within(&tables.boons, |boon| (boon.kind == BoonKind::Keepsake).into());
        let of_bosses =
            |counts: &Counts<EnemyKind>| counts.within(&tables.enemies, |kind| if kind.boss { u8::MAX } else { 0 });
        Self {
            shards_spent: self.shards_spent.min(MAX_COUNT),
            keepsake: self.keepsake.filter(|keepsake| keepsakes.has(*keepsake)),
            keepsakes,
            burdens: self
                .burdens
                .within(&tables.boons, |boon| if boon.kind == BoonKind::Burden { boon.max } else { 0 }),
            heaviest: self.heaviest.within(&tables.weapons, |_| u8::MAX),
            mercy: self.mercy && tables.mercy.is_some(),
            deaths_with_mercy: self.deaths_with_mercy.min(MAX_COUNT),
            memories: self.memories.within(&tables.memories, |_| 1),
            meetings: of_bosses(&self.meetings),
            wins: of_bosses(&self.wins),
            best_rooms: self.best_rooms.within(&tables.realms, |realm| realm.rooms + 1),
            facts: self.facts.filter(|facts| facts.fits(tables)),
            ..Self::default()
        }
    }
}
