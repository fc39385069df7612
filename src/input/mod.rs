//! Turns keys, pads, fingers and the mouse into an [`Input`] for the rules and [`Command`]s for the menus.
//!
//! Keys never pass through egui, so no widget can take the keyboard from the game.

pub mod gamepad;
mod keyboard;
mod pad;
mod pointer;

pub use pad::PadEvent;
pub use pointer::{Joystick, Pointer, PointerPhase, Zones};

use glam::Vec2;
use winit::keyboard::KeyCode;

use crate::sim::Input;

/// The attack button may confirm a menu only after resting this long, which is longer than a swing's cooldown.
const QUIET_SECONDS: f32 = 0.8;

/// The device last used, which prompts should name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Previous,
    Next,
    Confirm,
    /// Takes an item by its number.
    Pick(usize),
    TogglePause,
    /// The player can no longer play, as when their pad is unplugged.
    Pause,
    Back,
    Fullscreen,
    Diagnostics,
    TintCascades,
}

/// What a device reports, once its own details are dealt with.
#[derive(Clone, Copy)]
enum Signal {
    Attack,
    /// An attack that confirms instead when a menu is open.
    AttackOrConfirm,
    Command(Command),
}

#[derive(Default)]
pub struct Controls {
    pub device: Device,
    /// Since the last frame.
    pub commands: Vec<Command>,
    /// Where the interface last drew things that take a press.
    pub zones: Zones,
    keyboard: keyboard::Keyboard,
    pads: pad::Pads,
    pointers: pointer::Pointers,
    /// Kept until a tick takes it, so that a press between two ticks, or during hit-stop, is not lost.
    attack_pressed: bool,
    /// The same for a tap of a direction.
    tapped_movement: Vec2,
    pressed_this_frame: bool,
    attack_quiet_seconds: f32,
}

impl Controls {
    pub fn key(&mut self, code: KeyCode, down: bool) {
        if let Some(signal) = self.keyboard.set(code, down) {
            self.device = Device::Keyboard;
            self.signal(signal);
        }
    }

    /// Returns whether it meant anything, which a resting stick's jitter does not.
    pub fn pad(&mut self, pad: usize, event: PadEvent) -> bool {
        let signal = self.pads.apply(pad, event);
        if event == PadEvent::Disconnected {
            if self.device == Device::Pad {
                self.device = Device::Keyboard;
                self.commands.push(Command::Pause);
            }
        } else if signal.is_some() || self.pads.movement() != Vec2::ZERO {
            self.device = Device::Pad;
        }
        signal.inspect(|signal| self.signal(*signal)).is_some() || !matches!(event, PadEvent::Axis(..))
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: PointerPhase, position: egui::Pos2) {
        if phase == PointerPhase::Down {
            self.device = if pointer == Pointer::Mouse { Device::Keyboard } else { Device::Touch };
        }
        // A menu may open under the ATTACK button while it is being tapped.
        let button_is_live = !self.zones.menu_open || !self.attack_is_quiet();
        if let Some(signal) = self.pointers.apply(pointer, phase, position, &self.zones, button_is_live) {
            self.signal(signal);
        }
    }

    fn signal(&mut self, signal: Signal) {
        match signal {
            Signal::Command(command) => {
                if matches!(command, Command::Previous | Command::Next) {
                    self.tapped_movement = self.keyboard.movement() + self.pads.movement();
                }
                self.commands.push(command);
            }
            Signal::AttackOrConfirm if self.zones.menu_open && self.attack_is_quiet() => {
                self.commands.push(Command::Confirm)
            }
            Signal::Attack | Signal::AttackOrConfirm => {
                self.attack_pressed = !self.zones.menu_open;
                self.pressed_this_frame = true;
                self.attack_quiet_seconds = 0.0;
            }
        }
    }

    /// For when the window loses focus and will not hear keys come up.
    pub fn release_all(&mut self) {
        self.keyboard = keyboard::Keyboard::default();
        self.pads = pad::Pads::default();
        self.pointers.release_all();
        self.forget_presses();
    }

    pub fn forget_presses(&mut self) {
        self.attack_pressed = false;
        self.tapped_movement = Vec2::ZERO;
    }

    pub fn pass_time(&mut self, seconds: f32) {
        let busy = std::mem::take(&mut self.pressed_this_frame) || self.attack_is_down() || !self.zones.menu_open;
        self.attack_quiet_seconds = if busy { 0.0 } else { self.attack_quiet_seconds + seconds };
    }

    /// For a menu that the player opened on purpose, which needs no guard.
    pub fn trust_attack(&mut self) {
        self.attack_quiet_seconds = QUIET_SECONDS;
    }

    /// Whether the attack button has rested long enough, in an open menu, to be trusted with a choice.
    pub fn attack_is_quiet(&self) -> bool {
        self.attack_quiet_seconds >= QUIET_SECONDS
    }

    pub fn attack_is_down(&self) -> bool {
        self.keyboard.attack() || self.pads.attack() || self.pointers.attack()
    }

    pub fn has_fresh_press(&self) -> bool {
        self.attack_pressed || self.tapped_movement != Vec2::ZERO
    }

    pub fn joystick(&self) -> Option<Joystick> {
        self.pointers.joystick()
    }

    pub fn take_interface_events(&mut self) -> Vec<egui::Event> {
        std::mem::take(&mut self.pointers.interface_events)
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let held =
            self.keyboard.movement() + self.pads.movement() + self.joystick().map_or(Vec2::ZERO, Joystick::movement);
        let movement = if held == Vec2::ZERO { self.tapped_movement } else { held };
        let input = Input { attack: self.attack_pressed || self.attack_is_down(), ..Input::moving(movement) };
        self.forget_presses();
        input
    }
}

/// Exactly zero inside the dead zone, then rising smoothly to 1 at `full`.
fn beyond_dead_zone(tilt: Vec2, dead: f32, full: f32) -> Vec2 {
    let (direction, length) = tilt.normalize_and_length();
    if length <= dead { Vec2::ZERO } else { direction * ((length - dead) / (full - dead)).min(1.0) }
}
