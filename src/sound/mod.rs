//! Everything the game sounds like, synthesised at load and played through kira. `docs/sound.md` is the manual.
//!
//! Sound flows one way: [`compose`] describes it, [`synth`] renders the descriptions to clips, which the [`library`]
//! keeps, [`play`] mixes the clips, and [`output`] carries the mix to a device. The game sees only the [`Mixer`].

mod compose;
mod cue;
mod library;
mod mixer;
mod mood;
mod output;
mod play;
mod random;
mod repertoire;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::Cue;
pub use mixer::Mixer;
pub use mood::{Mood, Place};
