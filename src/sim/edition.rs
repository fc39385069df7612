//! An edition of a mode's rules: a whole set of tables, frozen once released, and how its runs are saved and hashed.
//!
//! One simulation serves every edition. A run holds its own for life, so a later one changes nothing that it does.

use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::Xxh64;

use super::data::{Flaw, Node};
use super::modding::{Added, ModTables};
use super::packed::{self, Packed, Sink};
use super::{Earnings, Run, Setup};

/// The number of each mode's [`Run::test_edition`].
#[cfg(test)]
pub const TEST_RULES: u32 = 900;
const MAX_JSON_BYTES: usize = 8 << 20;
/// A run borrows its tables for good, so each set that mods make stays until the game ends.
const MAX_MODDED: usize = 1000;

pub struct Edition<R: Run> {
    /// From 1. Replays, saves and boards name it.
    pub rules: u32,
    /// The first day whose Daily is played under it, as `YYYY-MM-DD`.
    pub first_daily: &'static str,
    pub tables: R::Tables,
    pub encoding: Encoding,
    /// Lists what its hash covers, so that a field added later moves nothing.
    pub hashed: fn(&R, &mut Sink<'_>),
    /// What mods have added to the edition of this number, and their names.
    pub mods: Option<(ModTables, Vec<String>)>,
    /// Its own files, once a mod has needed them, and the editions that mods have made of it.
    files: OnceLock<Result<Vec<Node>, String>>,
    modded: Mutex<Vec<&'static Self>>,
}

/// How a run's start and its snapshots are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// The layout that the mode's `rules1.rs` freezes.
    Rules1,
    /// Deflated JSON, which names its fields. One that is missing is read as its default.
    Json,
}

impl<R: Run> Edition<R> {
    pub fn first(tables: R::Tables, hashed: fn(&R, &mut Sink<'_>)) -> Self {
        Self { encoding: Encoding::Rules1, ..Self::later(1, "", tables, hashed) }
    }

    /// Any after the first. An empty `first_daily` gives it every day's Daily.
    pub fn later(rules: u32, first_daily: &'static str, tables: R::Tables, hashed: fn(&R, &mut Sink<'_>)) -> Self {
        let (mods, files, modded) = Default::default();
        Self { rules, first_daily, tables, encoding: Encoding::Json, hashed, mods, files, modded }
    }

    /// One that follows the first, and has the Dailies from 2027 on.
    #[cfg(test)]
    pub fn for_tests(tables: R::Tables, hashed: fn(&R, &mut Sink<'_>)) -> Self {
        Self::later(TEST_RULES, "2027-01-01", tables, hashed)
    }

    pub fn numbered(rules: u32) -> Option<&'static Self> {
        #[cfg(test)]
        if rules == TEST_RULES {
            return Some(R::test_edition());
        }
        R::editions().iter().find(|edition| edition.rules == rules)
    }

    /// Each one's number and first Daily. This and the next two read no tables.
    pub fn calendar() -> impl Iterator<Item = (u32, &'static str)> {
        (1..).zip(R::FIRST_DAILIES.iter().copied())
    }

