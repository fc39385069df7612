//! The life of a run: launched, saved, resumed, watched, taken over, and filed in History.

use super::actions::TaskError;
use super::options::last_mode;
use super::{Game, Options, Request};
use crate::format::Fault;
use crate::menus::Page;
use crate::menus::viewer::Viewer;
use crate::modes::{Controller, Mode, ModeInfo};
use crate::replay::{Replay, RunFlags};
use crate::settings::Settings;
use crate::sim::Setup;
use crate::store::{self, Record, RunHandle, RunId, SaveStore};

fn seed_from_clock() -> u64 {
    // Nine digits are few enough to read out to a friend.
    xxhash_rust::xxh64::xxh64(&crate::daily::now().as_nanos().to_le_bytes(), 0) % 1_000_000_000
}

fn unusable_model(error: impl std::fmt::Display) -> String {
    format!("a built-in model is unusable: {error}")
}

impl Game {
    /// A first launch plays at once. A later one returns to where the player left off, paused, unless it was asked
    /// for a run that is not the suspended one.
    pub fn launch(mut store: SaveStore, options: &Options) -> Result<Self, String> {
        let (mode, asked) = (options.first_mode(&store.profile)?, options.first_seed());
        let mut game = Self::new(mode, options.seed.unwrap_or_else(seed_from_clock)).map_err(unusable_model)?;
        game.settings = options.overriding(store.load_settings());
        game.kept_settings = game.settings.clone();
        game.controls.bindings = game.settings.bindings;
        let is_returning = store.profile.last_mode.is_some() && options.mode.is_none() && asked.is_none();
        game.store = store;

        let seed = asked.unwrap_or(game.seed);
        let attempt = if options.daily { game.attempt_under_way(mode) } else { None };
        let suspended = game.store.suspended(mode.slot).filter(|run| asked.is_none_or(|seed| seed == run.record.seed));
        let started = match (options.bot, attempt.or(suspended.map(|run| run.id))) {
            (Some(skill), _) => {
                let setup = Setup { daily: options.daily, ..Setup::default() };
                game.mode.restart_for_bot(seed, skill, &setup).map_err(TaskError::Refused)
            }
            (None, Some(id)) => game.resume(mode, id),
            (None, None) => game.begin_run(mode, seed).map(|()| game.menus.extend(is_returning.then_some(Page::Pause))),
        };
        if let Err(TaskError::Refused(why)) = started {
            return Err(why);
        }
        // The address asked for this very run.
        game.requests.clear();
        log::info!("playing {} on seed {}", mode.name, game.mode.record().seed);
        Ok(game)
    }

    /// Where the player was before they began watching.
    pub(super) fn home_mode(&self) -> ModeInfo {
        last_mode(&self.store.profile)
    }

    /// Whether the run on screen belongs in its mode's slot.
    pub(super) fn is_own_live_run(&self) -> bool {
        self.mode.controller() == Controller::Player
            && !self.mode.is_over()
            && self.mode.marks().taken_over_at.is_none()
    }

    /// Saves the run on screen, if it is the player's and has moved since it was last saved.
    pub fn keep(&mut self) {
        self.bank();
        self.store_run(self.is_own_live_run());
        self.store.catch_up(self.handle.id);
    }

    /// Adds what this run has earned to the profile, unless it is a Daily, was taken over or is not the player's.
    pub(super) fn bank(&mut self) {
        self.bank_due_seconds = None;
        if self.mode.controller() == Controller::Player
            && self.mode.marks().taken_over_at.is_none()
            && self.handle.daily.is_none()
        {
            let (origin, earnings) = self.mode.earnings();
            self.store.bank(self.mode.info().name, origin, earnings);
        }
    }

    /// A run that does not stay in the slot goes to History: one that is over, taken over, or being left for a new one.
    fn store_run(&mut self, in_slot: bool) {
        if self.mode.controller() != Controller::Player || self.mode.ticks() == 0 {
            return;
        }
        let (record, entry) = (Record { daily: self.handle.daily, ..self.mode.record() }, self.mode.info());
        let is_leaving_slot = !in_slot && self.is_own_live_run();
        if self.handle.stored_hash == Some(record.hash) && !is_leaving_slot && self.unnoted_attempt().is_none() {
            return;
        }
        let (replay, had_best) = (self.mode.replay(), self.store.profile.best_score(entry.name).is_some());
        if record.marks.taken_over_at.is_none() {
            self.store.note_mode(entry.name);
        }
        if in_slot {
            self.store.suspend(entry.slot, &mut self.handle, record, replay.to_bytes(), self.mode.snapshot());
        } else if record.is_finished() || !replay.is_untouched() {
            self.store.file(entry.slot, &mut self.handle, record, replay.to_bytes());
            if had_best && self.store.profile.is_best(self.handle.id) {
                self.notices.tell("A new personal best.".into());
            }
        }
        self.unnoted_attempt().into_iter().for_each(|board| self.store.note_attempt(board, self.handle.id));
        self.report_attempt();
    }

    /// Saves what the player changed, and passes on what the keeper has to say.
    pub(super) fn keep_settings(&mut self) {
        if self.settings != self.kept_settings {
            self.store.save_settings(&self.kept_settings, &self.settings);
            self.kept_settings = Settings::clone(&self.settings);
        }
        self.controls.bindings = self.settings.bindings;
        for notice in self.store.take_notices() {
            log::warn!("{notice}");
            self.notices.tell(notice);
        }
    }

