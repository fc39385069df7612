//! Where rules meet presentation. A mode is a [`Run`] in `sim/`, a [`View`] of it in a folder here, and a line
//! in [`MODES`].

pub mod chamber;
mod play;

pub use play::{Mode, Play};

use std::io::Write;

use crate::model::ModelError;
use crate::render::{Models, Scene};
use crate::sim::{self, Run, Skill, Summary};
use crate::sound::Mood;
use crate::ui::Canvas;
use crate::view::{Feedback, Slot};

/// The first is the default.
pub const MODES: &[Entry] = &[Entry::of::<chamber::ChamberView>()];

/// Shows a run. It only ever reads the run, so nothing that it does can change a replay.
pub trait View: Sized + 'static {
    type Run: Run;

    fn load(models: &mut Models) -> Result<Self, ModelError>;
    /// Starts afresh on this run.
    fn begin(&mut self, run: &Self::Run);
    /// Takes in the events of the tick that just ran.
    fn observe(&mut self, run: &Self::Run, feedback: &mut Feedback);
    fn animate(&mut self, run: &Self::Run, seconds: f32, feedback: &mut Feedback);
    /// `lag` is the share of the last tick that has yet to be shown.
    fn draw(&self, run: &Self::Run, lag: f32, aspect: f32, scene: &mut Scene);
    fn hud(&self, run: &Self::Run, canvas: &mut Canvas<'_>);
    /// Whatever the run needs the player to answer.
    fn modal(&self, run: &Self::Run, canvas: &mut Canvas<'_>) -> Option<Answer>;
    fn mood(&self, run: &Self::Run) -> Mood;
    /// How long after one of the run's moments a picture shows it best.
    fn seconds_to_show(moment: &str) -> f32;
    /// Gives a part to a player's model, or back to the built-in one.
    fn recast(&mut self, slot: Slot, model: Option<crate::model::Model>, models: &mut Models)
    -> Result<(), ModelError>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Choose(u8),
    NewRun,
}

type Start = fn(u64, &mut Models) -> Result<Box<dyn Mode>, ModelError>;
/// From a seed, a bot, a limit in ticks, and somewhere to write the trace.
type Simulate = fn(u64, Skill, u32, Option<&mut dyn Write>) -> std::io::Result<Summary>;

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: &'static str,
    pub moments: &'static [&'static str],
    pub start: Start,
    /// Plays by bot, and loads no assets.
    pub simulate: Simulate,
}

impl Entry {
    const fn of<V: View>() -> Self {
        Self {
            name: V::Run::MODE,
            moments: V::Run::MOMENTS,
            start: |seed, models| Ok(Box::new(Play::<V>::new(V::Run::new(seed), models)?)),
            simulate: simulate::<V::Run>,
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let names = || MODES.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ");
        MODES
            .iter()
            .find(|mode| mode.name == name)
            .copied()
            .ok_or_else(|| format!("this version's modes are: {}", names()))
    }
}

fn simulate<R: Run>(
    seed: u64,
    skill: Skill,
    most_ticks: u32,
    mut trace: Option<&mut dyn Write>,
) -> std::io::Result<Summary> {
    let run = sim::play_out(seed, skill, most_ticks, |run: &R| match &mut trace {
        Some(out) => writeln!(out, "{}", serde_json::to_string(&run.trace())?),
        None => Ok(()),
    })?;
    Ok(run.summary())
}
