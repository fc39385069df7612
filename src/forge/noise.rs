//! Seeded randomness: a stream of numbers for scattering things, and smooth noise for roughening them.

use glam::{IVec3, Vec3};

use crate::math::{mix, ramp};

/// A repeatable stream of random numbers.
pub struct Dice {
    seed: u32,
    rolls: i32,
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        self.rolls += 1;
        mix(low, high, hash(self.seed, IVec3::new(self.rolls, 0, 0)))
    }
}

/// A number in 0..1 that depends only on the seed and the cell.
pub fn hash(seed: u32, cell: IVec3) -> f32 {
    let stir = |state: u32, word: u32| {
        let state = (state ^ word).wrapping_add(0x9e37_79b9);
        let state = (state ^ (state >> 16)).wrapping_mul(0x7feb_352d);
        let state = (state ^ (state >> 15)).wrapping_mul(0x846c_a68b);
        state ^ (state >> 16)
    };
    let bits = [seed, cell.x as u32, cell.y as u32, cell.z as u32].into_iter().fold(0, stir);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in -1..1, with features about one unit across.
pub fn noise(seed: u32, at: Vec3) -> f32 {
    let cell = at.floor();
    let share = (at - cell).map(|t| ramp(0.0, 1.0, t));
    let corner = |x, y, z| hash(seed, cell.as_ivec3() + IVec3::new(x, y, z));
    let edge = |y, z| mix(corner(0, y, z), corner(1, y, z), share.x);
    let face = |z| mix(edge(0, z), edge(1, z), share.y);
    mix(face(0), face(1), share.z) * 2.0 - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_smooth_varied_and_follows_its_seed() {
        let walk = |seed| (-400..400).map(|i| noise(seed, Vec3::new(0.02, 0.013, 0.007) * i as f32)).collect();
        let values: Vec<f32> = walk(1);
        assert!(values.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.12));
        assert!(values.iter().any(|&value| value > 0.3) && values.iter().any(|&value| value < -0.3));
        assert_ne!(values, walk(2));
    }
}
