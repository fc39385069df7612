//! Fitting the shared deaths to figures of great size.

use crate::skeleton::Clip;

/// A giant takes longer over the same fall.
pub fn slowed(clip: Clip, seconds: f32) -> Clip {
    Clip { seconds, ..clip }
}
