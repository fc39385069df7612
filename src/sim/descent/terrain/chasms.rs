//! Going over an edge, and coming down from above one.

use crate::sim::descent::Descent;
use crate::sim::descent::content::Trait;
use crate::sim::descent::creature::{Creature, HERO};
use crate::sim::descent::events::{Event, Tone};
use crate::sim::descent::grid::{Pos, Tile};
use crate::sim::descent::journal::Counter;

/// How often a close blow sends its victim over an edge just behind them.
pub const EDGE_PERCENT: i32 = 30;

impl Descent {
    /// Whether a creature would fall if it were pushed away from a cell. The hero always catches the edge.
    pub(in crate::sim::descent) fn is_on_the_brink(&self, who: usize, pushed_from: Pos) -> bool {
        let pos = self.floor.creatures[who].pos;
        let behind = pos + pushed_from.step_towards(pos);
        self.floor.tile(behind) == Tile::Chasm
            && self.floor.occupant(behind).is_none()
            && self.can_be_controlled(who)
            && !self.is_flying(who)
            && self.trait_of(who, Trait::Anchored) <= 0
    }

    /// What it carried stays on the edge.
    pub(in crate::sim::descent) fn fall(&mut self, who: usize, into: Pos) {
        let Creature { id, pos, .. } = self.floor.creatures[who];
        self.show(who, Event::Fell { id, at: into, model: self.model_of(who) });
        let is_loyal = self.floor.creatures[who].is_loyal();
        self.narrate(if is_loyal { Tone::Bad } else { Tone::Good }, who, ["fall", "falls"], " into the chasm!");
        self.floor.creatures[who].hp = 0;
        self.floor.vacate(pos);
        if !is_loyal {
            self.drop_belongings(who);
            self.journal.count(Counter::ChasmKills);
            self.reward_kill(who);
        }
    }

    /// Whoever is over a chasm and can no longer fly glides to the nearest ground.
    pub(in crate::sim::descent) fn land(&mut self, who: usize) {
        let Creature { pos, hp, .. } = self.floor.creatures[who];
        if hp > 0 && self.floor.tile(pos) == Tile::Chasm && !self.is_flying(who) {
            if who == HERO {
                self.say(Tone::Plain, "You glide to the nearest ground.".into());
            }
            self.move_creature(who, self.floor.nearest_ground(pos, |to| self.floor.is_free(to)), true);
        }
    }
}
