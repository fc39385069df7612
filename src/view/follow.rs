//! The camera that looks down on the hero from a fixed angle, and its shake.

use glam::{Vec2, Vec3};

use super::above;
use crate::render::Camera;

const PITCH_DEGREES: f32 = 52.0;
const FOV_DEGREES: f32 = 36.0;
const DISTANCE: f32 = 22.0;
/// A narrow screen draws back until it shows this far to each side of the hero.
const LEAST_HALF_WIDTH: f32 = 6.2;
const FURTHEST_DISTANCE: f32 = 46.0;
const SHAKE_SECONDS: f32 = 0.16;

#[derive(Default)]
pub struct Follow {
    shake_metres: f32,
    shake_seconds_left: f32,
}

impl Follow {
    pub fn shake(&mut self, metres: f32) {
        self.shake_metres = metres.max(self.amplitude());
        self.shake_seconds_left = SHAKE_SECONDS;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shake_seconds_left = (self.shake_seconds_left - seconds).max(0.0);
    }

    fn amplitude(&self) -> f32 {
        self.shake_metres * self.shake_seconds_left / SHAKE_SECONDS
    }

    /// `nearness` is 1 in play, and more to close in. Shake only slides the camera, which keeps shadows still.
    pub fn camera(&self, hero: Vec2, aspect: f32, nearness: f32) -> Camera {
        let phase = self.shake_seconds_left * 110.0;
        let shake = Vec2::new(phase.sin(), (phase * 0.77).cos()) * self.amplitude();
        let half_width_a_metre = (FOV_DEGREES / 2.0).to_radians().tan() * aspect;
        let distance = (LEAST_HALF_WIDTH / half_width_a_metre).clamp(DISTANCE, FURTHEST_DISTANCE) / nearness;
        let (up, back) = PITCH_DEGREES.to_radians().sin_cos();
        Camera::looking_at(above(hero + shake, 0.9), Vec3::new(0.0, up, back) * distance, FOV_DEGREES)
    }
}
