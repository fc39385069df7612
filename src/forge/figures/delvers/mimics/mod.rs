//! The mimics, awake. Whatever each passes for, the same violet flesh, yellow eyes and teeth are inside.

pub mod chest;
pub mod door;
pub mod flask;
mod flesh;
mod snapper;
