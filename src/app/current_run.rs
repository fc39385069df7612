//! The run on screen: whose it is, what it counts for, and the views that can show it.

use std::sync::Arc;

use super::custom_models::CustomModels;
use super::race::Race;
use crate::daily::{Board, Day, Verdict};
use crate::menus::Page;
use crate::menus::viewer::Viewer;
use crate::menus::welcome::Wait;
use crate::modes::{AnyRun, Controller, Driver, Loading, Mode, ModeInfo, RunSource};
use crate::mods::Shelf;
use crate::render::{Models, Scene};
use crate::replay::RunFlags;
use crate::ruleset::{RULESETS, Ruleset};
use crate::settings::Settings;
use crate::sim::{Input, Setup, Skill};
use crate::store::{Daily, Profile, RunHandle, Shared, Unfinished};
use crate::view::{Feedback, Figure, Slot};

/// What sets a run apart from an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    RankedDaily,
    /// The day's attempt, whose board has closed.
    LateDaily,
    Practice,
    TakenOver,
    /// With no ghost, as after a restart.
    Race,
    /// To this percentage of the game's speed.
    Slowed(u8),
    Assisted(&'static str),
}

impl Standing {
    pub fn label(self) -> String {
        match self {
            Self::RankedDaily => "Daily · Ranked".into(),
            Self::LateDaily => "Daily · Board closed".into(),
            Self::Practice => "Daily · Practice".into(),
            Self::TakenOver => "Taken over · Unranked".into(),
            Self::Race => "Race · Unranked".into(),
            Self::Slowed(percent) => format!("{percent}% speed · Unranked"),
            Self::Assisted(assist) => format!("{assist} · Unranked"),
        }
    }
}

/// The player's run and menus, as they were when a replay took their place.
pub struct Departure {
    pub mode: Box<dyn Mode>,
    pub handle: Shared<RunHandle>,
    pub pages: Vec<Page>,
    pub wait: Option<Wait>,
}

pub struct CurrentRun {
    pub mode: Box<dyn Mode>,
    /// Each save brings it up to date.
    pub(super) handle: Shared<RunHandle>,
    pub(super) viewer: Viewer,
    /// The latest, which is on while its run is on screen.
    pub(super) race: Option<Race>,
    /// Modes that were loaded and then left.
    other_modes: Vec<Box<dyn Mode>>,
    custom_models: CustomModels,
}

impl CurrentRun {
    pub(super) fn new(mode: Box<dyn Mode>) -> Self {
        let (handle, viewer) = (Shared::new(RunHandle::new()), Viewer::new());
        Self { mode, handle, viewer, race: None, other_modes: Vec::new(), custom_models: CustomModels::default() }
    }

