//! Picks a quality, and steps it down while frames run late.

use crate::render::{Preset, Quality};

const LADDER: [Quality; 4] = [
    Quality::HIGH,
    Quality::new(Preset::Medium),
    Quality::new(Preset::Low),
    Quality { preset: Preset::Low, render_scale: 0.7 },
];
/// Under 45 frames a second.
const LATE_SECONDS: f32 = 1.0 / 45.0;
/// Each verdict rests on at least this much time and this many frames, so that one stall decides nothing.
const TRIAL_SECONDS: f32 = 1.5;
const TRIAL_FRAMES: usize = 5;

pub struct AutoQuality {
    rung: usize,
    frames: Vec<f32>,
    /// The first rung that ran late, and its typical frame.
    first_late: Option<(usize, f32)>,
    /// Frames longer than this are late.
    late_seconds: f32,
}

impl AutoQuality {
    pub fn starting_at(preset: Preset) -> Self {
        let rung = LADDER.iter().position(|quality| quality.preset == preset).unwrap_or(0);
        Self { rung, frames: Vec::new(), first_late: None, late_seconds: LATE_SECONDS }
    }

    pub fn quality(&self) -> Quality {
        LADDER[self.rung]
    }

    /// Takes the time between two frames of play.
    pub fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < TRIAL_FRAMES || self.frames.iter().sum::<f32>() < TRIAL_SECONDS {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let typical = self.frames[self.frames.len() / 2];
        self.frames.clear();
        if typical <= self.late_seconds {
            self.first_late = None;
            return;
        }
        let (first_rung, first_typical) = *self.first_late.get_or_insert((self.rung, typical));
        if self.rung + 1 < LADDER.len() {
            self.rung += 1;
            return;
        }
        // If the bottom is no faster than the top, the limit is not ours: a phone saving power shows 30 frames a second.
        if (0.95..1.05).contains(&(typical / first_typical)) {
            self.rung = first_rung;
        }
        // Either way this is as good as it gets, until frames grow slower still.
        self.late_seconds = 1.25 * typical;
    }
}
