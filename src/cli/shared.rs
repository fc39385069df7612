//! Flags that several commands take.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::Outcome;
use crate::app::{Game, Seek, When, parse_render_scale};
use crate::daily::Day;
use crate::modes::{MODES, ModeInfo};
use crate::platform::files::load_custom_model;
use crate::render::{Gpu, Preset, Quality};
use crate::ruleset::RULESETS;
use crate::sim::{BotOption, Setup, Skill};
use crate::view::Slot;

#[derive(clap::Args)]
pub struct BotRun {
    /// Which mode
    #[arg(long, value_name = "M", default_value = MODES[0].name, value_parser = ModeInfo::named)]
    pub mode: ModeInfo,
    /// Decides the whole run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The Daily of this date, or of today, in place of a seed
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", MODE_OPTIONS])]
    daily: Option<Option<Day>>,
    /// idle, novice or skilled
    #[arg(long, value_name = "B", default_value = "skilled")]
    pub bot: Skill,
    /// Which edition of the rules; the newest by default, or for a Daily that of its day
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
    #[command(flatten)]
    options: ModeOptions,
}

const MODE_OPTIONS: &str = "mode options";

/// The flags that the modes declare for their bots.
struct ModeOptions(Setup);

fn mode_options() -> impl Iterator<Item = &'static BotOption> {
    RULESETS.iter().flat_map(|ruleset| ruleset.options)
}

impl clap::Args for ModeOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flags = mode_options().map(|option| {
            let flag = clap::Arg::new(option.name).long(option.name).help(option.help).group(MODE_OPTIONS);
            match option.value_name {
                Some(name) => flag.value_name(name),
                None => flag.num_args(0).default_missing_value(""),
            }
        });
        command.group(clap::ArgGroup::new(MODE_OPTIONS).multiple(true)).args(flags)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ModeOptions {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        let given = mode_options().filter_map(|option| Some((option.name, matches.get_one::<String>(option.name)?)));
        Ok(Self(given.fold(Setup::default(), |setup, (name, value)| setup.with(name, value))))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

impl BotRun {
    fn day(&self) -> Option<Day> {
        self.daily.map(|day| day.unwrap_or_else(Day::today))
    }

    pub fn seed(&self) -> u64 {
        self.day().map_or(self.seed, Day::seed)
    }

    pub fn setup(&self) -> Setup {
        let rules = self.rules.or(self.day().map(|day| (self.mode.daily_rules)(&day.to_string())));
        Setup { rules, daily: self.daily.is_some(), ..self.options.0.clone() }
    }

    /// The game at a moment of this run.
    pub fn game_at(&self, when: When, from_depth: u32, custom_models: &CustomModels, in_3d: bool) -> Outcome<Game> {
        let mut game = Game::new(self.mode, self.seed())?;
        game.settings.descent_3d = in_3d;
        for (slot, path) in custom_models.paths() {
            game.set_custom_model(slot, Some(load_custom_model(path)?.1));
        }
        game.mode.restart_for_bot(self.seed(), self.bot, &self.setup())?;
        game.seek(&Seek { when, from_depth })?;
        Ok(game)
    }
}

#[derive(clap::Args)]
pub struct CustomModels {
    /// Your own .glb or .gltf as the hero
    #[arg(long, value_name = "F")]
    hero: Option<PathBuf>,
    /// Your own .glb or .gltf as the enemy
    #[arg(long, value_name = "F")]
    enemy: Option<PathBuf>,
}

impl CustomModels {
    pub fn paths(&self) -> impl Iterator<Item = (Slot, &Path)> {
        [(Slot::Hero, &self.hero), (Slot::Enemy, &self.enemy)]
            .into_iter()
            .filter_map(|(slot, path)| Some((slot, path.as_deref()?)))
    }
}

#[derive(clap::Args)]
pub struct QualityFlags {
    /// low, medium or high
    #[arg(long, value_name = "Q", default_value = "high")]
    quality: Preset,
    /// Draw the world at this share of the resolution
    #[arg(long, value_name = "S", default_value_t = 1.0, value_parser = parse_render_scale)]
    render_scale: f32,
}

impl QualityFlags {
    pub fn quality(&self) -> Quality {
        Quality { preset: self.quality, render_scale: self.render_scale }
    }
}

pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=Gpu::LARGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT such as 1280x720, each from 1 to {}", Gpu::LARGEST_SIDE))
}
