//! Works out, from what is stored, which run the player means: a new one, a suspended one or one from History.

use super::options::{Options, last_mode};
use crate::achievements::earnings_of;
use crate::daily::{Board, Day};
use crate::later::{Code, NotHere};
use crate::modes::{ModeInfo, RunSource};
use crate::replay::Replay;
use crate::replay::link::Purpose;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::Setup;
use crate::sim::modding::ModTables;
use crate::store::{Daily, Profile, Record, RunHandle, RunId, SaveStore, Unfinished, modded_earnings_key};

/// Where the player has asked to go.
#[derive(Clone)]
pub enum Destination {
    NewRun(Ruleset),
    SameSeed {
        mode: Ruleset,
        seed: u64,
        rules: u32,
    },
    /// The seed, edition and mods of a modded run, whose replay alone holds them.
    SameMods(Box<Replay>),
    SameModsAs(RunId),
    /// Its suspended run, or a new one if it has none.
    Mode(Ruleset),
    /// Where they were before they began watching.
    LastMode,
    /// Today's: its first attempt until that is over, and after it practice.
    Daily(Ruleset),
    Resume(Ruleset, RunId),
    /// A run of History.
    Watch(RunId, Purpose),
    Seed(Ruleset, u64),
}

impl Destination {
    /// Under the run's own edition.
    pub fn same_seed(run: &Record) -> Result<Self, String> {
        Ok(Self::SameSeed { mode: Ruleset::named(&run.mode)?, seed: run.seed, rules: run.rules })
    }
}

#[derive(PartialEq)]
pub enum ArrivalKind {
    New,
    /// From its mode's slot.
    Resumed,
    /// From History.
    Restored,
    /// To be watched or raced, with its player's name if it came from a board.
    Replay(Purpose, Option<String>),
}

/// How a run takes its place on screen.
pub struct Arrival {
    pub kind: ArrivalKind,
    pub handle: RunHandle,
    pub is_paused: bool,
    /// The player has launched the game again, and asked for nothing in particular.
    pub is_homecoming: bool,
    /// The next launch returns to this mode.
    pub is_chosen_mode: bool,
}

impl Arrival {
    fn new(kind: ArrivalKind, handle: RunHandle) -> Self {
        let is_paused = matches!(kind, ArrivalKind::Resumed | ArrivalKind::Restored);
        Self { kind, handle, is_paused, is_homecoming: false, is_chosen_mode: false }
    }
}

pub struct Plan {
    pub mode: Ruleset,
    pub source: RunSource,
    /// What a refusal calls it.
    pub name: String,
    pub arrival: Arrival,
}

/// A run that has no file name.
pub const THAT_RUN: &str = "that run";

pub fn refusal(name: &str, why: impl std::fmt::Display) -> String {
    format!("cannot use {name}: {why}")
}

fn is_undownloaded(mode: Ruleset) -> bool {
    ModeInfo::of(mode).pack.is_some_and(|pack| !pack.is_here())
}

impl Plan {
    fn new(mode: Ruleset, source: RunSource, kind: ArrivalKind, handle: RunHandle) -> Self {
        Self { mode, source, name: THAT_RUN.into(), arrival: Arrival::new(kind, handle) }
    }

    pub fn watch(replay: Replay, name: &str, purpose: Purpose, player: Option<String>) -> Result<Self, String> {
        let mode = Ruleset::of_replay(&replay).map_err(|fault| refusal(name, fault))?;
        let plan = Self::new(mode, RunSource::Watch(replay), ArrivalKind::Replay(purpose, player), RunHandle::new());
        Ok(Self { name: name.into(), ..plan })
    }

    /// A server may be anyone's, so what it sent must be a run of that board, and of a bounded length.
    pub fn watch_entry(board: Board, bytes: &[u8], player: Option<String>) -> Result<Self, String> {
        let mode = Ruleset::named(board.mode)?;
        let replay = Replay::within(mode.max_daily_steps(), bytes).map_err(|fault| refusal(THAT_RUN, fault))?;
        // A mode's tables, which say how its Dailies begin, are among the extras too.
        if is_undownloaded(mode) && !Code::Extras.is_here() {
            return Err(refusal(THAT_RUN, NotHere));
        }
        if replay.header.rules != board.rules || !(mode.is_daily)(&replay, board.day.seed()) {
            return Err(refusal(THAT_RUN, format!("it is not of the Daily of {}", board.day)));
        }
        Self::watch(replay, THAT_RUN, Purpose::Watch, player)
    }
}

