//! With no command: opens the window and plays.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::flags::CustomModels;
use super::letter_case::any_case;
use super::mods::ModFlags;
use super::{CliResult, verify};
use crate::app::{Options, QualityChoice, guest_in, parse_render_scale};
use crate::daily::Day;
use crate::mods::package;
use crate::platform::files::load_custom_model;
use crate::platform::mod_files::guest_at;
use crate::ruleset::Ruleset;
use crate::settings::Text;
use crate::sim::Skill;
use crate::store::{Memory, Profile, SaveStore};

#[derive(clap::Args)]
pub struct Args {
    /// Which mode; the one last played by default
    #[arg(long, value_name = "M", value_parser = any_case(Ruleset::named))]
    mode: Option<Ruleset>,
    /// Decides the first run; each new run takes the next seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which edition of the rules new runs have; the newest by default
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
    #[command(flatten)]
    mods: ModFlags,
    /// Play today's Daily, in the Chamber unless --mode names another
    #[arg(long, conflicts_with_all = ["seed", "mod"])]
    daily: bool,
    /// A leaderboard's address, in place of the setting
    #[arg(long, value_name = "URL", value_parser = |text: &str| Text::Server.checked(text))]
    server: Option<String>,
    #[command(flatten)]
    custom_models: CustomModels,
    /// auto, low, medium or high, in place of the setting
    #[arg(long, value_name = "Q", value_parser = any_case(str::parse::<QualityChoice>))]
    quality: Option<QualityChoice>,
    /// Draw the world at this share of the resolution, in place of the setting
    #[arg(long, value_name = "S", value_parser = parse_render_scale)]
    render_scale: Option<f32>,
    /// Watch a bot play the first run: idle, novice or skilled
    #[arg(long, value_name = "B", value_parser = any_case(str::parse::<Skill>))]
    bot: Option<Skill>,
    /// Play a replay's seed against its ghost; it is a file or a link
    #[arg(long, value_name = "REPLAY", conflicts_with_all = ["replay", "mode", "seed", "rules", "daily", "bot"])]
    race: Option<OsString>,
    /// A replay's file or link to watch, an exported profile to import, or a mod
    #[arg(value_name = "REPLAY")]
    replay: Option<OsString>,
}

pub fn run(args: Args) -> CliResult {
    let Args { mode, seed, rules, mut mods, daily, server, custom_models, quality, render_scale, bot, race, replay } =
        args;
    // `--daily` takes no value here, so a date after it arrives as the replay.
    let replay = match replay.as_deref().filter(|_| daily).and_then(as_date) {
        Some(day) if day == Day::today() => None,
        Some(day) => {
            return Err(
                format!("only today's Daily can be played, and in UTC it is {}, not {day}", Day::today()).into()
            );
        }
        None => replay,
    };
    // A mod that is dropped on the program arrives there too.
    let is_mod = |path: &OsString| Path::new(path).is_dir() || package::is_mod(&path.to_string_lossy());
    mods.paths.extend(replay.as_ref().filter(|path| is_mod(path)).map(Into::into));
    let replay = replay.filter(|path| !is_mod(path));
    mods.load(rules)?;
    let mods = mods.paths.iter().map(|path| guest_at(path)).collect();
    let file = race.as_deref().or(replay.as_deref()).map(verify::load).transpose()?;
    let race = race.is_some();
    // A bad file is refused before any window opens.
    match &file {
        Some((name, bytes)) if race => drop(verify::check(name, bytes)?),
        Some((name, bytes)) if crate::format::holds_profile(bytes) => {
            SaveStore::open(Memory::default()).import(bytes).map_err(|fault| format!("cannot use {name}: {fault}"))?;
        }
        Some((name, bytes)) => match guest_in(name, bytes) {
            Some(guest) => drop(guest.map_err(|why| format!("cannot use {name}: {why}"))?),
            None => drop(verify::check(name, bytes)?),
        },
        None => {}
    }
    let custom_models = custom_models.paths().map(|(slot, path)| (slot, load_custom_model(path))).collect();
    let options =
        Options { mode, seed, rules, mods, daily, quality, render_scale, server, bot, file, race, still: None };
    options.first_mode(&Profile::default())?;
    Ok(crate::launch::play(options, custom_models)?)
}

fn as_date(argument: &OsStr) -> Option<Day> {
    Day::typed(argument.to_str()?).ok().filter(|_| !Path::new(argument).exists())
}
