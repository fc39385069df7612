//! Measures a room: how far a place is from its floor, and a line round it that does not show the cells.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::room::{self, CELL, CELLS, Door, Room, Side, Tile};
use crate::view::Bounds;

const HALF: f32 = CELL / 2.0;
/// The border cuts across a step in the floor's edge that is one cell deep and up to this long.
const LONGEST_STEP: f32 = 3.0 * CELL;
/// The radii tried for the court, which must have no hazard or drop in it.
const COURTS: [f32; 3] = [4.1, 3.3, 2.5];

pub struct Plan<'a> {
    pub room: &'a Room,
    /// The doors that lead somewhere.
    pub gates: Vec<Door>,
    /// Its corners, clockwise on the screen. All of the floor is inside, and so are the pits.
    pub border: Vec<Vec2>,
    pub bounds: Bounds,
    /// The middle and the radius of the most open place near the room's own middle.
    pub court: (Vec2, f32),
    /// The cells along the floor's edge: first its own, and then those beside them.
    edge_cells: [Vec<Vec2>; 2],
}

pub fn outward(door: &Door) -> Vec2 {
    door.side.outward().as_vec2()
}

pub fn distance_to_line(place: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    place.distance(from + along * ((place - from).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0))
}

fn distance_to_cell(place: Vec2, centre: Vec2) -> f32 {
    ((place - centre).abs() - HALF).max(Vec2::ZERO).length()
}

impl<'a> Plan<'a> {
    pub fn of(run: &'a Sorrow) -> Self {
        let room = &run.room;
        let mut gates: Vec<Door> = run.ways().map(|(door, ..)| door).collect();
        gates.extend(run.node().and_then(|node| room.door(node.entrance)).filter(|door| !gates.contains(door)));
        let (border, bounds, court, edge_cells) = Default::default();
        let mut plan = Self { room, gates, border, bounds, court, edge_cells };
        for cell in room::cells().filter(|cell| room.tile(*cell) != Tile::Void) {
            plan.bounds = plan.bounds.union(Bounds::around(room::centre_of(cell), HALF));
            for beside in Side::all().map(|side| cell + side.outward()).filter(|cell| room.tile(*cell) == Tile::Void) {
                for (cells, centre) in plan.edge_cells.iter_mut().zip([cell, beside].map(room::centre_of)) {
                    cells.extend((!cells.contains(&centre)).then_some(centre));
                }
            }
        }
        (plan.border, plan.court) = (plan.trace(), plan.find_court());
        plan
    }

    pub fn centres(&self, tile: Tile) -> impl Iterator<Item = Vec2> {
        room::cells().filter(move |cell| self.room.tile(*cell) == tile).map(room::centre_of)
    }

    /// The empty cells that touch the floor.
    pub fn surrounding_cells(&self) -> &[Vec2] {
        &self.edge_cells[1]
    }

    /// Metres outside the floor's edge, and negative on the floor.
    pub fn clearance(&self, place: Vec2) -> f32 {
        let is_on_floor = self.room.tile_at(place) != Tile::Void;
        let cells = &self.edge_cells[usize::from(is_on_floor)];
        let nearest = cells.iter().map(|centre| distance_to_cell(place, *centre)).fold(99.0, f32::min);
        if is_on_floor { -nearest } else { nearest }
    }

    /// An empty cell with floor on both sides of it, across which shots fly and the fight is watched.
    pub fn is_pit(&self, cell: IVec2) -> bool {
        let meets_floor = |way: IVec2| (1..CELLS.x).any(|steps| self.room.tile(cell + way * steps) != Tile::Void);
        self.room.tile(cell) == Tile::Void
            && [IVec2::X, IVec2::Y].into_iter().any(|way| meets_floor(way) && meets_floor(-way))
    }

    /// The border's straight runs.
    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.border.iter().copied().zip(self.border.iter().copied().cycle().skip(1))
    }

    /// Metres outside the border.
    pub fn beyond_border(&self, place: Vec2) -> f32 {
        let (mut nearest, mut is_inside) = (99.0f32, false);
        for (from, to) in self.sides() {
            nearest = nearest.min(distance_to_line(place, from, to));
            is_inside ^= (from.y > place.y) != (to.y > place.y)
                && place.x < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y);
        }
        if is_inside { -nearest } else { nearest }
    }

    /// Down the rows' east ends and up their west ends, cutting across the steps that have no gate in them.
    fn trace(&self) -> Vec<Vec2> {
        let (mut east, mut west) = (Vec::new(), Vec::new());
        for y in -CELLS.y / 2..=CELLS.y / 2 {
            let row = (-CELLS.x / 2..=CELLS.x / 2).map(|x| ivec2(x, y));
            let mut row = row.filter(|cell| self.room.tile(*cell) != Tile::Void || self.is_pit(*cell));
            let Some(first) = row.next() else { continue };
            let last = row.next_back().unwrap_or(first);
            east.extend([-HALF, HALF].map(|down| room::centre_of(last) + vec2(HALF, down)));
            west.extend([-HALF, HALF].map(|down| room::centre_of(first) + vec2(-HALF, down)));
        }
        east.extend(west.into_iter().rev());
        east.dedup();
        let is_straight = |[before, corner, after]: [Vec2; 3]| (corner - before).perp_dot(after - corner).abs() < 0.01;
        let is_step = |[before, corner, after]: [Vec2; 3]| {
            let legs = vec2(before.distance(corner), corner.distance(after));
            let has_gate = self.gates.iter().map(|gate| gate.position + outward(gate) * HALF).any(|threshold| {
                distance_to_line(threshold, before, corner).min(distance_to_line(threshold, corner, after)) < 0.1
            });
            let is_hollow = (corner - before).perp_dot(after - corner) < 0.0;
            is_hollow && legs.min_element() <= CELL && legs.max_element() <= LONGEST_STEP && !has_gate
        };
        without(&without(&without(&east, &is_straight), &is_step), &is_straight)
    }

    fn find_court(&self) -> (Vec2, f32) {
        let spoilers: Vec<Vec2> = self.centres(Tile::Hazard).chain(self.surrounding_cells().iter().copied()).collect();
        for radius in COURTS {
            let is_open = |middle: &Vec2| spoilers.iter().all(|cell| distance_to_cell(*middle, *cell) >= radius);
            let open = self.centres(Tile::Floor).filter(|middle| middle.length() < 6.5).filter(is_open);
            if let Some(middle) = open.min_by_key(|middle| middle.length_squared() as u32) {
                return (middle, radius);
            }
        }
        (self.room.reward_spot, 0.0)
    }
}

/// The corners of a loop that are not needless, judged with their neighbours.
fn without(corners: &[Vec2], is_needless: &dyn Fn([Vec2; 3]) -> bool) -> Vec<Vec2> {
    let with_neighbours = |index: usize| [corners.len() - 1, 0, 1].map(|step| corners[(index + step) % corners.len()]);
    (0..corners.len()).filter(|index| !is_needless(with_neighbours(*index))).map(|index| corners[index]).collect()
}
