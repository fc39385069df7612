//! Turns keys, pads, fingers and the mouse into an [`Input`] for the rules and [`Command`]s for the menus.
//!
//! Keys never pass through egui, so no widget can take the keyboard from the game.

pub mod bindings;
mod command;
mod context;
pub mod gamepad;
mod grid;
mod keyboard;
pub mod names;
mod pad;
mod pointer;

pub use bindings::{Action, Bindings};
pub use command::{Command, Direction};
pub use context::{InputContext, MenuKind};
pub use pad::PadEvent;
pub use pointer::{Joystick, Pointer, PointerPhase, Zones};

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use winit::keyboard::KeyCode;

use crate::sim::Input;
use pad::Press;

/// The attack button may confirm a menu only after resting this long, which is longer than a swing's cooldown.
const QUIET_SECONDS: f32 = 0.8;
/// A direction held in a list repeats after the first, and then every second one.
const REPEAT_SECONDS: [f32; 2] = [0.45, 0.1];
const MOUSE_AIM_SECONDS: f32 = 0.2;
/// The camera is tilted, so the ground is this much shorter up the screen than across it.
const FORESHORTENING: f32 = 0.79;
/// A stick is read to this many directions and speeds. No hand feels finer ones, and a replay would keep every tremor.
const STICK_STEPS: Vec2 = Vec2::new(64.0, 8.0);

/// A pad's button for back also waits a turn, so for this long after something closes it does not.
const BACK_GUARD_SECONDS: f32 = 0.35;
/// More than this is mashing, which must not go on playing once it has stopped.
const MAX_QUEUED: usize = 32;

enum Event {
    Key(KeyCode, bool),
    Text(String),
    Pad(usize, PadEvent),
}

/// The device last used, which prompts should name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Default)]
pub struct Controls {
    pub device: Device,
    pub bindings: Bindings,
    /// Since the last frame.
    pub commands: Vec<Command>,
    pub zones: Zones,
    /// The app keeps this up to date.
    pub context: InputContext,
    /// Presses wait, as they should while the next run is a moment away.
    pub is_held: bool,
    /// What came after a press that may change the context, until that press has been acted on.
    queue: VecDeque<Event>,
    back_guard_seconds: f32,
    keyboard: keyboard::Keyboard,
    pads: pad::Pads,
    pointers: pointer::Pointers,
    /// Kept until a tick takes it, so that a press between two ticks, or during hit-stop, is not lost.
    attack_pressed: bool,
    dash_pressed: bool,
    heavy_pressed: bool,
    stepper: grid::Stepper,
    pub mouse: egui::Pos2,
    /// The mouse has moved since the last step by any other means.
    mouse_is_live: bool,
    /// A click goes on aiming for this long, since its attack may be kept for a moment.
    mouse_aim_seconds: f32,
    /// A tap of a direction, kept in the same way.
    tapped_movement: Vec2,
    pressed_this_frame: bool,
    attack_quiet_seconds: f32,
    /// A direction that is held, and how long until it repeats.
    repeating: Option<(Direction, f32)>,
}

impl Controls {
    pub fn key(&mut self, code: KeyCode, down: bool) {
        self.queue.push_back(Event::Key(code, down));
        self.read_events();
    }

    /// What a key writes on the player's own layout, repeats included.
    pub fn text(&mut self, text: &str) {
        self.queue.push_back(Event::Text(text.into()));
        self.read_events();
    }

    /// Returns whether it meant anything, which a resting stick's jitter does not.
    pub fn pad(&mut self, pad: usize, event: PadEvent) -> bool {
        self.queue.push_back(Event::Pad(pad, event));
        self.read_events() || !self.queue.is_empty()
    }

    fn next_event(&mut self) -> Option<Event> {
        let must_wait = self.is_held || self.commands.iter().any(|command| command.may_change(self.context));
        // What a key writes is read with that key, or it would be typed into the field that the key opens.
        let is_text = matches!(self.queue.front(), Some(Event::Text(_)));
        if must_wait && !is_text && self.queue.len() <= MAX_QUEUED { None } else { self.queue.pop_front() }
    }

