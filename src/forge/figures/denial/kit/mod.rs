//! Forms and clips that the creatures of Denial and of Anger share.

mod falls;
mod forms;

pub use falls::slowed;
pub use forms::{glowing, stack, tube};
