//! Plays clips as a kira sound. Several stems share one play head, so the layers of the music cannot drift apart.

use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, OnceLock};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Decibels, Frame, Panning};

use crate::sound::synth::Clip;

/// What the game and the audio thread share of one stem.
pub struct Control {
    clip: OnceLock<Arc<Clip>>,
    level_bits: AtomicU32,
    stopped: AtomicBool,
}

impl Control {
    /// Gives the stem its clip, once. A clip that comes late joins at the play head, in time with the others.
    pub fn load(&self, clip: Arc<Clip>) {
        self.clip.get_or_init(|| clip);
    }

    /// Fades toward a level in 0..=1.
    pub fn fade_to(&self, level: f32) {
        self.level_bits.store(level.to_bits(), Relaxed);
    }

    /// Fades out for good.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    fn target_level(&self) -> f32 {
        if self.stopped.load(Relaxed) { 0.0 } else { f32::from_bits(self.level_bits.load(Relaxed)) }
    }
}

struct Stem {
    control: Arc<Control>,
    channel_gains: Frame,
    level: f32,
}

pub struct Sampler {
    stems: Vec<Stem>,
    speed: f32,
    initial_level: f32,
    fade_seconds: f32,
    played_seconds: f64,
}

impl Sampler {
    /// For a cue: it starts at full level, which keeps its transient.
    pub fn striking(speed: f32, fade_seconds: f32) -> Self {
        Self { stems: Vec::new(), speed, initial_level: 1.0, fade_seconds, played_seconds: 0.0 }
    }

    /// For loops: each stem fades in from silence.
    pub fn fading_in(fade_seconds: f32) -> Self {
        Self { initial_level: 0.0, ..Self::striking(1.0, fade_seconds) }
    }

    pub fn add_stem(&mut self, peak_dbfs: f32, pan: f32) -> Arc<Control> {
        let level_bits = AtomicU32::new(1.0_f32.to_bits());
        let control = Arc::new(Control { clip: OnceLock::new(), level_bits, stopped: AtomicBool::new(false) });
        let channel_gains = Frame::from_mono(Decibels(peak_dbfs).as_amplitude()).panned(Panning(pan));
        self.stems.push(Stem { control: Arc::clone(&control), channel_gains, level: self.initial_level });
        control
    }
}

impl Sound for Sampler {
    fn process(&mut self, out: &mut [Frame], frame_seconds: f64, _: &Info) {
        out.fill(Frame::ZERO);
        let step_seconds = frame_seconds * f64::from(self.speed);
        let max_level_step = frame_seconds as f32 / self.fade_seconds;
        for stem in &mut self.stems {
            let target = stem.control.target_level();
            let Some(clip) = stem.control.clip.get().filter(|_| stem.level > 0.0 || target > 0.0) else { continue };
            let mut position = clip.position_after(self.played_seconds);
            for frame in out.iter_mut() {
                stem.level = target.max(stem.level - max_level_step).min(stem.level + max_level_step);
                let sample = clip.frame_at(position);
                frame.left += sample.left * stem.channel_gains.left * stem.level;
                frame.right += sample.right * stem.channel_gains.right * stem.level;
                position += step_seconds * f64::from(clip.sample_rate_hz());
            }
        }
        self.played_seconds += step_seconds * out.len() as f64;
    }

    fn finished(&self) -> bool {
        let has_run_out = |clip: &Arc<Clip>| clip.position_after(self.played_seconds) >= clip.frame_count() as f64;
        self.stems.iter().all(|Stem { control, level, .. }| {
            control.clip.get().is_some_and(has_run_out) || (control.stopped.load(Relaxed) && *level == 0.0)
        })
    }
}

impl SoundData for Sampler {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
