//! How hints and buttons name what is bound, on the device in use and the player's own layout.

use winit::keyboard::KeyCode;

use super::names::{Named, capital};
use super::{Action, Controls, Device, Key};

impl Controls {
    pub fn key_label(&self, key: Key) -> String {
        let letter = if let Key::Place(code) = key { self.layout.letter_at(code) } else { None };
        letter.map_or_else(|| key.label(), capital)
    }

    /// The caps of these places, run together, as in "WASD".
    pub fn caps(&self, places: &[KeyCode]) -> String {
        places.iter().map(|code| self.key_label(Key::Place(*code))).collect()
    }

    fn first_bound(&self, action: Action) -> Option<String> {
        match self.device {
            Device::Pad => self.bindings.buttons[action as usize][0].map(Named::label),
            Device::Keyboard | Device::Touch => self.bindings.keys[action as usize][0].map(|key| self.key_label(key)),
        }
    }

    /// For a sentence.
    pub fn prompt(&self, action: Action) -> String {
        self.first_bound(action).unwrap_or("(unbound)".into())
    }

    /// For a list. It is empty where there is nothing to press.
    pub fn shortcut(&self, action: Action) -> String {
        self.first_bound(action).filter(|_| self.device != Device::Touch).unwrap_or_default()
    }

    /// The same, for the corner of a button.
    pub fn short_shortcut(&self, action: Action) -> String {
        Key::abbreviated(&self.shortcut(action))
    }

    /// Names the four directions: by `as_they_came`, given the letters in WASD's places, unless they were rebound.
    pub fn movement_prompt(&self, as_they_came: impl FnOnce(String) -> String) -> String {
        let is_default = |action: &Action| match self.device {
            Device::Pad => self.bindings.buttons[*action as usize] == action.default_buttons(),
            Device::Keyboard | Device::Touch => self.bindings.keys[*action as usize] == action.default_keys(),
        };
        if Action::MOVES.iter().all(is_default) {
            as_they_came(self.caps(&[KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD]))
        } else {
            Action::MOVES.map(|action| self.prompt(action)).join(" ")
        }
    }
}
