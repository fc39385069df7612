//! The recipes of the Descent's terrain: its doors and locks, water, gas, lightning and chasms.

use super::effects::{A5_HZ, D5_HZ};
use super::notation::phrase;
use super::percussion::bell;
use crate::sound::synth::Layer;

/// Planks meet their frame, and the latch drops. It happens behind the hero all the time, so it is dull and short.
pub fn shut() -> Vec<Layer> {
    vec![
        Layer::sine(125.0).glide(88.0, 0.04).attack(0.003).decay(0.2).drive(1.0).gain(0.7).dry(),
        Layer::noise().band_pass(240.0, 5.0).decay(0.14).gain(2.5),
        Layer::noise().band_pass(1250.0, 12.0).decay(0.06).delay(0.08).gain(3.0),
    ]
}

/// Stones slip from the edge, and a whistle falls away to a thud.
pub fn fall() -> Vec<Layer> {
    let falling = |layer: Layer| layer.attack(0.04).hold(0.25).decay(0.75);
    vec![
        falling(Layer::sine(1250.0).glide(210.0, 1.6).vibrato(7.0, 0.4)).gain(0.4),
        falling(Layer::noise().band_pass(1500.0, 8.0).sweep(260.0, 1.4)).gain(1.2),
        Layer::crackle(160.0).glide(20.0, 0.3).band_pass(900.0, 3.0).hold(0.05).decay(0.3).gain(3.0),
        Layer::sine(84.0).glide(60.0, 0.1).attack(0.01).decay(0.25).delay(0.7).gain(0.2),
    ]
}

/// One crack, and a buzz that fizzes out across the water.
pub fn shock() -> Vec<Layer> {
    let buzz = |hz: f32| Layer::saw(hz).vibrato(43.0, 2.5).hold(0.16).decay(0.3);
    vec![
        Layer::noise().high_pass(2200.0).hold(0.008).decay(0.09).drive(3.0).gain(0.7),
        buzz(110.0).low_pass(420.0).drive(3.0).gain(0.4).dry(),
        buzz(73.0).high_pass(4200.0).drive(8.0).gain(0.45).pan(-0.4),
        Layer::crackle(1500.0).glide(90.0, 0.5).high_pass(6000.0).hold(0.15).decay(0.4).gain(0.6).pan(0.4),
    ]
}

/// Gas goes up with a gulp of air and a boom. It has none of a blast's crack.
pub fn explosion() -> Vec<Layer> {
    let roar = Layer::noise().low_pass(1100.0).sweep(90.0, 0.8).attack(0.035).hold(0.12).decay(0.8).drive(5.0);
    vec![
        roar.gain(0.6).pan(-0.5),
        roar.delay(0.05).gain(0.6).pan(0.5),
        Layer::sine(95.0).glide(36.0, 0.3).attack(0.02).hold(0.12).decay(0.75).drive(2.5).gain(0.8).dry(),
    ]
}

/// A wet pop, and the long breath that it held.
pub fn pod() -> Vec<Layer> {
    vec![
        Layer::sine(140.0).glide(520.0, 0.06).attack(0.003).decay(0.1).drive(1.5).gain(0.7),
        Layer::saw(55.0).glide(28.0, 0.25).band_pass(520.0, 5.0).attack(0.01).hold(0.05).decay(0.2).gain(0.9),
        Layer::noise().band_pass(5200.0, 2.5).sweep(3400.0, 0.4).attack(0.05).hold(0.08).decay(0.35).gain(0.7),
    ]
}

/// A struck prism, whose partials shiver with its charge.
pub fn crystal() -> Vec<Layer> {
    let partial = |(ratio, seconds, pan): (f32, f32, f32)| {
        Layer::sine(A5_HZ * ratio).vibrato(31.0, 0.5).hold(0.02).decay(seconds).gain(0.35).pan(pan)
    };
    let ring = [(1.0, 0.55, 0.0), (2.76, 0.5, -0.4), (5.4, 0.4, 0.4), (8.9, 0.3, 0.0)].map(partial);
    ring.into_iter().chain([Layer::noise().high_pass(6000.0).decay(0.03).gain(0.4)]).collect()
}

