//! What each enemy is doing, and how it chooses where to go and when to attack.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bestiary::{Effect, Move, Nature};
use super::room::{Room, Tile};
use super::shots::HERO_MARK;
use super::{Cause, Happening, Kind, Sorrow, Threat};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Enemy;

pub const ARRIVAL_TICKS: u32 = 90;
pub const CHARGE_SPEED: f32 = 15.0;
pub const LEAP_TICKS: u32 = 35;
const STUN_TICKS: u32 = 380;
pub const STAGGER_TICKS: u32 = 45;
const ROAR_TICKS: u32 = 130;
const TOUGH_HEALTH: f32 = 1.7;
const SPACING: f32 = 1.5;
/// A move that the hero stays out of range of for this long is passed over for the next.
const PATIENCE_TICKS: u32 = 160;
pub const RELAPSE_TICKS: u32 = 220;
/// Shares of full health a second.
const RELAPSE_SHARE: f32 = 0.012;
const PLEDGED_SHARE: f32 = 0.014;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    /// It is being summoned, and can neither act nor be hurt.
    Arriving,
    /// Walking, and attacking once its timer is out.
    Hunting,
    Warning,
    Charging,
    Recovering,
    Stunned,
}

/// The arena holds each enemy's body, at the same index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub id: u32,
    pub kind: Kind,
    /// It has more health, rests less, and cannot be pushed or staggered.
    pub tough: bool,
    /// A boss in its second phase.
    pub desperate: bool,
    pub doing: Doing,
    pub timer_ticks: u32,
    pub facing: Vec2,
    /// Counts its moves.
    pub turn: u32,
    waited_ticks: u32,
    pub unstruck_ticks: u32,
    /// How far a blow or a leap has yet to carry it.
    pub carried: Vec2,
}

impl Foe {
    pub fn next_move(&self) -> Option<&'static Move> {
        let species = self.kind.species();
        let moves = if self.desperate { species.later_moves } else { species.moves };
        moves.get(self.turn as usize % moves.len().max(1))
    }

    pub(super) fn begin(&mut self, doing: Doing, ticks: u32) {
        (self.doing, self.timer_ticks, self.waited_ticks) = (doing, ticks, 0);
    }

    pub(super) fn take_blow(&mut self, push: Vec2, staggers: bool, threats: &mut Vec<Threat>) {
        self.unstruck_ticks = 0;
        if self.tough || self.kind.is_boss() || self.kind.species().speed == 0.0 {
            return;
        }
        if staggers {
            threats.retain(|threat| threat.maker != self.id);
            self.begin(Doing::Recovering, STAGGER_TICKS);
        }
        // An attack stays where its warning said.
        if matches!(self.doing, Doing::Hunting | Doing::Recovering) {
            self.carried = push;
        }
    }

    fn body(&self) -> f32 {
        self.kind.species().radius.min(0.85)
    }

    /// Which way to walk, as a share of its speed.
    fn wish(&self, position: Vec2, hero: Vec2, room: &Room, onward: impl FnOnce() -> Vec2) -> Vec2 {
        let (keeps, (toward, distance)) = (self.kind.species().keeps, (hero - position).normalize_and_length());
        let leaps = self.next_move().is_some_and(|next| matches!(next.effect, Effect::Charge | Effect::Leap));
        let is_ranged = keeps > 3.0;
        let is_direct = room.is_straight_walk(position, hero, self.body(), Tile::is_walkable);
        if !is_direct && (!is_ranged || leaps || distance > keeps || !room.is_in_sight(position, hero)) {
            return onward();
        }
        let circling = if is_ranged {
            toward.perp() * if (self.id + self.turn).is_multiple_of(2) { 0.45 } else { -0.45 }
        } else {
            Vec2::ZERO
        };
        toward * (distance - keeps).clamp(-0.6, 1.0) + circling
    }

    fn turn_to(&mut self, toward: Vec2) {
        let rate = if self.kind.species().nature == Nature::Shielded { 0.016 } else { 0.12 };
        let toward = if self.facing.dot(toward) < 0.0 {
            self.facing.perp() * self.facing.perp_dot(toward).signum()
        } else {
            toward
        };
        self.facing = (self.facing + toward * rate).normalize_or(self.facing);
    }
}

impl Sorrow {
    /// `health` multiplies its kind's own.
    pub(super) fn summon(&mut self, kind: Kind, position: Vec2, health: f32, tough: bool) {
        let species = kind.species();
        let hp = species.hp * health * if tough { TOUGH_HEALTH } else { 1.0 };
        self.arena.enemies.spawn(Enemy { position, hp, speed: species.speed, damage: 1.0 });
        let id = self.arena.enemies.id.last().copied().unwrap_or(0);
        self.foes.push(Foe {
            id,
            kind,
            tough,
            desperate: false,
            doing: Doing::Arriving,
            timer_ticks: if kind.is_boss() { 2 * ARRIVAL_TICKS } else { ARRIVAL_TICKS },
            facing: (self.arena.hero.position - position).normalize_or(Vec2::Y),
            turn: 0,
            waited_ticks: 0,
            unstruck_ticks: 0,
            carried: Vec2::ZERO,
        });
        self.news.push(Happening::Summoned(id));
    }

