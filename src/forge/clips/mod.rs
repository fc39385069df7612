//! The clips that figures share. Each departs from the figure's own `ready` stance, which gives it its character.

mod blows;
mod falls;
mod flight;
mod gait;
mod lunges;
pub mod posture;
mod slam;
mod standing;
mod strikes;

pub use blows::Blow;
pub use falls::{collapse, keel_over, sink, slowed, topple};
pub use flight::{Flight, fly, hover};
pub use gait::{Gait, TREAD, run};
pub use lunges::{pounce, rear};
pub use slam::slam;
pub use standing::{flinch, idle, jolt};
pub use strikes::{hook, smash, wind_up};
