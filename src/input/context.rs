//! What the controls are for just now. The app derives it from its state, and it decides what each press means.

use super::Scope;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputContext {
    /// Moving and attacking in real time.
    #[default]
    RealTime,
    /// Directions are steps, the world can be tapped, and other presses are actions.
    Grid,
    /// The same, for a cursor that Esc cancels.
    Targeting,
    /// A menu that the player opened.
    Menu(MenuKind),
    /// A menu that the run opened. It may come up under a mashed attack, and so is guarded against one.
    Prompt(MenuKind),
    /// The viewer's bar, which is a menu with bindings of its own.
    Replay,
    /// Keys type, instead of doing what they are bound to.
    Typing,
    /// The next key or button is wanted for a binding.
    Rebinding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuKind {
    /// A held direction repeats, and the wheel scrolls.
    is_list: bool,
    /// It is a mode's own, and Esc closes it instead of pausing.
    takes_escape: bool,
    /// A letter chooses a row, and the quickslots' keys keep their meaning.
    is_lettered: bool,
    /// A direction is an answer, and not a move of the focus.
    is_tray: bool,
}

impl MenuKind {
    pub const BUTTONS: Self = Self { is_list: false, takes_escape: false, is_lettered: false, is_tray: false };
    pub const LIST: Self = Self { is_list: true, ..Self::BUTTONS };
    pub const LETTERED_LIST: Self = Self { is_lettered: true, ..Self::LIST };
    pub const TRAY: Self = Self { is_tray: true, ..Self::BUTTONS };

    pub const fn closable(self, takes_escape: bool) -> Self {
        Self { takes_escape, ..self }
    }
}

impl InputContext {
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Targeting)
    }

    /// Whose bindings are in force.
    pub(super) fn scope(self) -> Option<Scope> {
        match self {
            Self::RealTime => Some(Scope::RealTime),
            Self::Grid | Self::Targeting => Some(Scope::Grid),
            Self::Replay => Some(Scope::Replay),
            _ => None,
        }
    }

    pub fn is_menu(self) -> bool {
        self != Self::RealTime && !self.is_grid()
    }

    pub fn is_lettered(self) -> bool {
        matches!(self, Self::Menu(MenuKind { is_lettered: true, .. }))
    }

    pub fn is_tray(self) -> bool {
        matches!(self, Self::Menu(MenuKind { is_tray: true, .. }))
    }

    pub fn is_prompt(self) -> bool {
        matches!(self, Self::Prompt(_))
    }

    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Typing
                | Self::Replay
                | Self::Menu(MenuKind { is_list: true, .. })
                | Self::Prompt(MenuKind { is_list: true, .. })
        )
    }

    pub fn takes_escape(self) -> bool {
        match self {
            Self::Menu(kind) | Self::Prompt(kind) => kind.takes_escape,
            context => context == Self::Targeting,
        }
    }
}
