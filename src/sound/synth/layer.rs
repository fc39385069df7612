//! The vocabulary of the recipes. A layer is one source, through a filter, under an envelope, placed in time and space.

use std::f32::consts::LN_10;

use super::INAUDIBLE;
use super::filter::Pass;

#[derive(Clone, Copy)]
pub enum Source {
    Sine,
    Saw,
    Noise,
    /// Random clicks, as many a second as the layer's pitch: grit, embers, coins.
    Crackle,
    /// A plucked string.
    String,
}

/// A frequency that slides from one value to another, quickly at first.
#[derive(Clone, Copy)]
pub struct Glide {
    pub from_hz: f32,
    pub to_hz: f32,
    pub seconds: f32,
}

impl Glide {
    fn steady(hz: f32) -> Self {
        Self { from_hz: hz, to_hz: hz, seconds: 0.0 }
    }

    pub fn hz_at(&self, seconds: f32) -> f32 {
        if seconds >= self.seconds {
            return self.to_hz;
        }
        let remaining = 1.0 - seconds / self.seconds;
        self.to_hz * libm::powf(self.from_hz / self.to_hz, remaining * remaining)
    }
}

/// A smooth rise, a plateau, and an exponential fall to silence.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub attack_seconds: f32,
    pub hold_seconds: f32,
    pub decay_seconds: f32,
}

impl Envelope {
    pub fn seconds_before_decay(&self) -> f32 {
        self.attack_seconds + self.hold_seconds
    }

    pub fn seconds(&self) -> f32 {
        self.seconds_before_decay() + self.decay_seconds
    }

    pub fn level_at(&self, seconds: f32) -> f32 {
        if seconds < self.attack_seconds {
            let risen = seconds / self.attack_seconds;
            return risen * risen * (3.0 - 2.0 * risen);
        }
        let fallen = (seconds - self.seconds_before_decay()).max(0.0) / self.decay_seconds;
        // Three powers of ten are 60 dB.
        (libm::expf(-3.0 * LN_10 * fallen) - INAUDIBLE).max(0.0)
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub source: Source,
    pub pitch: Glide,
    pub vibrato_hz: f32,
    pub vibrato_semitones: f32,
    pub pass: Pass,
    pub cutoff: Glide,
    pub resonance_q: f32,
    pub envelope: Envelope,
    pub drive: f32,
    pub start_seconds: f32,
    pub gain: f32,
    pub pan: f32,
    pub reverb_send: f32,
}

impl Layer {
    fn new(source: Source, hz: f32) -> Self {
        Self {
            source,
            pitch: Glide::steady(hz),
            vibrato_hz: 0.0,
            vibrato_semitones: 0.0,
            pass: Pass::All,
            cutoff: Glide::steady(0.0),
            resonance_q: 0.707,
            envelope: Envelope { attack_seconds: 0.001, hold_seconds: 0.0, decay_seconds: 0.2 },
            drive: 0.0,
            start_seconds: 0.0,
            gain: 1.0,
            pan: 0.0,
            reverb_send: 1.0,
        }
    }

    pub fn sine(hz: f32) -> Self {
        Self::new(Source::Sine, hz)
    }

    pub fn saw(hz: f32) -> Self {
        Self::new(Source::Saw, hz)
    }

    pub fn noise() -> Self {
        Self::new(Source::Noise, 0.0)
    }

    pub fn crackle(clicks_per_second: f32) -> Self {
        Self::new(Source::Crackle, clicks_per_second)
    }

    pub fn string(hz: f32) -> Self {
        Self::new(Source::String, hz)
    }

    /// Slides the pitch. A string keeps the pitch that it was plucked at.
    pub fn glide(self, to_hz: f32, seconds: f32) -> Self {
        Self { pitch: Glide { to_hz, seconds, ..self.pitch }, ..self }
    }

    /// Wavers the pitch: a player's vibrato when slow and shallow, a growl when fast and deep.
    pub fn vibrato(self, vibrato_hz: f32, vibrato_semitones: f32) -> Self {
        Self { vibrato_hz, vibrato_semitones, ..self }
    }

    pub fn low_pass(self, hz: f32) -> Self {
        Self { pass: Pass::Low, cutoff: Glide::steady(hz), ..self }
    }

    pub fn high_pass(self, hz: f32) -> Self {
        Self { pass: Pass::High, cutoff: Glide::steady(hz), ..self }
    }

    pub fn band_pass(self, hz: f32, resonance_q: f32) -> Self {
        Self { pass: Pass::Band, cutoff: Glide::steady(hz), resonance_q, ..self }
    }

    /// Slides the filter.
    pub fn sweep(self, to_hz: f32, seconds: f32) -> Self {
        Self { cutoff: Glide { to_hz, seconds, ..self.cutoff }, ..self }
    }

    pub fn attack(self, attack_seconds: f32) -> Self {
        Self { envelope: Envelope { attack_seconds, ..self.envelope }, ..self }
    }

    pub fn hold(self, hold_seconds: f32) -> Self {
        Self { envelope: Envelope { hold_seconds, ..self.envelope }, ..self }
    }

    /// The time to fall by 60 dB.
    pub fn decay(self, decay_seconds: f32) -> Self {
        Self { envelope: Envelope { decay_seconds, ..self.envelope }, ..self }
    }

    /// Saturates the layer while it is loud. The added harmonics carry a low thump through a laptop's speakers.
    pub fn drive(self, drive: f32) -> Self {
        Self { drive, ..self }
    }

    /// Adds to any delay that the layer already has.
    pub fn delay(self, seconds: f32) -> Self {
        Self { start_seconds: self.start_seconds + seconds, ..self }
    }

    /// Multiplies any gain that the layer already has.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    /// Moves the layer left (negative) or right from where it is.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: self.pan + pan, ..self }
    }

    /// Keeps the layer out of the reverb, where bass turns to mud.
    pub fn dry(self) -> Self {
        Self { reverb_send: 0.0, ..self }
    }
}
