//! Performs a score: lays its parts out over its chords as two loops that keep in step, the calm and the fight.

use super::instruments::Instrument;
use super::notation::{Chord, notes};
use crate::sound::random::Random;
use crate::sound::synth::{Layer, Recipe};

/// The band has little above 8 kHz, and the music is most of the memory.
const SAMPLE_RATE_HZ: f32 = 22_050.0;
/// Players are never quite on the beat, nor equally loud twice.
const LATENESS_SECONDS: f32 = 0.009;
const GAIN_SPREAD: f32 = 0.12;

/// One player's line, in the [notation](super::notation). It repeats until the piece ends.
pub struct Part {
    pub instrument: Instrument,
    pub gain: f32,
    pub pan: f32,
    pub notes: &'static str,
}

pub struct Score {
    pub step_seconds: f32,
    pub steps_per_bar: f32,
    /// One for each bar, which also sets the length of the fight's loop.
    pub chords: &'static str,
    /// How many times the calm's loop goes through the chords. A longer one is slower to wear thin.
    pub calm_rounds: usize,
    /// Always heard.
    pub calm: &'static [Part],
    /// Added as the danger rises.
    pub fight: &'static [Part],
    /// Stems are scaled by their peaks, which would make a gentle fight as loud as a fierce one.
    pub fight_trim_db: f32,
}

impl Score {
    pub fn calm_recipe(&'static self) -> Recipe {
        self.recipe(self.calm, self.calm_rounds, 2.6, 0.26)
    }

    /// Drier than the calm, so that its rhythm stays sharp.
    pub fn fight_recipe(&'static self) -> Recipe {
        self.recipe(self.fight, 1, 1.3, 0.17)
    }

    pub fn chords(&self) -> Vec<Chord> {
        self.chords.split_whitespace().filter_map(Chord::parse).collect()
    }

    fn recipe(&'static self, parts: &'static [Part], rounds: usize, reverb_seconds: f32, reverb_gain: f32) -> Recipe {
        let perform = move |(part, seed)| self.perform(part, rounds, Random::new(seed));
        Recipe {
            layers: Box::new(parts.iter().zip(0..).flat_map(perform)),
            sample_rate_hz: SAMPLE_RATE_HZ,
            reverb_seconds,
            reverb_gain,
            loop_seconds: Some((rounds * self.chords().len()) as f32 * self.steps_per_bar * self.step_seconds),
        }
    }

    fn perform(&self, part: &Part, rounds: usize, mut random: Random) -> impl Iterator<Item = Layer> {
        let chords = self.chords().repeat(rounds);
        let mut step = 0.0;
        let played = notes(part.notes).cycle().map_while(move |note| {
            let chord = *chords.get((step / self.steps_per_bar) as usize)?;
            let start_seconds = step * self.step_seconds + LATENESS_SECONDS * random.signed().abs();
            let gain = part.gain * (1.0 + GAIN_SPREAD * random.signed());
            step += note.steps;
            let layers = note.layers(part.instrument, Some(chord), self.step_seconds);
            Some(layers.into_iter().map(move |layer| layer.delay(start_seconds).gain(gain).pan(part.pan)))
        });
        played.flatten()
    }
}
