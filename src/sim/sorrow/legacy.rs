//! What outlasts a run: shards, Souls, and what the Tree of Sorrow has grown from them.

use serde::{Deserialize, Serialize};

use super::{Realm, Weapon};
use crate::sim::Earnings;

pub const MAX_SOULS: u8 = 4;
const MAX_COUNT: u64 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upgrade {
    RenewalsEdge,
    RespitesCrush,
    CatharticChain,
    SwordMastery,
    AxeMastery,
    BowMastery,
    MentalVigor,
    PathfindersGrace,
    DescideriumHeart,
    ReclaimingForce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Shards(u32),
    Soul,
}

impl Upgrade {
    pub const ALL: [Self; 10] = [
        Self::RenewalsEdge,
        Self::RespitesCrush,
        Self::CatharticChain,
        Self::SwordMastery,
        Self::AxeMastery,
        Self::BowMastery,
        Self::MentalVigor,
        Self::PathfindersGrace,
        Self::DescideriumHeart,
        Self::ReclaimingForce,
    ];

    /// Its name, its key in a profile, what it needs, and its price.
    fn entry(self) -> (&'static str, &'static str, Option<Self>, Price) {
        use Price::{Shards, Soul};
        match self {
            Self::RenewalsEdge => ("Renewal’s Edge", "sword_heavy", None, Shards(100)),
            Self::RespitesCrush => ("Respite’s Crush", "axe_heavy", None, Shards(100)),
            Self::CatharticChain => ("Cathartic Chain", "bow_heavy", None, Shards(100)),
            Self::SwordMastery => ("Sword Mastery", "sword_mastery", Some(Self::RenewalsEdge), Shards(100)),
            Self::AxeMastery => ("Axe Mastery", "axe_mastery", Some(Self::RespitesCrush), Shards(100)),
            Self::BowMastery => ("Bow Mastery", "bow_mastery", Some(Self::CatharticChain), Shards(100)),
            Self::MentalVigor => ("Mental Vigor", "attack_speed", Some(Self::RenewalsEdge), Shards(50)),
            Self::PathfindersGrace => ("Pathfinder’s Grace", "speed", Some(Self::RenewalsEdge), Shards(50)),
            Self::DescideriumHeart => ("Desciderium Heart", "heart", None, Soul),
            Self::ReclaimingForce => ("Reclaiming Force", "force", None, Soul),
        }
    }

    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn needs(self) -> Option<Self> {
        self.entry().2
    }

    pub fn price(self) -> Price {
        self.entry().3
    }
}

/// How the last run ended, which the Tree speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Unheard,
    Fell(Realm),
    Prevailed(Realm),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legacy {
    /// Ever, spent or not.
    pub shards_gathered: u32,
    /// Each gave one Soul.
    pub realms_beaten: u8,
    /// How many of each of [`Upgrade::ALL`].
    pub owned: [u8; Upgrade::ALL.len()],
    pub deaths: u32,
    pub taught: bool,
    pub met_the_tree: bool,
    /// The Tree's last dialogue has been heard.
    pub accepted: bool,
    pub weapon: Weapon,
    pub fate: Fate,
    /// Rises whenever the weapon or the fate changes, so that the latest of several runs' can be told.
    pub changes: u32,
}

impl Legacy {
    pub fn count(&self, upgrade: Upgrade) -> u8 {
        self.owned[upgrade as usize]
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.count(upgrade) > 0
    }

    pub fn roots(&self) -> u8 {
        self.count(Upgrade::DescideriumHeart) + self.count(Upgrade::ReclaimingForce)
    }

    /// Unspent.
    pub fn souls(&self) -> u8 {
        self.realms_beaten.saturating_sub(self.roots())
    }

    /// Unspent. Shards that were spent in two runs buy both things, and leave a debt.
    pub fn balance(&self) -> i64 {
        let paid = |upgrade: Upgrade| {
            if let (true, Price::Shards(price)) = (self.has(upgrade), upgrade.price()) { price } else { 0 }
        };
        i64::from(self.shards_gathered) - i64::from(Upgrade::ALL.into_iter().map(paid).sum::<u32>())
    }

