//! The whole game short of a window: input goes in, and a scene, an interface and sound cues come out.

use web_time::Instant;

use super::clock::{Clock, LONGEST_FRAME_SECONDS};
use crate::input::{Command, Controls};
use crate::model::{Model, ModelError};
use crate::modes::{Answer, Entry, Mode};
use crate::render::{Models, Overlay, Scene};
use crate::sim::Input;
use crate::sound::Mood;
use crate::ui::diagnostics::{Diagnostics, Stage};
use crate::ui::icons::Icon;
use crate::ui::{Canvas, Interface, Screen, loading, pause};
use crate::view::{Feedback, Slot};

const NOTICE_SECONDS: f32 = 8.0;
const UNVEIL_SECONDS: f32 = 0.4;
/// A paused game goes on drawing this long after any input, for its menus to finish moving.
const SETTLE_SECONDS: f32 = 1.0;

/// What only the window can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    ToggleFullscreen,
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
    /// Which requests this platform can grant, and so which are offered.
    pub offered: Vec<Request>,
    pub requests: Vec<Request>,
    seed: u64,
    clock: Clock,
    paused: bool,
    settled_seconds: f32,
    /// How much of the loading overlay still covers the game.
    veil: f32,
    /// A line for the player, and its age.
    notice: Option<(String, f32)>,
}

