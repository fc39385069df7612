//! Deaths, what the dead leave behind, and the purse.

use glam::Vec2;

use super::Sorrow;
use super::entities::{Foe, FoeState};
use super::events::SorrowEvent;
use super::progress::MAX_COUNT;
use super::tables::{DeathEffect, EnemyKind, Stat};
use crate::sim::arena::{Event, Magnet};
use crate::sim::table::Id;

const HEART_RANGE: f32 = 1.1;
/// Any more than these on the ground go straight into the purse.
const MAX_LOOSE_SHARDS: usize = 2000;
const MAGNET: Magnet = Magnet { pull_range: 3.0, pickup_range: 0.8, acceleration: 26.0 };
/// Once the fight is over, every shard comes.
const WHOLE_ROOM_MAGNET: Magnet = Magnet { pull_range: 99.0, ..MAGNET };

impl Sorrow {
    /// The shards in hand, less those that thieves are running off with. Below zero it is a debt.
    pub fn purse(&self) -> i64 {
        self.progress.balance(self.tables()) - self.foes.iter().map(|foe| i64::from(foe.loot)).sum::<i64>()
    }

    pub(super) fn spend(&mut self, shards: u32) {
        self.progress.shards_spent = self.progress.shards_spent.saturating_add(shards).min(MAX_COUNT);
    }

    /// Forgets those that the hits from this event on have killed, and lets each leave what it leaves.
    pub(super) fn remove_slain(&mut self, first_event: usize) {
        for event in first_event..self.arena.events.len() {
            let Event::Hit { enemy, position, fatal: true, .. } = self.arena.events[event] else { continue };
            if let Some(index) = self.index_of(enemy) {
                let foe = self.foes.remove(index);
                self.threats.retain(|threat| threat.maker != enemy);
                self.on_death(foe, position);
            }
        }
    }

    /// Takes enemies out of the room unrewarded.
    pub(super) fn dismiss(&mut self, is_gone: impl Fn(&Foe) -> bool) {
        let enemies = &mut self.arena.enemies;
        for (index, foe) in self.foes.iter().enumerate().filter(|(_, foe)| is_gone(foe)) {
            enemies.hp[index] = 0.0;
            self.threats.retain(|threat| threat.maker != foe.id);
            self.events.push(SorrowEvent::Dismissed(enemies.position[index]));
        }
        enemies.remove_dead();
        self.foes.retain(|foe| !is_gone(foe));
    }

    fn on_death(&mut self, foe: Foe, position: Vec2) {
        let (Some(realm), kind) = (self.realm(), self.kind_of(&foe)) else { return };
        for number in 0.. {
            let Some(effect) = self.traits_of(&foe).flat_map(|kind| &kind.on_death).nth(number) else { break };
            match effect {
                DeathEffect::Move(last) => {
                    self.telegraph(0, foe.kind, last, position, foe.facing, self.arena.hero.position)
                }
                DeathEffect::Split(young) => self.split(&foe, young.id, position, 1.0),
                DeathEffect::Twins(share) => self.split(&foe, foe.kind, position, *share),
            }
        }
        if kind.boss {
            self.events.push(SorrowEvent::BossBeaten(foe.kind));
            if self.tables().has_signs() {
                self.progress.wins.add(foe.kind);
            }
        }
        self.scatter_shards(position, kind.shards.into());
        if !foe.was_raised && realm.natives.iter().any(|native| native.enemy.id == foe.kind) {
            let [shards, heart] = [realm.shard_chance, realm.heart_chance * (1.0 + self.stats[Stat::Healing])]
                .map(|chance| self.arena.dice.chance(chance));
            self.scatter_shards(position, u32::from(shards) + u32::from(foe.tough));
            self.hearts.extend(heart.then_some(position));
        }
    }

    fn split(&mut self, foe: &Foe, young: Id<EnemyKind>, position: Vec2, share: f32) {
        for side in [-1.0, 1.0] {
            self.summon(young, position, self.enemy_health() * share, false);
            self.foes.last_mut().into_iter().for_each(|young| {
                young.begin(FoeState::Recovering, 50);
                young.carried = foe.facing.perp() * (1.3 * side);
            });
        }
    }

    pub(super) fn scatter_shards(&mut self, centre: Vec2, count: u32) {
        let loose = count.min(MAX_LOOSE_SHARDS.saturating_sub(self.arena.orbs.xp.len()) as u32);
        self.progress.shards_gathered = self.progress.shards_gathered.saturating_add(count - loose).min(MAX_COUNT);
        for number in 0..loose {
            let offset = self.arena.dice.direction() * (0.3 * (number as f32).sqrt());
            self.arena.orbs.drop_at(centre + offset, 1);
        }
    }

    pub(super) fn gather(&mut self) {
        self.arena.pull_orbs(if self.foes.is_empty() && self.waves_left == 0 { &WHOLE_ROOM_MAGNET } else { &MAGNET });
        self.count_shards(0);
        if !self.can_heal() {
            return self.hearts.clear();
        }
        let hero = &mut self.arena.hero;
        if let Some(index) = self
            .hearts
            .iter()
            .position(|heart| heart.distance(hero.position) < HEART_RANGE && hero.hp < hero.stats.max_hp)
        {
            self.hearts.remove(index);
            hero.heal(1.0);
            self.events.push(SorrowEvent::Healed);
        }
    }

    /// Shards that are still lying about are never lost.
    pub(super) fn collect_all_shards(&mut self) {
        let first_event = self.arena.events.len();
        self.arena.collect_all_orbs();
        self.count_shards(first_event);
    }

    fn count_shards(&mut self, first_event: usize) {
        for event in &self.arena.events[first_event..] {
            if let Event::OrbTaken { xp } = event {
                self.progress.shards_gathered = self.progress.shards_gathered.saturating_add(*xp as u32).min(MAX_COUNT);
            }
        }
    }
}
