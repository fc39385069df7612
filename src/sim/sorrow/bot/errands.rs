//! What a bot does between fights: lessons, the Tree, the stall, rewards, signs and doors.

use glam::Vec2;

use super::super::journey::Way;
use super::super::limbo::{HEARING, LEAVE, MARK, STALL_RING};
use super::super::map::Map;
use super::super::tables::{Boon, BoonKind, HeroEffect, Tables, Trigger, Upgrade};
use super::super::{Lesson, Phase, Progress, Sorrow};
use super::tastes::Taste;
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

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

/// Whether the Tree has yet to grow something that its weapon can use.
fn is_saving(run: &Sorrow) -> bool {
    let mut upgrades = run.tables().upgrades.iter().filter(|(_, upgrade)| !upgrade.is_root());
    upgrades.any(|(id, upgrade)| !run.progress.owned.has(id) && run.suits(upgrade.weapon.as_ref()))
}

/// The place at the stall of its favourite keepsake, once it has shards to spare for it.
fn wanted_keepsake(run: &Sorrow) -> Option<u8> {
    let keepsakes = (0..).zip(run.tables().of_kind(BoonKind::Keepsake));
    let (place, (id, keepsake)) = keepsakes.max_by_key(|(_, (_, keepsake))| keepsake.bot_worth)?;
    let is_in_reach = !is_saving(run) && run.purse() >= keepsake.price.into();
    (is_in_reach && !run.progress.keepsakes.has(id)).then_some(place)
}

pub fn choose(run: &Sorrow, taste: Taste, rng: &mut Rng) -> u8 {
    let (tables, hero, is_skilled) = (run.tables(), &run.arena.hero, taste != Taste::Random);
    let is_needed =
        |effect: &HeroEffect| matches!(effect, HeroEffect::Heal(hearts) if hero.hp + hearts <= hero.stats.max_hp);
    let worth = |boon: &Boon| if boon.effects(Trigger::Take).iter().any(is_needed) { u8::MAX } else { boon.bot_worth };
    match run.phase {
        Phase::Choosing { offer } if is_skilled => {
            (0..).zip(offer).max_by_key(|(_, boon)| worth(&tables.boons[*boon])).map_or(0, |(choice, _)| choice)
        }
        Phase::Choosing { offer } => rng.below(offer.len() as u32) as u8,
        Phase::Offering => taste.choose_ware(run, is_saving(run), rng),
        Phase::Tending => {
            let is_wanted =
                |upgrade: &Id<Upgrade>| tables.upgrades[*upgrade].is_root() || wanted_keepsake(run).is_none();
            next_purchase(tables, &run.progress)
                .filter(|upgrade| run.can_grow(*upgrade))
                .filter(is_wanted)
                .map_or(LEAVE, Id::index)
        }
        Phase::Shopping => wanted_keepsake(run).unwrap_or(LEAVE),
        Phase::OfferingMercy | Phase::Burdening => LEAVE,
        _ => 0,
    }
}

/// Where to walk when there is nobody to fight.
pub fn destination(run: &Sorrow, taste: Taste) -> Option<Vec2> {
    let Some(journey) = run.journey else {
        let next = Id::new(run.progress.realms_beaten.min(run.tables().souls() - 1));
        return match run.lesson {
            Some(Lesson::Move) => Some(MARK),
            Some(Lesson::Listen) => Some(HEARING),
            Some(_) => None,
            None if run.topic().is_some() => Some(HEARING),
            None if wanted_keepsake(run).is_some() && !run.was_stopped => Some(STALL_RING),
            None => run.ways().find(|(_, way, _)| *way == Way::Realm(next)).map(|(door, ..)| door.position),
        };
    };
    if run.has_reward() {
        return Some(run.room.reward_spot);
    }
    if let Some(sign) =
        taste.choose_sign(run, is_saving(run), run.rng(Stream::Bot, 0)).filter(|_| run.taken_sign().is_none())
    {
        return Some(sign.position);
    }
    if run.tables().has_signs() {
        return run.ways().find(|(.., is_open)| *is_open).map(|(door, ..)| door.position);
    }
    // A door's side says nothing of whether it ends blind, so it tries them in an order of the seed's.
    let nearness = |way: Way| match way {
        Way::Room(node) => rooms_to_the_unseen(&run.map, journey.cleared, journey.node, node)
            .map(|rooms| (rooms, run.seed.wrapping_add(node.into()).wrapping_mul(0x9e37_79b9) % 7)),
        Way::Realm(_) | Way::Long => None,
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
