//! One edition's content, read from the files of `assets/sorrow`. `docs/adding.md` shows how to write a row.

mod blasts;
mod boons;
mod check;
mod effects;
mod enemies;
mod hero;
mod layouts;
mod looks;
mod missiles;
mod readings;
mod realms;
mod rewards;
mod stats;
mod story;

pub use blasts::{Blast, Dose, Status};
pub use boons::{Boon, BoonKind, Family, Measure, Rarity, Tag, Trigger};
pub use effects::{HeroEffect, Volley};
pub use enemies::{Area, Aura, DeathEffect, Effect, EnemyKind, Mark, Move};
pub use hero::{Price, Upgrade, Weapon};
pub use layouts::{Layout, parse as parse_layouts};
pub use looks::{Arrival, Colour, EnemyLook, IconLook, MissileShape, PlaceLook, Reading, Weather, WeatherKind};
pub use missiles::{Chain, MAX_CHAIN_LEAPS, Missile};
pub use realms::{Hazard, Limbo, LongWay, Mercy, Native, Realm};
pub use rewards::{Memory, Pays, Peddler, PropKind, SignKind};
pub use stats::{Stat, StatBlock};
pub use story::{Occasion, Span, StoryLine, When};

use serde::Deserialize;

use crate::sim::data::{Flaw, Node};
use crate::sim::table::{Id, Row, Source, Table, parse_all};

macro_rules! sources {
    ($($file:literal),* $(,)?) => {
        &[$(($file, include_str!(concat!("../../../../assets/sorrow/", $file)))),*]
    };
}

/// What both editions have.
const COMMON: &[Source<'_>] = sources!(
    "rules-1/hero.toml",
    "rules-1/upgrades.toml",
    "rules-1/enemies.toml",
    "rules-1/realms.toml",
    "rules-1/layouts.txt",
);

pub fn rules_1() -> Vec<Source<'static>> {
    [COMMON, sources!("rules-1/boons.toml")].concat()
}

pub fn rules_2() -> Vec<Source<'static>> {
    let own: &[Source<'_>] = sources!(
        "rules-2/hero.toml",
        "rules-2/boons.toml",
        "rules-2/keepsakes.toml",
        "rules-2/burdens.toml",
        "rules-2/enemies.toml",
        "rules-2/marks.toml",
        "rules-2/realms.toml",
        "rules-2/rooms.toml",
        "rules-2/limbo.txt",
        "rules-2/layouts.txt",
        "rules-2/memories.toml",
        "story.toml",
    );
    [COMMON, own].concat()
}

#[derive(Debug, Default)]
pub struct Tables {
    pub hero: StatBlock,
    pub weapons: Table<Weapon>,
    pub missiles: Table<Missile>,
    /// Keepsakes and Burdens too.
    pub boons: Table<Boon>,
    pub families: Table<Family>,
    /// From the commonest.
    pub rarities: Table<Rarity>,
    pub upgrades: Table<Upgrade>,
    pub enemies: Table<EnemyKind>,
    pub limbo: Limbo,
    /// In the order that they open.
    pub realms: Table<Realm>,
    pub layouts: Table<Layout>,
    pub marks: Table<Mark>,
    pub props: Table<PropKind>,
    /// With none, rooms pay by `rooms_a_chest`.
    pub signs: Table<SignKind>,
    pub memories: Table<Memory>,
    pub peddler: Peddler,
    pub mercy: Option<Mercy>,
    pub long_way: Option<LongWay>,
    pub story: Vec<StoryLine>,
}

/// What one file may hold.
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
    keepsake: Table<Boon>,
    burden: Table<Boon>,
    family: Table<Family>,
    rarity: Table<Rarity>,
    mark: Table<Mark>,
    prop: Table<PropKind>,
    sign: Table<SignKind>,
    memory: Table<Memory>,
    peddler: Option<Peddler>,
    mercy: Option<Mercy>,
    long_way: Option<LongWay>,
    line: Vec<StoryLine>,
    layout: Table<Layout>,
}

pub fn parse_file(name: &str, text: &str) -> Result<Node, Flaw> {
    if name.ends_with(".txt") { Ok(layouts::parse(text, 0)) } else { Node::parse(text, 0) }
}