pub fn listed(profile: &Profile, id: RunId) -> Result<&Record, String> {
    profile.runs.get(&id).ok_or("that run is no longer in History".into())
}

#[derive(Clone, Copy)]
pub struct Planner {
    pub today: Day,
    /// For a new run.
    pub seed: u64,
    /// The edition of new runs, in the modes that have it.
    pub rules: Option<u32>,
}

impl Planner {
    /// A first launch plays at once. A later one has the run that the player left, behind the home screen, unless it
    /// was asked for another.
    pub fn plan_launch(self, options: &Options, store: &mut SaveStore) -> Result<Plan, String> {
        options.mods.iter().for_each(|guest| store.add_guest(guest.clone()));
        let shelf = store.refresh_mods(self.rules);
        // Whoever names a mod wants to play it.
        let named = shelf.entries.iter().filter(|entry| !entry.slot.is_kept && !options.daily);
        let modded = Vec::from_iter(named.flat_map(|entry| &entry.modes));
        let is_modded = |mode: Ruleset| modded.iter().any(|other| other.name == mode.name);
        let mode = options.first_mode(&store.profile)?;
        let mode = if options.mode.is_none() && is_undownloaded(mode) { RULESETS[0] } else { mode };
        let mode = modded.first().filter(|_| options.mode.is_none() && !is_modded(mode)).map_or(mode, |first| **first);
        let asked = if options.daily { Some(self.today.seed()) } else { options.seed };
        let seed = asked.unwrap_or(self.seed);
        if let Some(skill) = options.bot {
            let rules = if options.daily { Some(Board::of(mode, self.today).rules) } else { self.rules_for(mode) };
            let mods = shelf.tables(mode).filter(|_| !options.daily);
            let setup = Setup { daily: options.daily, rules, mods, ..Setup::default() };
            return Ok(Plan::new(mode, RunSource::Bot { seed, skill, setup }, ArrivalKind::New, RunHandle::new()));
        }
        let unfinished = Unfinished { profile: &store.profile, suspended: &[] };
        let has_played = store.profile.last_mode.is_some() || unfinished.left_for(0, mode.name).is_some();
        let is_returning = has_played && options.mode.is_none() && asked.is_none() && !is_modded(mode);
        let attempt = if options.daily { self.attempt_under_way(mode, store) } else { None };
        let edition = self.rules.and_then(|_| (mode.choose_rules)(self.rules_for(mode)).ok());
        // A Daily that is asked for has the edition of its day.
        let is_wanted = |run: &Record| match asked {
            Some(seed) if seed != run.seed => false,
            _ if is_modded(mode) && !run.is_modded() => false,
            Some(_) if run.daily.is_some() => true,
            // A run may have the day's seed from before its mode had a Daily.
            _ if options.daily => false,
            _ => edition.is_none_or(|rules| rules == run.rules),
        };
        let mut plan = match attempt.or(store.suspended(mode).filter(|run| is_wanted(&run.record)).map(|run| run.id)) {
            Some(id) => resume(mode, id, store)?,
            None => self.new_run(mode, seed, store),
        };
        plan.arrival.is_homecoming = is_returning;
        Ok(plan)
    }

    /// `None` if the run on screen, which is `playing`, is the one meant.
    pub fn plan(self, destination: Destination, playing: RunId, store: &mut SaveStore) -> Result<Option<Plan>, String> {
        Ok(Some(match destination {
            Destination::NewRun(mode) => self.new_run(mode, self.seed, store),
            Destination::SameSeed { mode, seed, rules } => self.run_with(mode, seed, Some(rules), None, store),
            Destination::SameMods(replay) => {
                let (mode, header) = (Ruleset::named(&replay.header.mode)?, &replay.header);
                self.run_with(mode, header.seed, Some(header.rules), replay.mods.clone(), store)
            }
            Destination::SameModsAs(id) => {
                let replay = store.replay(id).map_err(|why| refusal(THAT_RUN, why))?;
                return self.plan(Destination::SameMods(replay.into()), playing, store);
            }
            Destination::Mode(mode) => self.enter_mode(mode, store)?,
            Destination::LastMode => {
                let mut plan = self.enter_mode(last_mode(&store.profile), store)?;
                plan.arrival.is_paused = true;
                plan
            }
            Destination::Daily(mode) => match self.attempt_under_way(mode, store) {
                Some(id) if id == playing => return Ok(None),
                Some(id) => resume(mode, id, store)?,
                None => self.new_run(mode, self.today.seed(), store),
            },
            Destination::Resume(mode, id) => resume(mode, id, store)?,
            Destination::Seed(mode, seed) => self.new_run(mode, seed, store),
            Destination::Watch(id, purpose) => {
                Plan::watch(store.replay(id).map_err(|why| refusal(THAT_RUN, why))?, THAT_RUN, purpose, None)?
            }
        }))
    }

