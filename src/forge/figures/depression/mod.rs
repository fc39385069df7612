//! The creatures of Depression.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
