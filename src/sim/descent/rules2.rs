//! What the hash of rules 2 covers, beyond all that rules 1's does. Once it is released, never change this file.

use super::cell::Ground;
use super::floor::Treasure;
use super::item::Item;
use super::{Descent, rules1};
use crate::sim::packed::{Packed, Sink};

pub fn hashed(run: &Descent, out: &mut Sink<'_>) {
    rules1::hashed(run, out);
    let (start, hero, floor) = (&run.start, &run.hero, &run.floor);
    start.unlocks.pack(out);
    (([start.rank, start.max_rank], start.weapon), start.is_extended).pack(out);
    (run.won_at, [run.is_choosing_to_go_on, hero.is_choosing_stance, hero.has_free_step]).pack(out);
    ((hero.weapon, hero.stance), hero.barrier).pack(out);
    [hero.rank, hero.keys, hero.stacks, hero.stance_turns, hero.still_turns].pack(out);
    [&run.journal.counters, &run.journal.species, &run.journal.items].into_iter().for_each(|list| list.pack(out));
    floor.rifts.pack(out);
    if run.has_mercy {
        out(b"mercy");
    }

    // Rules 1 packs alike every variant that it lacks. New ones go last, so these places hold.
    let mut places = Vec::with_capacity(4 * floor.cells.len());
    for ground in floor.cells.iter().flat_map(|cell| [cell.ground, cell.memory.unwrap_or_default()]) {
        let Ground { tile, cover, .. } = ground;
        places.extend([tile as u8, cover.map_or(u8::MAX, |cover| cover as u8)]);
    }
    out(&places);
    hero.gains.iter().chain(&hero.boons).for_each(|(name, _)| out(<&str>::from(name).as_bytes()));

    let lying =
        floor.loot.iter().filter_map(|loot| if let Treasure::Item(item) = &loot.treasure { Some(item) } else { None });
    let held = hero.pack.iter().chain(hero.worn.iter().flatten());
    let stocked = floor.features.iter().flat_map(|feature| &feature.stock);
    let carried = floor.creatures.iter().flat_map(|creature| &creature.loot);
    held.chain(lying).chain(stocked).chain(carried).for_each(|item: &Item| item.affix.pack(out));
    floor.creatures.iter().for_each(|creature| Vec::from(creature.statuses).pack(out));
}
