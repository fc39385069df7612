//! Every enemy attack is first a shape on the ground, with a timer. This lays the shapes, and lands them.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Sorrow;
use super::ai::{ARRIVAL_TICKS, CHARGE_SPEED};
use super::blows::Blow;
use super::entities::{Cause, Fire, Foe, FoeState, Origin, Shot, Threat, Trap, TrapKind};
use super::events::SorrowEvent;
use super::movement::HERO_HIT_RADIUS;
use super::room::Tile;
use super::tables::{Area, Effect, EnemyKind, Move, Stat};
use crate::sim::arena::Zone;
use crate::sim::table::Id;
use crate::sim::{TICKS_A_SECOND, rng};

const FIRE_TICKS: u32 = 320;
const RAIN_GAP_TICKS: u32 = 16;
const STRIPE_SPACING: f32 = 4.4;
const STRIPE_LENGTH: f32 = 30.0;
const MEND_SHARE: f32 = 0.3;
const TRAIL_GAP_TICKS: u32 = 9;
const SWEEP_GAP_TICKS: u32 = 12;
const SWELL_GAP_TICKS: u32 = 55;
const TRAP_TICKS: u32 = 600;
const BLINK_DISTANCE: f32 = 1.8;
const THEFT_SHARDS: u32 = 6;
/// Of one kind that its makers raise.
const MAX_SUMMONED: usize = 5;
/// Of warnings, and of shots in flight. Only a mod comes near it.
const MAX_DANGERS: usize = 2000;

impl Sorrow {
    /// Whether a move would do nothing just now.
    pub(super) fn is_pointless(&self, index: usize, next: &Move) -> bool {
        let enemies = &self.arena.enemies;
        match next.effect {
            Effect::Mend => {
                !(0..enemies.len()).any(|other| other != index && enemies.hp[other] < enemies.max_hp[other])
            }
            Effect::Summon | Effect::Spawn => next.summons.as_ref().is_some_and(|summons| {
                let standing = self.foes.iter().filter(|foe| foe.kind == summons.enemy.id).count();
                let waits = self.tables().enemies[summons.enemy.id].respawn_ticks > 0;
                standing >= MAX_SUMMONED || (waits && (standing > 0 || self.respawn_ticks > 0))
            }),
            Effect::Steal => self.purse() <= 0,
            _ => false,
        }
    }

    pub(super) fn begin_move(&mut self, index: usize, next: &Move) {
        let origin = self.arena.enemies.position[index];
        let (hero, foe) = (self.target_of(&self.foes[index], origin), &mut self.foes[index]);
        foe.begin(
            if next.effect == Effect::Burrow { FoeState::Burrowing } else { FoeState::Warning },
            next.warning_ticks,
        );
        foe.facing = (hero - origin).normalize_or(foe.facing);
        foe.carried = if next.effect == Effect::Leap { hero - origin } else { Vec2::ZERO };
        let (id, kind, toward) = (foe.id, foe.kind, foe.facing);
        self.events.push(SorrowEvent::Warned(id));
        self.telegraph(id, kind, next, origin, toward, hero);
    }

