//! The tables of `assets/descent`, read once and checked against each other. State refers to a row by its index.

mod check;
mod effects;
mod rows;
mod traits;

pub use effects::{Effect, Power, Shape, Status};
pub use rows::*;
pub use traits::{Trait, Traits};

use std::sync::LazyLock;

use serde::Deserialize;

pub const FLOORS: u8 = 10;
/// The levels at which a perk is chosen.
pub const MILESTONES: [u32; 3] = [3, 6, 9];
pub const MAX_ABILITIES: usize = 6;
/// The first row of the bestiary, which also stands in for the hero's own species.
pub const REFLECTION: u8 = 0;
/// The first row of the items, of which every floor has one.
pub const HEALTH_POTION: u8 = 0;

/// The tables are part of the program, and a test reads them, so no player can meet this panic.
pub static CONTENT: LazyLock<Content> =
    LazyLock::new(|| Content::read(&sources()).unwrap_or_else(|fault| panic!("assets/descent: {fault}")));

pub(super) fn sources() -> [(&'static str, &'static str); 6] {
    macro_rules! table {
        ($file:literal) => {
            ($file, include_str!(concat!("../../../../assets/descent/", $file)))
        };
    }
    [
        table!("heroes.toml"),
        table!("twists.toml"),
        table!("bestiary.toml"),
        table!("items.toml"),
        table!("rooms.toml"),
        table!("dungeon.toml"),
    ]
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Content {
    #[serde(rename = "class")]
    pub classes: Vec<Class>,
    #[serde(rename = "background")]
    pub backgrounds: Vec<Background>,
    #[serde(rename = "modifier")]
    pub modifiers: Vec<Modifier>,
    #[serde(rename = "event")]
    pub events: Vec<Modifier>,
    #[serde(rename = "creature")]
    pub species: Vec<Species>,
    #[serde(rename = "item")]
    pub items: Vec<ItemKind>,
    pub looks: Vec<PotionLook>,
    #[serde(rename = "feature")]
    pub features: Vec<FeatureRow>,
    #[serde(rename = "trap")]
    pub traps: Vec<TrapKind>,
    #[serde(rename = "biome")]
    pub biomes: Vec<Biome>,
    #[serde(rename = "floors")]
    pub levels: Vec<FloorRow>,
}

impl Content {
    /// From each file's name and text. The error names the file or the entry at fault.
    pub fn read(sources: &[(&str, &str)]) -> Result<Self, String> {
        let mut all = Self::default();
        for (file, text) in sources {
            let part: Self = toml::from_str(text).map_err(|error| format!("{file}: {error}"))?;
            all.classes.extend(part.classes);
            all.backgrounds.extend(part.backgrounds);
            all.modifiers.extend(part.modifiers);
            all.events.extend(part.events);
            all.species.extend(part.species);
            all.items.extend(part.items);
            all.looks.extend(part.looks);
            all.features.extend(part.features);
            all.traps.extend(part.traps);
            all.biomes.extend(part.biomes);
            all.levels.extend(part.levels);
        }
        all.check().map(|()| all)
    }

    pub fn class_named(&self, name: &str) -> Option<u8> {
        position(&mut self.classes.iter().map(|class| &class.name), name)
    }

    pub fn modifier_named(&self, name: &str) -> Option<u8> {
        position(&mut self.modifiers.iter().map(|modifier| &modifier.name), name)
    }

    pub fn species_named(&self, name: &str) -> Option<u8> {
        position(&mut self.species.iter().map(|species| &species.name), name)
    }

    pub fn item_named(&self, name: &str) -> Option<u8> {
        position(&mut self.items.iter().map(|item| &item.name), name)
    }

    pub fn feature(&self, kind: FeatureKind) -> &FeatureRow {
        &self.features[kind as usize]
    }

    /// The nearest floor that there is.
    pub fn level(&self, depth: u8) -> &FloorRow {
        &self.levels[usize::from(depth.clamp(1, FLOORS)) - 1]
    }

    pub fn biome(&self, depth: u8) -> &Biome {
        &self.biomes[usize::from(self.level(depth).biome)]
    }
}

impl Species {
    pub fn lives_on(&self, depth: u8) -> bool {
        (self.floors[0]..=self.floors[1]).contains(&depth)
    }

    /// With its article, unless it has a name of its own.
    pub fn title(&self, article: &str) -> String {
        let is_named = self.name.starts_with(char::is_uppercase);
        let joint = if article == "a" && self.name.starts_with(['a', 'e', 'i', 'o', 'u']) { "n " } else { " " };
        if is_named { self.name.clone() } else { format!("{article}{joint}{}", self.name) }
    }
}

/// Case and punctuation do not count, so `glass-cannon` finds Glass Cannon.
fn position(names: &mut dyn Iterator<Item = &String>, wanted: &str) -> Option<u8> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    (0..=u8::MAX).zip(names).find(|(_, name)| letters(name).eq(letters(wanted))).map(|(index, _)| index)
}
