//! Reads each key, button and pointer as it comes down: what it means, whether it was meant, and then what it does.

use egui::Pos2;
use glam::Vec2;
use winit::event::MouseButton;
use winit::keyboard::{KeyCode, ModifiersState};

use super::bindings::action_of;
use super::guard::Source;
use super::key::Key;
use super::meaning::{Meaning, NOTHING, Press, only};
use super::pad::{self, PadPress};
use super::{AIM_SECONDS, Action, Command, Controls, Device, InputContext, PadEvent, Pointer, PointerPhase};
use super::{REPEAT_SECONDS, Scope, grid};

impl Controls {
    fn bound_here(&self, key: Key) -> Option<Action> {
        action_of(&self.bindings.keys, key, self.context.scope()?)
    }

    pub(super) fn read_key(&mut self, key: Key, down: bool) {
        let code = if let Key::Place(code) = key { Some(code) } else { None };
        if let Some(code) = code.filter(|_| down) {
            let chord = self.keyboard.chord(code, |key| self.bound_here(key).is_some());
            if !chord.is_empty() {
                return self.read_shortcut(code, chord);
            }
        }
        if !self.keyboard.set(key, down) {
            return;
        }
        let is_spare = self.bound_here(key).is_none();
        let stands_for = if is_spare && code == Some(KeyCode::NumpadEnter) { Key::Place(KeyCode::Enter) } else { key };
        let menu = code.and_then(|code| self.keyboard.command(code));
        let press = Press::of(stands_for, &self.bindings.keys, menu, code.and_then(grid::way_of));
        let is_right_click = is_spare && key == Key::Mouse(MouseButton::Right);
        let meaning = match self.context {
            InputContext::Rebinding if menu != Some(Command::Escape) => only(Command::Key(key)),
            InputContext::Typing => Meaning::Commands([menu.filter(|command| command.outlasts_typing()), None]),
            InputContext::RealTime if is_right_click => Meaning::Play(Action::Heavy),
            InputContext::Grid | InputContext::Targeting if is_right_click => {
                only(Command::Tap { at: self.mouse, secondary: true })
            }
            context => self.row_letter(key).map_or_else(|| press.meaning(context), |row| only(Command::Letter(row))),
        };
        if meaning != NOTHING || menu.is_some() || self.context == InputContext::Typing {
            self.device = Device::Keyboard;
        }
        if code.is_none() && matches!(meaning, Meaning::Play(Action::Attack | Action::Heavy)) {
            self.mouse_aim_seconds = AIM_SECONDS;
        }
        self.mouse_is_live &= code.is_none() || !self.context.is_grid();
        self.press(Source::Key(key), press, meaning);
    }

    /// In a list whose rows have letters, the letter that a key types. The key that closes the pack types none.
    fn row_letter(&self, key: Key) -> Option<char> {
        let Key::Place(code) = key else { return None };
        let is_free = self.context.is_lettered() && !self.bindings.keys[Action::Pack as usize].contains(&Some(key));
        self.layout.letter_at(code).filter(|letter| is_free && letter.is_ascii_lowercase())
    }

    /// The letters of the open list's rows, in order. Most lists have none.
    pub fn row_letters(&self) -> Vec<char> {
        let key = |letter| self.layout.locate(Key::Letter(letter));
        ('a'..='z').filter(|letter| key(*letter).and_then(|key| self.row_letter(key)).is_some()).collect()
    }

    /// A key with Control, Alt or Super is the system's, but for the two that every program answers.
    fn read_shortcut(&mut self, code: KeyCode, chord: ModifiersState) {
        if chord == ModifiersState::ALT && matches!(code, KeyCode::Enter | KeyCode::NumpadEnter) {
            self.commands.push(Command::Fullscreen);
        } else if self.context != InputContext::Rebinding
            && self.keyboard.is_holding_shortcut()
            && self.layout.locate(Key::Letter('v')) == Some(Key::Place(code))
        {
            self.commands.push(Command::Paste);
        }
    }

    pub(super) fn read_text(&mut self, text: &str) {
        if self.context == InputContext::Typing && !self.keyboard.is_holding_shortcut() {
            self.commands.extend(text.chars().filter_map(|letter| match letter {
                '\u{8}' => Some(Command::Erase),
                letter => (!letter.is_control()).then_some(Command::Letter(letter)),
            }));
        }
    }