impl Game {
    pub fn new(mode: Entry, seed: u64) -> Result<Self, ModelError> {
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
            offered: vec![Request::ToggleFullscreen, Request::Quit],
            requests: Vec::new(),
            seed,
            clock: Clock::default(),
            paused: false,
            settled_seconds: 0.0,
            veil: 0.0,
            notice: None,
        }
    }

    /// Starts under the loading overlay, and fades it away.
    pub fn unveil(&mut self) {
        self.veil = 1.0;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// For when the player can no longer see or reach the game.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        self.set_paused(true);
    }

    fn set_paused(&mut self, paused: bool) {
        if paused && !self.paused {
            self.controls.trust_attack();
        }
        self.paused = paused;
        self.stir();
    }

    /// Says that something happened which may need drawing.
    pub fn stir(&mut self) {
        self.settled_seconds = 0.0;
    }

    /// False once another frame would look just like the last.
    pub fn needs_frames(&self) -> bool {
        !self.paused || self.settled_seconds < SETTLE_SECONDS || self.notice.is_some()
    }

    pub fn tell(&mut self, notice: String) {
        self.notice = Some((notice, 0.0));
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn recast(&mut self, slot: Slot, model: Option<Model>) -> Result<(), ModelError> {
        self.mode.recast(slot, model, &mut self.models)
    }

    pub fn mood(&self) -> Mood {
        let mood = self.mode.mood();
        Mood { muffled: mood.muffled || self.paused, ..mood }
    }

    /// Lets real time pass: obeys commands, runs the ticks that are due, and animates.
    pub fn update(&mut self, seconds: f32) {
        let began = Instant::now();
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        self.controls.pass_time(seconds);
        self.interface.pass_time(seconds);
        self.settled_seconds += seconds;
        self.veil = (self.veil - seconds / UNVEIL_SECONDS).max(0.0);
        self.notice =
            self.notice.take().map(|(text, age)| (text, age + seconds)).filter(|(_, age)| *age < NOTICE_SECONDS);
        self.obey_commands();

        if !self.paused {
            let lived = self.clock.pass(seconds);
            while self.mode.is_running() && self.clock.take_tick(self.controls.has_fresh_press()) {
                self.mode.step(self.controls.take_input(), &mut self.feedback);
                self.clock.hit_stop(std::mem::take(&mut self.feedback.hit_stop_seconds));
            }
            self.mode.animate(lived, &mut self.feedback);
        }
        if !self.mode.is_running() {
            self.clock.forgive();
        }
        if self.paused || !self.mode.is_running() {
            self.controls.forget_presses();
        }
        self.diagnostics.note_stage(Stage::Rules, began);
    }

    fn obey_commands(&mut self) {
        for index in 0..self.controls.commands.len() {
            match self.controls.commands[index] {
                Command::TogglePause => self.set_paused(!self.paused),
                Command::Pause => self.interrupt(),
                Command::Back => self.set_paused(false),
                Command::Fullscreen => self.requests.push(Request::ToggleFullscreen),
                Command::Diagnostics => self.diagnostics.visible ^= true,
                Command::TintCascades => self.scene.diagnostics.tint_cascades ^= true,
                Command::Previous | Command::Next | Command::Confirm | Command::Pick(_) => {}
            }
        }
        self.scene.diagnostics.time_passes = self.diagnostics.visible;
    }

    pub fn build_scene(&mut self, screen: &Screen) {
        let began = Instant::now();
        self.mode.draw(self.clock.lag(), screen.aspect(), &mut self.scene);
        self.diagnostics.note_stage(Stage::Scene, began);
    }

    /// Rebuilds [`Self::scene`], and the interface over it.
    pub fn compose(&mut self, screen: &Screen) -> Overlay {
        self.build_scene(screen);
        self.lay_out_interface(screen)
    }

    /// Also acts on whatever was clicked or chosen.
    pub fn lay_out_interface(&mut self, screen: &Screen) -> Overlay {
        let began = Instant::now();
        let (mut item, mut answer) = (None, None);
        let overlay =
            self.interface.frame(screen, self.scene.camera, &mut self.controls, &mut self.feedback, |canvas| {
                self.mode.hud(canvas);
                item = corner_buttons(canvas, self.offered.contains(&Request::ToggleFullscreen));
                if self.paused {
                    item = pause::show(canvas, &pause_items(&self.offered));
                } else {
                    answer = self.mode.modal(canvas);
                }
                if let Some((text, age)) = &self.notice {
                    canvas.notice(text, *age, NOTICE_SECONDS);
                }
                if self.diagnostics.visible {
                    self.diagnostics.show(canvas);
                }
                if self.veil > 0.0 {
                    loading::show(canvas, self.veil);
                }
            });
        match item {
            Some(pause::Item::Resume) => self.set_paused(!self.paused),
            Some(pause::Item::Fullscreen) => self.requests.push(Request::ToggleFullscreen),
            Some(pause::Item::Quit) => self.requests.push(Request::Quit),
            None => {}
        }
        match answer {
            Some(Answer::Choose(choice)) => self.mode.step(Input::choosing(choice), &mut self.feedback),
            Some(Answer::NewRun) => {
                self.seed = self.seed.wrapping_add(1);
                self.mode.restart(self.seed);
            }
            None => {}
        }
        self.diagnostics.note_stage(Stage::Interface, began);
        overlay
    }

    /// A frame with every panel fully open, for a renderer that has seen no earlier one.
    pub fn compose_still(&mut self, screen: &Screen) -> Overlay {
        drop(self.compose(screen));
        self.interface.pass_time(SETTLE_SECONDS);
        self.interface.forget_textures();
        self.compose(screen)
    }
}

/// The pause button does what "Resume" does, the other way round.
fn corner_buttons(canvas: &mut Canvas<'_>, fullscreen: bool) -> Option<pause::Item> {
    let [first, second] = canvas.layout.corner_buttons;
    let pause = canvas.icon_button(first, Icon::Pause).then_some(pause::Item::Resume);
    pause.or((fullscreen && canvas.icon_button(second, Icon::Fullscreen)).then_some(pause::Item::Fullscreen))
}

fn pause_items(offered: &[Request]) -> Vec<pause::Item> {
    let item = |request: &Request| match request {
        Request::ToggleFullscreen => pause::Item::Fullscreen,
        Request::Quit => pause::Item::Quit,
    };
    std::iter::once(pause::Item::Resume).chain(offered.iter().map(item)).collect()
}
