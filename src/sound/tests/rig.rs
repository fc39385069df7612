//! A mixer whose device is the test itself, which pulls a game frame's worth of sound after each update.

use std::sync::{Arc, LazyLock};
use std::thread;

use kira::Frame;

use crate::sound::library::{ClipId, Library};
use crate::sound::output::Feed;
use crate::sound::synth::Clip;
use crate::sound::{Cue, Mixer, Mood, Place, repertoire};

pub const SAMPLE_RATE_HZ: f32 = 48_000.0;
pub const TICK_SECONDS: f32 = 1.0 / 60.0;
const TICK_FRAMES: usize = 800;

pub const CALM: Mood = Mood { place: Place::Chamber, danger: 0.0, muffled: false };
pub const FIGHT: Mood = Mood { danger: 1.0, ..CALM };
pub const PLACES: [Place; 11] = [
    Place::Chamber,
    Place::Limbo,
    Place::Denial,
    Place::Anger,
    Place::Bargaining,
    Place::Depression,
    Place::Warren,
    Place::Ruins,
    Place::Crypt,
    Place::Depths,
    Place::Void,
];
pub const DESCENT: [Place; 5] = [Place::Warren, Place::Ruins, Place::Crypt, Place::Depths, Place::Void];

pub fn every_cue() -> Vec<Cue> {
    [Place::Limbo.cues(), repertoire::DESCENT.to_vec()].concat()
}

pub fn stems(place: Place) -> [ClipId; 2] {
    [ClipId::Calm(place), ClipId::Fight(place)]
}

pub fn every_loop() -> impl Iterator<Item = ClipId> {
    PLACES.into_iter().flat_map(stems).chain([ClipId::Wind])
}

/// It is given every cue.
static CHAMBER: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::new();
    library.enter(Place::Chamber);
    library.queue(&[&repertoire::BEYOND_THE_CHAMBER[..], &repertoire::SORROW, &repertoire::DESCENT].concat());
    completed(library, Place::Chamber)
});
/// These keep the Chamber's cues and wind, and synthesise their music side by side.
static ELSEWHERE: LazyLock<[Library; PLACES.len()]> = LazyLock::new(|| {
    PLACES.map(|place| thread::spawn(move || completed(library(|_| true), place))).map(|thread| thread.join().unwrap())
});

fn completed(mut library: Library, place: Place) -> Library {
    library.enter(place);
    while !library.is_complete() {
        library.step();
    }
    library
}

fn complete_library(place: Place) -> &'static Library {
    if place == Place::Chamber { &CHAMBER } else { &ELSEWHERE[place as usize] }
}

pub fn library(wanted: impl Fn(ClipId) -> bool) -> Library {
    CHAMBER.share(wanted)
}

pub fn clip(entry: ClipId) -> Arc<Clip> {
    let place = if let ClipId::Calm(place) | ClipId::Fight(place) = entry { place } else { Place::Chamber };
    complete_library(place).clip(entry).unwrap()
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
        let mut rig = Self::with(complete_library(mood.place).share(|_| true));
        rig.record(2.0, mood);
        rig
    }

    /// With no wind or music, so that the cues can be measured alone.
    pub fn cues_only() -> Self {
        let mut rig = Self::with(library(|entry| matches!(entry, ClipId::Cue(_))));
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
            for cue in every_cue().repeat(50) {
                self.mixer.play(cue, -1.0);
            }
            frames.extend(self.tick(FIGHT));
        }
        frames
    }
}
