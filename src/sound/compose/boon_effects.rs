//! The recipes of the Sorrow's boons. They fire several times a second, so each is short and has no bass.

use super::effects::{A5_HZ, D5_HZ};
use crate::sound::synth::Layer;

/// Denial: a wet finger on a glass, and its reflection a little out of tune.
pub fn glass() -> Vec<Layer> {
    let rim = |hz: f32| Layer::sine(hz).attack(0.012).decay(0.3);
    vec![
        rim(2.0 * A5_HZ).pan(-0.4),
        rim(2.03 * A5_HZ).delay(0.05).gain(0.6).pan(0.4),
        rim(5.4 * A5_HZ).decay(0.14).gain(0.3),
    ]
}

/// Anger: a flame catches.
pub fn kindle() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(170.0, 2.5).sweep(380.0, 0.1).attack(0.025).hold(0.03).decay(0.24).gain(3.0),
        Layer::crackle(240.0).band_pass(3000.0, 4.0).attack(0.02).hold(0.06).decay(0.22).gain(4.0),
    ]
}

/// Bargaining: two small coins, counted out.
pub fn clink() -> Vec<Layer> {
    let coin = |(start_seconds, hz, pan): (f32, f32, f32)| {
        [(1.0, 0.22, 0.6), (1.52, 0.16, 0.4), (2.3, 0.1, 0.25)].map(|(ratio, seconds, gain)| {
            Layer::sine(hz * ratio).decay(seconds).gain(gain).delay(start_seconds).pan(pan)
        })
    };
    [(0.0, 4.0 * A5_HZ, -0.2), (0.06, 8.0 * D5_HZ, 0.2)].into_iter().flat_map(coin).collect()
}

/// Depression: frost creeps over a pane, and a drop falls.
pub fn rime() -> Vec<Layer> {
    vec![
        Layer::crackle(1400.0).glide(200.0, 0.25).high_pass(6500.0).attack(0.01).hold(0.05).decay(0.25).gain(0.6),
        Layer::sine(D5_HZ * 1.5).glide(D5_HZ, 0.12).attack(0.008).decay(0.26).gain(0.4),
    ]
}

/// Water locks solid: a groan that tightens, and the crack as it sets.
pub fn freeze() -> Vec<Layer> {
    vec![
        Layer::saw(38.0).glide(120.0, 0.2).band_pass(1100.0, 6.0).sweep(3000.0, 0.2).hold(0.12).decay(0.1).gain(2.0),
        Layer::noise().high_pass(5000.0).attack(0.1).decay(0.3).gain(0.25),
        Layer::sine(4.0 * D5_HZ).decay(0.3).delay(0.14).gain(0.4),
        Layer::noise().band_pass(2000.0, 1.0).decay(0.03).delay(0.14),
    ]
}

/// A wound turned aside: a glancing ring that rises, where a shield's clang is flat.
pub fn deflect() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(5200.0, 2.0).sweep(9000.0, 0.1).decay(0.12).gain(0.9),
        Layer::sine(A5_HZ).glide(2.0 * D5_HZ, 0.07).hold(0.03).decay(0.35).gain(0.5),
        Layer::sine(1.5 * A5_HZ).glide(2.0 * A5_HZ, 0.07).decay(0.3).gain(0.35),
        Layer::sine(D5_HZ / 2.0).decay(0.15).gain(0.35).dry(),
    ]
}

/// A weapon's boon, or a keepsake: one stroke of a whetstone.
pub fn hone() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(4500.0, 9.0).sweep(7500.0, 0.15).attack(0.02).hold(0.03).decay(0.2).gain(2.0),
        Layer::string(D5_HZ / 2.0).low_pass(900.0).decay(0.16).gain(0.35),
    ]
}
