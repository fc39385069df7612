//! Doors that shut, doors that hide, and grates that take a key.

use crate::sim::descent::Descent;
use crate::sim::descent::dice::Dice;
use crate::sim::descent::events::{Event, Tone};
use crate::sim::descent::grid::{Pos, Tile};
use crate::sim::descent::journal::Counter;

impl Descent {
    /// Unless somebody is at it, or something lies in its way.
    pub(super) fn shut_door(&mut self, at: Pos) {
        let is_held = at.disc(1).any(|pos| self.floor.occupant(pos).is_some());
        if is_held || self.floor.loot.iter().any(|loot| loot.pos == at) {
            return;
        }
        self.floor.ground_mut(at).tile = Tile::Door;
        self.view.is_stale = true;
        if self.view.contains(at) {
            self.events.push(Event::Shut { at });
        }
    }

    pub(in crate::sim::descent) fn spot_doors(&mut self, radius: i32, percent: i32) {
        for at in self.body().pos.disc(radius) {
            if self.floor.tile(at) == Tile::SecretDoor && self.view.contains(at) && self.rng.percent(percent) {
                self.find_door(at);
            }
        }
    }

    pub(in crate::sim::descent) fn find_door(&mut self, at: Pos) {
        self.floor.ground_mut(at).tile = Tile::Door;
        self.floor.cells[at.index()].memory = Some(self.floor.ground(at));
        self.journal.count(Counter::Secrets);
        self.events.push(Event::FoundDoor { at });
        self.say(Tone::Good, "You find a secret door.".into());
    }

    pub(in crate::sim::descent) fn unlock(&mut self, at: Pos) -> Result<(), &'static str> {
        self.hero.keys = self.hero.keys.checked_sub(1).ok_or("The grate is locked. Its key is on this floor.")?;
        self.floor.ground_mut(at).tile = Tile::Corridor;
        self.journal.count(Counter::Locks);
        self.events.push(Event::Unlocked { at });
        self.say(Tone::Good, "You unlock the grate.".into());
        Ok(())
    }
}
