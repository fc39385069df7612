//! Keys, known by their place on the keyboard, so that AZERTY and Dvorak move with the same fingers.

use glam::Vec2;
use winit::keyboard::KeyCode;

use super::{Command, Signal};

const DIRECTIONS: [(Vec2, [KeyCode; 2]); 4] = [
    (Vec2::NEG_Y, [KeyCode::KeyW, KeyCode::ArrowUp]),
    (Vec2::NEG_X, [KeyCode::KeyA, KeyCode::ArrowLeft]),
    (Vec2::Y, [KeyCode::KeyS, KeyCode::ArrowDown]),
    (Vec2::X, [KeyCode::KeyD, KeyCode::ArrowRight]),
];

#[derive(Default)]
pub struct Keyboard {
    down: Vec<KeyCode>,
}

impl Keyboard {
    /// Signals only as a key goes down, and not as the system repeats it.
    pub(super) fn set(&mut self, code: KeyCode, down: bool) -> Option<Signal> {
        let was_down = self.down.contains(&code);
        self.down.retain(|key| *key != code);
        if down {
            self.down.push(code);
        }
        if down && !was_down { self.signal(code) } else { None }
    }

    fn signal(&self, code: KeyCode) -> Option<Signal> {
        use KeyCode::*;
        Some(Signal::Command(match code {
            Space => return Some(Signal::AttackOrConfirm),
            KeyW | KeyA | ArrowUp | ArrowLeft => Command::Previous,
            Tab if self.any(&[ShiftLeft, ShiftRight]) => Command::Previous,
            KeyS | KeyD | ArrowDown | ArrowRight | Tab => Command::Next,
            Enter | NumpadEnter => Command::Confirm,
            Digit1 | Numpad1 => Command::Pick(0),
            Digit2 | Numpad2 => Command::Pick(1),
            Digit3 | Numpad3 => Command::Pick(2),
            Escape => Command::TogglePause,
            F3 => Command::Diagnostics,
            F4 => Command::TintCascades,
            F11 => Command::Fullscreen,
            _ => return None,
        }))
    }

    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.down.contains(key))
    }

    pub fn movement(&self) -> Vec2 {
        DIRECTIONS.iter().filter(|(_, keys)| self.any(keys)).map(|(direction, _)| *direction).sum()
    }

    pub fn attack(&self) -> bool {
        self.any(&[KeyCode::Space])
    }
}
