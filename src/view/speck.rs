//! A particle with no state: all that it does is a function of its number and the time.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::hash01;

/// One life of a drifting speck. When it ends, the speck is born again somewhere else.
#[derive(Clone, Copy)]
pub struct Speck {
    seed: u32,
    /// From 0 to 1.
    pub age: f32,
}

impl Speck {
    pub fn new(index: u32, lifetime: f32, seconds: f32) -> Self {
        let lives = seconds / lifetime + hash01(index);
        Self { seed: index.wrapping_add((lives as u32).wrapping_mul(4099)), age: lives.fract() }
    }

    /// A number in 0..1 that is fixed for this life, and differs for each `purpose`.
    pub fn luck(self, purpose: u32) -> f32 {
        hash01(self.seed.wrapping_mul(8).wrapping_add(purpose))
    }

    pub fn birthplace(self, nearest: f32, farthest: f32) -> Vec3 {
        let (sin, cos) = (TAU * self.luck(0)).sin_cos();
        vec3(cos, 0.0, sin) * (nearest + (farthest - nearest) * self.luck(1).sqrt())
    }

    pub fn wander(self, loops: f32) -> Vec3 {
        let phase = TAU * (self.luck(2) + loops * self.age);
        vec3(phase.sin(), 0.5 * (1.3 * phase).sin(), (0.8 * phase).cos())
    }

    /// Fades in and out, so that no birth or death is seen.
    pub fn presence(self) -> f32 {
        (5.0 * self.age * (1.0 - self.age)).min(1.0)
    }
}
