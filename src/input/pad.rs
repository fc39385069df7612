//! The state of every gamepad. Any of them may play, and each is tracked by itself.

use std::collections::BTreeMap;

use gilrs::{Axis, Button};
use glam::{IVec2, Vec2};

use super::bindings::{self, Bindings};
use super::{Action, Command, Direction, beyond_dead_zone};

/// Worn sticks never quite reach their rim.
const FULL_TILT: f32 = 0.92;
/// A stick steps through a menu as it passes the first tilt, and may again once back inside the second.
const MENU_TILTS: [f32; 2] = [0.65, 0.4];

/// A gilrs event without its platform's raw code, which cannot be made in a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Button(Button, bool),
    Axis(Axis, f32),
    Disconnected,
}

#[derive(Clone, Copy)]
pub enum PadPress {
    Button(Button),
    /// The stick was pushed far enough to step through a menu.
    Flick(Direction),
}

#[derive(Default)]
struct Pad {
    /// Left and right, with y toward the player, like the world's z.
    sticks: [Vec2; 2],
    down: Vec<Button>,
    stick_has_stepped: bool,
}

impl Pad {
    fn set(&mut self, button: Button, down: bool) -> Option<PadPress> {
        super::set_down(&mut self.down, button, down).then_some(PadPress::Button(button))
    }

    fn stick(&self, bindings: &Bindings) -> Vec2 {
        self.sticks[usize::from(bindings.swap_sticks)]
    }
}

#[derive(Default)]
pub struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    pub fn apply(&mut self, id: usize, event: PadEvent, bindings: &Bindings) -> Option<PadPress> {
        let pad = self.0.entry(id).or_default();
        match event {
            PadEvent::Button(button, down) => return pad.set(button, down),
            // Many pads report their d-pad as two axes.
            PadEvent::Axis(Axis::DPadX, tilt) => {
                return pad.set(Button::DPadLeft, tilt < -0.5).xor(pad.set(Button::DPadRight, tilt > 0.5));
            }
            PadEvent::Axis(Axis::DPadY, tilt) => {
                return pad.set(Button::DPadDown, tilt < -0.5).xor(pad.set(Button::DPadUp, tilt > 0.5));
            }
            PadEvent::Axis(Axis::LeftStickX, tilt) => pad.sticks[0].x = tilt,
            PadEvent::Axis(Axis::LeftStickY, tilt) => pad.sticks[0].y = -tilt,
            PadEvent::Axis(Axis::RightStickX, tilt) => pad.sticks[1].x = tilt,
            PadEvent::Axis(Axis::RightStickY, tilt) => pad.sticks[1].y = -tilt,
            PadEvent::Axis(..) => {}
            PadEvent::Disconnected => *pad = Pad::default(),
        }
        let (had_stepped, stick) = (pad.stick_has_stepped, pad.stick(bindings));
        pad.stick_has_stepped = stick.length() > MENU_TILTS[usize::from(had_stepped)];
        (pad.stick_has_stepped && !had_stepped).then(|| PadPress::Flick(Direction::nearest(stick)))
    }

    pub fn tilt(&self, bindings: &Bindings) -> Vec2 {
        let dead_zone = f32::from(bindings.dead_zone) / 100.0;
        self.0.values().map(|pad| beyond_dead_zone(pad.stick(bindings), dead_zone, FULL_TILT)).sum()
    }

    pub fn held(&self, bindings: &Bindings) -> Vec2 {
        self.0.values().map(|pad| bindings::movement(&bindings.buttons, &pad.down)).sum()
    }

    /// By the buttons that are bound to one.
    pub fn diagonal(&self, bindings: &Bindings) -> IVec2 {
        Action::DIAGONALS.into_iter().filter(|action| self.is_held(*action, bindings)).filter_map(Action::step).sum()
    }

    /// By the stick that does not move the hero.
    pub fn aim(&self, bindings: &Bindings) -> Vec2 {
        let tilts = self.0.values().map(|pad| pad.sticks[usize::from(!bindings.swap_sticks)]);
        tilts.filter(|tilt| tilt.length() > MENU_TILTS[0]).sum()
    }

    pub fn is_held(&self, action: Action, bindings: &Bindings) -> bool {
        self.0.values().any(|pad| bindings::is_held(&bindings.buttons, action, &pad.down))
    }

    pub fn is_at_rest(&self) -> bool {
        self.0.values().all(|pad| pad.down.is_empty() && !pad.stick_has_stepped)
    }
}

/// What a button does in menus, however the game is bound.
pub fn command(button: Button) -> Option<Command> {
    Some(match button {
        Button::South => Command::Confirm,
        Button::East => Command::Back,
        Button::North => Command::Erase,
        Button::Start => Command::TogglePause,
        Button::DPadUp => Command::Move(Direction::Up),
        Button::DPadLeft => Command::Move(Direction::Left),
        Button::DPadDown => Command::Move(Direction::Down),
        Button::DPadRight => Command::Move(Direction::Right),
        _ => return None,
    })
}
