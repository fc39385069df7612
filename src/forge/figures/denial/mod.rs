//! The creatures of Denial.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
