//! Turns the time between frames into fixed ticks, and holds it still for hit-stop.

use crate::sim::TICK_SECONDS;

/// A longer frame counts as this, so a stall slows the game instead of fast-forwarding it.
pub const LONGEST_FRAME_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Clock {
    /// Time that has passed and is not yet ticked. Negative after a tick was run early.
    owed_seconds: f32,
    stopped_seconds: f32,
}

impl Clock {
    /// Lets real time pass, and returns how much of it the world lived through.
    pub fn pass(&mut self, seconds: f32) -> f32 {
        let stopped = self.stopped_seconds.min(seconds);
        self.stopped_seconds -= stopped;
        self.owed_seconds += seconds - stopped;
        seconds - stopped
    }

    /// Whether to run a tick now. An `urgent` one may run early and be paid back, so a press shows in the next frame.
    pub fn take_tick(&mut self, urgent: bool) -> bool {
        let due = self.stopped_seconds == 0.0 && self.owed_seconds >= if urgent { 0.0 } else { TICK_SECONDS };
        if due {
            self.owed_seconds -= TICK_SECONDS;
        }
        due
    }

    /// The rest of this frame counts toward the stop, so it costs the same at any frame rate.
    pub fn hit_stop(&mut self, seconds: f32) {
        let served = seconds.min(self.owed_seconds.max(0.0));
        self.owed_seconds -= served;
        self.stopped_seconds = self.stopped_seconds.max(seconds - served);
    }

    /// Drops the time that passed while the rules were not running.
    pub fn drop_owed_time(&mut self) {
        self.owed_seconds = 0.0;
    }

    /// The share of the last tick that has yet to be shown.
    pub fn lag(&self) -> f32 {
        (1.0 - self.owed_seconds / TICK_SECONDS).clamp(0.0, 1.0)
    }
}
