//! The rings that spread on water round whoever wades in it.

use glam::{Vec3, vec3};

use crate::render::{Shape, Sprite};

pub const FOAM: Vec3 = vec3(0.3, 0.55, 0.7);

/// A ring that spreads to `radius` and fades, as `age` goes from 0 to 1.
pub fn ripple(centre: Vec3, radius: f32, age: f32, strength: f32) -> Sprite {
    let ring = Sprite::decal(Shape::ShockRing, centre, radius * (0.2 + 0.8 * age), FOAM * strength);
    Sprite { progress: 0.5 * age, opacity: (1.0 - age).min(8.0 * age), ..ring }
}