    /// `hero` is where its maker believes them to be.
    pub(super) fn telegraph(
        &mut self,
        maker: u32,
        kind: Id<EnemyKind>,
        next: &Move,
        origin: Vec2,
        toward: Vec2,
        hero: Vec2,
    ) {
        if self.threats.len() >= MAX_DANGERS {
            return;
        }
        let follow_ticks = if hero == self.arena.hero.position { next.follow_ticks } else { 0 };
        let (dice, room) = (&mut self.arena.dice, &self.room);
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
                follow_ticks,
            });
        };
        let centred = |index: u8, count: u8| f32::from(index) - f32::from((count - 1) / 2);
        let lane = |radians: f32, reach: f32, half_width: f32| {
            let direction = rng::direction(radians).rotate(toward).normalize();
            let stops = |tile: Tile| if next.effect == Effect::Charge { !tile.is_walkable() } else { tile.is_solid() };
            Zone::lane(origin, direction, room.run_of(origin, direction, reach, stops).max(0.4), half_width)
        };
        let on_floor =
            |place: Vec2, radius: f32| room.tile_at(place).is_walkable().then(|| Zone::circle(place, radius));
        match next.area {
            Area::Arc { reach, radians } => add(Zone::arc(origin, toward, reach, radians), 0),
            Area::Lanes { count, radians, reach, half_width } => (0..count)
                .for_each(|index| add(lane(centred(index, count) * radians / f32::from(count), reach, half_width), 0)),
            Area::Sweep { count, radians, reach, half_width } => (0..count).for_each(|index| {
                let zone = lane(centred(index, count) * radians / f32::from(count), reach, half_width);
                add(zone, u32::from(index) * SWEEP_GAP_TICKS);
            }),
            Area::Cage { count, distance, radius } => (0..count)
                .map(|index| hero + rng::direction(TAU * f32::from(index) / f32::from(count)) * distance)
                .filter_map(|place| on_floor(place, radius))
                .for_each(|zone| add(zone, 0)),
            Area::Trail { count, radius } => (0..count).for_each(|index| {
                let zone = on_floor(origin + toward * (1.6 * radius * f32::from(index + 1)), radius);
                zone.into_iter().for_each(|zone| add(zone, u32::from(index) * TRAIL_GAP_TICKS));
            }),
            Area::Cross { count, reach, half_width } => (0..count).for_each(|index| {
                let along = rng::direction(TAU / 2.0 * f32::from(index) / f32::from(count));
                add(Zone::lane(hero - along * reach, along, 2.0 * reach, half_width), 0);
            }),
            Area::Swell { count, step } => (0..count).for_each(|index| {
                add(Zone::circle(origin, step * (f32::from(index) + 2.0)), u32::from(index) * SWELL_GAP_TICKS);
            }),
            Area::Rain { count, radius } => (0..count).for_each(|index| {
                let place = if index == 0 { hero } else { hero + dice.direction() * dice.between(1.5, 3.0) * radius };
                on_floor(place, radius).into_iter().for_each(|zone| add(zone, u32::from(index) * RAIN_GAP_TICKS));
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
        self.traps.iter_mut().for_each(|trap| trap.ticks_left = trap.ticks_left.saturating_sub(1));
        self.traps.retain(|trap| trap.ticks_left > 0);
        for threat in &mut self.threats {
            threat.ticks_left = threat.ticks_left.saturating_sub(1);
            if threat.follow_ticks > 0 {
                (threat.follow_ticks, threat.zone.origin) =
                    (threat.follow_ticks - 1, threat.zone.origin + self.arena.hero.step);
            }
        }
        while let Some(due) = self.threats.iter().position(|threat| threat.ticks_left == 0) {
            let threat = self.threats.remove(due);
            self.events.push(SorrowEvent::Landed(threat));
            self.land_threat(threat);
        }
    }

    fn land_threat(&mut self, Threat { maker, kind, zone, effect, missile, summons, .. }: Threat) {
        let tables = self.tables();
        let (hero, index) = (self.arena.hero.position, self.index_of(maker));
        let covers_hero = zone.covers(hero, HERO_HIT_RADIUS);
        let wounded = effect.is_blow() && covers_hero && self.wound(zone.origin, Cause::Foe(kind));
        let is_dazed = index.is_some_and(|index| self.foes[index].statuses.daze_ticks > 0);
        match (effect, index) {
            (Effect::Shoot, _) if self.shots.len() < MAX_DANGERS => {
                let haste = self.stats[Stat::BoltHaste].clamp(-0.9, 9.0);
                let shot = missile.map(|missile| Shot::new(tables, missile, zone.origin, zone.direction, 1.0));
                self.shots.extend(shot.map(|shot| Shot { shooter: Some(kind), haste, ..shot }));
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
                    self.raise(summoned, place, 1.0);
                }
                if effect == Effect::Mirror {
                    self.reappear(maker);
                }
            }
            (Effect::Spawn, Some(index)) => {
                let Some((spawned, counts)) = summons else { return };
                for _ in 0..counts[usize::from(self.foes[index].enraged)] {
                    let place = self.scattered(self.arena.enemies.position[index], 1.5);
                    self.raise(spawned, place, self.enemy_health());
                }
            }
            (Effect::Burrow, Some(index)) => self.put_at(index, zone.origin),
            (Effect::Blink, Some(index)) => {
                let target = self.target_of(&self.foes[index], zone.origin);
                self.put_at(index, target + (target - zone.origin).normalize_or(Vec2::Y) * BLINK_DISTANCE);
                self.foes[index].facing = (target - self.arena.enemies.position[index]).normalize_or(Vec2::Y);
            }
            (Effect::Steal, Some(index)) if covers_hero && self.arena.hero.invulnerable_ticks == 0 => {
                self.foes[index].loot += self.purse().clamp(0, THEFT_SHARDS.into()) as u32;
                self.events.push(SorrowEvent::Stole(maker));
            }
            (Effect::Puddle, _) => self.traps.push(Trap { kind: TrapKind::Puddle, zone, ticks_left: TRAP_TICKS }),
            (Effect::Seal, _) => self.traps.push(Trap { kind: TrapKind::Seal, zone, ticks_left: TRAP_TICKS }),
            _ => {}
        }
        let damage = self.stats[Stat::FriendlyFire] * self.stats[Stat::Damage];
        if is_dazed && effect.is_harmful() && damage > 0.0 {
            let blow = Blow { damage, from: zone.origin, breaks_guard: true, origin: Origin::Boon, ..Blow::default() };
            // Its maker is hurt once, however many parts the attack has.
            let is_last = self.threats.iter().all(|threat| threat.maker != maker);
            let covers = |foe: &Foe, place| zone.covers(place, tables.enemies[foe.kind].radius);
            self.land(blow, |foe, place| if foe.id == maker { is_last } else { covers(foe, place) });
        }
    }

    fn raise(&mut self, kind: Id<EnemyKind>, place: Vec2, health: f32) {
        self.summon(kind, place, health, false);
        self.foes.last_mut().into_iter().for_each(|foe| foe.was_raised = true);
    }

    /// It stays where it is if there is no floor there.
    fn put_at(&mut self, index: usize, place: Vec2) {
        if self.room.tile_at(place).is_walkable() {
            let from = std::mem::replace(&mut self.arena.enemies.position[index], place);
            self.events.push(SorrowEvent::Blinked([from, place]));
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
        if let Some(index) = self.index_of(id) {
            let foe = &mut self.foes[index];
            (self.arena.enemies.position[index], foe.turn) = (place, foe.turn.wrapping_add(1));
            foe.begin(FoeState::Arriving, ARRIVAL_TICKS);
            self.events.push(SorrowEvent::Summoned(id));
        }
    }
}
