//! The keep's dead garrison.

pub mod archer;
mod bones;
mod bow;
pub mod swordsman;
