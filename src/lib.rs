//! Ashen Delve: a top-down action roguelite on its own wgpu renderer.
//!
//! Data flows one way:
//!
//! ```text
//! keys, pad, touch, bot or replay → Input → rules (fixed tick) → state + events
//!                                                                  ├→ view → Scene → renderer
//!                                                                  ├→ HUD and menus (egui)
//!                                                                  └→ sound
//! ```
//!
//! This crate is a program. Its stable interfaces are the command line, the page's address and the server's routes; the
//! library offers only the program's entry point.

// The command line is native only, so the web build leaves out what only it uses.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod achievements;
mod action;
mod app;
mod assets;
mod capture;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(test)]
mod corpus;
#[cfg(test)]
mod corrupt;
mod daily;
mod format;
mod input;
mod later;
mod launch;
mod menus;
mod model;
mod modes;
mod mods;
mod platform;
mod render;
mod replay;
mod ruleset;
mod scenes;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
mod settings;
mod sim;
mod sound;
mod store;
mod text;
mod ui;
mod view;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_command_line;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use launch::set_up_page;

/// What the benches reach for. Internal: any of it may change in any release.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod internal {
    pub use crate::app::Game;
    pub use crate::model::{Model, Role};
    pub use crate::render::batches::Batches;
    pub use crate::render::cascades::Cascades;
    pub use crate::render::culling::Views;
    pub use crate::render::lamps::LampGrid;
    pub use crate::render::{Camera, Gpu, Lamp, Offscreen, Quality};
    pub use crate::scenes::melee;
    pub use crate::sim::arena::Separation;
    pub use crate::sim::chamber::{Chamber, TUNING};
    pub use crate::sim::sorrow::Sorrow;
    pub use crate::sim::{Input, Run, Skill, descent, play_out};
    pub use crate::ui::Screen;
}
