//! A*, which both digs the corridors and leads the creatures along them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{CELLS, Pos};

pub struct Search<'a> {
    pub steps: &'a [Pos],
    /// The cost of a step from one cell to the next, at least 1, if it can be taken.
    pub cost: &'a dyn Fn(Pos, Pos) -> Option<u16>,
    /// How many more cells it may look at before it gives up, so that a goal out of reach costs little.
    pub cells_left: usize,
}

impl Search<'_> {
    /// The way, goal first and without `from`, so that `pop` gives the next step.
    pub fn path(&mut self, from: Pos, goal: Pos) -> Option<Vec<Pos>> {
        let (mut spent, mut came_by) = ([u16::MAX; CELLS], [0u8; CELLS]);
        // Among equal costs, the cell nearest as the crow flies makes for the straightest walk.
        let rank =
            |pos: Pos, cost: u16| Reverse((i32::from(cost) + pos.distance(goal), pos.distance_squared(goal), pos));
        let mut open = BinaryHeap::with_capacity(64);
        open.push(rank(from, 0));
        spent[from.index()] = 0;
        while self.cells_left > 0 {
            self.cells_left -= 1;
            let Reverse((_, _, pos)) = open.pop()?;
            if pos == goal {
                let back = |pos: &Pos| Some(self.steps[usize::from(came_by[pos.index()])].offset_to(*pos));
                return Some(std::iter::successors(Some(goal), back).take_while(|pos| *pos != from).collect());
            }
            for (way, step) in (0..).zip(self.steps) {
                let next = pos + *step;
                let Some(cost) = next.is_inland().then(|| (self.cost)(pos, next)).flatten() else { continue };
                let cost = spent[pos.index()].saturating_add(cost);
                if cost < spent[next.index()] {
                    (spent[next.index()], came_by[next.index()]) = (cost, way);
                    open.push(rank(next, cost));
                }
            }
        }
        None
    }
}
