//! A floor as the `floor` command prints it.

use serde::Serialize;

use super::{Floor, Treasure};
use crate::sim::descent::content::{FeatureKind, Tables};
use crate::sim::descent::grid::{Pos, Tile, WIDTH};

type Placed = (&'static str, i32, i32);

#[derive(Debug, Serialize)]
pub struct FloorReport {
    pub seed: u64,
    pub depth: u8,
    pub biome: &'static str,
    pub event: Option<&'static str>,
    pub map: Vec<String>,
    /// The same cells, with chasms and props told apart from walls. Rules 1 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Vec<String>>,
    pub start: [i32; 2],
    pub exit: [i32; 2],
    /// Where a customer stands, since the shopkeeper's own cell cannot be walked.
    pub shop: Option<[i32; 2]>,
    pub start_room: [i32; 4],
    pub rooms: Vec<FeatureKind>,
    pub enemies: Vec<Placed>,
    pub items: Vec<Placed>,
    pub traps: Vec<Placed>,
}

impl FloorReport {
    /// The floor under no modifier. A depth that the edition lacks is taken as its nearest.
    pub fn new(tables: &'static Tables, seed: u64, depth: u8) -> Self {
        Self::of(seed, &Floor::generate(tables, seed, depth, None))
    }

    pub fn of(seed: u64, floor: &Floor) -> Self {
        let tables = floor.tables;
        let pair = |pos: Pos| [pos.x, pos.y];
        let placed = |name: &'static str, pos: Pos| (name, pos.x, pos.y);
        let name = |treasure| match treasure {
            Treasure::Item(item) => tables[item.kind].name.as_str(),
            Treasure::Gold(_) => "gold",
            Treasure::Key => "key",
        };
        let drawn = |glyph: fn(Tile) -> char| {
            floor
                .cells
                .chunks(WIDTH as usize)
                .map(|row| row.iter().map(|cell| glyph(cell.ground.tile)).collect())
                .collect()
        };
        let fixtures = || floor.features.iter().filter(|feature| feature.kind.is_fixture());
        let trap_at = |pos| floor.ground(pos).trap.map(|trap| placed(&tables[trap].name, pos));
        let room = floor.start_room;
        Self {
            seed,
            depth: floor.depth,
            biome: &tables.biome(floor.depth).name,
            event: floor.event().map(|event| event.name.as_str()),
            map: drawn(Tile::glyph),
            terrain: tables.rules.living_terrain.then(|| drawn(Tile::terrain_glyph)),
            start: pair(floor.start()),
            exit: pair(floor.exit),
            shop: fixtures()
                .find(|feature| feature.kind == FeatureKind::Shop)
                .map(|shop| pair(shop.pos + Pos::new(0, 1))),
            start_room: [room.min.x, room.min.y, room.max.x, room.max.y],
            rooms: fixtures().map(|feature| feature.kind).filter(|kind| *kind != FeatureKind::Shop).collect(),
            enemies: floor.creatures[1..]
                .iter()
                .map(|creature| placed(&tables[creature.species].name, creature.pos))
                .collect(),
            items: floor.loot.iter().map(|loot| placed(name(loot.treasure), loot.pos)).collect(),
            traps: Pos::all().filter_map(trap_at).collect(),
        }
    }
}
