//! The heroes and the creatures.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
