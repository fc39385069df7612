//! The creatures of Bargaining.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
