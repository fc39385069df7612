//! Tables of named rows. Files refer to a row by its name, and a run by an [`Id`] into its own edition's table.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::data::{Flaw, Node, is_same_name, listed};
use super::packed::{Packed, Sink};

pub const MAX_ROWS: usize = 250;

/// A file's name and text.
pub type Source<'a> = (&'a str, &'a str);

/// Reads one of the game's own TOML files.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    Node::parse(text, 0).and_then(|file| file.read()).map_err(|flaw| format!("line {}: {flaw}", flaw.at.line))
}

/// Reads each file as a tree. The error names the file and the line at fault.
pub fn parse_all(sources: &[Source<'_>], parse: fn(&str, &str) -> Result<Node, Flaw>) -> Result<Vec<Node>, String> {
    sources.iter().map(|(name, text)| parse(name, text).map_err(|flaw| flaw.in_file(name))).collect()
}

pub trait Row {
    /// What the files call a row of this table, as in `[[creature]]`.
    const KIND: &str;
    fn name(&self) -> &str;
}

/// A row's place in its table. The default is the first.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(u8, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Whoever reads one from a file or an input checks it with [`Table::contains`].
    pub const fn new(index: u8) -> Self {
        Self(index, PhantomData)
    }

    pub const fn index(self) -> u8 {
        self.0
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Id<T> {}
impl<T> Eq for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.0)
    }
}

impl<T> Packed for Id<T> {
    fn pack(&self, out: &mut Sink<'_>) {
        self.0.pack(out);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        u8::unpack(bytes).map(Self::new)
    }
}

/// One row's mention of another. It is a name in the file, and gains its id from [`Names::resolve`].
#[derive(Deserialize)]
#[serde(from = "String", bound = "")]
pub struct Link<T> {
    pub name: String,
    pub id: Id<T>,
}

impl<T> From<String> for Link<T> {
    fn from(name: String) -> Self {
        Self { name, id: Id::default() }
    }
}

impl<T> Default for Link<T> {
    fn default() -> Self {
        String::new().into()
    }
}

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), id: self.id }
    }
}

impl<T> PartialEq for Link<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> fmt::Debug for Link<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(out)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Table<T>(Vec<T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Vec<T>> for Table<T> {
    fn from(rows: Vec<T>) -> Self {
        Self(rows)
    }
}

impl<T> Table<T> {
    pub fn rows(&self) -> &[T] {
        &self.0
    }

    pub fn rows_mut(&mut self) -> &mut [T] {
        &mut self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.ids().zip(&self.0)
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id<T>> + Clone + use<T> {
        (0..self.0.len().min(MAX_ROWS) as u8).map(Id::new)
    }

    pub fn contains(&self, id: Id<T>) -> bool {
        self.get(id).is_some()
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.0.get(usize::from(id.0))
    }
}

impl<T: Row> Table<T> {
    /// Case and punctuation do not count, so `glass-cannon` finds Glass Cannon.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.iter().find(|(_, row)| is_same_name(row.name(), name)).map(|(id, _)| id)
    }

    /// Its names, as in "sword, axe and bow".
    pub fn listed(&self) -> String {
        listed(&Vec::from_iter(self.0.iter().map(Row::name)))
    }

    /// Takes in another file's rows. One with a name that is here already replaces that row, and keeps its place.
    pub fn merge(&mut self, more: Self) -> Result<(), String> {
        for (place, row) in more.0.iter().enumerate() {
            if !row.name().contains(char::is_alphanumeric) {
                return Err(format!("{} number {} needs a name", T::KIND, place + 1));
            }
            if more.0[..place.min(MAX_ROWS)].iter().any(|earlier| is_same_name(earlier.name(), row.name())) {
                return Err(format!("{} \"{}\" is listed twice", T::KIND, row.name()));
            }
        }
        for row in more.0 {
            match self.find(row.name()) {
                Some(id) => self.0[usize::from(id.0)] = row,
                None if self.0.len() < MAX_ROWS => self.0.push(row),
                None => return Err(format!("there may be at most {MAX_ROWS} of {}", T::KIND)),
            }
        }
        Ok(())
    }

    /// A copy of the names, so that links into this table can be resolved while its own rows are being changed.
    pub fn names(&self) -> Names<T> {
        Names(self.0.iter().map(|row| row.name().into()).collect(), PhantomData)
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[usize::from(id.0)]
    }
}

pub struct Names<T>(Vec<String>, PhantomData<fn() -> T>);

impl<T: Row> Names<T> {
    /// `owner` names the row that holds the link, for the error.
    pub fn resolve(&self, owner: &str, link: &mut Link<T>) -> Result<(), Flaw> {
        let found = (0..=u8::MAX).zip(&self.0).find(|(_, name)| is_same_name(name, &link.name));
        let known = || Vec::from_iter(self.0.iter().map(String::as_str));
        let unknown = || Flaw { owner: owner.into(), ..Flaw::unknown(T::KIND, &link.name, &known()) };
        link.id = Id::new(found.ok_or_else(unknown)?.0);
        Ok(())
    }
}
