//! The life of a run: launched, saved, resumed, watched, taken over, and filed in History.

use super::{Game, Options, Request};
use crate::format::Fault;
use crate::menus::Page;
use crate::menus::viewer::Viewer;
use crate::modes::{Entry, Hands, MODES, Mode};
use crate::replay::{Marks, Replay};
use crate::settings::Settings;
use crate::sim::Setup;
use crate::store::{self, Keeper, Profile, RunId, Ticket};

pub fn last_mode(profile: &Profile) -> Entry {
    profile.last_mode.as_deref().and_then(|name| Entry::named(name).ok()).unwrap_or(MODES[0])
}

fn seed_from_clock() -> u64 {
    // Nine digits are few enough to read out to a friend.
    xxhash_rust::xxh64::xxh64(&store::now().as_nanos().to_le_bytes(), 0) % 1_000_000_000
}

fn unusable_model(error: impl std::fmt::Display) -> String {
    format!("a built-in model is unusable: {error}")
}

impl Game {
    /// A first launch plays at once. A later one returns to where the player left off, paused, unless it was asked
    /// for a run that is not the suspended one.
    pub fn launch(mut keeper: Keeper, options: &Options) -> Result<Self, String> {
        let (mode, seed) =
            (options.mode.unwrap_or(last_mode(&keeper.profile)), options.seed.unwrap_or_else(seed_from_clock));
        let mut game = Self::new(mode, seed).map_err(unusable_model)?;
        game.settings = options.overriding(keeper.load_settings());
        game.kept_settings = game.settings.clone();
        game.controls.bindings = game.settings.bindings;

        let is_wanted =
            |run: &store::Suspended| options.bot.is_none() && options.seed.is_none_or(|seed| seed == run.record.seed);
        let suspended = keeper.suspended(mode.slot).filter(is_wanted);
        let is_returning = keeper.profile.last_mode.is_some() && options.mode.is_none() && options.seed.is_none();
        if let Some(run) = &suspended {
            game.mode.resume(run).map_err(|fault| format!("cannot resume the saved run: {fault}"))?;
            game.ticket = Ticket::of(run.id, &run.record);
        } else if let Some(skill) = options.bot {
            game.mode.restart_for_bot(seed, skill, &Setup::default())?;
        } else {
            game.mode.restart(seed, &keeper.profile.earnings(mode.name));
        }
        log::info!("playing {} on seed {}", mode.name, game.mode.record().seed);
        game.menus.extend((options.bot.is_none() && (suspended.is_some() || is_returning)).then_some(Page::Pause));
        game.keeper = keeper;
        Ok(game)
    }

    /// Where the player was before they began watching.
    pub(super) fn home_mode(&self) -> Entry {
        last_mode(&self.keeper.profile)
    }

    /// Whether the run on screen belongs in its mode's slot.
    pub(super) fn is_own_live_run(&self) -> bool {
        self.mode.hands() == Hands::Player && !self.mode.is_over() && self.mode.marks().taken_over_at.is_none()
    }

    /// Saves the run on screen, if it is the player's and has moved since it was last saved.
    pub fn keep(&mut self) {
        self.bank();
        self.store_run(self.is_own_live_run());
        self.keeper.catch_up(self.ticket.id);
    }

    /// Adds what this run has earned to the profile, unless it was taken over or is not the player's.
    pub(super) fn bank(&mut self) {
        self.bank_due_seconds = None;
        if self.mode.hands() == Hands::Player && self.mode.marks().taken_over_at.is_none() {
            let (origin, earnings) = self.mode.earnings();
            self.keeper.bank(self.mode.entry().name, origin, earnings);
        }
    }

    /// A run that does not stay in the slot goes to History: one that is over, taken over, or being left for a new one.
    fn store_run(&mut self, in_slot: bool) {
        if self.mode.hands() != Hands::Player || self.mode.ticks() == 0 {
            return;
        }
        let (record, entry) = (self.mode.record(), self.mode.entry());
        let is_leaving_slot = !in_slot && self.is_own_live_run();
        if self.ticket.stored_hash == Some(record.hash) && !is_leaving_slot {
            return;
        }
        let (replay, had_best) = (self.mode.replay(), self.keeper.profile.best_score(entry.name).is_some());
        if record.marks.taken_over_at.is_none() {
            self.keeper.note_mode(entry.name);
        }
        if in_slot {
            self.keeper.suspend(entry.slot, &mut self.ticket, record, replay.to_bytes(), self.mode.snapshot());
        } else if record.is_finished() || !replay.is_untouched() {
            self.keeper.file(entry.slot, &mut self.ticket, record, replay.to_bytes());
            if had_best && self.keeper.profile.is_best(self.ticket.id) {
                self.notices.tell("A new personal best.".into());
            }
        }
    }

