//! `shot`: a frame of a bot's run, through the game's own renderer and interface.

use std::path::PathBuf;

use glam::UVec2;
use serde_json::json;

use super::CliResult;
use super::bot_run::BotRun;
use super::flags::{CustomModels, QualityFlags, game_at, parse_size};
use super::output::{numbered, print_line, save_png, warn_unless_png};
use crate::app::When;
use crate::render::{Gpu, Offscreen};
use crate::sim::descent::Descent;
use crate::sim::{self, Run};
use crate::ui::Screen;

const FILM_FRAME_SECONDS: f32 = 0.04;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: BotRun,
    /// Seconds (turns in the Descent), or a moment such as hit, cleared, boon or dead; a wrong one lists them all
    #[arg(long, value_name = "WHEN", allow_negative_numbers = true)]
    at: String,
    /// Start in this room or on this floor, as if the ones before had been cleared
    #[arg(long, visible_alias = "floor", value_name = "R", default_value_t = 1)]
    room: u32,
    /// In the Descent, where it is ascii by default
    #[arg(long, value_name = "V", ignore_case = true, value_parser = ["ascii", "3d"])]
    view: Option<String>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    #[command(flatten)]
    quality: QualityFlags,
    #[command(flatten)]
    custom_models: CustomModels,
    /// Film this many frames, 25 a second, as F-0000.png and so on
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    frames: Option<u32>,
    /// The picture to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
}

pub fn run(args: Args) -> CliResult {
    let when = When::parse(&args.at.to_lowercase(), &args.run.mode)?;
    let in_3d = args.view.as_deref().is_some_and(|view| view.eq_ignore_ascii_case("3d"));
    let mut game = game_at(&args.run, when, args.room, &args.custom_models, in_3d)?;
    let has_ascii = args.run.mode.name == Descent::MODE;
    if !in_3d && !has_ascii && args.view.is_some() {
        log::warn!("--view ascii has no effect in the {}, which is always in 3D", args.run.mode.name);
    }
    if !in_3d && has_ascii && args.custom_models.paths().next().is_some() {
        log::warn!("--hero and --enemy have no effect in ASCII; add --view 3d");
    }
    warn_unless_png(&args.out);
    let screen = Screen::plain(args.size);
    let mut offscreen = Offscreen::new(Gpu::headless()?, args.size, args.quality.quality());
    for frame in 0..args.frames.unwrap_or(1) {
        let overlay = if frame == 0 { game.compose_still(&screen) } else { game.compose(&screen) };
        offscreen.draw(&game.scene, &game.models, Some(overlay));
        let path = if args.frames.is_some() { numbered(&args.out, format!("{frame:04}")) } else { args.out.clone() };
        save_png(&offscreen.picture()?, &path)?;
        let (stats, seconds) = (offscreen.renderer.stats(), sim::seconds(game.current.run().ticks()));
        print_line(&json!({
            "out": path.to_string_lossy(),
            "seconds": seconds,
            "depth": game.current.run().depth(),
            "draws": stats.draws,
            "triangles": stats.triangles,
        }))?;
        game.update(FILM_FRAME_SECONDS);
    }
    Ok(())
}
