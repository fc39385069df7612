//! Flags of the commands that draw.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::CliResult;
use super::bot_run::BotRun;
use super::letter_case::any_case;
use crate::app::{Game, Seek, When, parse_render_scale};
use crate::modes::{ModeInfo, RunSource};
use crate::platform::files::load_custom_model;
use crate::platform::mod_files::guest_at;
use crate::render::{Gpu, Preset, Quality};
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::sim::Setup;
use crate::view::Slot;

/// The game at a moment of a bot's run.
pub fn game_at(
    run: &BotRun,
    when: When,
    from_depth: u32,
    custom_models: &CustomModels,
    in_3d: bool,
) -> CliResult<Game> {
    let mut game = dressed_game(run.mode, run.seed(), custom_models, in_3d)?;
    let shelf = run.mods.load(run.rules)?;
    run.mods.paths.iter().for_each(|path| game.use_mod(guest_at(path), run.rules));
    game.current.restart_for_bot(run.seed(), run.bot, &Setup { mods: shelf.tables(run.mode), ..run.setup() })?;
    game.seek(&Seek { when, from_depth })?;
    Ok(game)
}

/// The game at a moment of a replay, which is shown just as a bot's run is.
pub fn replay_at(
    replay: Replay,
    when: When,
    run: &BotRun,
    custom_models: &CustomModels,
    in_3d: bool,
) -> CliResult<Game> {
    let mode = Ruleset::of_replay(&replay)?;
    let mut game = dressed_game(mode, replay.header.seed, custom_models, in_3d)?;
    run.mods.load(None)?;
    run.mods.paths.iter().for_each(|path| game.use_mod(guest_at(path), None));
    let mut driver = (ModeInfo::of(mode).load_run)(RunSource::Watch(replay))?.finish()?;
    driver.show_as_bot();
    game.current.mode.set_driver(driver)?;
    game.seek(&Seek { when, from_depth: 1 })?;
    Ok(game)
}

fn dressed_game(mode: Ruleset, seed: u64, custom_models: &CustomModels, in_3d: bool) -> CliResult<Game> {
    let mut game = Game::new(mode, seed)?;
    game.settings.descent_3d = in_3d;
    for (slot, path) in custom_models.paths() {
        let (name, model) = load_custom_model(path)?;
        model.notices.iter().for_each(|notice| log::warn!("{name}: {notice}"));
        game.set_custom_model(slot, Some(model));
    }
    Ok(game)
}

#[derive(clap::Args)]
pub struct CustomModels {
    /// Your own .glb, .gltf or .vrm as the hero
    #[arg(long, value_name = "F")]
    hero: Option<PathBuf>,
    /// Your own .glb, .gltf or .vrm as the enemy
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
    #[arg(long, value_name = "Q", default_value = "high", value_parser = any_case(str::parse::<Preset>))]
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
