//! Type-ahead for a turn-based mode.
//!
//! A press is read by the screen that was last drawn. After one that may open or close a screen, the next wait for the
//! screen that they were meant for.

use std::collections::VecDeque;

use winit::keyboard::KeyCode;

use super::{Command, PadEvent, Zones};

/// One frame takes the press, and the next draws what it led to.
const SETTLING_FRAMES: u8 = 2;
/// More than this is mashing, which must not go on playing once it has stopped.
const MAX_WAITING: usize = 32;

pub enum Event {
    Key(KeyCode, bool),
    Text(String),
    Pad(usize, PadEvent),
}

#[derive(Default)]
pub struct TypeAhead {
    pub is_on: bool,
    frames_left: u8,
    waiting: VecDeque<Event>,
}

impl TypeAhead {
    pub fn push(&mut self, event: Event) {
        self.waiting.push_back(event);
    }

    /// The oldest event, if its screen is up.
    pub fn pop(&mut self) -> Option<Event> {
        if self.frames_left == 0 || self.waiting.len() > MAX_WAITING { self.waiting.pop_front() } else { None }
    }

    pub fn is_holding(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn note(&mut self, commands: &[Command], zones: &Zones) {
        if self.is_on && commands.iter().any(|command| may_change_screen(*command, zones)) {
            self.frames_left = SETTLING_FRAMES;
        }
    }

    pub fn note_frame(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    pub fn clear(&mut self) {
        *self = Self { is_on: self.is_on, ..Self::default() };
    }
}

fn may_change_screen(command: Command, zones: &Zones) -> bool {
    use Command::{Alternate, Back, Button, Confirm, Escape, Key, Pick, TogglePause};
    match command {
        Key(_) | Button(_) => zones.opens.is_none_or(|opens| opens(command)),
        _ => matches!(command, Confirm | Alternate | Pick(_) | TogglePause | Escape | Back),
    }
}
