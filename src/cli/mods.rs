//! `mod`: starting a mod, checking it, and making a link to it. Also the flag that adds one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::CliResult;
use super::output::print_line;
use crate::model::Model;
use crate::mods::{self, Mistake, Mod, Shelf, Slot};
use crate::platform::mod_files::guest_at;
use crate::ruleset::Ruleset;
use crate::sim::modding::ModTables;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a small working mod, and a schema for editors
    New {
        /// It must be new or empty
        #[arg(value_name = "FOLDER")]
        folder: PathBuf,
    },
    /// Print each of a mod's mistakes, by file and line
    Check(Checked),
    /// Print what follows the web build's address in a link that brings the mod's tables
    Link(Checked),
}

#[derive(clap::Args)]
pub struct Checked {
    /// A folder, a zip or one file
    #[arg(value_name = "PATH")]
    path: PathBuf,
    /// The mods that it builds on
    #[command(flatten)]
    earlier: ModFlags,
}

#[derive(clap::Args, Clone)]
pub struct ModFlags {
    /// Add a mod: a folder, a zip or one file. It may be given several times, and later mods win
    #[arg(long = "mod", id = "mod", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

impl ModFlags {
    fn shelf(&self, rules: Option<u32>) -> Shelf {
        let slot = |path: &PathBuf| {
            let guest = guest_at(path);
            let contents = Mod::read(&crate::platform::files::short_name(Path::new(&guest.key)), (guest.read)());
            Slot { key: path.display().to_string(), contents: Arc::new(contents), is_on: true, is_kept: false }
        };
        Shelf::new(self.paths.iter().map(slot).collect(), rules)
    }

    /// Fails if any of them has a mistake.
    pub fn load(&self, rules: Option<u32>) -> CliResult<Shelf> {
        let shelf = self.shelf(rules);
        for entry in &shelf.entries {
            entry.refusal().map_or(Ok(()), |why| Err(format!("cannot use {}: {why}", entry.slot.key)))?;
        }
        Ok(shelf)
    }

    /// For a command that draws nothing, and so would gain nothing from a mod that has only models.
    pub fn tables(&self, mode: Ruleset, rules: Option<u32>) -> CliResult<Option<ModTables>> {
        let shelf = self.load(rules)?;
        for entry in shelf.entries.iter().filter(|entry| entry.modes.iter().all(|other| other.name != mode.name)) {
            log::warn!("{} changes no rule of the {}", entry.name(), mode.name);
        }
        Ok(shelf.tables(mode))
    }
}

pub fn run(command: Command) -> CliResult {
    match command {
        Command::New { folder } => write_sample(&folder),
        Command::Check(checked) => check(checked),
        Command::Link(Checked { path, mut earlier }) => {
            earlier.paths.push(path);
            let shelf = earlier.load(None)?;
            let contents = shelf.entries.last().map(|entry| &entry.slot.contents);
            print_line(&json!(contents.map(|contents| json!({"mod": contents.name, "link": contents.link()}))))
        }
    }
}

fn write_sample(folder: &Path) -> CliResult {
    if folder.is_file() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{} is not an empty folder, and nothing in it is written over", folder.display()).into());
    }
    let files = Vec::from_iter(mods::SAMPLE.into_iter().chain([mods::SCHEMA]));
    let write = || {
        std::fs::create_dir_all(folder)?;
        files.iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
    };
    write().map_err(|error| format!("cannot write {}: {error}", folder.display()))?;
    log::info!("Play it with: ashen-delve --mode descent --mod {}", folder.display());
    print_line(
        &json!({"folder": folder.to_string_lossy(), "files": Vec::from_iter(files.iter().map(|(name, _)| name))}),
    )
}

fn check(Checked { path, mut earlier }: Checked) -> CliResult {
    earlier.load(None)?;
    earlier.paths.push(path);
    let Some(mut entry) = earlier.shelf(None).entries.pop() else { return Ok(()) };
    for (name, bytes) in &entry.slot.contents.models {
        let mistake = |why: String, is_warning| Mistake { file: format!("{name}.glb"), flaw: why.into(), is_warning };
        match Model::from_glb(bytes) {
            Ok(model) => entry.mistakes.extend(model.notices.into_iter().map(|notice| mistake(notice, true))),
            Err(error) => entry.mistakes.push(mistake(error.to_string(), false)),
        }
    }
    for mistake in &entry.mistakes {
        print_line(&json!({
            "kind": if mistake.is_warning { "warning" } else { "mistake" },
            "file": Some(&mistake.file).filter(|file| !file.is_empty()),
            "line": Some(mistake.flaw.at.line).filter(|line| *line > 0),
            "message": mistake.to_string(),
            "nearest": mistake.flaw.misspelt.as_ref().map(|words| &words[1]),
        }))?;
    }
    if let Some(why) = entry.refusal() {
        return Err(format!("cannot use {}: {why}", entry.slot.key).into());
    }
    print_line(&json!({
        "kind": "ok",
        "mod": entry.name(),
        "modes": Vec::from_iter(entry.modes.iter().map(|mode| mode.name)),
        "rows": entry.slot.contents.subjects(),
        "clashes": Vec::from_iter(entry.clashes.iter().map(|clash| &clash.over)),
    }))
}
