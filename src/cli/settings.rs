//! `settings`: what the game makes of a settings file. It writes nothing.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::CliResult;
use super::output::print_line;
use crate::platform::files::{read_at_most, unreadable};
use crate::platform::folder::Folder;
use crate::settings::{FILE_NAME, file};

#[derive(clap::Args)]
pub struct Args {
    /// The player's own by default
    #[arg(value_name = "F")]
    file: Option<PathBuf>,
    /// Print the default file, with its comments, instead
    #[arg(long, conflicts_with = "file")]
    defaults: bool,
}

pub fn run(args: Args) -> CliResult {
    if args.defaults {
        return Ok(std::io::Write::write_all(&mut std::io::stdout(), file::template().as_bytes())?);
    }
    let path = args.file.clone().map_or_else(|| Folder::for_saves().path(FILE_NAME), Ok)?;
    log::info!("reading {}", path.display());
    let text = match read_at_most(&path, file::MAX_BYTES + 1) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound && args.file.is_none() => Ok(String::new()),
        read => read.map_err(unreadable).and_then(|bytes| file::decode(&bytes).map_err(|fault| fault.to_string())),
    };
    let (settings, complaints) = file::read(&text.map_err(|why| format!("cannot use {}: {why}", path.display()))?);
    // What the game writes as TOML is JSON too.
    let values =
        file::values(&settings).map(|(setting, value)| Ok((setting.key.into(), serde_json::from_str(&value)?)));
    print_line(&json!({"settings": values.collect::<CliResult<Map<String, Value>>>()?, "complaints": complaints}))
}
