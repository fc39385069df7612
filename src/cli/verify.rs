//! `verify`: re-simulates a replay, and fails unless it plays out as recorded.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use serde::Serialize;

use super::CliResult;
use super::output::print_line;
use crate::platform::files::load_record;
use crate::replay::{Replay, link};
use crate::ruleset::Ruleset;
use crate::sim::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// A replay's file, its link, or a file that holds its link
    #[arg(value_name = "F")]
    replay: OsString,
    /// Add the key `link`: the fragment that follows the web build's address
    #[arg(long)]
    link: bool,
}

/// For an ordinary run, just the summary that `sim` gives.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    speed_percent: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken_over_at: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

/// What to call it, and its bytes.
pub fn load(argument: &OsStr) -> CliResult<(String, Vec<u8>)> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    match link::resembles(&text) && !path.exists() {
        true => Ok((link::NAME.into(), text.as_bytes().into())),
        false => Ok((text.into_owned(), load_record(path)?)),
    }
}

pub fn check(name: &str, bytes: &[u8]) -> CliResult<(Replay, Summary)> {
    let checked =
        Replay::read(bytes).and_then(|replay| (Ruleset::of_replay(&replay)?.verify)(&replay).map(|end| (replay, end)));
    Ok(checked.map_err(|fault| format!("cannot use {name}: {fault}"))?)
}

pub fn run(args: Args) -> CliResult {
    let (name, bytes) = load(&args.replay)?;
    let (replay, summary) = check(&name, &bytes)?;
    let flags = replay.header.flags;
    print_line(&Report {
        summary,
        speed_percent: Some(flags.speed_percent).filter(|percent| *percent != 100),
        taken_over_at: flags.taken_over_at,
        link: args.link.then(|| link::fragment(&replay)),
    })
}
