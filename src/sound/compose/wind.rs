//! The wind: a low bed that never rests, and gusts that whistle and stir the leaves.

use crate::sound::synth::{Layer, Recipe};

/// Out of step with the music's loop, so that a gust seldom falls on the same bar twice.
const LOOP_SECONDS: f32 = 17.0;
const BED_SWELLS: usize = 6;
/// Each gust's start in seconds, pitch in hertz, gain and pan.
const GUSTS: [(f32, f32, f32, f32); 4] =
    [(0.5, 520.0, 1.0, -0.6), (5.3, 700.0, 0.6, 0.7), (8.6, 430.0, 0.9, 0.3), (13.2, 820.0, 0.5, -0.4)];

pub fn recipe() -> Recipe {
    let swell_seconds = LOOP_SECONDS / BED_SWELLS as f32;
    let bed = (0..BED_SWELLS).flat_map(move |index| {
        let swell = Layer::noise().band_pass(230.0, 0.7).attack(swell_seconds).hold(1.0).decay(7.0).gain(0.7);
        [swell.pan(-0.8), swell.pan(0.8)].map(|layer| layer.delay(index as f32 * swell_seconds))
    });
    let gusts = GUSTS.into_iter().flat_map(|(start_seconds, hz, gain, pan)| {
        [
            Layer::noise().band_pass(hz * 0.6, 2.0).sweep(hz, 3.0).attack(2.2).decay(6.0).gain(1.2),
            Layer::noise().band_pass(hz * 1.6, 14.0).sweep(hz * 1.15, 6.0).attack(2.6).decay(5.0).gain(1.2),
            Layer::noise().band_pass(2600.0, 1.0).attack(2.0).decay(4.0).delay(0.5).gain(0.12),
        ]
        .map(|layer| layer.delay(start_seconds).gain(gain).pan(pan))
    });
    Recipe {
        layers: Box::new(bed.chain(gusts)),
        sample_rate_hz: 12_000.0,
        reverb_seconds: 1.0,
        reverb_gain: 0.2,
        loop_seconds: Some(LOOP_SECONDS),
    }
}
