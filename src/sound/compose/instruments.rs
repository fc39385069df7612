//! The band. An instrument turns a pitch in hertz and a length in seconds into the layers of one note.

use crate::sound::synth::Layer;

pub type Instrument = fn(hz: f32, seconds: f32) -> Vec<Layer>;

/// Rings on past its written length, so that a broken chord builds up.
pub fn harp(hz: f32, seconds: f32) -> Vec<Layer> {
    vec![Layer::string(hz).attack(0.002).decay(1.5 + 2.5 * seconds.min(0.8))]
}

/// Two strings to a note, a little out of tune with each other, and damped soon after the pluck.
pub fn cittern(hz: f32, seconds: f32) -> Vec<Layer> {
    let string = |hz| Layer::string(hz).high_pass(260.0).hold(0.3 * seconds).decay(0.45).drive(1.0).gain(0.5);
    vec![string(hz * 0.998).pan(-0.2), string(hz * 1.002).delay(0.007).pan(0.2)]
}

/// A wooden flute: a few harmonics that scoop up to the pitch, a chiff, and breath.
pub fn flute(hz: f32, seconds: f32) -> Vec<Layer> {
    let blown = |layer: Layer| layer.attack(0.06).hold(0.85 * seconds - 0.09).decay(0.3 + 0.4 * seconds);
    let harmonic = |number: f32| blown(Layer::sine(hz * number * 0.985).glide(hz * number, 0.08).vibrato(5.0, 0.14));
    vec![
        harmonic(1.0).gain(0.8),
        harmonic(2.0).gain(0.2),
        harmonic(3.0).gain(0.11),
        harmonic(4.0).gain(0.025),
        blown(Layer::noise().band_pass(hz * 2.0, 3.0)).gain(0.2),
        Layer::noise().band_pass(hz * 3.0, 2.0).attack(0.015).decay(0.12).gain(0.3),
    ]
}

/// A bowed string: one saw for the warmth of the body, and another for the rasp of the bridge.
pub fn viol(hz: f32, seconds: f32) -> Vec<Layer> {
    let bowed = |layer: Layer| layer.attack(0.14).hold(0.95 * seconds - 0.14).decay(0.6);
    vec![
        bowed(Layer::saw(hz).vibrato(5.3, 0.13).low_pass(600.0).sweep(1200.0, 0.3)),
        bowed(Layer::saw(hz * 1.003).vibrato(4.7, 0.11).band_pass(1900.0, 2.5)).gain(0.35),
    ]
}

/// Short, hard strokes of the bow, in octaves.
pub fn spiccato(hz: f32, seconds: f32) -> Vec<Layer> {
    let stroke = |hz| Layer::saw(hz).low_pass(2600.0).sweep(600.0, 0.16).attack(0.008).hold(0.35 * seconds).decay(0.22);
    vec![stroke(hz).gain(0.8).pan(-0.3), stroke(hz * 2.004).gain(0.45).pan(0.4)]
}

/// A dark, wide chord tone that swells into the next.
pub fn pad(hz: f32, seconds: f32) -> Vec<Layer> {
    let side = |hz| Layer::saw(hz).low_pass(650.0).attack(0.4 * seconds).hold(0.6 * seconds).decay(1.8).gain(0.5);
    vec![side(hz * 0.997).pan(-0.7), side(hz * 1.003).pan(0.7)]
}

pub fn bass(hz: f32, seconds: f32) -> Vec<Layer> {
    vec![Layer::string(hz).low_pass(700.0).attack(0.006).hold(0.25 * seconds).decay(1.8 * seconds).dry()]
}

/// Brass gets brighter as it gets louder, so the filter opens with the attack.
pub fn horn(hz: f32, seconds: f32) -> Vec<Layer> {
    let player = |hz: f32| {
        let lips = Layer::saw(hz * 0.975).glide(hz, 0.09).low_pass(hz * 1.2).sweep(hz * 4.5, 0.25);
        lips.attack(0.07).hold(0.9 * seconds - 0.07).decay(0.55)
    };
    // Two equally loud players would cancel each other out at every beat between their pitches.
    vec![player(hz).gain(0.65).pan(-0.15), player(hz * 1.005).delay(0.012).gain(0.25).pan(0.6)]
}

