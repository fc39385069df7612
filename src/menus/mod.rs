//! The menus that every mode shares. They draw, and return what the player chose; the app does it.

mod access;
mod board;
mod daily;
mod history;
pub mod home;
pub mod models;
mod mods;
mod moments;
mod options;
mod pause;
mod progress;
pub mod race;
mod rebind;
mod seed;
mod share;
mod timeline;
pub mod viewer;
pub mod welcome;

pub use history::{figures, left_run_notice};

use crate::achievements::Career;
use crate::action::{RunAction, Share, ViewAction};
use crate::daily::{Board, Client, Day};
use crate::input::{Action, InputContext, MenuKind};
use crate::mods::Shelf;
use crate::replay::Mark;
use crate::ruleset::Ruleset;
use crate::settings::{Group, Settings};
use crate::store::{Profile, RunId, Unfinished};
use crate::ui::Canvas;
use crate::ui::typing::Draft;
use crate::view::Slot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Pause,
    Home,
    /// Waits for the models of the mode with this title.
    Download(&'static str),
    Options,
    Group(Group),
    /// What the game offers a disabled player.
    AboutAccess,
    /// The timed lines that have been shown.
    Messages,
    /// Asks for an action's first or second key or button.
    Rebind(Group, Action, usize),
    /// Asks for the text of the setting with this key.
    Type(&'static str),
    /// The parts that the player's own models can take.
    Models,
    /// The model that plays a part, shown in place of the game.
    Model(Slot),
    Mods,
    /// By [`Entry::id`](crate::mods::Entry::id).
    Mod(u64),
    History,
    Run(RunId),
    /// Achievements, unlocks and the codex.
    Progress,
    Daily,
    /// The player's own first attempts.
    Results,
    Board(Board),
    /// Of a run of History, or else the one on screen.
    Share(Option<RunId>),
    /// The marks of the replay being watched.
    Moments,
    /// The result of one.
    Race,
    Seed,
    TypeSeed,
}

impl Page {
    pub fn input_context(self) -> InputContext {
        match self {
            Self::Pause | Self::Home | Self::Download(_) | Self::Run(_) => InputContext::Menu(MenuKind::BUTTONS),
            // It opens by itself, under whatever the player was pressing as they died.
            Self::Race => InputContext::Prompt(MenuKind::BUTTONS),
            Self::Rebind(..) => InputContext::Rebinding,
            Self::Type(_) | Self::TypeSeed => InputContext::Typing,
            Self::Share(_)
            | Self::Moments
            | Self::Seed
            | Self::Options
            | Self::Group(_)
            | Self::AboutAccess
            | Self::Messages
            | Self::Models
            | Self::Model(_)
            | Self::Mods
            | Self::Mod(_)
            | Self::History
            | Self::Progress
            | Self::Daily
            | Self::Results
            | Self::Board(_) => InputContext::Menu(MenuKind::LIST),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiAction {
    Open(Page),
    /// In place of the open page.
    TurnTo(Page),
    Back,
    CloseMenus,
    /// Answers the run's own question.
    Choose(u8),
    NewRun,
    Enter(&'static str),
    /// Today's: its first attempt until that is over, and after it practice.
    EnterDaily(&'static str),
    /// That of the Daily on screen.
    ShowBoard,
    /// An entry of a board.
    WatchEntry(i64),
    /// With a run of History, or else the one on screen.
    Do(RunAction, Option<RunId>),
    Share(Share, Option<RunId>),
    RaceAgain,
    WatchRival,
    /// A new run of the mode on screen.
    PlaySeed(u64),
    CopySeed,
    Resume(RunId),
    Mod(u64, ModAction),
    /// Moves the replay to a step.
    Seek(u32),
    TakeOver,
    StopWatching,
    /// Into the open text box, or else to be opened as a link.
    Paste,
    Export,
    Import,
    /// Asks for a file to play this part.
    PickModel(Slot),
    /// Gives this part's model the other part, and that part's model this one.
    SwapModels(Slot),
    RemoveModel(Slot),
    ToggleFullscreen,
    /// Between the Descent's ASCII and 3D.
    ToggleView,
    Zoom(u8),
    ChooseView {
        is_3d: bool,
    },
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModAction {
    /// A new run of this mode.
    Play(&'static str),
    Switch(bool),
    CopyLink,
    Keep,
    Remove,
}

impl UiAction {
    /// Whether doing it twice by accident could do harm.
    pub fn is_answer(self) -> bool {
        !matches!(self, Self::Seek(_) | Self::SwapModels(_) | Self::ToggleView | Self::Zoom(_))
    }
}

impl From<ViewAction> for UiAction {
    fn from(action: ViewAction) -> Self {
        match action {
            ViewAction::Choose(choice) => Self::Choose(choice),
            ViewAction::NewRun => Self::NewRun,
            ViewAction::Do(action) => Self::Do(action, None),
            ViewAction::ShowBoard => Self::ShowBoard,
            ViewAction::ShowProgress => Self::Open(Page::Progress),
            ViewAction::ShowRace => Self::Open(Page::Race),
            ViewAction::GoHome => Self::Open(Page::Home),
            ViewAction::EnterMode(name) => Self::Enter(name),
            ViewAction::ToggleView => Self::ToggleView,
            ViewAction::Zoom(percent) => Self::Zoom(percent),
            ViewAction::ChooseView { is_3d } => Self::ChooseView { is_3d },
        }
    }
}

/// What this platform can do, and so what is offered.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    pub fullscreen: bool,
    pub vsync: bool,
    pub quit: bool,
    pub rumble: bool,
    /// Links lead to the page that the game is on.
    pub has_address: bool,
}

pub struct Context<'a> {
    pub settings: &'a mut Settings,
    pub profile: &'a Profile,
    pub mods: &'a Shelf,
    /// Empty in a mode that has no achievements, until a page has needed it.
    pub career: &'a Career,
    pub unfinished: Unfinished<'a>,
    pub boards: &'a mut Client,
    pub draft: &'a mut Draft,
    pub wardrobe: &'a mut models::Wardrobe,
    pub today: Day,
    pub capabilities: Capabilities,
    pub reduced_motion: bool,
    pub mode: Ruleset,
    /// The run being played, or none while a replay is watched.
    pub playing: Option<RunId>,
    pub seed: u64,
    pub has_begun: bool,
    pub is_over: bool,
    /// Of the replay being watched: its marks, and the step that it is at.
    pub marks: (&'a [Mark], u32),
    /// Once the run on screen has ended one.
    pub race: Option<race::Scorecard<'a>>,
    pub cannot_save: bool,
    /// What a page has to tell the player after it has closed.
    pub notice: Option<String>,
}

pub fn show(page: Page, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    match page {
        Page::Pause => pause::show(context, canvas),
        Page::Home => home::show(context, canvas),
        Page::Share(id) => share::show(id, context, canvas),
        Page::Moments => moments::show(context, canvas),
        Page::Race => race::show(context, canvas),
        Page::Seed => seed::show(context, canvas),
        Page::TypeSeed => seed::show_typing(context, canvas),
        Page::Download(title) => pause::show_download(title, canvas),
        Page::Options => options::show(canvas),
        Page::Group(group) => options::show_group(group, context, canvas),
        Page::AboutAccess => access::show_features(canvas),
        Page::Messages => access::show_messages(canvas),
        Page::Rebind(group, action, column) => rebind::show(group, (action, column), context, canvas),
        Page::Type(key) => options::show_typing(key, context, canvas),
        Page::Models => models::show_parts(context.wardrobe, canvas),
        Page::Model(slot) => models::show(slot, context.wardrobe, canvas),
        Page::Daily => daily::show(context, canvas),
        Page::Results => daily::show_results(context, canvas),
        Page::Board(board) => board::show(board, context, canvas),
        Page::Mods => mods::show(context, canvas),
        Page::Mod(id) => mods::show_one(id, context, canvas),
        Page::History => history::show(context, canvas),
        Page::Progress => progress::show(context, canvas),
        Page::Run(id) => history::show_run(id, context, canvas),
    }
}
