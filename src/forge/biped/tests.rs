//! Checks of the shared clips.
