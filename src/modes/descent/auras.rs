//! What a status looks like on its bearer, in 3D: pieces of its element, which circle the head or drift past the body.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::elements::Element;
use crate::render::{Scene, Sprite};
use crate::sim::descent::content::Status;
use crate::view::{Speck, above};

const PIECES: u32 = 2;

/// `seed` keeps one bearer's pieces out of step with another's.
pub fn draw(status: &Status, feet: Vec3, height: f32, seed: u32, scene: &mut Scene) {
    let element = Element::of_status(status);
    let (light, seconds) = (element.light(status.colour), scene.seconds);
    for index in 0..PIECES {
        let (speck, round) =
            (Speck::new(seed.wrapping_mul(8).wrapping_add(index), 1.5, seconds), TAU * index as f32 / PIECES as f32);
        let (turn, out, up, size) = match element {
            Element::Daze => (round + 2.6 * seconds, 0.5, height + 0.15, 0.17),
            Element::Frost => (round + 0.4 * seconds, 0.62, height * (0.9 - 0.8 * speck.age), 0.18 * speck.presence()),
            Element::Smoke => (round + speck.luck(0), 0.55, 0.15 + 0.3 * speck.age, 0.12 * speck.presence()),
            _ => (round + speck.luck(0), 0.68, height * (0.2 + 0.8 * speck.age), 0.13 * speck.presence()),
        };
        // Those that drift keep to the flanks, and leave the face and the body clear.
        let turn = if element == Element::Daze { turn } else { PI * (index % 2) as f32 + 0.5 * turn.sin() };
        let piece = element.piece(feet + above(Vec2::from_angle(turn) * out, up), Vec3::Y, size, light, speck.luck(1));
        scene.particles.push(Sprite { lift: 0.0, ..piece });
    }
}
