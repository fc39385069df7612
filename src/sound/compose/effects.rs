//! The recipes of the fight, the feet and the menus.
//!
//! A blow has three parts: a transient that says when, a body that says how hard, and a tail that says what of.

use crate::sound::synth::Layer;

/// The music's tonic and fifth, for the effects that have a pitch.
pub const D5_HZ: f32 = 587.33;
pub const A5_HZ: f32 = 880.0;

/// The air rises in pitch as the blow comes, and falls as it passes.
pub fn swing() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(600.0, 2.2).sweep(2800.0, 0.09).attack(0.04).decay(0.14).gain(1.6).pan(-0.25),
        Layer::noise()
            .band_pass(2800.0, 3.0)
            .sweep(750.0, 0.2)
            .attack(0.035)
            .decay(0.26)
            .delay(0.035)
            .gain(1.8)
            .pan(0.25),
        Layer::noise().band_pass(6500.0, 1.5).attack(0.045).decay(0.12).gain(0.25),
        Layer::noise().band_pass(260.0, 1.2).attack(0.04).decay(0.2).gain(1.5),
    ]
}

pub fn hit() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(4200.0, 0.7).hold(0.002).decay(0.045).drive(1.0).gain(0.7),
        Layer::noise().band_pass(1900.0, 1.2).sweep(600.0, 0.1).hold(0.018).decay(0.2).drive(6.0).gain(0.85),
        Layer::sine(560.0).glide(300.0, 0.05).hold(0.01).decay(0.15).drive(1.0).gain(0.35),
        Layer::sine(250.0).glide(95.0, 0.08).attack(0.004).hold(0.018).decay(0.22).drive(3.0).gain(0.55).dry(),
        Layer::crackle(1100.0).band_pass(2400.0, 0.9).decay(0.4).delay(0.025).gain(1.7),
    ]
}

/// Lower and longer than a hit, with a second crunch as the edge bites.
pub fn heavy_hit() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(3400.0, 0.6).hold(0.003).decay(0.05).gain(0.9),
        Layer::noise().band_pass(1300.0, 1.0).sweep(300.0, 0.14).hold(0.02).decay(0.26).drive(6.0).gain(0.9),
        Layer::noise().band_pass(900.0, 1.5).decay(0.14).drive(5.0).delay(0.035).gain(0.6),
        Layer::sine(340.0).glide(170.0, 0.06).decay(0.18).drive(1.0).gain(0.4),
        Layer::sine(170.0).glide(52.0, 0.12).hold(0.025).decay(0.38).drive(3.5).gain(0.75).dry(),
        Layer::noise().band_pass(5200.0, 6.0).sweep(2600.0, 0.2).attack(0.01).decay(0.35).gain(0.5),
        Layer::crackle(700.0).band_pass(1500.0, 0.8).decay(0.55).delay(0.03).gain(1.8),
    ]
}

/// A crack and a ring of steel, whose partials are inharmonic like those of a real blade.
pub fn crit() -> Vec<Layer> {
    let ring = |ratio: f32, decay_seconds, gain, pan| {
        Layer::sine(2.0 * A5_HZ * ratio).decay(decay_seconds).delay(0.006).gain(gain).pan(pan)
    };
    vec![
        Layer::noise().high_pass(3000.0).hold(0.004).decay(0.06).gain(0.6),
        Layer::noise().band_pass(2600.0, 1.0).sweep(900.0, 0.08).hold(0.01).decay(0.16).drive(4.0).gain(0.75),
        Layer::sine(300.0).glide(80.0, 0.08).hold(0.01).decay(0.22).drive(2.5).gain(0.55).dry(),
        Layer::noise().band_pass(4500.0, 4.0).sweep(9500.0, 0.2).attack(0.02).hold(0.03).decay(0.5).gain(1.0),
        ring(1.0, 0.8, 0.26, -0.2),
        ring(1.004, 0.7, 0.12, 0.3),
        ring(1.335, 0.7, 0.24, 0.2),
        ring(2.01, 0.7, 0.22, -0.4),
        ring(2.76, 0.65, 0.22, 0.4),
        ring(3.93, 0.45, 0.16, 0.0),
    ]
}

/// A dull blow, a cry, and a sour semitone that no other cue has, so that a wound is never taken for a hit.
pub fn wound() -> Vec<Layer> {
    let cry = Layer::saw(235.0).glide(140.0, 0.3).vibrato(31.0, 0.6).attack(0.02).hold(0.07).decay(0.28).delay(0.02);
    let sting =
        |hz: f32| Layer::saw(hz).low_pass(3200.0).sweep(700.0, 0.4).attack(0.004).hold(0.04).decay(0.8).gain(0.3);
    vec![
        Layer::noise().low_pass(3500.0).sweep(350.0, 0.12).hold(0.012).decay(0.22).drive(4.0).gain(0.7),
        Layer::sine(150.0).glide(55.0, 0.12).hold(0.015).decay(0.32).drive(3.0).gain(0.6).dry(),
        cry.band_pass(720.0, 4.0).sweep(520.0, 0.25).drive(2.0).gain(0.8),
        cry.band_pass(1250.0, 5.0).sweep(950.0, 0.25).gain(1.2),
        cry.band_pass(2600.0, 6.0).gain(0.8),
        sting(D5_HZ).pan(-0.4),
        sting(D5_HZ * 1.06).pan(0.4),
    ]
}

