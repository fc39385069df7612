//! The enemies, an array for each property, and their pursuit of the hero.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Arena, advance};
use crate::sim::TICK_SECONDS;

/// One enemy, as it is spawned.
#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub position: Vec2,
    pub hp: f32,
    pub speed: f32,
    pub damage: f32,
}

/// How a crowd closes in.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    pub reach: f32,
    pub cooldown_ticks: u32,
    /// Inside this an enemy slows, and at `stand_off` it stops.
    pub slow_range: f32,
    pub stand_off: f32,
    /// Enemies nearer than this to each other push apart.
    pub spacing: f32,
}

/// Only the living, in order of `id`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Enemies {
    /// From 1, and never reused in a run.
    pub id: Vec<u32>,
    pub position: Vec<Vec2>,
    /// How far the last tick moved each.
    pub step: Vec<Vec2>,
    pub hp: Vec<f32>,
    pub max_hp: Vec<f32>,
    pub speed: Vec<f32>,
    pub damage: Vec<f32>,
    pub cooldown_ticks: Vec<u32>,
    pub(super) spawned: u32,
}

impl Enemies {
    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }

    /// The lowest id that any enemy here, or yet to come, has.
    pub fn first_id(&self) -> u32 {
        self.id.first().copied().unwrap_or(self.spawned + 1)
    }

    pub fn spawn(&mut self, enemy: Enemy) {
        self.spawned += 1;
        self.id.push(self.spawned);
        self.position.push(enemy.position);
        self.step.push(Vec2::ZERO);
        self.hp.push(enemy.hp);
        self.max_hp.push(enemy.hp);
        self.speed.push(enemy.speed);
        self.damage.push(enemy.damage);
        self.cooldown_ticks.push(0);
    }

    pub(super) fn reserve(&mut self, more: usize) {
        let Self { id, position, step, hp, max_hp, speed, damage, cooldown_ticks, spawned: _ } = self;
        [id, cooldown_ticks].into_iter().for_each(|column| column.reserve(more));
        [position, step].into_iter().for_each(|column| column.reserve(more));
        [hp, max_hp, speed, damage].into_iter().for_each(|column| column.reserve(more));
    }

    pub fn clear(&mut self) {
        self.hp.fill(0.0);
        self.remove_dead();
    }

    pub fn remove_dead(&mut self) {
        fn keep_living<T>(column: &mut Vec<T>, hp: &[f32]) {
            let mut hp = hp.iter();
            column.retain(|_| hp.next().is_some_and(|hp| *hp > 0.0));
        }
        let Self { id, position, step, hp, max_hp, speed, damage, cooldown_ticks, spawned: _ } = self;
        if hp.iter().all(|hp| *hp > 0.0) {
            return;
        }
        [id, cooldown_ticks].into_iter().for_each(|column| keep_living(column, hp));
        [position, step].into_iter().for_each(|column| keep_living(column, hp));
        [max_hp, speed, damage].into_iter().for_each(|column| keep_living(column, hp));
        hp.retain(|hp| *hp > 0.0);
    }

    /// The offset to the nearest one within a range; the oldest wins a tie.
    pub fn nearest(&self, from: Vec2, range: f32) -> Option<Vec2> {
        let offsets = self.position.iter().map(|position| *position - from);
        let in_range = offsets.filter(|offset| offset.length_squared() <= range * range);
        in_range
            .reduce(|nearest, offset| if offset.length_squared() < nearest.length_squared() { offset } else { nearest })
    }
}

impl Arena {
    pub fn move_enemies(&mut self, pursuit: &Pursuit) {
        let (hero, radius) = (self.hero.position, self.radius);
        self.steer_enemies(pursuit.spacing, |_, position, speed, push| {
            let (toward, distance) = (hero - *position).normalize_and_length();
            // Negative inside the stand-off, so an enemy that the hero runs into gives way.
            let urge = ((distance - pursuit.stand_off) / (pursuit.slow_range - pursuit.stand_off)).clamp(-1.0, 1.0);
            advance(position, (toward * urge + push).clamp_length_max(1.0) * (speed * TICK_SECONDS), radius)
        });
    }

    /// `walk` is given each enemy's index, position and speed, and the push of its neighbours. It returns the step taken.
    pub fn steer_enemies(&mut self, spacing: f32, mut walk: impl FnMut(usize, &mut Vec2, f32, Vec2) -> Vec2) {
        let enemies = &mut self.enemies;
        let pushes = self.separation.pushes(&enemies.position, self.radius, spacing);
        let movers = enemies.position.iter_mut().zip(&mut enemies.step).zip(&enemies.speed).zip(pushes);
        for (index, (((position, step), speed), push)) in movers.enumerate() {
            *step = walk(index, position, *speed, *push);
        }
    }
}
