//! The categories of item, which decide how one is used.

use serde::Deserialize;
use strum::VariantArray;

/// The first four are worn, one of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Category {
    #[default]
    Weapon,
    Armour,
    Ring,
    Amulet,
    Potion,
    Scroll,
    Wand,
    Throwable,
}

impl Category {
    pub const WORN: [Self; 4] = [Self::Weapon, Self::Armour, Self::Ring, Self::Amulet];

    pub fn is_worn(self) -> bool {
        self <= Self::Amulet
    }

    pub fn stacks(self) -> bool {
        matches!(self, Self::Potion | Self::Scroll | Self::Throwable)
    }

    pub fn name(self) -> &'static str {
        ["weapon", "armour", "ring", "amulet", "potion", "scroll", "wand", "throwable"][self as usize]
    }

    pub fn glyph(self) -> char {
        [')', '[', '=', '"', '!', '?', '/', '('][self as usize]
    }
}
