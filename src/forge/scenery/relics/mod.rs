//! The Tree of Sorrow, and the things that the Sorrow leaves lying or standing in a room.

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    Vec::new()
}
