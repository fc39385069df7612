//! A room's floor: its cells, its doors and spawn points, and how bodies and shots meet its walls.

use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::tables::Layout;
use crate::sim::Rng;
use crate::sim::arena::without_negative_zero;

pub const CELL: f32 = 2.0;
/// The most that a layout may have, with the centre cell at the origin.
pub const CELLS: IVec2 = ivec2(17, 13);
pub const CELL_COUNT: usize = (CELLS.x * CELLS.y) as usize;
/// No enemy appears nearer than this to the door that the hero came in by.
pub const ENTRANCE_CLEARANCE: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Stops walkers, but not shots.
    Void,
    Floor,
    Hazard,
    Block,
    Pillar,
    /// Solid, and drawn by whatever stands there.
    Occupied,
}

impl Tile {
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Hazard)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Pillar | Self::Occupied)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Side {
    North,
    East,
    #[default]
    South,
    West,
}

impl Side {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn outward(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::VARIANTS[(self as usize + 2) % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub side: Side,
    pub position: Vec2,
}

#[derive(Clone, Debug)]
pub struct Room {
    tiles: [Tile; CELL_COUNT],
    /// From west to east.
    pub doors: Vec<Door>,
    pub spawns: Vec<Vec2>,
    /// The letters that the tables' props may stand for.
    pub things: Vec<(u8, Vec2)>,
    /// Where a chest, a boss or a Soul appears.
    pub reward_spot: Vec2,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            tiles: [Tile::Void; CELL_COUNT],
            doors: Vec::new(),
            spawns: Vec::new(),
            things: Vec::new(),
            reward_spot: Vec2::ZERO,
        }
    }
}

pub fn cell_of(point: Vec2) -> IVec2 {
    (point / CELL + 0.5).floor().as_ivec2()
}

pub fn centre_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() * CELL
}

pub fn index_of(cell: IVec2) -> Option<usize> {
    let at = cell.saturating_add(CELLS / 2);
    (at.cmpge(IVec2::ZERO).all() && at.cmplt(CELLS).all()).then(|| (at.y * CELLS.x + at.x) as usize)
}

pub fn cells() -> impl DoubleEndedIterator<Item = IVec2> + Clone {
    (0..CELL_COUNT as i32).map(|index| ivec2(index % CELLS.x, index / CELLS.x) - CELLS / 2)
}

impl Room {
    /// A layout with its random cells decided, and perhaps mirrored.
    pub fn new(layout: &Layout, mut rng: Rng) -> Self {
        let mut room = Self::default();
        let size = ivec2(layout.rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32, layout.rows.len() as i32);
        let flip = if layout.intricacy.is_some() && rng.chance(0.5) { ivec2(-1, 1) } else { IVec2::ONE };
        for (y, row) in (0..).zip(&layout.rows) {
            for (x, letter) in (0..).zip(row) {
                let cell = (ivec2(x, y) - size / 2) * flip;
                let (position, side) = (centre_of(cell), b"NESW".iter().position(|side| side == letter));
                let facing = |side: usize| {
                    Side::all().find(|flipped| flipped.outward() == Side::VARIANTS[side].outward() * flip)
                };
                room.doors.extend(side.and_then(facing).map(|side| Door { side, position }));
                room.spawns.extend((*letter == b's').then_some(position));
                room.things.extend(letter.is_ascii_lowercase().then_some((*letter, position)));
                room.reward_spot = if *letter == b'c' { position } else { room.reward_spot };
                let tile = match letter {
                    b' ' => Tile::Void,
                    b'~' => Tile::Hazard,
                    b'#' => Tile::Block,
                    b'I' => Tile::Pillar,
                    b'T' => Tile::Occupied,
                    b'?' => [Tile::Floor, Tile::Hazard, Tile::Block, Tile::Pillar][rng.below(4) as usize],
                    _ => Tile::Floor,
                };
                index_of(cell).into_iter().for_each(|index| room.tiles[index] = tile);
            }
        }
        room.doors.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        room
    }

    pub fn tile(&self, cell: IVec2) -> Tile {
        index_of(cell).map_or(Tile::Void, |index| self.tiles[index])
    }

    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(cell_of(point))
    }

    pub fn door(&self, side: Side) -> Option<Door> {
        self.doors.iter().copied().find(|door| door.side == side)
    }

    /// Moves a round body by less than its radius, sliding it along whatever it meets. Returns how far it went.
    pub fn slide(&self, position: &mut Vec2, step: Vec2, radius: f32) -> Vec2 {
        let from = *position;
        let mut to = from + step.clamp_length_max(0.9 * radius);
        let (low, high) = (cell_of(to - radius), cell_of(to + radius));
        for cell in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y))) {
            if !self.tile(cell).is_walkable() {
                let nearest = to.clamp(centre_of(cell) - CELL / 2.0, centre_of(cell) + CELL / 2.0);
                let (away, gap) = (to - nearest).normalize_and_length();
                to += away * (radius - gap).max(0.0);
            }
        }
        *position = without_negative_zero(if self.tile_at(to).is_walkable() { to } else { from });
        *position - from
    }

    /// How far a line runs, up to `most`, before it meets a tile that `stops` it.
    pub fn run_of(&self, from: Vec2, direction: Vec2, most: f32, stops: impl Fn(Tile) -> bool) -> f32 {
        const STRIDE: f32 = 0.4;
        let mut distances = (1..=(most.min(60.0) / STRIDE) as u32).map(|step| step as f32 * STRIDE);
        distances
            .find(|distance| stops(self.tile_at(from + direction * *distance)))
            .map_or(most, |distance| distance - STRIDE)
    }

    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        self.run_of(from, direction, distance, Tile::is_solid) == distance
    }

    /// Whether a body of this radius could go straight there over tiles that are `passable`.
    pub fn is_straight_walk(&self, from: Vec2, to: Vec2, radius: f32, passable: impl Fn(Tile) -> bool) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        let clear = |side: f32| {
            self.run_of(from + direction.perp() * side, direction, distance, |tile| !passable(tile)) == distance
        };
        clear(0.9 * radius) && clear(-0.9 * radius)
    }
}

#[cfg(test)]
impl Room {
    pub fn bare() -> Self {
        let spawns =
            cells().filter(|cell| cell.abs() == ivec2(3, 3) || cell.abs() == ivec2(5, 0)).map(centre_of).collect();
        Self { tiles: [Tile::Floor; CELL_COUNT], spawns, ..Self::default() }
    }

    pub fn put(&mut self, point: Vec2, tile: Tile) {
        self.tiles[index_of(cell_of(point)).unwrap()] = tile;
    }
}
