//! One edition's content, read from the files of `assets/sorrow`. `docs/adding.md` shows how to write a row.

mod check;
mod enemies;
mod hero;
mod layouts;
mod looks;
mod missiles;
mod realms;
mod stats;

pub use enemies::{Area, DeathEffect, Effect, EnemyKind, Move};
pub use hero::{Blast, Boon, HeroEffect, Price, Trigger, Upgrade, Weapon};
pub use layouts::Layout;
pub use looks::{MissileShape, PlaceLook, Reading, WeatherKind};
pub use missiles::{Chain, MAX_CHAIN_LEAPS, Missile};
pub use realms::{Hazard, Limbo, Realm};
pub use stats::{Stat, StatBlock};

use serde::Deserialize;

use crate::sim::table::{Id, Row, Table};

/// A file's name and text.
pub type Source<'a> = (&'a str, &'a str);

macro_rules! sources {
    ($folder:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!("../../../../assets/sorrow/", $folder, "/", $file)))),*]
    };
}

pub const RULES_1: &[Source<'_>] =
    sources!("rules-1": "hero.toml", "boons.toml", "upgrades.toml", "enemies.toml", "realms.toml", "layouts.txt");

#[derive(Debug, Default)]
pub struct Tables {
    pub hero: StatBlock,
    pub weapons: Table<Weapon>,
    pub missiles: Table<Missile>,
    pub boons: Table<Boon>,
    pub upgrades: Table<Upgrade>,
    pub enemies: Table<EnemyKind>,
    pub limbo: Limbo,
    /// In the order that they open.
    pub realms: Table<Realm>,
    pub layouts: Table<Layout>,
}

/// What one TOML file may hold.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    hero: Option<StatBlock>,
    weapon: Table<Weapon>,
    missile: Table<Missile>,
    boon: Table<Boon>,
    upgrade: Table<Upgrade>,
    enemy: Table<EnemyKind>,
    limbo: Option<Limbo>,
    realm: Table<Realm>,
}

impl Tables {
    /// A later file's row replaces an earlier one of the same name. The error names the file or the row at fault.
    pub fn read(sources: &[Source<'_>]) -> Result<Self, String> {
        let mut tables = Self::default();
        for (name, text) in sources {
            tables.merge(name, text).map_err(|why| format!("{name}: {why}"))?;
        }
        tables.resolve_links()?;
        tables.check().map(|()| tables)
    }

    fn merge(&mut self, name: &str, text: &str) -> Result<(), String> {
        if name.ends_with(".txt") {
            return self.layouts.merge(layouts::parse(text));
        }
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        self.hero = file.hero.unwrap_or(self.hero);
        file.limbo.into_iter().for_each(|limbo| self.limbo = limbo);
        self.weapons.merge(file.weapon)?;
        self.missiles.merge(file.missile)?;
        self.boons.merge(file.boon)?;
        self.upgrades.merge(file.upgrade)?;
        self.enemies.merge(file.enemy)?;
        self.realms.merge(file.realm)
    }

    /// Each realm holds one.
    pub fn souls(&self) -> u8 {
        self.realms.rows().len() as u8
    }

    /// How many rooms, bosses' included, the earlier realms have.
    pub fn rooms_before(&self, realm: Id<Realm>) -> u32 {
        self.realms.rows().iter().take(realm.index().into()).map(|realm| u32::from(realm.rooms) + 1).sum()
    }

    /// Limbo's, if there is no realm.
    pub fn look_of(&self, realm: Option<Id<Realm>>) -> &PlaceLook {
        realm.map_or(&self.limbo.look, |realm| &self.realms[realm].look)
    }
}

macro_rules! rows {
    ($($row:ty: $kind:literal),*) => {$(
        impl Row for $row {
            const KIND: &str = $kind;

            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}

rows!(Weapon: "weapon", Missile: "missile", Boon: "boon", Upgrade: "upgrade");
rows!(EnemyKind: "enemy", Realm: "realm", Layout: "layout");
