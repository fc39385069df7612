//! A run and its view, joined once for every mode behind the one interface that the app knows.

use super::{Answer, View};
use crate::model::{Model, ModelError};
use crate::render::{Models, Scene};
use crate::sim::{Bot, Input, Run, Skill};
use crate::sound::Mood;
use crate::ui::Canvas;
use crate::view::{Feedback, Slot};

pub trait Mode {
    fn restart(&mut self, seed: u64);
    fn skip_to(&mut self, depth: u32);
    /// A bot plays this run from here on, and the player's input is ignored.
    fn hand_to(&mut self, skill: Skill);
    /// Runs one tick.
    fn step(&mut self, input: Input, feedback: &mut Feedback);
    /// Whether ticks should run. They do not once the run is over, or while it waits for the player's choice.
    fn is_running(&self) -> bool;
    fn is_over(&self) -> bool;
    fn is_waiting(&self) -> bool;
    fn is_at(&self, moment: &str) -> bool;
    fn ticks(&self) -> u32;
    fn depth(&self) -> u32;
    /// The run's state, as `sim --trace` gives it.
    fn trace(&self) -> serde_json::Value;

    fn animate(&mut self, seconds: f32, feedback: &mut Feedback);
    fn draw(&self, lag: f32, aspect: f32, scene: &mut Scene);
    fn hud(&self, canvas: &mut Canvas<'_>);
    fn modal(&self, canvas: &mut Canvas<'_>) -> Option<Answer>;
    fn mood(&self) -> Mood;
    fn seconds_to_show(&self, moment: &str) -> f32;
    fn recast(&mut self, slot: Slot, model: Option<Model>, models: &mut Models) -> Result<(), ModelError>;
}

pub struct Play<V: View> {
    run: V::Run,
    view: V,
    bot: Option<<V::Run as Run>::Bot>,
}

impl<V: View> Play<V> {
    pub fn new(run: V::Run, models: &mut Models) -> Result<Self, ModelError> {
        let mut view = V::load(models)?;
        view.begin(&run);
        Ok(Self { run, view, bot: None })
    }
}

impl<V: View> Mode for Play<V> {
    fn restart(&mut self, seed: u64) {
        (self.run, self.bot) = (V::Run::new(seed), None);
        self.view.begin(&self.run);
    }

    fn skip_to(&mut self, depth: u32) {
        self.run.skip_to(depth);
        self.view.begin(&self.run);
    }

    fn hand_to(&mut self, skill: Skill) {
        self.bot = Some(Bot::new(skill, self.run.summary().seed));
    }

    fn step(&mut self, input: Input, feedback: &mut Feedback) {
        let input = self.bot.as_mut().map_or(input, |bot| bot.input(&self.run));
        self.run.step(input);
        self.view.observe(&self.run, feedback);
    }

    fn is_running(&self) -> bool {
        !self.run.is_over() && (self.bot.is_some() || !self.run.is_waiting())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn is_waiting(&self) -> bool {
        self.run.is_waiting()
    }

    fn is_at(&self, moment: &str) -> bool {
        self.run.is_at(moment)
    }

    fn ticks(&self) -> u32 {
        self.run.ticks()
    }

    fn depth(&self) -> u32 {
        self.run.depth()
    }

    fn trace(&self) -> serde_json::Value {
        serde_json::to_value(self.run.trace()).unwrap_or_default()
    }

    fn animate(&mut self, seconds: f32, feedback: &mut Feedback) {
        self.view.animate(&self.run, seconds, feedback);
    }

    fn draw(&self, lag: f32, aspect: f32, scene: &mut Scene) {
        let at_rest = self.run.is_over() || self.run.is_waiting();
        scene.clear();
        self.view.draw(&self.run, if at_rest { 0.0 } else { lag }, aspect, scene);
    }

    fn hud(&self, canvas: &mut Canvas<'_>) {
        self.view.hud(&self.run, canvas);
    }

    fn modal(&self, canvas: &mut Canvas<'_>) -> Option<Answer> {
        self.view.modal(&self.run, canvas)
    }

    fn seconds_to_show(&self, moment: &str) -> f32 {
        V::seconds_to_show(moment)
    }

    fn mood(&self) -> Mood {
        self.view.mood(&self.run)
    }

    fn recast(&mut self, slot: Slot, model: Option<Model>, models: &mut Models) -> Result<(), ModelError> {
        self.view.recast(slot, model, models)
    }
}
