//! Every enemy attack is first a shape on the ground, with a timer. This lays the shapes, and lands them.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Sorrow;
use super::ai::{ARRIVAL_TICKS, CHARGE_SPEED};
use super::entities::{Cause, Fire, FoeState, Shot, Threat};
use super::events::SorrowEvent;
use super::movement::HERO_HIT_RADIUS;
use super::room::Tile;
use super::tables::{Area, Effect, EnemyKind, Move};
use crate::sim::arena::Zone;
use crate::sim::table::Id;
use crate::sim::{TICKS_A_SECOND, rng};

const FIRE_TICKS: u32 = 320;
const RAIN_GAP_TICKS: u32 = 16;
const STRIPE_SPACING: f32 = 4.4;
const STRIPE_LENGTH: f32 = 30.0;
const MEND_SHARE: f32 = 0.3;

impl Sorrow {
    /// Whether a move would do nothing just now.
    pub(super) fn is_pointless(&self, index: usize, next: &Move) -> bool {
        let enemies = &self.arena.enemies;
        match next.effect {
            Effect::Mend => {
                !(0..enemies.len()).any(|other| other != index && enemies.hp[other] < enemies.max_hp[other])
            }
            Effect::Summon => next.summons.as_ref().is_some_and(|summons| {
                let is_standing = self.foes.iter().any(|foe| foe.kind == summons.enemy.id);
                self.tables().enemies[summons.enemy.id].respawn_ticks > 0 && (is_standing || self.respawn_ticks > 0)
            }),
            _ => false,
        }
    }

    pub(super) fn begin_move(&mut self, index: usize, next: &Move) {
        let (origin, hero, foe) = (self.arena.enemies.position[index], self.arena.hero.position, &mut self.foes[index]);
        foe.begin(FoeState::Warning, next.warning_ticks);
        foe.facing = (hero - origin).normalize_or(foe.facing);
        foe.carried = if next.effect == Effect::Leap { hero - origin } else { Vec2::ZERO };
        let (id, kind, toward) = (foe.id, foe.kind, foe.facing);
        self.events.push(SorrowEvent::Warned(id));
        self.telegraph(id, kind, next, origin, toward);
    }

    pub(super) fn telegraph(&mut self, maker: u32, kind: Id<EnemyKind>, next: &Move, origin: Vec2, toward: Vec2) {
        let (hero, dice, room) = (self.arena.hero.position, &mut self.arena.dice, &self.room);
        let mut add = |zone: Zone, later_ticks: u32| {
            let warning_ticks = next.warning_ticks + later_ticks;
            self.threats.push(Threat {
                maker,
                kind,
                zone,
                effect: next.effect,
                missile: next.missile.as_ref().map(|missile| missile.id),
                summons: next.summons.as_ref().map(|summons| (summons.enemy.id, summons.count)),
                warning_ticks,
                ticks_left: warning_ticks,
            });
        };
        let centred = |index: u8, count: u8| f32::from(index) - f32::from((count - 1) / 2);
        match next.area {
            Area::Arc { reach, radians } => add(Zone::arc(origin, toward, reach, radians), 0),
            Area::Lanes { count, radians, reach, half_width } => (0..count).for_each(|index| {
                let direction =
                    rng::direction(centred(index, count) * radians / f32::from(count)).rotate(toward).normalize();
                let stops =
                    |tile: Tile| if next.effect == Effect::Charge { !tile.is_walkable() } else { tile.is_solid() };
                add(
                    Zone::lane(origin, direction, room.run_of(origin, direction, reach, stops).max(0.4), half_width),
                    0,
                );
            }),
            Area::Rain { count, radius } => (0..count).for_each(|index| {
                let place = if index == 0 { hero } else { hero + dice.direction() * dice.between(1.5, 3.0) * radius };
                if room.tile_at(place).is_walkable() {
                    add(Zone::circle(place, radius), u32::from(index) * RAIN_GAP_TICKS);
                }
            }),
            Area::Stripes { count, half_width } => {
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
        let standing = self.foes.iter().map(|foe| self.kind_of(foe).respawn_ticks);
        self.respawn_ticks = standing.fold(self.respawn_ticks.saturating_sub(1), u32::max);
        self.fires.iter_mut().for_each(|fire| fire.ticks_left = fire.ticks_left.saturating_sub(1));
        self.fires.retain(|fire| fire.ticks_left > 0);
        self.threats.iter_mut().for_each(|threat| threat.ticks_left = threat.ticks_left.saturating_sub(1));
        while let Some(due) = self.threats.iter().position(|threat| threat.ticks_left == 0) {
            let threat = self.threats.remove(due);
            self.events.push(SorrowEvent::Landed(threat));
            self.land_threat(threat);
        }
    }

    fn land_threat(&mut self, Threat { maker, kind, zone, effect, missile, summons, .. }: Threat) {
        let tables = self.tables();
        let (hero, index) = (self.arena.hero.position, self.foes.iter().position(|foe| foe.id == maker));
        let is_blow = matches!(
            effect,
            Effect::Blow | Effect::Blaze | Effect::Burst | Effect::Leap | Effect::Hook | Effect::Undertow
        );
        let wounded = is_blow && zone.covers(hero, HERO_HIT_RADIUS) && self.wound(zone.origin, Cause::Foe(kind));
        match (effect, index) {
            (Effect::Shoot, _) => {
                let shot = missile.map(|missile| Shot::new(tables, missile, zone.origin, zone.direction, 1.0));
                self.shots.extend(shot.map(|shot| Shot { shooter: Some(kind), ..shot }));
            }
            (Effect::Blaze, _) => {
                self.fires.push(Fire { zone: Zone { reach: 0.85 * zone.reach, ..zone }, ticks_left: FIRE_TICKS })
            }
            (Effect::Hook, _) if wounded => self.movement.drag = zone.origin + zone.direction * 1.6 - hero,
            (Effect::Charge, Some(index)) => {
                // Its nose stops at the end of the lane, unless that is a wall to run into.
                let is_open = self.room.tile_at(zone.origin + zone.direction * (zone.reach + 0.5)).is_walkable();
                let run = zone.reach + if is_open { -tables.enemies[kind].radius - 0.15 } else { 0.3 };
                self.foes[index].begin(FoeState::Charging, (run / CHARGE_SPEED * TICKS_A_SECOND as f32) as u32);
            }
            (Effect::Burst, Some(_)) => self.dismiss(|foe| foe.id == maker),
            (Effect::Mend, Some(index)) => self.mend_allies(index, zone),
            (Effect::Mirror | Effect::Summon, Some(index)) => {
                let Some((summoned, counts)) = summons else { return };
                let count = counts[usize::from(self.foes[index].enraged)];
                if effect == Effect::Mirror {
                    self.dismiss(|foe| foe.kind == summoned);
                }
                for _ in 0..count {
                    let place = self.free_spawn();
                    self.summon(summoned, place, 1.0, false);
                }
                if effect == Effect::Mirror {
                    self.reappear(maker);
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
                self.events.push(SorrowEvent::Mended(enemies.position[index]));
            }
        }
    }

    /// An enemy vanishes, and arrives elsewhere at the same moment as those that it has just summoned.
    fn reappear(&mut self, id: u32) {
        let place = self.free_spawn();
        if let Some(index) = self.foes.iter().position(|foe| foe.id == id) {
            let foe = &mut self.foes[index];
            (self.arena.enemies.position[index], foe.turn) = (place, foe.turn.wrapping_add(1));
            foe.begin(FoeState::Arriving, ARRIVAL_TICKS);
            self.events.push(SorrowEvent::Summoned(id));
        }
    }
}
