//! Lays terrain over a floor that is already peopled, without cutting off any part of it.

use super::{Floor, Treasure};
use crate::sim::Rng;
use crate::sim::descent::content::{Disguise, Trait, Traits};
use crate::sim::descent::dice::Dice;
use crate::sim::descent::grid::{Pos, Rect, Tile};
use crate::sim::descent::item::Item;

const SHORTEST_RIFT: i32 = 16;
/// Of chasms, pools or thickets, however many of a mod's ranks add to them.
const MOST_PATCHES: i32 = 90;

/// `traits` are the modifier's and the event's.
pub fn landscape(floor: &mut Floor, rng: &mut Rng, traits: &Traits) {
    let tables = floor.tables;
    let plan = &tables.biome(floor.depth).terrain;
    for _ in 0..(plan.chasms + traits.get(Trait::Chasms)).min(MOST_PATCHES) {
        open_chasm(floor, rng);
    }
    for (tile, count) in [(Tile::Brazier, plan.braziers), (Tile::Pod, plan.pods), (Tile::Crystal, plan.crystals)] {
        (0..count).for_each(|_| _ = stand(floor, rng, tile, |_| true));
    }
    (0..plan.vents).for_each(|_| _ = stand(floor, rng, Tile::Vent, |_| true));
    (0..plan.rifts).for_each(|_| _ = open_rifts(floor, rng));
    if rng.percent(plan.secret_percent) {
        hide_treasure(floor, rng);
    }
    if rng.percent(plan.lock_percent) {
        lock_up_treasure(floor, rng);
    }
    let swimmers = floor.creatures[1..].iter().filter(|creature| tables[creature.species].traits.has(Trait::Swimmer));
    let homes: Vec<Pos> = swimmers.map(|swimmer| swimmer.pos).collect();
    homes.into_iter().for_each(|home| flood(floor, rng, home, 2));
    for _ in 0..(plan.pools + traits.get(Trait::Pools)).min(MOST_PATCHES) {
        let radius = rng.roll(1, plan.pool_radius);
        spot(floor, rng, Floor::is_bare).into_iter().for_each(|centre| flood(floor, rng, centre, radius));
    }
    for _ in 0..(plan.grass + traits.get(Trait::Thickets)).min(MOST_PATCHES) {
        let Some(centre) = spot(floor, rng, Floor::is_bare) else { continue };
        for pos in patch(floor, rng, centre, 2) {
            floor.ground_mut(pos).tile =
                if pos.is_within(1, centre) || rng.percent(40) { Tile::Grass } else { Tile::FlatGrass };
        }
    }
}

/// A cell away from the start, if a fair search finds one that fits.
fn spot(floor: &Floor, rng: &mut Rng, fits: impl Fn(&Floor, Pos) -> bool) -> Option<Pos> {
    (0..200).find_map(|_| {
        let room = floor.rooms.get(rng.below(floor.rooms.len() as u32) as usize)?.grown(1);
        let pos = Pos::new(rng.roll(room.min.x, room.max.x), rng.roll(room.min.y, room.max.y));
        (floor.is_far_from_start(pos) && pos.distance(floor.exit) > 1 && fits(floor, pos)).then_some(pos)
    })
}

/// Terrain treats a mimic as what it passes for, or it would give it away.
fn has_mimic(floor: &Floor, pos: Pos, disguise: Disguise) -> bool {
    floor.occupant(pos).is_some_and(|who| floor.tables[floor.creatures[who].species].disguise == Some(disguise))
}

/// The plain floor of a ragged disc. It leaves a trap or a chest in the clear.
fn patch(floor: &Floor, rng: &mut Rng, centre: Pos, radius: i32) -> Vec<Pos> {
    let is_plain = |pos: &Pos| {
        floor.tile(*pos) == Tile::Floor
            && floor.ground(*pos).trap.is_none()
            && floor.feature_at(*pos).is_none()
            && !has_mimic(floor, *pos, Disguise::Chest)
    };
    let cells = centre.disc(radius + 1).filter(is_plain).filter(|pos| *pos != floor.start());
    cells.filter(|pos| pos.is_within(radius, centre) || rng.percent(35)).collect()
}

/// Water is deep where there is water or rock on every side, and nothing lies there.
fn flood(floor: &mut Floor, rng: &mut Rng, centre: Pos, radius: i32) {
    let cells = patch(floor, rng, centre, radius);
    cells.iter().for_each(|pos| floor.ground_mut(*pos).tile = Tile::Water);
    for pos in cells {
        let is_enclosed =
            pos.neighbours().iter().all(|near| floor.tile(*near).is_water() || floor.tile(*near) == Tile::Wall);
        if is_enclosed
            && radius > 1
            && floor.loot.iter().all(|loot| loot.pos != pos)
            && !has_mimic(floor, pos, Disguise::Item)
        {
            floor.ground_mut(pos).tile = Tile::DeepWater;
        }
    }
}

