//! The game's one handle on sound. No call blocks or fails: what cannot be heard yet is simply not played.

use std::time::Duration;

use web_time::Instant;

use super::library::{ClipId, Library};
use super::output::{Feed, Speaker, Watchdog};
use super::play::AudioEngine;
use super::{Cue, Mood};
use crate::later::{Code, behind};

/// How much of each frame goes to synthesis until every clip is ready.
const SYNTHESIS_SLICE: Duration = Duration::from_millis(2);
/// Once no device has asked for sound for this long, cues are dropped. Kept, they would burst out together later.
const UNHEARD_SECONDS: f32 = 0.3;

pub struct Mixer {
    library: Library,
    engine: Option<AudioEngine>,
    speaker: Speaker,
    watchdog: Watchdog,
    hidden: bool,
    /// A browser was asked to wake before the code for it had come.
    is_wake_due: bool,
}

impl Mixer {
    /// Cheap: it opens no device and synthesises nothing.
    pub fn new() -> Self {
        Self::with(Library::new(), &Feed::default())
    }

    pub(super) fn with(library: Library, feed: &Feed) -> Self {
        Self {
            library,
            engine: AudioEngine::new(feed),
            speaker: Speaker::new(feed.clone()),
            watchdog: Watchdog::new(feed.clone()),
            hidden: false,
            is_wake_due: false,
        }
    }

    /// Starts the sound. Call it once natively, and in a browser on every key, click and touch.
    pub fn wake(&mut self) {
        self.is_wake_due = behind(Some(Code::Extras), || self.speaker.wake(self.hidden)).is_err();
    }

    /// Plays a cue, panned from -1 (left) to 1 (right).
    pub fn play(&mut self, cue: Cue, pan: f32) {
        if !self.hidden
            && self.watchdog.idle_seconds() < UNHEARD_SECONDS
            && let Some(engine) = &mut self.engine
            && let Some(clip) = self.library.clip(ClipId::Cue(cue))
        {
            engine.play(cue, clip, clamp_or_zero(pan, -1.0, 1.0));
        }
    }

    /// Call once a frame with the real time since the last call, while paused and loading too.
    pub fn update(&mut self, seconds: f32, mood: Mood) {
        if !self.hidden {
            _ = behind(Some(Code::Extras), || self.advance(seconds, mood));
        }
    }

    fn advance(&mut self, seconds: f32, mood: Mood) {
        if self.is_wake_due {
            self.wake();
        }
        let seconds = clamp_or_zero(seconds, 0.0, 1.0);
        self.watchdog.update(seconds);
        self.library.enter(mood.place);
        let started = Instant::now();
        while !self.library.is_complete() && started.elapsed() < SYNTHESIS_SLICE {
            self.library.step();
        }
        if let Some(engine) = &mut self.engine {
            engine.update(seconds, Mood { danger: clamp_or_zero(mood.danger, 0.0, 1.0), ..mood }, &self.library);
        }
    }

    /// Each from 0 to 1, as a slider shows it.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.engine.iter_mut().for_each(|engine| engine.set_volumes(music, effects));
    }

    /// While the window or tab is hidden nothing is mixed or synthesised. The music goes on from where it stopped.
    pub fn set_hidden(&mut self, hidden: bool) {
        if hidden != self.hidden {
            self.hidden = hidden;
            self.speaker.set_hidden(hidden);
        }
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

/// One NaN in a filter's state would silence it for good.
fn clamp_or_zero(value: f32, min: f32, max: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(min, max) }
}
