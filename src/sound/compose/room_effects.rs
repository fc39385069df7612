//! The recipes of the props and signs in the Sorrow's rooms, and of its enemies' tricks.

use super::effects::{A5_HZ, D5_HZ};
use crate::sound::synth::Layer;

/// An urn's hollow knock, and its pieces skittering away.
pub fn shatter() -> Vec<Layer> {
    let pieces = Layer::crackle(130.0).glide(25.0, 0.35).hold(0.12).decay(0.3).delay(0.02);
    vec![
        Layer::noise().band_pass(1900.0, 1.2).decay(0.07).drive(2.0).gain(0.8),
        Layer::sine(410.0).glide(330.0, 0.04).decay(0.11).gain(0.6),
        pieces.band_pass(2700.0, 12.0).gain(9.0).pan(-0.4),
        pieces.band_pass(4100.0, 12.0).gain(7.0).pan(0.4),
    ]
}

/// A bell on the tonic, with the hum and the minor third of a real one.
pub fn toll() -> Vec<Layer> {
    let partials = [
        (0.5, 1.3, 0.25),
        (1.0, 1.3, 0.6),
        (1.006, 1.1, 0.3),
        (1.19, 1.0, 0.4),
        (2.0, 0.9, 0.5),
        (4.0, 0.9, 0.5),
        (6.7, 0.6, 0.3),
    ];
    let ring =
        partials.map(|(ratio, seconds, gain)| Layer::sine(D5_HZ / 2.0 * ratio).hold(0.08).decay(seconds).gain(gain));
    ring.into_iter().chain([Layer::noise().band_pass(2200.0, 1.5).decay(0.03)]).collect()
}

/// A sign is taken: a wick catches under a rising fifth.
pub fn choose() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(500.0, 2.0).sweep(1600.0, 0.15).attack(0.04).decay(0.2).gain(0.7),
        Layer::string(D5_HZ / 4.0).low_pass(4000.0).decay(0.45),
        Layer::string(A5_HZ / 4.0).low_pass(4000.0).decay(0.5).delay(0.09),
    ]
}

/// A theft: a whistle that makes off, with the purse jingling after it.
pub fn snatch() -> Vec<Layer> {
    vec![
        Layer::sine(1100.0).glide(2700.0, 0.2).vibrato(24.0, 1.0).attack(0.01).hold(0.08).decay(0.12).gain(0.4),
        Layer::noise().band_pass(350.0, 2.0).attack(0.005).decay(0.14).gain(3.0),
        Layer::crackle(70.0).band_pass(6200.0, 20.0).hold(0.15).decay(0.2).gain(9.0).pan(0.4),
    ]
}

/// Earth gives way.
pub fn burrow() -> Vec<Layer> {
    vec![
        Layer::noise().low_pass(420.0).sweep(120.0, 0.35).attack(0.03).hold(0.1).decay(0.3).drive(3.0).dry(),
        Layer::crackle(300.0).band_pass(950.0, 2.0).attack(0.03).hold(0.1).decay(0.25).gain(1.2),
    ]
}

/// Air closes on where something was, and pops where it is.
pub fn blink() -> Vec<Layer> {
    vec![
        Layer::sine(500.0).glide(3000.0, 0.3).vibrato(45.0, 2.0).attack(0.09).decay(0.06).gain(0.5).pan(-0.3),
        Layer::sine(900.0).glide(190.0, 0.04).decay(0.1).delay(0.12).gain(0.8).pan(0.3),
        Layer::noise().band_pass(7000.0, 1.5).attack(0.1).decay(0.04).gain(0.6),
    ]
}
