//! Laying fire, gas and the like on the ground, and how they spread and die down. None of it is left to chance.

use crate::sim::descent::Descent;
use crate::sim::descent::events::{Event, Tone};
use crate::sim::descent::grid::{Cover, Pos, Tile};

/// Every vent puffs at this interval.
pub const VENT_TURNS: u32 = 20;
const VENT_GAS_TURNS: u8 = 7;
/// Gas with fewer turns left is too thin to spread.
const THICK_GAS_TURNS: u8 = 6;
const GRASS_FIRE_TURNS: u8 = 3;

impl Descent {
    pub(in crate::sim::descent) fn lay_cover(&mut self, cells: &[Pos], cover: Cover, turns: u8) {
        let mut lit = Vec::new();
        for pos in cells {
            match (self.floor.ground(*pos).cover, cover) {
                (Some(Cover::Gas), Cover::Fire) => lit.push(*pos),
                // The flame stays, to light the rest of the cloud.
                (Some(Cover::Fire), Cover::Gas) => {}
                _ => self.cover_cell(*pos, cover, turns),
            }
        }
        self.view.is_stale = true;
        if cells.iter().any(|pos| self.view.contains(*pos)) {
            self.events.push(Event::Covered { cover });
        }
        self.explode(lit);
    }

    fn cover_cell(&mut self, pos: Pos, cover: Cover, turns: u8) {
        let cell = &mut self.floor.cells[pos.index()];
        let tile = cell.ground.tile;
        if tile.is_walkable() && !(cover == Cover::Fire && tile.is_water()) {
            cell.ground.cover = Some(cover);
            cell.cover_turns = if cover == Cover::Web { 0 } else { turns.saturating_add(1) };
            if cover == Cover::Fire && tile.is_grass() {
                cell.ground.tile = Tile::Ash;
            }
        }
    }

    /// Grass grows, or water pools, on plain ground. Water puts out fire.
    pub(in crate::sim::descent) fn lay_terrain(&mut self, cells: &[Pos], tile: Tile) {
        for pos in cells {
            let cell = &mut self.floor.cells[pos.index()];
            if matches!(cell.ground.tile, Tile::Floor | Tile::Corridor | Tile::FlatGrass | Tile::Ash) {
                cell.ground.tile = tile;
                if tile.is_water() && cell.ground.cover == Some(Cover::Fire) {
                    (cell.ground.cover, cell.cover_turns) = (None, 0);
                }
            }
        }
    }

    /// The whole of each cloud that holds one of these cells goes up at once.
    fn explode(&mut self, mut lit: Vec<Pos>) {
        let mut blast = Vec::new();
        while let Some(pos) = lit.pop() {
            if self.floor.ground(pos).cover == Some(Cover::Gas) {
                let cell = &mut self.floor.cells[pos.index()];
                (cell.ground.cover, cell.cover_turns) = (None, 0);
                cell.memory.iter_mut().for_each(|memory| memory.cover = None);
                self.cover_cell(pos, Cover::Fire, 1);
                blast.push(pos);
                lit.extend(pos.neighbours());
            }
        }
        let seen: Vec<Pos> = blast.iter().copied().filter(|pos| self.view.contains(*pos)).collect();
        if !seen.is_empty() {
            self.events.push(Event::Exploded { cells: seen });
            self.say(Tone::Warning, "The gas explodes!".into());
        }
        let caught: Vec<usize> = blast.iter().filter_map(|pos| self.floor.occupant(*pos)).collect();
        caught.into_iter().for_each(|who| self.burn(who, self.explosion_damage()));
    }

    pub(in crate::sim::descent) fn explosion_damage(&self) -> i32 {
        3 * self.fire_damage()
    }

    /// At the end of a turn, once the ground has done its harm. So whoever it reaches has a turn in which to leave.
    pub(in crate::sim::descent) fn advance_terrain(&mut self) {
        self.age_cover();
        if !self.has_living_terrain() {
            return;
        }
        let (mut fires, mut clouds, mut vents, mut doors) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, cell) in self.floor.cells.iter().enumerate() {
            match (cell.ground.cover, cell.ground.tile) {
                (Some(Cover::Fire), _) => fires.push(Pos::at_index(index)),
                (Some(Cover::Gas), _) => clouds.push((Pos::at_index(index), cell.cover_turns)),
                (None, Tile::Vent) => vents.push(Pos::at_index(index)),
                (None, Tile::OpenDoor) => doors.push(Pos::at_index(index)),
                _ => {}
            }
        }
        doors.into_iter().for_each(|door| self.shut_door(door));
        clouds.into_iter().for_each(|(pos, turns)| self.spread_gas(pos, turns));
        if self.floor.turns.is_multiple_of(VENT_TURNS) && !vents.is_empty() {
            self.lay_cover(&vents, Cover::Gas, VENT_GAS_TURNS);
        }
        self.spread_fire(&fires);
    }

    fn age_cover(&mut self) {
        for cell in self.floor.cells.iter_mut().filter(|cell| cell.cover_turns > 0) {
            cell.cover_turns -= 1;
            if cell.cover_turns == 0 {
                cell.ground.cover = None;
                // Smoke and fire do not last, and the hero knows it.
                cell.memory.iter_mut().for_each(|memory| memory.cover = None);
                self.view.is_stale = true;
            }
        }
    }

    fn spread_gas(&mut self, from: Pos, turns: u8) {
        for pos in &from.neighbours()[..4] {
            let ground = self.floor.ground(*pos);
            if turns >= THICK_GAS_TURNS && ground.cover.is_none() && ground.tile != Tile::Door {
                self.cover_cell(*pos, Cover::Gas, turns - 2);
            }
        }
    }

    fn spread_fire(&mut self, fires: &[Pos]) {
        let mut lit = Vec::new();
        for pos in fires.iter().flat_map(|fire| fire.neighbours()) {
            let ground = self.floor.ground(pos);
            match ground.cover {
                Some(Cover::Gas) => lit.push(pos),
                Some(Cover::Hallowed) => {}
                cover if cover == Some(Cover::Web) || ground.tile.is_grass() => {
                    self.cover_cell(pos, Cover::Fire, GRASS_FIRE_TURNS - 1);
                    self.view.is_stale = true;
                }
                _ => {}
            }
        }
        self.explode(lit);
    }
}
