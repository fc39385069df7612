//! Mods' rows over an edition's. `docs/mods.md` gives the rules of merging, and the limits.
//!
//! `merge` completes each row from the one that it changes or from the defaults, and the result is the [`ModTables`]
//! that a replay carries. Building an edition from those checks everything again, since a link may hold anything.

mod limits;
mod looks;
mod merge;
mod mistakes;

pub use limits::{Limit, MAX_ITEMS, MAX_MODS, MAX_NAME_LETTERS, MAX_TABLE_BYTES, is_invisible};
pub use merge::{MODEL_KEYS, Merger, model_name};
pub use mistakes::Added;

use std::sync::Arc;

use super::data::{Flaw, Node};

/// The key under which [`ModTables`] list their mods.
const NAMES: &str = "mods";

/// What a mode lets mods do. `T` is its tables.
pub struct ModRules<T: 'static> {
    pub vocabulary: Vocabulary,
    /// The files of an edition.
    pub files: fn(rules: u32) -> Result<Vec<Node>, String>,
    /// Fills in what depends on the rest of a mod, and turns its shorthands into rows.
    pub complete: fn(&mut Merger<'_>),
    /// From an edition's files, and then the mods' rows.
    pub read: fn(&[Node], &Node) -> Result<T, Flaw>,
    /// Tries what is too slow to try whenever a replay is opened.
    pub try_out: fn(&'static T) -> Result<(), Flaw>,
    /// What plays, but cannot be what its author meant.
    pub warnings: fn(&T) -> Vec<Flaw>,
}

#[derive(Clone, Copy)]
pub struct Vocabulary {
    pub tables: &'static [TableRule],
    /// TOML with a table for each of `tables`, which holds what a new row has if it does not say.
    pub defaults: &'static str,
    pub limits: &'static [Limit],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Merging {
    /// By name. A row that gives all of these keys replaces the known one, and any other changes just what it gives.
    Rows(&'static [&'static str]),
    /// The same, and its look is one of ours, named by its `kit`.
    Places(&'static [&'static str]),
    /// The same as `Rows`, for a list inside a row.
    Inner(&'static [&'static str]),
    /// One table, key by key.
    Keys,
    /// A list that takes the place of ours.
    Whole,
}

pub type TableRule = (&'static str, Merging);

impl Vocabulary {
    pub const NONE: Self = Self { tables: &[], defaults: "", limits: &[] };

    /// The keys that a file may have.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tables.iter().filter(|(_, merging)| !matches!(merging, Merging::Inner(_))).map(|(key, _)| *key)
    }

    /// The least and the most that a number may be, by its key and the key of the table that holds it.
    pub fn limit(&self, within: &str, key: &str) -> [f64; 2] {
        limits::limit_of(self.limits, within, key)
    }

    pub fn merging(&self, key: &str) -> Option<Merging> {
        self.tables.iter().find(|(known, _)| *known == key).map(|(_, merging)| *merging)
    }
}

/// All the rows that some mods add to one mode or change in it, each complete, as TOML.
#[derive(Clone, Debug, PartialEq)]
pub struct ModTables(pub Arc<str>);

impl ModTables {
    /// Its rows, and the names of the mods that they came from.
    pub(super) fn open(&self) -> Result<(Node, Vec<String>), Flaw> {
        limits::check_size(&self.0)?;
        let mut rows = Node::parse(&self.0, 0)?;
        let names = rows.take(NAMES).unwrap_or_default();
        limits::check_names(&names)?;
        Ok((rows, names.read()?))
    }
}

impl<T> ModRules<T> {
    pub(super) fn build(&self, ours: &[Node], rows: &Node) -> Result<T, Flaw> {
        limits::check(&self.vocabulary, rows)?;
        (self.read)(ours, &looks::dressed(&self.vocabulary, ours, rows)?)
    }
}

/// The last row of that name in any of these files.
fn row_named<'a>(files: &'a [Node], table: &str, name: &str) -> Option<&'a Node> {
    let mut rows = files.iter().flat_map(|file| file.rows(table));
    rows.rfind(|row| super::data::is_same_name(row.text_of("name"), name))
}
