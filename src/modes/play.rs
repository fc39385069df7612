//! A run and its view, joined once for every mode behind the one interface that the app knows.

use super::{ModeInfo, View};
use crate::format::Fault;
use crate::menus::UiAction;
use crate::model::ModelError;
use crate::render::{Models, Scene};
use crate::replay::{Playback, Replay, RunFlags};
use crate::settings::{Comfort, Settings};
use crate::sim::{Bot, Earnings, Edition, Input, Run, Setup, Skill};
use crate::sound::Mood;
use crate::store::{Record, Suspended};
use crate::ui::Canvas;
use crate::view::{Feedback, Figure, Slot};

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Player,
    Bot,
    Replay { step: u32, steps: u32 },
}

pub trait Mode {
    fn info(&self) -> ModeInfo;
    /// For a player whose earlier runs earned these.
    fn restart(&mut self, seed: u64, earnings: &[&Earnings]);
    fn restart_daily(&mut self, seed: u64);
    /// A bot's run, as `sim` would play it.
    fn restart_for_bot(&mut self, seed: u64, skill: Skill, setup: &Setup) -> Result<(), String>;
    /// These two change nothing if they fail.
    fn resume(&mut self, run: &Suspended) -> Result<(), Fault>;
    fn watch(&mut self, replay: Replay) -> Result<(), Fault>;
    /// Moves the replay being watched to a step, or to its end.
    fn seek(&mut self, step: u32);
    /// The player goes on from where the replay being watched now stands, and the run bears these marks.
    fn take_over(&mut self, marks: RunFlags);
    fn controller(&self) -> Controller;
    fn marks(&self) -> RunFlags;
    /// Whether the player has yet to do anything at all.
    fn is_untouched(&self) -> bool;
    /// What the hero has gathered, in words.
    fn build(&self) -> Vec<String>;
    fn note_speed(&mut self, percent: u8);
    /// The one being watched, or else this run's so far.
    fn replay(&self) -> Replay;
    fn record(&self) -> Record;
    fn snapshot(&self) -> Vec<u8>;
    fn milestones(&self) -> [u64; 2];
    /// What this run has earned, under the key that the profile keeps it by.
    fn earnings(&self) -> (u64, Earnings);

    fn skip_to(&mut self, depth: u32);
    /// A bot plays this run from here on, and the player's input is ignored.
    fn give_to_bot(&mut self, skill: Skill);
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
    fn modal(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction>;
    fn while_watching(&self, canvas: &mut Canvas<'_>) -> Option<UiAction>;
    fn next_order(&mut self) -> Option<Input>;
    fn prefer(&mut self, settings: &Settings, comfort: Comfort);
    fn mood(&self) -> Mood;
    fn seconds_to_show(&self, moment: &str) -> f32;
    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>);
}

enum Driver<R: Run> {
    Live { recording: Replay, bot: Option<R::Bot> },
    Replay(Playback<R>),
}

pub struct Play<V: View> {
    run: V::Run,
    view: V,
    driver: Driver<V::Run>,
}

impl<R: Run> Driver<R> {
    fn recording(mut recording: Replay) -> Self {
        recording.reserve();
        Self::Live { recording, bot: None }
    }
}

impl<V: View> Play<V> {
    pub fn new(run: V::Run, models: &mut Models) -> Result<Self, ModelError> {
        let mut view = V::load(models)?;
        view.begin(&run);
        Ok(Self {
            driver: Driver::recording(Replay::begin(run.edition(), run.summary().seed, &Default::default())),
            run,
            view,
        })
    }

    fn begin(&mut self, edition: &'static Edition<V::Run>, seed: u64, start: &<V::Run as Run>::Start) {
        self.driver = Driver::recording(Replay::begin(edition, seed, start));
        self.show(edition.new_run(seed, start));
    }

    fn tape(&self) -> &Replay {
        let (Driver::Live { recording: replay, .. } | Driver::Replay(Playback { replay, .. })) = &self.driver;
        replay
    }

    fn show(&mut self, run: V::Run) {
        self.run = run;
        self.view.begin(&self.run);
    }
}

impl<V: View> Mode for Play<V> {
    fn info(&self) -> ModeInfo {
        ModeInfo::of::<V>()
    }

    fn restart(&mut self, seed: u64, earnings: &[&Earnings]) {
        self.begin(V::Run::newest(), seed, &V::Run::newest().start_after(earnings));
    }

    fn restart_daily(&mut self, seed: u64) {
        self.begin(V::Run::newest(), seed, &V::Run::newest().daily_start(seed));
    }

