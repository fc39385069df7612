//! Whole-number rolls, the only kind that the Descent makes.

use crate::sim::Rng;

pub trait Dice {
    /// Both ends included.
    fn roll(&mut self, low: i32, high: i32) -> i32;
    /// Draws nothing for what cannot happen, so an unused trait leaves the stream alone.
    fn percent(&mut self, chance: i32) -> bool;
    /// Removes one item at random.
    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T>;
}

impl Dice for Rng {
    fn roll(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as u32) as i32
    }

    fn percent(&mut self, chance: i32) -> bool {
        chance > 0 && self.roll(1, 100) <= chance
    }

    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }
}

/// So many hundredths of an amount, never below nothing.
pub fn share(amount: i32, percent: i32) -> i32 {
    (i64::from(amount) * i64::from(percent) / 100).clamp(0, 1_000_000) as i32
}
