//! Flags that several commands take.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::Outcome;
use crate::app::{Game, Seek, When, parse_render_scale};
use crate::daily::Day;
use crate::modes::{MODES, ModeInfo};
use crate::platform::files::load_custom_model;
use crate::render::{Gpu, Preset, Quality};
use crate::sim::{Setup, Skill};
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
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "weapon", "no_upgrades", "class", "modifier", "without"])]
    daily: Option<Option<Day>>,
    /// idle, novice or skilled
    #[arg(long, value_name = "B", default_value = "skilled")]
    pub bot: Skill,
    /// In the Sorrow: sword, axe or bow
    #[arg(long, value_name = "W")]
    weapon: Option<String>,
    /// In the Sorrow: the Tree grows nothing
    #[arg(long)]
    no_upgrades: bool,
    /// In the Descent: warrior, rogue, mage, ranger or necromancer
    #[arg(long, value_name = "C")]
    class: Option<String>,
    /// In the Descent: this modifier, instead of the seed's
    #[arg(long, value_name = "NAME")]
    modifier: Option<String>,
    /// In the Descent: what the bot does without; a wrong one lists them all
    #[arg(long, value_name = "WHAT")]
    without: Option<String>,
}

impl BotRun {
    pub fn seed(&self) -> u64 {
        self.daily.map_or(self.seed, |day| day.unwrap_or_else(Day::today).seed())
    }

    pub fn setup(&self) -> Setup {
        let [weapon, class, modifier, without] =
            [&self.weapon, &self.class, &self.modifier, &self.without].map(Clone::clone);
        Setup { weapon, no_upgrades: self.no_upgrades, class, modifier, without, daily: self.daily.is_some() }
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
