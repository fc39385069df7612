//! Wounds and deaths, and what the dead leave behind.

use glam::Vec2;

use super::Sorrow;
use super::entities::{Cause, Foe, FoeState};
use super::events::SorrowEvent;
use super::tables::{DeathEffect, Stat};
use crate::sim::arena::{Event, Magnet};

const HEART_RANGE: f32 = 1.1;
const MAGNET: Magnet = Magnet { pull_range: 3.0, pickup_range: 0.8, acceleration: 26.0 };
/// Once the fight is over, every shard comes.
const WHOLE_ROOM_MAGNET: Magnet = Magnet { pull_range: 99.0, ..MAGNET };

impl Sorrow {
    /// Returns whether the hero could be hurt. Nothing in Limbo takes the last heart.
    pub(super) fn wound(&mut self, from: Vec2, cause: Cause) -> bool {
        let is_last = self.arena.hero.hp <= 1.0;
        let revives = is_last && u32::from(self.revives_spent) < self.stats.whole(Stat::Revives);
        let is_spared = revives || (is_last && self.realm().is_none());
        let wounded = self.arena.wound(from, 1.0);
        if wounded {
            (self.last_wound, self.movement.scorch_ticks) = (Some(cause), 0);
            self.revives_spent = self.revives_spent.saturating_add(revives.into());
            self.arena.hero.heal(f32::from(is_spared) + f32::from(revives));
            self.events.extend(revives.then_some(SorrowEvent::Healed));
        }
        wounded
    }

    /// Forgets those that the hits from this event on have killed, and lets each leave what it leaves.
    pub(super) fn remove_slain(&mut self, first_event: usize) {
        for event in first_event..self.arena.events.len() {
            let Event::Hit { enemy, position, fatal: true, .. } = self.arena.events[event] else { continue };
            if let Some(index) = self.foes.iter().position(|foe| foe.id == enemy) {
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
        let Some((realm, depth)) = self.realm().zip(self.node().map(|node| node.depth)) else { return };
        let kind = self.kind_of(&foe);
        for effect in &kind.on_death {
            match effect {
                DeathEffect::Move(last) => self.telegraph(0, foe.kind, last, position, foe.facing),
                DeathEffect::Split(young) => {
                    for side in [-1.0, 1.0] {
                        self.summon(young.id, position, realm.at(realm.health, depth), false);
                        self.foes.last_mut().into_iter().for_each(|young| {
                            young.begin(FoeState::Recovering, 50);
                            young.carried = foe.facing.perp() * (1.3 * side);
                        });
                    }
                }
            }
        }
        self.scatter_shards(position, kind.shards.into());
        if realm.natives.iter().any(|native| native.enemy.id == foe.kind) {
            let [shards, heart] = [realm.shard_chance, realm.heart_chance].map(|chance| self.arena.dice.chance(chance));
            self.scatter_shards(position, u32::from(shards) + u32::from(foe.tough));
            self.hearts.extend(heart.then_some(position));
        }
    }

    pub(super) fn scatter_shards(&mut self, centre: Vec2, count: u32) {
        for number in 0..count {
            let offset = self.arena.dice.direction() * (0.3 * (number as f32).sqrt());
            self.arena.orbs.drop_at(centre + offset, 1);
        }
    }

    pub(super) fn gather(&mut self) {
        self.arena.pull_orbs(if self.foes.is_empty() && self.waves_left == 0 { &WHOLE_ROOM_MAGNET } else { &MAGNET });
        self.count_shards(0);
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
                self.progress.shards_gathered = self.progress.shards_gathered.saturating_add(*xp as u32);
            }
        }
    }
}
