//! The interface in words, for a screen reader.
//!
//! A page is read off what it drew: its largest title, the text inside each control, and the rest as its body. So a
//! new page speaks with no more work. The calls in `transcript` are for what that would miss, and take their words as closures,
//! which are not run while nobody listens.

mod narrator;
mod page;
pub(super) mod transcript;
mod wording;

pub use narrator::Narrator;
#[cfg(test)]
pub use narrator::Utterance;
pub use page::{Control, Press};
pub use wording::{COMPASS, sentences};
