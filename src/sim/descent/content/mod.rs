//! One edition's tables: read from its files, merged by name, linked to each other and checked.

mod biome;
mod category;
mod check;
mod effects;
mod link;
mod looks;
mod rows;
mod stance;
mod status;
mod traits;
mod unlock;

pub use biome::{Biome, FloorRow, Generator};
pub use category::Category;
pub use effects::{Effect, Power, Shape};
pub use looks::{BiomeLook, Colour, STAND_IN_FEATURE, STAND_IN_KIT, STAND_IN_TRAP};
pub use rows::*;
pub use stance::Stance;
pub use status::{Mechanic, Status};
pub use traits::{Trait, Traits};
pub use unlock::Unlock;

use std::fmt;
use std::ops::Index;

use serde::Deserialize;

use crate::sim::data::{Flaw, Node};
use crate::sim::table::{Id, Link, Row, Source, Table, parse_all};

pub const MAX_ABILITIES: usize = 6;
pub const MAX_STATUSES: usize = 32;

/// A kind of creature. It is declared above both rows and effects, since its abilities have effects that summon others.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Species {
    pub name: String,
    pub text: String,
    pub model: String,
    /// Its letter in ASCII.
    pub glyph: char,
    pub colour: Colour,
    pub rank: Rank,
    /// The first and last on which it lives.
    pub floors: [u8; 2],
    /// How often it is met, beside the others. At zero it is only ever placed or summoned.
    pub weight: u32,
    /// Those that come with it.
    pub pack: Vec<Link<Self>>,
    /// What a mimic passes for.
    pub disguise: Option<Disguise>,
    /// For each floor down.
    pub xp: u32,
    /// Health and attack are multiplied by the floor's percentages.
    pub traits: Traits,
    #[serde(rename = "ability")]
    pub abilities: Table<Ability>,
    /// What is said as each phase after the first begins. Phases share its health evenly.
    pub phases: Vec<String>,
}

impl Species {
    pub fn is_boss(&self) -> bool {
        self.rank == Rank::Boss
    }

    pub fn lives_on(&self, depth: u8) -> bool {
        (self.floors[0]..=self.floors[1]).contains(&depth)
    }

    /// With its article, unless it has a name of its own.
    pub fn title(&self, article: &str) -> String {
        title(&self.name, article)
    }
}

/// A creature's name with an article, unless it is a name of its own.
pub fn title(name: &str, article: &str) -> String {
    let joint = if article == "a" && name.starts_with(['a', 'e', 'i', 'o', 'u']) { "n " } else { " " };
    if name.starts_with(char::is_uppercase) { name.into() } else { format!("{article}{joint}{name}") }
}

