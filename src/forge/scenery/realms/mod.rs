//! The kits that the Sorrow builds its places from.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
