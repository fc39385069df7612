//! Braziers, gas pods and crystals, which the hero can turn on whatever stands beyond them.

use crate::sim::descent::creature::HERO;
use crate::sim::descent::events::{Event, Tone};
use crate::sim::descent::grid::{Cover, Pos, Tile};
use crate::sim::descent::journal::Counter;
use crate::sim::descent::{Descent, fov};

const SPILL_TURNS: u8 = 5;
const POD_GAS_TURNS: u8 = 8;
const CRYSTAL_RADIUS: i32 = 3;

impl Descent {
    pub(in crate::sim::descent) fn is_prop(&self, pos: Pos) -> bool {
        self.has_living_terrain() && matches!(self.floor.tile(pos), Tile::Brazier | Tile::Pod | Tile::Crystal)
    }

    pub(in crate::sim::descent) fn crystal_damage(&self) -> i32 {
        3 * self.fire_damage()
    }

    /// The cells that a prop would reach if the hero struck it now. Coals and gas are thrown away from the blow.
    pub(in crate::sim::descent) fn prop_area(&self, at: Pos) -> Vec<Pos> {
        let hero = self.body().pos;
        let is_reached = |pos: &Pos| {
            (*pos == at || self.floor.tile(*pos).is_open()) && fov::is_line_clear(&self.floor.cells, at, *pos)
        };
        match self.floor.tile(at) {
            Tile::Crystal => self.with_conduction(at.disc(CRYSTAL_RADIUS).filter(is_reached).collect()),
            _ => (at + hero.step_towards(at)).disc(1).filter(is_reached).collect(),
        }
    }

    pub(in crate::sim::descent) fn strike_prop(&mut self, at: Pos) {
        let (tile, cells) = (self.floor.tile(at), self.prop_area(at));
        self.floor.ground_mut(at).tile = if tile == Tile::Brazier { Tile::Ash } else { Tile::Floor };
        self.events.push(Event::Struck { at, tile });
        match tile {
            Tile::Brazier => {
                self.journal.count(Counter::Braziers);
                self.say(Tone::Plain, "You tip the brazier over.".into());
                self.lay_cover(&cells, Cover::Fire, SPILL_TURNS);
            }
            Tile::Pod => {
                self.say(Tone::Plain, "You burst the pod.".into());
                self.lay_cover(&cells, Cover::Gas, POD_GAS_TURNS);
            }
            _ => {
                self.say(Tone::Plain, "You shatter the crystal.".into());
                self.shock(HERO, &cells, self.crystal_damage());
            }
        }
    }
}
