//! Orbs of experience, which lie where they fell until the hero comes near.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Arena, Event, advance};
use crate::sim::TICK_SECONDS;

#[derive(Clone, Copy, Debug)]
pub struct Magnet {
    pub pull_range: f32,
    pub pickup_range: f32,
    pub acceleration: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Orbs {
    pub position: Vec<Vec2>,
    /// How far the last tick moved each.
    pub step: Vec<Vec2>,
    pub xp: Vec<u64>,
}

impl Orbs {
    pub fn drop_at(&mut self, position: Vec2, xp: u64) {
        self.position.push(position);
        self.step.push(Vec2::ZERO);
        self.xp.push(xp);
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.position.reserve(count);
        self.step.reserve(count);
        self.xp.reserve(count);
    }

    fn take(&mut self, index: usize) -> Event {
        self.position.swap_remove(index);
        self.step.swap_remove(index);
        Event::OrbTaken { xp: self.xp.swap_remove(index) }
    }
}

impl Arena {
    pub fn pull_orbs(&mut self, magnet: &Magnet) {
        let orbs = &mut self.orbs;
        for index in (0..orbs.xp.len()).rev() {
            let (position, step) = (&mut orbs.position[index], &mut orbs.step[index]);
            let (toward, distance) = (self.hero.position - *position).normalize_and_length();
            let stride = step.length() + magnet.acceleration * TICK_SECONDS * TICK_SECONDS;
            *step = if distance <= magnet.pull_range {
                advance(position, toward * stride.min(distance), self.radius)
            } else {
                Vec2::ZERO
            };
            if position.distance(self.hero.position) <= magnet.pickup_range {
                self.events.push(orbs.take(index));
            }
        }
    }

    pub fn collect_all_orbs(&mut self) {
        for index in (0..self.orbs.xp.len()).rev() {
            self.events.push(self.orbs.take(index));
        }
    }
}