/// An iron bowl hits the floor twice, and its coals flare as they spill.
pub fn topple() -> Vec<Layer> {
    let bowl = |(start_seconds, gain): (f32, f32)| {
        [(196.0, 0.35), (311.0, 0.3), (742.0, 0.2), (1360.0, 0.4)]
            .map(|(hz, seconds)| Layer::sine(hz).decay(seconds).delay(start_seconds).gain(0.6 * gain))
    };
    let coals = [
        Layer::noise().band_pass(1000.0, 2.0).decay(0.04).gain(0.8),
        Layer::noise().band_pass(300.0, 1.5).sweep(800.0, 0.3).attack(0.12).decay(0.4).delay(0.1).gain(1.1),
        Layer::crackle(220.0).band_pass(2800.0, 3.0).attack(0.05).hold(0.15).decay(0.35).delay(0.1).gain(2.5),
    ];
    [(0.0, 1.0), (0.14, 0.55)].into_iter().flat_map(bowl).chain(coals).collect()
}

/// Stone slides on stone, and three chimes ask what is behind it.
pub fn secret() -> Vec<Layer> {
    let slide = Layer::noise().band_pass(110.0, 4.0).sweep(160.0, 0.4).attack(0.08).hold(0.2).decay(0.2).gain(3.5);
    let chimes = phrase(bell, 0.3, 0.11, "- A5 G#5 >E6").into_iter();
    chimes.map(|layer| layer.decay(0.4 * layer.envelope.decay_seconds)).chain([slide]).collect()
}

/// Three wards click round, the bolt shoots, and the bars rattle up.
pub fn unlock() -> Vec<Layer> {
    let ward = |index: u8| {
        let step = f32::from(index);
        Layer::noise().band_pass(2600.0 + 500.0 * step, 14.0).decay(0.05).delay(0.05 * step).gain(4.0)
    };
    let bolt = [
        Layer::sine(660.0).glide(590.0, 0.03).decay(0.16).gain(0.45),
        Layer::saw(26.0).glide(40.0, 0.3).band_pass(1500.0, 16.0).attack(0.04).hold(0.12).decay(0.15).gain(5.0),
    ];
    (0..3).map(ward).chain(bolt.map(|layer| layer.delay(0.18))).collect()
}

/// One heavy piece of brass, lower than a coin, swinging on its ring.
pub fn key() -> Vec<Layer> {
    let chink = |(start_seconds, hz): (f32, f32)| {
        [(1.0, 0.3, 0.5), (2.4, 0.2, 0.35), (6.1, 0.1, 0.2)]
            .map(|(ratio, seconds, gain)| Layer::sine(hz * ratio).decay(seconds).gain(gain).delay(start_seconds))
    };
    [(0.0, 2.0 * D5_HZ), (0.09, 1.5 * A5_HZ)].into_iter().flat_map(chink).collect()
}

/// A tone is sucked down into the floor on one side, and thrown up again on the other.
pub fn rift() -> Vec<Layer> {
    let warble = |from_hz: f32, to_hz: f32| Layer::saw(from_hz).glide(to_hz, 0.3).vibrato(17.0, 1.5);
    vec![
        warble(420.0, 70.0).band_pass(900.0, 6.0).sweep(120.0, 0.3).attack(0.1).decay(0.25).pan(-0.5),
        warble(70.0, 420.0).band_pass(150.0, 6.0).sweep(1800.0, 0.4).attack(0.08).decay(0.35).delay(0.2).pan(0.5),
        Layer::sine(62.0).attack(0.15).decay(0.35).gain(0.35).dry(),
    ]
}

/// A leg pushed through water, and the drops that fall back.
pub fn splash() -> Vec<Layer> {
    let drop = |(start_seconds, hz): (f32, f32)| {
        Layer::sine(0.6 * hz).glide(hz, 0.05).attack(0.003).decay(0.08).delay(start_seconds).gain(0.25)
    };
    let wash = Layer::noise().band_pass(900.0, 2.5).sweep(2300.0, 0.15).attack(0.03).decay(0.2).gain(1.2);
    let spray = Layer::noise().band_pass(7000.0, 3.0).attack(0.04).decay(0.14).gain(0.4);
    [(0.03, 620.0), (0.1, 1100.0), (0.16, 840.0)].map(drop).into_iter().chain([wash, spray]).collect()
}
