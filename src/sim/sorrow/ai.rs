//! How each enemy chooses where to go and when to attack.

use glam::Vec2;

use super::Sorrow;
use super::entities::{Cause, Foe, FoeState};
use super::events::SorrowEvent;
use super::movement::HERO_HIT_RADIUS;
use super::room::{Room, Tile};
use super::tables::{Effect, EnemyKind, Stat, Tables, Trigger};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Enemy;
use crate::sim::table::Id;

/// Far more than our own realms ever bring. A mod's could multiply without end.
pub const MAX_FOES: usize = 150;
/// The least and the most that a foe starts with, whatever a mod multiplies together.
const HEALTH_BOUNDS: [f32; 2] = [0.01, 5e6];
pub const ARRIVAL_TICKS: u32 = 90;
pub const CHARGE_SPEED: f32 = 15.0;
pub const LEAP_TICKS: u32 = 35;
const TOUGH_HEALTH: f32 = 1.7;
const SPACING: f32 = 1.5;
const TURN_RATE: f32 = 0.12;
/// A move that the hero stays out of range of for this long is passed over for the next.
const PATIENCE_TICKS: u32 = 160;

/// A thief gets away after running for this long.
pub const ESCAPE_TICKS: u32 = 900;
const FLEEING_SHARE: f32 = 0.85;
const FLEEING_DISTANCE: f32 = 9.0;

impl Foe {
    /// Which way to walk, as a share of its speed.
    fn steering(
        &self,
        tables: &Tables,
        position: Vec2,
        hero: Vec2,
        room: &Room,
        onward: impl FnOnce() -> Vec2,
    ) -> Vec2 {
        let kind = &tables.enemies[self.kind];
        let (keeps, (toward, distance)) = (kind.distance, (hero - position).normalize_and_length());
        if self.loot > 0 {
            return (toward.perp() * 0.5 - toward * (FLEEING_DISTANCE - distance).clamp(0.0, 1.0)) * FLEEING_SHARE;
        }
        let leaps = self.next_move(tables).is_some_and(|next| matches!(next.effect, Effect::Charge | Effect::Leap));
        let is_ranged = keeps > 3.0;
        let is_direct = room.is_straight_walk(position, hero, kind.collision_radius(), Tile::is_walkable);
        if !is_direct && (!is_ranged || leaps || distance > keeps || !room.is_in_sight(position, hero)) {
            return onward();
        }
        let circling = if is_ranged {
            toward.perp() * if self.id.wrapping_add(self.turn).is_multiple_of(2) { 0.45 } else { -0.45 }
        } else {
            Vec2::ZERO
        };
        toward * (distance - keeps).clamp(-0.6, 1.0) + circling
    }

    fn is_attacking(&self) -> bool {
        matches!(self.state, FoeState::Warning | FoeState::Charging | FoeState::Burrowing)
    }

    fn turn_to(&mut self, toward: Vec2, rate: f32) {
        let toward = if self.facing.dot(toward) < 0.0 {
            self.facing.perp() * self.facing.perp_dot(toward).signum()
        } else {
            toward
        };
        self.facing = (self.facing + toward * rate).normalize_or(self.facing);
    }
}

