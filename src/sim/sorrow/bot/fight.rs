//! How a bot fights: it picks a target and a place to stand, then the least dangerous step toward it.

use glam::Vec2;

use super::super::FoeState;
use super::super::movement::{DASH_SPEED, DASH_TICKS, HERO_RADIUS};
use super::super::room::{self, Room, Tile};
use super::super::tables::{HeroEffect, Weapon};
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
pub fn plan(sight: &Sight, hero: Vec2, room: &Room, weapon: &Weapon, is_skilled: bool) -> Option<Plan> {
    let is_guarding = |foe: &Seen| foe.kind.shield.is_some() && !foe.is_exposed;
    let is_armoured = |foe: &Seen| foe.kind.armour.is_some() && foe.state != FoeState::Stunned;
    let reluctance = |foe: &Seen| match foe {
        _ if !is_skilled => 0.0,
        _ if foe.is_warded => 99.0,
        _ if foe.state == FoeState::Burrowing || foe.has_loot => 4.0,
        _ if is_guarding(foe) || (foe.kind.shell.is_some() && !foe.is_exposed) => 2.5,
        _ => foe.kind.bot_reluctance,
    };
    let cost = |foe: &&Seen| foe.position.distance(hero) + reluctance(foe);
    let foe = sight.foes.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    let (away, distance) = (hero - foe.position).normalize_and_length();
    let (gap, range, is_seen) = (distance - foe.kind.radius, weapon.range, room.is_in_sight(hero, foe.position));

    let stand_off = foe.kind.radius + if weapon.missile.is_some() { 5.0 } else { 0.72 * range };
    let station = match foe {
        _ if !is_seen => foe.position,
        _ if is_skilled && is_armoured(foe) => bait(room, hero, foe.position),
        _ if is_skilled && weapon.missile.is_none() && is_guarding(foe) => {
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
    let is_open = is_seen && foe.is_present;
    let heavy_range = match &weapon.heavy {
        HeroEffect::Blast(blast) => blast.radius - 0.6,
        HeroEffect::Shoot(_) => 8.0,
        _ => 3.2,
    };
    Some(Plan {
        target: foe.position,
        station,
        attack: is_open && gap < range,
        heavy: sight.has_heavy && is_open && !is_armoured(foe) && gap < heavy_range,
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
