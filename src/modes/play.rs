//! A run and its view, joined once for every mode behind the one interface that the app knows.

use std::any::Any;

use super::View;
use super::driver::{Controller, Driver, RunDriver};
use crate::action::ViewAction;
use crate::input::InputContext;
use crate::model::ModelError;
use crate::render::{Models, Scene};
use crate::replay::Replay;
use crate::settings::{Comfort, Settings};
use crate::sim::{Input, Run};
use crate::sound::Mood;
use crate::ui::Canvas;
use crate::view::{Feedback, Figure, ModModel, Slot};

/// Whatever needs both the run and its [`View`]. What needs only the run is on the [`Driver`].
pub trait Mode {
    fn driver(&self) -> &dyn Driver;
    fn driver_mut(&mut self) -> &mut dyn Driver;
    /// Shows another run of the same mode.
    fn set_driver(&mut self, driver: Box<dyn Driver>) -> Result<(), String>;
    /// A copy of the run and its view, which can be kept or filmed while this one goes on.
    fn twin(&self) -> Box<dyn Mode>;
    /// Runs one tick.
    fn step(&mut self, input: Input, feedback: &mut Feedback);
    /// Moves the replay being watched to a step, or to its end.
    fn seek(&mut self, step: u32);
    fn skip_to(&mut self, depth: u32);
    fn stage(&mut self, moment: &str);

    fn animate(&mut self, seconds: f32, feedback: &mut Feedback);
    fn draw(&self, lag: f32, aspect: f32, scene: &mut Scene);
    fn draw_title(&self, seconds: f32, aspect: f32, scene: &mut Scene);
    fn hero_figure(&self) -> Option<&Figure>;
    /// Begins a frame of the interface: arranges its layout, and paints what lies under it.
    fn backdrop(&self, canvas: &mut Canvas<'_>);
    fn hud(&self, canvas: &mut Canvas<'_>);
    /// The part of the HUD that is for playing.
    fn controls(&self, canvas: &mut Canvas<'_>);
    fn input_context(&self) -> InputContext;
    /// Whatever the player can ask of the view, in play or during a replay.
    fn interact(&mut self, canvas: &mut Canvas<'_>) -> Option<ViewAction>;
    fn next_order(&mut self) -> Option<Input>;
    fn prefer(&mut self, settings: &Settings, comfort: Comfort);
    fn mood(&self) -> Mood;
    fn take_late_model(&mut self, models: &mut Models) -> bool;
    fn set_mod_models(&mut self, models: &[ModModel]);
    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>);
}

pub struct Play<V: View> {
    driver: RunDriver<V::Run>,
    view: V,
}

fn downcast<R: Run>(driver: Box<dyn Driver>) -> Result<RunDriver<R>, String> {
    let driver: Box<dyn Any> = driver;
    driver.downcast().map(|driver| *driver).map_err(|_| format!("that run is not of the {}", R::MODE))
}

impl<V: View> Play<V> {
    /// For a run that was set up in code. Its recording claims a new player's start.
    pub fn new(run: V::Run, models: &mut Models) -> Result<Self, ModelError> {
        let recording = Replay::begin(run.edition(), run.summary().seed, &Default::default());
        Self::showing(RunDriver::live(run, recording), models)
    }

    pub(super) fn load(driver: Box<dyn Driver>, models: &mut Models) -> Result<Box<dyn Mode>, String> {
        let play = Self::showing(downcast(driver)?, models);
        Ok(Box::new(play.map_err(|error| format!("a built-in model is unusable: {error}"))?))
    }

    fn showing(driver: RunDriver<V::Run>, models: &mut Models) -> Result<Self, ModelError> {
        let mut view = V::load(models)?;
        view.begin(&driver.run);
        Ok(Self { driver, view })
    }

    fn is_watching(&self) -> bool {
        matches!(self.driver.controller(), Controller::Replay { .. })
    }
}

impl<V: View> Mode for Play<V> {
    fn driver(&self) -> &dyn Driver {
        &self.driver
    }

    fn driver_mut(&mut self) -> &mut dyn Driver {
        &mut self.driver
    }

    fn set_driver(&mut self, driver: Box<dyn Driver>) -> Result<(), String> {
        self.driver = downcast(driver)?;
        self.view.begin(&self.driver.run);
        Ok(())
    }

    fn twin(&self) -> Box<dyn Mode> {
        Box::new(Self { driver: self.driver.copy(), view: self.view.clone() })
    }

    fn step(&mut self, input: Input, feedback: &mut Feedback) {
        if !self.driver.run.is_over() && !self.driver.has_run_out() {
            self.driver.step(input);
            self.view.observe(&self.driver.run, feedback);
        }
    }

    fn seek(&mut self, step: u32) {
        self.driver.seek(step);
        self.view.begin(&self.driver.run);
    }

    fn skip_to(&mut self, depth: u32) {
        self.driver.run.skip_to(depth);
        self.view.begin(&self.driver.run);
    }

    fn stage(&mut self, moment: &str) {
        self.driver.run.stage(moment);
    }

    fn animate(&mut self, seconds: f32, feedback: &mut Feedback) {
        self.view.animate(&self.driver.run, seconds, feedback);
    }

    fn draw(&self, lag: f32, aspect: f32, scene: &mut Scene) {
        let at_rest = !self.driver.is_running() || self.driver.run.is_waiting();
        scene.clear();
        self.view.draw(&self.driver.run, if at_rest { 0.0 } else { lag }, aspect, scene);
    }

    fn draw_title(&self, seconds: f32, aspect: f32, scene: &mut Scene) {
        scene.clear();
        self.view.draw_title(seconds, aspect, scene);
    }

    fn hero_figure(&self) -> Option<&Figure> {
        self.view.hero_figure()
    }

    fn backdrop(&self, canvas: &mut Canvas<'_>) {
        V::arrange(&mut canvas.layout, canvas.controls.device);
        self.view.backdrop(&self.driver.run, canvas);
    }

    fn hud(&self, canvas: &mut Canvas<'_>) {
        self.view.hud(&self.driver.run, canvas);
    }

    fn controls(&self, canvas: &mut Canvas<'_>) {
        self.view.controls(&self.driver.run, canvas);
    }

    fn input_context(&self) -> InputContext {
        if self.is_watching() { InputContext::Replay } else { self.view.input_context(&self.driver.run) }
    }

    fn interact(&mut self, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        if self.is_watching() { self.view.while_watching(canvas) } else { self.view.modal(&self.driver.run, canvas) }
    }

    fn next_order(&mut self) -> Option<Input> {
        let takes_orders = self.driver.controller() == Controller::Player && !self.driver.run.is_over();
        if takes_orders { self.view.next_order(&self.driver.run) } else { None }
    }

    fn prefer(&mut self, settings: &Settings, comfort: Comfort) {
        self.view.prefer(settings, comfort);
    }

    fn mood(&self) -> Mood {
        self.view.mood(&self.driver.run)
    }

    fn take_late_model(&mut self, models: &mut Models) -> bool {
        self.view.take_late_model(models)
    }

    fn set_mod_models(&mut self, models: &[ModModel]) {
        self.view.set_mod_models(models);
    }

    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>) {
        self.view.set_custom_model(slot, custom_model);
    }
}
