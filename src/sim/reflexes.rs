//! The human limits that every real-time bot plays within.

use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

use glam::{Vec2, vec2};

use super::{Skill, TICK_SECONDS};

/// A bot looks, and may change its keys, this often.
pub const GLANCE_TICKS: u32 = 5;
pub const GLANCE_SECONDS: f32 = GLANCE_TICKS as f32 * TICK_SECONDS;
/// Standing still, and the eight ways that keys can go.
pub const MOVES: [Vec2; 9] = [
    Vec2::ZERO,
    Vec2::X,
    vec2(DIAGONAL, DIAGONAL),
    Vec2::Y,
    vec2(-DIAGONAL, DIAGONAL),
    Vec2::NEG_X,
    vec2(-DIAGONAL, -DIAGONAL),
    Vec2::NEG_Y,
    vec2(DIAGONAL, -DIAGONAL),
];

impl Skill {
    /// How old what it acts on is.
    pub fn reaction_ticks(self) -> u32 {
        if self == Self::Skilled { 20 } else { 35 }
    }
}
