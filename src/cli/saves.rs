//! `saves`: opens everything in a home folder as the game would. It takes no lock, and writes and repairs nothing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::CliResult;
use super::output::print_line;
use crate::format::{self, Fault};
use crate::platform::files::{read_at_most, unreadable};
use crate::platform::folder::{DRAFT_ENDING, Folder, LOCK_NAME};
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::store::{ModelChoices, Profile, Record, Suspended};
use crate::{settings, sim};

const PROFILE: &str = "profile";
const REPLAYS: &str = "replays";

#[derive(clap::Args)]
pub struct Args {
    /// The player's own by default
    #[arg(value_name = "FOLDER")]
    folder: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Settings,
    Profile,
    Suspended,
    History,
    /// How the player has fitted their own models.
    Models,
    LastGood,
    /// The game could not read it, and has said so.
    SetAside,
    /// A write that was cut off. The game never reads it.
    Draft,
    /// Not among the saves, such as a server's database.
    Other,
}

impl Kind {
    /// With the name of the file that it is, or is a copy of.
    fn of(file: &str) -> (Self, &str) {
        let set_aside = file.rsplit_once(".unreadable-").or(file.rsplit_once(".recovered-"));
        let set_aside = set_aside.filter(|(_, number)| number.parse::<u32>().is_ok());
        let copy = (set_aside.map(|(name, _)| (Self::SetAside, name)))
            .or_else(|| Some((Self::LastGood, file.strip_suffix(".last-good")?)))
            .or_else(|| Some((Self::Draft, file.strip_suffix(DRAFT_ENDING)?)));
        match (copy.map(|(kind, name)| (kind, Self::of(name))), file.split_once('/')) {
            (Some((_, (Self::Other, _))), _) => (Self::Other, file),
            (Some((kind, (_, original))), _) => (kind, original),
            _ if file == settings::FILE_NAME => (Self::Settings, file),
            _ if file == ModelChoices::FILE_NAME => (Self::Models, file),
            _ if file == PROFILE => (Self::Profile, file),
            (None, None) if file.ends_with(".save") => (Self::Suspended, file),
            (None, Some(_)) if file.ends_with(".delve") => (Self::History, file),
            _ => (Self::Other, file),
        }
    }
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    kind: Kind,
    #[serde(flatten)]
    contents: Value,
}

pub fn run(args: Args) -> CliResult {
    let home = args.folder.map_or_else(|| Folder::for_saves().path(""), Ok)?;
    let (files, mut failures) = (files_in(&home)?, Vec::new());
    for file in &files {
        let (kind, original) = Kind::of(file);
        let opened = if kind == Kind::Draft { Ok(json!({})) } else { open(&home.join(file), original) };
        if let (Err(why), false) = (&opened, kind == Kind::SetAside) {
            failures.push(format!("cannot use {}: {why}", home.join(file).display()));
        }
        print_line(&Line { file, kind, contents: opened.unwrap_or_else(|why| json!({"error": why})) })?;
    }
    let profile = read(&home.join(PROFILE)).ok().and_then(|bytes| Profile::from_bytes(&bytes).ok());
    for (id, record) in profile.unwrap_or_default().newest_first() {
        if !files.contains(&format!("{REPLAYS}/{id:016x}.delve")) {
            print_line(&Line { file: PROFILE, kind: Kind::History, contents: without_replay(record) })?;
        }
    }
    match failures.as_slice() {
        [] => Ok(()),
        [only] => Err(only.as_str().into()),
        [first, rest @ ..] => Err(format!("{first} (and {} more cannot be opened)", rest.len()).into()),
    }
}

/// Relative to the home, with `/` on every system.
fn files_in(home: &Path) -> CliResult<BTreeSet<String>> {
    let names = |folder: &Path| {
        let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => format!("cannot use {}: there is no such folder", folder.display()),
            _ => format!("cannot use {}: {}", folder.display(), unreadable(error)),
        });
        entries.map(|entries| entries.into_iter().map(|entry| entry.file_name().to_string_lossy().into_owned()))
    };
    let mut files: BTreeSet<String> = names(home)?.filter(|name| name != LOCK_NAME).collect();
    if home.join(REPLAYS).is_dir() {
        files.remove(REPLAYS);
        files.extend(names(&home.join(REPLAYS))?.map(|name| format!("{REPLAYS}/{name}")));
    }
    Ok(files)
}

/// One byte over the largest limit is enough for each kind to refuse what is too large.
fn read(path: &Path) -> Result<Vec<u8>, String> {
    read_at_most(path, format::PROFILE.max_bytes.max(format::SAVE.max_bytes) + 1).map_err(unreadable)
}

/// The keys that a file adds to its line, when it is opened as the file of this name would be.
fn open(path: &Path, name: &str) -> Result<Value, String> {
    let contents = match Kind::of(name).0 {
        Kind::Settings => settings_in(&read(path)?),
        Kind::Profile => Profile::from_bytes(&read(path)?).map(|profile| json!({"runs": profile.runs.len()})),
        Kind::Suspended => suspended_run_in(&read(path)?, name),
        Kind::History => replay_in(&read(path)?),
        Kind::Models => ModelChoices::list_from_bytes(&read(path)?).map(|list| json!({"models": list.len()})),
        Kind::LastGood | Kind::SetAside | Kind::Draft | Kind::Other => Ok(json!({})),
    };
    contents.map_err(|fault| fault.to_string())
}

fn settings_in(bytes: &[u8]) -> Result<Value, Fault> {
    Ok(json!({"complaints": settings::file::read(&settings::file::decode(bytes)?).1}))
}

/// The game looks in `MODE.save` only for a run of that mode.
fn suspended_run_in(bytes: &[u8], name: &str) -> Result<Value, Fault> {
    let run = Suspended::from_bytes(bytes)?;
    let replay = Replay::from_bytes(&run.replay)?;
    let mode = Ruleset::named(name.trim_end_matches(".save")).or_else(|_| Ruleset::of_replay(&replay))?;
    Ok(json!((mode.restore)(&replay, &run.snapshot)?))
}

fn replay_in(bytes: &[u8]) -> Result<Value, Fault> {
    let replay = Replay::from_bytes(bytes)?;
    Ok(json!((Ruleset::of_replay(&replay)?.verify)(&replay)?))
}

/// As much of a summary as History itself holds.
fn without_replay(record: &Record) -> Value {
    json!({
        "mode": record.mode,
        "rules": record.rules,
        "seed": record.seed,
        "outcome": record.outcome,
        "depth": record.depth,
        "level": record.level,
        "seconds": sim::seconds(record.ticks),
        "score": record.score,
        "hash": format!("{:016x}", record.hash),
        "replay_kept": false,
    })
}
