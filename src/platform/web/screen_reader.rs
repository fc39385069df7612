//! A browser's screen reader, through the page's live regions. A page cannot know of one, so the game always speaks.

use wasm_bindgen::prelude::*;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::platform::{ReaderButton, Spoken};

#[wasm_bindgen(js_namespace = shell)]
extern "C" {
    fn speak(text: &str, interrupts: bool);
    #[wasm_bindgen(js_name = wantsButtons)]
    fn page_wants_buttons() -> bool;
    /// A line for each name, and four figures for each area.
    #[wasm_bindgen(js_name = showButtons)]
    fn show_buttons(names: &str, areas: &[f32]);
    #[wasm_bindgen(js_name = takePress)]
    fn take_page_press() -> Option<usize>;
}

pub struct ScreenReader;

impl ScreenReader {
    pub fn attach(_: &ActiveEventLoop, _: &Window) -> Self {
        Self
    }

    pub fn note_event(&mut self, _: &Window, _: &WindowEvent) {}

    pub fn is_listening(&self) -> bool {
        true
    }

    /// Only once the player has asked, by a button that only a screen reader shows.
    pub fn wants_buttons(&self) -> bool {
        page_wants_buttons()
    }

    /// By its place among the buttons last presented.
    pub fn take_press(&mut self) -> Option<usize> {
        take_page_press()
    }

    pub fn present(&mut self, _: &Window, spoken: Option<Spoken>, buttons: &[ReaderButton]) {
        if let Some(Spoken { text, interrupts, .. }) = spoken {
            speak(&text, interrupts);
        }
        let names = String::from_iter(buttons.iter().flat_map(|button| [button.name.as_str(), "\n"]));
        show_buttons(&names, &Vec::from_iter(buttons.iter().flat_map(|button| button.area)));
    }
}
