//! Stateless random numbers for looks: the same seed always gives the same value.

use glam::Vec2;

/// A well-mixed number from 0 to 1.
pub fn hash01(seed: u32) -> f32 {
    (xxhash_rust::xxh64::xxh64(&seed.to_le_bytes(), 0) >> 40) as f32 / (1 << 24) as f32
}

/// A number from 0 to 1 that differs widely between neighbouring ids.
pub fn variety(id: u32) -> f32 {
    f32::from((id as u16).wrapping_mul(40_503)) / 65_536.0
}

/// Rolling hills from 0 to 1, about one unit apart.
pub fn smooth_noise(place: Vec2, seed: u32) -> f32 {
    let (left, top) = (place.x.floor(), place.y.floor());
    let corner = |right: i32, down: i32| {
        let (x, y) = ((left as i32).wrapping_add(right) as u32, (top as i32).wrapping_add(down) as u32);
        let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b) ^ seed.wrapping_mul(0xc2b2_ae35);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
        ((mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
    };
    let ease = |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
    let row = |down: i32| ease(corner(0, down), corner(1, down), place.x - left);
    ease(row(0), row(1), place.y - top)
}
