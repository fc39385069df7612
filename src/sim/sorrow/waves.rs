//! Which enemies come in each wave, and where they appear.

use glam::Vec2;

use super::Sorrow;
use super::ai::MAX_FOES;
use super::map::Prize;
use super::tables::{Native, Realm, Stat};
use crate::sim::Stream;

const SPAWN_CLEARANCE: f32 = 4.5;

impl Sorrow {
    /// A spawn point away from the hero and from other enemies, or failing that the best there is.
    pub(super) fn free_spawn(&mut self) -> Vec2 {
        let (hero, others) = (self.arena.hero.position, &self.arena.enemies.position);
        let weight = |spawn: &Vec2| match (
            spawn.distance(hero) >= SPAWN_CLEARANCE,
            others.iter().all(|other| other.distance(*spawn) > 1.5),
        ) {
            (true, true) => 100_000,
            (true, false) => 300,
            (false, _) => 1,
        };
        self.arena
            .dice
            .weighted(self.room.spawns.iter().map(|spawn| (*spawn, weight(spawn))))
            .unwrap_or(self.room.reward_spot)
    }

    /// A place on the floor, this far from another if that can be walked to.
    pub(super) fn scattered(&mut self, place: Vec2, distance: f32) -> Vec2 {
        if distance == 0.0 {
            return place;
        }
        let direction = self.arena.dice.direction();
        place
            + direction
                * self.room.run_of(place, direction, distance + 0.4, |tile| !tile.is_walkable()).min(distance)
                * 0.9
    }

    pub(super) fn send_wave(&mut self, realm: &Realm, depth: u8, prize: Prize) {
        let mut rng = self.rng(Stream::Layout, 2u8.saturating_add(self.waves_left));
        self.waves_left -= 1;
        let lesser_boss = realm.lesser_boss.as_ref().filter(|_| prize == Prize::LesserBoss);
        if let Some(boss) = lesser_boss.or((depth > realm.rooms).then_some(&realm.boss)) {
            return self.summon(boss.id, self.room.reward_spot, self.boss_health(), false);
        }
        let size = realm.at(realm.wave_size, depth) * (1.0 + self.stats[Stat::WaveSize]);
        let tough_share = realm.at(realm.tough_share, depth) + self.stats[Stat::ToughShare];
        for drawn in 0..((size + rng.unit()) as usize).min(MAX_FOES) {
            let is_open = |native: &&Native| {
                let standing = self.foes.iter().filter(|foe| foe.kind == native.enemy.id).count();
                native.most.is_none_or(|most| standing < most.into()) && (drawn >= 2 || !native.needs_cover)
            };
            let natives = realm.natives.iter().filter(is_open);
            let native = rng.weighted(natives.map(|native| (native, (100.0 * realm.at(native.weight, depth)) as u32)));
            let (native, spawn) = (native.unwrap_or(&realm.natives[0]), self.free_spawn());
            for companion in 0..=native.companions {
                let place = self.scattered(spawn, realm.scatter);
                self.summon(native.enemy.id, place, self.enemy_health(), companion == 0 && rng.chance(tough_share));
            }
        }
    }
}
