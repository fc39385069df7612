//! What a bot does between fights: lessons, the Tree, chests and doors.

use glam::Vec2;

use super::super::journey::Way;
use super::super::limbo::{HEARING, LEAVE, MARK};
use super::super::map::Map;
use super::super::{Boon, Legacy, Lesson, Phase, Realm, Sorrow, Upgrade};
use crate::sim::Rng;

/// The next thing on its list, if it can afford it. It saves up rather than buy out of order.
pub fn next_purchase(legacy: &Legacy) -> Option<Upgrade> {
    let (arms, roots) = (legacy.weapon.arms(), [Upgrade::ReclaimingForce, Upgrade::DescideriumHeart]);
    let list = [arms.heavy, arms.mastery, Upgrade::RenewalsEdge, Upgrade::MentalVigor, Upgrade::PathfindersGrace];
    let branch = list.into_iter().chain(Upgrade::ALL).find(|upgrade| !legacy.has(*upgrade));
    [Some(roots[usize::from(legacy.roots() % 2)]), branch]
        .into_iter()
        .flatten()
        .find(|upgrade| legacy.can_buy(*upgrade))
}

pub fn choose(run: &Sorrow, is_skilled: bool, rng: &mut Rng) -> u8 {
    let worth = |boon: Boon| match boon {
        Boon::MendedHeart if run.arena.hero.hp + 2.0 <= run.arena.hero.stats.max_hp => 9,
        Boon::LastMercy => 8,
        Boon::SplitShot | Boon::StaggeringWeight | Boon::EchoingEdge => 7,
        Boon::WhettedGrief | Boon::PiercingTruth => 6,
        Boon::KeenMemory | Boon::MendedHeart => 5,
        _ => 1,
    };
    match run.phase {
        Phase::Choosing { offer } if is_skilled => {
            (0..).zip(offer).max_by_key(|(_, boon)| worth(*boon)).map_or(0, |(choice, _)| choice)
        }
        Phase::Choosing { offer } => rng.below(offer.len() as u32) as u8,
        Phase::Tending => {
            next_purchase(&run.legacy).filter(|upgrade| run.can_grow(*upgrade)).map_or(LEAVE, |upgrade| upgrade as u8)
        }
        _ => 0,
    }
}

/// Where to walk when there is nobody to fight.
pub fn destination(run: &Sorrow) -> Option<Vec2> {
    let Some(journey) = run.journey else {
        let next = Realm::ALL[usize::from(run.legacy.realms_beaten).min(Realm::ALL.len() - 1)];
        return match run.lesson {
            Some(Lesson::Move) => Some(MARK),
            Some(Lesson::Listen) => Some(HEARING),
            Some(_) => None,
            None if run.topic().is_some() => Some(HEARING),
            None => run.ways().find(|(_, way, _)| *way == Way::Realm(next)).map(|(door, ..)| door.position),
        };
    };
    if run.has_chest() {
        return Some(run.room.heart);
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