fn stand(floor: &mut Floor, rng: &mut Rng, tile: Tile, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let is_apart =
        |floor: &Floor, pos: Pos| pos.disc(1).all(|near| !matches!(floor.tile(near), Tile::Rift | Tile::Vent));
    let pos = spot(floor, rng, |floor, pos| floor.is_clearing(pos) && is_apart(floor, pos) && fits(pos))?;
    floor.ground_mut(pos).tile = tile;
    Some(pos)
}

fn open_rifts(floor: &mut Floor, rng: &mut Rng) -> Option<()> {
    let near = stand(floor, rng, Tile::Rift, |_| true)?;
    match stand(floor, rng, Tile::Rift, |pos| pos.distance(near) >= SHORTEST_RIFT) {
        Some(far) => floor.rifts.push([near, far]),
        None => floor.ground_mut(near).tile = Tile::Floor,
    }
    Some(())
}

/// A lair stays whole, so that there is room to dodge in it.
fn open_chasm(floor: &mut Floor, rng: &mut Rng) {
    let lair = floor.living_boss().map(|_| floor.rooms[0]);
    let can_open = |floor: &Floor, pos: Pos| {
        let is_plain = |near: &Pos| matches!(floor.tile(*near), Tile::Floor | Tile::Wall | Tile::Chasm);
        floor.is_bare(pos)
            && floor.is_far_from_start(pos)
            && lair.is_none_or(|lair| !lair.contains(pos))
            && pos.neighbours().iter().all(is_plain)
    };
    for _ in 0..6 {
        let Some(centre) = spot(floor, rng, can_open) else { return };
        let mut cells = patch(floor, rng, centre, 1);
        cells.retain(|pos| can_open(floor, *pos));
        let count = |floor: &Floor| floor.reachable().iter().filter(|is_reached| **is_reached).count();
        let before = count(floor);
        cells.iter().for_each(|pos| floor.ground_mut(*pos).tile = Tile::Chasm);
        if cells.len() >= 4 && count(floor) + cells.len() == before {
            return;
        }
        cells.iter().for_each(|pos| floor.ground_mut(*pos).tile = Tile::Floor);
    }
}

/// Digs a closet of three cells by two into solid rock, behind a door of this kind. Gives the middle of its back.
fn dig_alcove(floor: &mut Floor, rng: &mut Rng, door: Tile) -> Option<Pos> {
    let closet = |from: Pos, step: Pos| {
        let (near, across) = (from + step + step, Pos::new(step.y.abs(), step.x.abs()));
        Rect { min: near.min(near + step) + Pos::new(-across.x, -across.y), max: near.max(near + step) + across }
    };
    let way_in = |floor: &Floor, from: Pos| {
        let is_rock = |pos: Pos| pos.is_on_map() && floor.tile(pos) == Tile::Wall;
        Pos::STEPS[..4].iter().copied().find(|step| closet(from, *step).grown(1).cells().all(is_rock))
    };
    let from = spot(floor, rng, |floor, pos| floor.is_bare(pos) && way_in(floor, pos).is_some())?;
    let step = way_in(floor, from)?;
    closet(from, step).cells().for_each(|pos| floor.ground_mut(pos).tile = Tile::Alcove);
    floor.ground_mut(from + step).tile = door;
    Some(from + step + step + step)
}

fn hide_treasure(floor: &mut Floor, rng: &mut Rng) {
    if let Some(back) = dig_alcove(floor, rng, Tile::SecretDoor) {
        let item = Item::any(floor.tables, rng, floor.depth + 2);
        floor.leave(back, Treasure::Item(item));
        let heap = rng.pick(back.neighbours().into_iter().filter(|pos| floor.tile(*pos) == Tile::Alcove));
        floor.leave(heap.unwrap_or(back), Treasure::Gold(10 + 4 * u32::from(floor.depth)));
    }
}

fn lock_up_treasure(floor: &mut Floor, rng: &mut Rng) {
    let Some(key) = spot(floor, rng, Floor::is_bare) else { return };
    if let Some(back) = dig_alcove(floor, rng, Tile::Grate) {
        let prize = Item::prize(floor.tables, rng, floor.depth.saturating_sub(2));
        floor.leave(back, Treasure::Item(prize));
        floor.leave(key, Treasure::Key);
    }
}
