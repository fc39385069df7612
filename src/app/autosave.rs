//! Decides when the run, its earnings and the settings are saved, and queues the work.

use super::current_run::CurrentRun;
use crate::daily::Board;
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::settings::Settings;
use crate::sim::Earnings;
use crate::store::{
    Inbox, Record, RunHandle, RunId, SET_ASIDE_NOTICE, SaveQueue, SaveStore, Shared, Subject, Unfinished,
    modded_earnings_key,
};

/// Shards come in showers, and a shower is saved once.
const EARNINGS_DELAY_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum SaveReason {
    /// Nothing is written unless the run has moved since it was last saved.
    Progress,
    /// It goes to History, since a new run is taking its slot.
    Leaving,
    /// It has come back from History, and takes its slot.
    Restored,
}

/// What came of saving a run.
#[derive(Default)]
pub struct Saved {
    pub notices: Vec<&'static str>,
    /// The run, if it is a Daily and was written.
    pub daily: Option<(Board, RunId)>,
}

pub struct Autosave {
    results: Inbox<Saved>,
    /// How long until what was just earned is saved.
    earnings_due_seconds: Option<f32>,
    /// The run whose bid to be the day's attempt is in the queue.
    queued_attempt: Option<RunId>,
    /// The run that has been played since the last pause, during which another window may have been.
    checked_run: Option<RunId>,
    queued_settings: Settings,
    /// What the last finished write left, for the next to compare with.
    written_settings: Shared<Settings>,
}

impl Autosave {
    /// Only what comes to differ from these settings is saved.
    pub fn new(settings: &Settings) -> Self {
        Self {
            results: Inbox::default(),
            earnings_due_seconds: None,
            queued_attempt: None,
            checked_run: None,
            queued_settings: settings.clone(),
            written_settings: Shared::new(settings.clone()),
        }
    }

    pub fn take_result(&mut self) -> Option<Saved> {
        self.results.take()
    }

    pub fn pass_time(&mut self, seconds: f32, current: &CurrentRun, saves: &mut SaveQueue) {
        self.earnings_due_seconds = self.earnings_due_seconds.map(|due| due - seconds);
        if self.earnings_due_seconds.take_if(|due| *due <= 0.0).is_some()
            && let Some(earned) = Earned::by(current)
        {
            saves.run(Some(Subject::Earnings(current.handle.get().id)), |store| earned.write(store));
        }
    }

    /// Each time that play goes on in a ranked Daily, finds out whether another window has taken the attempt meanwhile.
    pub fn check_attempt(&mut self, is_moving: bool, current: &CurrentRun, saves: &mut SaveQueue) {
        let RunHandle { id, daily, .. } = current.handle.get();
        let is_ranked = current.is_own_and_live() && daily.is_some_and(|daily| daily.is_early);
        let checked = std::mem::replace(&mut self.checked_run, is_moving.then_some(id));
        let Some(board) = current.board().filter(|_| is_moving && is_ranked && checked != Some(id)) else { return };
        let (shared, mode) = (current.handle.clone(), current.run().ruleset());
        saves.ask(None, &self.results, move |store| {
            let mut handle = shared.get();
            if store.has_moved_on(mode, handle) {
                handle = RunHandle { daily: handle.daily, ..RunHandle::new() };
            }
            let notices = Vec::from_iter(demote_if_not_the_attempt(board, &mut handle, store));
            shared.set(handle);
            Saved { notices, daily: None }
        });
    }

    /// `before` are the run's milestones before the step.
    pub fn after_step(&mut self, before: [u64; 2], current: &CurrentRun, saves: &mut SaveQueue) {
        let [place, earned] = current.run().milestones();
        let id = current.handle.get().id;
        let is_unclaimed = |board| saves.profile.attempt(board).is_none_or(|attempt| attempt.run != id);
        let is_new_attempt = current.attempted_board().is_some_and(is_unclaimed) && self.queued_attempt != Some(id);
        if place != before[0] || current.run().is_over() || is_new_attempt {
            self.save_run(SaveReason::Progress, current, saves);
        } else if earned != before[1] {
            self.earnings_due_seconds.get_or_insert(EARNINGS_DELAY_SECONDS);
        }
    }

