//! One floor and all that is on it. As first made, it depends only on the seed, the depth and the modifier.

mod caves;
mod fairness;
mod landscape;
mod layout;
mod populate;
mod report;

pub use layout::has_room_to_dig;
pub use report::FloorReport;

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Ground};
use super::content::{FeatureKind, FloorEvent, Modifier, Offer, Rank, Species, Tables, Trait, Traits};
use super::creature::{AiState, Creature};
use super::dice::Dice;
use super::fov::is_line_clear;
use super::grid::{CELLS, Pos, Rect, Tile};
use super::item::Item;
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

/// How often a mod's floor is made before an unfair one is let stand.
const MAX_ATTEMPTS: u64 = 8;
const EVENT_PERCENT: i32 = 65;
/// No enemy appears this near the start.
pub const SAFE_DISTANCE: i32 = 3;
pub const MAX_CREATURES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Treasure {
    Gold(u32),
    Item(Item),
    Key,
}

impl Default for Treasure {
    fn default() -> Self {
        Self::Gold(0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    pub pos: Pos,
    pub treasure: Treasure,
    pub was_seen: bool,
    /// The hero left it here, and does not pick it up by walking over it.
    pub was_dropped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feature {
    pub kind: FeatureKind,
    pub pos: Pos,
    pub stock: Vec<Item>,
    /// Those of its row's offers that it makes.
    pub offers: Vec<Id<Offer>>,
    /// For a gravestone, an index into the run's graves.
    pub grave: Option<u8>,
    pub was_seen: bool,
    pub is_spent: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corpse {
    pub pos: Pos,
    pub species: Id<Species>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Floor {
    #[serde(skip)]
    pub tables: &'static Tables,
    pub depth: u8,
    pub event: Option<Id<FloorEvent>>,
    pub cells: Vec<Cell>,
    /// The first holds the exit.
    pub rooms: Vec<Rect>,
    pub start_room: Rect,
    pub exit: Pos,
    /// The hero is first.
    pub creatures: Vec<Creature>,
    pub loot: Vec<Loot>,
    pub features: Vec<Feature>,
    pub corpses: Vec<Corpse>,
    /// Each leads to the other of its pair.
    pub rifts: Vec<[Pos; 2]>,
    pub turns: u32,
    /// How many creatures have had an id.
    pub spawned: u32,
    /// For each cell, one more than the index of the living creature on it.
    #[serde(skip)]
    occupants: Vec<u16>,
}

impl Floor {
    pub fn generate(tables: &'static Tables, seed: u64, depth: u8, modifier: Option<&Modifier>) -> Self {
        let depth = depth.clamp(1, tables.last_depth());
        let mut rng = Rng::new(seed, Stream::Layout, [depth.into(), 0]);
        let is_eventful =
            rng.percent(EVENT_PERCENT) || modifier.is_some_and(|modifier| modifier.traits.has(Trait::Eventful));
        let event = rng.pick(tables.events.ids().filter(|event| tables[*event].from <= depth));
        let make = |attempt: u64| {
            Self::with_event(tables, seed ^ (attempt << 56), depth, modifier, event.filter(|_| is_eventful))
        };
        let is_fair = |floor: &Self| !tables.is_modded || floor.unfairness().is_none();
        (0..MAX_ATTEMPTS).map(make).find(is_fair).unwrap_or_else(|| make(0))
    }

    pub fn with_event(
        tables: &'static Tables,
        seed: u64,
        depth: u8,
        modifier: Option<&Modifier>,
        event: Option<Id<FloorEvent>>,
    ) -> Self {
        let boss = tables.species.ids().find(|species| tables[*species].is_boss() && tables[*species].lives_on(depth));
        let mut rng = Rng::new(seed, Stream::Layout, [depth.into(), 1]);
        let mut floor = layout::dig(tables, &mut rng, depth, boss.is_some());
        floor.event = event;
        let (mut traits, mut foe_traits) = (Traits::default(), Traits::default());
        for modifier in modifier.into_iter().chain(floor.event()) {
            traits += &modifier.traits;
            foe_traits += &modifier.foes;
        }
        let rng = Rng::new(seed, Stream::Loot, [depth.into(), 0]);
        populate::Populator { tables, floor: &mut floor, rng, traits: traits.clone(), foe_traits }.fill(boss);
        if tables.rules.living_terrain {
            landscape::landscape(&mut floor, &mut Rng::new(seed, Stream::Layout, [depth.into(), 2]), &traits);
        }
        floor
    }

    /// Solid rock, with the hero in the middle of `start_room`.
    pub fn solid(tables: &'static Tables, depth: u8, rooms: Vec<Rect>, start_room: Rect) -> Self {
        let mut floor = Self {
            tables,
            depth,
            event: None,
            cells: vec![Cell::default(); CELLS],
            exit: rooms.first().unwrap_or(&start_room).centre(),
            rooms,
            start_room,
            creatures: Vec::new(),
            loot: Vec::new(),
            features: Vec::new(),
            corpses: Vec::new(),
            rifts: Vec::new(),
            turns: 0,
            spawned: 0,
            occupants: vec![0; CELLS],
        };
        let (species, pos) = (tables.rules.reflection.id, start_room.centre());
        floor.add(Creature { species, pos, hp: 1, max_hp: 1, ai: AiState::Loyal, ..Creature::default() });
        floor
    }

    pub fn event(&self) -> Option<&'static Modifier> {
        self.event.map(|event| &self.tables[event].0)
    }

    pub fn start(&self) -> Pos {
        self.start_room.centre()
    }

    pub fn ground(&self, pos: Pos) -> Ground {
        self.cells[pos.index()].ground
    }

    pub fn ground_mut(&mut self, pos: Pos) -> &mut Ground {
        &mut self.cells[pos.index()].ground
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.ground(pos).tile
    }

    pub fn occupant(&self, pos: Pos) -> Option<usize> {
        usize::from(self.occupants[pos.index()]).checked_sub(1)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.tile(pos).is_walkable() && self.occupant(pos).is_none()
    }

    /// Whether an enemy may appear here.
    pub fn is_far_from_start(&self, pos: Pos) -> bool {
        !self.start_room.contains(pos) && pos.distance(self.start()) > SAFE_DISTANCE
    }

    /// Plain floor with nothing on it.
    pub fn is_bare(&self, pos: Pos) -> bool {
        self.ground(pos) == Ground { tile: Tile::Floor, ..Ground::default() }
            && self.occupant(pos).is_none()
            && self.loot.iter().all(|loot| loot.pos != pos)
            && self.feature_at(pos).is_none()
    }

    /// Bare, with a way round it on every side, so that whatever is put here blocks no path.
    pub fn is_clearing(&self, pos: Pos) -> bool {
        let is_open = |pos: &Pos| self.tile(*pos).is_walkable() && self.ground(*pos).trap.is_none();
        pos.neighbours().iter().all(is_open) && self.is_bare(pos)
    }

    pub fn feature_at(&self, pos: Pos) -> Option<usize> {
        self.features.iter().position(|feature| feature.pos == pos)
    }

    /// A step into one opens it instead.
    pub fn shut_chest_at(&self, pos: Pos) -> Option<usize> {
        self.feature_at(pos)
            .filter(|index| matches!(self.features[*index], Feature { kind: FeatureKind::Chest, is_spent: false, .. }))
    }

    /// The creatures within a radius. It costs the same however many the floor holds.
    pub fn creatures_near(&self, centre: Pos, radius: i32) -> Vec<usize> {
        centre.disc(radius).filter_map(|pos| self.occupant(pos)).collect()
    }

    /// The nearest free cell with a clear line to `pos`.
    pub fn free_cell_near(&self, pos: Pos) -> Option<Pos> {
        let is_fit = |cell: &Pos| {
            let is_barred = self.tile(*cell) == Tile::Alcove && self.tile(pos) != Tile::Alcove;
            self.is_free(*cell)
                && !is_barred
                && self.ground(*cell).trap.is_none()
                && is_line_clear(&self.cells, pos, *cell)
        };
        pos.disc(3).filter(is_fit).min_by_key(|cell| cell.distance_squared(pos))
    }

    /// The cell itself, unless it is over a chasm.
    pub fn nearest_ground(&self, pos: Pos, fits: impl Fn(Pos) -> bool) -> Pos {
        if self.tile(pos) != Tile::Chasm {
            return pos;
        }
        let is_fit = |cell: &Pos| {
            let ground = self.ground(*cell);
            ground.tile.is_walkable() && !matches!(ground.tile, Tile::Alcove | Tile::Rift) && ground.trap.is_none()
        };
        Pos::all()
            .filter(is_fit)
            .filter(|cell| fits(*cell))
            .min_by_key(|cell| cell.distance_squared(pos))
            .unwrap_or(pos)
    }

    pub fn rift_twin(&self, pos: Pos) -> Option<Pos> {
        self.rifts.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|end| *end == pos)?]))
    }