impl Tables {
    /// A later file's row replaces an earlier one of the same name. The error names the file or the row at fault.
    pub fn read(sources: &[Source<'_>]) -> Result<Self, String> {
        let mut tables = Self::default();
        for (file, (name, _)) in parse_all(sources, parse_file)?.iter().zip(sources) {
            tables.add(file).map_err(|flaw| flaw.in_file(name))?;
        }
        tables.finish().map_err(|flaw| flaw.to_string())
    }

    pub(super) fn with_mods(ours: &[Node], rows: &Node) -> Result<Self, Flaw> {
        let mut tables = Self::default();
        ours.iter().chain([rows]).try_for_each(|file| tables.add(file))?;
        tables.finish()
    }

    fn add(&mut self, file: &Node) -> Result<(), Flaw> {
        Ok(self.merge(file.read()?)?)
    }

    fn finish(mut self) -> Result<Self, Flaw> {
        self.resolve_links()?;
        self.check().map(|()| self)
    }

    fn merge(&mut self, file: File) -> Result<(), String> {
        self.layouts.merge(file.layout)?;
        self.hero = file.hero.unwrap_or(self.hero);
        file.limbo.into_iter().for_each(|limbo| self.limbo = limbo);
        self.weapons.merge(file.weapon)?;
        self.missiles.merge(file.missile)?;
        for (kind, mut rows) in
            [(BoonKind::Boon, file.boon), (BoonKind::Keepsake, file.keepsake), (BoonKind::Burden, file.burden)]
        {
            rows.rows_mut().iter_mut().for_each(|row| row.kind = kind);
            self.boons.merge(rows)?;
        }
        self.families.merge(file.family)?;
        self.rarities.merge(file.rarity)?;
        self.marks.merge(file.mark)?;
        self.props.merge(file.prop)?;
        self.signs.merge(file.sign)?;
        self.memories.merge(file.memory)?;
        self.peddler = file.peddler.unwrap_or(self.peddler);
        self.mercy = file.mercy.or(self.mercy);
        self.long_way = file.long_way.or(self.long_way.take());
        self.story.extend(file.line);
        self.upgrades.merge(file.upgrade)?;
        self.enemies.merge(file.enemy)?;
        self.realms.merge(file.realm)
    }

    /// Whether it has signs, and with them all that a profile keeps beyond the Tree.
    pub fn has_signs(&self) -> bool {
        !self.signs.rows().is_empty()
    }

    pub fn of_kind(&self, kind: BoonKind) -> impl Iterator<Item = (Id<Boon>, &Boon)> + Clone {
        self.boons.iter().filter(move |(_, boon)| boon.kind == kind)
    }

    pub fn family_of(&self, boon: Id<Boon>) -> Option<&Family> {
        self.boons[boon].family.as_ref().map(|family| &self.families[family.id])
    }

    pub fn max_rank(&self, boon: Id<Boon>) -> u8 {
        self.family_of(boon).map_or(self.boons[boon].max, |family| family.ranks)
    }

    pub fn has_rarity(&self, boon: Id<Boon>) -> bool {
        self.family_of(boon).is_some_and(|family| family.ranks > 1)
    }

    /// What multiplies a boon's numbers. One with no family is as strong as its rank, but only in its stats.
    pub fn strength(&self, boon: Id<Boon>, rank: u8, rarity: Id<Rarity>) -> f32 {
        let Some(family) = self.family_of(boon) else { return rank.into() };
        let rarity = self.rarities.get(rarity).map_or(1.0, |rarity| rarity.strength);
        rarity + family.rank_strength * f32::from(rank.saturating_sub(1))
    }

    /// Every rank of every Burden.
    pub fn heaviest_load(&self) -> u32 {
        self.of_kind(BoonKind::Burden).map(|(_, burden)| u32::from(burden.max)).sum()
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
rows!(EnemyKind: "enemy", Realm: "realm", Layout: "layout", Family: "family", Rarity: "rarity");
rows!(Mark: "mark", PropKind: "prop", SignKind: "sign", Memory: "memory");
