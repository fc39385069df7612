//! Carries the mix to an audio device, whenever there is one.
//!
//! kira's own cpal back end is not used. It blocks its caller while a device opens, unwraps a failed reconnection,
//! gives up if no device is there at the moment of a loss, and can neither resume nor suspend a browser's audio.
//! Here kira renders into a [`Feed`] that outlives every device, and a [`Speaker`] connects devices to it.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod feed;
#[cfg(target_arch = "wasm32")]
mod lateness;
#[cfg(not(target_arch = "wasm32"))]
pub mod link;
mod stream;

#[cfg(target_arch = "wasm32")]
pub use browser::Speaker;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Speaker;
pub use feed::{Feed, Watchdog};
