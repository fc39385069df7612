//! A mixer whose device is the test itself, which pulls a game frame's worth of sound after each update.

use std::sync::{Arc, LazyLock};

use kira::Frame;

use crate::sound::library::{Entry, Library};
use crate::sound::output::Feed;
use crate::sound::synth::Clip;
use crate::sound::{Cue, Mixer, Mood, Place};

pub const SAMPLE_RATE_HZ: f32 = 48_000.0;
pub const TICK_SECONDS: f32 = 1.0 / 60.0;
const TICK_FRAMES: usize = 800;

pub const CALM: Mood = Mood { place: Place::Chamber, danger: 0.0, muffled: false };
pub const FIGHT: Mood = Mood { danger: 1.0, ..CALM };
pub const LOOPS: [Entry; 3] = [Entry::Wind, Entry::Calm(Place::Chamber), Entry::Fight(Place::Chamber)];

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::new();
    library.enter(Place::Chamber);
    while !library.is_complete() {
        library.step();
    }
    library
});

pub fn library(wanted: impl Fn(Entry) -> bool) -> Library {
    LIBRARY.share(wanted)
}

pub fn clip(entry: Entry) -> Arc<Clip> {
    LIBRARY.clip(entry).unwrap()
}

pub fn frames_of(clip: &Clip) -> Vec<Frame> {
    (0..clip.frame_count()).map(|index| clip.frame_at(index as f64)).collect()
}

pub fn pull(feed: &Feed, frames: usize) -> Vec<Frame> {
    let mut samples = vec![0.0; 2 * frames];
    feed.pull(&mut samples, 2);
    samples.chunks(2).map(|pair| Frame::new(pair[0], pair[1])).collect()
}

pub struct Rig {
    pub mixer: Mixer,
    pub feed: Feed,
}

impl Rig {
    /// With every clip ready, and nothing pulling from it yet.
    pub fn unplugged() -> Self {
        Self::with(library(|_| true))
    }

    /// With the wind and the music faded in.
    pub fn playing(mood: Mood) -> Self {
        let mut rig = Self::unplugged();
        rig.record(2.0, mood);
        rig
    }

    /// With no wind or music, so that the cues can be measured alone.
    pub fn cues_only() -> Self {
        let mut rig = Self::with(library(|entry| matches!(entry, Entry::Cue(_))));
        rig.tick(CALM);
        rig
    }

    pub fn with(library: Library) -> Self {
        let feed = Feed::default();
        Self { mixer: Mixer::with(library, &feed), feed }
    }

    pub fn tick(&mut self, mood: Mood) -> Vec<Frame> {
        self.mixer.update(TICK_SECONDS, mood);
        pull(&self.feed, TICK_FRAMES)
    }

    pub fn record(&mut self, seconds: f32, mood: Mood) -> Vec<Frame> {
        (0..(seconds / TICK_SECONDS).round() as usize).flat_map(|_| self.tick(mood)).collect()
    }

    pub fn record_cue(&mut self, cue: Cue, seconds: f32) -> Vec<Frame> {
        self.mixer.play(cue, 0.0);
        self.record(seconds, CALM)
    }

    /// Fifty of every cue on every tick, all on one side, over the music at its fullest.
    pub fn record_worst_case(&mut self, seconds: f32) -> Vec<Frame> {
        let mut frames = Vec::new();
        for _ in 0..(seconds / TICK_SECONDS) as usize {
            for cue in Cue::ALL.repeat(50) {
                self.mixer.play(cue, -1.0);
            }
            frames.extend(self.tick(FIGHT));
        }
        frames
    }
}
