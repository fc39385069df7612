//! The whole game short of a window: input goes in, and a scene, an interface and sound cues come out.
//!
//! Time passes here. `frame` draws, `actions` obeys the menus, `runs` starts, saves and replays runs, and
//! `daily` ranks them.

use web_time::Instant;

use super::actions::Task;
use super::clock::{Clock, LONGEST_FRAME_SECONDS};
use super::comfort::Shake;
use super::custom_models::CustomModels;
use super::notices::Notices;
use crate::assets::Pack;
use crate::daily::{Call, Client, Day};
use crate::input::{Command, Controls, Device};
use crate::menus::viewer::Viewer;
use crate::menus::{Abilities, Page};
use crate::model::{Model, ModelError};
use crate::modes::{Controller, Mode, ModeInfo};
use crate::render::{Models, Scene};
use crate::settings::{self, Comfort, Settings};
use crate::sim::Input;
use crate::sound::Mood;
use crate::store::{Memory, RunHandle, SaveStore};
use crate::ui::Interface;
use crate::ui::diagnostics::{Diagnostics, FrameSection};
use crate::ui::typing::Draft;
use crate::view::{Feedback, Slot};

const FADE_IN_SECONDS: f32 = 0.4;
/// A paused game goes on drawing this long after any input, for its menus to finish moving.
pub(super) const SETTLE_SECONDS: f32 = 1.0;
/// A replay waits this long where its player stopped to choose, as at each turn of a turn-based mode.
const LINGER_SECONDS: f32 = 0.4;
/// Shards come in showers, and a shower is saved once.
const BANK_SECONDS: f32 = 0.5;

/// What only the window or the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ToggleFullscreen,
    /// The link's fragment.
    CopyLink(String),
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    PickFile,
    Fetch(Pack),
    Call(Call),
    /// The seed or replay in the page's address is no longer what is on screen.
    ForgetAddress,
    Quit,
}

pub struct Game {
    pub mode: Box<dyn Mode>,
    pub models: Models,
    pub scene: Scene,
    pub controls: Controls,
    pub feedback: Feedback,
    pub interface: Interface,
    pub diagnostics: Diagnostics,
    pub notices: Notices,
    pub settings: Settings,
    pub abilities: Abilities,
    pub reduced_motion: bool,
    pub requests: Vec<Request>,
    pub(super) store: SaveStore,
    /// The settings as they were when last saved or loaded.
    pub(super) kept_settings: Settings,
    pub(super) handle: RunHandle,
    /// Modes that were loaded and then left.
    pub(super) parked: Vec<Box<dyn Mode>>,
    pub(super) custom_models: CustomModels,
    /// The open pages, outermost first. The game is paused while there are any.
    pub(super) menus: Vec<Page>,
    pub(super) viewer: Viewer,
    pub(super) draft: Draft,
    pub(super) boards: Client,
    /// The leaderboard that the page's host names.
    pub hosts_server: Option<String>,
    /// Stands in for the calendar.
    pub(super) pinned_day: Option<Day>,
    /// What to try again when a download arrives.
    pub(super) postponed: Option<Task>,
    /// How long until what was just earned is saved.
    pub(super) bank_due_seconds: Option<f32>,
    /// Each new run takes the next.
    pub(super) seed: u64,
    pub(super) clock: Clock,
    pub(super) shake: Shake,
    /// How much of the loading overlay still covers the game.
    pub(super) loading_opacity: f32,
    settled_seconds: f32,
}

impl Game {
    /// A game that saves nothing, with the default settings.
    pub fn new(mode: ModeInfo, seed: u64) -> Result<Self, ModelError> {
        let mut models = Models::default();
        Ok(Self::around((mode.start)(seed, &mut models)?, models, seed))
    }

    pub fn around(mode: Box<dyn Mode>, models: Models, seed: u64) -> Self {
        Self {
            mode,
            models,
            scene: Scene::default(),
            controls: Controls::default(),
            feedback: Feedback::new(),
            interface: Interface::new(),
            diagnostics: Diagnostics::default(),
            notices: Notices::default(),
            settings: Settings::default(),
            abilities: Abilities { fullscreen: true, vsync: true, quit: true, has_address: false },
            reduced_motion: false,
            requests: Vec::new(),
            store: SaveStore::open(Memory::default()),
            kept_settings: Settings::default(),
            handle: RunHandle::new(),
            parked: Vec::new(),
            custom_models: CustomModels::default(),
            menus: Vec::new(),
            viewer: Viewer::new(),
            draft: Draft::default(),
            boards: Client::default(),
            hosts_server: None,
            pinned_day: None,
            postponed: None,
            bank_due_seconds: None,
            seed,
            clock: Clock::default(),
            shake: Shake::default(),
            loading_opacity: 0.0,
            settled_seconds: 0.0,
        }
    }

    /// Starts under the loading overlay, and fades it away.
    pub fn fade_in(&mut self) {
        self.loading_opacity = 1.0;
    }