    pub fn first_daily_under(rules: u32) -> Option<&'static str> {
        #[cfg(test)]
        if rules == TEST_RULES {
            return Some(R::test_edition().first_daily);
        }
        Self::calendar().find(|(number, _)| *number == rules).map(|(_, day)| day)
    }

    /// The number that a player asked for, or else the newest.
    pub fn choose_rules(rules: Option<u32>) -> Result<u32, String> {
        let newest = R::FIRST_DAILIES.len() as u32;
        let rules = rules.unwrap_or(newest);
        let refusal = || format!("the {} has no rules {rules}; this version's newest are {newest}", R::MODE);
        Self::first_daily_under(rules).map(|_| rules).ok_or_else(refusal)
    }

    pub fn chosen(rules: Option<u32>) -> Result<&'static Self, String> {
        Ok(Self::numbered(Self::choose_rules(rules)?).unwrap_or_else(R::newest))
    }

    /// The same, with mods' rows over its own.
    pub fn chosen_with(rules: Option<u32>, mods: Option<&ModTables>) -> Result<&'static Self, String> {
        let edition = Self::chosen(rules)?;
        mods.map_or(Ok(edition), |mods| edition.with_mods(mods).map_err(|flaw| flaw.to_string()))
    }

    pub fn with_mods(&self, mods: &ModTables) -> Result<&'static Self, Flaw> {
        let mut made = self.modded.lock().unwrap_or_else(PoisonError::into_inner);
        match made.iter().find(|edition| edition.mods.as_ref().is_some_and(|(tables, _)| tables == mods)) {
            Some(edition) => Ok(edition),
            None if made.len() >= MAX_MODDED => {
                Err(String::from("too many mods have been loaded; restart the game").into())
            }
            None => self.build_with(mods).inspect(|edition| made.push(edition)),
        }
    }

    /// Rules 1's way of saving and hashing has no room for what a mod can use, so it borrows that of rules 2.
    pub fn build_with(&self, mods: &ModTables) -> Result<&'static Self, Flaw> {
        let (rows, names) = mods.open()?;
        let tables = R::MOD_RULES.ok_or_else(no_mods::<R>)?.build(self.files()?, &rows)?;
        let hashed = Self::chosen(Some(self.rules.max(2)))?.hashed;
        Ok(Box::leak(Box::new(Self {
            mods: Some((mods.clone(), names)),
            ..Self::later(self.rules, "", tables, hashed)
        })))
    }

    /// Puts a mod's files, numbered from 1, over those of the mods before it.
    pub fn add_mod(&self, earlier: Option<&ModTables>, name: &str, files: &[Node]) -> Added {
        let keep = |mods: &ModTables| self.with_mods(mods).map(|edition| &edition.tables);
        let add = || R::MOD_RULES.ok_or_else(no_mods::<R>)?.add(self.files()?, earlier, name, files, &keep);
        add().unwrap_or_else(Added::refused)
    }

    pub fn files(&self) -> Result<&[Node], String> {
        let read = || (R::MOD_RULES.ok_or_else(no_mods::<R>)?.files)(self.rules);
        self.files.get_or_init(read).as_deref().map_err(String::clone)
    }

    pub fn mod_names(&self) -> &[String] {
        self.mods.as_ref().map_or(&[], |(_, names)| names)
    }

    /// Of a [`Self::calendar`], the edition that has a day's Daily.
    pub fn of_day(calendar: impl IntoIterator<Item = (u32, &'static str)>, day: &str) -> u32 {
        calendar.into_iter().filter(|(_, first_daily)| *first_daily <= day).last().map_or(1, |(rules, _)| rules)
    }

    /// False for one that came before its mode had a Daily: a later one has all of its days.
    pub fn has_daily_under(rules: u32) -> bool {
        let keeps_days = |first| !Self::calendar().any(|(later, from)| later > rules && from <= first);
        R::HAS_DAILY && Self::first_daily_under(rules).is_some_and(keeps_days)
    }

    pub fn has_daily(&self) -> bool {
        self.mods.is_none() && Self::has_daily_under(self.rules)
    }

    pub fn new_run(&'static self, seed: u64, start: &R::Start) -> R {
        R::starting(self, seed, start)
    }

    /// For a player whose earlier runs, under any edition, earned these.
    pub fn start_after(&self, earnings: &[&Earnings]) -> R::Start {
        R::start_after(&self.tables, earnings)
    }

    pub fn daily_start(&self, seed: u64) -> R::Start {
        R::daily_start(&self.tables, seed)
    }

    /// For a bot. The error names what this mode does not have.
    pub fn start_with(&self, seed: u64, setup: &Setup) -> Result<R::Start, String> {
        let foreign = setup.options.keys().find(|name| R::OPTIONS.iter().all(|option| option.name != **name));
        match (foreign, setup.daily) {
            (Some(name), _) => Err(format!("--{name} means nothing in the {}", R::MODE)),
            (None, false) => R::start_for_bot(&self.tables, setup),
            (None, true) if self.has_daily() => Ok(self.daily_start(seed)),
            (None, true) => Err(format!("rules {} of the {} have no Daily", self.rules, R::MODE)),
        }
    }

    pub fn hash(&self, run: &R) -> u64 {
        let mut hasher = Xxh64::new(0);
        (self.hashed)(run, &mut |bytes| hasher.update(bytes));
        hasher.digest()
    }

    /// A start or a whole run.
    pub fn encode(&self, value: &(impl Packed + Serialize)) -> Vec<u8> {
        match self.encoding {
            Encoding::Rules1 => packed::to_bytes(value),
            Encoding::Json => miniz_oxide::deflate::compress_to_vec(&serde_json::to_vec(value).unwrap_or_default(), 1),
        }
    }

    /// A run is not ready to play until [`Run::restore`] has checked it.
    pub fn decode<T: Packed + DeserializeOwned>(&self, bytes: &[u8]) -> Option<T> {
        match self.encoding {
            Encoding::Rules1 => packed::from_bytes(bytes),
            Encoding::Json => {
                let json = miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, MAX_JSON_BYTES).ok()?;
                serde_json::from_slice(&json).ok()
            }
        }
    }
}

fn no_mods<R: Run>() -> String {
    format!("the {} takes no tables from mods", R::MODE)
}

/// What a run holds between being decoded and being restored.
impl<R: Run> Default for &'static Edition<R> {
    fn default() -> Self {
        R::newest()
    }
}

impl<R: Run> fmt::Debug for Edition<R> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} rules {}", R::MODE, self.rules)
    }
}