    /// Saves the run on screen, then shows a mode as `prepare` leaves it. If that fails, the run stays.
    fn change_to(
        &mut self,
        entry: ModeInfo,
        prepare: impl FnOnce(&mut dyn Mode) -> Result<(), Fault>,
    ) -> Result<(), TaskError> {
        self.keep();
        entry.pack.filter(|pack| !pack.is_here()).map_or(Ok(()), |pack| Err(TaskError::Missing(pack)))?;
        if entry.name == self.mode.info().name {
            prepare(self.mode.as_mut()).map_err(|fault| fault.to_string())?;
        } else {
            let known = self.parked.iter().position(|mode| mode.info().name == entry.name);
            if known.is_none() {
                self.parked.push((entry.start)(self.seed, &mut self.models).map_err(unusable_model)?);
            }
            let place = known.unwrap_or(self.parked.len() - 1);
            self.custom_models.cast_in(self.parked[place].as_mut());
            prepare(self.parked[place].as_mut()).map_err(|fault| fault.to_string())?;
            std::mem::swap(&mut self.mode, &mut self.parked[place]);
        }
        (self.handle, self.viewer) = (RunHandle::new(), Viewer::new());
        self.menus.clear();
        self.requests.extend((!self.is_watching()).then_some(Request::ForgetAddress));
        Ok(())
    }

    pub(super) fn begin_run(&mut self, entry: ModeInfo, seed: u64) -> Result<(), TaskError> {
        if entry.name == self.mode.info().name && self.is_own_live_run() {
            self.store_run(false);
            if self.store.profile.runs.contains_key(&self.handle.id) {
                self.notices.tell(store::SET_ASIDE_NOTICE.into());
            }
        }
        self.bank();
        self.store.refresh();
        let earnings: Vec<_> = self.store.profile.earnings(entry.name).into_iter().cloned().collect();
        let daily = self.daily_on(entry, seed);
        self.change_to(entry, |mode| {
            match daily {
                Some(_) => mode.restart_daily(seed),
                None => mode.restart(seed, &earnings.iter().collect::<Vec<_>>()),
            }
            Ok(())
        })?;
        self.handle.daily = daily;
        self.announce_daily();
        Ok(())
    }

    /// To a mode's suspended run, or to a new one if it has none.
    pub(super) fn return_to(&mut self, entry: ModeInfo) -> Result<(), TaskError> {
        self.keep();
        match self.store.suspended(entry.slot) {
            Some(run) => self.resume(entry, run.id),
            None => {
                self.seed = self.seed.wrapping_add(1);
                self.begin_run(entry, self.seed)
            }
        }?;
        self.store.note_mode(entry.name);
        Ok(())
    }

    /// From its mode's slot, or else from History. There it has no snapshot, so it is played to the end of its replay.
    pub(super) fn resume(&mut self, entry: ModeInfo, id: RunId) -> Result<(), TaskError> {
        self.keep();
        let suspended = self.store.suspended(entry.slot).filter(|run| run.id == id);
        let listed_ticks = self.listed(id).map_or(0, |record| record.ticks);
        if let Some(run) = suspended.filter(|run| run.record.ticks >= listed_ticks) {
            self.change_to(entry, |mode| mode.resume(&run))?;
            self.handle = RunHandle::of(run.id, &run.record);
            self.pause();
            return Ok(());
        }
        let record = self.listed(id)?;
        self.watch(self.replay_of(Some(id))?, "that run")?;
        self.mode.seek(u32::MAX);
        self.mode.take_over(self.mode.marks());
        self.handle = RunHandle::of(id, &record);
        if self.is_own_live_run() {
            let (replay, snapshot) = (self.mode.replay().to_bytes(), self.mode.snapshot());
            self.store.suspend(entry.slot, &mut self.handle, record, replay, snapshot);
        }
        self.requests.push(Request::ForgetAddress);
        self.pause();
        Ok(())
    }

    pub(super) fn watch(&mut self, replay: Replay, name: &str) -> Result<(), TaskError> {
        let entry = ModeInfo::of_replay(&replay).map_err(|fault| TaskError::Refused(fault.to_string()));
        entry.and_then(|entry| self.change_to(entry, |mode| mode.watch(replay))).map_err(|setback| match setback {
            TaskError::Refused(why) => format!("cannot use {name}: {why}").into(),
            missing => missing,
        })
    }

    pub(super) fn take_over(&mut self) -> Result<(), String> {
        let Controller::Replay { step, .. } = self.mode.controller() else { return Ok(()) };
        if self.mode.is_over() {
            return Err("this run is over; go back a little to take it over".into());
        }
        let marks = self.mode.marks();
        self.mode.take_over(RunFlags {
            taken_over_at: Some(marks.taken_over_at.map_or(step, |first| first.min(step))),
            ..marks
        });
        self.viewer = Viewer::new();
        self.menus.clear();
        self.requests.push(Request::ForgetAddress);
        self.notices.tell("You have the controls. This run is unranked, and earns nothing.".into());
        Ok(())
    }
}
