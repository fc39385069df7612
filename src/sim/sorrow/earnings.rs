//! Progress as a profile keeps it: by name and by what was paid, so that it means the same in every edition.

use std::collections::BTreeMap;

use super::progress::{LastRun, MAX_COUNT, Progress};
use super::rules1;
use super::tables::{Tables, Weapon};
use crate::sim::Earnings;
use crate::sim::table::Id;

/// Followed by an upgrade's key. Its number is the shards that it cost.
const PAID: &str = "paid:";
/// The same for a root. Its number is the Souls that the run spent on it.
const SOULS: &str = "souls:";
/// These two are followed by a name, and their number is [`Progress::changes`]: the highest is the latest.
const WEAPON: &str = "weapon:";
const LAST_RUN: &str = "last:";

fn last_run_key(last_run: LastRun, tables: &Tables) -> String {
    match last_run {
        LastRun::None => LAST_RUN.into(),
        LastRun::Fell(realm) => format!("{LAST_RUN}fell:{}", tables.realms[realm].name),
        LastRun::Prevailed(realm) => format!("{LAST_RUN}prevailed:{}", tables.realms[realm].name),
    }
}

impl Progress {
    /// What a run that began with `before` has added.
    pub(super) fn earned_since(&self, before: &Self, tables: &Tables) -> Earnings {
        let changes = if self.changes > before.changes { self.changes } else { 0 };
        let counts: [(&str, u32); _] = [
            ("shards", self.shards_gathered.saturating_sub(before.shards_gathered)),
            ("deaths", self.deaths.saturating_sub(before.deaths)),
            ("realms", if self.realms_beaten > before.realms_beaten { self.realms_beaten.into() } else { 0 }),
            ("taught", (self.taught && !before.taught).into()),
            ("met", (self.met_the_tree && !before.met_the_tree).into()),
            ("accepted", (self.accepted && !before.accepted).into()),
            (&format!("{WEAPON}{}", tables.weapons[self.weapon].name), changes),
            (&last_run_key(self.last_run, tables), changes),
        ];
        let mut earnings: Earnings =
            counts.into_iter().filter(|(_, count)| *count > 0).map(|(key, count)| (key.into(), count.into())).collect();
        for (id, count) in self.owned.iter().filter(|(id, count)| *count > before.owned.get(*id)) {
            let upgrade = &tables.upgrades[id];
            let grown = u64::from(count - before.owned.get(id));
            let (prefix, paid) = if upgrade.is_root() { (SOULS, grown) } else { (PAID, upgrade.shards().into()) };
            earnings.extend([(upgrade.key.clone(), grown), (format!("{prefix}{}", upgrade.key), paid)]);
        }
        if tables.has_signs() {
            earnings.extend(self.records_since(before, tables, PAID, changes));
        }
        earnings
    }

