//! The live mix, built in kira: cues and the muffled backdrop, both into a limiter.
//!
//! A browser mixes on the main thread, so the only live effects are one filter and the limiter.

mod backdrop;
pub mod limiter;
pub mod sampler;
pub mod voices;

use std::sync::Arc;

use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels};

use super::cue::Pitch;
use super::library::Library;
use super::output::Feed;
use super::synth::Clip;
use super::{Cue, Mood};
use backdrop::Backdrop;
use limiter::Limiter;
use voices::Voices;

pub struct AudioEngine {
    manager: AudioManager<Feed>,
    voices: Voices,
    backdrop: Backdrop,
}

impl AudioEngine {
    pub fn new(feed: &Feed) -> Option<Self> {
        let Ok(mut manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            backend_settings: feed.clone(),
            ..AudioManagerSettings::default()
        });
        let backdrop = Backdrop::new(&mut manager)?;
        Some(Self { manager, voices: Voices::new(), backdrop })
    }

    pub fn play(&mut self, cue: Cue, clip: Arc<Clip>, pan: f32) {
        if self.voices.gain_db <= Decibels::SILENCE.0 {
            return;
        }
        let Some(sampler) = self.voices.start(cue, clip, pan) else { return };
        if self.manager.play(sampler).is_ok() && cue.rules().pitch == Pitch::Stinger {
            self.backdrop.duck();
        }
    }

    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        // Amplitude goes as the square of the slider, which the ear hears as about even.
        [self.backdrop.gain_db, self.voices.gain_db] =
            [music, effects].map(|share| (40.0 * share.log10()).max(Decibels::SILENCE.0));
    }

    pub fn update(&mut self, seconds: f32, mood: Mood, library: &Library) {
        self.voices.update(seconds);
        self.backdrop.update(seconds, mood, library);
    }
}
