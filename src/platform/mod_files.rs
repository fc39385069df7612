//! Reads a mod from disk, and nothing outside it.

use std::path::Path;
use std::sync::Arc;

use super::OpenedFile;
use super::files::{load_dropped, read_at_most, short_name, unreadable};
use crate::mods::Files;
use crate::mods::package::{self, Collector, FileKind, printable};
use crate::store::Guest;

/// A folder, a zip, or one file. The error reads as the end of "cannot use PATH: …".
pub fn read_mod(path: &Path) -> Result<Files, String> {
    if !path.is_dir() {
        let bytes = read_at_most(path, package::MAX_BYTES + 1).map_err(unreadable)?;
        return package::unpack(&short_name(path), &bytes);
    }
    let (mut collector, mut folders) = (Collector::default(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in path.join(&folder).read_dir().map_err(unreadable)? {
            collector.count_entry()?;
            // Neither of these follows a link.
            let (entry, about) =
                entry.and_then(|entry| entry.metadata().map(|about| (entry, about))).map_err(unreadable)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let within = format!("{folder}{name}");
            if about.is_dir() && !package::is_hidden(&name) {
                folders.push(format!("{within}/"));
            } else if about.is_file() {
                let read = || read_at_most(&entry.path(), about.len() as usize).map_err(unreadable);
                collector.add(&within, about.len(), read)?;
            } else if FileKind::of(&within).is_some() {
                return Err(format!(
                    "{} is a link or a device, and a mod holds only its own files",
                    printable(&within, 80)
                ));
            }
        }
    }
    collector.files.sort_unstable();
    Ok(collector.files)
}

/// One that stays where it is, and is read from there before each run. A manifest stands for its whole folder.
pub fn guest_at(path: &Path) -> Guest {
    let path = path.canonicalize().unwrap_or(path.into());
    let folder = path.parent().filter(|_| short_name(&path).eq_ignore_ascii_case("mod.toml"));
    let path = folder.unwrap_or(&path).to_owned();
    Guest { key: path.to_string_lossy().into_owned(), read: Arc::new(move || read_mod(&path)) }
}

/// Whatever was dropped or picked. A folder or a table stays where it is, since its author may go on editing it.
pub fn open_dropped(path: &Path) -> OpenedFile {
    let name = short_name(path);
    if path.is_dir() || FileKind::of(&name) == Some(FileKind::Tables) {
        OpenedFile::Mod(guest_at(path))
    } else if package::is_mod(&name) {
        let refusal = |error| OpenedFile::Failed(format!("cannot use {}: {}", path.display(), unreadable(error)));
        read_at_most(path, package::MAX_BYTES + 1).map_or_else(refusal, |bytes| OpenedFile::Record(name, bytes))
    } else {
        load_dropped(path)
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_a_mod_is_refused_and_hidden_files_are_passed_over() {
    let (folder, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::create_dir_all(folder.path().join("deep/.git")).unwrap();
    for name in ["deep/A.TOML", "deep/.git/config.toml", "notes.md"] {
        std::fs::write(folder.path().join(name), "x").unwrap();
    }
    std::fs::write(outside.path().join("secret.toml"), "x").unwrap();
    std::os::unix::fs::symlink(outside.path(), folder.path().join("away")).unwrap();
    assert_eq!(read_mod(folder.path()), Ok(vec![("deep/A.TOML".into(), b"x".to_vec())]));
    std::os::unix::fs::symlink(outside.path().join("secret.toml"), folder.path().join("b.toml")).unwrap();
    assert!(read_mod(folder.path()).unwrap_err().starts_with("b.toml is a link"));
}
