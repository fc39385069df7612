//! Runs of the Descent that stored no career, as the earnings that their lines of History prove.
//!
//! Those are the runs of rules 1, which came before careers, and the Dailies, which store no earnings at all.

use std::collections::BTreeMap;

use crate::sim::descent::content::Tables;
use crate::sim::descent::{Descent, TICKS_A_TURN};
use crate::sim::{Earnings, Edition, Outcome, Run};
use crate::store::{Profile, Record};

/// A build begins with a class, a background and a modifier.
const CHARACTER: usize = 3;

/// All that a player's runs of a mode have earned, for the start of their next.
pub fn earnings_of(profile: &Profile, mode: &str) -> Vec<Earnings> {
    let records = profile.runs.values().filter(|record| record.mode == mode);
    profile.earnings(mode).into_iter().cloned().chain(proven_by(records)).collect()
}

pub(super) fn needs_proof(record: &Record) -> bool {
    record.mode == Descent::MODE
        && record.flags.taken_over_at.is_none()
        && !record.is_modded()
        && (record.rules == 1 || record.daily.is_some())
}

/// A run that was resumed twice has two lines, with one seed and one character. They count as one run.
pub(super) fn proven_by<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<Earnings> {
    let mut runs: BTreeMap<_, Earnings> = BTreeMap::new();
    for record in records.filter(|record| needs_proof(record)) {
        let Some(earnings) = proof(record) else { continue };
        let run = runs.entry((record.rules, record.seed, record.gathered().get(..CHARACTER))).or_default();
        raise(run, earnings);
    }
    runs.into_values().collect()
}

/// Joins two accounts of one run as a profile does, by keeping the greater of each amount.
pub(super) fn raise(run: &mut Earnings, other: impl IntoIterator<Item = (String, u64)>) {
    for (key, amount) in other {
        run.entry(key).and_modify(|known| *known = amount.max(*known)).or_insert(amount);
    }
}

/// Nothing, for a line that this version cannot read.
fn proof(record: &Record) -> Option<Vec<(String, u64)>> {
    let tables = &Edition::<Descent>::numbered(record.rules)?.tables;
    let ([class, background, modifier], rest) = record.gathered().split_first_chunk::<CHARACTER>()?;
    let class = tables.classes.rows().iter().find(|row| row.name == *class)?;
    let (name, depth, is_won) = (&class.name, u64::from(record.depth), has_won(record, tables));
    let mut earned = vec![
        (format!("run:{name}"), 1),
        ("ended".into(), record.is_finished().into()),
        ("depth".into(), depth),
        ("level".into(), record.level.into()),
        (format!("depth:{name}"), depth),
        (format!("score:{name}"), record.score),
    ];
    if is_won {
        let wins = [format!("win:{name}"), format!("win_as:{background}"), format!("win_with:{modifier}")];
        earned.extend(wins.into_iter().chain(["rank".into(), format!("rank:{name}")]).map(|key| (key, 1)));
        // The turns of a run that went on are not those of its win.
        let is_at_the_win = depth == u64::from(tables.win_depth());
        earned.extend(is_at_the_win.then(|| ("win_turns".into(), (record.ticks / TICKS_A_TURN).into())));
        earned.extend((!is_at_the_win && has_cleared(record, tables)).then(|| (format!("void:{name}"), 1)));
    }
    // A boss holds its floor's stairs until it is dead. `met:` is one more than the kills.
    let is_passed =
        |floor: u8| u64::from(floor) < depth || (is_won && floor == tables.win_depth()) || has_cleared(record, tables);
    let bosses = tables.species.rows().iter().filter(|species| species.is_boss() && is_passed(species.floors[0]));
    earned.extend(bosses.map(|boss| (format!("met:{}", boss.name), 2)));
    earned.extend(death_keys(record, tables).into_iter().map(|key| (key, 1)));
    let kit = class.kit.iter().map(|item| tables[item.id].name.as_str());
    let worn = rest.iter().filter_map(|line| gear_named(line, tables));
    earned.extend(kit.chain(worn).map(|item| (format!("item:{item}"), 1)));
    earned.retain(|(_, amount)| *amount > 0);
    Some(earned)
}

fn has_won(record: &Record, tables: &Tables) -> bool {
    record.outcome == Outcome::Won || record.depth > u32::from(tables.win_depth())
}

/// Whether it killed the boss of the last floor that there is.
fn has_cleared(record: &Record, tables: &Tables) -> bool {
    record.outcome == Outcome::Won && record.depth == u32::from(tables.last_depth()) && killer(record).is_none()
}

/// From a cause such as "Slain by a cave rat on floor 2".
fn killer(record: &Record) -> Option<&str> {
    let (_, rest) = record.cause.as_deref()?.split_once("lain by ")?;
    Some(rest.rsplit_once(" on floor ")?.0)
}

fn death_keys(record: &Record, tables: &Tables) -> Vec<String> {
    let Some(killer) = killer(record) else { return Vec::new() };
    let name = ["a ", "an "].into_iter().find_map(|article| killer.strip_prefix(article)).unwrap_or(killer);
    match tables.species.rows().iter().any(|species| species.name == name) {
        true => vec![format!("slain_by:{name}"), format!("met:{name}")],
        false => Vec::from_iter((name == "fire").then(|| "slain_by:fire".into())),
    }
}

/// The kind in a line such as "Short sword +2". The same list has the perks, which are no gear.
fn gear_named<'t>(line: &str, tables: &'t Tables) -> Option<&'t str> {
    let name = line.split_once(" +").map_or(line, |(name, _)| name);
    let mut gear = tables.items.rows().iter().filter(|item| item.category.is_worn());
    gear.find(|item| item.name.eq_ignore_ascii_case(name)).map(|item| item.name.as_str())
}
