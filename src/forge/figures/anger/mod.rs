//! The creatures of Anger.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