    /// For each cell, whether straight steps lead there from the start without treading on a trap.
    fn reachable(&self) -> Vec<bool> {
        let (mut reached, mut open) = (vec![false; CELLS], vec![self.start()]);
        while let Some(pos) = open.pop() {
            let is_passable = self.tile(pos).is_walkable() && self.ground(pos).trap.is_none();
            if is_passable && !std::mem::replace(&mut reached[pos.index()], true) {
                open.extend(&pos.neighbours()[..4]);
            }
        }
        reached
    }

    /// Gives it an id and its cell, if that is free. Ids are not used again on later floors.
    pub fn add(&mut self, mut creature: Creature) -> Option<usize> {
        let index = self.creatures.len();
        if self.occupant(creature.pos).is_some() || index >= MAX_CREATURES {
            return None;
        }
        creature.id = if index == 0 { 0 } else { (u32::from(self.depth) << 24) | (self.spawned & 0xff_ffff) };
        self.spawned = self.spawned.saturating_add(1);
        self.occupants[creature.pos.index()] = index as u16 + 1;
        self.creatures.push(creature);
        Some(index)
    }

    /// Whoever is there already takes the mover's old place.
    pub fn relocate(&mut self, who: usize, to: Pos) {
        let from = self.creatures[who].pos;
        if let Some(other) = self.occupant(to) {
            self.creatures[other].pos = from;
        }
        self.creatures[who].pos = to;
        self.occupants.swap(from.index(), to.index());
    }

