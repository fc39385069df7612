//! Everything that a key or a button can be bound to, and what each is bound to at first.

use gilrs::Button;
use glam::{IVec2, ivec2};
use strum::VariantArray;
use winit::keyboard::KeyCode;

use super::Direction;
use super::key::Key;

/// Where two actions share a key, the earlier one has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Action {
    Attack,
    Up,
    Left,
    Down,
    Right,
    Dash,
    Heavy,
    Skip,
    Build,
    Pause,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Interact,
    Aim,
    Ability,
    Wait,
    Rest,
    Explore,
    Pack,
    Look,
    Map,
    Character,
    Log,
    Help,
    Orders,
    OtherView,
    Quickslot1,
    Quickslot2,
    Quickslot3,
    Quickslot4,
    ThrowAgain,
    InView,
    ZoomIn,
    ZoomOut,
    PlayPause,
    SeekBack,
    SeekForward,
    Faster,
    Slower,
    TakeOver,
    PreviousMark,
    NextMark,
    Race,
    SavePicture,
    SaveClip,
}

/// A kind of play. Actions that have none in common may share a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Scope {
    RealTime,
    Grid,
    Replay,
}

struct Row {
    label: &'static str,
    help: &'static str,
    scopes: &'static [Scope],
    keys: &'static [Key],
    buttons: &'static [Button],
}

