//! What a bot does between fights: lessons, the Tree, chests and doors.

use glam::Vec2;

use super::super::journey::Way;
use super::super::limbo::{HEARING, LEAVE, MARK};
use super::super::map::Map;
use super::super::tables::{Boon, HeroEffect, Tables, Trigger, Upgrade};
use super::super::{Lesson, Phase, Progress, Sorrow};
use crate::sim::Rng;
use crate::sim::table::Id;

/// The next thing on its list, if it can afford it. It saves up rather than buy out of order.
pub fn next_purchase(tables: &Tables, progress: &Progress) -> Option<Id<Upgrade>> {
    let branches = tables.upgrades.iter().filter(|(_, upgrade)| !upgrade.is_root());
    let for_weapon =
        |weapon| branches.clone().filter(move |(_, upgrade)| upgrade.weapon.as_ref().map(|link| link.id) == weapon);
    // Those of its own weapon, then those of every weapon, then the rest.
    let list = for_weapon(Some(progress.weapon)).chain(for_weapon(None)).chain(branches.clone());
    let mut list =
        list.flat_map(|(id, upgrade)| upgrade.needs.as_ref().map(|needed| needed.id).into_iter().chain([id]));
    let mut roots = tables.upgrades.ids().rev().filter(|id| tables.upgrades[*id].is_root()).cycle();
    let wanted = [roots.nth(progress.roots(tables).into()), list.find(|id| !progress.owned.has(*id))];
    wanted.into_iter().flatten().find(|upgrade| progress.can_buy(tables, *upgrade))
}

pub fn choose(run: &Sorrow, is_skilled: bool, rng: &mut Rng) -> u8 {
    let (tables, hero) = (run.tables(), &run.arena.hero);
    let is_needed =
        |effect: &HeroEffect| matches!(effect, HeroEffect::Heal(hearts) if hero.hp + hearts <= hero.stats.max_hp);
    let worth = |boon: &Boon| if boon.effects(Trigger::Take).iter().any(is_needed) { u8::MAX } else { boon.bot_worth };
    match run.phase {
        Phase::Choosing { offer } if is_skilled => {
            (0..).zip(offer).max_by_key(|(_, boon)| worth(&tables.boons[*boon])).map_or(0, |(choice, _)| choice)
        }
        Phase::Choosing { offer } => rng.below(offer.len() as u32) as u8,
        Phase::Tending => {
            next_purchase(tables, &run.progress).filter(|upgrade| run.can_grow(*upgrade)).map_or(LEAVE, Id::index)
        }
        _ => 0,
    }
}

/// Where to walk when there is nobody to fight.
pub fn destination(run: &Sorrow) -> Option<Vec2> {
    let Some(journey) = run.journey else {
        let next = Id::new(run.progress.realms_beaten.min(run.tables().souls() - 1));
        return match run.lesson {
            Some(Lesson::Move) => Some(MARK),
            Some(Lesson::Listen) => Some(HEARING),
            Some(_) => None,
            None if run.topic().is_some() => Some(HEARING),
            None => run.ways().find(|(_, way, _)| *way == Way::Realm(next)).map(|(door, ..)| door.position),
        };
    };
    if run.has_chest() {
        return Some(run.room.reward_spot);
    }
    // A door's side says nothing of whether it ends blind, so it tries them in an order of the seed's.
    let nearness = |way: Way| match way {
        Way::Room(node) => rooms_to_the_unseen(&run.map, journey.cleared, journey.node, node)
            .map(|rooms| (rooms, run.seed.wrapping_add(node.into()).wrapping_mul(0x9e37_79b9) % 7)),
        Way::Realm(_) => None,
    };
    let open =
        run.ways().filter(|(.., is_open)| *is_open).filter_map(|(door, way, _)| Some((nearness(way)?, door.position)));
    open.min_by_key(|(nearness, _)| *nearness).map(|(_, position)| position)
}

/// Looks only through rooms that it has cleared, as the map on screen does.
fn rooms_to_the_unseen(map: &Map, cleared: u32, from: u8, node: u8) -> Option<u32> {
    if cleared & (1 << node) == 0 {
        return Some(0);
    }
    let onward = map.0[usize::from(node)].exits.into_iter().flatten().filter(|next| *next != from);
    onward.filter_map(|next| rooms_to_the_unseen(map, cleared, node, next)).min().map(|rooms| rooms + 1)
}
