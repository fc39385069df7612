//! A run with whatever moves it: a player or a bot, who are recorded, or a replay.

use std::any::Any;
use std::rc::Rc;

use super::any_run;
use crate::replay::{Course, Playback, Replay, RunFlags};
use crate::sim::{Bot, Input, Run, Skill};
use crate::store::Record;

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Player,
    Bot,
    Replay { step: u32, steps: u32 },
}

/// What verifying a replay found out.
pub struct Preview {
    pub course: Course,
    pub end: Record,
    /// The [`Run::mark`] there.
    pub assist: Option<&'static str>,
}

/// Nothing here changes the run's state, which only a [`Mode`](super::Mode) may do, since its view must follow.
pub trait Driver: Any {
    fn run(&self) -> &dyn any_run::AnyRun;
    fn controller(&self) -> Controller;
    /// How the replay being watched goes, if one is.
    fn preview(&self) -> Option<&Rc<Preview>>;
    /// Whether it is a replay, and is at its end.
    fn has_run_out(&self) -> bool;
    /// The [`Run::mark`] at the end of the replay being watched, or else so far.
    fn assist(&self) -> Option<&'static str>;
    /// The replay being watched, or else the recording so far, which lacks its last hash.
    fn recording(&self) -> &Replay;
    /// A copy of that, fit to be saved.
    fn replay(&self) -> Replay;
    /// The player goes on from where the replay being watched now stands, and the run bears these flags.
    fn take_over(&mut self, flags: RunFlags);
    /// A bot plays this run from here on, and the player's input is ignored.
    fn give_to_bot(&mut self, skill: Skill);
    /// The replay being watched is shown as a bot's run is: with the run's own cards, and without the viewer.
    fn show_as_bot(&mut self);
    fn note_speed(&mut self, percent: u8);

    fn flags(&self) -> RunFlags {
        self.recording().header.flags
    }

    fn record(&self) -> Record {
        self.run().record(self.flags())
    }

    /// Whether ticks should run. They do not once the run is over, or while it waits for the player's choice.
    fn is_running(&self) -> bool {
        match self.controller() {
            Controller::Player => !self.run().is_over() && !self.run().is_waiting(),
            Controller::Bot => !self.run().is_over() && !self.has_run_out(),
            Controller::Replay { step, steps } => step < steps,
        }
    }
}

enum Source<R: Run> {
    Live { recording: Replay, bot: Option<R::Bot> },
    Replay { playback: Playback<R>, preview: Rc<Preview>, is_as_bot: bool },
}

impl<R: Run> Source<R> {
    fn live(mut recording: Replay) -> Self {
        recording.reserve();
        Self::Live { recording, bot: None }
    }
}

/// The [`Driver`] of one mode's runs.
pub struct RunDriver<R: Run> {
    pub run: R,
    source: Source<R>,
}

impl<R: Run> RunDriver<R> {
    /// `recording` holds the inputs that led to `run`.
    pub fn live(run: R, recording: Replay) -> Self {
        Self { run, source: Source::live(recording) }
    }

    pub fn watching(mut playback: Playback<R>, course: Course, end: &R) -> Self {
        let preview = Preview { course, end: Record::of(end, playback.replay.header.flags), assist: end.mark() };
        Self { run: playback.seek(0), source: Source::Replay { playback, preview: preview.into(), is_as_bot: false } }
    }

    /// A bot does not come with it.
    pub fn copy(&self) -> Self {
        let source = match &self.source {
            Source::Live { recording, .. } => Source::live(recording.clone()),
            Source::Replay { playback, preview, is_as_bot } => {
                Source::Replay { playback: playback.clone(), preview: preview.clone(), is_as_bot: *is_as_bot }
            }
        };
        Self { run: self.run.clone(), source }
    }

    pub fn step(&mut self, input: Input) {
        match &mut self.source {
            Source::Live { recording, bot } => {
                let input = bot.as_mut().map_or_else(|| self.run.simplify(input), |bot| bot.input(&self.run));
                self.run.step(input);
                recording.note(input, &self.run);
            }
            Source::Replay { playback, .. } => playback.advance(&mut self.run),
        }
    }

    pub fn seek(&mut self, step: u32) {
        if let Source::Replay { playback, .. } = &mut self.source {
            self.run = playback.seek(step);
        }
    }
}

impl<R: Run> Driver for RunDriver<R> {
    fn run(&self) -> &dyn any_run::AnyRun {
        &self.run
    }

    fn controller(&self) -> Controller {
        match &self.source {
            Source::Live { bot: None, .. } => Controller::Player,
            Source::Live { .. } | Source::Replay { is_as_bot: true, .. } => Controller::Bot,
            Source::Replay { playback, .. } => {
                Controller::Replay { step: playback.step(), steps: playback.replay.steps() }
            }
        }
    }

    fn preview(&self) -> Option<&Rc<Preview>> {
        if let Source::Replay { preview, .. } = &self.source { Some(preview) } else { None }
    }

    fn has_run_out(&self) -> bool {
        matches!(&self.source, Source::Replay { playback, .. } if playback.is_at_end())
    }

    fn assist(&self) -> Option<&'static str> {
        self.preview().map_or_else(|| self.run.mark(), |preview| preview.assist)
    }

    fn recording(&self) -> &Replay {
        let (Source::Live { recording: replay, .. } | Source::Replay { playback: Playback { replay, .. }, .. }) =
            &self.source;
        replay
    }

    fn replay(&self) -> Replay {
        match &self.source {
            Source::Live { recording, .. } => recording.sealed(&self.run),
            Source::Replay { playback, .. } => playback.replay.clone(),
        }
    }

    fn take_over(&mut self, flags: RunFlags) {
        if let Source::Replay { playback, .. } = &self.source {
            self.source = Source::live(playback.branch(flags));
        }
    }

    fn give_to_bot(&mut self, skill: Skill) {
        if let Source::Live { recording, bot } = &mut self.source {
            *bot = Some(Bot::new(skill, recording.header.seed));
        }
    }

    fn show_as_bot(&mut self) {
        if let Source::Replay { is_as_bot, .. } = &mut self.source {
            *is_as_bot = true;
        }
    }

    fn note_speed(&mut self, percent: u8) {
        if let Source::Live { recording, .. } = &mut self.source {
            recording.header.flags.speed_percent = recording.header.flags.speed_percent.min(percent);
        }
    }
}
