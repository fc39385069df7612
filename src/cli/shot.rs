//! `shot`: a frame or a film of a bot's run or a replay, through the game's own renderer and interface.

use std::ffi::OsString;
use std::path::PathBuf;

use glam::UVec2;
use serde_json::json;

use super::bot_run::{BotRun, MODE_OPTIONS};
use super::flags::{CustomModels, QualityFlags, game_at, parse_size, replay_at};
use super::output::{numbered, print_line, save_png, warn_unless_png, write_file};
use super::{CliResult, verify};
use crate::app::When;
use crate::capture::GifWriter;
use crate::render::{Gpu, Offscreen};
use crate::ruleset::Ruleset;
use crate::sim::descent::Descent;
use crate::sim::{self, Run};
use crate::ui::Screen;

const FILM_FRAME_CENTISECONDS: u16 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// A replay's file or link, to draw in place of a bot's run
    #[arg(value_name = "REPLAY", conflicts_with_all = ["mode", "seed", "daily", "bot", "rules", "room", MODE_OPTIONS])]
    replay: Option<OsString>,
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
    /// Draw the home screen in place of the run
    #[arg(long)]
    home: bool,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    #[command(flatten)]
    quality: QualityFlags,
    #[command(flatten)]
    custom_models: CustomModels,
    /// Film this many frames, 25 a second, as one F.gif, or else as F-0000.png and so on
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    frames: Option<u32>,
    /// The picture to write, or the animation if it ends in .gif
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
}

pub fn run(args: Args) -> CliResult {
    let replay = match &args.replay {
        Some(argument) => Some(verify::load(argument).and_then(|(name, bytes)| verify::check(&name, &bytes))?.0),
        None => None,
    };
    let mode = replay.as_ref().map_or(Ok(args.run.mode), Ruleset::of_replay)?;
    let when = When::parse(&args.at.to_lowercase(), &mode)?;
    let in_3d = args.view.as_deref().is_some_and(|view| view.eq_ignore_ascii_case("3d"));
    let mut game = match replay {
        Some(replay) => replay_at(replay, when, &args.run, &args.custom_models, in_3d)?,
        None => game_at(&args.run, when, args.room, &args.custom_models, in_3d)?,
    };
    if args.home {
        game.show_home();
    }
    let has_ascii = mode.name == Descent::MODE;
    if !in_3d && !has_ascii && args.view.is_some() {
        log::warn!("--view ascii has no effect in the {}, which is always in 3D", mode.name);
    }
    if !in_3d && has_ascii && args.custom_models.paths().next().is_some() {
        log::warn!("--hero and --enemy have no effect in ASCII; add --view 3d");
    }
    let is_gif = args.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
    let (frames, screen) = (args.frames.unwrap_or(1), Screen::plain(args.size));
    let mut gif = is_gif.then(|| GifWriter::new(args.size.into(), frames, FILM_FRAME_CENTISECONDS)).transpose()?;
    if !is_gif {
        warn_unless_png(&args.out);
    }
    let mut offscreen = Offscreen::new(Gpu::headless()?, args.size, args.quality.quality());
    let mut line = json!({});
    for frame in 0..frames {
        let overlay = if frame == 0 { game.compose_still(&screen) } else { game.compose(&screen) };
        offscreen.draw(&game.scene, &game.models, Some(overlay));
        let is_numbered = args.frames.is_some() && !is_gif;
        let path = if is_numbered { numbered(&args.out, format!("{frame:04}")) } else { args.out.clone() };
        let (stats, seconds) = (offscreen.renderer.stats(), sim::seconds(game.current.run().ticks()));
        // One file gets one line, which tells of its first frame.
        if frame == 0 || !is_gif {
            line = json!({
                "out": path.to_string_lossy(),
                "seconds": seconds,
                "depth": game.current.run().depth(),
                "draws": stats.draws,
                "triangles": stats.triangles,
            });
        }
        match &mut gif {
            Some(gif) => gif.add(&offscreen.picture()?)?,
            None => save_png(&offscreen.picture()?, &path).and_then(|()| print_line(&line))?,
        }
        game.update(f32::from(FILM_FRAME_CENTISECONDS) / 100.0);
    }
    let Some(file) = gif.map(GifWriter::finish).transpose()? else { return Ok(()) };
    write_file(&args.out, &file)?;
    (line["frames"], line["bytes"]) = (frames.into(), file.len().into());
    print_line(&line)
}
