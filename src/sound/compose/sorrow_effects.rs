//! The recipes of the Sorrow's weapons, enemies, doors and Tree.

use super::effects::{A5_HZ, D5_HZ};
use crate::sound::synth::Layer;

/// A push off the ground and a rush of air. Unlike a swing it only rises, and cloth flutters in it.
pub fn dash() -> Vec<Layer> {
    let rush = Layer::noise().attack(0.03).hold(0.05).decay(0.22);
    vec![
        Layer::sine(130.0).glide(210.0, 0.08).attack(0.004).decay(0.12).gain(0.35).dry(),
        rush.band_pass(350.0, 1.2).sweep(1300.0, 0.25).gain(1.5).pan(-0.3),
        rush.band_pass(2200.0, 1.4).sweep(7000.0, 0.3).gain(0.6).pan(0.3),
        Layer::saw(42.0).glide(70.0, 0.2).band_pass(800.0, 1.0).attack(0.02).hold(0.05).decay(0.2).gain(0.35),
    ]
}

/// Slower and lower than a sword, with the hum of a heavy head going by.
pub fn axe_swing() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(220.0, 2.5).sweep(1100.0, 0.14).attack(0.07).decay(0.16).gain(2.4).pan(-0.3),
        Layer::noise().band_pass(1300.0, 3.0).sweep(260.0, 0.25).attack(0.04).decay(0.3).delay(0.06).gain(2.4).pan(0.3),
        Layer::noise().band_pass(3600.0, 4.0).sweep(1800.0, 0.2).attack(0.06).decay(0.16).gain(0.5),
        Layer::sine(150.0).glide(75.0, 0.25).attack(0.07).decay(0.25).drive(1.5).gain(0.22).dry(),
    ]
}

/// The string's slap and twang, and the arrow hissing away.
pub fn bow_shot() -> Vec<Layer> {
    vec![
        Layer::noise().band_pass(1700.0, 1.5).decay(0.03).gain(1.2),
        Layer::string(D5_HZ / 3.0).low_pass(2600.0).sweep(500.0, 0.15).decay(0.3).drive(2.0).gain(0.7),
        Layer::sine(420.0).glide(190.0, 0.04).decay(0.09).gain(0.4),
        Layer::noise().band_pass(6000.0, 4.0).sweep(2600.0, 0.25).attack(0.02).decay(0.28).delay(0.015).gain(1.1),
    ]
}

/// Steel into stone, the ground's answer, and rubble coming down.
pub fn slam() -> Vec<Layer> {
    let rubble = Layer::crackle(260.0).glide(40.0, 0.7).attack(0.05).hold(0.1).decay(0.7).delay(0.1);
    vec![
        Layer::noise().band_pass(2400.0, 0.7).hold(0.003).decay(0.05).gain(0.8),
        Layer::noise().low_pass(1500.0).sweep(140.0, 0.3).hold(0.03).decay(0.55).drive(6.0).gain(0.8),
        Layer::sine(130.0).glide(41.0, 0.14).hold(0.05).decay(0.6).drive(3.5).gain(0.75).dry(),
        Layer::sine(260.0).glide(120.0, 0.07).decay(0.25).drive(1.5).gain(0.4),
        rubble.band_pass(700.0, 3.0).gain(5.0).pan(-0.5),
        rubble.band_pass(1300.0, 3.0).gain(3.5).pan(0.5),
    ]
}

/// Three arcs, each higher than the last and on the other side, in a bed of sparks.
pub fn chain() -> Vec<Layer> {
    let arc = |(start_seconds, hz, pan): (f32, f32, f32)| {
        let buzz = Layer::saw(hz / 20.0).vibrato(57.0, 5.0).band_pass(hz, 1.5).hold(0.045).decay(0.14).drive(14.0);
        let zap = Layer::sine(1.6 * hz).glide(0.3 * hz, 0.06).hold(0.02).decay(0.1).gain(0.35);
        let snap = Layer::noise().high_pass(3500.0).decay(0.03).gain(0.25);
        [buzz, zap, snap].map(|layer| layer.delay(start_seconds).pan(pan))
    };
    let sparks =
        Layer::crackle(900.0).glide(120.0, 0.4).band_pass(5000.0, 1.0).hold(0.12).decay(0.4).drive(3.0).gain(0.5);
    [(0.0, 2000.0, -0.4), (0.06, 2600.0, 0.4), (0.13, 3300.0, -0.1)].into_iter().flat_map(arc).chain([sparks]).collect()
}

/// An indrawn breath round a rising tone. It comes before every attack, so it has no edge and no treble.
pub fn telegraph() -> Vec<Layer> {
    let swell = |layer: Layer| layer.attack(0.13).hold(0.02).decay(0.2);
    vec![
        swell(Layer::sine(330.0).glide(A5_HZ / 2.0, 0.25)).gain(0.5),
        swell(Layer::sine(495.0).glide(A5_HZ * 0.75, 0.25)).gain(0.2),
        swell(Layer::noise().band_pass(600.0, 5.0).sweep(1300.0, 0.3)).gain(1.0),
    ]
}

/// A hollow spit that falls away, where the hero's bow snaps.
pub fn enemy_shot() -> Vec<Layer> {
    vec![
        Layer::sine(1500.0).glide(480.0, 0.22).vibrato(38.0, 1.5).attack(0.006).hold(0.02).decay(0.24).gain(0.55),
        Layer::noise().band_pass(2400.0, 3.0).sweep(900.0, 0.2).attack(0.008).decay(0.26).gain(1.8),
        Layer::sine(220.0).glide(140.0, 0.05).attack(0.003).decay(0.08).gain(0.35).dry(),
    ]
}

