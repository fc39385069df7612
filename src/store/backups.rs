//! Keeps the last good copy of a file, and moves an unreadable one aside so that it is never overwritten.

use std::io;

use super::Storage;
use crate::format::Fault;

const MAX_SET_ASIDE: u32 = 1000;

pub struct BackedUpStorage {
    pub storage: Box<dyn Storage>,
    /// For the player.
    pub notices: Vec<String>,
}

fn last_good(name: &str) -> String {
    format!("{name}.last-good")
}

fn unreadable(name: &str, number: u32) -> String {
    format!("{name}.unreadable-{number}")
}

impl BackedUpStorage {
    /// The file, or failing that its last good copy.
    pub fn load<T>(&mut self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Fault>) -> io::Result<Option<T>> {
        for source in [name, &last_good(name)] {
            let Some(bytes) = self.storage.read(source)? else { continue };
            match parse(&bytes) {
                Ok(value) => {
                    if source != name && self.storage.read(name)?.is_none() {
                        _ = self.storage.write(name, &bytes);
                    }
                    return Ok(Some(value));
                }
                Err(fault) => self.set_aside(source, &fault),
            }
        }
        Ok(None)
    }

    /// What an older version set aside as too new, and this one can read.
    pub fn recover<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Fault>) -> Vec<T> {
        let files = (1..MAX_SET_ASIDE).map_while(|number| self.storage.read(&unreadable(name, number)).ok().flatten());
        files.filter_map(|bytes| parse(&bytes).ok()).collect()
    }

    /// Renames the last few set-aside files that are `done` with, so that no later launch reads them again.
    pub fn retire(&self, name: &str, done: impl Fn(&[u8]) -> bool) -> io::Result<()> {
        for number in (1..=self.recover(name, |_| Ok(())).len() as u32).rev() {
            let kept = unreadable(name, number);
            if !self.storage.read(&kept)?.is_some_and(|bytes| done(&bytes)) {
                break;
            }
            self.storage.rename(&kept, &self.free_name(|number| format!("{name}.recovered-{number}"))?)?;
        }
        Ok(())
    }

    fn set_aside(&mut self, name: &str, why: &Fault) {
        let kept = self.free_name(|number| unreadable(name, number));
        let kept = kept.and_then(|free| self.storage.rename(name, &free).map(|()| free));
        let kept = self.storage.describe(kept.as_deref().unwrap_or(name));
        let notice = format!("Could not read {name}: {why}. It is kept as {kept}.");
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn free_name(&self, numbered: impl Fn(u32) -> String) -> io::Result<String> {
        for number in 1..MAX_SET_ASIDE {
            let free = numbered(number);
            if self.storage.read(&free)?.is_none() {
                return Ok(free);
            }
        }
        Err(io::Error::other("too many unreadable files have been set aside"))
    }

    /// Call after [`Self::load`] under one lock. A file that is still unreadable could not be moved, and stays.
    /// Bytes that could not be read back are never written.
    pub fn save<T>(&self, name: &str, bytes: &[u8], parse: impl Fn(&[u8]) -> Result<T, Fault>) -> io::Result<()> {
        let old = self.storage.read(name)?;
        if old.as_deref() == Some(bytes) {
            return Ok(());
        }
        parse(bytes).map_err(|why| io::Error::other(format!("the new {name} could not be read back, as {why}")))?;
        if let Some(old) = old {
            parse(&old).map_err(|_| io::Error::other(format!("the unreadable {name} is in the way")))?;
            self.storage.write(&last_good(name), &old)?;
        }
        self.storage.write(name, bytes)
    }

    /// The last good copy goes first, or a crash between the two would bring back an older copy.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        self.storage.remove(&last_good(name))?;
        self.storage.remove(name)
    }
}
