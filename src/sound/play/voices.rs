//! Decides whether a cue may sound, which voice gives way to it, and at what pitch and level.

use std::sync::Arc;

use super::sampler::{Control, Sampler};
use crate::sound::Cue;
use crate::sound::cue::Pitch;
use crate::sound::random::Random;
use crate::sound::synth::{Clip, pitch_ratio};

pub const MAX_VOICES: usize = 16;
/// A voice that gives way fades just slowly enough not to click.
const STEAL_SECONDS: f32 = 0.02;
/// A cue of varied pitch is also up to this much quieter.
const LEVEL_SPREAD_DB: f32 = 1.5;
/// A cue hard on one side is tiring in headphones.
const PAN_WIDTH: f32 = 0.7;

/// The minor pentatonic scale, which suits every chord of the music. Past its end a climb rocks between the top two.
const CLIMB_SEMITONES: [f32; 9] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0, 19.0];
/// A longer pause than this starts the climb again.
const CLIMB_PAUSE_SECONDS: f32 = 1.2;

struct Voice {
    cue: Cue,
    control: Arc<Control>,
    age_seconds: f32,
    length_seconds: f32,
}

pub struct Voices {
    /// The player's volume.
    pub gain_db: f32,
    /// Oldest first.
    sounding: Vec<Voice>,
    random: Random,
    climb_step: usize,
    climb_seconds_left: f32,
}

impl Voices {
    pub fn new() -> Self {
        Self { gain_db: 0.0, sounding: Vec::new(), random: Random::new(0), climb_step: 0, climb_seconds_left: 0.0 }
    }

    pub fn update(&mut self, seconds: f32) {
        self.climb_seconds_left = (self.climb_seconds_left - seconds).max(0.0);
        self.sounding.retain_mut(|voice| {
            voice.age_seconds += seconds;
            voice.age_seconds < voice.length_seconds
        });
    }

    /// The sound to hand to kira, unless the cue has only just been played.
    pub fn start(&mut self, cue: Cue, clip: Arc<Clip>, pan: f32) -> Option<Sampler> {
        let rules = cue.rules();
        if self.sounding.iter().any(|voice| voice.cue == cue && voice.age_seconds < rules.gap_seconds) {
            return None;
        }
        if let Some(index) = self.voice_to_steal(cue) {
            self.sounding.remove(index).control.stop();
        }
        let (semitones, cut_db) = match rules.pitch {
            Pitch::Varied(spread) => (spread * self.random.signed(), LEVEL_SPREAD_DB * self.random.signed().abs()),
            Pitch::Climbing => (self.climb(), 0.0),
            Pitch::Stinger => (0.0, 0.0),
        };
        let speed = pitch_ratio(semitones);
        let length_seconds = clip.seconds() / speed;
        let mut sampler = Sampler::striking(speed, STEAL_SECONDS);
        let control = sampler.add_stem(rules.peak_dbfs + self.gain_db - cut_db, pan * PAN_WIDTH);
        control.load(clip);
        self.sounding.push(Voice { cue, control, age_seconds: 0.0, length_seconds });
        Some(sampler)
    }

    /// The oldest voice is the one furthest into its tail, and so the least missed.
    fn voice_to_steal(&self, cue: Cue) -> Option<usize> {
        if self.sounding.iter().filter(|voice| voice.cue == cue).count() >= cue.rules().max_voices {
            self.sounding.iter().position(|voice| voice.cue == cue)
        } else if self.sounding.len() >= MAX_VOICES {
            self.sounding.iter().position(|voice| voice.cue.rules().pitch != Pitch::Stinger)
        } else {
            None
        }
    }

    fn climb(&mut self) -> f32 {
        self.climb_step = match self.climb_step {
            _ if self.climb_seconds_left == 0.0 => 0,
            step if step + 1 == CLIMB_SEMITONES.len() => step - 1,
            step => step + 1,
        };
        self.climb_seconds_left = CLIMB_PAUSE_SECONDS;
        CLIMB_SEMITONES[self.climb_step]
    }
}