    pub(super) fn move_foes(&mut self) {
        let hero = self.arena.hero.position;
        self.flow.lead_to(&self.room, hero, 1);
        let (foes, room, flow) = (&mut self.foes, &self.room, &self.flow);
        self.arena.steer_enemies(SPACING, |index, position, speed, push| {
            let foe = &mut foes[index];
            let own = match foe.doing {
                Doing::Hunting => {
                    foe.turn_to((hero - *position).normalize_or(Vec2::Y));
                    (foe.wish(*position, hero, room, || flow.onward(*position)) + 0.5 * push).clamp_length_max(1.0)
                        * speed
                }
                Doing::Charging => foe.facing * CHARGE_SPEED,
                _ => Vec2::ZERO,
            };
            let carried = match foe.doing {
                Doing::Warning if foe.timer_ticks <= LEAP_TICKS => foe.carried / foe.timer_ticks.max(1) as f32,
                Doing::Warning => Vec2::ZERO,
                _ => foe.carried.clamp_length_max(0.15 * foe.carried.length() + 0.005),
            };
            foe.carried -= carried;
            room.slide(position, own * TICK_SECONDS + carried, foe.body())
        });
    }

    pub(super) fn foes_act(&mut self) {
        for index in 0..self.foes.len() {
            self.keep_nature(index);
            let foe = &mut self.foes[index];
            foe.timer_ticks = foe.timer_ticks.saturating_sub(1);
            let (species, recovery) = (foe.kind.species(), foe.next_move().map_or(0, |next| next.recovery_ticks));
            match foe.doing {
                Doing::Charging => self.go_on_charging(index, recovery),
                _ if foe.timer_ticks > 0 => {}
                Doing::Hunting => self.consider_attacking(index),
                Doing::Warning => foe.begin(Doing::Recovering, recovery),
                Doing::Arriving => foe.begin(Doing::Hunting, self.arena.dice.below(species.rest_ticks / 2 + 1)),
                Doing::Recovering | Doing::Stunned => {
                    let rest = species.rest_ticks / if foe.tough { 2 } else { 1 };
                    foe.turn = foe.turn.wrapping_add(1);
                    foe.begin(Doing::Hunting, rest / 2 + self.arena.dice.below(rest + 1));
                }
            }
        }
    }

    /// Mending, and a boss's change of phase.
    fn keep_nature(&mut self, index: usize) {
        let (pledged, foe, enemies) = (self.is_pledged(), &mut self.foes[index], &mut self.arena.enemies);
        foe.unstruck_ticks = foe.unstruck_ticks.saturating_add(1);
        let mending = match foe.kind.species().nature {
            Nature::Relapsing if foe.unstruck_ticks > RELAPSE_TICKS => RELAPSE_SHARE,
            Nature::Pledged if pledged => PLEDGED_SHARE,
            _ => 0.0,
        };
        let (hp, max_hp) = (&mut enemies.hp[index], enemies.max_hp[index]);
        *hp = (*hp + mending * max_hp * TICK_SECONDS).min(max_hp);
        if foe.kind.is_boss() && !foe.desperate && *hp <= max_hp / 2.0 && foe.doing == Doing::Hunting {
            (foe.desperate, foe.turn) = (true, u32::MAX);
            foe.begin(Doing::Recovering, ROAR_TICKS);
            self.news.push(Happening::Roared(foe.id));
        }
    }

    fn consider_attacking(&mut self, index: usize) {
        let (foe, position, hero) = (self.foes[index], self.arena.enemies.position[index], self.arena.hero.position);
        let Some(next) = foe.next_move() else { return };
        let (toward, distance) = (hero - position).normalize_and_length();
        let is_ready = distance <= next.within
            && match next.effect {
                Effect::Charge | Effect::Leap if !foe.kind.is_boss() => {
                    self.room.is_straight_walk(position, hero, foe.body(), Tile::is_walkable)
                }
                _ => foe.kind.is_boss() || (self.room.is_in_sight(position, hero) && foe.facing.dot(toward) > 0.8),
            };
        let is_pointless = self.is_pointless(index, next.effect);
        if is_ready && !is_pointless {
            return self.begin_move(index, next);
        }
        let foe = &mut self.foes[index];
        foe.waited_ticks = foe.waited_ticks.saturating_add(1);
        if is_pointless || foe.waited_ticks > PATIENCE_TICKS {
            (foe.turn, foe.waited_ticks) = (foe.turn.wrapping_add(1), 0);
        }
    }

    fn go_on_charging(&mut self, index: usize, recovery: u32) {
        let (foe, position) = (self.foes[index], self.arena.enemies.position[index]);
        let species = foe.kind.species();
        if position.distance(self.arena.hero.position) < species.radius + HERO_MARK {
            self.wound(position, Cause::Foe(foe.kind));
        }
        let nose = |side: f32| {
            self.room.tile_at(position + foe.facing * (foe.body() + 0.25) + foe.facing.perp() * (side * foe.body()))
        };
        let crashed = [-0.8, 0.0, 0.8].into_iter().any(|side| nose(side).is_solid());
        if crashed && species.nature == Nature::Armoured {
            self.foes[index].begin(Doing::Stunned, STUN_TICKS);
            self.news.push(Happening::Crashed(position));
        } else if foe.timer_ticks == 0 || crashed || !nose(0.0).is_walkable() {
            self.foes[index].begin(Doing::Recovering, recovery);
        }
    }
}