    pub fn vacate(&mut self, pos: Pos) {
        self.occupants[pos.index()] = 0;
    }

    /// Drops dead enemies and allies. Until this is called, indices stay as they are.
    pub fn remove_dead(&mut self) {
        if self.creatures[1..].iter().any(|creature| !creature.is_alive()) {
            let mut is_hero = true;
            self.creatures.retain(|creature| std::mem::take(&mut is_hero) || creature.is_alive());
            self.index_occupants();
        }
    }

    pub fn index_occupants(&mut self) {
        self.occupants.clear();
        self.occupants.resize(CELLS, 0);
        for (number, creature) in (1..).zip(&self.creatures) {
            self.occupants[creature.pos.index()] = number;
        }
    }

    pub fn leave(&mut self, pos: Pos, treasure: Treasure) {
        let pos = self.nearest_ground(pos, |_| true);
        self.loot.push(Loot { pos, treasure, was_seen: false, was_dropped: false });
    }

    pub fn living_boss(&self) -> Option<&Creature> {
        // A mod may give the hero a boss for an ally, who must not seal the stairs.
        let mut foes = self.creatures.iter().filter(|creature| !creature.is_loyal());
        foes.find(|creature| self.tables[creature.species].is_boss() && creature.is_alive())
    }
}

/// One of the floor's usual inhabitants: a common one, or perhaps a leader.
pub fn random_native(tables: &Tables, rng: &mut Rng, depth: u8, leaders: bool) -> Id<Species> {
    let natives = tables.species.iter().filter(|(_, species)| {
        species.lives_on(depth.min(tables.last_depth()))
            && (species.rank == Rank::Common || (leaders && species.rank == Rank::Leader))
    });
    rng.weighted(natives.map(|(id, species)| (id, species.weight))).unwrap_or(tables.rules.reflection.id)
}
