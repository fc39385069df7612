//! What the store holds of mods between one reading of them and the next.

use std::sync::Arc;

use crate::mods::{Files, Shelf};

/// A mod that is not among the player's files.
#[derive(Clone)]
pub struct Guest {
    /// Its path, or else what it is called.
    pub key: String,
    pub read: Arc<dyn Fn() -> Result<Files, String> + Send + Sync>,
}

impl Guest {
    pub fn holding(key: &str, files: Files) -> Self {
        Self { key: key.into(), read: Arc::new(move || Ok(files.clone())) }
    }
}

#[derive(Default)]
pub struct StoredMods {
    pub shelf: Arc<Shelf>,
    /// Each with its switch.
    pub guests: Vec<(Guest, bool)>,
    /// Of each entry of the shelf, so that a mod is checked again only when something has changed.
    pub fingerprints: Vec<u64>,
    pub rules: Option<u32>,
    /// Whether the shelf was checked with every mode's tables at hand. A browser may not have had them yet.
    pub had_tables: bool,
}
