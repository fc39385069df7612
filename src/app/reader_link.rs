//! Passes what the interface says to the system's screen reader, and that reader's presses to the controls.

use egui::Rect;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::game::Game;
use crate::input::{Controls, Pointer, PointerPhase};
use crate::platform::{ReaderButton, ScreenReader, Spoken};
use crate::ui::speech::{Control, Press};
use crate::ui::{Layout, Screen};

/// No real finger has this number.
const READERS_FINGER: Pointer = Pointer::Finger(u64::MAX);

pub struct ReaderLink {
    reader: ScreenReader,
    wants_buttons: bool,
    /// As the reader has them.
    controls: Vec<Control>,
}

impl ReaderLink {
    pub fn attach(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        Self { reader: ScreenReader::attach(event_loop, window), wants_buttons: false, controls: Vec::new() }
    }

    pub fn note_event(&mut self, window: &Window, event: &WindowEvent) {
        self.reader.note_event(window, event);
    }

    /// Takes in whatever the reader has asked for. Returns whether that was a press.
    pub fn poll(&mut self, game: &mut Game) -> bool {
        let wishes = (self.reader.is_listening(), self.reader.wants_buttons());
        if wishes != (game.interface.narrator.is_heard, self.wants_buttons) {
            game.interface.narrator.set_heard(wishes.0);
            (self.wants_buttons, self.controls) = (wishes.1, Vec::new());
            game.request_redraw();
        }
        let Some(control) = self.reader.take_press().and_then(|place| self.controls.get(place)) else { return false };
        press(control, &mut game.controls);
        game.request_redraw();
        true
    }

    /// Call after each frame.
    pub fn present(&mut self, game: &mut Game, window: &Window, screen: &Screen) {
        let utterance = game.interface.narrator.take();
        let controls = if self.wants_buttons { game.interface.drawn.controls(&game.controls) } else { Vec::new() };
        if utterance.is_none() && controls == self.controls {
            return;
        }
        let spoken = utterance.map(|said| {
            let button = controls.iter().position(|control| Some(control.press) == said.focus.map(Press::Tap));
            Spoken { text: said.text, interrupts: said.interrupts, button }
        });
        let size = Layout::new(&game.fitted(screen)).screen.size();
        let buttons = controls.iter().map(|Control { name, press }| {
            let Rect { min, max } = if let Press::Tap(rect) = press { *rect } else { Rect::ZERO };
            ReaderButton { name: name.clone(), area: [min.x / size.x, min.y / size.y, max.x / size.x, max.y / size.y] }
        });
        self.reader.present(window, spoken, &Vec::from_iter(buttons));
        self.controls = controls;
    }
}

/// As a finger would, so that the same guards apply.
pub fn press(control: &Control, controls: &mut Controls) {
    match control.press {
        Press::Tap(rect) => {
            controls.pointer(READERS_FINGER, PointerPhase::Down, rect.center());
            controls.pointer(READERS_FINGER, PointerPhase::Up, rect.center());
        }
        Press::Command(command) => controls.commands.push(command),
    }
}
