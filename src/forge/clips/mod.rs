//! The clips that figures share. Each departs from the figure's own `ready` stance, which gives it its character.

mod falls;
mod flight;
mod gait;
mod lunges;
mod standing;
mod strikes;

pub use falls::{collapse, keel_over, sink, topple};
pub use flight::{Flight, fly, hover};
pub use gait::{Gait, run};
pub use lunges::{pounce, rear};
pub use standing::{flinch, idle};
pub use strikes::{hook, smash, wind_up};