    pub fn is_paused(&self) -> bool {
        !self.menus.is_empty()
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.mode.controller(), Controller::Replay { .. })
    }

    /// Whether time passes in the world.
    pub fn is_moving(&self) -> bool {
        !self.is_paused() && (self.viewer.playing || !self.is_watching())
    }

    pub fn comfort(&self) -> Comfort {
        self.settings.comfort(self.reduced_motion)
    }

    /// For when the player can no longer see or reach the game.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        self.pause();
    }

    pub(super) fn pause(&mut self) {
        if !self.is_paused() {
            self.menus.push(Page::Pause);
        }
        self.keep();
        self.request_redraw();
    }

    /// Says that something happened which may need drawing.
    pub fn request_redraw(&mut self) {
        self.settled_seconds = 0.0;
    }

    /// False once another frame would look just like the last.
    pub fn needs_frames(&self) -> bool {
        self.is_moving() || self.settled_seconds < SETTLE_SECONDS || !self.notices.is_empty()
    }

    /// Gives a part, in every mode, to a player's model or back to the built-in one.
    pub fn set_custom_model(&mut self, slot: Slot, model: Option<Model>) {
        self.custom_models.admit(slot, model, &mut self.models);
        self.custom_models.cast_in(self.mode.as_mut());
    }

    pub fn mood(&self) -> Mood {
        let mood = self.mode.mood();
        Mood { muffled: mood.muffled || !self.is_moving(), ..mood }
    }

    /// How hard the pad should shake for what has just happened, if at all.
    pub fn rumble(&self) -> Option<f32> {
        let is_wanted =
            self.settings.rumble && self.controls.device == Device::Pad && self.mode.controller() == Controller::Player;
        Some(self.feedback.rumble).filter(|strength| is_wanted && *strength > 0.0)
    }

    /// Lets real time pass: obeys commands, runs the ticks that are due, and animates.
    pub fn update(&mut self, seconds: f32) {
        let began = Instant::now();
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        self.controls.ahead.is_on = self.mode.info().about.is_turn_based();
        self.controls.pass_time(seconds);
        self.interface.pass_time(seconds);
        self.notices.pass_time(seconds);
        self.settled_seconds += seconds;
        self.loading_opacity = (self.loading_opacity - seconds / FADE_IN_SECONDS).max(0.0);
        self.obey_commands();
        self.bank_due_seconds = self.bank_due_seconds.map(|due| due - seconds);
        if self.bank_due_seconds.is_some_and(|due| due <= 0.0) {
            self.bank();
        }

        if self.is_moving() {
            self.live(seconds);
        }
        if !self.is_moving() || !self.mode.is_running() {
            self.controls.forget_presses();
        }
        self.diagnostics.time_section(FrameSection::Rules, began);
    }

    fn live(&mut self, seconds: f32) {
        let watching = self.is_watching();
        let rate = if watching { self.viewer.rate() } else { settings::share(self.settings.game_speed) };
        let lived = self.clock.pass(seconds * rate);
        self.viewer.lingering_seconds = (self.viewer.lingering_seconds - lived).max(0.0);
        while self.ticks_may_run() && self.clock.take_tick(self.controls.has_fresh_press() && !watching) {
            let input = self.controls.take_input();
            self.step(input);
        }
        while let Some(input) = self.mode.next_order() {
            self.step(input);
        }
        if !self.ticks_may_run() {
            self.clock.forgive();
        }
        self.shake.advance(lived);
        self.mode.animate(lived, &mut self.feedback);
    }

    fn ticks_may_run(&self) -> bool {
        self.mode.is_running() && self.viewer.lingering_seconds == 0.0
    }

    pub(super) fn step(&mut self, input: Input) {
        let (before, comfort) = (self.mode.milestones(), self.comfort());
        let is_turn_based = self.mode.info().about.is_turn_based();
        // Slowing a game that waits for the player anyway is no assist.
        self.mode.note_speed(if is_turn_based { 100 } else { self.settings.game_speed });
        self.mode.step(input, &mut self.feedback);
        let [stop, shake] = [&mut self.feedback.hit_stop_seconds, &mut self.feedback.shake_metres].map(std::mem::take);
        self.clock.hit_stop(if comfort.hit_stop { stop } else { 0.0 });
        self.shake.add(if comfort.shake { shake } else { 0.0 });
        if self.mode.is_waiting()
            && (self.is_watching() || (is_turn_based && self.mode.controller() == Controller::Bot))
        {
            self.viewer.lingering_seconds = LINGER_SECONDS;
        }
        let [stage, purse] = self.mode.milestones();
        if stage != before[0] || self.mode.is_over() || self.unnoted_attempt().is_some() {
            self.keep();
        } else if purse != before[1] {
            self.bank_due_seconds.get_or_insert(BANK_SECONDS);
        }
    }

    fn obey_commands(&mut self) {
        let was_paused = self.is_paused();
        for index in 0..self.controls.commands.len() {
            self.request_redraw();
            match self.controls.commands[index] {
                Command::Escape if self.controls.zones.takes_escape && !self.is_paused() => {}
                Command::TogglePause | Command::Escape if !self.is_paused() => self.pause(),
                Command::TogglePause => self.menus.clear(),
                Command::Escape | Command::Back => _ = self.menus.pop(),
                Command::Pause => self.interrupt(),
                Command::Fullscreen => self.requests.push(Request::ToggleFullscreen),
                Command::Diagnostics => self.diagnostics.visible ^= true,
                Command::TintCascades => self.scene.diagnostics.tint_cascades ^= true,
                _ => {}
            }
        }
        // The press that closed the pause menu must not also close whatever lies under it.
        if was_paused && !self.is_paused() {
            self.controls.commands.retain(|command| !matches!(command, Command::Escape | Command::Back));
        }
        self.scene.diagnostics.time_passes = self.diagnostics.visible;
    }
}