    pub fn driver(&self) -> &dyn Driver {
        self.mode.driver()
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.driver().run()
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.driver().controller(), Controller::Replay { .. })
    }

    pub(super) fn is_played(&self) -> bool {
        self.driver().controller() == Controller::Player
    }

    pub(super) fn is_of(&self, mode: Ruleset) -> bool {
        self.run().ruleset().name == mode.name
    }

    pub(super) fn is_turn_based(&self) -> bool {
        self.run().ruleset().about.is_turn_based()
    }

    /// Whether the player has played it from its start.
    pub(super) fn is_own(&self) -> bool {
        self.is_played() && self.driver().flags().taken_over_at.is_none()
    }

    pub(super) fn is_modded(&self) -> bool {
        self.driver().recording().mods.is_some()
    }

    /// A Daily stores no earnings, and nor does a run that is not the player's own.
    pub(super) fn can_earn(&self) -> bool {
        self.is_own() && self.board().is_none()
    }

    /// Whether it belongs in its mode's save slot.
    pub(super) fn is_own_and_live(&self) -> bool {
        self.is_own() && !self.run().is_over()
    }

    /// The game speed as its record counts it. Slowing a game that waits for the player anyway is no assist.
    pub(super) fn counted_speed(&self, settings: &Settings) -> u8 {
        if self.is_turn_based() { 100 } else { settings.game_speed }
    }

    /// Whether it will be ranked, in words, if it is a Daily.
    pub(super) fn daily_notice(&self, settings: &Settings) -> Option<String> {
        let Daily { day, is_early } = self.handle.get().daily?;
        Some(match (is_early, self.counted_speed(settings) < 100) {
            (true, false) => format!("The Daily of {day}. This attempt is ranked."),
            (true, true) => format!("The Daily of {day}. At this game speed it is unranked."),
            (false, _) => format!("Practice of the Daily of {day}. It is unranked."),
        })
    }

    /// What the run being played counts for, unless it is an ordinary one. Of one that is watched, only its assist.
    pub(super) fn standing(&self, settings: &Settings, profile: &Profile, today: Day) -> Option<Standing> {
        let (handle, flags) = (self.handle.get(), self.driver().flags());
        // A lower speed counts from the next tick, if there is one.
        let speed = if self.run().is_over() { 100 } else { self.counted_speed(settings) }.min(flags.speed_percent);
        let is_listed = |board| {
            let mut verdicts = profile.attempt(board).into_iter().flat_map(|attempt| attempt.verdicts.values());
            verdicts.any(|verdict| matches!(verdict, Verdict::Listed { .. }))
        };
        let assisted = self.driver().assist().map(Standing::Assisted);
        match handle.daily.zip(self.board()) {
            _ if !self.is_played() => assisted,
            _ if flags.is_race() => Some(Standing::Race),
            _ if flags.taken_over_at.is_some() => Some(Standing::TakenOver),
            Some((daily, board)) if !profile.attempt(board).map_or(daily.is_early, |first| first.run == handle.id) => {
                Some(Standing::Practice)
            }
            _ if assisted.is_some() => assisted,
            _ if speed < 100 => Some(Standing::Slowed(speed)),
            Some((daily, board)) if daily.day < today.before() && !is_listed(board) => Some(Standing::LateDaily),
            Some(_) => Some(Standing::RankedDaily),
            None => None,
        }
    }

    /// Its board, if it is a Daily.
    pub fn board(&self) -> Option<Board> {
        let day = self.handle.get().daily?.day;
        Some(Board { mode: self.run().ruleset().name, day, rules: self.driver().recording().header.rules })
    }

    /// Its board, if it has been played enough to be the day's attempt. To open it and look costs nothing.
    pub(super) fn attempted_board(&self) -> Option<Board> {
        let has_acted = self.is_played() && self.run().ticks() > 0 && !self.driver().recording().is_untouched();
        self.board().filter(|_| has_acted && self.handle.get().daily.is_some_and(|daily| daily.is_early))
    }

    /// Shows another run, of any mode. If that fails, this one stays.
    pub(super) fn replace(&mut self, driver: Box<dyn Driver>, models: &mut Models) -> Result<(), String> {
        let ruleset = driver.run().ruleset();
        if self.is_of(ruleset) {
            return self.mode.set_driver(driver);
        }
        let known = self.other_modes.iter().position(|mode| mode.driver().run().ruleset().name == ruleset.name);
        let mut mode = match known {
            Some(index) => {
                self.other_modes[index].set_driver(driver)?;
                self.other_modes.swap_remove(index)
            }
            None => (ModeInfo::of(ruleset).load_view)(driver, models)?,
        };
        self.custom_models.apply_to(mode.as_mut());
        self.other_modes.push(std::mem::replace(&mut self.mode, mode));
        Ok(())
    }

    /// Shows a mode that was put by, in place of the one of its rules.
    pub(super) fn bring_back(&mut self, mut mode: Box<dyn Mode>) {
        let name = mode.driver().run().ruleset().name;
        self.custom_models.apply_to(mode.as_mut());
        self.other_modes.push(std::mem::replace(&mut self.mode, mode));
        self.other_modes.retain(|other| other.driver().run().ruleset().name != name);
    }

    /// The home screen's scene is the first mode's, which is loaded for it if need be.
    pub(super) fn draw_title(&mut self, seconds: f32, aspect: f32, models: &mut Models, scene: &mut Scene) {
        let (ruleset, info) = (RULESETS[0], ModeInfo::of(RULESETS[0]));
        let is_first = |mode: &dyn Mode| mode.driver().run().ruleset().name == ruleset.name;
        if !self.is_of(ruleset) && !self.other_modes.iter().any(|mode| is_first(mode.as_ref())) {
            let run = (info.load_run)(RunSource::New { rules: None, seed: 1, earnings: Vec::new(), mods: None });
            let mut mode = run.and_then(Loading::finish).and_then(|driver| (info.load_view)(driver, models)).ok();
            mode.iter_mut().for_each(|mode| self.custom_models.apply_to(mode.as_mut()));
            self.other_modes.extend(mode);
        }
        let modes = std::iter::once(&self.mode).chain(&self.other_modes);
        modes.filter(|mode| is_first(mode.as_ref())).for_each(|mode| mode.draw_title(seconds, aspect, scene));
    }

    pub(super) fn race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.id == self.handle.get().id)
    }

    fn racing(&mut self) -> Option<(&mut Race, &dyn Mode)> {
        self.race()?;
        Some((self.race.as_mut()?, self.mode.as_ref()))
    }

    /// Runs one tick. Returns what a race has to tell of it.
    pub(super) fn step(&mut self, input: Input, feedback: &mut Feedback) -> Option<String> {
        self.mode.step(input, feedback);
        self.racing().and_then(|(race, mode)| race.follow(mode.driver().run(), mode.driver().flags()))
    }

    pub(super) fn animate(&mut self, seconds: f32, feedback: &mut Feedback) {
        self.mode.animate(seconds, feedback);
        self.racing().into_iter().for_each(|(race, mode)| race.animate(mode, seconds));
    }

    pub(super) fn draw(&self, lag: f32, aspect: f32, scene: &mut Scene) {
        self.mode.draw(lag, aspect, scene);
        self.race().iter().for_each(|race| race.draw(self.mode.as_ref(), lag, scene));
    }

    /// True once, when a race is over and its ending would show.
    pub(super) fn take_race_result(&mut self) -> bool {
        self.racing().is_some_and(|(race, mode)| mode.input_context().is_menu() && race.take_result())
    }

    /// The player plays the seed and the start of the replay being watched, against it.
    pub(super) fn begin_race(&mut self, today: Day, unfinished: Unfinished<'_>) -> Result<(), String> {
        let Some(rival) = self.driver().preview().cloned() else { return Ok(()) };
        let (replay, ruleset) = (self.driver().replay(), self.run().ruleset());
        let attempt = unfinished.profile.attempt(unfinished.profile.board(ruleset, today));
        if (ruleset.is_daily)(&replay, today.seed()) && attempt.is_none_or(|first| unfinished.get(first.run).is_some())
        {
            return Err("this is today’s Daily, and a ranked attempt gets no ghost; finish yours, then race it".into());
        }
        self.mode.seek(0);
        self.mode.driver_mut().take_over(RunFlags::RACE);
        let name = std::mem::replace(&mut self.viewer, Viewer::new()).player;
        self.race = Some(Race::new(self.handle.get().id, replay, rival, name, self.run()));
        Ok(())
    }

    /// Loads the models of the mods that are in play, if those have changed.
    pub(super) fn follow_mods(&mut self, shelf: &Arc<Shelf>, models: &mut Models, complain: impl FnMut(&str)) {
        if self.custom_models.of_mods.follow(shelf, models, complain) {
            self.custom_models.apply_to(self.mode.as_mut());
        }
    }

    /// A bot's run of the same mode, as `sim` would play it.
    pub fn restart_for_bot(&mut self, seed: u64, skill: Skill, setup: &Setup) -> Result<(), String> {
        let source = RunSource::Bot { seed, skill, setup: setup.clone() };
        self.mode.set_driver((ModeInfo::of(self.run().ruleset()).load_run)(source)?.finish()?)
    }

    /// The player goes on from where the replay being watched now stands.
    pub(super) fn take_over(&mut self) -> Result<(), String> {
        let Controller::Replay { step, .. } = self.driver().controller() else { return Ok(()) };
        if self.run().is_over() {
            return Err("this run is over; go back a little to take it over".into());
        }
        let flags = self.driver().flags();
        // Step 0 would mark it as a race.
        let taken_over_at = Some(flags.taken_over_at.map_or(step, |first| first.min(step)).max(1));
        self.mode.driver_mut().take_over(RunFlags { taken_over_at, ..flags });
        self.viewer = Viewer::new();
        Ok(())
    }

    pub(super) fn custom_figure(&self, slot: Slot) -> Option<&Figure> {
        self.custom_models.figure(slot)
    }

    pub(super) fn change_models(&mut self, change: impl FnOnce(&mut CustomModels)) {
        change(&mut self.custom_models);
        self.custom_models.apply_to(self.mode.as_mut());
    }
}
