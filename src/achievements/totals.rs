//! Earnings added up, so that a goal is judged without going through every run again.

use std::collections::BTreeMap;

use super::proven::{needs_proof, proven_by, raise};
use crate::sim::career::{Count, Goal};
use crate::sim::descent::Descent;
use crate::sim::{Earnings, Run};
use crate::store::{Profile, Record};

/// One mode's.
#[derive(Clone, Default)]
pub struct Totals {
    sums: Earnings,
    bests: Earnings,
}

impl Totals {
    /// It also counts two things under keys that a goal can name: the kills of each creature, and the keepsakes.
    fn add(&mut self, run: &Earnings) {
        for (key, amount) in run.iter().filter(|(_, amount)| **amount > 0) {
            self.count(key, *amount);
            if let Some(creature) = key.strip_prefix("met:").filter(|_| *amount > 1) {
                self.count(&format!("slew:{creature}"), amount - 1);
            } else if let Some(keepsake) = key.strip_prefix("paid:keepsake/") {
                self.count(&format!("keepsake:{keepsake}"), 1);
            }
        }
    }

    fn count(&mut self, key: &str, amount: u64) {
        if let Some((sum, best)) = self.sums.get_mut(key).zip(self.bests.get_mut(key)) {
            (*sum, *best) = (sum.saturating_add(amount), amount.max(*best));
        } else {
            self.sums.insert(key.into(), amount);
            self.bests.insert(key.into(), amount);
        }
    }

    pub fn sum(&self, key: &str) -> u64 {
        self.sums.get(key).copied().unwrap_or(0)
    }

    pub fn best(&self, key: &str) -> u64 {
        self.bests.get(key).copied().unwrap_or(0)
    }

    pub fn progress(&self, goal: &Goal) -> u64 {
        goal.progress(&[if goal.count == Count::Sum { &self.sums } else { &self.bests }])
    }
}

/// Tells one run's part of a profile from the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunKey {
    pub mode: &'static str,
    /// Where its earnings are stored.
    pub origin: u64,
    pub rules: u32,
    pub seed: u64,
}

impl RunKey {
    fn has_record(self, record: &Record) -> bool {
        (record.seed, record.rules, record.mode.as_str()) == (self.seed, self.rules, self.mode)
    }
}

/// The totals of every mode.
#[derive(Clone, Default)]
pub struct Ledger(BTreeMap<String, Totals>);

impl Ledger {
    /// Of every run but one. This goes through the whole profile.
    pub fn without(run: RunKey, profile: &Profile) -> Self {
        let mut ledger = Self::default();
        other_earnings(run, profile).for_each(|(mode, earnings)| ledger.add(mode, earnings));
        ledger.add_records(other_records(run, profile));
        ledger
    }

    /// A number that changes whenever [`Self::without`] would, and costs far less. Earnings and records only ever rise.
    pub fn stamp_without(run: RunKey, profile: &Profile) -> u64 {
        let amounts = other_earnings(run, profile).flat_map(|(_, earnings)| earnings.values().copied());
        let lines = other_records(run, profile).map(|record| record.hash ^ u64::from(record.is_finished()));
        amounts.chain(lines).fold(0, u64::wrapping_add)
    }

    /// With the run that was left out, and whatever it has earned that is not yet stored.
    pub fn with(&self, run: RunKey, unsaved: &Earnings, profile: &Profile) -> Self {
        let (mut ledger, mut earnings) = (self.clone(), unsaved.clone());
        let stored = profile.earned.get(run.mode).and_then(|runs| runs.get(&run.origin));
        raise(&mut earnings, stored.cloned().unwrap_or_default());
        ledger.add(run.mode, &earnings);
        ledger.add_records(profile.runs.values().filter(|record| run.has_record(record)));
        ledger
    }

    pub(super) fn of_mode(&self, mode: &str) -> &Totals {
        static NONE: Totals = Totals { sums: Earnings::new(), bests: Earnings::new() };
        self.0.get(mode).unwrap_or(&NONE)
    }

    fn add(&mut self, mode: &str, earnings: &Earnings) {
        self.0.entry(mode.into()).or_default().add(earnings);
    }

    fn add_records<'a>(&mut self, records: impl Iterator<Item = &'a Record>) {
        proven_by(records).iter().for_each(|earnings| self.add(Descent::MODE, earnings));
    }
}

fn other_earnings(run: RunKey, profile: &Profile) -> impl Iterator<Item = (&str, &Earnings)> {
    profile.earned.iter().flat_map(move |(mode, runs)| {
        let others = runs.iter().filter(move |(origin, _)| (mode.as_str(), **origin) != (run.mode, run.origin));
        others.map(|(_, earnings)| (mode.as_str(), earnings))
    })
}

fn other_records(run: RunKey, profile: &Profile) -> impl Iterator<Item = &Record> {
    profile.runs.values().filter(move |record| needs_proof(record) && !run.has_record(record))
}
