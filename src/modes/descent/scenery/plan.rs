//! All that scenery is built from. It holds only what the hero knows, so scenery can give nothing away.

use super::catalogue::Catalogue;
use crate::modes::descent::cells::{EAST, NORTH, SOUTH, WEST, ground_at, is_adrift};
use crate::sim::descent::content::FeatureKind;
use crate::sim::descent::{Pos, Sight, Tile};
use crate::view::hash01;

/// How far from its middle a special room and a lair are dressed.
const SPECIAL_CELLS: i32 = 6;
const LAIR_CELLS: i32 = 9;

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub key: u32,
    /// Its number in the catalogue.
    pub dressing: usize,
    pub middle: Option<Pos>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Site {
    pub tile: Option<Tile>,
    pub room: Option<Room>,
    /// A wall that would hide something, and so is cut down.
    pub is_low: bool,
    pub has_trap: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Plan {
    sites: Vec<Site>,
    /// Differs from floor to floor.
    pub seed: u32,
    pub is_adrift: bool,
    /// One room with nothing round it.
    pub is_sample: bool,
}

/// What a special room's dressing is called.
pub fn name_of(kind: FeatureKind) -> Option<&'static str> {
    Some(match kind {
        FeatureKind::Shrine => "shrine",
        FeatureKind::Library => "library",
        FeatureKind::Vault => "vault",
        FeatureKind::Challenge => "challenge",
        FeatureKind::Npc => "camp",
        FeatureKind::Mirror => "mirrors",
        FeatureKind::Altar => "laboratory",
        FeatureKind::Shop => "shop",
        FeatureKind::Chest | FeatureKind::Gravestone => return None,
    })
}

impl Plan {
    pub fn of(sight: &Sight, catalogue: &Catalogue) -> Self {
        let (kit, features) = (catalogue.kit(sight.biome()), sight.features());
        let room_at = |pos: Pos| {
            let room = sight.room_at(pos)?;
            let fixture = features.iter().find(|feature| Some(feature.pos) == room.middle);
            let special = room.boss.map(|boss| &*boss.model).or_else(|| name_of(fixture?.kind));
            // A cavern's room has no walls to end it.
            let reach = if room.boss.is_some() { LAIR_CELLS } else { SPECIAL_CELLS };
            let special = special.filter(|_| room.middle.is_some_and(|middle| middle.distance(pos) <= reach));
            let ordinary = || catalogue.room_number(&kit.rooms[room.key as usize % kit.rooms.len()]);
            let dressing = special.and_then(|name| catalogue.room_number(name)).or_else(ordinary)?;
            Some(Room { key: room.key, dressing, middle: room.middle })
        };
        let site = |pos: Pos| {
            let Some(ground) = ground_at(sight, pos) else { return Site::default() };
            let tile = match ground.tile {
                // These are drawn as they change, and the scenery under them stays.
                Tile::OpenDoor | Tile::Grate => Tile::Door,
                Tile::FlatGrass | Tile::Ash => Tile::Grass,
                Tile::Stairs if sight.are_stairs_sealed() => Tile::Fixture,
                tile => tile,
            };
            let room = if matches!(tile, Tile::Wall | Tile::Corridor) { None } else { room_at(pos) };
            Site { tile: Some(tile), room, is_low: false, has_trap: ground.trap.is_some() }
        };
        let seed = (sight.seed() as u32).wrapping_mul(101).wrapping_add(sight.depth().into());
        let mut plan =
            Self { sites: Pos::all().map(site).collect(), seed, is_adrift: is_adrift(sight), is_sample: false };

        let things = sight.loot().into_iter().map(|loot| loot.pos).chain(features.iter().map(|feature| feature.pos));
        let things: Vec<Pos> = things.chain(sight.creatures().iter().map(|creature| creature.pos)).collect();
        plan.cut_walls(&|plan, wall, behind| {
            let is_bare = plan.tile(behind) == Some(Tile::Corridor) && !things.contains(&behind);
            let is_backdrop = sight.is_visible(wall + SOUTH) && plan.room(wall + SOUTH).is_some();
            !(is_backdrop && is_bare && !sight.is_visible(behind))
        });
        plan
    }

    /// A room of these cells, with the dressing of this name.
    pub fn of_sample(cells: &mut dyn Iterator<Item = (Pos, Tile)>, dressing: Option<usize>) -> Self {
        let mut plan =
            Self { sites: Pos::all().map(|_| Site::default()).collect(), is_sample: true, ..Self::default() };
        let room = dressing.map(|dressing| Room { key: 0, dressing, middle: None });
        cells.for_each(|(pos, tile)| plan.sites[pos.index()] = Site { tile: Some(tile), room, ..Site::default() });
        plan.cut_walls(&|_, _, _| true);
        plan
    }

    /// Cuts down each wall that has an open cell behind it which `must_show`, and the corners that end such walls.
    fn cut_walls(&mut self, must_show: &dyn Fn(&Self, Pos, Pos) -> bool) {
        for pos in Pos::all() {
            let ends_a_front = |side: Pos| self.is_open(pos + side + NORTH) && !self.is_open(pos + side);
            self.sites[pos.index()].is_low = match self.tile(pos) {
                Some(Tile::Wall) if self.is_open(pos + NORTH) => must_show(self, pos, pos + NORTH),
                Some(Tile::Wall) => {
                    [EAST, WEST].into_iter().any(ends_a_front)
                        && !self.is_open(pos + SOUTH)
                        && !self.is_wall(pos + SOUTH)
                }
                tile => tile.is_none(),
            };
        }
    }

    pub fn site(&self, pos: Pos) -> Site {
        self.sites.get(pos.index()).copied().filter(|_| pos.is_on_map()).unwrap_or_default()
    }

    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        self.site(pos).tile
    }

    pub fn room(&self, pos: Pos) -> Option<Room> {
        self.site(pos).room
    }

    pub fn is_wall(&self, pos: Pos) -> bool {
        self.tile(pos) == Some(Tile::Wall)
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.tile(pos).is_some_and(|tile| tile != Tile::Wall)
    }

    pub fn is_land(&self, pos: Pos) -> bool {
        self.tile(pos).is_some_and(|tile| tile != Tile::Chasm)
    }

    /// Unknown, and next to something open: there may be a way on.
    pub fn is_frontier(&self, pos: Pos) -> bool {
        self.tile(pos).is_none() && pos.neighbours().into_iter().any(|near| self.is_open(near))
    }

    /// A number from 0 to 1 that a place keeps on this floor, on the map or off it.
    pub fn luck(&self, pos: Pos, purpose: u32) -> f32 {
        let place = (pos.x + 256 * pos.y) as u32;
        hash01(place.wrapping_mul(64).wrapping_add(purpose) ^ self.seed.wrapping_mul(0x9e37_79b9))
    }
}
