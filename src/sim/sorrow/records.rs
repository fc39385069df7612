//! What a profile keeps beside the Tree, by name: keepsakes, Burdens, Mercy, memories, and what the story remembers.

use super::counts::Counts;
use super::entities::Cause;
use super::progress::{Facts, MAX_COUNT, Progress};
use super::tables::Tables;
use crate::sim::Earnings;
use crate::sim::table::{Row, Table};

/// Each is followed by a row's name. These two are summed over runs, and of the rest the highest counts.
const MEETINGS: &str = "meetings:";
const WINS: &str = "wins:";
const HEAVIEST: &str = "heaviest:";
const MEMORY: &str = "memory:";
const BEST_ROOM: &str = "best:";
const KEEPSAKE: &str = "keepsake/";
/// Each is followed by a value, and its number is [`Progress::changes`]: the highest is the latest.
const CARRIED: &str = "carried:";
const BURDENS: &str = "burdens:";
const MERCY: &str = "mercy:";
const FACTS: &str = "facts:";

/// The rows that have risen, each with what `amount` makes of its counts now and before.
fn risen<T: Row>(prefix: &str, table: &Table<T>, [now, before]: [&Counts<T>; 2], amount: fn(u8, u8) -> u8) -> Earnings {
    let risen = now.iter().filter(|(id, count)| *count > before.get(*id));
    risen.map(|(id, count)| (format!("{prefix}{}", table[id].name()), amount(count, before.get(id)).into())).collect()
}

fn counted<T: Row>(prefix: &str, table: &Table<T>, runs: &[&Earnings], fold: fn(u64, u64) -> u64) -> Counts<T> {
    let mut counts = Counts::default();
    for (name, amount) in with_prefix(runs, prefix) {
        if let Some(id) = table.find(name) {
            counts.set(id, fold(counts.get(id).into(), amount).min(u8::MAX.into()) as u8);
        }
    }
    counts
}

fn with_prefix<'a>(runs: &[&'a Earnings], prefix: &str) -> impl Iterator<Item = (&'a str, u64)> {
    runs.iter().copied().flatten().filter_map(move |(key, amount)| Some((key.strip_prefix(prefix)?, *amount)))
}

impl Facts {
    fn written(&self, tables: &Tables) -> String {
        let names = [
            self.killer.map_or("", |killer| killer.name(tables)),
            &tables.weapons[self.weapon].name,
            self.family.map_or("", |family| &tables.families[family].name),
            self.memory.map_or("", |memory| &tables.memories[memory].name),
        ];
        let flags = [self.at_boss, self.near_win, self.new_best, self.long_way, self.was_offered_mercy];
        let flags = flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u32::from(flag));
        format!("{}|{}|{}|{}|{flags}", names.join("|"), self.room, self.falls_in_a_row, self.stalled)
    }

    fn read(text: &str, tables: &Tables) -> Option<Self> {
        let [killer, weapon, family, memory, room, falls, stalled, flags, ..] = text.split('|').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let hazard = [Cause::Fire, Cause::Glass].into_iter().find(|cause| cause.name(tables) == killer);
        let flags: u32 = flags.parse().ok()?;
        let [at_boss, near_win, new_best, long_way, was_offered_mercy] =
            std::array::from_fn(|bit| flags >> bit & 1 == 1);
        Some(Self {
            killer: tables.enemies.find(killer).map(Cause::Foe).or(hazard),
            weapon: tables.weapons.find(weapon).unwrap_or_default(),
            family: tables.families.find(family),
            memory: tables.memories.find(memory),
            room: room.parse().ok()?,
            falls_in_a_row: falls.parse().ok()?,
            stalled: stalled.parse().ok()?,
            at_boss,
            near_win,
            new_best,
            long_way,
            was_offered_mercy,
        })
    }
}

impl Progress {
    /// `paid` begins the key of whatever is bought once. `changes` is zero if there have been none.
    pub(super) fn records_since(&self, before: &Self, tables: &Tables, paid: &str, changes: u32) -> Earnings {
        let (added, highest) = (|now, before| now - before, |now, _| now);
        let burdens: Vec<_> =
            self.burdens.iter().map(|(id, rank)| format!("{}={rank}", tables.boons[id].name)).collect();
        let mut earnings = Earnings::from(
            [
                ("spent".into(), self.shards_spent.saturating_sub(before.shards_spent)),
                ("mercy_deaths".into(), self.deaths_with_mercy.saturating_sub(before.deaths_with_mercy)),
                (format!("{CARRIED}{}", self.keepsake.map_or("", |keepsake| &tables.boons[keepsake].name)), changes),
                (format!("{BURDENS}{}", burdens.join("|")), changes),
                (format!("{MERCY}{}", self.mercy), changes),
                (format!("{FACTS}{}", self.facts.map(|facts| facts.written(tables)).unwrap_or_default()), changes),
            ]
            .map(|(key, amount)| (key, u64::from(amount))),
        );
        let bought =
            self.keepsakes.iter().filter(|(id, _)| !before.keepsakes.has(*id)).map(|(id, _)| &tables.boons[id]);
        earnings.extend(bought.map(|keepsake| (format!("{paid}{KEEPSAKE}{}", keepsake.name), keepsake.price.into())));
        earnings.extend(risen(MEETINGS, &tables.enemies, [&self.meetings, &before.meetings], added));
        earnings.extend(risen(WINS, &tables.enemies, [&self.wins, &before.wins], added));
        earnings.extend(risen(HEAVIEST, &tables.weapons, [&self.heaviest, &before.heaviest], highest));
        earnings.extend(risen(MEMORY, &tables.memories, [&self.memories, &before.memories], highest));
        earnings.extend(risen(BEST_ROOM, &tables.realms, [&self.best_rooms, &before.best_rooms], highest));
        earnings.retain(|_, amount| *amount > 0);
        earnings
    }

    pub(super) fn from_records(runs: &[&Earnings], tables: &Tables, paid: &str) -> Self {
        let latest =
            |prefix| with_prefix(runs, prefix).max_by_key(|(value, changes)| (*changes, *value)).unwrap_or_default().0;
        let mut burdens = Counts::default();
        for (name, rank) in latest(BURDENS).split('|').filter_map(|burden| burden.split_once('=')) {
            tables.boons.find(name).zip(rank.parse().ok()).into_iter().for_each(|(id, rank)| burdens.set(id, rank));
        }
        let deaths = runs.iter().filter_map(|run| run.get("mercy_deaths").copied()).fold(0, u64::saturating_add);
        Self {
            keepsakes: counted(&format!("{paid}{KEEPSAKE}"), &tables.boons, runs, u64::max),
            keepsake: tables.boons.find(latest(CARRIED)),
            burdens,
            heaviest: counted(HEAVIEST, &tables.weapons, runs, u64::max),
            mercy: latest(MERCY) == "true",
            deaths_with_mercy: deaths.min(MAX_COUNT.into()) as u32,
            memories: counted(MEMORY, &tables.memories, runs, u64::max),
            meetings: counted(MEETINGS, &tables.enemies, runs, u64::saturating_add),
            wins: counted(WINS, &tables.enemies, runs, u64::saturating_add),
            best_rooms: counted(BEST_ROOM, &tables.realms, runs, u64::max),
            facts: Facts::read(latest(FACTS), tables),
            ..Self::default()
        }
    }
}
