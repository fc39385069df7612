//! A two-pole state-variable filter, in the trapezoidal form that stays stable while its cutoff is swept.

use std::f32::consts::PI;

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    All,
    Low,
    Band,
    High,
}

pub struct Filter {
    pass: Pass,
    damping: f32,
    cutoff_cycles_per_sample: f32,
    coefficients: [f32; 3],
    state: (f32, f32),
}

impl Filter {
    pub fn new(pass: Pass, resonance_q: f32) -> Self {
        Self {
            pass,
            damping: 1.0 / resonance_q,
            cutoff_cycles_per_sample: 0.0,
            coefficients: [0.0; 3],
            state: (0.0, 0.0),
        }
    }

    pub fn tune(&mut self, cycles_per_sample: f32) {
        if cycles_per_sample != self.cutoff_cycles_per_sample {
            self.cutoff_cycles_per_sample = cycles_per_sample;
            let gain = libm::tanf(PI * cycles_per_sample.min(0.45));
            let scale = 1.0 / (1.0 + gain * (gain + self.damping));
            self.coefficients = [scale, scale * gain, scale * gain * gain];
        }
    }

    pub fn apply(&mut self, samples: &mut [f32]) {
        if self.pass == Pass::All {
            return;
        }
        let [band_from_band, band_from_input, low_from_input] = self.coefficients;
        let (mut band_state, mut low_state) = self.state;
        for sample in samples {
            let input = *sample - low_state;
            let band = band_from_band * band_state + band_from_input * input;
            let low = low_state + band_from_input * band_state + low_from_input * input;
            (band_state, low_state) = (2.0 * band - band_state, 2.0 * low - low_state);
            *sample = match self.pass {
                Pass::All => *sample,
                Pass::Low => low,
                Pass::Band => band * self.damping,
                Pass::High => *sample - band * self.damping - low,
            };
        }
        self.state = (band_state, low_state);
    }
}
