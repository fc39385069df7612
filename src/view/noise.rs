//! Stateless random numbers for looks: the same seed always gives the same value.

/// A well-mixed number from 0 to 1.
pub fn hash01(seed: u32) -> f32 {
    (xxhash_rust::xxh64::xxh64(&seed.to_le_bytes(), 0) >> 40) as f32 / (1 << 24) as f32
}

/// A number from 0 to 1 that differs widely between neighbouring ids.
pub fn variety(id: u32) -> f32 {
    f32::from((id as u16).wrapping_mul(40_503)) / 65_536.0
}
