//! How to start, from the command line or the page's address.

use std::str::FromStr;

use super::Seek;
use crate::modes::{Entry, MODES};
use crate::render::Preset;
use crate::sim::Skill;

#[derive(Clone)]
pub struct Options {
    pub mode: Entry,
    /// Taken from the clock if absent.
    pub seed: Option<u64>,
    pub quality: QualityChoice,
    pub render_scale: f32,
    /// Watch a bot instead of playing.
    pub bot: Option<Skill>,
    /// Show one moment of the bot's run and stand still there.
    pub still: Option<Seek>,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: MODES[0], seed: None, quality: QualityChoice(None), render_scale: 1.0, bot: None, still: None }
    }
}

/// A preset, or `None` to let the game pick and adjust.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QualityChoice(pub Option<Preset>);

impl FromStr for QualityChoice {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let preset =
            if name == "auto" { None } else { Some(name.parse().map_err(|_| "expected auto, low, medium or high")?) };
        Ok(Self(preset))
    }
}

pub fn parse_render_scale(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|scale| (0.25..=1.0).contains(scale)).ok_or("expected a number from 0.25 to 1")
}

pub fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)
        .ok_or("expected a number of seconds, zero or more")
}
