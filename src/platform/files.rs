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

/// Whether a `.gltf` beside this file names it, so that dropping them together loads only the model.
pub fn is_companion(path: &Path) -> bool {
    let is_gltf = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gltf"));
    let (Some(name), Some(Ok(folder))) = (path.file_name(), path.parent().map(Path::read_dir)) else { return false };
    let names_it = |text: Vec<u8>| {
        percent_encoding::percent_decode(&text).decode_utf8_lossy().contains(&format!("\"{}\"", name.display()))
    };
    let models = folder.filter_map(|entry| Some(entry.ok()?.path())).filter(|path| is_gltf(path));
    !is_gltf(path)
        && path.extension().is_none_or(|extension| extension != "glb")
        && models.filter_map(|model| read(&model).ok()).any(names_it)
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

#[test]
fn a_buffer_dropped_with_its_model_is_a_companion_and_a_stray_file_is_not() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("hero.gltf"), r#"{"buffers": [{"uri": "my%20hero.bin"}]}"#).unwrap();
    let found = ["my hero.bin", "hero.gltf", "hero.fbx"].map(|name| is_companion(&folder.path().join(name)));
    assert_eq!(found, [true, false, false]);
}
