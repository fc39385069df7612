//! With no command: opens the window and plays.

use super::Outcome;
use super::shared::{Guests, ModeFlag};
use crate::app::{Options, QualityChoice, parse_render_scale};
use crate::platform::{self, files::load_guest};
use crate::sim::Skill;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeFlag,
    /// Decides the first run; each new run takes the next seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    guests: Guests,
    /// auto, low, medium or high
    #[arg(long, value_name = "Q", default_value = "auto")]
    quality: QualityChoice,
    /// Draw the world at this share of the resolution
    #[arg(long, value_name = "S", default_value_t = 1.0, value_parser = parse_render_scale)]
    render_scale: f32,
    /// Watch a bot play the first run: idle, novice or skilled
    #[arg(long, value_name = "B")]
    bot: Option<Skill>,
}

pub fn run(args: Args) -> Outcome {
    let Args { mode: ModeFlag { mode }, seed, guests, quality, render_scale, bot } = args;
    let guests = guests.paths().map(|(slot, path)| (slot, load_guest(path))).collect();
    Ok(platform::play(Options { mode, seed, quality, render_scale, bot, ..Options::default() }, guests)?)
}
