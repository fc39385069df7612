//! How a bot fights: it picks a target and a place to stand, then the least dangerous step toward it.

use glam::Vec2;

use super::super::bestiary::Nature;
use super::super::foes::Doing;
use super::super::footwork::{DASH_SPEED, DASH_TICKS, HERO_RADIUS};
use super::super::room::{self, Room, Tile};
use super::super::{Kind, SLAM_RADIUS, Weapon};
use super::sight::{Danger, Seen, Sight};
use crate::sim::TICK_SECONDS;

/// The moments ahead at which it pictures where a step would leave it.
const FORESIGHT_SECONDS: [f32; 5] = [0.06, 0.14, 0.24, 0.36, 0.5];
/// It would rather not stand in a warning, however long that has to run.
const WARY_SECONDS: f32 = 0.75;
const MARGIN: f32 = 0.42;

pub struct Plan {
    pub target: Vec2,
    /// Where to stand.
    pub station: Vec2,
    pub attack: bool,
    pub heavy: bool,
}

/// The skilled bot knows each boss's secret. The novice goes for whatever is nearest.
pub fn plan(sight: &Sight, hero: Vec2, room: &Room, weapon: Weapon, is_skilled: bool) -> Option<Plan> {
    let pledged = sight.foes.iter().any(|foe| foe.kind == Kind::Pledge);
    let reluctance = |foe: &Seen| match foe.kind {
        _ if !is_skilled => 0.0,
        Kind::Reflection => 99.0,
        Kind::Broker if pledged => 99.0,
        Kind::Magpie => -3.0,
        Kind::Bailiff if foe.doing != Doing::Recovering => 2.5,
        _ => 0.0,
    };
    let cost = |foe: &&Seen| foe.position.distance(hero) + reluctance(foe);
    let foe = sight.foes.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    let (species, (away, distance)) = (foe.kind.species(), (hero - foe.position).normalize_and_length());
    let (gap, range, is_seen) = (distance - species.radius, weapon.arms().range, room.is_in_sight(hero, foe.position));

    let stand_off = species.radius + if weapon == Weapon::Bow { 5.0 } else { 0.72 * range };
    let station = match species.nature {
        _ if !is_seen => foe.position,
        Nature::Armoured if is_skilled && foe.doing != Doing::Stunned => bait(room, hero, foe.position),
        Nature::Shielded if is_skilled && weapon != Weapon::Bow && foe.doing != Doing::Recovering => {
            foe.position + (away - foe.facing + away.perp() * 0.3).normalize_or(away) * stand_off
        }
        _ => foe.position + away * stand_off,
    };
    let station = if room.tile_at(station).is_walkable() {
        station
    } else if gap < 0.9 * range {
        hero
    } else {
        foe.position
    };
    let is_open = is_seen && foe.doing != Doing::Arriving;
    let heavy_range = match weapon {
        Weapon::Sword => 3.2,
        Weapon::Axe => SLAM_RADIUS - 0.6,
        Weapon::Bow => 8.0,
    };
    let is_worth_heavy = species.nature != Nature::Armoured || foe.doing == Doing::Stunned;
    Some(Plan {
        target: foe.position,
        station,
        attack: is_open && gap < range,
        heavy: sight.has_heavy && is_open && is_worth_heavy && gap < heavy_range,
    })
}

/// Just in front of the nearest pillar, so that a charge that misses meets it.
fn bait(room: &Room, hero: Vec2, charger: Vec2) -> Vec2 {
    let pillars = room::cells().filter(|cell| room.tile(*cell).is_solid()).map(room::centre_of);
    let spots = pillars
        .filter(|pillar| pillar.distance(charger) > 6.0)
        .map(|pillar| pillar + (charger - pillar).normalize_or_zero() * 2.4);
    spots.min_by(|a, b| a.distance(hero).total_cmp(&b.distance(hero))).unwrap_or(hero)
}

/// The danger of a step: the sum of all that would hit, the sooner the worse, and when the first of it would.
pub fn weigh(
    dangers: &[Danger],
    sight: &Sight,
    room: &Room,
    hero: Vec2,
    way: Vec2,
    dashing: bool,
    age: f32,
) -> (f32, f32) {
    let dash_seconds = if dashing { DASH_TICKS as f32 * TICK_SECONDS } else { 0.0 };
    let room_to_go = room.run_of(hero, way, 5.0, |tile| !tile.is_walkable());
    let at = |seconds: f32| {
        let distance =
            if dashing { DASH_SPEED * seconds.min(dash_seconds) } else { sight.speed * 0.85 * seconds.min(0.5) };
        hero + way * distance.min((room_to_go - HERO_RADIUS / 2.0).max(0.0))
    };
    let (mut cost, mut soonest) = (0.0, f32::MAX);
    for danger in dangers {
        let [from, to] = danger.during.map(|seconds| seconds - age);
        let ahead = FORESIGHT_SECONDS.into_iter().filter(|seconds| (from..to).contains(seconds));
        let mut moments = Some(from).filter(|from| (0.0..WARY_SECONDS).contains(from)).into_iter().chain(ahead);
        let hits = |seconds: &f32| {
            *seconds > dash_seconds && danger.zone.covers(at(*seconds) - danger.velocity * (seconds + age), MARGIN)
        };
        if let Some(seconds) = moments.find(hits) {
            (cost, soonest) = (cost + 3.0 / (0.25 + seconds), soonest.min(seconds));
        }
    }
    let bad_ground =
        [0.12, 0.3].into_iter().filter(|seconds| room.tile_at(at(*seconds)) == Tile::Hazard).count() as f32;
    (cost + bad_ground * if sight.ground_hurts { 2.0 } else { 0.15 }, soonest)
}
