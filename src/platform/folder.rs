//! The desktop's storage: a folder of files.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomicwrites::replace_atomic;

use crate::format;
use crate::mods::Files;
use crate::store::Storage;

pub const DRAFT_ENDING: &str = ".draft";
pub const LOCK_NAME: &str = "lock";
const HOME_VARIABLE: &str = "ASHEN_DELVE_HOME";
/// Another window holds the lock for some milliseconds. One that has been stopped must not stop this one.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Holds no path where the system knows of no home for the user.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn for_saves() -> Self {
        let system = || Some(directories::BaseDirs::new()?.data_dir().join("ashen-delve"));
        Self(chosen_home().or_else(system))
    }

    /// Where files that the player asked for go.
    pub fn for_exports() -> Self {
        let downloads = || Some(directories::UserDirs::new()?.download_dir()?.to_owned()).filter(|path| path.is_dir());
        let beside_saves = || Some(Self::for_saves().0?.join("exports"));
        Self(if chosen_home().is_some() { beside_saves() } else { downloads().or_else(beside_saves) })
    }

    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::other(format!("there is no home folder; set {HOME_VARIABLE}"));
        Ok(self.0.as_ref().ok_or_else(homeless)?.join(name))
    }

    /// Runs `act` on a name's path, and puts that path in any error.
    fn at<T>(&self, name: &str, act: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let path = self.path(name)?;
        act(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// A crash leaves the old file or the new: the bytes reach the disk under another name, which then replaces it, and the
/// folder is synced. That name is always the same, so the next write clears away a draft that a kill left.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(DRAFT_ENDING);
    let mut file = File::create(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| replace_atomic(draft.as_ref(), path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.at(name, |path| unless_absent(super::files::read_at_most(path, format::PROFILE.max_bytes + 1)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.at(name, |path| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            // A file that is a link, as into someone's dotfiles, stays one.
            let target = path.canonicalize().ok().filter(|target| target.file_name().is_some());
            write_atomically(target.as_deref().unwrap_or(path), bytes)
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.at(name, |path| unless_absent(fs::remove_file(path)).map(drop))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.at(from, |from| fs::rename(from, self.path(to)?))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let name = |entry: fs::DirEntry| {
            format!("{}{}", entry.file_name().display(), if entry.path().is_dir() { "/" } else { "" })
        };
        self.at(folder, |path| path.read_dir()?.map(|entry| entry.map(name)).collect())
    }

    fn read_mod(&self, name: &str) -> Result<Files, String> {
        super::mod_files::read_mod(&self.path(name).map_err(|error| error.to_string())?)
    }

    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        self.at("", |folder| {
            fs::create_dir_all(folder)?;
            let file = File::create(folder.join(LOCK_NAME))?;
            for _ in 0..LOCK_TRIES {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                    // Some file systems have no locks, and saving without one beats not saving.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file) as _),
                }
            }
            Err(io::Error::other("another window is holding it"))
        })
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.into(), |path| path.display().to_string())
    }
}

#[cfg(unix)]
#[test]
fn a_write_goes_through_a_link_and_leaves_no_draft() {
    let (home, dotfiles) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (folder, target) = (Folder(Some(home.path().into())), dotfiles.path().join("mine.toml"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, home.path().join("linked")).unwrap();
    fs::write(home.path().join("plain.draft"), "left by a kill").unwrap();
    fs::create_dir(home.path().join("blocked")).unwrap();

    let written = ["linked", "plain", "blocked"].map(|name| folder.write(name, b"new").is_ok());
    assert_eq!(written, [true, true, false]);
    assert!(home.path().join("linked").is_symlink());
    assert_eq!([target, home.path().join("plain")].map(|path| fs::read(path).unwrap()), [b"new"; 2]);
    assert_eq!([home, dotfiles].map(|folder| folder.path().read_dir().unwrap().count()), [3, 1]);
}
