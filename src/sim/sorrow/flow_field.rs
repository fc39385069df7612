//! The way to one place from every cell of a room, so that a whole crowd finds its way for the price of one.

use glam::{IVec2, Vec2, ivec2};

use super::room::{self, CELL_COUNT, Room, Side, Tile};

const UNREACHED: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct FlowField {
    goal: Option<IVec2>,
    distances: [u8; CELL_COUNT],
}

impl Default for FlowField {
    fn default() -> Self {
        Self { goal: None, distances: [UNREACHED; CELL_COUNT] }
    }
}

impl FlowField {
    /// Does nothing unless the goal is in a new cell. A hazard counts as `hazard_cost` cells.
    pub fn lead_to(&mut self, room: &Room, goal: Vec2, hazard_cost: u8) {
        let goal = room::cell_of(goal);
        if self.goal.replace(goal) == Some(goal) {
            return;
        }
        self.distances = [UNREACHED; CELL_COUNT];
        room::index_of(goal).into_iter().for_each(|index| self.distances[index] = 0);
        // On so small a grid, sweeping both ways until nothing changes needs no queue and takes a few passes.
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, cell) in
                (0..CELL_COUNT).zip(room::cells()).chain((0..CELL_COUNT).rev().zip(room::cells().rev()))
            {
                let cost = match room.tile(cell) {
                    Tile::Floor => 1,
                    Tile::Hazard => hazard_cost,
                    _ => continue,
                };
                let nearest = Side::all().map(|side| self.distance(cell + side.outward())).fold(UNREACHED, u8::min);
                changed |= nearest.saturating_add(cost) < self.distances[index];
                self.distances[index] = self.distances[index].min(nearest.saturating_add(cost));
            }
        }
    }

    fn distance(&self, cell: IVec2) -> u8 {
        room::index_of(cell).map_or(UNREACHED, |index| self.distances[index])
    }

    #[cfg(test)]
    pub fn reaches(&self, point: Vec2) -> bool {
        self.distance(room::cell_of(point)) != UNREACHED
    }

    /// The unit vector toward the best neighbouring cell, never across a corner.
    pub fn onward(&self, from: Vec2) -> Vec2 {
        let here = room::cell_of(from);
        let is_nearer = |step: IVec2| step == IVec2::ZERO || self.distance(here + step) < self.distance(here);
        let steps = (-1..=1).flat_map(|y| (-1..=1).map(move |x| ivec2(x, y)));
        let open = steps.filter(|step| is_nearer(step.with_x(0)) && is_nearer(step.with_y(0)));
        let best = open.min_by_key(|step| self.distance(here + *step)).unwrap_or_default();
        (room::centre_of(here + best) - from).normalize_or_zero()
    }
}
