//! The keys and mouse buttons that are down, and the system's shortcuts that some of them make.

use winit::keyboard::{KeyCode, ModifiersState};

use super::key::Key;
use super::{Command, Direction};

const MODIFIERS: [(ModifiersState, [KeyCode; 2]); 3] = [
    (ModifiersState::CONTROL, [KeyCode::ControlLeft, KeyCode::ControlRight]),
    (ModifiersState::ALT, [KeyCode::AltLeft, KeyCode::AltRight]),
    (ModifiersState::SUPER, [KeyCode::SuperLeft, KeyCode::SuperRight]),
];

#[derive(Default)]
pub struct Keyboard {
    /// Never by letter.
    pub down: Vec<Key>,
    /// The system's own word, which covers a Caps Lock that is made a Control.
    modifiers: ModifiersState,
}

impl Keyboard {
    /// True only as a key goes down, and not as the system repeats it.
    pub fn set(&mut self, key: Key, down: bool) -> bool {
        super::set_down(&mut self.down, key, down)
    }

    /// A window manager may swallow a modifier's release, which would otherwise leave every key dead.
    pub fn set_modifiers(&mut self, modifiers: ModifiersState) {
        for (_, keys) in
            MODIFIERS.iter().filter(|(state, _)| self.modifiers.contains(*state) && !modifiers.contains(*state))
        {
            self.down.retain(|key| !keys.map(Key::Place).contains(key));
        }
        self.modifiers = modifiers;
    }

    fn has(&self, code: KeyCode) -> bool {
        self.down.contains(&Key::Place(code))
    }

    /// Those of Control, Alt and Super that would make a shortcut of this key. One that is bound in play makes none.
    pub fn chord(&self, code: KeyCode, is_bound: impl Fn(Key) -> bool) -> ModifiersState {
        if MODIFIERS.iter().any(|(_, keys)| keys.contains(&code)) {
            return ModifiersState::empty();
        }
        let is_held = |(state, keys): &&(ModifiersState, [KeyCode; 2])| {
            let mut held = keys.iter().filter(|key| self.has(**key)).peekable();
            if held.peek().is_some() {
                held.any(|key| !is_bound(Key::Place(*key)))
            } else {
                self.modifiers.contains(*state)
            }
        };
        MODIFIERS.iter().filter(is_held).map(|(state, _)| *state).collect()
    }

    /// Windows reports AltGr, which types, as Control and the right Alt.
    pub fn is_holding_shortcut(&self) -> bool {
        let held = self.chord(KeyCode::Space, |_| false);
        (held.control_key() || held.super_key()) && !self.has(KeyCode::AltRight)
    }

    /// What a key does in menus, however the game is bound.
    pub fn command(&self, code: KeyCode) -> Option<Command> {
        use KeyCode::*;
        let is_shifted = self.has(ShiftLeft) || self.has(ShiftRight);
        Some(match code {
            ArrowUp => Command::Move(Direction::Up),
            ArrowLeft => Command::Move(Direction::Left),
            ArrowDown => Command::Move(Direction::Down),
            ArrowRight => Command::Move(Direction::Right),
            Tab => Command::Cycle { onward: !is_shifted },
            Enter | NumpadEnter => Command::Confirm,
            Digit1 | Numpad1 => Command::Pick(0),
            Digit2 | Numpad2 => Command::Pick(1),
            Digit3 | Numpad3 => Command::Pick(2),
            Escape => Command::Escape,
            Backspace => Command::Back,
            Delete => Command::Erase,
            Insert if is_shifted => Command::Paste,
            F3 => Command::Diagnostics,
            F4 => Command::TintCascades,
            F11 => Command::Fullscreen,
            _ => return None,
        })
    }
}
