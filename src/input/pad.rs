//! The state of every gamepad. Any of them may play, and each is tracked by itself.

use std::collections::BTreeMap;

use gilrs::Button as PadButton;
use glam::Vec2;

use super::{Command, Signal, beyond_dead_zone};

const DEAD_ZONE: f32 = 0.2;
/// Worn sticks never quite reach their rim.
const FULL_TILT: f32 = 0.92;
/// A stick steps through a menu as it passes the first tilt, and may again once back inside the second.
const MENU_TILTS: [f32; 2] = [0.6, 0.35];
const D_PAD: [(PadButton, Vec2); 4] = [
    (PadButton::DPadUp, Vec2::NEG_Y),
    (PadButton::DPadLeft, Vec2::NEG_X),
    (PadButton::DPadDown, Vec2::Y),
    (PadButton::DPadRight, Vec2::X),
];

/// A gilrs event without its platform's raw code, which cannot be made in a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Button(PadButton, bool),
    Axis(gilrs::Axis, f32),
    Disconnected,
}

#[derive(Default)]
struct Pad {
    /// With y toward the player, like the world's z.
    stick: Vec2,
    down: Vec<PadButton>,
    stick_has_stepped: bool,
}

impl Pad {
    fn set(&mut self, button: PadButton, down: bool) -> Option<Signal> {
        let was_down = self.down.contains(&button);
        self.down.retain(|held| *held != button);
        self.down.extend(down.then_some(button));
        signal(button).filter(|_| down && !was_down)
    }
}

#[derive(Default)]
pub struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    pub(super) fn apply(&mut self, id: usize, event: PadEvent) -> Option<Signal> {
        let pad = self.0.entry(id).or_default();
        match event {
            PadEvent::Button(button, down) => return pad.set(button, down),
            // Many pads report their d-pad as two axes.
            PadEvent::Axis(gilrs::Axis::DPadX, tilt) => {
                return pad.set(PadButton::DPadLeft, tilt < -0.5).xor(pad.set(PadButton::DPadRight, tilt > 0.5));
            }
            PadEvent::Axis(gilrs::Axis::DPadY, tilt) => {
                return pad.set(PadButton::DPadDown, tilt < -0.5).xor(pad.set(PadButton::DPadUp, tilt > 0.5));
            }
            PadEvent::Axis(gilrs::Axis::LeftStickX, tilt) => pad.stick.x = tilt,
            PadEvent::Axis(gilrs::Axis::LeftStickY, tilt) => pad.stick.y = -tilt,
            PadEvent::Axis(..) => {}
            PadEvent::Disconnected => *pad = Pad::default(),
        }
        let had_stepped = pad.stick_has_stepped;
        pad.stick_has_stepped = pad.stick.length() > MENU_TILTS[usize::from(had_stepped)];
        let step = if pad.stick.x + pad.stick.y < 0.0 { Command::Previous } else { Command::Next };
        (pad.stick_has_stepped && !had_stepped).then_some(Signal::Command(step))
    }

    pub fn movement(&self) -> Vec2 {
        let movement = |pad: &Pad| {
            let pressed = D_PAD.iter().filter(|(button, _)| pad.down.contains(button)).map(|(_, direction)| *direction);
            beyond_dead_zone(pad.stick, DEAD_ZONE, FULL_TILT) + pressed.sum::<Vec2>()
        };
        self.0.values().map(movement).sum()
    }

    pub fn attack(&self) -> bool {
        self.0.values().any(|pad| pad.down.contains(&PadButton::South))
    }
}

fn signal(button: PadButton) -> Option<Signal> {
    Some(Signal::Command(match button {
        PadButton::South => return Some(Signal::AttackOrConfirm),
        PadButton::East => Command::Back,
        PadButton::Start => Command::TogglePause,
        PadButton::DPadUp | PadButton::DPadLeft => Command::Previous,
        PadButton::DPadDown | PadButton::DPadRight => Command::Next,
        _ => return None,
    }))
}
