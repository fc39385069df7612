//! How to start, from the command line or the page's address.

use std::str::FromStr;

use super::seek::Seek;
use crate::daily::now;
use crate::render::Preset;
use crate::ruleset::{RULESETS, Ruleset};
use crate::settings::Settings;
use crate::sim::{NO_DAILY, SHORT_SEEDS, Skill};
use crate::store::{Guest, Profile};

#[derive(Clone, Default)]
pub struct Options {
    /// The one last played if absent.
    pub mode: Option<Ruleset>,
    /// Taken from the clock if absent.
    pub seed: Option<u64>,
    /// The edition of new runs. The newest if absent.
    pub rules: Option<u32>,
    /// For this launch, after those of the player's folder.
    pub mods: Vec<Guest>,
    /// Today's Daily, in place of a seed.
    pub daily: bool,
    /// These three stand in for the settings, for this launch only.
    pub quality: Option<QualityChoice>,
    pub render_scale: Option<f32>,
    pub server: Option<String>,
    /// Watch a bot instead of playing.
    pub bot: Option<Skill>,
    /// Show one moment of the bot's run and stand still there.
    pub still: Option<Seek>,
    /// A replay to watch or a profile to import, by its name.
    pub file: Option<(String, Vec<u8>)>,
    /// That replay is to be raced, and not watched.
    pub race: bool,
}

pub(super) fn last_mode(profile: &Profile) -> Ruleset {
    profile.last_mode.as_deref().and_then(|name| Ruleset::named(name).ok()).unwrap_or(RULESETS[0])
}

impl Options {
    /// A link to the Daily leads everyone to the same mode, whatever they last played.
    /// Fails if the options ask for a Daily or an edition that there is not.
    pub fn first_mode(&self, profile: &Profile) -> Result<Ruleset, String> {
        let mode = self.mode.unwrap_or_else(|| if self.daily { RULESETS[0] } else { last_mode(profile) });
        // Unless a mode is named, it is enough that any has the edition.
        if self.mode.is_some() || RULESETS.iter().all(|mode| (mode.choose_rules)(self.rules).is_err()) {
            (mode.choose_rules)(self.rules)?;
        }
        if self.daily && !mode.has_daily { Err(NO_DAILY.into()) } else { Ok(mode) }
    }

    pub(super) fn first_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| xxhash_rust::xxh64::xxh64(&now().as_nanos().to_le_bytes(), 0) % SHORT_SEEDS)
    }

    pub fn overriding(&self, settings: Settings) -> Settings {
        Settings {
            quality: self.quality.map_or(settings.quality, |choice| choice.0),
            render_scale: self.render_scale.map_or(settings.render_scale, |scale| (100.0 * scale).round() as u8),
            server: self.server.clone().unwrap_or(settings.server),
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