    fn restart_for_bot(&mut self, seed: u64, skill: Skill, setup: &Setup) -> Result<(), String> {
        let edition = Edition::chosen(setup.rules)?;
        self.begin(edition, seed, &edition.start_with(seed, setup)?);
        self.give_to_bot(skill);
        Ok(())
    }

    fn resume(&mut self, run: &Suspended) -> Result<(), Fault> {
        let recording = Replay::from_bytes(&run.replay)?;
        self.show(recording.restore(&run.snapshot)?);
        self.driver = Driver::recording(recording);
        Ok(())
    }

    fn watch(&mut self, replay: Replay) -> Result<(), Fault> {
        self.driver = Driver::Replay(Playback::open(replay)?);
        self.seek(0);
        Ok(())
    }

    fn seek(&mut self, step: u32) {
        if let Driver::Replay(playback) = &mut self.driver {
            let run = playback.seek(step);
            self.show(run);
        }
    }

    fn take_over(&mut self, marks: RunFlags) {
        if let Driver::Replay(playback) = &self.driver {
            self.driver = Driver::recording(playback.branch(marks));
        }
    }

    fn controller(&self) -> Controller {
        match &self.driver {
            Driver::Live { bot: None, .. } => Controller::Player,
            Driver::Live { .. } => Controller::Bot,
            Driver::Replay(playback) => Controller::Replay { step: playback.step(), steps: playback.replay.steps() },
        }
    }

    fn marks(&self) -> RunFlags {
        self.tape().header.marks
    }

    fn is_untouched(&self) -> bool {
        self.tape().is_untouched()
    }

    fn build(&self) -> Vec<String> {
        self.run.build()
    }

    fn milestones(&self) -> [u64; 2] {
        self.run.milestones()
    }

    fn earnings(&self) -> (u64, Earnings) {
        (self.tape().origin(), self.run.earnings())
    }

    fn note_speed(&mut self, percent: u8) {
        if let Driver::Live { recording, .. } = &mut self.driver {
            recording.header.marks.speed_percent = recording.header.marks.speed_percent.min(percent);
        }
    }

    fn replay(&self) -> Replay {
        match &self.driver {
            Driver::Live { recording, .. } => recording.sealed(&self.run),
            Driver::Replay(playback) => playback.replay.clone(),
        }
    }

    fn record(&self) -> Record {
        Record::of(&self.run, self.marks())
    }

    fn snapshot(&self) -> Vec<u8> {
        self.run.snapshot()
    }

    fn skip_to(&mut self, depth: u32) {
        self.run.skip_to(depth);
        self.view.begin(&self.run);
    }

    fn give_to_bot(&mut self, skill: Skill) {
        if let Driver::Live { bot, .. } = &mut self.driver {
            *bot = Some(Bot::new(skill, self.run.summary().seed));
        }
    }

    fn step(&mut self, input: Input, feedback: &mut Feedback) {
        match &mut self.driver {
            _ if self.run.is_over() => return,
            Driver::Live { recording, bot } => {
                let input = bot.as_mut().map_or_else(|| self.run.simplify(input), |bot| bot.input(&self.run));
                self.run.step(input);
                recording.note(input, &self.run);
            }
            Driver::Replay(playback) => playback.advance(&mut self.run),
        }
        self.view.observe(&self.run, feedback);
    }

    fn is_running(&self) -> bool {
        match self.controller() {
            Controller::Player => !self.run.is_over() && !self.run.is_waiting(),
            Controller::Bot => !self.run.is_over(),
            Controller::Replay { step, steps } => step < steps,
        }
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
        let at_rest = !self.is_running() || self.run.is_waiting();
        scene.clear();
        self.view.draw(&self.run, if at_rest { 0.0 } else { lag }, aspect, scene);
    }

    fn hud(&self, canvas: &mut Canvas<'_>) {
        self.view.hud(&self.run, canvas);
        if matches!(self.driver, Driver::Live { .. }) {
            self.view.controls(&self.run, canvas);
        }
    }

    fn modal(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        self.view.modal(&self.run, canvas)
    }

    fn seconds_to_show(&self, moment: &str) -> f32 {
        V::seconds_to_show(moment)
    }

    fn while_watching(&self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        self.view.while_watching(canvas)
    }

    fn next_order(&mut self) -> Option<Input> {
        if self.controller() == Controller::Player && !self.run.is_over() {
            self.view.next_order(&self.run)
        } else {
            None
        }
    }

    fn prefer(&mut self, settings: &Settings, comfort: Comfort) {
        self.view.prefer(settings, comfort);
    }

    fn mood(&self) -> Mood {
        self.view.mood(&self.run)
    }

    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>) {
        self.view.set_custom_model(slot, custom_model);
    }
}
