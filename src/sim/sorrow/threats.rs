//! Every enemy attack is first a shape on the ground, with a timer. This lays the shapes, and lands them.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bestiary::{Effect, Move, Pattern};
use super::foes::{CHARGE_SPEED, Doing};
use super::room::Tile;
use super::shots::{HERO_MARK, Missile, Shot};
use super::{Cause, Happening, Kind, Sorrow};
use crate::sim::arena::Zone;
use crate::sim::{TICKS_A_SECOND, rng};

const FIRE_TICKS: u32 = 320;
const RAIN_GAP_TICKS: u32 = 16;
const STRIPE_SPACING: f32 = 4.4;
const STRIPE_LENGTH: f32 = 30.0;
const MEND_SHARE: f32 = 0.3;
/// The Broker cannot pledge again until the last ones have been down this long.
const PLEDGE_RESPITE_TICKS: u32 = 1300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// It is called off if this enemy dies or is staggered.
    pub maker: u32,
    pub kind: Kind,
    pub zone: Zone,
    pub effect: Effect,
    pub warning_ticks: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fire {
    pub zone: Zone,
    pub ticks_left: u32,
}

impl Effect {
    pub fn is_harmful(self) -> bool {
        !matches!(self, Self::Mend | Self::Mirror | Self::Pledge)
    }
}

impl Sorrow {
    /// Whether a move would do nothing just now.
    pub(super) fn is_pointless(&self, index: usize, effect: Effect) -> bool {
        let enemies = &self.arena.enemies;
        match effect {
            Effect::Mend => {
                !(0..enemies.len()).any(|other| other != index && enemies.hp[other] < enemies.max_hp[other])
            }
            Effect::Pledge => self.is_pledged() || self.respite_ticks > 0,
            _ => false,
        }
    }

    pub(super) fn begin_move(&mut self, index: usize, next: &Move) {
        let (origin, hero, foe) = (self.arena.enemies.position[index], self.arena.hero.position, &mut self.foes[index]);
        foe.begin(Doing::Warning, next.warning_ticks);
        foe.facing = (hero - origin).normalize_or(foe.facing);
        foe.carried = if next.effect == Effect::Leap { hero - origin } else { Vec2::ZERO };
        let (id, kind, toward) = (foe.id, foe.kind, foe.facing);
        self.news.push(Happening::Warned(id));
        self.lay(id, kind, next, origin, toward);
    }

    pub(super) fn lay(&mut self, maker: u32, kind: Kind, next: &Move, origin: Vec2, toward: Vec2) {
        let (hero, dice, room) = (self.arena.hero.position, &mut self.arena.dice, &self.room);
        let mut add = |zone: Zone, later_ticks: u32| {
            let warning_ticks = next.warning_ticks + later_ticks;
            self.threats.push(Threat {
                maker,
                kind,
                zone,
                effect: next.effect,
                warning_ticks,
                ticks_left: warning_ticks,
            });
        };
        let centred = |index: u8, count: u8| f32::from(index) - f32::from((count - 1) / 2);
        match next.pattern {
            Pattern::Arc { reach, radians } => add(Zone::arc(origin, toward, reach, radians), 0),
            Pattern::Fan { count, radians, reach, half_width } => (0..count).for_each(|index| {
                let direction =
                    rng::direction(centred(index, count) * radians / f32::from(count)).rotate(toward).normalize();
                let stops =
                    |tile: Tile| if next.effect == Effect::Charge { !tile.is_walkable() } else { tile.is_solid() };
                add(
                    Zone::lane(origin, direction, room.run_of(origin, direction, reach, stops).max(0.4), half_width),
                    0,
                );
            }),
            Pattern::Rain { count, radius } => (0..count).for_each(|index| {
                let place = if index == 0 { hero } else { hero + dice.direction() * dice.between(1.5, 3.0) * radius };
                if room.tile_at(place).is_walkable() {
                    add(Zone::circle(place, radius), u32::from(index) * RAIN_GAP_TICKS);
                }
            }),
            Pattern::Stripes { count, half_width } => {
                let along = rng::direction(dice.below(4) as f32 * TAU / 8.0);
                for index in 0..count {
                    let middle =
                        hero.reject_from_normalized(along) + along.perp() * (centred(index, count) * STRIPE_SPACING);
                    add(Zone::lane(middle - along * (STRIPE_LENGTH / 2.0), along, STRIPE_LENGTH, half_width), 0);
                }
            }
        }
    }

