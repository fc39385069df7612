//! The clips that bipeds share. Each departs from the figure's own `ready` stance, which gives it its character.

mod falls;
mod gait;
mod standing;
mod strikes;

pub use falls::{collapse, topple};
pub use gait::{Gait, run};
pub use standing::{flinch, idle};
pub use strikes::{hook, smash, wind_up};
