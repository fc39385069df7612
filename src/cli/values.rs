//! Parsers for the values of flags, each with an error that says what is wanted.

use glam::UVec2;

use crate::render::Gpu;

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| "expected a number of seconds, zero or more".into())
}

pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=Gpu::LARGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT such as 1280x720, each from 1 to {}", Gpu::LARGEST_SIDE))
}