impl Sorrow {
    pub fn kind_of(&self, foe: &Foe) -> &'static EnemyKind {
        &self.tables().enemies[foe.kind]
    }

    /// `health` multiplies its kind's own.
    pub(super) fn summon(&mut self, kind: Id<EnemyKind>, position: Vec2, health: f32, tough: bool) {
        if self.foes.len() >= MAX_FOES {
            return;
        }
        let row = &self.tables().enemies[kind];
        let hp = row.hp * health * if tough { TOUGH_HEALTH } else { 1.0 };
        let hp = hp.clamp(HEALTH_BOUNDS[0], HEALTH_BOUNDS[1]);
        self.arena.enemies.spawn(Enemy { position, hp, speed: row.speed, damage: 1.0 });
        let id = self.arena.enemies.id.last().copied().unwrap_or(0);
        let marks = &self.tables().marks;
        let mark = if tough && !marks.rows().is_empty() {
            self.arena.dice.pick(marks.ids().filter(|mark| marks[*mark].suits(row)))
        } else {
            None
        };
        let common_barrier = if row.speed > 0.0 { self.stats.whole(Stat::EnemyBarrier) as u8 } else { 0 };
        self.tally.enemies.set(kind, 1);
        if row.boss && self.tables().has_signs() {
            self.progress.meetings.add(kind);
        }
        self.foes.push(Foe {
            id,
            kind,
            tough,
            mark,
            barrier: row
                .barrier
                .saturating_add(mark.map_or(0, |mark| marks[mark].traits.barrier))
                .saturating_add(common_barrier),
            timer_ticks: if row.boss { 2 * ARRIVAL_TICKS } else { ARRIVAL_TICKS },
            facing: (self.arena.hero.position - position).normalize_or(Vec2::Y),
            ..Foe::default()
        });
        self.events.push(SorrowEvent::Summoned(id));
    }

    pub(super) fn move_foes(&mut self) {
        let tables = self.tables();
        self.flow.lead_to(&self.room, self.arena.hero.position, 1);
        let mut intents = std::mem::take(&mut self.intents);
        let bodies = self.foes.iter().zip(&self.arena.enemies.position);
        intents.extend(bodies.map(|(foe, place)| (self.target_of(foe, *place), self.pace_of(foe))));
        let (foes, room, flow) = (&mut self.foes, &self.room, &self.flow);
        self.arena.steer_enemies(SPACING, |index, position, speed, push| {
            let (foe, (hero, pace)) = (&mut foes[index], intents[index]);
            let kind = &tables.enemies[foe.kind];
            let own = match foe.state {
                FoeState::Hunting => {
                    foe.turn_to((hero - *position).normalize_or(Vec2::Y), kind.turn_rate.unwrap_or(TURN_RATE));
                    (foe.steering(tables, *position, hero, room, || flow.onward(*position)) + 0.5 * push)
                        .clamp_length_max(1.0)
                        * (speed * pace)
                }
                FoeState::Charging => foe.facing * CHARGE_SPEED,
                _ => Vec2::ZERO,
            };
            let carried = match foe.state {
                FoeState::Warning if foe.timer_ticks <= LEAP_TICKS => foe.carried / foe.timer_ticks.max(1) as f32,
                FoeState::Warning => Vec2::ZERO,
                _ => foe.carried.clamp_length_max(0.15 * foe.carried.length() + 0.005),
            };
            foe.carried -= carried;
            room.slide(position, own * TICK_SECONDS + carried, kind.collision_radius())
        });
        intents.clear();
        self.intents = intents;
    }

    pub(super) fn foes_act(&mut self) {
        let tables = self.tables();
        let mut attackers = self.foes.iter().filter(|foe| foe.is_attacking()).count();
        for index in 0..self.foes.len() {
            // An enemy changes no state here but its own.
            attackers -= usize::from(self.foes[index].is_attacking());
            self.update_traits(index);
            let (pace, foe) = (self.pace_of(&self.foes[index]), &mut self.foes[index]);
            foe.pace_saved += if foe.is_free_to_move() { pace } else { 1.0 };
            foe.timer_ticks = foe.timer_ticks.saturating_sub(foe.pace_saved as u32);
            foe.pace_saved = foe.pace_saved.fract();
            foe.flight_ticks = foe.flight_ticks.saturating_add((foe.loot > 0).into());
            let (kind, recovery) =
                (&tables.enemies[foe.kind], foe.next_move(tables).map_or(0, |next| next.recovery_ticks));
            match foe.state {
                FoeState::Charging => self.go_on_charging(index, recovery),
                _ if foe.timer_ticks > 0 => {}
                FoeState::Hunting => self.consider_attacking(index, attackers),
                FoeState::Warning | FoeState::Burrowing => foe.begin(FoeState::Recovering, recovery),
                FoeState::Arriving => foe.begin(FoeState::Hunting, self.arena.dice.below(kind.rest_ticks / 2 + 1)),
                FoeState::Recovering | FoeState::Stunned => {
                    let rest = kind.rest_ticks / if foe.tough { 2 } else { 1 };
                    foe.turn = foe.turn.wrapping_add(1);
                    foe.begin(FoeState::Hunting, rest / 2 + self.arena.dice.below(rest + 1));
                }
            }
            attackers += usize::from(self.foes[index].is_attacking());
        }
        let has_escaped = |foe: &Foe| foe.flight_ticks >= ESCAPE_TICKS;
        if self.foes.iter().any(has_escaped) {
            self.spend(
                self.foes.iter().filter(|foe| has_escaped(foe)).fold(0, |sum, foe| foe.loot.saturating_add(sum)),
            );
            self.dismiss(has_escaped);
        }
    }

    /// In a crowd they take turns, so that there is always somewhere to stand.
    fn must_wait(&self, foe: &Foe, attackers: usize) -> bool {
        let Some((realm, node)) = self.realm().zip(self.node()) else { return false };
        let most = realm.attackers.map(|most| realm.at(most, node.depth) + self.stats[Stat::Attackers]);
        let is_crowded = most.is_some_and(|most| attackers >= most.max(1.0) as usize);
        foe.loot > 0 || (is_crowded && !self.kind_of(foe).boss)
    }

    fn consider_attacking(&mut self, index: usize, attackers: usize) {
        let (foe, position) = (self.foes[index], self.arena.enemies.position[index]);
        if self.must_wait(&foe, attackers) {
            return;
        }
        let hero = self.target_of(&foe, position);
        let (kind, Some(next)) = (self.kind_of(&foe), foe.next_move(self.tables())) else { return };
        let (toward, distance) = (hero - position).normalize_and_length();
        let is_ready = next.within.is_none_or(|within| distance <= within)
            && match next.effect {
                Effect::Charge | Effect::Leap if !kind.boss => {
                    self.room.is_straight_walk(position, hero, kind.collision_radius(), Tile::is_walkable)
                }
                _ => kind.boss || (self.room.is_in_sight(position, hero) && foe.facing.dot(toward) > 0.8),
            };
        let is_pointless = self.is_pointless(index, next);
        if is_ready && !is_pointless {
            self.begin_move(index, next);
            return self.trigger_soon(Trigger::EnemyMove, self.at_foe(foe, position, self.arena.hero.stats.attack));
        }
        let foe = &mut self.foes[index];
        foe.waited_ticks = foe.waited_ticks.saturating_add(1);
        if is_pointless || foe.waited_ticks > PATIENCE_TICKS {
            (foe.turn, foe.waited_ticks) = (foe.turn.wrapping_add(1), 0);
        }
    }

    fn go_on_charging(&mut self, index: usize, recovery: u32) {
        let (foe, position) = (self.foes[index], self.arena.enemies.position[index]);
        let kind = self.kind_of(&foe);
        if position.distance(self.arena.hero.position) < kind.radius + HERO_HIT_RADIUS {
            self.wound(position, Cause::Foe(foe.kind));
        }
        let nose = |side: f32| {
            self.room.tile_at(
                position
                    + foe.facing * (kind.collision_radius() + 0.25)
                    + foe.facing.perp() * (side * kind.collision_radius()),
            )
        };
        let crashed = [-0.8, 0.0, 0.8].into_iter().any(|side| nose(side).is_solid());
        if let Some(armour) = kind.armour.filter(|_| crashed) {
            self.foes[index].begin(FoeState::Stunned, armour.stun_ticks);
            self.events.push(SorrowEvent::Crashed(position));
        } else if foe.timer_ticks == 0 || crashed || !nose(0.0).is_walkable() {
            self.foes[index].begin(FoeState::Recovering, recovery);
        }
    }
}
