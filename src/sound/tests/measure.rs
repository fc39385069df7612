//! Levels and spectra of recorded frames.

use std::f32::consts::TAU;
use std::fmt::Debug;

use kira::Frame;

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * libm::log10f(amplitude)
}

pub fn peak(frames: &[Frame]) -> f32 {
    frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max)
}

/// The root mean square of both channels. It is NaN if any sample is.
pub fn mean_db(frames: &[Frame]) -> f32 {
    let energy: f64 = frames.iter().map(|frame| f64::from(frame.left * frame.left + frame.right * frame.right)).sum();
    decibels((energy / (2 * frames.len()) as f64).sqrt() as f32)
}

/// The mean level of the loudest tenth of a second, which is nearer than a peak to how loud a short sound seems.
pub fn loudest_db(frames: &[Frame], sample_rate_hz: f32) -> f32 {
    let window = (0.1 * sample_rate_hz) as usize;
    frames.windows(window).step_by(window / 10).map(mean_db).fold(f32::NEG_INFINITY, f32::max)
}

/// The energy that passes a band-pass biquad.
pub fn band_energy(frames: &[Frame], sample_rate_hz: f32, hz: f32, resonance_q: f32) -> f32 {
    let (sin, cos) = libm::sincosf(TAU * hz / sample_rate_hz);
    let alpha = sin / (2.0 * resonance_q);
    let (mut first, mut second, mut energy) = (0.0, 0.0, 0.0);
    for frame in frames {
        let state = (frame.left + frame.right + 2.0 * cos * first - (1.0 - alpha) * second) / (1.0 + alpha);
        let output = alpha * (state - second);
        energy += output * output;
        (first, second) = (state, first);
    }
    energy
}

/// Each half octave's share of the energy, in decibels, from 60 Hz to 11 kHz.
pub fn spectrum_db(frames: &[Frame], sample_rate_hz: f32) -> Vec<f32> {
    let band = |index| band_energy(frames, sample_rate_hz, 60.0 * libm::exp2f(index as f32 / 2.0), 4.0);
    let energies: Vec<f32> = (0..16).map(band).collect();
    let total: f32 = energies.iter().sum();
    energies.iter().map(|energy| decibels((energy / total).sqrt())).collect()
}

/// Names each pair of spectra that is within 5 dB in every band.
pub fn lookalikes(spectra: &[(impl Debug, Vec<f32>)]) -> Vec<String> {
    let mut pairs = Vec::new();
    for (index, (name, spectrum)) in spectra.iter().enumerate() {
        for (other, other_spectrum) in &spectra[..index] {
            let widest_gap_db = spectrum.iter().zip(other_spectrum).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            if widest_gap_db <= 5.0 {
                pairs.push(format!("{name:?} and {other:?} are within {widest_gap_db} dB"));
            }
        }
    }
    pairs
}

/// The strongest pitch from C2 to C8, as a MIDI number.
pub fn strongest_pitch(frames: &[Frame], sample_rate_hz: f32) -> i32 {
    let energy =
        |pitch: i32| band_energy(frames, sample_rate_hz, 440.0 * libm::exp2f((pitch - 69) as f32 / 12.0), 40.0);
    (36..=108).map(|pitch| (pitch, energy(pitch))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}