/// A piano with felt between hammer and strings: a soft knock, and overtones that are soon gone.
pub fn felt_piano(hz: f32, seconds: f32) -> Vec<Layer> {
    let ring_seconds = 3.0 + seconds;
    let harmonic = |number: f32| Layer::sine(hz * number).attack(0.008).decay(ring_seconds / number);
    vec![
        harmonic(1.0).gain(0.7),
        harmonic(2.002).gain(0.26).pan(0.2),
        harmonic(3.008).gain(0.09).pan(-0.2),
        harmonic(4.02).gain(0.03),
        Layer::noise().band_pass(hz, 1.0).attack(0.003).decay(0.07).gain(0.35),
    ]
}

/// Two singers with their mouths nearly closed.
pub fn hum(hz: f32, seconds: f32) -> Vec<Layer> {
    let sung = |layer: Layer| layer.attack(0.3 * seconds).hold(0.65 * seconds).decay(1.5);
    vec![
        sung(Layer::saw(hz).vibrato(4.6, 0.12).band_pass(380.0, 2.0)).gain(1.5).pan(-0.4),
        sung(Layer::saw(hz * 1.004).vibrato(5.2, 0.12).band_pass(850.0, 4.0)).gain(1.1).pan(0.4),
    ]
}

/// A wet finger on a rim. Two tones beat against each other from either side.
pub fn glass(hz: f32, seconds: f32) -> Vec<Layer> {
    let rubbed = |hz| Layer::sine(hz).attack(0.35 * seconds).hold(0.55 * seconds).decay(1.6);
    vec![rubbed(hz).gain(0.65).pan(-0.5), rubbed(hz + 3.0).gain(0.4).pan(0.5), rubbed(hz * 3.0).gain(0.07)]
}

/// Plucked with the flesh of a finger, so it is round and short.
pub fn pizzicato(hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![Layer::string(hz).low_pass(2000.0).sweep(600.0, 0.2).attack(0.004).hold(0.02).decay(0.7)]
}

/// A fretless lute: the click of the quill, and a nasal buzz that slides up into the note.
pub fn oud(hz: f32, seconds: f32) -> Vec<Layer> {
    let ring_seconds = 0.6 + 1.2 * seconds;
    vec![
        Layer::string(hz).hold(0.03).decay(ring_seconds).drive(2.5).gain(0.5),
        Layer::saw(hz * 0.96).glide(hz, 0.06).band_pass(1400.0, 2.0).attack(0.003).decay(0.7 * ring_seconds).gain(0.5),
        Layer::noise().band_pass(2600.0, 2.0).decay(0.02).gain(0.4),
    ]
}

/// A stopped pipe has only odd harmonics. The player smears up into every note.
pub fn reed(hz: f32, seconds: f32) -> Vec<Layer> {
    let harmonic = |(number, gain): (f32, f32)| {
        let tone = Layer::sine(hz * number * 0.96).glide(hz * number, 0.1).vibrato(6.0, 0.1);
        tone.attack(0.03).hold(0.75 * seconds).decay(0.2).gain(gain)
    };
    [(1.0, 0.7), (3.0, 0.42), (5.0, 0.22), (7.0, 0.08)].map(harmonic).to_vec()
}

/// A low string dug into until it breaks up, with its octave for speakers that have no bass.
pub fn growl(hz: f32, seconds: f32) -> Vec<Layer> {
    let dug = |hz| Layer::saw(hz).low_pass(2000.0).sweep(520.0, 0.18).attack(0.005).hold(0.55 * seconds).decay(0.14);
    vec![dug(hz).drive(3.0).gain(0.6).dry(), dug(hz * 2.006).drive(2.0).gain(0.4).pan(-0.3)]
}

/// Soft organ pipes, slow to speak: the note, its octaves and the twelfth, with one rank tuned to waver.
pub fn organ(hz: f32, seconds: f32) -> Vec<Layer> {
    let pipe = |(ratio, gain, pan): (f32, f32, f32)| {
        Layer::sine(hz * ratio).attack(0.25 * seconds).hold(0.65 * seconds).decay(2.0).gain(gain).pan(pan)
    };
    [(1.0, 0.6, 0.0), (2.004, 0.35, -0.5), (3.0, 0.16, 0.5), (4.0, 0.08, 0.0)].map(pipe).to_vec()
}
