//! Random numbers that are the same on every machine and in every release: PCG, read only through `u32`.

use std::f32::consts::TAU;

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

/// Each purpose draws from its own stream, so that one more critical hit never changes the boons on offer.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 1,
    Loot = 2,
    Combat = 3,
    Cosmetic = 4,
    Bot = 5,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Default for Rng {
    fn default() -> Self {
        Self(Pcg32::new(0, 0))
    }
}

impl Rng {
    /// `place` tells apart the rooms or floors of one run.
    pub fn new(seed: u64, stream: Stream, place: [u32; 2]) -> Self {
        let key = [stream as u32, place[0], place[1]].map(u32::to_le_bytes);
        Self(Pcg32::new(xxhash_rust::xxh64::xxh64(key.as_flattened(), seed), stream as u64))
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of the items, each as likely as its weight, unless all weigh nothing.
    pub fn weighted<T>(&mut self, mut items: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let mut left = self.below(items.clone().map(|(_, weight)| weight).fold(0, u32::saturating_add));
        items.find(|(_, weight)| left.checked_sub(*weight).inspect(|rest| left = *rest).is_none()).map(|(item, _)| item)
    }

    pub fn pick<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.weighted(items.map(|item| (item, 1)))
    }

    pub fn direction(&mut self) -> Vec2 {
        direction(self.between(0.0, TAU))
    }
}

/// The unit vector at an angle, by portable arithmetic.
pub fn direction(radians: f32) -> Vec2 {
    Vec2::new(libm::cosf(radians), libm::sinf(radians))
}