    /// Returns whether any meant anything.
    fn read_events(&mut self) -> bool {
        let mut meant_something = false;
        while let Some(event) = self.next_event() {
            let earlier = self.commands.len();
            meant_something |= !matches!(event, Event::Pad(_, PadEvent::Axis(..)));
            match event {
                Event::Key(code, down) => self.read_key(code, down),
                Event::Text(text) => self.read_text(&text),
                Event::Pad(pad, event) => self.read_pad(pad, event),
            }
            meant_something |= self.commands.len() > earlier;
        }
        meant_something
    }

    fn read_key(&mut self, code: KeyCode, down: bool) {
        if !self.keyboard.set(code, down) {
            return;
        }
        let (action, command) = (bindings::action_of(&self.bindings.keys, code), self.keyboard.command(code));
        if self.context == InputContext::Rebinding && command != Some(Command::Escape) {
            self.commands.push(Command::Key(code));
        } else if self.context == InputContext::Typing {
            self.device = Device::Keyboard;
            self.press(None, command.filter(|command| command.outlasts_typing()));
        } else if self.context.is_grid() && !command.is_some_and(Command::is_for_the_app) {
            self.device = Device::Keyboard;
            self.press_on_grid(action, grid::way_of(code), Command::Key(code));
        } else if action.is_some() || command.is_some() {
            self.device = Device::Keyboard;
            self.press(action, command);
        }
    }

    fn read_text(&mut self, text: &str) {
        if self.context == InputContext::Typing && !self.keyboard.is_holding_shortcut() {
            self.commands.extend(text.chars().filter_map(|letter| match letter {
                '\u{8}' => Some(Command::Erase),
                letter => (!letter.is_control()).then_some(Command::Letter(letter)),
            }));
        }
    }