    /// Saves the run and its earnings, if they are the player's, and tries again whatever has failed.
    pub fn save_run(&mut self, reason: SaveReason, current: &CurrentRun, saves: &mut SaveQueue) {
        let (shared, id) = (current.handle.clone(), current.handle.get().id);
        let (earned, run) = (Earned::by(current), RunCopy::of(current, reason));
        self.earnings_due_seconds = None;
        self.queued_attempt = current.attempted_board().map(|_| id);
        saves.ask((reason == SaveReason::Progress).then_some(Subject::Run(id)), &self.results, move |store| {
            let mut handle = shared.get();
            earned.into_iter().for_each(|earned| earned.write(store));
            let saved = run.map(|run| run.write(&mut handle, store)).unwrap_or_default();
            store.retry_failed(handle.id);
            shared.set(handle);
            saved
        });
    }

    pub fn save_settings(&mut self, settings: &Settings, saves: &mut SaveQueue) {
        if *settings != self.queued_settings {
            self.queued_settings = settings.clone();
            let (written, settings) = (self.written_settings.clone(), settings.clone());
            saves.run(Some(Subject::Settings), move |store| {
                store.save_settings(&written.get(), &settings);
                written.set(settings);
            });
        }
    }
}

struct Earned {
    mode: String,
    origin: u64,
    earnings: Earnings,
}

impl Earned {
    fn by(current: &CurrentRun) -> Option<Self> {
        let mode = current.run().ruleset().name;
        current.can_earn().then(|| Self {
            mode: if current.is_modded() { modded_earnings_key(mode) } else { mode.into() },
            origin: current.driver().recording().origin(),
            earnings: current.run().earnings(),
        })
    }

    fn write(self, store: &mut SaveStore) {
        store.add_earnings(&self.mode, self.origin, self.earnings);
    }
}

/// All that saving needs of a run, so that the run can go on meanwhile.
struct RunCopy {
    reason: SaveReason,
    mode: Ruleset,
    record: Record,
    replay: Replay,
    /// Absent if it goes to History: a run that is over, taken over, or being left for a new one.
    snapshot: Option<Vec<u8>>,
    board: Option<Board>,
    attempted_board: Option<Board>,
}

impl RunCopy {
    fn of(current: &CurrentRun, reason: SaveReason) -> Option<Self> {
        let stays_in_slot = current.is_own_and_live() && reason != SaveReason::Leaving;
        (current.is_played() && current.run().has_begun()).then(|| Self {
            reason,
            mode: current.run().ruleset(),
            record: current.driver().record(),
            replay: current.driver().replay(),
            snapshot: stays_in_slot.then(|| current.run().snapshot()),
            board: current.board(),
            attempted_board: current.attempted_board(),
        })
    }

    fn write(self, handle: &mut RunHandle, store: &mut SaveStore) -> Saved {
        let Self { reason, mode, replay, .. } = self;
        let record = Record { daily: handle.daily, ..self.record };
        let new_attempt = self.attempted_board.filter(|board| store.profile.attempt(*board).is_none());
        if handle.stored_hash == Some(record.hash) && new_attempt.is_none() {
            // A copy of a run that has gone on or ended in another window, with nothing added here, is not worth keeping.
            let is_stale = store.has_moved_on(mode, *handle);
            if is_stale || reason == SaveReason::Progress {
                return Saved::default();
            }
        }
        let (mut notices, had_best) = (Vec::new(), store.profile.best_score(mode.name, record.rules).is_some());
        if record.flags.taken_over_at.is_none() && reason != SaveReason::Restored {
            store.note_mode(mode.name);
        }
        if let Some(snapshot) = self.snapshot {
            store.suspend(mode, handle, record, replay.to_bytes(), snapshot);
        } else if record.is_finished() || !replay.is_untouched() {
            store.archive(mode, handle, record, replay.to_bytes());
            notices.extend((had_best && store.profile.is_best(handle.id)).then_some("A new personal best."));
        }
        new_attempt.into_iter().for_each(|board| store.note_attempt(board, handle.id));
        notices.extend(self.board.and_then(|board| demote_if_not_the_attempt(board, handle, store)));
        let history = Unfinished { profile: &store.profile, suspended: &[] };
        let is_set_aside = reason == SaveReason::Leaving && history.get(handle.id).is_some();
        notices.extend(is_set_aside.then_some(SET_ASIDE_NOTICE));
        Saved { notices, daily: self.board.map(|board| (board, handle.id)) }
    }
}

/// Makes a Daily practice once another run is the day's attempt, and returns what to tell the player.
fn demote_if_not_the_attempt(board: Board, handle: &mut RunHandle, store: &SaveStore) -> Option<&'static str> {
    store.profile.attempt(board).filter(|attempt| attempt.run != handle.id)?;
    handle.daily.as_mut().filter(|daily| daily.is_early)?.is_early = false;
    Some("Another window has the ranked attempt, so this run is practice.")
}
