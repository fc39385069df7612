//! Tests that listen: they render sound, through kira where it is the mix that matters, and measure it.

mod audition;
mod clips;
#[cfg(not(target_arch = "wasm32"))]
mod devices;
mod loading;
mod measure;
mod mix;
mod places;
mod rig;
mod scores;
