//! Where rules meet presentation. A mode is a [`Run`] in `sim/`, a [`View`] of it in a folder here, and a line
//! in `MODES`.

mod any_run;
mod cards;
pub mod chamber;
mod chest;
pub mod descent;
mod driver;
mod ending;
mod info;
mod late_models;
mod loading;
mod play;
pub mod sorrow;

pub use any_run::AnyRun;
pub use driver::{Controller, Driver, Preview};
pub use info::ModeInfo;
pub use loading::{Loading, RunSource};
pub use play::{Mode, Play};

use crate::action::ViewAction;
use crate::assets::Pack;
use crate::input::{Device, InputContext};
use crate::model::ModelError;
use crate::render::{Models, Scene};
use crate::settings::{Comfort, Settings};
use crate::sim::{Input, Run};
use crate::sound::Mood;
use crate::ui::{Canvas, Layout};
use crate::view::{Feedback, Figure, ModModel, Slot};

/// One for each of the [`RULESETS`](crate::ruleset::RULESETS).
const MODES: &[ModeInfo] = &[
    ModeInfo::showing::<chamber::ChamberView>(),
    ModeInfo::showing::<sorrow::SorrowView>(),
    ModeInfo::showing::<descent::DescentView>(),
];

/// Shows a run. It only ever reads the run, so nothing that it does can change a replay.
pub trait View: Clone + 'static {
    type Run: Run;
    /// What must have arrived before it can load.
    const PACK: Option<Pack>;

    fn load(models: &mut Models) -> Result<Self, ModelError>;
    /// Loads one model that has downloaded since, if there is one.
    fn take_late_model(&mut self, _models: &mut Models) -> bool {
        false
    }
    /// Starts afresh on this run, which may be at any point of its course.
    fn begin(&mut self, run: &Self::Run);
    /// Takes in the events of the tick that just ran.
    fn observe(&mut self, run: &Self::Run, feedback: &mut Feedback);
    fn animate(&mut self, run: &Self::Run, seconds: f32, feedback: &mut Feedback);
    /// `lag` is the share of the last tick that has yet to be shown.
    fn draw(&self, run: &Self::Run, lag: f32, aspect: f32, scene: &mut Scene);
    /// The scene behind the home screen, in the one mode that has it.
    fn draw_title(&self, _seconds: f32, _aspect: f32, _scene: &mut Scene) {}
    /// What a rival's ghost looks like, where there can be one.
    fn hero_figure(&self) -> Option<&Figure> {
        None
    }
    /// Whatever of the world is painted flat, under all of the interface.
    fn backdrop(&self, _run: &Self::Run, _canvas: &Canvas<'_>) {}
    /// Changes where the HUD's shared parts go, before any is drawn.
    fn arrange(_layout: &mut Layout, _device: Device) {}
    fn hud(&self, run: &Self::Run, canvas: &mut Canvas<'_>);
    /// The part of the HUD that is for playing, and so is left off a replay.
    fn controls(&self, _run: &Self::Run, _canvas: &mut Canvas<'_>) {}
    /// What the controls are for, while the run is being played and no shared menu is open.
    fn input_context(&self, run: &Self::Run) -> InputContext;
    /// Whatever the run needs the player to answer.
    fn modal(&mut self, run: &Self::Run, canvas: &mut Canvas<'_>) -> Option<ViewAction>;
    /// Whatever the player can still ask of it during a replay.
    fn while_watching(&self, _canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        None
    }
    /// In a turn-based mode, the next thing that the player has ordered. It is asked until there is none.
    fn next_order(&mut self, _run: &Self::Run) -> Option<Input> {
        None
    }
    /// Takes in the options that concern it, before each frame.
    fn prefer(&mut self, _settings: &Settings, _comfort: Comfort) {}
    fn mood(&self, run: &Self::Run) -> Mood;
    /// How long after one of the run's moments a picture shows it best.
    fn seconds_to_show(moment: &str) -> f32;
    /// Each takes the place of ours of its name. The list never shrinks, and [`Self::set_custom_model`] follows it.
    fn set_mod_models(&mut self, models: &[ModModel]);
    /// Gives a part to a player's model, or back to the built-in one.
    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>);
}
