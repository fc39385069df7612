//! The synthesiser. Every sound, from a footstep to a minute of music, is a [`Recipe`]: a list of timed [`Layer`]s.
//! A [`Render`] turns one into a [`Clip`], a little at a time.

mod clip;
mod filter;
mod layer;
mod oscillator;
mod render;
mod reverb;
mod voice;

pub use clip::Clip;
pub use layer::Layer;
pub use render::{Recipe, Render};

/// The ratio between the frequencies of two pitches.
pub fn pitch_ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

/// What is left of a sound that has died away: 60 dB down.
const INAUDIBLE: f32 = 0.001;
