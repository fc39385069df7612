//! The program around a mode: the clock, the menus' wishes, saving, and the window with its loop.
//!
//! [`Game`] is everything that needs no window, so screenshots, benchmarks and tests run the same code as play.

mod actions;
mod auto_quality;
mod clock;
mod comfort;
mod custom_models;
mod daily;
mod event_loop;
mod frame;
mod game;
mod graphics;
mod notices;
mod options;
mod runs;
mod seek;
mod session;
mod window_input;

#[cfg(test)]
mod tests;

pub use event_loop::App;
#[cfg(target_arch = "wasm32")]
pub use event_loop::Message;
pub use game::{Game, Request};
pub use options::{Options, QualityChoice, parse_render_scale, parse_seconds};
pub use seek::{Seek, When};

/// How long a bot may play unless told otherwise: four hours.
pub const LONGEST_RUN_SECONDS: f64 = 4.0 * 3600.0;