    fn rules_for(self, mode: Ruleset) -> Option<u32> {
        self.rules.filter(|rules| (mode.choose_rules)(Some(*rules)).is_ok())
    }

    fn enter_mode(self, mode: Ruleset, store: &mut SaveStore) -> Result<Plan, String> {
        let mut plan = match store.suspended(mode) {
            Some(run) => resume(mode, run.id, store)?,
            None => self.new_run(mode, self.seed, store),
        };
        plan.arrival.is_chosen_mode = true;
        Ok(plan)
    }

    /// With the mods as their files now stand.
    fn new_run(self, mode: Ruleset, seed: u64, store: &mut SaveStore) -> Plan {
        let mods = store.refresh_mods(self.rules).tables(mode);
        self.run_with(mode, seed, None, mods, store)
    }

    /// A run on a Daily's seed is that Daily however it was asked for, so that practice of it is never ranked.
    fn run_with(
        self,
        mode: Ruleset,
        seed: u64,
        rules: Option<u32>,
        mods: Option<ModTables>,
        store: &mut SaveStore,
    ) -> Plan {
        store.refresh();
        let has_daily = rules.map_or(mode.has_daily, mode.has_daily_under);
        let board = Day::of_seed(seed, self.today).filter(|_| has_daily).map(|day| Board::of(mode, day));
        let daily = board.map(|board| Daily {
            day: board.day,
            is_early: board.day == self.today && store.profile.attempt(board).is_none(),
        });
        let source = match board {
            Some(board) => RunSource::Daily { rules: rules.unwrap_or(board.rules), seed },
            None => {
                let mut earnings = earnings_of(&store.profile, mode.name);
                let modded = mods.iter().flat_map(|_| store.profile.earnings(&modded_earnings_key(mode.name)));
                earnings.extend(modded.cloned());
                RunSource::New { rules: rules.or(self.rules_for(mode)), seed, earnings, mods }
            }
        };
        Plan::new(mode, source, ArrivalKind::New, RunHandle { daily, ..RunHandle::new() })
    }

    /// Today's attempt, if it is unfinished and can be found. Before there is one, the character that was made for it.
    fn attempt_under_way(self, mode: Ruleset, store: &mut SaveStore) -> Option<RunId> {
        store.refresh();
        let (suspended, profile) = (&store.list_suspended(), &store.profile);
        let is_for_today =
            |run: &Record| run.mode == mode.name && run.daily.is_some_and(|daily| daily.day == self.today);
        match profile.attempt(profile.board(mode, self.today)) {
            Some(attempt) => Unfinished { profile, suspended }.get(attempt.run).map(|_| attempt.run),
            None => suspended.iter().find(|(_, run)| is_for_today(run)).map(|(id, _)| *id),
        }
    }
}

/// From its mode's slot, or else from History. There it has no snapshot, so it is played to the end of its replay.
fn resume(mode: Ruleset, id: RunId, store: &mut SaveStore) -> Result<Plan, String> {
    let (suspended, record) = (store.suspended(mode).filter(|run| run.id == id), store.profile.runs.get(&id));
    if let Some(run) = suspended.filter(|run| record.is_none_or(|listed| run.record.ticks >= listed.ticks)) {
        let source = RunSource::Snapshot { replay: run.replay, snapshot: run.snapshot };
        return Ok(Plan::new(mode, source, ArrivalKind::Resumed, RunHandle::of(id, &run.record)));
    }
    let record = listed(&store.profile, id)?;
    if record.is_finished() {
        return Err("that run has ended in another window".into());
    }
    let handle = RunHandle::of(id, record);
    let replay = store.replay(id).map_err(|why| refusal(THAT_RUN, why))?;
    Ok(Plan::new(mode, RunSource::EndOf(replay), ArrivalKind::Restored, handle))
}
