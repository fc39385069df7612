//! Forms and clips that the creatures of Denial and of Anger share.

mod falls;
mod forms;
mod moves;

pub use falls::{settled, slowed};
pub use forms::{glowing, stack, tube};
pub use moves::Move;
