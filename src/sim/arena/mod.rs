//! The real-time world: a hero, a crowd of enemies and their orbs on a round floor, and the combat between them.
//!
//! Positions are (x, z) on the ground. A mode fills the arena, calls its steps in the order that it wants, and
//! decides what the [`Event`]s are worth.

mod combat;
mod enemies;
mod hero;
mod orbs;
mod restore;
mod rules1;
mod separation;
mod zone;

pub use enemies::{Enemies, Enemy, Pursuit};
pub use hero::{Hero, Stats};
pub use orbs::{Magnet, Orbs};
pub use restore::{MAX_SAVED_AMOUNT, MAX_SAVED_COUNT};
pub use separation::Separation;
pub use zone::{Form, Zone};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Rng;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Arena {
    /// Nothing's centre leaves this circle.
    pub radius: f32,
    pub hero: Hero,
    pub enemies: Enemies,
    pub orbs: Orbs,
    pub dice: Rng,
    /// What happened in the last tick, for the mode, the view and the sound.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    separation: Separation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Cleave { origin: Vec2, direction: Vec2 },
    Hit { enemy: u32, position: Vec2, damage: f32, critical: bool, fatal: bool },
    EnemySwing { enemy: u32, position: Vec2 },
    Wound { from: Vec2, damage: f32 },
    OrbTaken { xp: u64 },
}

impl Arena {
    pub fn new(radius: f32, hero: Hero, dice: Rng) -> Self {
        let (enemies, orbs, separation) = Default::default();
        Self { radius, hero, enemies, orbs, dice, events: Vec::new(), separation }
    }

    /// Makes room for the worst tick that these enemies could bring, so that play allocates nothing.
    pub fn reserve(&mut self) {
        self.reserve_for(self.enemies.len());
    }

    /// The same, for as many as may come.
    pub fn reserve_for(&mut self, count: usize) {
        self.enemies.reserve(count.saturating_sub(self.enemies.len()));
        self.events.reserve(3 * count + 2);
        self.orbs.reserve(count);
        self.separation.reserve(count);
    }
}

/// Moves a point, keeps it inside a circle round the origin, and returns how far it really went.
fn advance(position: &mut Vec2, step: Vec2, radius: f32) -> Vec2 {
    let from = *position;
    // Just short of the radius, so that rounding never carries it outside.
    *position = without_negative_zero((from + step).clamp_length_max(radius - 1e-5));
    *position - from
}

/// −0.0 equals 0.0 but hashes differently, and adding zero folds it away.
pub fn without_negative_zero(vector: Vec2) -> Vec2 {
    vector + 0.0
}