    fn read_pad(&mut self, pad: usize, event: PadEvent) {
        let press = self.pads.apply(pad, event, &self.bindings);
        if event == PadEvent::Disconnected {
            if self.device == Device::Pad {
                self.device = Device::Keyboard;
                self.commands.push(Command::Pause);
            }
        } else if press.is_some() || self.pads.movement(&self.bindings) != Vec2::ZERO {
            self.device = Device::Pad;
        }
        match press {
            Some(Press::Button(button)) if self.context == InputContext::Rebinding => {
                self.commands.push(Command::Button(button))
            }
            Some(Press::Button(gilrs::Button::East))
                if self.context == InputContext::Grid && self.back_guard_seconds > 0.0 =>
            {
                self.back_guard_seconds = BACK_GUARD_SECONDS
            }
            Some(Press::Button(button))
                if self.context.is_grid() && !pad::command(button).is_some_and(Command::is_for_the_app) =>
            {
                self.press_on_grid(bindings::action_of(&self.bindings.buttons, button), None, Command::Button(button))
            }
            Some(Press::Flick(_)) if self.context.is_grid() => {}
            Some(Press::Button(button)) => {
                self.press(bindings::action_of(&self.bindings.buttons, button), pad::command(button))
            }
            Some(Press::Flick(direction)) => self.press(None, Some(Command::Move(direction))),
            None => {}
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: PointerPhase, position: egui::Pos2) {
        if phase == PointerPhase::Down {
            self.device = if pointer == Pointer::Mouse { Device::Keyboard } else { Device::Touch };
        }
        let tapped = self.pointers.tap_by(pointer).filter(|_| self.context.is_grid() && phase == PointerPhase::Up);
        self.commands.extend(tapped.map(|at| Command::Tap { at, secondary: false }));
        // A menu may open under the ATTACK button while it is being tapped.
        if let Some(action) =
            self.pointers.apply(pointer, phase, position, &self.zones, self.context.is_menu(), !self.menu_has_attack())
        {
            self.press(Some(action), None);
        }
        self.mouse_is_live = pointer == Pointer::Mouse;
        if pointer == Pointer::Mouse {
            self.mouse = position;
        }
        if self.pointers.is_aiming() {
            self.mouse_aim_seconds = MOUSE_AIM_SECONDS;
        }
    }

    pub fn right_click(&mut self) {
        self.commands.extend(self.context.is_grid().then_some(Command::Tap { at: self.mouse, secondary: true }));
        self.mouse_aim_seconds = MOUSE_AIM_SECONDS;
        self.press(Some(Action::Heavy), None);
    }

    /// A wheel moves through a list, by one row a call.
    pub fn scroll(&mut self, down: bool) {
        if self.context.repeats() {
            self.commands.push(Command::Move(if down { Direction::Down } else { Direction::Up }));
        }
    }

    /// Takes a press by what it is bound to in play, and by what it always means in menus.
    fn press(&mut self, action: Option<Action>, command: Option<Command>) {
        if action == Some(Action::Attack) && !self.menu_has_attack() {
            self.attack_pressed = !self.context.is_menu();
            self.pressed_this_frame = true;
            self.attack_quiet_seconds = 0.0;
            return;
        }
        self.tapped_movement = match self.held_movement() {
            Vec2::ZERO => self.tapped_movement,
            held => held,
        };
        self.dash_pressed |= action == Some(Action::Dash) && !self.context.is_menu();
        self.heavy_pressed |= action == Some(Action::Heavy) && !self.context.is_menu();
        let by_binding = action.and_then(|action| {
            action.direction().map(Command::Move).or((action == Action::Attack).then_some(Command::Confirm))
        });
        let command = command.filter(|command| *command != Command::OtherView || action.is_none()).or(by_binding);
        self.repeating = match command {
            Some(Command::Move(direction)) if self.context.repeats() => Some((direction, REPEAT_SECONDS[0])),
            _ => None,
        };
        self.commands.extend(command);
    }

    /// A bound direction wins over a key's own, and anything else is passed on as it is.
    fn press_on_grid(&mut self, action: Option<Action>, way: Option<IVec2>, itself: Command) {
        self.mouse_is_live = false;
        let bound = action.and_then(Action::direction).map(|direction| direction.vector().as_ivec2());
        match bound.or(way) {
            Some(way) => self.stepper.press(way, bound.is_some(), &mut self.commands),
            None => {
                self.stepper.flush(&mut self.commands);
                self.commands.push(itself);
            }
        }
    }

    fn step_on_grid(&mut self, seconds: f32) {
        let (keys, down) = (&self.bindings.keys, &self.keyboard.down);
        let tilt = self.pads.tilt(&self.bindings) + self.joystick().map_or(Vec2::ZERO, Joystick::movement);
        if !self.context.is_grid() {
            return self.stepper.rest(tilt);
        }
        let own: IVec2 = down.iter().filter_map(|key| grid::way_of(*key)).sum();
        let bound = bindings::movement(keys, down) + self.pads.held(&self.bindings);
        let held = if bound == Vec2::ZERO { own.as_vec2() } else { bound };
        self.stepper.pass_time(seconds, held, tilt, &mut self.commands);
    }

    /// For when the window loses focus and will not hear keys come up.
    pub fn release_all(&mut self) {
        self.keyboard = keyboard::Keyboard::default();
        self.pads = pad::Pads::default();
        self.pointers.release_all();
        self.queue.clear();
        self.forget_presses();
    }

    pub fn forget_presses(&mut self) {
        (self.attack_pressed, self.dash_pressed, self.heavy_pressed) = Default::default();
        self.tapped_movement = Vec2::ZERO;
    }

    pub fn pass_time(&mut self, seconds: f32) {
        let is_open = self.context.is_menu() || self.context.takes_escape();
        self.back_guard_seconds = if is_open { BACK_GUARD_SECONDS } else { self.back_guard_seconds - seconds };
        self.read_events();
        self.step_on_grid(seconds);
        self.pointers.pass_time(seconds);
        let busy = std::mem::take(&mut self.pressed_this_frame) || self.attack_is_down() || !self.context.is_menu();
        self.attack_quiet_seconds = if busy { 0.0 } else { self.attack_quiet_seconds + seconds };

        self.mouse_aim_seconds =
            if self.pointers.is_aiming() { MOUSE_AIM_SECONDS } else { self.mouse_aim_seconds - seconds.min(0.05) };
        let is_held = !self.keyboard.down.is_empty() || !self.pads.is_at_rest();
        self.repeating = self.repeating.filter(|_| is_held && self.context.repeats());
        if let Some((direction, wait)) = &mut self.repeating {
            *wait -= seconds.min(REPEAT_SECONDS[1]);
            if *wait <= 0.0 {
                *wait = REPEAT_SECONDS[1];
                self.commands.push(Command::Move(*direction));
            }
        }
    }

    /// Whether the attack button may answer the open menu: one opened on purpose, or once the button has rested.
    pub fn menu_has_attack(&self) -> bool {
        self.context.is_menu() && (!self.context.is_guarded() || self.attack_quiet_seconds >= QUIET_SECONDS)
    }

    pub fn attack_is_down(&self) -> bool {
        bindings::is_held(&self.bindings.keys, Action::Attack, &self.keyboard.down)
            || self.pads.is_held(Action::Attack, &self.bindings)
            || self.pointers.attack()
    }

    /// Whether the player is pointing at the world with the mouse.
    pub fn is_hovering(&self) -> bool {
        self.mouse_is_live && !self.zones.buttons.iter().any(|button| button.contains(self.mouse))
    }

    pub fn has_fresh_press(&self) -> bool {
        self.attack_pressed || self.dash_pressed || self.heavy_pressed || self.tapped_movement != Vec2::ZERO
    }

    pub fn joystick(&self) -> Option<Joystick> {
        self.pointers.joystick()
    }

    pub fn take_interface_events(&mut self) -> Vec<egui::Event> {
        std::mem::take(&mut self.pointers.interface_events)
    }

    fn held_movement(&self) -> Vec2 {
        bindings::movement(&self.bindings.keys, &self.keyboard.down)
            + self.pads.movement(&self.bindings)
            + self.joystick().map_or(Vec2::ZERO, Joystick::movement)
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let movement = Some(self.held_movement()).filter(|held| *held != Vec2::ZERO).unwrap_or(self.tapped_movement);
        let attack = self.attack_pressed || (self.bindings.hold_to_attack && self.attack_is_down());
        let pointed = self.zones.aim_from.filter(|_| self.mouse_aim_seconds > 0.0).map(|hero| self.mouse - hero);
        let aim = pointed
            .map_or_else(|| self.pads.aim(&self.bindings), |offset| Vec2::new(offset.x, offset.y / FORESHORTENING));
        let input = Input { attack, dash: self.dash_pressed, heavy: self.heavy_pressed, ..Input::moving(movement) };
        self.forget_presses();
        input.aiming(beyond_dead_zone(aim, 0.0, 0.1))
    }
}

/// Notes a key or button, and returns whether it has just gone down.
fn set_down<T: PartialEq>(held: &mut Vec<T>, input: T, down: bool) -> bool {
    let was_down = held.contains(&input);
    held.retain(|other| *other != input);
    held.extend(down.then_some(input));
    down && !was_down
}

/// Exactly zero inside the dead zone, then rising to 1 at `full`.
fn beyond_dead_zone(tilt: Vec2, dead: f32, full: f32) -> Vec2 {
    let polar = Vec2::new(tilt.to_angle() / TAU, ((tilt.length() - dead) / (full - dead)).clamp(0.0, 1.0));
    let [turn, speed] = ((polar * STICK_STEPS).round() / STICK_STEPS).to_array();
    if speed > 0.0 { Vec2::from_angle(turn * TAU) * speed } else { Vec2::ZERO }
}
