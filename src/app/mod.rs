//! The program around a mode: the clock, the menus' wishes, saving, and the window with its loop.
//!
//! [`Game`] is everything that needs no window, so screenshots, benchmarks and tests run the same code as play.

mod clock;
mod comfort;
mod daily;
mod event_loop;
mod frame;
mod game;
mod governor;
mod graphics;
mod guests;
mod notices;
mod options;
mod runs;
mod seek;
mod session;
mod window_input;
mod wishes;

#[cfg(test)]
mod tests;

pub use event_loop::{App, Message};
pub use game::{Game, Request};
pub use options::{Options, QualityChoice, parse_render_scale, parse_seconds};
pub use seek::{Seek, When};
pub use session::Guest;

/// How long a bot may play unless told otherwise: four hours.
pub const LONGEST_RUN_SECONDS: f64 = 4.0 * 3600.0;