    pub fn shards(&self) -> u32 {
        self.balance().max(0) as u32
    }

    pub fn can_buy(&self, upgrade: Upgrade) -> bool {
        match upgrade.price() {
            Price::Shards(price) => {
                !self.has(upgrade) && upgrade.needs().is_none_or(|needed| self.has(needed)) && self.shards() >= price
            }
            Price::Soul => self.souls() > 0,
        }
    }

    /// A root that was taken twice is named twice.
    pub fn upgrades(&self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().flat_map(|upgrade| std::iter::repeat_n(upgrade, self.count(upgrade).into()))
    }

    pub fn is_open(&self, realm: Realm) -> bool {
        self.taught && realm as u8 <= self.realms_beaten
    }

    /// Within the bounds that the rules rely on, whatever a file said.
    pub(super) fn bounded(mut self) -> Self {
        // One Soul can be spent in two runs, and still grows only one root.
        let mut souls = self.realms_beaten.min(MAX_SOULS);
        for (upgrade, count) in Upgrade::ALL.into_iter().zip(&mut self.owned) {
            *count = (*count).min(if upgrade.price() == Price::Soul { souls } else { 1 });
            souls -= if upgrade.price() == Price::Soul { *count } else { 0 };
        }
        let [shards_gathered, deaths, changes] =
            [self.shards_gathered, self.deaths, self.changes].map(|count| count.min(MAX_COUNT as u32));
        Self { shards_gathered, deaths, changes, realms_beaten: self.realms_beaten.min(MAX_SOULS), ..self }
    }

    /// What a run that began with `before` has added.
    pub(super) fn earned_since(&self, before: &Self) -> Earnings {
        let fate = match self.fate {
            Fate::Unheard => 0,
            Fate::Fell(realm) => 1 + realm as u64,
            Fate::Prevailed(realm) => 5 + realm as u64,
        };
        let latest = (u64::from(self.changes) << 8) | (fate << 4) | self.weapon as u64;
        let counts = [
            ("shards", self.shards_gathered.saturating_sub(before.shards_gathered).into()),
            ("deaths", self.deaths.saturating_sub(before.deaths).into()),
            ("realms", u64::from(self.realms_beaten > before.realms_beaten) * u64::from(self.realms_beaten)),
            ("taught", (self.taught && !before.taught).into()),
            ("met", (self.met_the_tree && !before.met_the_tree).into()),
            ("accepted", (self.accepted && !before.accepted).into()),
            ("latest", u64::from(self.changes > before.changes) * latest),
        ];
        let bought = Upgrade::ALL
            .map(|upgrade| (upgrade.entry().1, self.count(upgrade).saturating_sub(before.count(upgrade)).into()));
        counts
            .into_iter()
            .chain(bought)
            .filter(|(_, count)| *count > 0)
            .map(|(key, count)| (key.into(), count))
            .collect()
    }

    pub(super) fn from_earnings(runs: &[&Earnings]) -> Self {
        let each = |key: &'static str| runs.iter().filter_map(move |run| run.get(key).copied());
        let sum = |key| each(key).fold(0, u64::saturating_add).min(MAX_COUNT);
        let latest = each("latest").max().unwrap_or(0);
        let fate = match (latest >> 4) as usize & 15 {
            code @ 1..=4 => Fate::Fell(Realm::ALL[code - 1]),
            code @ 5..=8 => Fate::Prevailed(Realm::ALL[code - 5]),
            _ => Fate::Unheard,
        };
        let legacy = Self {
            shards_gathered: sum("shards") as u32,
            realms_beaten: each("realms").max().unwrap_or(0).min(MAX_SOULS.into()) as u8,
            owned: Upgrade::ALL.map(|upgrade| sum(upgrade.entry().1).min(MAX_SOULS.into()) as u8),
            deaths: sum("deaths") as u32,
            taught: sum("taught") > 0,
            met_the_tree: sum("met") > 0,
            accepted: sum("accepted") > 0,
            weapon: Weapon::ALL.get(latest as usize & 15).copied().unwrap_or_default(),
            fate,
            changes: (latest >> 8).min(MAX_COUNT) as u32,
        };
        legacy.bounded()
    }
}
