//! Turns keys, pads, fingers and the mouse into an [`Input`] for the rules and [`Command`]s for the menus.
//!
//! Keys never pass through egui, so no widget can take the keyboard from the game.

mod action;
pub mod bindings;
mod command;
mod context;
mod direction;
pub mod gamepad;
mod gesture;
mod grid;
mod guard;
mod key;
mod keyboard;
mod layout;
mod meaning;
pub mod names;
mod pad;
mod pointer;
mod presses;
mod prompts;

pub use action::{Action, Scope};
pub use bindings::Bindings;
pub use command::Command;
pub use context::{InputContext, MenuKind};
pub use direction::Direction;
pub use guard::Caution;
pub use key::Key;
pub use layout::Layout;
pub use pad::PadEvent;
pub use pointer::{Joystick, Pointer, PointerPhase, Zones};

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use winit::event::MouseButton;
use winit::keyboard::{KeyCode, ModifiersState};

use crate::sim::Input;
use guard::{PressGuard, Source};

/// A direction held in a list repeats after the first, and then every second one.
const REPEAT_SECONDS: [f32; 2] = [0.45, 0.1];
/// A click or a drag goes on aiming for this long, since its attack may be kept for a moment.
const AIM_SECONDS: f32 = 0.2;
/// A stick is read to this many directions and speeds. No hand feels finer ones, and a replay would keep every tremor.
const STICK_STEPS: Vec2 = Vec2::new(64.0, 8.0);

/// More than this is mashing, which must not go on playing once it has stopped.
const MAX_QUEUED: usize = 32;
/// More than any text box holds.
const MAX_PASTED: usize = 400;

enum Event {
    Key(Key, bool),
    Modifiers(ModifiersState),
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
    /// As the settings have them, and as they come out on this keyboard.
    chosen_bindings: Option<Bindings>,
    pub bindings: Bindings,
    pub layout: Layout,
    /// Since the last frame.
    pub commands: Vec<Command>,
    pub zones: Zones,
    /// Changed by [`Self::set_context`].
    pub context: InputContext,
    /// Presses wait, as they should while the next run is a moment away.
    pub is_held: bool,
    /// What came after a press that may change the context, until that press has been acted on.
    queue: VecDeque<Event>,
    guard: PressGuard,
    keyboard: keyboard::Keyboard,
    pads: pad::Pads,
    pointers: pointer::Pointers,
    gestures: gesture::Gestures,
    /// Kept until a tick takes it, so that a press between two ticks, or during hit-stop, is not lost.
    attack_pressed: bool,
    dash_pressed: bool,
    heavy_pressed: bool,
    stepper: grid::Stepper,
    pub mouse: egui::Pos2,
    /// The mouse has moved since the last step by any other means.
    mouse_is_live: bool,
    /// How long the last click goes on aiming.
    mouse_aim_seconds: f32,
    /// A tap of a direction, kept in the same way.
    tapped_movement: Vec2,
    /// A direction that is held, and how long until it repeats.
    repeating: Option<(Direction, f32)>,
}

impl Controls {
    pub fn set_bindings(&mut self, bindings: Bindings) {
        if Some(bindings) != self.chosen_bindings {
            (self.chosen_bindings, self.bindings) = (Some(bindings), bindings.in_effect(&self.layout));
        }
    }

    /// Says what a key types with no modifier, on the player's own layout.
    pub fn learn_key(&mut self, code: KeyCode, letter: char) {
        if self.layout.learn(code, letter) {
            self.bindings = self.chosen_bindings.unwrap_or_default().in_effect(&self.layout);
        }
    }

    pub fn set_context(&mut self, context: InputContext) {
        if context != self.context {
            self.screen_changed(context);
        }
    }

    /// Says that the screen has taken an answer, so that the same press would now give another.
    pub fn note_answer(&mut self) {
        self.screen_changed(self.context);
    }

    fn screen_changed(&mut self, context: InputContext) {
        self.guard.screen_changed(std::mem::replace(&mut self.context, context), context);
        // A second click may be down already.
        self.pointers.cancel_clicks();
        self.gestures.cancel_clicks();
    }

