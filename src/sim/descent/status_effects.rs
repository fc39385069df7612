//! Puts statuses on creatures, and takes them off.

use super::Descent;
use super::content::{Mechanic, Status, Trait};
use super::creature::HERO;
use super::events::{Event, Tone};
use super::statuses::Statuses;
use crate::sim::table::Id;

impl Descent {
    pub(super) fn inflict(&mut self, who: usize, mechanic: Mechanic, turns: u8) {
        self.add_status(who, self.tables().status_with(mechanic), turns);
    }

    /// How long a status would last, or None if the creature is immune. Bosses shake off harm in half the time.
    pub(super) fn status_turns(&self, who: usize, status: Id<Status>, turns: u8) -> Option<u8> {
        let row = &self.tables()[status];
        let is_immune = match row.mechanic {
            Some(Mechanic::Poison) => self.trait_of(who, Trait::Antidote) > 0,
            Some(Mechanic::Confusion | Mechanic::Slow) => self.trait_of(who, Trait::Clarity) > 0,
            _ => false,
        };
        (!is_immune).then(|| if self.is_boss(who) && row.harmful { turns.div_ceil(2) } else { turns })
    }

    pub(super) fn add_status(&mut self, who: usize, status: Id<Status>, turns: u8) {
        let (row, creature) = (&self.tables()[status], &self.floor.creatures[who]);
        let Some(turns) = self.status_turns(who, status, turns).filter(|_| creature.is_alive()) else { return };
        let left = creature.statuses.turns_of(status);
        if left == 0 {
            self.show(who, Event::Afflicted { id: creature.id, at: creature.pos, status });
            let tone = if (who == HERO) == row.harmful { self.tone_of_harm(who) } else { Tone::Good };
            self.narrate(tone, who, ["are", "is"], &format!(" {}.", row.adjective()));
        }
        // This turn's end takes one off.
        self.set_status(who, status, left.max(turns.saturating_add(1)));
    }

    pub(super) fn set_status(&mut self, who: usize, status: Id<Status>, turns: u8) {
        let tables = self.tables();
        self.change_statuses(who, |statuses| statuses.set(tables, status, turns));
    }

    pub(super) fn cure(&mut self, who: usize) {
        for (status, _) in self.tables().statuses.iter().filter(|(_, status)| status.harmful) {
            self.set_status(who, status, 0);
        }
    }

    pub(super) fn count_down_statuses(&mut self, who: usize) {
        let tables = self.tables();
        self.change_statuses(who, |statuses| statuses.count_down(tables));
    }

    fn change_statuses(&mut self, who: usize, change: impl FnOnce(&mut Statuses)) {
        let statuses = &mut self.floor.creatures[who].statuses;
        let gave_traits = statuses.gives_traits();
        change(statuses);
        if who == HERO && (gave_traits || statuses.gives_traits()) {
            self.sum_traits();
            self.view.is_stale = true;
        }
    }
}
