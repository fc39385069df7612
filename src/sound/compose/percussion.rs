//! The band's metal, skins, wood and weather. Each is an [instrument](super::instruments::Instrument) too.

use crate::sound::synth::Layer;

/// A sine above half the music's sample rate would fold back out of tune.
const HIGHEST_PARTIAL_HZ: f32 = 10_000.0;

/// Something struck, as its partials: each a ratio to the pitch, a decay in seconds, and a gain.
fn struck(hz: f32, partials: &[(f32, f32, f32)]) -> Vec<Layer> {
    let audible = partials.iter().filter(|(ratio, ..)| hz * ratio < HIGHEST_PARTIAL_HZ);
    audible.map(|&(ratio, seconds, gain)| Layer::sine(hz * ratio).decay(seconds).gain(gain)).collect()
}

/// A small chime, with the partials of a free bar.
pub fn bell(hz: f32, _seconds: f32) -> Vec<Layer> {
    struck(hz, &[(1.0, 1.5, 0.7), (2.0, 0.9, 0.2), (2.76, 0.5, 0.18), (5.4, 0.2, 0.08)])
}

/// A church bell: a hum an octave down, the minor third that makes it mourn, and a split octave that throbs.
pub fn toll(hz: f32, _seconds: f32) -> Vec<Layer> {
    let body = [(0.5, 10.0, 0.22), (1.0, 9.0, 0.3), (1.19, 8.0, 0.22), (2.0, 9.0, 0.45), (2.008, 9.0, 0.16)];
    let clang = [(3.0, 6.0, 0.3), (4.07, 4.5, 0.28), (5.4, 3.0, 0.2), (6.8, 1.8, 0.14), (8.2, 1.0, 0.1)];
    // The body blooms as the clang fades. Struck together, they would make one peak that turns the whole stem down.
    struck(hz, &body).into_iter().map(|layer| layer.attack(0.25)).chain(struck(hz, &clang)).collect()
}

/// A steel tooth plucked by a pin. The comb is old, so each tooth is out of tune in its own way.
pub fn music_box(hz: f32, _seconds: f32) -> Vec<Layer> {
    let worn_hz = hz * (1.0 + 0.007 * libm::sinf(hz));
    let pin = Layer::noise().band_pass(5000.0, 2.0).decay(0.012).gain(0.25);
    [struck(worn_hz, &[(1.0, 1.9, 0.7), (2.0, 0.6, 0.1), (4.2, 0.35, 0.16), (6.27, 0.16, 0.12)]), vec![pin]].concat()
}

/// One coin dropped on another, and its bounce.
pub fn coins(hz: f32, _seconds: f32) -> Vec<Layer> {
    let chink = |hz| struck(hz, &[(1.0, 0.3, 0.5), (1.34, 0.22, 0.4), (1.73, 0.25, 0.4), (2.33, 0.12, 0.3)]);
    let bounce = chink(hz * 1.07).into_iter().map(|layer| layer.delay(0.045).gain(0.45));
    chink(hz).into_iter().chain(bounce).collect()
}

pub fn anvil(hz: f32, _seconds: f32) -> Vec<Layer> {
    let hammer = Layer::noise().band_pass(hz * 2.0, 0.8).decay(0.1).drive(2.0).gain(0.8);
    [struck(hz, &[(1.0, 0.5, 0.45), (1.51, 0.4, 0.35), (2.32, 0.35, 0.35), (3.7, 0.2, 0.25)]), vec![hammer]].concat()
}

/// A clock's escapement when high, and castanets when low.
pub fn tick(hz: f32, _seconds: f32) -> Vec<Layer> {
    let click = Layer::noise().band_pass(hz * 2.0, 2.0).decay(0.025).gain(1.2);
    [struck(hz, &[(1.0, 0.06, 0.7), (2.57, 0.03, 0.3)]), vec![click]].concat()
}

/// A skin that is stretched sharp by the blow and relaxes, with the first overtones of a membrane.
pub fn drum(hz: f32, _seconds: f32) -> Vec<Layer> {
    let ring_seconds = 45.0 / hz;
    vec![
        Layer::sine(hz * 1.8).glide(hz, 0.05).attack(0.002).decay(ring_seconds).drive(1.2).gain(0.7).dry(),
        Layer::sine(hz * 2.3).glide(hz * 1.59, 0.04).decay(0.5 * ring_seconds).gain(0.3),
        Layer::sine(hz * 2.65).decay(0.35 * ring_seconds).gain(0.2),
        Layer::noise().band_pass(hz * 10.0, 0.7).sweep(hz * 4.0, 0.08).decay(0.16).gain(1.1),
    ]
}

/// A tuned tongue of a hollow log, under a soft mallet.
pub fn log_drum(hz: f32, _seconds: f32) -> Vec<Layer> {
    let tongue = struck(hz, &[(1.0, 1.6, 0.7), (3.0, 0.4, 0.16), (6.2, 0.12, 0.06)]);
    tongue.into_iter().map(|layer| layer.attack(0.004)).collect()
}

/// A drum under a cloth, with no slap at all.
pub fn muffled_drum(hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![
        Layer::sine(hz * 1.5).glide(hz, 0.07).attack(0.008).decay(50.0 / hz).drive(2.0).gain(0.7).dry(),
        Layer::noise().band_pass(hz * 4.0, 2.5).attack(0.006).decay(0.25).gain(2.5),
    ]
}

/// A rattle of seeds, pitched only by how bright it is.
pub fn rattle(hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![Layer::noise().band_pass(hz, 1.6).attack(0.009).decay(0.13)]
}

/// A drop falling into a pool. Its bubble rises in pitch as it shrinks.
pub fn drip(hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![Layer::sine(hz * 0.6).glide(hz, 0.05).attack(0.002).decay(0.22)]
}

/// A shower that swells as the last one fades: a far hiss, and near drops on either side.
pub fn rain(hz: f32, seconds: f32) -> Vec<Layer> {
    let falling = |layer: Layer| layer.attack(1.2).hold(seconds - 0.8).decay(4.0);
    vec![
        falling(Layer::noise().band_pass(hz, 0.6)).gain(0.3),
        falling(Layer::crackle(130.0).band_pass(hz * 0.7, 2.0)).gain(3.0).pan(-0.7),
        falling(Layer::crackle(170.0).band_pass(hz * 1.2, 2.0)).gain(2.2).pan(0.7),
    ]
}
