//! `bench`: times whole frames offscreen, with the GPU's work included.

use std::path::PathBuf;
use std::time::Instant;

use glam::UVec2;

use super::CliResult;
use super::bot_run::BotRun;
use super::flags::{CustomModels, QualityFlags, game_at, parse_size};
use super::output::{print_line, save_png, warn_unless_png};
use crate::app::When;
use crate::model::Trim;
use crate::platform::files::load_model;
use crate::render::{Gpu, Offscreen};
use crate::scenes::crowd::{Crowd, MAX_FRAMES, Report, WARM_UP_FRAMES};
use crate::ui::Screen;

/// By now the orcs have reached the hero.
const FIGHT_SECONDS: f64 = 4.0;

#[derive(clap::Subcommand)]
pub enum Scene {
    /// Copies of one model on a grid, each playing a clip and turning
    Crowd(CrowdArgs),
    /// The real game with its effects and HUD, played by a bot
    Game(Box<GameArgs>),
}

#[derive(clap::Args)]
pub struct CrowdArgs {
    /// A .glb or .gltf file
    #[arg(long, value_name = "F")]
    model: PathBuf,
    /// The clip that they play, counted from 0
    #[arg(long, value_name = "I", default_value_t = 0)]
    clip: usize,
    /// The size of each copy
    #[arg(long, value_name = "S", default_value_t = 1.0, allow_negative_numbers = true)]
    scale: f32,
    /// How many copies
    #[arg(long, value_name = "N", default_value_t = 1000)]
    count: usize,
    #[command(flatten)]
    timing: Timing,
}

#[derive(clap::Args)]
pub struct GameArgs {
    #[command(flatten)]
    run: BotRun,
    /// The room or floor to time; room 20 or floor 10 by default
    #[arg(long, visible_alias = "floor", value_name = "R")]
    room: Option<u32>,
    #[command(flatten)]
    custom_models: CustomModels,
    #[command(flatten)]
    timing: Timing,
}

#[derive(clap::Args)]
struct Timing {
    /// How many frames to time, after a warm-up
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    frames: u32,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = parse_size)]
    size: UVec2,
    #[command(flatten)]
    quality: QualityFlags,
    /// Save the last frame
    #[arg(long, value_name = "F.png")]
    shot: Option<PathBuf>,
}

pub fn run(scene: Scene) -> CliResult {
    match scene {
        Scene::Crowd(args) => {
            let mut crowd = Crowd::new(load_model(&args.model, Trim::Nothing)?, args.clip, args.scale, args.count)?;
            args.timing.measure(args.count, |offscreen, frame| {
                crowd.build(frame);
                crowd.scene.diagnostics.time_passes = true;
                offscreen.draw(&crowd.scene, &crowd.models, None)
            })
        }
        Scene::Game(args) => {
            let room = args.room.unwrap_or(if args.run.mode.about.is_turn_based() { 10 } else { 20 });
            let mut game = game_at(&args.run, When::Seconds(FIGHT_SECONDS), room, &args.custom_models, true)?;
            let screen = Screen::plain(args.timing.size);
            game.build_scene(&screen);
            args.timing.measure(game.scene.instances.len(), |offscreen, _| {
                // A long measurement outlasts the fight, which then starts over. A turn-based run is always waiting.
                let run = game.current.run();
                if run.is_over() || (run.is_waiting() && !args.run.mode.about.is_turn_based()) {
                    // The same set-up was accepted above.
                    _ = game.current.restart_for_bot(args.run.seed(), args.run.bot, &args.run.setup());
                    game.current.mode.skip_to(room);
                }
                game.update(1.0 / 60.0);
                let overlay = game.compose(&screen);
                game.feedback.clear();
                game.scene.diagnostics.time_passes = true;
                offscreen.draw(&game.scene, &game.models, Some(overlay))
            })
        }
    }
}

impl Timing {
    /// Keeps two frames in flight, as a swapchain would: each is built while the GPU draws the one before.
    fn measure(&self, count: usize, mut draw: impl FnMut(&mut Offscreen, u32) -> wgpu::SubmissionIndex) -> CliResult {
        let mut offscreen = Offscreen::new(Gpu::headless()?, self.size, self.quality.quality());
        let (mut frame_ms, mut cpu_ms, mut in_flight) = (Vec::new(), Vec::new(), None);
        for frame in 0..WARM_UP_FRAMES + self.frames {
            let began = Instant::now();
            let submission = draw(&mut offscreen, frame);
            let submitted = began.elapsed();
            if let Some(previous) = in_flight.replace(submission) {
                offscreen.wait(Some(previous))?;
            }
            if frame >= WARM_UP_FRAMES {
                cpu_ms.push(submitted.as_secs_f64() * 1e3);
                frame_ms.push(began.elapsed().as_secs_f64() * 1e3);
            }
        }
        offscreen.wait(None)?;
        if let Some(path) = &self.shot {
            warn_unless_png(path);
            save_png(&offscreen.picture()?, path)?;
        }
        print_line(&Report::new(count, &offscreen.renderer, frame_ms, cpu_ms))
    }
}
