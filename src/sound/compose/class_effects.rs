//! The recipes of the Bard's songs, the Druid's shapes and the Paladin's ground. The tuned ones keep to D minor.

use super::instruments::{cittern, hum, organ, oud, pizzicato};
use super::notation::phrase;
use super::percussion::{bell, drum, muffled_drum};
use crate::sound::synth::Layer;

/// Stops each note within `seconds`, since a cue's tail costs as much memory as its body.
fn damped(layers: Vec<Layer>, seconds: f32) -> Vec<Layer> {
    layers.into_iter().map(|layer| layer.decay(layer.envelope.decay_seconds.min(seconds))).collect()
}

/// Strummed fifths in a dotted rhythm, over a drum.
pub fn march() -> Vec<Layer> {
    let strums = phrase(cittern, 0.4, 0.075, ">D4+A4:2 D4+A4 >A4+D5+A5:3");
    damped([strums, phrase(drum, 0.45, 0.075, "D2:2 D2 >D2")].concat(), 0.45)
}

/// Three soft notes that rock down through the chord, over a plucked tonic.
pub fn lullaby() -> Vec<Layer> {
    let notes = [phrase(pizzicato, 0.5, 0.17, "A5 F5 >D5"), phrase(bell, 0.06, 0.17, "-:2 D6")].concat();
    damped([notes, phrase(pizzicato, 0.3, 0.17, "D3")].concat(), 0.65)
}

/// The lowest string leans on the semitone over the tonic, and gives way.
pub fn dirge() -> Vec<Layer> {
    damped([phrase(oud, 0.5, 0.28, "Eb3 >D3+A2"), phrase(muffled_drum, 0.35, 0.28, "- D2")].concat(), 0.7)
}

/// A whirl of leaves, and a voice that drops into a beast's.
pub fn shapeshift() -> Vec<Layer> {
    let throat = Layer::saw(240.0).glide(82.0, 0.3).vibrato(26.0, 1.6).attack(0.12).hold(0.1).decay(0.3);
    vec![
        throat.band_pass(650.0, 5.0).sweep(340.0, 0.4).gain(1.3),
        Layer::crackle(700.0).band_pass(4200.0, 3.0).sweep(7000.0, 0.4).attack(0.08).hold(0.1).decay(0.3).gain(2.5),
    ]
}

/// The hammer's haft meets the floor, and a choir and an organ answer on the open fifth.
pub fn consecrate() -> Vec<Layer> {
    let answer = [phrase(organ, 0.3, 0.35, "D5+A5"), phrase(hum, 0.25, 0.35, "D4+A4")].concat();
    damped([phrase(muffled_drum, 0.5, 0.1, "D2"), answer, phrase(bell, 0.55, 0.1, "- D7")].concat(), 0.7)
}
