//! The rows of the tables in `assets/descent`, but for those with files of their own.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Category, Colour, Effect, Power, Species, Stance, Traits};
use crate::sim::table::{Link, Table};

/// What holds for a whole edition. `rules.toml` explains each.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub reflection: Link<Species>,
    pub health_potion: Link<ItemKind>,
    pub milestones: Vec<u32>,
    pub item_odds: Vec<(Category, u32)>,
    pub prizes: Vec<Category>,
    pub chests: Vec<Category>,
    /// For Help.
    pub goal: String,
    /// For History and the recap.
    pub victory: String,
    /// For the log.
    pub victory_message: String,
    pub epilogue_title: String,
    pub epilogue: Vec<String>,
    /// The floor whose boss wins the run, if it is not the last.
    pub win_depth: Option<u8>,
    /// For a hero who goes on from there to the last.
    pub deep_ending: Option<Ending>,
    /// Fire and gas spread, doors shut, and braziers tip over.
    #[serde(default)]
    pub living_terrain: bool,
    /// What fire does for each floor down, if not 1.
    pub fire_a_floor: Option<i32>,
    /// How often a found weapon or armour has an affix.
    #[serde(default)]
    pub affix_percent: i32,
    /// Whether a run's earnings tell what it met and did, or only where it died.
    #[serde(default)]
    pub keeps_career: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub victory: String,
    pub message: String,
    pub epilogue_title: String,
    pub epilogue: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub text: String,
    pub model: String,
    pub colour: Colour,
    /// Gear is put on.
    pub kit: Vec<Link<ItemKind>>,
    pub traits: Traits,
    /// Added to full health at each level.
    pub health_a_level: i32,
    /// A perk that the hero has from the start.
    pub passive: Perk,
    pub ability: Ability,
    #[serde(rename = "perk")]
    pub perks: Table<Perk>,
    /// If there are any, the ability chooses between them and has no power of its own.
    #[serde(default, rename = "stance")]
    pub stances: Table<Stance>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    pub name: String,
    pub text: String,
    /// The milestone at which it is offered, from 1.
    pub tier: u8,
    /// An earlier perk, without which it is not offered.
    pub needs: Option<Link<Self>>,
    pub traits: Traits,
    /// Added to those of the class's ability.
    pub effects: Vec<Effect>,
    /// Added to what the ability does to the hero.
    pub own: Vec<Effect>,
}

/// A hero's or a creature's.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    pub name: String,
    pub text: String,
    /// For a hero, the picture on its button.
    pub icon: String,
    pub power: Power,
    /// In turns.
    pub cooldown: u8,
    /// For a hero, the limit on each floor, if there is one.
    pub casts: Option<u8>,
    /// For a creature, the turns for which its cells are marked before it lands.
    pub warning: u8,
    /// The turns for which the creature is staggered afterwards.
    pub recovery: u8,
    /// The phase, from 1, in which alone a boss uses it.
    pub phase: Option<u8>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Background {
    pub name: String,
    pub text: String,
    pub gold: u32,
    pub kit: Vec<Link<ItemKind>>,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Polarity {
    Curse,
    Blessing,
    #[default]
    Mixed,
}

/// A change to a whole run, or as a [`FloorEvent`] to one floor.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    pub text: String,
    /// The first release called it `omen`.
    #[serde(alias = "omen")]
    pub polarity: Polarity,
    /// The first floor on which an event can happen.
    pub from: u8,
    /// For the hero and the making of floors.
    pub traits: Traits,
    /// For every enemy but bosses.
    pub foes: Traits,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct FloorEvent(pub Modifier);

impl Deref for FloorEvent {
    type Target = Modifier;

    fn deref(&self) -> &Modifier {
        &self.0
    }
}

/// A rank of challenge. A run has the first so many of them, and each raises its score.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Challenge(pub Modifier);

impl Deref for Challenge {
    type Target = Modifier;

    fn deref(&self) -> &Modifier {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    #[default]
    Common,
    Leader,
    Unique,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Disguise {
    Item,
    Chest,
    Door,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    pub text: String,
    pub category: Category,
    /// In place of its category's.
    pub model: Option<String>,
    /// A potion takes its look's instead.
    pub colour: Colour,
    /// The first floor on which it is found.
    pub from: u8,
    /// How often it is found, beside the others of its category.
    pub weight: u32,
    /// In gold.
    pub price: u32,
    /// A wand's charges, or the missiles in a bundle.
    pub count: Option<u8>,
    /// What gear gives while it is worn.
    pub traits: Traits,
    /// What a potion, a scroll, a wand or a throwable does.
    pub power: Power,
}

impl ItemKind {
    /// One with a name of its own takes no article and no affix.
    pub fn is_named(&self) -> bool {
        self.name.starts_with(char::is_uppercase)
    }
}

/// What sets one weapon or armour apart from others of its kind. A name that begins with "of" follows the item's.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Affix {
    pub name: String,
    pub text: String,
    pub category: Category,
    pub traits: Traits,
}

/// How an unknown potion appears.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PotionLook {
    pub name: String,
    pub colour: Colour,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TrapKind {
    pub name: String,
    pub text: String,
    pub model: Option<String>,
    pub colour: Colour,
    pub from: u8,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FeatureKind {
    #[default]
    Shrine,
    Library,
    Vault,
    Challenge,
    Npc,
    Mirror,
    Altar,
    Shop,
    Chest,
    Gravestone,
}

impl FeatureKind {
    /// Whether it has a room of its own, and is bumped to open a prompt.
    pub fn is_fixture(self) -> bool {
        !matches!(self, Self::Chest | Self::Gravestone)
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct FeatureRow {
    pub kind: FeatureKind,
    pub name: String,
    pub text: String,
    pub model: Option<String>,
    /// The model of whoever stands at it.
    pub figure: Option<String>,
    pub glyph: char,
    pub colour: Colour,
    pub from: u8,
    /// How often it is a floor's special room.
    pub weight: u32,
    /// An item of each of these is on offer.
    pub stock: Vec<Category>,
    /// Its items are those of so many floors deeper.
    pub quality: u8,
    pub guards: u8,
    /// How many of its offers each one makes.
    pub shown: u8,
    #[serde(rename = "offer")]
    pub offers: Table<Offer>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Offer {
    pub name: String,
    pub price: u32,
    pub effects: Vec<Effect>,
}