    pub(super) fn from_earnings(runs: &[&Earnings], tables: &Tables) -> Self {
        let each = |key: &str| runs.iter().filter_map(|run| run.get(key).copied()).collect::<Vec<_>>();
        let sum = |key: &str| each(key).into_iter().fold(0, u64::saturating_add).min(MAX_COUNT.into()) as u32;
        let max = |key: &str| each(key).into_iter().max().unwrap_or(0).min(MAX_COUNT.into()) as u32;

        // Of runs that tie, the choice is the same on every machine.
        let rank = |latest: &Latest| (latest.changes, latest.last_run.rank(), latest.weapon.index());
        let Latest { changes, weapon, last_run } =
            runs.iter().map(|run| Latest::of(run, tables)).max_by_key(rank).unwrap_or_default();
        // Souls spent on roots that this edition lacks stand as its first root, so that none is spent twice.
        let is_foreign = |key: &str| tables.upgrades.rows().iter().all(|upgrade| upgrade.key != key);
        let foreign = runs.iter().copied().flatten().filter(|(key, _)| key.strip_prefix(SOULS).is_some_and(is_foreign));
        let mut foreign_roots =
            foreign.fold(0u32, |sum, (_, souls)| sum.saturating_add((*souls).min(u8::MAX.into()) as u32));
        let owned = tables.upgrades.rows().iter().map(|upgrade| {
            let standing_in = if upgrade.is_root() { std::mem::take(&mut foreign_roots) } else { 0 };
            sum(&upgrade.key).saturating_add(standing_in).min(u8::MAX.into()) as u8
        });

        let progress = Self {
            shards_gathered: 0,
            realms_beaten: max("realms").min(u8::MAX.into()) as u8,
            owned: owned.collect(),
            deaths: sum("deaths"),
            taught: sum("taught") > 0,
            met_the_tree: sum("met") > 0,
            accepted: sum("accepted") > 0,
            weapon,
            last_run,
            changes,
            ..Self::from_records(runs, tables, PAID)
        };
        let progress = progress.bounded(tables);
        // The purse is what was found less what was paid, whatever the upgrades cost now.
        let gathered =
            i64::from(sum("shards")) - i64::from(sum("spent")) - shards_paid(runs) - progress.balance(tables);
        Self { shards_gathered: gathered.clamp(0, MAX_COUNT.into()) as u32, ..progress }
    }
}

/// The weapon in hand and the last run's ending, as one run left them.
#[derive(Default)]
struct Latest {
    changes: u32,
    weapon: Id<Weapon>,
    last_run: LastRun,
}

impl Latest {
    fn of(run: &Earnings, tables: &Tables) -> Self {
        let packed = run.get(rules1::LATEST_KEY).map(|packed| rules1::unpack_latest(*packed));
        let newest = |prefix: &str, packed: Option<(&str, u64)>| {
            let named = run.iter().filter_map(|(key, changes)| Some((key.strip_prefix(prefix)?, *changes)));
            named
                .chain(packed)
                .max_by_key(|(_, changes)| *changes)
                .map(|(name, changes)| (name.to_owned(), changes))
                .unwrap_or_default()
        };
        let (weapon, changes) = newest(WEAPON, packed.as_ref().map(|(weapon, _, changes)| (*weapon, *changes)));
        let (ending, _) = newest(LAST_RUN, packed.as_ref().map(|(_, ending, changes)| (ending.as_str(), *changes)));
        let mut endings = tables.realms.ids().flat_map(|realm| [LastRun::Fell(realm), LastRun::Prevailed(realm)]);
        Self {
            changes: changes.min(MAX_COUNT.into()) as u32,
            weapon: tables.weapons.find(&weapon).unwrap_or_default(),
            last_run: endings
                .find(|known| last_run_key(*known, tables)[LAST_RUN.len()..] == ending)
                .unwrap_or_default(),
        }
    }
}

impl LastRun {
    fn rank(self) -> (u8, u8) {
        match self {
            Self::None => (0, 0),
            Self::Fell(realm) => (1, realm.index()),
            Self::Prevailed(realm) => (2, realm.index()),
        }
    }
}

/// A branch that was bought in two runs is paid for once. One that this edition lacks stays paid for.
fn shards_paid(runs: &[&Earnings]) -> i64 {
    let mut prices: BTreeMap<&str, u64> = BTreeMap::new();
    for run in runs {
        let recorded = run.iter().filter_map(|(key, price)| Some((key.strip_prefix(PAID)?, *price)));
        let is_unrecorded =
            |key: &str| run.get(key).is_some_and(|count| *count > 0) && !run.contains_key(&format!("{PAID}{key}"));
        for (key, price) in recorded.chain(rules1::PRICES.into_iter().filter(|(key, _)| is_unrecorded(key))) {
            prices.entry(key).and_modify(|known| *known = price.min(*known)).or_insert(price);
        }
    }
    prices.values().map(|price| (*price).min(MAX_COUNT.into()) as i64).sum()
}
