//! The last effect in the mix, and the reason that it cannot clip.
//!
//! It delays the sound by two short blocks. While one goes out, the gain slides to a value that is safe for both, so
//! it is already down when a peak arrives, and no wave is flattened.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// 1 dB under full scale, which leaves room for the device's own resampling.
pub const CEILING: f32 = 0.89;
const BLOCK_FRAMES: usize = 32;
const RELEASE_SECONDS: f32 = 0.12;

pub struct Limiter {
    delayed: [Frame; 2 * BLOCK_FRAMES],
    cursor: usize,
    gain: f32,
    gain_step: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: [Frame::ZERO; 2 * BLOCK_FRAMES], cursor: 0, gain: 1.0, gain_step: 0.0 }
    }

    fn aim(&mut self, block_seconds: f32) {
        let peak = self.delayed.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(CEILING, f32::max);
        let released = self.gain + (1.0 - self.gain) * block_seconds / RELEASE_SECONDS;
        self.gain_step = (released.min(CEILING / peak) - self.gain) / BLOCK_FRAMES as f32;
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, _: &Info) {
        for frame in frames {
            if self.cursor.is_multiple_of(BLOCK_FRAMES) {
                self.aim(frame_seconds as f32 * BLOCK_FRAMES as f32);
            }
            self.gain += self.gain_step;
            *frame = std::mem::replace(&mut self.delayed[self.cursor], *frame) * self.gain;
            self.cursor = (self.cursor + 1) % self.delayed.len();
        }
    }
}
