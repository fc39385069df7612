//! Keys, known by their place on the keyboard, so that AZERTY and Dvorak move with the same fingers.

use winit::keyboard::KeyCode;

use super::{Command, Direction};

#[derive(Default)]
pub struct Keyboard {
    pub down: Vec<KeyCode>,
}

impl Keyboard {
    /// True only as a key goes down, and not as the system repeats it.
    pub fn set(&mut self, code: KeyCode, down: bool) -> bool {
        super::set_down(&mut self.down, code, down)
    }

    /// Windows reports AltGr, which types, as Control and the right Alt.
    pub fn is_holding_shortcut(&self) -> bool {
        use KeyCode::{AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        self.down.iter().any(|key| matches!(key, ControlLeft | ControlRight | SuperLeft | SuperRight))
            && !self.down.contains(&AltRight)
    }

    /// What a key does in menus, however the game is bound.
    pub fn command(&self, code: KeyCode) -> Option<Command> {
        use KeyCode::*;
        Some(match code {
            ArrowUp => Command::Move(Direction::Up),
            ArrowLeft => Command::Move(Direction::Left),
            ArrowDown => Command::Move(Direction::Down),
            ArrowRight => Command::Move(Direction::Right),
            Tab => Command::Cycle { onward: !self.down.iter().any(|key| matches!(key, ShiftLeft | ShiftRight)) },
            Enter | NumpadEnter => Command::Confirm,
            KeyT => Command::Alternate,
            KeyV => Command::OtherView,
            Digit1 | Numpad1 => Command::Pick(0),
            Digit2 | Numpad2 => Command::Pick(1),
            Digit3 | Numpad3 => Command::Pick(2),
            Escape => Command::Escape,
            Backspace => Command::Back,
            F3 => Command::Diagnostics,
            F4 => Command::TintCascades,
            F11 => Command::Fullscreen,
            _ => return None,
        })
    }
}
