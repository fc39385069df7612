//! A small number for each row of a table, such as how many of each boon are held.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::sim::table::{Id, Table};

/// Zero for any row past the end, so the default suits every edition.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Counts<T>(Vec<u8>, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Counts<T> {
    pub fn get(&self, id: Id<T>) -> u8 {
        self.0.get(usize::from(id.index())).copied().unwrap_or(0)
    }

    pub fn has(&self, id: Id<T>) -> bool {
        self.get(id) > 0
    }

    pub fn set(&mut self, id: Id<T>, count: u8) {
        let index = usize::from(id.index());
        self.0.resize(self.0.len().max(index + 1), 0);
        self.0[index] = count;
    }

    /// Makes room for any row.
    pub fn reserve(&mut self) {
        self.0.reserve((usize::from(u8::MAX) + 1).saturating_sub(self.0.len()));
    }

    pub fn add(&mut self, id: Id<T>) {
        self.set(id, self.get(id).saturating_add(1));
    }

    pub fn with(mut self, id: Id<T>) -> Self {
        self.add(id);
        self
    }

    /// Those that are not zero, in the table's order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, u8)> + Clone {
        (0..=u8::MAX).map(Id::new).zip(self.0.iter().copied()).filter(|(_, count)| *count > 0)
    }

    /// Only the rows of this table, and of each no more than `most` allows.
    pub fn within(&self, table: &Table<T>, most: impl Fn(&T) -> u8) -> Self {
        table.iter().map(|(id, row)| self.get(id).min(most(row))).collect()
    }

    pub fn fits(&self, table: &Table<T>) -> bool {
        self.iter().all(|(id, _)| table.contains(id))
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Counts<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> Default for Counts<T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<T> PartialEq for Counts<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T> FromIterator<u8> for Counts<T> {
    fn from_iter<I: IntoIterator<Item = u8>>(counts: I) -> Self {
        Self(counts.into_iter().collect(), PhantomData)
    }
}
