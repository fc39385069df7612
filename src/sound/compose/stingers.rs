//! The short phrases that mark the turns of a run. They can fall on any bar of the music, so they keep to D minor
//! and lean on its open fifths.

use super::instruments::{cittern, felt_piano, flute, glass, harp, horn, hum, pad, viol};
use super::notation::phrase;
use super::percussion::{bell, coins, drum, toll};
use crate::sound::synth::Layer;

/// Steel drawn, a war drum, and a horn that calls up a fifth.
pub fn room_start() -> Vec<Layer> {
    let steel = |hz: f32| Layer::noise().band_pass(hz, 14.0).sweep(hz * 1.5, 0.35).attack(0.22).decay(0.7).gain(1.3);
    [
        vec![steel(3500.0).pan(-0.4), steel(5900.0).pan(0.4)],
        phrase(drum, 0.6, 0.13, ">D2:2 A2 >D2"),
        phrase(horn, 0.45, 0.13, "D4:3 D3+D4+A4:4"),
    ]
    .concat()
}

/// A fanfare that climbs home from the sixth and the seventh.
pub fn cleared() -> Vec<Layer> {
    [
        phrase(horn, 0.3, 0.13, "- Bb3+F4 C4+G4:2 >D3+D4+A4:5"),
        phrase(harp, 0.4, 0.065, "-:8 D4 A4 D5 E5 A5"),
        phrase(drum, 0.45, 0.13, "-:4 D2"),
        phrase(bell, 0.3, 0.13, "-:6.5 D6"),
    ]
    .concat()
}

/// A run up the harp into bells.
pub fn level() -> Vec<Layer> {
    let shimmer = Layer::noise().band_pass(2500.0, 3.0).sweep(9000.0, 0.6).attack(0.3).decay(0.9).gain(0.25);
    [
        phrase(harp, 0.4, 0.055, "D4 F4 A4 C5 D5 F5 A5"),
        phrase(bell, 0.35, 0.055, "-:6 A5:2 >D6:2 A6"),
        vec![shimmer.pan(-0.6), shimmer.pan(0.6)],
    ]
    .concat()
}

/// The latch, the creak of the hinge, the lid falling open, and a glint of gold.
pub fn chest() -> Vec<Layer> {
    let latch = Layer::noise().band_pass(2300.0, 5.0).decay(0.06).gain(2.5);
    // A saw this slow is a train of ticks, as of wood that sticks and slips.
    let creak = Layer::saw(38.0).glide(95.0, 0.4).vibrato(11.0, 2.0).attack(0.06).hold(0.18).decay(0.12).delay(0.07);
    let coins = Layer::crackle(70.0).hold(0.2).decay(0.8).delay(0.38);
    let hardware = vec![
        latch,
        latch.delay(0.05).gain(0.6),
        creak.band_pass(640.0, 9.0).sweep(860.0, 0.35).gain(1.6),
        creak.band_pass(1500.0, 10.0).sweep(1900.0, 0.35).gain(1.8),
        Layer::sine(170.0).glide(95.0, 0.05).decay(0.2).drive(2.0).delay(0.36).gain(0.5).dry(),
        Layer::noise().band_pass(500.0, 1.5).decay(0.12).delay(0.36).gain(1.5),
        coins.band_pass(5200.0, 60.0).gain(14.0).pan(-0.5),
        coins.band_pass(7300.0, 60.0).gain(12.0).pan(0.5),
    ];
    [hardware, phrase(bell, 0.2, 0.07, "-:6 A5 D6 E6 A6")].concat()
}

/// A warm, rolled chord with a bell on top.
pub fn boon() -> Vec<Layer> {
    [phrase(harp, 0.35, 0.03, "D3 A3 D4 A4 E5"), phrase(pad, 0.3, 0.4, "D4+A4"), phrase(bell, 0.35, 0.09, "- D5 A5")]
        .concat()
}

/// A great drum, and a lament that falls to the tonic.
pub fn hero_death() -> Vec<Layer> {
    let collapse = Layer::noise().low_pass(2500.0).sweep(120.0, 1.2).hold(0.03).decay(1.6).gain(0.8);
    let boom = Layer::sine(90.0).glide(55.0, 0.25).attack(0.005).hold(0.1).decay(1.8).drive(1.0).gain(0.45).dry();
    [
        vec![collapse, boom],
        phrase(drum, 0.5, 0.33, ">A1:4 D2"),
        phrase(bell, 0.4, 0.33, "D3+D4"),
        phrase(viol, 0.36, 0.33, "- A4 F4 E4 D4:3"),
        phrase(viol, 0.16, 0.33, "- D3 Bb2 A2 D3+A3:3"),
    ]
    .concat()
}

/// A sigh of relief: soft pipes that rise through the chord to the tonic, and a gleam above it.
pub fn heal() -> Vec<Layer> {
    [phrase(flute, 0.4, 0.11, "F4 A4 >D5:3"), phrase(flute, 0.25, 0.11, "D4:5"), phrase(bell, 0.25, 0.11, "-:2 A6")]
        .concat()
}

/// A great bell, a choir on the open fifth, and the harp climbing out of it into chimes.
pub fn soul() -> Vec<Layer> {
    let bloom = phrase(toll, 0.3, 1.0, "D4").into_iter().map(|layer| layer.decay(0.25 * layer.envelope.decay_seconds));
    [
        bloom.collect(),
        phrase(drum, 0.8, 1.0, "D2"),
        phrase(hum, 0.17, 1.3, "D3+A3+D4+A4"),
        phrase(harp, 0.28, 0.075, "- D3 A3 D4 E4 A4 D5 E5 A5"),
        phrase(glass, 0.14, 0.3, "-:2 D5+A5:2"),
        phrase(bell, 0.42, 0.15, "-:5 D6 A6 E6 >D7"),
    ]
    .concat()
}

/// The price is paid, and a branch puts out three notes.
pub fn upgrade() -> Vec<Layer> {
    [
        phrase(coins, 0.45, 0.06, "A7 D8"),
        phrase(cittern, 0.5, 0.08, "- D4 A4 >D5:3"),
        phrase(bell, 0.35, 0.08, "-:3 D5+A5"),
    ]
    .concat()
}

/// Four steps on stone, each lower and further off, a piano that follows them down to the tonic, and a chime.
pub fn stairs() -> Vec<Layer> {
    let step = |(start_seconds, hz, gain): (f32, f32, f32)| {
        [
            Layer::sine(hz * 1.5).glide(hz, 0.04).attack(0.003).decay(0.12).gain(0.3),
            Layer::noise().band_pass(hz * 4.0, 3.0).attack(0.003).decay(0.1).gain(1.8),
        ]
        .map(|layer| layer.delay(start_seconds).gain(gain))
    };
    let steps = [(0.0, 170.0, 1.0), (0.19, 150.0, 0.8), (0.38, 130.0, 0.6), (0.57, 110.0, 0.45)];
    let notes = phrase(felt_piano, 0.2, 0.19, "A4 F4 D4 A3 >D3").into_iter();
    let damped = notes.map(|layer| layer.decay(0.6 * layer.envelope.decay_seconds));
    steps.into_iter().flat_map(step).chain(damped).chain(phrase(bell, 0.2, 0.19, "-:4 A6")).collect()
}
