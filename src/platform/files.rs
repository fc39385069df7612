//! Reads a player's model from disk.

use std::io::Read;
use std::path::Path;

use crate::app::Guest;
use crate::model::{Model, Trim, limits};

/// The error names the file, the cause and the cure.
pub fn load_model(path: &Path, trim: Trim) -> Result<Model, String> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let loaded = read(path).and_then(|bytes| {
        Model::load(&bytes, &|name| read(&folder.join(name)), trim).map_err(|error| error.to_string())
    });
    loaded.map_err(|why| format!("cannot use {}: {why}", path.display()))
}

pub fn load_guest(path: &Path) -> Guest {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok((name, load_model(path, Trim::ToCharacter)?))
}

/// Looks before it reads, since a device or a pipe could go on for ever.
fn read(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("it cannot be read ({error})"),
    };
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    limits::FILE_BYTES
        .check(usize::try_from(metadata.len()).unwrap_or(usize::MAX))
        .map_err(|error| error.to_string())?;
    let mut bytes = Vec::new();
    std::fs::File::open(path).and_then(|file| file.take(metadata.len()).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}
