//! The program around a mode: the clock, the menus, switching and saving runs, and the window with its loop.
//!
//! [`Game`] is everything that needs no window, so screenshots, benchmarks and tests run the same code as play.
//! It orders the calls of its parts: `current_run` is the run on screen, `planner` and `switcher` find and ready the
//! next, `autosave` and `transfers` queue work for the store, `board_sync` talks to a leaderboard, `pacing` keeps
//! time, `awards` follows the player's career, `own_models` their models, and
//! `race` their rival, `film` a picture or a clip in the making, and `menu_stack` and `layout` hold and draw the interface.
//! `actions` does what the player chose, and `arrivals` puts the next run on screen.

mod actions;
mod arrivals;
mod auto_quality;
mod autosave;
mod awards;
mod board_sync;
mod clock;
mod comfort;
mod current_run;
mod custom_models;
mod event_loop;
mod film;
mod game;
mod graphics;
mod layout;
mod menu_stack;
mod mod_desk;
mod mod_models;
mod notices;
mod options;
mod own_models;
mod pacing;
mod planner;
mod quiet_fetch;
mod race;
mod reader_link;
mod request;
mod seek;
mod session;
mod switcher;
mod transfers;
mod window_input;

#[cfg(test)]
mod tests;

pub use event_loop::App;
#[cfg(target_arch = "wasm32")]
pub use event_loop::Message;
pub use game::Game;
pub use mod_desk::guest_in;
pub use options::{Options, QualityChoice, parse_render_scale};
use request::Request;
pub use seek::{Seek, When};