    /// Returns whether it was a press, or a flick of the stick.
    pub(super) fn read_pad(&mut self, pad: usize, event: PadEvent) -> bool {
        let press = self.pads.apply(pad, event, &self.bindings);
        if event == PadEvent::Disconnected {
            if self.device == Device::Pad {
                self.device = Device::Keyboard;
                self.commands.push(Command::Pause);
            }
        } else if press.is_some() || self.pads.tilt(&self.bindings) + self.pads.held(&self.bindings) != Vec2::ZERO {
            self.device = Device::Pad;
        }
        match press {
            Some(PadPress::Button(button)) => {
                let press = Press::of(button, &self.bindings.buttons, pad::command(button), None);
                // A pad has no button to spare for the quickslots, so the other stick lends them two.
                let meaning = match (self.context, self.pointed_quickslot(), press.bound(Scope::Grid)) {
                    (InputContext::Rebinding, ..) => only(Command::Button(button)),
                    (InputContext::Grid, Some(slot), Some(Action::Attack)) => {
                        only(Command::Action(Action::QUICKSLOTS[slot]))
                    }
                    (InputContext::Grid, Some(_), Some(Action::Aim)) => only(Command::Action(Action::ThrowAgain)),
                    (context, ..) => press.meaning(context),
                };
                self.mouse_is_live &= !self.context.is_grid();
                self.press(Source::Button(button), press, meaning);
            }
            Some(PadPress::Flick(direction)) if self.context.is_menu() => {
                self.guard.accept(Source::Stick);
                self.act(only(Command::Move(direction)));
            }
            Some(PadPress::Flick(_)) => self.keep_tapped_movement(),
            None => {}
        }
        press.is_some()
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: PointerPhase, position: Pos2) {
        self.mouse_is_live = pointer == Pointer::Mouse;
        if pointer == Pointer::Mouse {
            self.mouse = position;
        }
        match phase {
            PointerPhase::Down => {
                self.device = if pointer == Pointer::Mouse { Device::Keyboard } else { Device::Touch };
                let is_admitted = self.admits_pointer(pointer, position);
                let is_gesture = self.context.is_grid() && self.begin_gesture(pointer, position, is_admitted);
                if is_gesture || !is_admitted {
                    return;
                }
                if self.is_bound_click(pointer, position) {
                    return self.read_key(Key::Mouse(MouseButton::Left), true);
                }
            }
            // A click acts as it lifts, however long it was held.
            PointerPhase::Up if self.pointers.is_clicking(pointer) || self.gestures.is_clicking(pointer) => {
                self.guard.note(Source::Place(position))
            }
            PointerPhase::Up | PointerPhase::Cancelled if pointer == Pointer::Mouse => {
                self.keyboard.set(Key::Mouse(MouseButton::Left), false);
            }
            _ => {}
        }
        if phase != PointerPhase::Down {
            self.commands.extend(self.gestures.follow(pointer, phase, position));
        }
        if let Some(action) = self.pointers.apply(pointer, phase, position, &self.zones, self.context.is_menu()) {
            self.act(Meaning::Play(action));
        }
        if self.pointers.is_aiming() {
            self.mouse_aim_seconds = AIM_SECONDS;
            self.guard.hold(Source::Aim);
        }
    }

    /// Returns whether the pointer is the gesture's alone. One on a button is the button's, until a second joins it.
    fn begin_gesture(&mut self, pointer: Pointer, position: Pos2, is_admitted: bool) -> bool {
        let is_on_floor = !self.zones.has_button_at(position);
        self.gestures.begin(pointer, position, is_admitted && is_on_floor);
        let is_pinch = self.gestures.pinch().is_some();
        if is_pinch {
            self.pointers.cancel_clicks();
        }
        is_on_floor || is_pinch
    }

    /// A menu may open under the ATTACK button while it is being tapped, or under a run of clicks that attack.
    fn admits_pointer(&mut self, pointer: Pointer, position: Pos2) -> bool {
        let is_on_attack = self.zones.attack.is_some_and(|(centre, radius)| centre.distance(position) <= radius);
        let fighting = [is_on_attack.then_some(Source::Attack), (pointer == Pointer::Mouse).then_some(Source::Aim)];
        let blocked = fighting.into_iter().flatten().find(|source| self.guard.blocks(*source));
        self.guard.admits(blocked.unwrap_or(Source::Place(position)))
    }

    /// The left button points at menus, at buttons and at a grid. It can be bound only for the rest of a fight.
    fn is_bound_click(&self, pointer: Pointer, position: Pos2) -> bool {
        pointer == Pointer::Mouse
            && self.context == InputContext::RealTime
            && self.bound_here(Key::Mouse(MouseButton::Left)).is_some()
            && !self.zones.has_button_at(position)
    }

    fn press(&mut self, source: Source, press: Press, meaning: Meaning) {
        let (action, is_answer) = (press.bound(Scope::RealTime), meaning.is_answer(self.context));
        let source = match source {
            Source::Key(Key::Mouse(MouseButton::Left)) => Source::Aim,
            _ if action == Some(Action::Attack) => Source::Attack,
            // Such as Enter, where it has been made the key that dashes.
            _ if action.is_some() && is_answer && self.context.is_prompt() && self.guard.blocks(Source::Attack) => {
                Source::Attack
            }
            source => source,
        };
        if is_answer {
            if !self.guard.admits(source) {
                return;
            }
        } else if meaning != NOTHING {
            self.guard.accept(source);
        } else {
            self.guard.note(source);
        }
        self.act(meaning);
    }

    fn act(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Play(action) => {
                self.keep_tapped_movement();
                self.attack_pressed |= action == Action::Attack;
                self.dash_pressed |= action == Action::Dash;
                self.heavy_pressed |= action == Action::Heavy;
            }
            Meaning::Step { way, may_chord } => self.stepper.press(way, may_chord, &mut self.commands),
            Meaning::Commands(commands) => {
                self.stepper.flush(&mut self.commands);
                self.repeating = match commands[0] {
                    Some(Command::Move(direction)) if self.context.repeats() => Some((direction, REPEAT_SECONDS[0])),
                    _ => None,
                };
                self.commands.extend(commands.into_iter().flatten());
            }
        }
    }

    fn keep_tapped_movement(&mut self) {
        let held = self.held_movement();
        if held != Vec2::ZERO {
            self.tapped_movement = held;
        }
    }
}
