//! The menus that every mode shares. They draw, and say what the player wishes; the app does it.

mod history;
mod options;
mod pause;
pub mod viewer;

use crate::input::Action;
use crate::modes::Entry;
use crate::settings::{Group, Settings};
use crate::store::{Profile, RunId};
use crate::ui::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Pause,
    Modes,
    Options,
    Group(Group),
    /// Asks for an action's first or second key or button.
    Rebind(Group, Action, usize),
    History,
    Run(RunId),
}

/// What can be done with a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Watch,
    SameSeed,
    SaveFile,
    CopyLink,
}

impl Deed {
    pub const ALL: [Self; 4] = [Self::Watch, Self::SameSeed, Self::SaveFile, Self::CopyLink];

    pub fn label(self) -> &'static str {
        match self {
            Self::Watch => "Watch",
            Self::SameSeed => "Same seed",
            Self::SaveFile => "Save file",
            Self::CopyLink => "Copy link",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Open(Page),
    Back,
    CloseMenus,
    /// Answers the run's own question.
    Choose(u8),
    NewRun,
    Enter(&'static str),
    /// With a run of History, or else the one on screen.
    Do(Deed, Option<RunId>),
    Resume(RunId),
    /// Moves the replay to a step.
    Seek(u32),
    TakeOver,
    StopWatching,
    Export,
    Import,
    ToggleFullscreen,
    /// Between the Descent's ASCII and 3D.
    ToggleView,
    Quit,
}

/// What this platform can do, and so what is offered.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub fullscreen: bool,
    pub vsync: bool,
    pub quit: bool,
}

pub struct Context<'a> {
    pub settings: &'a mut Settings,
    pub profile: &'a Profile,
    pub abilities: Abilities,
    pub reduced_motion: bool,
    pub mode: Entry,
    /// The run being played, or none while a replay is watched.
    pub playing: Option<RunId>,
    pub cannot_save: bool,
}

pub fn show(page: Page, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<Wish> {
    canvas.zones.deliberate = true;
    match page {
        Page::Pause => pause::show(context, canvas),
        Page::Modes => pause::show_modes(context, canvas),
        Page::Options => options::show(canvas),
        Page::Group(group) => options::show_group(group, context, canvas),
        Page::Rebind(group, action, column) => options::show_rebind(group, action, column, context, canvas),
        Page::History => history::show(context, canvas),
        Page::Run(id) => history::show_run(id, context, canvas),
    }
}

/// As `3:07` or `1:03:07`.
pub fn duration(ticks: u32) -> String {
    let seconds = ticks / crate::sim::TICKS_A_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
