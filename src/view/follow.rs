//! The camera that looks down on the hero from a fixed angle.

use glam::{Vec2, Vec3};

use super::above;
use crate::render::Camera;

const PITCH_DEGREES: f32 = 52.0;
const FOV_DEGREES: f32 = 36.0;
const DISTANCE: f32 = 22.0;
/// A narrow screen draws back until it shows this far to each side of the hero.
const LEAST_HALF_WIDTH: f32 = 6.2;
const FURTHEST_DISTANCE: f32 = 46.0;

/// `nearness` is 1 in play, and more to close in.
pub fn camera(hero: Vec2, aspect: f32, nearness: f32) -> Camera {
    let half_width_a_metre = (FOV_DEGREES / 2.0).to_radians().tan() * aspect;
    let distance = (LEAST_HALF_WIDTH / half_width_a_metre).clamp(DISTANCE, FURTHEST_DISTANCE) / nearness;
    let (up, back) = PITCH_DEGREES.to_radians().sin_cos();
    Camera::looking_at(above(hero, 0.9), Vec3::new(0.0, up, back) * distance, FOV_DEGREES)
}
