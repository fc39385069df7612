//! Items by their kind, which the player can tell from a potion's look without knowing what it does.

use super::{ItemView, Sight};
use crate::sim::descent::item::Item;

impl ItemView {
    pub fn is_same_kind(&self, other: &Self) -> bool {
        self.item.kind == other.item.kind
    }
}

impl Sight<'_> {
    /// With no number. An unknown potion is named by its look.
    pub fn kind_name(&self, item: &ItemView) -> String {
        let known = self.view_of(item.item).kind;
        known.map_or_else(|| self.run.item_name(Item { count: 1, ..item.item }), |kind| kind.name.clone())
    }
}
