//! Wounds and deaths, and what the dead leave behind.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bestiary::{Nature, SHATTER};
use super::foes::Doing;
use super::{Boon, Foe, Happening, Kind, Sorrow};
use crate::sim::arena::{Event, Magnet};

const BOSS_SHARDS: u32 = 35;
const HEART_RANGE: f32 = 1.1;
const MAGNET: Magnet = Magnet { pull_range: 3.0, pickup_range: 0.8, acceleration: 26.0 };
/// Once the fight is over, every shard comes.
const WHOLE_ROOM_MAGNET: Magnet = Magnet { pull_range: 99.0, ..MAGNET };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Foe(Kind),
    Fire,
    Glass,
}

impl Sorrow {
    /// Returns whether the hero could be hurt. Nothing in Limbo takes the last heart.
    pub(super) fn wound(&mut self, from: Vec2, cause: Cause) -> bool {
        let is_last = self.arena.hero.hp <= 1.0;
        let has_mercy = is_last && self.boons.has(Boon::LastMercy) && !self.mercy_spent;
        let is_spared = has_mercy || (is_last && self.realm().is_none());
        let wounded = self.arena.wound(from, 1.0);
        if wounded {
            (self.last_wound, self.footwork.scorch_ticks) = (Some(cause), 0);
            self.mercy_spent |= has_mercy;
            self.arena.hero.heal(f32::from(is_spared) + f32::from(has_mercy));
            self.news.extend(has_mercy.then_some(Happening::Healed));
        }
        wounded
    }

    /// Forgets those that the hits from this event on have killed, and lets each leave what it leaves.
    pub(super) fn bury(&mut self, first_event: usize) {
        for event in first_event..self.arena.events.len() {
            let Event::Hit { enemy, position, fatal: true, .. } = self.arena.events[event] else { continue };
            if let Some(index) = self.foes.iter().position(|foe| foe.id == enemy) {
                let foe = self.foes.remove(index);
                self.threats.retain(|threat| threat.maker != enemy);
                self.leave_behind(foe, position);
            }
        }
    }

    /// Takes enemies out of the room unrewarded.
    pub(super) fn dismiss(&mut self, is_gone: impl Fn(&Foe) -> bool) {
        let enemies = &mut self.arena.enemies;
        for (index, foe) in self.foes.iter().enumerate().filter(|(_, foe)| is_gone(foe)) {
            enemies.hp[index] = 0.0;
            self.threats.retain(|threat| threat.maker != foe.id);
            self.news.push(Happening::Dismissed(enemies.position[index]));
        }
        enemies.remove_dead();
        self.foes.retain(|foe| !is_gone(foe));
    }

    fn leave_behind(&mut self, foe: Foe, position: Vec2) {
        let (Some(journey), nature) = (self.journey, foe.kind.species().nature) else { return };
        let (table, depth) = (journey.realm.table(), self.map.0[usize::from(journey.node)].depth);
        match nature {
            Nature::Brittle => self.lay(0, foe.kind, &SHATTER, position, foe.facing),
            Nature::Splitting => {
                for side in [-1.0, 1.0] {
                    self.summon(Kind::Toadling, position, table.at(table.health, depth), false);
                    self.foes.last_mut().into_iter().for_each(|young| {
                        young.begin(Doing::Recovering, 50);
                        young.carried = foe.facing.perp() * (1.3 * side);
                    });
                }
            }
            _ => {}
        }
        if foe.kind.is_boss() {
            self.scatter_shards(position, BOSS_SHARDS);
        } else if table.natives.contains(&foe.kind) {
            let [shards, heart] = table.drops.map(|chance| self.arena.dice.chance(chance));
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
            self.news.push(Happening::Healed);
        }
    }

    /// Shards that are still lying about are never lost.
    pub(super) fn sweep_up(&mut self) {
        let first_event = self.arena.events.len();
        self.arena.collect_all_orbs();
        self.count_shards(first_event);
    }

    fn count_shards(&mut self, first_event: usize) {
        for event in &self.arena.events[first_event..] {
            if let Event::OrbTaken { xp } = event {
                self.legacy.shards_gathered = self.legacy.shards_gathered.saturating_add(*xp as u32);
            }
        }
    }
}