macro_rules! tables {
    ($($field:ident: $row:ty = $key:literal,)*) => {
        pub struct Tables {
            $(pub $field: Table<$row>,)*
            /// From the first down.
            pub floors: Vec<FloorRow>,
            pub rules: Rules,
            /// A mod's tables are checked more gently than ours, and their floors more closely.
            pub is_modded: bool,
            feature_by_kind: Vec<Option<Id<FeatureRow>>>,
            status_by_mechanic: Vec<Option<Id<Status>>>,
        }

        /// Any file may hold any of the tables.
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct File {
            $(#[serde(rename = $key)] $field: Table<$row>,)*
            floors: Vec<FloorRow>,
            /// Merged key by key, before it is read.
            #[serde(rename = "rules")]
            _rules: serde::de::IgnoredAny,
        }

        impl File {
            fn merge(&mut self, later: Self) -> Result<(), String> {
                $(self.$field.merge(later.$field)?;)*
                if !later.floors.is_empty() {
                    self.floors = later.floors;
                }
                Ok(())
            }

            fn into_tables(self, rules: Rules, is_modded: bool) -> Tables {
                Tables {
                    $($field: self.$field,)*
                    floors: self.floors,
                    rules,
                    is_modded,
                    feature_by_kind: Vec::new(),
                    status_by_mechanic: Vec::new(),
                }
            }
        }

        $(impl Index<Id<$row>> for Tables {
            type Output = $row;

            fn index(&self, id: Id<$row>) -> &$row {
                &self.$field[id]
            }
        })*
    };
}

tables! {
    classes: Class = "class",
    backgrounds: Background = "background",
    modifiers: Modifier = "modifier",
    events: FloorEvent = "event",
    statuses: Status = "status",
    species: Species = "creature",
    items: ItemKind = "item",
    potion_looks: PotionLook = "looks",
    features: FeatureRow = "feature",
    traps: TrapKind = "trap",
    biomes: Biome = "biome",
    affixes: Affix = "affix",
    ranks: Challenge = "rank",
    unlocks: Unlock = "unlock",
}

macro_rules! named_rows {
    ($($row:ty = $kind:literal),*) => {$(
        impl Row for $row {
            const KIND: &str = $kind;

            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}

named_rows!(Class = "class", Perk = "perk", Background = "background", Modifier = "modifier", FloorEvent = "event");
named_rows!(Status = "status", Species = "creature", ItemKind = "item", PotionLook = "look");
named_rows!(FeatureRow = "feature", TrapKind = "trap", Biome = "biome");
named_rows!(Affix = "affix", Challenge = "rank", Unlock = "unlock", Stance = "stance");

impl File {
    fn add(&mut self, file: &Node) -> Result<(), Flaw> {
        Ok(self.merge(file.read()?)?)
    }

    fn finish(self, files: &[&Node], is_modded: bool) -> Result<Tables, Flaw> {
        let mut rules = Node::default();
        for (key, node) in files.iter().filter_map(|file| file.get("rules")).flat_map(Node::entries) {
            rules.set(key, node.clone());
        }
        let rules = rules.read().map_err(|flaw| Flaw { owner: "rules".into(), ..flaw })?;
        let mut tables = self.into_tables(rules, is_modded);
        tables.link()?;
        tables.check().map(|()| tables)
    }
}

impl Tables {
    /// A later file's row replaces the earlier one of its name, its `floors` replace the whole list, and its `rules`
    /// replace those of the same keys. The error names the file or the row at fault.
    pub fn read(sources: &[Source<'_>]) -> Result<Self, String> {
        let (files, mut all) = (parse_all(sources, |_, text| Node::parse(text, 0))?, File::default());
        for (file, (name, _)) in files.iter().zip(sources) {
            all.add(file).map_err(|flaw| flaw.in_file(name))?;
        }
        all.finish(&Vec::from_iter(&files), false).map_err(|flaw| flaw.to_string())
    }

    pub(super) fn with_mods(ours: &[Node], rows: &Node) -> Result<Self, Flaw> {
        let (files, mut all) = (Vec::from_iter(ours.iter().chain([rows])), File::default());
        files.iter().try_for_each(|file| all.add(file))?;
        all.finish(&files, true)
    }

    pub fn feature(&self, kind: FeatureKind) -> &FeatureRow {
        &self[self.feature_by_kind[kind as usize].unwrap_or_default()]
    }

    /// The one that traits such as venom and rage bring on.
    pub fn status_with(&self, mechanic: Mechanic) -> Id<Status> {
        // No creature ever has a status past the table.
        self.status_by_mechanic[mechanic as usize].unwrap_or(Id::new(u8::MAX))
    }

    pub fn last_depth(&self) -> u8 {
        self.floors.len() as u8
    }

    /// Killing this floor's boss wins.
    pub fn win_depth(&self) -> u8 {
        self.rules.win_depth.unwrap_or(self.last_depth())
    }

    /// The nearest floor that there is.
    pub fn floor(&self, depth: u8) -> &FloorRow {
        &self.floors[usize::from(depth.clamp(1, self.last_depth())) - 1]
    }

    pub fn biome(&self, depth: u8) -> &Biome {
        &self[self.floor(depth).biome.id]
    }

    pub fn potions(&self) -> impl Iterator<Item = Id<ItemKind>> + Clone {
        self.items.ids().filter(|kind| self[*kind].category == Category::Potion)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Tables").finish_non_exhaustive()
    }
}
