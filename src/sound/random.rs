//! Seeded randomness for noise and variation, apart from the game's own so that sound never changes a run.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Uniform in -1..=1.
    pub fn signed(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}
