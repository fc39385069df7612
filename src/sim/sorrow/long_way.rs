//! After Acceptance: the run through every realm, its Burdens, and the hero that its Daily gives everyone.

use super::counts::Counts;
use super::events::SorrowEvent;
use super::progress::Progress;
use super::tables::{Boon, BoonKind, Tables, Weapon};
use super::{Phase, Sorrow};
use crate::sim::table::Id;

/// The choice that sets out.
pub const BEGIN: u8 = 101;

/// Ranks that add up to a load, taken in the order of their table.
pub fn burdens_for(tables: &Tables, load: u32) -> Counts<Boon> {
    let ranks = tables.of_kind(BoonKind::Burden).flat_map(|(id, burden)| std::iter::repeat_n(id, burden.max.into()));
    ranks.take(load as usize).fold(Counts::default(), Counts::with)
}

impl Progress {
    /// One who has finished the campaign: every branch, the roots in turn, and an empty purse.
    pub fn finished(tables: &Tables, weapon: Id<Weapon>) -> Self {
        let mut progress = Self { weapon, realms_beaten: tables.souls(), ..Self::default() };
        (progress.taught, progress.met_the_tree, progress.accepted) = (true, true, true);
        let (roots, branches): (Vec<_>, Vec<_>) = tables.upgrades.ids().partition(|id| tables.upgrades[*id].is_root());
        let roots = roots.into_iter().cycle().take(tables.souls().into());
        roots.chain(branches).for_each(|upgrade| progress.grow(upgrade));
        Self { shards_gathered: progress.balance(tables).unsigned_abs() as u32, ..progress }
    }

    /// The sum of the Burdens' ranks.
    pub fn load(&self) -> u32 {
        self.burdens.iter().map(|(_, rank)| u32::from(rank)).sum()
    }

    /// Absent until the long way has been won with this weapon.
    pub fn heaviest_load(&self, weapon: Id<Weapon>) -> Option<u32> {
        self.heaviest.get(weapon).checked_sub(1).map(u32::from)
    }
}

impl Sorrow {
    /// A choice is a place among the Burdens, whose rank rises and then starts over, or [`BEGIN`]. Any other leaves.
    pub(super) fn choose_burden(&mut self, choice: u8) {
        match self.tables().of_kind(BoonKind::Burden).nth(choice.into()) {
            Some((id, burden)) => {
                let rank = self.progress.burdens.get(id);
                self.progress.burdens.set(id, if rank < burden.max { rank + 1 } else { 0 });
                self.events.push(SorrowEvent::Armed);
            }
            None => {
                (self.phase, self.progress.changes) = (Phase::Calm, self.progress.changes + 1);
                if choice == BEGIN {
                    self.set_out();
                }
            }
        }
    }

    pub(super) fn set_out(&mut self) {
        self.is_long_way = true;
        self.begin_journey(Id::default());
    }

    /// Once a boss has fallen: on to the next realm, if there is one to go on to.
    pub(super) fn go_on_or_end(&mut self) {
        let next =
            self.journey.and_then(|journey| self.tables().realms.ids().nth(usize::from(journey.realm.index()) + 1));
        match next.filter(|_| self.is_long_way) {
            Some(realm) => self.enter_realm(realm),
            None => self.end(Phase::Prevailed),
        }
    }

    /// A run with Mercy sets no record.
    pub(super) fn record_load(&mut self) {
        let (weapon, load) = (self.progress.weapon, self.progress.load().min(u32::from(u8::MAX) - 1) as u8);
        if !self.had_mercy {
            self.progress.heaviest.set(weapon, self.progress.heaviest.get(weapon).max(load + 1));
        }
    }

    /// What multiplies the health of this room's enemies.
    pub(super) fn enemy_health(&self) -> f32 {
        let Some((journey, node)) = self.journey.zip(self.node()) else { return 1.0 };
        let (realm, way) = (&self.tables().realms[journey.realm], self.tables().long_way.as_ref());
        let ramp =
            way.filter(|_| self.is_long_way).map_or(realm.health, |way| way.health[usize::from(journey.realm.index())]);
        realm.at(ramp, node.depth)
    }

    pub(super) fn boss_health(&self) -> f32 {
        let way = self.tables().long_way.as_ref().filter(|_| self.is_long_way).zip(self.journey);
        way.map_or(1.0, |(way, journey)| way.boss_health[usize::from(journey.realm.index())])
    }
}
