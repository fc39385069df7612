//! The raw sources of sound, before any filter or envelope.

use super::layer::Source;
use crate::sound::random::Random;

pub enum Oscillator {
    Sine { phase: f32 },
    Saw { phase: f32 },
    Noise,
    Crackle,
    String(PluckedString),
}

impl Oscillator {
    pub fn new(source: Source, cycles_per_sample: f32, random: &mut Random) -> Self {
        match source {
            Source::Sine => Self::Sine { phase: 0.0 },
            // Detuned saws that start in phase all swoop together, like a synthesiser and unlike a section.
            Source::Saw => Self::Saw { phase: random.signed().abs() },
            Source::Noise => Self::Noise,
            Source::Crackle => Self::Crackle,
            Source::String => Self::String(PluckedString::new(1.0 / cycles_per_sample, random)),
        }
    }

    pub fn fill(&mut self, samples: &mut [f32], cycles_per_sample: f32, random: &mut Random) {
        let advance = |phase: &mut f32| {
            *phase += cycles_per_sample;
            if *phase >= 1.0 {
                *phase -= 1.0;
            }
            *phase
        };
        match self {
            Self::Sine { phase } => samples.fill_with(|| sine(advance(phase))),
            Self::Saw { phase } => samples.fill_with(|| saw(advance(phase), cycles_per_sample)),
            Self::Noise => samples.fill_with(|| random.signed()),
            Self::Crackle => {
                samples.fill_with(|| if random.signed().abs() < cycles_per_sample { random.signed() } else { 0.0 });
            }
            Self::String(string) => samples.fill_with(|| string.next_sample()),
        }
    }
}

/// One cycle of a sine over a phase of 0..1, as a corrected parabola: within 0.1%, and much cheaper.
pub fn sine(phase: f32) -> f32 {
    let centred = 1.0 - 2.0 * phase;
    let parabola = 4.0 * centred * (1.0 - centred.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw whose jump is rounded over two samples (PolyBLEP), so that its harmonics do not alias.
fn saw(phase: f32, cycles_per_sample: f32) -> f32 {
    let rounding = |cycles_from_jump: f32| {
        let nearness = 1.0 - cycles_from_jump / cycles_per_sample;
        nearness * nearness
    };
    let ramp = 2.0 * phase - 1.0;
    if phase < cycles_per_sample {
        ramp + rounding(phase)
    } else if 1.0 - phase < cycles_per_sample {
        ramp - rounding(1.0 - phase)
    } else {
        ramp
    }
}

/// A Karplus-Strong string: a wave goes round a delay line and loses a little treble on each trip.
pub struct PluckedString {
    wave: Vec<f32>,
    cursor: usize,
    /// Of an all-pass filter, which supplies the fraction of a sample that puts the string in tune.
    tuning: f32,
    tuning_state: f32,
    previous: f32,
}

impl PluckedString {
    /// Where the finger pulls, as a share of the length. Nearer the end is brighter.
    const PLUCK_POINT: f32 = 0.11;
    const FINGER_NOISE: f32 = 0.25;

    fn new(period_samples: f32, random: &mut Random) -> Self {
        // Averaging two samples delays by half of one; the all-pass is best behaved between 0.5 and 1.5.
        let length = ((period_samples - 1.0) as usize).max(2);
        let fraction = period_samples - 0.5 - length as f32;
        let mut wave: Vec<f32> = (0..length)
            .map(|index| {
                let along = index as f32 / length as f32;
                let pulled = (along / Self::PLUCK_POINT).min((1.0 - along) / (1.0 - Self::PLUCK_POINT));
                1.6 * pulled + Self::FINGER_NOISE * random.signed()
            })
            .collect();
        let offset = wave.iter().sum::<f32>() / length as f32;
        wave.iter_mut().for_each(|sample| *sample -= offset);
        Self { wave, cursor: 0, tuning: (1.0 - fraction) / (1.0 + fraction), tuning_state: 0.0, previous: 0.0 }
    }

    fn next_sample(&mut self) -> f32 {
        let sample = self.wave[self.cursor];
        let dulled = 0.5 * (sample + self.previous);
        let tuned = self.tuning * dulled + self.tuning_state;
        self.tuning_state = dulled - self.tuning * tuned;
        self.previous = sample;
        self.wave[self.cursor] = tuned;
        self.cursor = if self.cursor + 1 == self.wave.len() { 0 } else { self.cursor + 1 };
        dulled
    }
}
