//! The things that stand in a place: floors, trees, rocks and props.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
