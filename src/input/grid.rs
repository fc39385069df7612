//! Steps on a grid, for a turn-based mode: eight ways from any keys or stick, with a repeat while one is held.

use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2, ivec2};
use winit::keyboard::KeyCode;

use super::Command;

/// Two directions pressed this close together are one diagonal.
const CHORD_SECONDS: f32 = 0.05;
/// A held direction repeats after the first, and then every second one.
const REPEAT_SECONDS: [f32; 2] = [0.3, 0.12];
/// A stick steps as it passes the first tilt, and may again once back inside the second.
const TILTS: [f32; 2] = [0.6, 0.3];

/// The keys that step unless they are bound to something: the numpad and vi's.
pub fn way_of(code: KeyCode) -> Option<IVec2> {
    use KeyCode::*;
    Some(match code {
        Numpad8 | KeyK => ivec2(0, -1),
        Numpad2 | KeyJ => ivec2(0, 1),
        Numpad4 | KeyH => ivec2(-1, 0),
        Numpad6 | KeyL => ivec2(1, 0),
        Numpad7 | KeyY => ivec2(-1, -1),
        Numpad9 | KeyU => ivec2(1, -1),
        Numpad1 | KeyB => ivec2(-1, 1),
        Numpad3 | KeyN => ivec2(1, 1),
        _ => return None,
    })
}

pub fn nearest_way(tilt: Vec2) -> IVec2 {
    Vec2::from_angle((tilt.to_angle() / FRAC_PI_4).round() * FRAC_PI_4).round().as_ivec2()
}

#[derive(Default)]
pub struct Stepper {
    /// A direction that a second may yet join.
    pending: Option<IVec2>,
    /// Until it is taken alone, or else until the next repeat.
    wait_seconds: f32,
    /// What is held was pressed on the grid, and not in a menu before it.
    may_repeat: bool,
    is_tilted: bool,
}

impl Stepper {
    pub fn press(&mut self, way: IVec2, may_chord: bool, commands: &mut Vec<Command>) {
        match self.pending {
            Some(first) if may_chord && first.dot(way) == 0 => self.pending = Some(first + way),
            _ => {
                self.flush(commands);
                (self.pending, self.wait_seconds) = (Some(way), CHORD_SECONDS);
                if may_chord {
                    return;
                }
            }
        }
        self.flush(commands);
    }

    pub fn flush(&mut self, commands: &mut Vec<Command>) {
        if let Some(way) = self.pending.take() {
            commands.push(Command::Step { way, repeated: false });
            (self.wait_seconds, self.may_repeat) = (REPEAT_SECONDS[0], true);
        }
    }

    /// While a menu has the controls.
    pub fn rest(&mut self, tilt: Vec2) {
        *self = Self { is_tilted: tilt != Vec2::ZERO, ..Self::default() };
    }

    /// `held` is the keys' and the d-pad's direction, and `tilt` the sticks'.
    pub fn pass_time(&mut self, seconds: f32, held: Vec2, tilt: Vec2, commands: &mut Vec<Command>) {
        let was_tilted = self.is_tilted;
        self.is_tilted = tilt.length() > TILTS[usize::from(was_tilted)];
        if self.is_tilted && !was_tilted {
            return self.press(nearest_way(tilt), false, commands);
        }
        let held = if self.is_tilted { tilt } else { held };
        // One slow frame must not count as a long hold.
        self.wait_seconds -= seconds.min(REPEAT_SECONDS[1]);
        if self.pending.is_some() {
            if self.wait_seconds <= 0.0 || held == Vec2::ZERO {
                self.flush(commands);
            }
        } else if held == Vec2::ZERO {
            self.may_repeat = false;
        } else if self.may_repeat && self.wait_seconds <= 0.0 {
            self.wait_seconds = REPEAT_SECONDS[1];
            commands.push(Command::Step { way: nearest_way(held), repeated: true });
        }
    }
}
