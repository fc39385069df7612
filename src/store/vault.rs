//! Keeps the last good copy of a file, and moves an unreadable one aside so that it is never overwritten.

use std::io;

use super::Shelf;
use crate::format::Fault;

pub struct Vault {
    pub shelf: Box<dyn Shelf>,
    /// For the player.
    pub notices: Vec<String>,
}

fn spare(name: &str) -> String {
    format!("{name}.last-good")
}

impl Vault {
    /// The file, or failing that its last good copy.
    pub fn load<T>(&mut self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Fault>) -> io::Result<Option<T>> {
        for name in [name, &spare(name)] {
            match self.shelf.read(name)?.map(|bytes| parse(&bytes)) {
                Some(Ok(value)) => return Ok(Some(value)),
                Some(Err(fault)) => self.set_aside(name, &fault.to_string()),
                None => {}
            }
        }
        Ok(None)
    }

    pub fn set_aside(&mut self, name: &str, why: &str) {
        let kept = self.free_name(name).and_then(|free| self.shelf.rename(name, &free).map(|()| free));
        let kept = self.shelf.describe(kept.as_deref().unwrap_or(name));
        let notice = format!("Could not read {name}: {why}. It is kept as {kept}.");
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn free_name(&self, name: &str) -> io::Result<String> {
        for number in 1..1000 {
            let free = format!("{name}.unreadable-{number}");
            if self.shelf.read(&free)?.is_none() {
                return Ok(free);
            }
        }
        Err(io::Error::other("too many unreadable files have been set aside"))
    }

    /// Call after [`Self::load`] under one lock. A file that is still unreadable could not be moved, and stays.
    pub fn save<T>(&self, name: &str, bytes: &[u8], parse: impl Fn(&[u8]) -> Result<T, Fault>) -> io::Result<()> {
        let old = self.shelf.read(name)?;
        if old.as_deref() == Some(bytes) {
            return Ok(());
        }
        if let Some(old) = old {
            parse(&old).map_err(|_| io::Error::other(format!("the unreadable {name} is in the way")))?;
            self.shelf.write(&spare(name), &old)?;
        }
        self.shelf.write(name, bytes)
    }

    /// The spare goes first, or a crash between the two would bring back an older copy.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        self.shelf.remove(&spare(name))?;
        self.shelf.remove(name)
    }
}
