//! Progress as a profile keeps it: by name and by what was paid, so that it means the same in every edition.

use std::collections::BTreeMap;

use super::progress::{LastRun, MAX_COUNT, Progress};
use super::rules1;
use super::tables::Tables;
use crate::sim::Earnings;

/// Followed by an upgrade's key. Its number is the shards that it cost.
const PAID: &str = "paid:";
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
            earnings.insert(upgrade.key.clone(), (count - before.owned.get(id)).into());
            earnings.insert(format!("{PAID}{}", upgrade.key), upgrade.shards().into());
        }
        earnings
    }

    pub(super) fn from_earnings(runs: &[&Earnings], tables: &Tables) -> Self {
        let each = |key: &str| runs.iter().filter_map(|run| run.get(key).copied()).collect::<Vec<_>>();
        let sum = |key: &str| each(key).into_iter().fold(0, u64::saturating_add).min(MAX_COUNT.into()) as u32;
        let max = |key: &str| each(key).into_iter().max().unwrap_or(0).min(MAX_COUNT.into()) as u32;

        let mut stamps: BTreeMap<String, u64> = BTreeMap::new();
        let packed = each("latest").into_iter().max().map(rules1::unpack_latest).into_iter();
        let unpacked = packed.flat_map(|(weapon, last, stamp)| {
            [(format!("{WEAPON}{weapon}"), stamp), (format!("{LAST_RUN}{last}"), stamp)]
        });
        let named =
            runs.iter().copied().flatten().filter(|(key, _)| key.starts_with(WEAPON) || key.starts_with(LAST_RUN));
        for (key, stamp) in named.map(|(key, stamp)| (key.clone(), *stamp)).chain(unpacked) {
            stamps.entry(key).and_modify(|known| *known = stamp.max(*known)).or_insert(stamp);
        }
        let weapons = tables.weapons.iter().map(|(id, weapon)| (id, format!("{WEAPON}{}", weapon.name)));
        let endings = tables.realms.ids().flat_map(|realm| [LastRun::Fell(realm), LastRun::Prevailed(realm)]);
        let endings = endings.chain([LastRun::None]).map(|ending| (ending, last_run_key(ending, tables)));

        let progress = Self {
            shards_gathered: 0,
            realms_beaten: max("realms").min(u8::MAX.into()) as u8,
            owned: tables.upgrades.rows().iter().map(|upgrade| sum(&upgrade.key).min(u8::MAX.into()) as u8).collect(),
            deaths: sum("deaths"),
            taught: sum("taught") > 0,
            met_the_tree: sum("met") > 0,
            accepted: sum("accepted") > 0,
            weapon: latest(weapons, &stamps),
            last_run: latest(endings, &stamps),
            changes: stamps.values().copied().max().unwrap_or(0).min(MAX_COUNT.into()) as u32,
        };
        let progress = progress.bounded(tables);
        // The purse is what was found less what was paid, whatever the upgrades cost now.
        let gathered = i64::from(sum("shards")) - shards_paid(runs) - progress.balance(tables);
        Self { shards_gathered: gathered.clamp(0, MAX_COUNT.into()) as u32, ..progress }
    }
}

/// Of things and their keys, the one with the highest stamp.
fn latest<T: Default>(keyed: impl Iterator<Item = (T, String)>, stamps: &BTreeMap<String, u64>) -> T {
    let stamped = keyed.filter_map(|(thing, key)| Some((thing, stamps.get(&key)?)));
    stamped.max_by_key(|(_, stamp)| **stamp).map(|(thing, _)| thing).unwrap_or_default()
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
