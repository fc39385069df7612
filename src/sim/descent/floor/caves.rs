//! Caverns, grown from noise by a cellular automaton, and islands, joined by bridges over nothing.
//!
//! Both start from the same plan of rooms as a dug floor. No wall follows those: they only say where things gather.

use super::Floor;
use crate::sim::Rng;
use crate::sim::descent::dice::Dice;
use crate::sim::descent::grid::{CELLS, Pos, Rect, Tile};
use crate::sim::descent::path::Search;

const OPEN_PERCENT: i32 = 47;
const SMOOTHING_PASSES: u8 = 4;

/// Whether a cell is in the oval that fills a room.
fn is_in_oval(room: Rect, pos: Pos) -> bool {
    let size = room.size();
    let (x, y) = (2 * pos.x - room.min.x - room.max.x, 2 * pos.y - room.min.y - room.max.y);
    (x * size.y).pow(2) + (y * size.x).pow(2) <= (size.x * size.y).pow(2)
}

/// Each room keeps a clear middle, for the stairs, the hero or a fixture. A lair is clear all through.
fn is_kept_clear(rooms: &[Rect], has_lair: bool, pos: Pos) -> bool {
    (has_lair && is_in_oval(rooms[0], pos)) || rooms.iter().any(|room| pos.is_within(2, room.centre()))
}

pub fn grow_caverns(floor: &mut Floor, rng: &mut Rng, has_lair: bool, links: &[[usize; 2]]) -> Option<()> {
    let kept: Vec<bool> = Pos::all().map(|pos| is_kept_clear(&floor.rooms, has_lair, pos)).collect();
    let mut open: Vec<bool> = kept.iter().map(|is_kept| *is_kept || rng.percent(OPEN_PERCENT)).collect();
    for _ in 0..SMOOTHING_PASSES {
        let is_open = |pos: &Pos| pos.is_inland() && open[pos.index()];
        let crowd = |pos: Pos| pos.neighbours().into_iter().chain([pos]).filter(is_open).count();
        open = Pos::all().map(|pos| kept[pos.index()] || crowd(pos) >= 5).collect();
    }
    for pos in Pos::all().filter(|pos| pos.is_inland() && open[pos.index()]) {
        floor.ground_mut(pos).tile = Tile::Floor;
    }
    join(floor, rng, links, Tile::Wall)
}

pub fn raise_islands(floor: &mut Floor, rng: &mut Rng, has_lair: bool, links: &[[usize; 2]]) -> Option<()> {
    Pos::all().filter(|pos| pos.is_inland()).for_each(|pos| floor.ground_mut(pos).tile = Tile::Chasm);
    for room in floor.rooms.clone() {
        for pos in room.grown(1).cells().filter(|pos| pos.is_inland()) {
            let is_shore = is_in_oval(room.grown(1), pos) && rng.percent(30);
            if is_shore || is_in_oval(room, pos) || is_kept_clear(&floor.rooms, has_lair, pos) {
                floor.ground_mut(pos).tile = Tile::Floor;
            }
        }
    }
    join(floor, rng, links, Tile::Chasm)?;
    // With no walls, these are all the cover that there is.
    for room in floor.rooms.clone() {
        let is_fit = |pos: &Pos| pos.distance(room.centre()) > 1 && floor.is_clearing(*pos);
        rng.pick(room.cells().filter(is_fit)).into_iter().for_each(|pos| floor.ground_mut(pos).tile = Tile::Pillar);
    }
    Some(())
}

/// Makes a way through `filler` for each link that lacks a short one, and then fills in whatever is still cut off.
fn join(floor: &mut Floor, rng: &mut Rng, links: &[[usize; 2]], filler: Tile) -> Option<()> {
    let hardness: Vec<u16> = (0..CELLS).map(|_| rng.roll(3, 7) as u16).collect();
    for [from, to] in links {
        let cost = |_, to: Pos| Some(if floor.tile(to) == filler { hardness[to.index()] } else { 2 });
        let mut search = Search { steps: &Pos::STEPS[..4], cost: &cost, cells_left: 4 * CELLS };
        for pos in search.path(floor.rooms[*from].centre(), floor.rooms[*to].centre())? {
            if floor.tile(pos) == filler {
                floor.ground_mut(pos).tile = Tile::Corridor;
            }
        }
    }
    let reached = floor.reachable();
    for pos in Pos::all().filter(|pos| pos.is_inland() && !reached[pos.index()]) {
        floor.ground_mut(pos).tile = filler;
    }
    Some(())
}
