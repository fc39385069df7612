//! The ranger as the Sorrow arms him: with a sword, an axe or a bow.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
