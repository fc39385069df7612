//! The system's services, which differ between a desktop and a browser: the window, storage, files and the network.
//! `native` and `web` offer the same functions, and know nothing of the app that calls them.

#[cfg(windows)]
pub mod console;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
#[cfg(not(target_arch = "wasm32"))]
pub mod http;
#[cfg(not(target_arch = "wasm32"))]
pub mod mod_files;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod quit_signals;
#[cfg(not(target_arch = "wasm32"))]
mod screen_reader;
#[cfg(not(target_arch = "wasm32"))]
mod sharing;
mod visibility;
#[cfg(target_arch = "wasm32")]
mod web;
mod window_state;
#[cfg(target_os = "linux")]
mod x11;

pub use visibility::Visibility;
#[cfg(target_arch = "wasm32")]
pub use web::*;
pub use window_state::{is_put_away, keyboard_layout};
#[cfg(not(target_arch = "wasm32"))]
pub use {http::call, native::*, quit_signals::on_quit_signal, screen_reader::ScreenReader, sharing::*};

use glam::Vec2;

use crate::model::Model;

/// A player's model by its file's name, or why it could not be used.
pub type LoadedModel = Result<(String, Model), String>;

/// The area that the game can draw to.
pub struct Viewport {
    /// In the system's points.
    pub logical: Vec2,
    pub pixel_ratio: f32,
    /// How far a notch or a system bar reaches in from each side.
    pub insets: [f32; 4],
}

/// Words for a screen reader.
pub struct Spoken {
    pub text: String,
    /// They answer a press, and cut short whatever is being read.
    pub interrupts: bool,
    /// The place of the button that they are about. A page keeps its focus on the canvas, and has no use for it.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub button: Option<usize>,
}

/// Something that a screen reader can find and press.
#[derive(Clone)]
pub struct ReaderButton {
    pub name: String,
    /// Left, top, right and bottom, in shares of the window.
    pub area: [f32; 4],
}

/// A file that the player dropped on the window or picked in a dialog.
pub enum OpenedFile {
    Model(Box<LoadedModel>),
    /// One that is read from where it lies.
    Mod(crate::store::Guest),
    /// A replay, a profile or a packed mod, by its name.
    Record(String, Vec<u8>),
    Failed(String),
}