/// A club's slow, low rush of air, and a snarl.
pub fn enemy_swing() -> Vec<Layer> {
    let snarl = Layer::saw(82.0).glide(104.0, 0.16).vibrato(34.0, 2.5).attack(0.04).hold(0.06).decay(0.2);
    vec![
        Layer::noise().band_pass(240.0, 2.0).sweep(850.0, 0.16).attack(0.09).decay(0.16).gain(2.6),
        Layer::noise().band_pass(900.0, 2.2).sweep(280.0, 0.22).attack(0.04).decay(0.28).delay(0.09).gain(2.4),
        snarl.band_pass(430.0, 3.0).drive(2.0).gain(0.4),
        snarl.band_pass(1050.0, 5.0).gain(0.6),
    ]
}

/// A falling groan, the body landing, and ash that crumbles away. It starts softly, under the blow that caused it.
pub fn enemy_death() -> Vec<Layer> {
    let groan = Layer::saw(135.0).glide(58.0, 0.55).vibrato(27.0, 1.8).attack(0.04).hold(0.14).decay(0.45);
    let ash = Layer::crackle(1100.0).glide(90.0, 0.9).attack(0.08).hold(0.12).decay(0.75).delay(0.12);
    vec![
        groan.band_pass(620.0, 3.5).sweep(330.0, 0.45).drive(3.0).gain(0.7),
        groan.band_pass(1150.0, 5.0).sweep(720.0, 0.45).gain(1.0),
        Layer::sine(120.0).glide(55.0, 0.08).attack(0.004).decay(0.25).drive(2.0).delay(0.2).gain(0.5).dry(),
        Layer::noise().band_pass(3200.0, 0.8).sweep(900.0, 0.6).attack(0.1).decay(0.7).delay(0.1).gain(0.3),
        ash.band_pass(3400.0, 1.0).gain(1.1).pan(-0.5),
        ash.band_pass(2100.0, 1.0).gain(1.3).pan(0.5),
    ]
}

/// A drop of glass on the tonic. The mixer transposes it up the scale.
pub fn orb() -> Vec<Layer> {
    vec![
        Layer::sine(D5_HZ * 0.8).glide(D5_HZ, 0.025).attack(0.003).decay(0.5),
        Layer::sine(D5_HZ * 2.0).attack(0.003).decay(0.55).delay(0.012).gain(0.6).pan(0.3),
        Layer::sine(D5_HZ * 3.0).decay(0.35).delay(0.024).gain(0.3).pan(-0.3),
        Layer::sine(D5_HZ * 5.4).decay(0.07).gain(0.14),
    ]
}

/// A knock on a small wooden block.
pub fn menu_move() -> Vec<Layer> {
    vec![
        Layer::sine(A5_HZ).decay(0.11),
        Layer::sine(A5_HZ * 2.57).decay(0.03).gain(0.35),
        Layer::noise().band_pass(2800.0, 1.5).decay(0.015).gain(0.6),
    ]
}

/// Two plucks that step up to the tonic.
pub fn menu_pick() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(2000.0, 1.2).decay(0.02).gain(0.6),
        Layer::string(A5_HZ / 2.0).decay(0.3).gain(0.7),
        Layer::string(D5_HZ).decay(0.55).delay(0.06).gain(0.7),
        Layer::string(D5_HZ * 2.0).decay(0.5).delay(0.06).gain(0.5),
    ]
}

/// Heel, then toe, on moss and grit.
pub fn footstep() -> Vec<Layer> {
    vec![
        Layer::sine(170.0).glide(115.0, 0.04).attack(0.004).decay(0.08).gain(0.35),
        Layer::noise().band_pass(380.0, 1.8).attack(0.004).decay(0.12).gain(3.4),
        Layer::noise().band_pass(800.0, 1.8).attack(0.012).decay(0.12).delay(0.04).gain(0.9),
        Layer::crackle(1200.0).band_pass(3000.0, 1.2).attack(0.01).decay(0.18).delay(0.01).gain(0.55),
    ]
}

pub fn heartbeat() -> Vec<Layer> {
    let beat = |hz: f32| {
        [
            Layer::sine(hz * 1.6).glide(hz, 0.06).attack(0.008).hold(0.015).decay(0.2).drive(2.5).dry(),
            Layer::noise().band_pass(hz * 4.0, 3.0).attack(0.006).decay(0.14).gain(5.0),
        ]
    };
    [beat(56.0), beat(66.0).map(|layer| layer.delay(0.21).gain(0.7))].concat()
}
