//! One layer while it sounds. Pitch, filter and envelope are worked out once a block rather than once a sample.

use kira::{Frame, Panning};

use super::filter::Filter;
use super::oscillator::{Oscillator, sine};
use super::{Layer, pitch_ratio};
use crate::sound::random::Random;

/// Short enough for an attack of a millisecond.
pub const BLOCK_FRAMES: usize = 32;

/// A player lets a note settle before adding vibrato.
const VIBRATO_ONSET_CYCLES: f32 = 2.5;

/// What the voices add themselves to.
#[derive(Default)]
pub struct Block {
    pub left: [f32; BLOCK_FRAMES],
    pub right: [f32; BLOCK_FRAMES],
    pub to_reverb: [f32; BLOCK_FRAMES],
}

pub struct Voice {
    layer: Layer,
    oscillator: Oscillator,
    filter: Filter,
    channel_gains: Frame,
    sample_seconds: f32,
    age_frames: usize,
    level: f32,
}

impl Voice {
    pub fn new(layer: Layer, sample_seconds: f32, random: &mut Random) -> Self {
        Self {
            layer,
            oscillator: Oscillator::new(layer.source, layer.pitch.from_hz * sample_seconds, random),
            filter: Filter::new(layer.pass, layer.resonance_q),
            channel_gains: Frame::from_mono(layer.gain).panned(Panning(layer.pan)),
            sample_seconds,
            age_frames: 0,
            level: 0.0,
        }
    }

    pub fn is_sounding(&self) -> bool {
        self.age_seconds() < self.layer.envelope.seconds()
    }

    pub fn add_to(&mut self, block: &mut Block, random: &mut Random) {
        let mut samples = [0.0; BLOCK_FRAMES];
        let cycles_per_sample = self.pitch_hz() * self.sample_seconds;
        self.oscillator.fill(&mut samples, cycles_per_sample, random);
        self.filter.tune(self.layer.cutoff.hz_at(self.age_seconds()) * self.sample_seconds);
        self.filter.apply(&mut samples);

        self.age_frames += BLOCK_FRAMES;
        self.shape(&mut samples);

        let Frame { left, right } = self.channel_gains;
        let send = self.layer.gain * self.layer.reverb_send;
        for (index, sample) in samples.iter().enumerate() {
            block.left[index] += sample * left;
            block.right[index] += sample * right;
            block.to_reverb[index] += sample * send;
        }
    }

    /// Ramps to the envelope's next level, and saturates: quiet samples are lifted and full scale stays where it is.
    fn shape(&mut self, samples: &mut [f32; BLOCK_FRAMES]) {
        let level_step = (self.layer.envelope.level_at(self.age_seconds()) - self.level) / BLOCK_FRAMES as f32;
        for sample in samples.iter_mut() {
            *sample *= self.level;
            self.level += level_step;
        }
        let drive = self.layer.drive;
        if drive > 0.0 {
            samples.iter_mut().for_each(|sample| *sample *= (1.0 + drive) / (1.0 + drive * sample.abs()));
        }
    }

    fn age_seconds(&self) -> f32 {
        self.age_frames as f32 * self.sample_seconds
    }

    fn pitch_hz(&self) -> f32 {
        let hz = self.layer.pitch.hz_at(self.age_seconds());
        if self.layer.vibrato_semitones == 0.0 {
            return hz;
        }
        let cycles = self.age_seconds() * self.layer.vibrato_hz;
        let depth_semitones = self.layer.vibrato_semitones * (cycles / VIBRATO_ONSET_CYCLES).min(1.0);
        hz * pitch_ratio(depth_semitones * sine(cycles.fract()))
    }
}
