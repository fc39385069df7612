//! Lightning, and the water that carries it.

use crate::sim::descent::Descent;
use crate::sim::descent::content::Trait;
use crate::sim::descent::creature::HERO;
use crate::sim::descent::events::{Event, Harm};
use crate::sim::descent::grid::Pos;
use crate::sim::descent::journal::Counter;

/// How far it runs from where it strikes.
pub const CONDUCTION_STEPS: u8 = 4;

impl Descent {
    /// These cells, followed by the water that lightning on them would run through.
    pub(in crate::sim::descent) fn with_conduction(&self, mut cells: Vec<Pos>) -> Vec<Pos> {
        let is_water = |pos: &Pos| self.floor.tile(*pos).is_water();
        let mut edge: Vec<Pos> = cells.iter().copied().filter(is_water).collect();
        for _ in 0..CONDUCTION_STEPS {
            edge = Pos::around(&edge, is_water);
            edge.retain(|pos| !cells.contains(pos));
            cells.extend(&edge);
        }
        cells
    }

    /// It strikes the user's opponents, and in water their friends and the user too.
    pub(in crate::sim::descent) fn shock(&mut self, user: usize, cells: &[Pos], damage: i32) {
        let seen: Vec<Pos> = cells.iter().copied().filter(|pos| self.view.contains(*pos)).collect();
        if !seen.is_empty() {
            self.events.push(Event::Shocked { cells: seen });
        }
        let caught: Vec<usize> = cells.iter().filter_map(|pos| self.floor.occupant(*pos)).collect();
        for who in caught {
            let creature = &self.floor.creatures[who];
            let is_reached = creature.opposes(&self.floor.creatures[user]) || self.floor.tile(creature.pos).is_water();
            if is_reached && creature.is_alive() && self.trait_of(who, Trait::Insulated) <= 0 {
                if who == HERO && user == HERO {
                    self.journal.count(Counter::SelfShocks);
                }
                self.hurt_by_magic(who, damage, Harm::Lightning, Some(user));
            }
        }
    }
}
