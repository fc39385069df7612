//! Mods: a stranger's tables and models, read as data and nothing more. `docs/mods.md` is their manual.
//!
//! `package` gets a mod's files out of a zip or a link, `read` makes a [`Mod`] of them, and a [`Shelf`] stacks mods in
//! order and says what is wrong with each. The rows themselves are merged in `sim::modding`.

pub mod package;
mod read;
mod shelf;

#[cfg(test)]
pub mod tests;

pub use shelf::{Entry, Shelf, Slot};

use std::fmt;
use std::sync::Arc;

use crate::sim::data::{Flaw, Node};

/// What `mod new` writes.
pub const SAMPLE: [(&str, &str); 4] = [
    ("mod.toml", include_str!("../../assets/mods/sample/mod.toml")),
    ("class.toml", include_str!("../../assets/mods/sample/class.toml")),
    ("creatures.toml", include_str!("../../assets/mods/sample/creatures.toml")),
    ("sorrow.toml", include_str!("../../assets/mods/sample/sorrow.toml")),
];
pub const SCHEMA: (&str, &str) = ("mod.schema.json", include_str!("../../assets/mods/mod.schema.json"));

/// Each by its path within the mod, with `/` between folders.
pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Default)]
pub struct Mod {
    /// Its manifest's, or else its folder's or file's.
    pub name: String,
    /// The manifest's version, author and text.
    pub about: String,
    /// By the names that rows know them by.
    pub models: Vec<(String, Arc<[u8]>)>,
    /// The names and texts of its files of tables. A [`Flaw`] numbers them from 1.
    texts: Vec<(String, String)>,
    trees: Vec<Node>,
    /// What was found before any row was merged.
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Empty if it is of the whole mod.
    pub file: String,
    pub flaw: Flaw,
    /// The mod plays in spite of it.
    pub is_warning: bool,
}

impl Mistake {
    /// As `class.toml:12`, which editors can follow.
    pub fn place(&self) -> String {
        if self.flaw.at.line == 0 { self.file.clone() } else { format!("{}:{}", self.file, self.flaw.at.line) }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.file.is_empty() { self.flaw.fmt(out) } else { write!(out, "{}: {}", self.place(), self.flaw) }
    }
}
