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
pub use {http::call, native::*, quit_signals::on_quit_signal, sharing::*};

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

/// A file that the player dropped on the window or picked in a dialog.
pub enum OpenedFile {
    Model(Box<LoadedModel>),
    /// One that is read from where it lies.
    Mod(crate::store::Guest),
    /// A replay, a profile or a packed mod, by its name.
    Record(String, Vec<u8>),
    Failed(String),
}