    /// Whether some press would be refused just now, as too soon after the screen changed.
    pub fn is_guarding(&self) -> bool {
        self.guard.is_closed()
    }

    /// True once when the player should be told why their presses do nothing.
    pub fn take_guard_hint(&mut self) -> bool {
        self.guard.take_hint()
    }

    pub fn key(&mut self, code: KeyCode, down: bool) {
        self.queue.push_back(Event::Key(Key::Place(code), down));
        self.read_events();
    }

    /// Any but the left, which is a [`Self::pointer`].
    pub fn mouse_button(&mut self, button: MouseButton, down: bool) {
        self.queue.push_back(Event::Key(Key::Mouse(button), down));
        self.read_events();
    }

    pub fn modifiers(&mut self, modifiers: ModifiersState) {
        self.queue.push_back(Event::Modifiers(modifiers));
        self.read_events();
    }

    /// Types the clipboard's first line into the open text box, if there is one.
    pub fn paste(&mut self, text: &str) {
        if self.context == InputContext::Typing {
            let line = text.trim().lines().next().unwrap_or_default().trim_end();
            let letters = line.chars().filter(|letter| !letter.is_control()).take(MAX_PASTED);
            self.commands.extend(letters.map(Command::Letter));
        }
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
            meant_something |= !matches!(event, Event::Pad(_, PadEvent::Axis(..)));
            match event {
                Event::Key(key, down) => self.read_key(key, down),
                Event::Modifiers(modifiers) => self.keyboard.set_modifiers(modifiers),
                Event::Text(text) => self.read_text(&text),
                Event::Pad(pad, event) => meant_something |= self.read_pad(pad, event),
            }
        }
        meant_something
    }

    /// A wheel moves through a list, by one row a call, and zooms a grid.
    pub fn scroll(&mut self, down: bool) {
        if self.context.repeats() {
            self.guard.accept(Source::Stick);
            self.commands.push(Command::Move(if down { Direction::Down } else { Direction::Up }));
        } else if self.context.is_grid() {
            self.commands.push(Command::Action(if down { Action::ZoomOut } else { Action::ZoomIn }));
        }
    }

    fn step_on_grid(&mut self, seconds: f32) {
        let (keys, down) = (&self.bindings.keys, &self.keyboard.down);
        let tilt = self.pads.tilt(&self.bindings);
        if !self.context.is_grid() {
            return self.stepper.rest(tilt);
        }
        let way_of = |key: &Key| match (bindings::action_of(keys, *key, Scope::Grid), key) {
            (Some(action), _) => action.step(),
            (None, Key::Place(code)) => grid::way_of(*code),
            (None, _) => None,
        };
        let own: IVec2 = down.iter().filter_map(way_of).chain([self.pads.diagonal(&self.bindings)]).sum();
        let bound = bindings::movement(keys, down) + self.pads.held(&self.bindings);
        let held = if bound == Vec2::ZERO { own.as_vec2() } else { bound };
        self.stepper.pass_time(seconds, held, tilt, &mut self.commands);
    }

    /// For when the window loses focus and will not hear keys come up.
    pub fn release_all(&mut self) {
        self.keyboard = keyboard::Keyboard::default();
        self.pads = pad::Pads::default();
        self.pointers.release_all();
        self.gestures = gesture::Gestures::default();
        self.queue.clear();
        self.forget_presses();
    }

    pub fn forget_presses(&mut self) {
        (self.attack_pressed, self.dash_pressed, self.heavy_pressed) = Default::default();
        self.tapped_movement = Vec2::ZERO;
    }

    pub fn pass_time(&mut self, seconds: f32) {
        // While presses wait, the screen that they will meet has not been seen.
        self.guard.pass_time(if self.is_held { 0.0 } else { seconds });
        self.read_events();
        self.step_on_grid(seconds);
        if self.attack_is_down() {
            self.guard.hold(Source::Attack);
        }
        if self.is_aiming() {
            self.guard.hold(Source::Aim);
        }
        self.mouse_aim_seconds =
            if self.is_aiming() { AIM_SECONDS } else { self.mouse_aim_seconds - seconds.min(0.05) };
        self.pointers.pass_time(seconds.min(0.05));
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
        self.context.is_menu() && !self.guard.blocks(Source::Attack)
    }

    /// Whether a mouse button is attacking toward the pointer.
    fn is_aiming(&self) -> bool {
        let attacks = &self.bindings.keys[Action::Attack as usize];
        let is_click = |key: &Key| matches!(key, Key::Mouse(_)) && attacks.contains(&Some(*key));
        self.pointers.is_aiming() || self.keyboard.down.iter().any(is_click)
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

    /// Whether the mouse, and no other device, is over this.
    pub fn is_pointing_at(&self, rect: egui::Rect) -> bool {
        self.mouse_is_live && rect.contains(self.mouse)
    }

    pub fn has_fresh_press(&self) -> bool {
        self.attack_pressed || self.dash_pressed || self.heavy_pressed || self.tapped_movement != Vec2::ZERO
    }

    /// Whether the player is asking the hero to do anything.
    pub fn is_playing(&self) -> bool {
        self.has_fresh_press() || self.held_movement() != Vec2::ZERO
    }

    pub fn joystick(&self) -> Option<Joystick> {
        self.pointers.joystick()
    }

    /// On a grid: the step that the finger would take if it lifted now.
    pub fn swipe(&self) -> Option<IVec2> {
        self.gestures.swipe()
    }

    /// On a grid: how many times further apart two fingers are than they came down.
    pub fn pinch(&self) -> Option<f32> {
        self.gestures.pinch()
    }

    /// The quickslot that a pad's other stick is held toward, clockwise from up.
    pub fn pointed_quickslot(&self) -> Option<usize> {
        let tilt = Some(self.pads.aim(&self.bindings)).filter(|tilt| *tilt != Vec2::ZERO)?;
        let ways = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
        ways.into_iter().position(|way| way == Direction::nearest(tilt))
    }

    /// The way that a finger is dragging from this action's button, as a unit vector on the screen.
    pub fn drag(&self, action: Action) -> Option<egui::Vec2> {
        self.pointers.drag(action)
    }

    pub fn take_interface_events(&mut self) -> Vec<egui::Event> {
        std::mem::take(&mut self.pointers.interface_events)
    }

    fn held_movement(&self) -> Vec2 {
        let tilt = self.pads.tilt(&self.bindings) + self.joystick().map_or(Vec2::ZERO, Joystick::movement);
        bindings::movement(&self.bindings.keys, &self.keyboard.down)
            + self.pads.held(&self.bindings)
            + with_sensitivity(tilt, self.bindings.stick_sensitivity)
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let movement = Some(self.held_movement()).filter(|held| *held != Vec2::ZERO).unwrap_or(self.tapped_movement);
        let attack = self.attack_pressed || (self.bindings.hold_to_attack && self.attack_is_down());
        let pointed = self.zones.aim_from.filter(|_| self.mouse_aim_seconds > 0.0).map(|hero| self.mouse - hero);
        let down = Vec2::new(self.zones.aim_down.x, self.zones.aim_down.y);
        let aim = self
            .pointers
            .dragged_aim()
            .or(pointed)
            .map_or_else(|| self.pads.aim(&self.bindings), |offset| Vec2::X * offset.x + down * offset.y);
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

fn with_sensitivity(tilt: Vec2, percent: u8) -> Vec2 {
    let (way, length) = tilt.normalize_and_length();
    if percent == 100 { tilt } else { beyond_dead_zone(way * length.powf(100.0 / f32::from(percent)), 0.0, 1.0) }
}

/// Exactly zero inside the dead zone, then rising to 1 at `full`.
fn beyond_dead_zone(tilt: Vec2, dead: f32, full: f32) -> Vec2 {
    let polar = Vec2::new(tilt.to_angle() / TAU, ((tilt.length() - dead) / (full - dead)).clamp(0.0, 1.0));
    let [turn, speed] = ((polar * STICK_STEPS).round() / STICK_STEPS).to_array();
    if speed > 0.0 { Vec2::from_angle(turn * TAU) * speed } else { Vec2::ZERO }
}
