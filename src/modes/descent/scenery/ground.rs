//! The ground under the pieces: its materials, which the seed alone paints, and the water and chasms that are known.

use glam::{IVec2, Vec2, Vec3, ivec2, vec3};

use super::catalogue::Kit;
use super::plan::Plan;
use crate::modes::descent::{CELL, centre_of};
use crate::render::{Liquid, Material, Pattern, srgb};
use crate::sim::descent::content::BiomeLook;
use crate::sim::descent::{HEIGHT, Pos, Tile, WIDTH};
use crate::view::{Cliff, Region, Slab, Terrain};

/// In cells, round the map.
const MARGIN: i32 = 4;
const FIRST: IVec2 = IVec2::splat(-MARGIN);
const LAST: IVec2 = ivec2(WIDTH + MARGIN, HEIGHT + MARGIN);

pub fn paint(terrain: &mut Terrain, kit: &Kit, look: &BiomeLook, seed: u32) {
    let (min, max) = (FIRST.as_vec2() * CELL, LAST.as_vec2() * CELL);
    terrain.reset(min, max, seed);
    terrain.look.light_mapped = true;
    for (index, layer) in kit.ground.iter().enumerate() {
        let ([colour, second, seam], [size, share]) = (layer.colours.map(srgb), layer.patches);
        let pattern = layer.pattern.parse().unwrap_or(Pattern::Earth);
        terrain.materials[index] = Material { second, seam, ..Material::new(pattern, colour) };
        if index > 0 {
            terrain.paint(index, &Region::patches(min, max, size, share, seed.wrapping_add(index as u32)), 0.5, 1.0);
        }
    }
    let water = look.water_tint;
    terrain.liquids[0] =
        Liquid { shallow: water * 1.2, deep: water * 0.6, edge: water * 2.0 + 0.08, sunk: 0.25, ..Liquid::WATER };
    terrain.liquids[1] = Liquid { shallow: water * 0.4, deep: water * vec3(0.12, 0.16, 0.3), ..Liquid::DEEP_WATER };
}

/// Something that has a shape of its own in the ground.
#[derive(Clone, Copy)]
pub enum Shape {
    Land,
    Water,
    Deep,
}

impl Shape {
    /// Each runs on for a cell into the unknown, where a shore or a brink would claim that it ended.
    fn covers(self, plan: &Plan, pos: Pos) -> bool {
        let is_one = |tile: Tile| match self {
            Self::Land => tile != Tile::Chasm,
            Self::Water => tile.is_water(),
            Self::Deep => tile == Tile::DeepWater,
        };
        let near = || pos.neighbours().into_iter().filter_map(|near| plan.tile(near));
        match (plan.tile(pos), self) {
            (Some(tile), _) => is_one(tile),
            (None, Self::Land) if plan.is_sample => false,
            (None, Self::Land) if !plan.is_adrift => near().all(is_one) || near().any(|tile| tile != Tile::Chasm),
            (None, _) => pos.is_inland() && near().take(4).any(is_one),
        }
    }

    pub fn cells(self, plan: &Plan) -> Vec<bool> {
        Pos::all().map(|pos| self.covers(plan, pos)).collect()
    }

    /// Cuts or fills the ground to this shape.
    pub fn apply(self, plan: &Plan, rock: Vec3, terrain: &mut Terrain) {
        let covers = |cell: IVec2| self.covers(plan, Pos::new(cell.x, cell.y));
        let cells = || (FIRST.y..=LAST.y).flat_map(|y| (FIRST.x..=LAST.x).map(move |x| ivec2(x, y)));
        // No wider than it must be, since it is made again whenever more of it is seen.
        let (first, last) = cells()
            .filter(|cell| covers(*cell))
            .fold((LAST, FIRST), |(first, last), cell| (first.min(cell), last.max(cell)));
        let region = Region::cells(first.min(last), last, CELL, &covers);
        match self {
            Self::Water => terrain.pool(0, &region.smoothed(0.9).ragged(0.22, 2.0, 1)),
            Self::Deep => terrain.pool(1, &region.smoothed(0.9).ragged(0.2, 1.8, 2)),
            Self::Land => {
                let mut land = region.smoothed(0.4).grown(if plan.is_adrift { 0.24 } else { 0.1 }).ragged(0.14, 1.3, 3);
                for stairs in Pos::all().filter(|pos| plan.tile(*pos) == Some(Tile::Stairs)) {
                    land = land.minus(&Region::rect(centre_of(stairs), Vec2::splat(0.72)));
                }
                terrain.clear_slabs();
                terrain.add_slab(&land, Slab { cliff: Some(Cliff::island(rock, 3.6)), ..Slab::default() });
            }
        }
    }
}
