//! To be described.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