    pub(super) fn land_threats(&mut self) {
        self.respite_ticks =
            if self.is_pledged() { PLEDGE_RESPITE_TICKS } else { self.respite_ticks.saturating_sub(1) };
        self.fires.iter_mut().for_each(|fire| fire.ticks_left = fire.ticks_left.saturating_sub(1));
        self.fires.retain(|fire| fire.ticks_left > 0);
        self.threats.iter_mut().for_each(|threat| threat.ticks_left = threat.ticks_left.saturating_sub(1));
        while let Some(due) = self.threats.iter().position(|threat| threat.ticks_left == 0) {
            let threat = self.threats.remove(due);
            self.news.push(Happening::Landed(threat));
            self.land_threat(threat);
        }
    }

    fn land_threat(&mut self, Threat { maker, kind, zone, effect, .. }: Threat) {
        let (hero, index) = (self.arena.hero.position, self.foes.iter().position(|foe| foe.id == maker));
        let is_blow = matches!(
            effect,
            Effect::Blow | Effect::Blaze | Effect::Burst | Effect::Leap | Effect::Hook | Effect::Undertow
        );
        let wounded = is_blow && zone.covers(hero, HERO_MARK) && self.wound(zone.origin, Cause::Foe(kind));
        match (effect, index) {
            (Effect::Bolt, _) => self.shots.push(Shot::new(Missile::Bolt(kind), zone.origin, zone.direction, 1.0)),
            (Effect::SlowBolt, _) => {
                self.shots.push(Shot::new(Missile::SlowBolt(kind), zone.origin, zone.direction, 1.0))
            }
            (Effect::Blaze, _) => {
                self.fires.push(Fire { zone: Zone { reach: 0.85 * zone.reach, ..zone }, ticks_left: FIRE_TICKS })
            }
            (Effect::Hook, _) if wounded => self.footwork.drag = zone.origin + zone.direction * 1.6 - hero,
            (Effect::Charge, Some(index)) => {
                // Its nose stops at the end of the lane, unless that is a wall to run into.
                let is_open = self.room.tile_at(zone.origin + zone.direction * (zone.reach + 0.5)).is_walkable();
                let run = zone.reach + if is_open { -kind.species().radius - 0.15 } else { 0.3 };
                self.foes[index].begin(Doing::Charging, (run / CHARGE_SPEED * TICKS_A_SECOND as f32) as u32);
            }
            (Effect::Burst, Some(_)) => self.dismiss(|foe| foe.id == maker),
            (Effect::Mend, Some(index)) => self.mend_allies(index, zone),
            (Effect::Mirror, Some(index)) => self.raise_reflections(index),
            (Effect::Pledge, Some(index)) => {
                for _ in 0..2 + usize::from(self.foes[index].desperate) {
                    let place = self.free_spawn();
                    self.summon(Kind::Pledge, place, 1.0, false);
                }
            }
            _ => {}
        }
    }

    fn mend_allies(&mut self, healer: usize, zone: Zone) {
        let enemies = &mut self.arena.enemies;
        for index in (0..enemies.len()).filter(|index| *index != healer) {
            if zone.covers(enemies.position[index], 0.0) && enemies.hp[index] < enemies.max_hp[index] {
                enemies.hp[index] = (enemies.hp[index] + MEND_SHARE * enemies.max_hp[index]).min(enemies.max_hp[index]);
                self.news.push(Happening::Mended(enemies.position[index]));
            }
        }
    }

    /// She vanishes, and comes back at the same moment as they do.
    fn raise_reflections(&mut self, index: usize) {
        let (id, count) = (self.foes[index].id, if self.foes[index].desperate { 4 } else { 2 });
        self.dismiss(|foe| foe.kind == Kind::Reflection);
        for _ in 0..count {
            let place = self.free_spawn();
            self.summon(Kind::Reflection, place, 1.0, false);
        }
        let place = self.free_spawn();
        if let Some(index) = self.foes.iter().position(|foe| foe.id == id) {
            let foe = &mut self.foes[index];
            (self.arena.enemies.position[index], foe.turn) = (place, foe.turn.wrapping_add(1));
            foe.begin(Doing::Arriving, super::foes::ARRIVAL_TICKS);
            self.news.push(Happening::Summoned(id));
        }
    }
}