/// Wider and brighter than a slam: a crack, a roll of flame on each side, and embers.
pub fn blast() -> Vec<Layer> {
    let flame = Layer::noise().low_pass(5000.0).sweep(260.0, 0.7).attack(0.004).hold(0.05).decay(0.95).drive(3.0);
    vec![
        Layer::noise().high_pass(1500.0).hold(0.005).decay(0.09).gain(0.5),
        flame.gain(0.55).pan(-0.5),
        flame.gain(0.55).pan(0.5),
        Layer::sine(190.0).glide(62.0, 0.1).hold(0.02).decay(0.45).drive(3.0).gain(0.5).dry(),
        Layer::crackle(500.0).glide(60.0, 0.8).band_pass(3800.0, 1.0).attack(0.1).decay(0.8).delay(0.08).gain(0.8),
    ]
}

/// A flat clang with no flesh in it, an octave and more below a crit's ring.
pub fn block() -> Vec<Layer> {
    let plate = [(1.0, 0.3, 0.45), (1.47, 0.35, 0.4), (2.09, 0.3, 0.32), (2.56, 0.22, 0.25), (4.3, 0.14, 0.16)];
    let ring = plate.map(|(ratio, seconds, gain)| Layer::sine(520.0 * ratio).hold(0.015).decay(seconds).gain(gain));
    let knock = [
        Layer::noise().band_pass(3000.0, 1.0).decay(0.03).gain(0.7),
        Layer::sine(280.0).glide(190.0, 0.03).decay(0.09).drive(2.0).gain(0.4).dry(),
    ];
    [&ring[..], &knock].concat()
}

/// A chip of crystal on the tonic, an octave above an orb. The mixer transposes it up the scale.
pub fn shard() -> Vec<Layer> {
    vec![
        Layer::sine(D5_HZ * 2.0).decay(0.36),
        Layer::sine(D5_HZ * 3.0).decay(0.3).delay(0.035).gain(0.4).pan(0.3),
        Layer::sine(D5_HZ * 5.52).decay(0.08).gain(0.25).pan(-0.3),
        Layer::sine(D5_HZ).attack(0.002).decay(0.12).gain(0.3),
        Layer::noise().band_pass(3200.0, 2.0).decay(0.015).gain(0.8),
    ]
}

/// A bolt drawn, stone grinding up on a chain, and the thud as it stops.
pub fn gate() -> Vec<Layer> {
    let moving = |layer: Layer| layer.attack(0.12).hold(0.4).decay(0.25).delay(0.06);
    let thud = |hz: f32| {
        [
            Layer::sine(hz * 1.8).glide(hz, 0.06).attack(0.003).decay(0.3).drive(2.5).gain(0.5).dry(),
            Layer::noise().band_pass(hz * 7.0, 1.5).decay(0.15).gain(1.8),
        ]
    };
    let grind = [
        moving(Layer::noise().band_pass(170.0, 2.5).sweep(260.0, 0.7)).gain(2.6),
        moving(Layer::crackle(420.0).band_pass(800.0, 2.0)).gain(2.6).pan(-0.4),
        moving(Layer::saw(13.0).glide(19.0, 0.6).band_pass(2300.0, 14.0)).gain(4.5).pan(0.4),
    ];
    [&thud(130.0)[..], &grind, &thud(88.0).map(|layer| layer.delay(0.66))].concat()
}

/// A vast throat that opens on the tonic, with a sub-octave and a gale of breath.
pub fn roar() -> Vec<Layer> {
    let bellow = |layer: Layer| layer.attack(0.1).hold(0.6).decay(0.75);
    let throat = |hz: f32| bellow(Layer::saw(0.7 * hz).glide(hz, 0.25).vibrato(29.0, 1.3));
    vec![
        throat(D5_HZ / 8.0).low_pass(320.0).drive(2.0).gain(0.45).dry(),
        throat(D5_HZ / 4.0).band_pass(300.0, 2.0).gain(1.5),
        throat(D5_HZ / 4.0).band_pass(400.0, 3.0).sweep(760.0, 0.5).drive(1.2).gain(1.0).pan(-0.3),
        throat(D5_HZ / 8.0).band_pass(800.0, 4.0).sweep(1250.0, 0.5).drive(1.5).gain(0.8).pan(0.3),
        throat(D5_HZ / 4.0).band_pass(1700.0, 7.0).gain(0.7),
        bellow(Layer::noise().band_pass(1400.0, 3.5).sweep(550.0, 1.4)).gain(0.9),
    ]
}

/// One syllable from a hollow trunk: a knock, and a hum that opens from "oo" toward "oh".
pub fn voice() -> Vec<Layer> {
    let spoken = |layer: Layer| layer.attack(0.018).hold(0.035).decay(0.13);
    let cords = spoken(Layer::saw(165.0).glide(D5_HZ / 4.0, 0.12));
    vec![
        cords.band_pass(300.0, 4.0).sweep(460.0, 0.08).gain(1.4),
        cords.band_pass(700.0, 7.0).sweep(900.0, 0.08).gain(1.0),
        spoken(Layer::sine(165.0).glide(D5_HZ / 4.0, 0.12)).gain(0.2),
        Layer::noise().band_pass(620.0, 9.0).attack(0.002).decay(0.05).gain(3.0),
    ]
}

/// Two dead plucks that fall by a tritone, where a menu's pick steps up.
pub fn refuse() -> Vec<Layer> {
    let pluck = |hz: f32| {
        [
            Layer::saw(hz).low_pass(1500.0).sweep(400.0, 0.12).attack(0.004).hold(0.04).decay(0.16).gain(0.7),
            Layer::noise().band_pass(900.0, 2.0).decay(0.03).gain(0.8),
        ]
    };
    [pluck(A5_HZ / 4.0), pluck(155.56).map(|layer| layer.delay(0.11))].concat()
}
