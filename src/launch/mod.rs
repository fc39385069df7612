//! Starts the app: a window on a desktop, or a canvas in a page.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::play;
#[cfg(target_arch = "wasm32")]
pub use web::set_up_page;
