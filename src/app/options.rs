//! How to start, from the command line or the page's address.

use std::str::FromStr;

use super::Seek;
use crate::modes::Entry;
use crate::render::Preset;
use crate::settings::Settings;
use crate::sim::Skill;

#[derive(Clone, Default)]
pub struct Options {
    /// The one last played if absent.
    pub mode: Option<Entry>,
    /// Taken from the clock if absent.
    pub seed: Option<u64>,
    /// These two stand in for the settings, for this launch only.
    pub quality: Option<QualityChoice>,
    pub render_scale: Option<f32>,
    /// Watch a bot instead of playing.
    pub bot: Option<Skill>,
    /// Show one moment of the bot's run and stand still there.
    pub still: Option<Seek>,
    /// A replay to watch or a profile to import, by its name.
    pub file: Option<(String, Vec<u8>)>,
}

impl Options {
    pub fn overriding(&self, settings: Settings) -> Settings {
        Settings {
            quality: self.quality.map_or(settings.quality, |choice| choice.0),
            render_scale: self.render_scale.map_or(settings.render_scale, |scale| (100.0 * scale).round() as u8),
            ..settings
        }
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
