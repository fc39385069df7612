//! Reads what a player brings from disk: a model, a replay or a profile.

use std::io::{self, Read};
use std::path::Path;

use super::{LoadedModel, OpenedFile};
use crate::format;
use crate::model::{Model, Trim, limits};

/// The error names the file, the cause and the cure.
pub fn load_model(path: &Path, trim: Trim) -> Result<Model, String> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = |name: &str| read(&folder.join(name));
    let loaded = read(path).and_then(|bytes| Model::load(&bytes, &beside, trim).map_err(|error| error.to_string()));
    loaded.map_err(|why| format!("cannot use {}: {why}", path.display()))
}

pub fn load_custom_model(path: &Path) -> LoadedModel {
    Ok((short_name(path), load_model(path, Trim::ToCharacter)?))
}

pub fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A replay or a profile. One that is over its kind's limit is read only far enough to say so.
pub fn load_record(path: &Path) -> Result<Vec<u8>, String> {
    let read = || {
        let head = read_at_most(path, 8)?;
        let kind = [format::EXPORT, format::PROFILE].into_iter().find(|kind| kind.marks(&head));
        read_at_most(path, kind.map_or(2 * format::REPLAY.max_bytes, |kind| kind.max_bytes + 1))
    };
    read().map_err(|error| format!("cannot use {}: {}", path.display(), unreadable(error)))
}

pub fn load_dropped(path: &Path) -> OpenedFile {
    if format::is_ours(&short_name(path), &read_at_most(path, 8).unwrap_or_default()) {
        load_record(path).map_or_else(OpenedFile::Failed, |bytes| OpenedFile::Record(short_name(path), bytes))
    } else {
        OpenedFile::Model(load_custom_model(path).into())
    }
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
        && path.extension().is_none_or(|extension| extension != "glb" && extension != "vrm")
        && models.filter_map(|model| read(&model).ok()).any(names_it)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let size = usize::try_from(path.metadata().map_err(unreadable)?.len()).unwrap_or(usize::MAX);
    limits::FILE_BYTES.check(size).map_err(|error| error.to_string())?;
    read_at_most(path, size).map_err(unreadable)
}

/// Looks before it reads, since a device or a pipe could go on for ever.
pub fn read_at_most(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn unreadable(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::InvalidInput => error.to_string(),
        _ => format!("it cannot be read ({error})"),
    }
}

#[test]
fn a_buffer_dropped_with_its_model_is_a_companion_and_a_stray_file_is_not() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("hero.gltf"), r#"{"buffers": [{"uri": "my%20hero.bin"}]}"#).unwrap();
    let found = ["my hero.bin", "hero.gltf", "hero.fbx"].map(|name| is_companion(&folder.path().join(name)));
    assert_eq!(found, [true, false, false]);
}
