//! The hero's state and movement.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Arena, advance, without_negative_zero};
use crate::sim::{Input, TICK_SECONDS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    pub max_hp: f32,
    pub attack: f32,
    pub range: f32,
    /// The cleave's full width.
    pub arc_radians: f32,
    pub crit_percent: u32,
    pub crit_multiplier: f32,
    pub speed: f32,
    pub cooldown_ticks: u32,
    /// An attack turns to the nearest enemy within this.
    pub aim_range: f32,
    /// A press this early is kept until the attack is ready.
    pub early_press_ticks: u32,
    /// How long a wound protects from the next.
    pub mercy_ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub stats: Stats,
    pub hp: f32,
    pub position: Vec2,
    /// How far the last tick moved it.
    pub step: Vec2,
    /// The last direction of movement.
    pub heading: Vec2,
    /// The last direction of movement or attack.
    pub facing: Vec2,
    pub cooldown_ticks: u32,
    pub invulnerable_ticks: u32,
    pub(super) kept_press_ticks: u32,
    pub(super) attack_was_down: bool,
}

impl Hero {
    /// At the centre, unhurt, and facing the camera.
    pub fn new(stats: Stats) -> Self {
        Self {
            stats,
            hp: stats.max_hp,
            position: Vec2::ZERO,
            step: Vec2::ZERO,
            heading: Vec2::Y,
            facing: Vec2::Y,
            cooldown_ticks: 0,
            invulnerable_ticks: 0,
            kept_press_ticks: 0,
            attack_was_down: false,
        }
    }

    pub fn heal(&mut self, amount: f32) {
        self.hp = (self.hp + amount).min(self.stats.max_hp);
    }

    pub fn is_dead(&self) -> bool {
        self.hp <= 0.0
    }

    /// Starts an attack's cooldown if one is ready and the button is down, or was pressed a moment too soon.
    pub fn takes_attack(&mut self, input: Input) -> bool {
        if input.attack && !self.attack_was_down {
            self.kept_press_ticks = self.stats.early_press_ticks + 1;
        }
        self.attack_was_down = input.attack;
        let attacks = self.cooldown_ticks == 0 && (input.attack || self.kept_press_ticks > 0);
        if attacks {
            (self.cooldown_ticks, self.kept_press_ticks) = (self.stats.cooldown_ticks, 0);
        }
        attacks
    }

    /// Until a press could be kept, letting go of the attack changes nothing, so the button is taken to stay down.
    pub fn steadied(&self, attack: bool) -> bool {
        attack || (self.attack_was_down && self.cooldown_ticks > self.stats.early_press_ticks + 2)
    }

    /// Counts its timers down, and notes which way it is being steered.
    pub fn begin_tick(&mut self, input: Input) {
        for timer in [&mut self.cooldown_ticks, &mut self.invulnerable_ticks, &mut self.kept_press_ticks] {
            *timer = timer.saturating_sub(1);
        }
        if let Some(direction) = input.movement().try_normalize() {
            self.heading = without_negative_zero(direction);
            self.facing = self.heading;
        }
    }
}

impl Arena {
    pub fn move_hero(&mut self, input: Input) {
        let hero = &mut self.hero;
        hero.step = advance(&mut hero.position, input.movement() * (hero.stats.speed * TICK_SECONDS), self.radius);
    }
}
