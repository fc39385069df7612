//! What a key or a button means, given what the controls are for.

use glam::IVec2;

use super::bindings::{Map, action_of};
use super::names::Named;
use super::{Action, Command, Direction, InputContext, Scope};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// To the next tick of a fight.
    Play(Action),
    /// One of the four bound directions may join another in a diagonal.
    Step { way: IVec2, may_chord: bool },
    /// The second is what the key does on a grid, so that it can close what it opened.
    Commands([Option<Command>; 2]),
}

pub const NOTHING: Meaning = Meaning::Commands([None; 2]);

pub fn only(command: Command) -> Meaning {
    Meaning::Commands([Some(command), None])
}

/// All that a key or a button could mean.
#[derive(Clone, Copy)]
pub struct Press {
    /// By [`Scope`].
    bound: [Option<Action>; 3],
    /// What it does in menus, however the game is bound.
    menu: Option<Command>,
    /// Where it steps if it is bound to nothing.
    spare_step: Option<IVec2>,
}

impl Press {
    pub fn of<T: Named>(input: T, map: &Map<T>, menu: Option<Command>, spare_step: Option<IVec2>) -> Self {
        let bound = [Scope::RealTime, Scope::Grid, Scope::Replay].map(|scope| action_of(map, input, scope));
        Self { bound, menu, spare_step }
    }

    pub fn bound(self, scope: Scope) -> Option<Action> {
        self.bound[scope as usize]
    }

    pub fn meaning(self, context: InputContext) -> Meaning {
        if let Some(command) = self.menu.filter(|command| command.is_for_the_app()) {
            return only(command);
        }
        if let Some(action) = self.bound(Scope::Grid).filter(|action| action.quickslot().is_some())
            && context.is_lettered()
        {
            return only(Command::Action(action));
        }
        let Some(action) = context.scope().and_then(|scope| self.bound(scope)) else {
            return match context {
                InputContext::RealTime => NOTHING,
                InputContext::Grid | InputContext::Targeting => {
                    self.spare_step.map_or(NOTHING, |way| Meaning::Step { way, may_chord: false })
                }
                InputContext::Replay => Meaning::Commands([self.in_menus(), None]),
                _ => {
                    let command = self.in_menus();
                    let is_free =
                        matches!(command, None | Some(Command::Cycle { .. } | Command::Erase | Command::Action(_)));
                    Meaning::Commands([command, self.bound(Scope::Grid).filter(|_| is_free).map(Command::Action)])
                }
            };
        };
        match (action, action.step()) {
            (_, Some(way)) if context.is_grid() => Meaning::Step { way, may_chord: action.direction().is_some() },
            _ if context == InputContext::RealTime && action.is_essential() => Meaning::Play(action),
            (Action::Pause, _) => only(Command::TogglePause),
            (Action::PlayPause, _) => only(Command::Confirm),
            (Action::SeekBack, _) => only(Command::Move(Direction::Left)),
            (Action::SeekForward, _) => only(Command::Move(Direction::Right)),
            (Action::Faster, _) => only(Command::Move(Direction::Up)),
            (Action::Slower, _) => only(Command::Move(Direction::Down)),
            _ => only(Command::Action(action)),
        }
    }

    fn in_menus(self) -> Option<Command> {
        let action = self.bound(Scope::RealTime);
        let by_binding = match action {
            Some(Action::Attack) => Some(Command::Confirm),
            Some(Action::Pause) => Some(Command::TogglePause),
            // So that it closes the page that it opened.
            Some(Action::Build) => Some(Command::Action(Action::Build)),
            _ => action.and_then(Action::direction).map(Command::Move),
        };
        // A digit that moves or dashes would take a card as the hero walked up to it.
        let is_taken = action.is_some_and(|action| action != Action::Attack);
        self.menu.filter(|command| !(is_taken && matches!(command, Command::Pick(_)))).or(by_binding)
    }
}

impl Meaning {
    /// Whether it decides something. Moving a focus, looking and backing out are never refused.
    pub fn is_answer(self, context: InputContext) -> bool {
        match self {
            Self::Commands([Some(Command::Action(action)), _]) => {
                matches!(action, Action::TakeOver | Action::Skip)
                    || (context.is_grid() && action.spends_turns())
                    || (context == InputContext::Grid && action.quickslot().is_some())
            }
            Self::Commands([Some(Command::Erase), _]) => context != InputContext::Typing,
            Self::Commands([Some(command), _]) => {
                matches!(command, Command::Confirm | Command::Pick(_) | Command::Key(_) | Command::Button(_))
            }
            _ => false,
        }
    }
}
