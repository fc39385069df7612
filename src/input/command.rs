//! What a press means to the menus and the app.

use glam::IVec2;

use super::{Action, Direction, InputContext, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    /// Through a menu in order, onward or back.
    Cycle {
        onward: bool,
    },
    Confirm,
    /// Whatever is bound and is neither a move nor a blow of a real-time fight.
    Action(Action),
    /// Takes an item by its number.
    Pick(usize),
    TogglePause,
    /// Back if there is a way back, and otherwise pause.
    Escape,
    /// The player can no longer play, as when their pad is unplugged.
    Pause,
    Back,
    Fullscreen,
    Diagnostics,
    TintCascades,
    /// On a grid: a step, and a click or tap on the world, which may be a right click.
    Step {
        way: IVec2,
        repeated: bool,
    },
    Tap {
        at: egui::Pos2,
        secondary: bool,
    },
    /// On a grid: two fingers have lifted, at this percentage of their first distance apart.
    Pinch {
        percent: u16,
    },
    /// While text is being asked for, or in a list whose rows have letters.
    Letter(char),
    Paste,
    /// A letter of the text, or the binding in focus.
    Erase,
    /// While a binding is being asked for, presses mean only themselves.
    Key(Key),
    Button(gilrs::Button),
}

impl Command {
    /// Whether acting on it may open or close something. In real time, no press of a fight ever waits for another.
    pub fn may_change(self, context: InputContext) -> bool {
        match self {
            Self::Escape | Self::TogglePause => true,
            Self::Move(_) => context.is_tray(),
            Self::Confirm | Self::Action(_) | Self::Pick(_) | Self::Back | Self::Key(_) | Self::Button(_) => {
                context != InputContext::RealTime
            }
            _ => false,
        }
    }

    /// Whether its key keeps this meaning while text is being typed.
    pub fn outlasts_typing(self) -> bool {
        self.is_for_the_app() || matches!(self, Self::Move(_) | Self::Cycle { .. } | Self::Confirm | Self::Paste)
    }

    /// Whether it keeps its meaning in every mode.
    pub fn is_for_the_app(self) -> bool {
        matches!(self, Self::Escape | Self::TogglePause | Self::Fullscreen | Self::Diagnostics | Self::TintCascades)
    }
}
