//! The recipes of the Descent's doors, traps, spells and belongings.

use super::effects::{A5_HZ, D5_HZ};
use super::notation::phrase;
use super::percussion::coins;
use crate::sound::synth::Layer;

/// An iron latch, a hinge that groans lower than a chest's, and planks meeting the wall.
pub fn door() -> Vec<Layer> {
    let hinge = Layer::saw(64.0).glide(31.0, 0.45).vibrato(9.0, 1.5).attack(0.07).hold(0.14).decay(0.2).delay(0.05);
    vec![
        Layer::noise().band_pass(1500.0, 6.0).decay(0.07).gain(3.0),
        hinge.band_pass(420.0, 9.0).sweep(330.0, 0.4).gain(1.1),
        hinge.band_pass(1050.0, 12.0).sweep(820.0, 0.4).gain(3.4),
        Layer::sine(190.0).glide(125.0, 0.04).attack(0.003).decay(0.2).drive(1.5).delay(0.34).gain(0.4).dry(),
        Layer::noise().band_pass(330.0, 3.0).decay(0.16).delay(0.34).gain(2.5),
    ]
}

/// A cork, and three gulps that rise as the flask empties.
pub fn drink() -> Vec<Layer> {
    let gulp = |(start_seconds, hz): (f32, f32)| {
        [
            Layer::sine(hz).glide(1.9 * hz, 0.12).attack(0.012).hold(0.02).decay(0.14).gain(0.6),
            Layer::noise().band_pass(3.0 * hz, 5.0).sweep(5.0 * hz, 0.1).attack(0.02).decay(0.12).gain(0.9),
        ]
        .map(|layer| layer.delay(start_seconds))
    };
    let cork = Layer::sine(1100.0).glide(620.0, 0.03).decay(0.07).gain(0.6);
    [(0.13, 190.0), (0.29, 215.0), (0.45, 250.0)].into_iter().flat_map(gulp).chain([cork]).collect()
}

/// A few coins dropped in a purse.
pub fn coin() -> Vec<Layer> {
    let purse = Layer::noise().band_pass(500.0, 1.5).attack(0.004).decay(0.08).delay(0.14).gain(0.8);
    [phrase(coins, 0.5, 0.07, ">F7 D7 A7"), vec![purse]].concat()
}

/// The click of a plate, a moment to regret it, and iron jaws on a shuddering spring.
pub fn trap() -> Vec<Layer> {
    let click = Layer::noise().band_pass(2600.0, 5.0).decay(0.03).gain(2.2);
    let jaws = [
        Layer::noise().band_pass(3600.0, 0.8).hold(0.008).decay(0.1).drive(3.0).gain(0.7),
        Layer::sine(480.0).glide(250.0, 0.05).hold(0.015).decay(0.2).drive(3.0).gain(0.5),
        Layer::sine(1370.0).hold(0.01).decay(0.4).gain(0.3).pan(-0.3),
        Layer::sine(1455.0).hold(0.01).decay(0.35).gain(0.25).pan(0.3),
        Layer::saw(96.0).vibrato(24.0, 3.0).band_pass(750.0, 5.0).hold(0.06).decay(0.5).gain(1.2),
    ];
    jaws.map(|layer| layer.delay(0.08)).into_iter().chain([click]).collect()
}

/// Open fifths that slide up an octave and shiver, in a breath of sparks. It suits any school of magic.
pub fn spell() -> Vec<Layer> {
    let tone = |hz: f32| Layer::sine(hz / 2.0).glide(hz, 0.18).vibrato(13.0, 0.35).attack(0.06).hold(0.06).decay(0.6);
    vec![
        tone(D5_HZ / 2.0).gain(0.3),
        tone(A5_HZ).delay(0.03).gain(0.3).pan(-0.4),
        tone(D5_HZ * 2.0).delay(0.06).gain(0.25).pan(0.4),
        Layer::noise().band_pass(900.0, 3.0).sweep(5000.0, 0.35).attack(0.1).decay(0.45).gain(0.8),
        Layer::crackle(90.0).band_pass(6200.0, 30.0).attack(0.1).hold(0.1).decay(0.5).delay(0.05).gain(6.0),
    ]
}

/// A thin whistle that only falls. It has no body, so that it is plain that nothing was struck.
pub fn miss() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(3400.0, 7.0).sweep(1300.0, 0.25).attack(0.04).hold(0.02).decay(0.24).gain(3.0),
        Layer::noise().band_pass(6000.0, 3.0).sweep(3000.0, 0.2).attack(0.03).decay(0.14).gain(0.4),
    ]
}

/// Leather drawn tight, a shake of mail, and a buckle.
pub fn equip() -> Vec<Layer> {
    let buckle = [
        Layer::noise().band_pass(2100.0, 4.0).decay(0.04).gain(1.8),
        Layer::sine(1900.0).decay(0.12).gain(0.2),
        Layer::sine(260.0).glide(180.0, 0.03).attack(0.002).decay(0.12).gain(0.45).dry(),
    ];
    let strap = [
        Layer::noise().band_pass(450.0, 2.0).sweep(900.0, 0.16).attack(0.05).hold(0.03).decay(0.14).gain(1.4),
        Layer::crackle(350.0).band_pass(4600.0, 9.0).attack(0.03).hold(0.08).decay(0.25).gain(4.0),
    ];
    [&strap[..], &buckle.map(|layer| layer.delay(0.17))].concat()
}
