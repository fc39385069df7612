//! Moving a creature against its will.

use super::Descent;
use super::content::Trait;
use super::creature::HERO;
use super::grid::Pos;

impl Descent {
    pub(super) fn can_be_moved(&self, who: usize) -> bool {
        !self.is_boss(who) && self.trait_of(who, Trait::Anchored) <= 0
    }

    pub(super) fn push(&mut self, who: usize, away_from: Pos, cells: u8) {
        let step = away_from.step_towards(self.floor.creatures[who].pos);
        _ = (0..cells).all(|_| self.shove(who, step));
    }

    /// It stops beside the place.
    pub(super) fn pull(&mut self, who: usize, towards: Pos, cells: u8) {
        _ = (0..cells).all(|_| {
            let pos = self.floor.creatures[who].pos;
            pos.distance(towards) > 1 && self.shove(who, pos.step_towards(towards))
        });
    }

    /// By one cell, and onto or into whatever is there. False if it goes no further.
    fn shove(&mut self, who: usize, step: Pos) -> bool {
        let from = self.floor.creatures[who].pos;
        let to = from + step;
        if !self.can_be_moved(who) || !self.floor.creatures[who].is_alive() {
            return false;
        }
        if self.is_on_the_brink(who, step.offset_to(from)) {
            self.fall(who, to);
            return false;
        }
        // The hero could have done nothing about these.
        let is_unfair = || self.has_living_terrain() && (self.is_marked(to) || self.floor.ground(to).trap.is_some());
        let has_room = self.can_stand(who, to) && self.floor.occupant(to).is_none() && !(who == HERO && is_unfair());
        if has_room {
            self.move_creature(who, to, false);
            self.spring_trap(who);
            // Or the same pull could throw the hero back across the floor for ever.
            if who != HERO {
                self.enter_rift(who);
            }
        }
        has_room
    }
}