    /// Saves what the player changed, and passes on what the keeper has to say.
    pub(super) fn keep_settings(&mut self) {
        if self.settings != self.kept_settings {
            self.keeper.save_settings(&self.kept_settings, &self.settings);
            self.kept_settings = Settings::clone(&self.settings);
        }
        self.controls.bindings = self.settings.bindings;
        for notice in self.keeper.take_notices() {
            log::warn!("{notice}");
            self.notices.tell(notice);
        }
    }

    /// Saves the run on screen, then shows a mode as `prepare` leaves it. If that fails, the run stays.
    fn change_to(
        &mut self,
        entry: Entry,
        prepare: impl FnOnce(&mut dyn Mode) -> Result<(), Fault>,
    ) -> Result<(), String> {
        self.keep();
        self.missing_pack = entry.pack.filter(|pack| !pack.is_here());
        if self.missing_pack.is_some() {
            return Err("it has yet to download".into());
        }
        if entry.name == self.mode.entry().name {
            prepare(self.mode.as_mut()).map_err(|fault| fault.to_string())?;
        } else {
            let known = self.parked.iter().position(|mode| mode.entry().name == entry.name);
            if known.is_none() {
                self.parked.push((entry.start)(self.seed, &mut self.models).map_err(unusable_model)?);
            }
            let place = known.unwrap_or(self.parked.len() - 1);
            prepare(self.parked[place].as_mut()).map_err(|fault| fault.to_string())?;
            std::mem::swap(&mut self.mode, &mut self.parked[place]);
        }
        (self.ticket, self.viewer) = (Ticket::new(), Viewer::new());
        self.menus.clear();
        self.requests.extend((!self.is_watching()).then_some(Request::ForgetAddress));
        Ok(())
    }

    pub(super) fn begin_run(&mut self, entry: Entry, seed: u64) -> Result<(), String> {
        if entry.name == self.mode.entry().name && self.is_own_live_run() {
            self.store_run(false);
            if self.keeper.profile.runs.contains_key(&self.ticket.id) {
                self.notices.tell(store::SET_ASIDE_NOTICE.into());
            }
        }
        self.bank();
        self.keeper.refresh();
        let earnings: Vec<_> = self.keeper.profile.earnings(entry.name).into_iter().cloned().collect();
        self.change_to(entry, |mode| {
            mode.restart(seed, &earnings.iter().collect::<Vec<_>>());
            Ok(())
        })
    }

    /// To a mode's suspended run, or to a new one if it has none.
    pub(super) fn return_to(&mut self, entry: Entry) -> Result<(), String> {
        self.keep();
        self.keeper.note_mode(entry.name);
        let Some(run) = self.keeper.suspended(entry.slot) else {
            self.seed = self.seed.wrapping_add(1);
            return self.begin_run(entry, self.seed);
        };
        self.change_to(entry, |mode| mode.resume(&run))?;
        self.ticket = Ticket::of(run.id, &run.record);
        self.pause();
        Ok(())
    }

    /// An unfinished run in History has no snapshot, so it is played to the end of its replay.
    pub(super) fn resume_from_history(&mut self, id: RunId) -> Result<(), String> {
        let record = self.listed(id)?;
        let entry = Entry::named(&record.mode)?;
        if self.keeper.suspended(entry.slot).is_some_and(|run| run.id == id && run.record.ticks >= record.ticks) {
            return self.return_to(entry);
        }
        self.watch(self.replay_of(Some(id))?, "that run")?;
        self.mode.seek(u32::MAX);
        self.mode.take_over(self.mode.marks());
        self.ticket = Ticket::of(id, &record);
        if self.is_own_live_run() {
            let (replay, snapshot) = (self.mode.replay().to_bytes(), self.mode.snapshot());
            self.keeper.suspend(entry.slot, &mut self.ticket, record, replay, snapshot);
        }
        self.requests.push(Request::ForgetAddress);
        self.pause();
        Ok(())
    }

    pub fn watch(&mut self, replay: Replay, name: &str) -> Result<(), String> {
        let entry = Entry::of_replay(&replay).map_err(|fault| fault.to_string());
        entry
            .and_then(|entry| self.change_to(entry, |mode| mode.watch(replay)))
            .map_err(|why| format!("cannot use {name}: {why}"))
    }

    pub(super) fn take_over(&mut self) -> Result<(), String> {
        let Hands::Replay { step, .. } = self.mode.hands() else { return Ok(()) };
        if self.mode.is_over() {
            return Err("this run is over; go back a little to take it over".into());
        }
        let marks = self.mode.marks();
        self.mode.take_over(Marks {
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
