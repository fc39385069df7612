//! The bounds that an arena read from a save must keep. Play never comes near them.

use glam::Vec2;

use super::{Arena, Stats};

/// For rooms, levels, ticks of a timer and the like.
pub const MAX_SAVED_COUNT: u32 = 20_000;
/// For gold and experience.
pub const MAX_SAVED_AMOUNT: u64 = 1 << 40;
const MAX_MAGNITUDE: f32 = 1e7;
const MAX_RADIUS: f32 = 100.0;

impl Arena {
    /// Readies an arena read from a save, or says that it is unsound.
    pub fn restore(&mut self) -> bool {
        let is_valid = (1.0..=MAX_RADIUS).contains(&self.radius)
            && self.hero_is_sound()
            && self.enemies_are_sound()
            && self.orbs_are_sound();
        if is_valid {
            self.reserve();
        }
        is_valid
    }

    pub fn holds(&self, points: &[Vec2]) -> bool {
        points.iter().all(|point| point.length() <= 2.0 * self.radius)
    }

    fn hero_is_sound(&self) -> bool {
        let hero = &self.hero;
        let Stats { max_hp, attack, range, arc_radians, crit_multiplier, speed, aim_range, .. } = hero.stats;
        let Stats { crit_percent, cooldown_ticks, early_press_ticks, mercy_ticks, .. } = hero.stats;
        are_positive(&[max_hp, attack, range, arc_radians, crit_multiplier, speed, aim_range])
            && (0.0..=max_hp).contains(&hero.hp)
            && crit_percent.max(early_press_ticks).max(mercy_ticks).max(cooldown_ticks) <= MAX_SAVED_COUNT
            && cooldown_ticks > 0
            && hero.cooldown_ticks <= MAX_SAVED_COUNT
            && self.holds(&[hero.position, hero.step])
            && hero.heading.is_normalized()
            && hero.facing.is_normalized()
    }

    fn enemies_are_sound(&self) -> bool {
        let enemies = &self.enemies;
        let (vectors, numbers) = ([&enemies.position, &enemies.step], [&enemies.hp, &enemies.max_hp]);
        let recent = enemies.spawned.saturating_sub(MAX_SAVED_COUNT)..=enemies.spawned;
        let modest = |column: &Vec<f32>| column.iter().all(|value| (0.0..=MAX_MAGNITUDE).contains(value));
        enemies.spawned < u32::MAX / 2
            && enemies.id.is_sorted_by(|a, b| a < b)
            && enemies.id.iter().all(|id| recent.contains(id))
            && enemies.cooldown_ticks.len() == enemies.len()
            && vectors.iter().all(|column| column.len() == enemies.len() && self.holds(column))
            && numbers.iter().all(|column| column.len() == enemies.len() && are_positive(column))
            && [&enemies.speed, &enemies.damage].iter().all(|column| column.len() == enemies.len() && modest(column))
    }

    fn orbs_are_sound(&self) -> bool {
        let orbs = &self.orbs;
        [&orbs.position, &orbs.step].iter().all(|column| column.len() == orbs.xp.len() && self.holds(column))
            && orbs.xp.iter().all(|xp| *xp <= MAX_SAVED_COUNT.into())
    }
}

fn are_positive(values: &[f32]) -> bool {
    values.iter().all(|value| (1e-6..=MAX_MAGNITUDE).contains(value))
}
