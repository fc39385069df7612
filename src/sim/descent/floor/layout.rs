//! The shape of a floor: rooms, the corridors that A* digs between them, doors and furnishing.

use super::{Floor, caves};
use crate::sim::descent::content::{Biome, Generator, Tables};
use crate::sim::descent::dice::Dice;
use crate::sim::descent::grid::{CELLS, HEIGHT, Pos, Rect, Tile, WIDTH};
use crate::sim::descent::path::Search;
use crate::sim::{Rng, Stream};

const LAIR_SIZE: Pos = Pos::new(13, 9);
/// Two walls and a corridor between them.
const ROOM_GAP: i32 = 3;
/// Enough for the start, the exit, a shop and special rooms.
const FEWEST_ROOMS: usize = 8;

/// After so many failures a mod's biome gets plain rooms, of this size and number.
const MAX_ATTEMPTS: u32 = 60;
const PLAIN_ROOMS: ([[i32; 2]; 2], u8) = ([[4, 7], [3, 5]], 12);

/// What digging through a cell would mean.
#[derive(Clone, Copy, PartialEq)]
enum Rock {
    /// With its cost.
    Plain(u16),
    RoomWall,
    RoomCorner,
}

pub fn dig(tables: &'static Tables, rng: &mut Rng, depth: u8, has_lair: bool) -> Floor {
    let biome = tables.biome(depth);
    // Nearly every first attempt succeeds.
    let mut attempts = 0;
    loop {
        attempts += 1;
        let ((sizes, count), generator) = match attempts {
            ..MAX_ATTEMPTS => (([biome.room_width, biome.room_height], biome.rooms), biome.generator),
            _ => (PLAIN_ROOMS, Generator::Rooms),
        };
        let rooms = place_rooms(rng, sizes, count, has_lair);
        let start_room = rooms.iter().copied().max_by_key(|room| room.centre().distance_squared(rooms[0].centre()));
        let Some(start_room) = start_room.filter(|_| rooms.len() >= FEWEST_ROOMS) else { continue };
        let mut floor = Floor::solid(tables, depth, rooms.clone(), start_room);
        let made = match generator {
            Generator::Rooms => join_rooms(&mut floor, rng, biome),
            Generator::Caverns => {
                let links = plan_links(&rooms, rng, biome.loops);
                caves::grow_caverns(&mut floor, rng, has_lair, &links)
            }
            Generator::Islands => {
                let links = plan_links(&rooms, rng, biome.loops);
                caves::raise_islands(&mut floor, rng, has_lair, &links)
            }
        };
        if made.is_some() {
            if depth < tables.last_depth() {
                floor.ground_mut(floor.exit).tile = Tile::Stairs;
            }
            for (index, room) in rooms.into_iter().enumerate().filter(|_| generator == Generator::Rooms) {
                furnish(&mut floor, rng, room, has_lair && index == 0);
            }
            return floor;
        }
    }
}

/// Whether enough of a biome's rooms often fit beside a lair.
pub fn has_room_to_dig(biome: &Biome) -> bool {
    let mut rng = Rng::new(0, Stream::Layout, [0; 2]);
    (0..8)
        .any(|_| place_rooms(&mut rng, [biome.room_width, biome.room_height], biome.rooms, true).len() >= FEWEST_ROOMS)
}

fn place_rooms(rng: &mut Rng, sizes: [[i32; 2]; 2], count: u8, has_lair: bool) -> Vec<Rect> {
    let mut rooms: Vec<Rect> = Vec::new();
    for _ in 0..400 {
        let [width, height] = sizes.map(|[least, most]| rng.roll(least, most));
        let size = if has_lair && rooms.is_empty() { LAIR_SIZE } else { Pos::new(width, height) };
        let min = Pos::new(rng.roll(1, WIDTH - 1 - size.x), rng.roll(1, HEIGHT - 1 - size.y));
        let room = Rect { min, max: min + size + Pos::new(-1, -1) };
        if rooms.iter().all(|other| !other.grown(ROOM_GAP).overlaps(room)) {
            rooms.push(room);
        }
        if rooms.len() == usize::from(count) {
            break;
        }
    }
    rooms
}