impl Action {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    pub const DIAGONALS: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];
    pub const QUICKSLOTS: [Self; 4] = [Self::Quickslot1, Self::Quickslot2, Self::Quickslot3, Self::Quickslot4];

    #[rustfmt::skip]
    const fn row(self) -> Row {
        use Button::*;
        use Key::{Letter, Place};
        use KeyCode::*;
        use Scope::*;
        macro_rules! row {
            ($label:literal, $help:literal, $scopes:expr, $keys:expr, $buttons:expr) => {
                Row { label: $label, help: $help, scopes: &$scopes, keys: &$keys, buttons: &$buttons }
            };
        }
        match self {
            Self::Attack => row!("Attack", "Every mode. In the Descent, it fights the nearest enemy.", [RealTime, Grid], [Place(Space)], [South]),
            Self::Up => row!("Move up", "Every mode.", [RealTime, Grid], [Place(KeyW), Place(ArrowUp)], [DPadUp]),
            Self::Left => row!("Move left", "Every mode.", [RealTime, Grid], [Place(KeyA), Place(ArrowLeft)], [DPadLeft]),
            Self::Down => row!("Move down", "Every mode.", [RealTime, Grid], [Place(KeyS), Place(ArrowDown)], [DPadDown]),
            Self::Right => row!("Move right", "Every mode.", [RealTime, Grid], [Place(KeyD), Place(ArrowRight)], [DPadRight]),
            Self::Dash => row!("Dash", "The Sorrow.", [RealTime], [Place(ShiftLeft), Place(KeyQ)], [East, LeftTrigger]),
            Self::Heavy => row!("Heavy attack", "The Sorrow. A right click does it too, unless that is bound.", [RealTime], [Place(KeyE)], [West, RightTrigger]),
            Self::Skip => row!("Skip lessons", "The Sorrow.", [RealTime], [Letter('t')], [North]),
            Self::Build => row!("Build", "The Sorrow. Shows the boons that the run holds.", [RealTime], [Letter('b')], [Button::Select]),
            Self::Pause => row!("Pause", "Every mode. Esc and Start always pause.", [RealTime, Grid, Replay], [], []),
            Self::UpLeft => row!("Step up-left", "The Descent.", [Grid], [Place(KeyQ), Place(Home)], []),
            Self::UpRight => row!("Step up-right", "The Descent.", [Grid], [Place(KeyE), Place(PageUp)], []),
            Self::DownLeft => row!("Step down-left", "The Descent.", [Grid], [Place(KeyZ), Place(End)], []),
            Self::DownRight => row!("Step down-right", "The Descent.", [Grid], [Place(KeyC), Place(PageDown)], []),
            Self::Interact => row!("Stairs, or pick up", "The Descent.", [Grid], [Place(Enter), Letter('g')], []),
            Self::Aim => row!("Aim", "The Descent.", [Grid], [Letter('t')], [RightTrigger2]),
            Self::Ability => row!("Ability", "The Descent.", [Grid], [Letter('f')], [West]),
            Self::Wait => row!("Wait", "The Descent.", [Grid], [Letter('.'), Place(Numpad5)], [East]),
            Self::Rest => row!("Rest", "The Descent.", [Grid], [Letter('r')], [LeftTrigger2]),
            Self::Explore => row!("Explore", "The Descent.", [Grid], [Letter('o')], [RightTrigger]),
            Self::Pack => row!("Pack", "The Descent.", [Grid], [Letter('i')], [North]),
            Self::Look => row!("Look", "The Descent. A right click examines too, unless that is bound.", [Grid], [Letter('x')], [LeftTrigger]),
            Self::Map => row!("Map", "The Descent.", [Grid], [Letter('m')], [LeftThumb]),
            Self::Character => row!("Character", "The Descent.", [Grid], [Letter('p')], []),
            Self::Log => row!("Messages", "The Descent. While aiming, the next target.", [Grid], [Place(Tab)], []),
            Self::Help => row!("Help", "The Descent.", [Grid], [Place(F1), Letter('/')], []),
            Self::Orders => row!("More", "The Descent.", [Grid], [Place(Backspace)], [Button::Select]),
            Self::OtherView => row!("ASCII or 3D", "The Descent, and its replays.", [Grid, Replay], [Letter('v')], [RightThumb]),
            Self::Quickslot1 => row!("Quickslot 1", "The Descent. On a pad, also Attack with the other stick held up.", [Grid], [Place(Digit1)], []),
            Self::Quickslot2 => row!("Quickslot 2", "The Descent. On a pad, also Attack with the other stick held right.", [Grid], [Place(Digit2)], []),
            Self::Quickslot3 => row!("Quickslot 3", "The Descent. On a pad, also Attack with the other stick held down.", [Grid], [Place(Digit3)], []),
            Self::Quickslot4 => row!("Quickslot 4", "The Descent. On a pad, also Attack with the other stick held left.", [Grid], [Place(Digit4)], []),
            Self::ThrowAgain => row!("Throw again", "The Descent. On a pad, also Aim with the other stick held.", [Grid], [Place(Digit5)], []),
            Self::InView => row!("In view", "The Descent. Lists the enemies and items in view.", [Grid], [Place(Digit6), Place(F2)], []),
            Self::ZoomIn => row!("Zoom in", "The Descent. The wheel and a pinch zoom too.", [Grid, Replay], [Place(Equal), Place(NumpadAdd)], []),
            Self::ZoomOut => row!("Zoom out", "The Descent. The wheel and a pinch zoom too.", [Grid, Replay], [Place(Minus), Place(NumpadSubtract)], []),
            Self::PlayPause => row!("Play or pause", "Replays.", [Replay], [Place(Space)], [South]),
            Self::SeekBack => row!("Seek back", "Replays.", [Replay], [Place(ArrowLeft)], [DPadLeft]),
            Self::SeekForward => row!("Seek forward", "Replays.", [Replay], [Place(ArrowRight)], [DPadRight]),
            Self::Faster => row!("Faster", "Replays.", [Replay], [Place(ArrowUp)], [DPadUp]),
            Self::Slower => row!("Slower", "Replays.", [Replay], [Place(ArrowDown)], [DPadDown]),
            Self::TakeOver => row!("Take over", "Replays.", [Replay], [Letter('t')], [North]),
            Self::PreviousMark => row!("Previous mark", "Replays.", [Replay], [Place(BracketLeft), Place(PageUp)], [LeftTrigger]),
            Self::NextMark => row!("Next mark", "Replays.", [Replay], [Place(BracketRight), Place(PageDown)], [RightTrigger]),
            Self::Race => row!("Race", "Replays.", [Replay], [Letter('r')], [West]),
            Self::SavePicture => row!("Save a picture", "Every mode, and replays. The menu’s Share has it too.", [RealTime, Grid, Replay], [Place(F8)], []),
            Self::SaveClip => row!("Save a clip", "The last ten seconds. The menu’s Share has it too.", [RealTime, Grid, Replay], [Place(F9)], []),
        }
    }

    pub const fn label(self) -> &'static str {
        self.row().label
    }

    pub const fn help(self) -> &'static str {
        self.row().help
    }

    pub fn default_keys(self) -> [Option<Key>; 2] {
        [0, 1].map(|column| self.row().keys.get(column).copied())
    }

    pub fn default_buttons(self) -> [Option<Button>; 2] {
        [0, 1].map(|column| self.row().buttons.get(column).copied())
    }

    pub fn is_in(self, scope: Scope) -> bool {
        self.row().scopes.contains(&scope)
    }

    /// Whether the two are different, and cannot share a key.
    pub fn competes_with(self, other: Self) -> bool {
        self != other && self.row().scopes.iter().any(|scope| other.is_in(*scope))
    }

    /// Whether a fight needs it. The rest are buttons on the screen too.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Attack | Self::Dash | Self::Heavy) || self.direction().is_some()
    }

    /// Whether its key is found by its letter, and not by where the fingers lie.
    pub fn is_mnemonic(self) -> bool {
        !self.is_essential() && self.step().is_none()
    }

    /// Whether, on a grid, it acts at once and cannot be taken back.
    pub(super) fn spends_turns(self) -> bool {
        matches!(self, Self::Attack | Self::Interact | Self::Wait | Self::Rest | Self::Explore | Self::ThrowAgain)
    }

    /// Which one it uses, from 0.
    pub fn quickslot(self) -> Option<usize> {
        Self::QUICKSLOTS.iter().position(|action| *action == self)
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Down => Some(Direction::Down),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }

    pub(super) fn step(self) -> Option<IVec2> {
        match self {
            Self::UpLeft => Some(ivec2(-1, -1)),
            Self::UpRight => Some(ivec2(1, -1)),
            Self::DownLeft => Some(ivec2(-1, 1)),
            Self::DownRight => Some(ivec2(1, 1)),
            _ => self.direction().map(|direction| direction.vector().as_ivec2()),
        }
    }
}