/// The shortest links that join every room, and then some short ones that make loops.
fn plan_links(rooms: &[Rect], rng: &mut Rng, loops: u8) -> Vec<[usize; 2]> {
    let length = |[from, to]: &[usize; 2]| rooms[*from].centre().distance_squared(rooms[*to].centre());
    let pairs = || (0..rooms.len()).flat_map(|from| (0..rooms.len()).map(move |to| [from, to]));
    let (mut joined, mut links) = (vec![0], Vec::new());
    while let Some(link) = pairs().filter(|[from, to]| joined.contains(from) && !joined.contains(to)).min_by_key(length)
    {
        joined.push(link[1]);
        links.push(link);
    }
    for _ in 0..loops {
        let from = rng.below(rooms.len() as u32) as usize;
        let is_new =
            |[from, to]: &[usize; 2]| from != to && !links.contains(&[*from, *to]) && !links.contains(&[*to, *from]);
        links.extend((0..rooms.len()).map(|to| [from, to]).filter(is_new).min_by_key(length));
    }
    links
}

fn join_rooms(floor: &mut Floor, rng: &mut Rng, biome: &Biome) -> Option<()> {
    floor.rooms.clone().iter().flat_map(|room| room.cells()).for_each(|pos| floor.ground_mut(pos).tile = Tile::Floor);
    let mut rock: Vec<Rock> = (0..CELLS).map(|_| Rock::Plain(3 + rng.roll(0, biome.winding) as u16)).collect();
    for room in &floor.rooms {
        room.grown(1).cells().filter(|pos| !room.contains(*pos)).for_each(|pos| rock[pos.index()] = Rock::RoomWall);
        room.grown(1).corners().into_iter().for_each(|pos| rock[pos.index()] = Rock::RoomCorner);
    }
    for [from, to] in plan_links(&floor.rooms, rng, biome.loops) {
        let is_doorway = |pos: Pos| rock[pos.index()] == Rock::RoomWall && floor.tile(pos) != Tile::Wall;
        let cost = |from: Pos, to: Pos| match rock[to.index()] {
            _ if floor.tile(to) != Tile::Wall => Some(2),
            Rock::Plain(cost) => Some(cost),
            Rock::RoomCorner => None,
            // A corridor crosses a wall squarely, and never beside another doorway.
            Rock::RoomWall => {
                (rock[from.index()] != Rock::RoomWall && !to.neighbours().into_iter().any(is_doorway)).then_some(9)
            }
        };
        let mut search = Search { steps: &Pos::STEPS[..4], cost: &cost, cells_left: 4 * CELLS };
        for pos in search.path(floor.rooms[from].centre(), floor.rooms[to].centre())? {
            if floor.tile(pos) == Tile::Wall {
                let is_door = rock[pos.index()] == Rock::RoomWall && rng.percent(biome.door_percent);
                floor.ground_mut(pos).tile = if is_door { Tile::Door } else { Tile::Corridor };
            }
        }
    }
    Some(())
}

/// Gives a room one of several characters. Its middle stays clear, for the stairs, the hero or a fixture.
fn furnish(floor: &mut Floor, rng: &mut Rng, room: Rect, is_lair: bool) {
    let (size, inner) = (room.size(), room.grown(-1));
    let stand = |floor: &mut Floor, pos: Pos, tile| {
        if pos.distance(room.centre()) > 1 && floor.is_clearing(pos) {
            floor.ground_mut(pos).tile = tile;
        }
    };
    if is_lair {
        inner.corners().into_iter().for_each(|pos| stand(floor, pos, Tile::Brazier));
        return;
    }
    match rng.below(6) {
        0 | 1 if size.x >= 7 && size.y >= 5 => {
            let in_colonnade = |pos: &Pos| {
                (pos.y == inner.min.y || pos.y == inner.max.y)
                    && (pos.x - inner.min.x).min(inner.max.x - pos.x) % 2 == 0
            };
            inner.cells().filter(in_colonnade).for_each(|pos| stand(floor, pos, Tile::Pillar));
        }
        0..=2 if size.x >= 5 && size.y >= 5 => {
            for corner in room.corners() {
                if corner.neighbours().iter().all(|pos| room.contains(*pos) || floor.tile(*pos) == Tile::Wall) {
                    floor.ground_mut(corner).tile = Tile::Wall;
                }
            }
        }
        3 => {
            let source = room.corners()[rng.below(4) as usize];
            for pos in source.disc(rng.roll(1, 3)).filter(|pos| room.contains(*pos) && *pos != room.centre()) {
                floor.ground_mut(pos).tile = Tile::Water;
            }
        }
        4 if size.x >= 6 && size.y >= 4 => {
            let first = rng.below(2) as usize;
            [first, 3 - first].into_iter().for_each(|corner| stand(floor, inner.corners()[corner], Tile::Brazier));
        }
        _ => {}
    }
}
