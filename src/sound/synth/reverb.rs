//! The reverb that is baked into the clips: all-pass diffusers into eight delay lines that feed each other.

use kira::Frame;

use super::INAUDIBLE;

/// No two share a simple ratio, or their echoes would pile up into a pitch.
const LINE_SECONDS: [f32; 8] = [0.0297, 0.0371, 0.0411, 0.0473, 0.0539, 0.0613, 0.0719, 0.0833];
const DIFFUSER_SECONDS: [f32; 3] = [0.0047, 0.0079, 0.0127];
const DIFFUSION: f32 = 0.62;
/// The share of each echo that is blended with the sample before. Leaves and moss swallow treble first.
const DAMPING: f32 = 0.22;

struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
    fn new(seconds: f32, sample_rate_hz: f32) -> Self {
        Self { samples: vec![0.0; (seconds * sample_rate_hz) as usize + 1], cursor: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor = if self.cursor + 1 == self.samples.len() { 0 } else { self.cursor + 1 };
    }
}

struct Line {
    delay: Delay,
    feedback: f32,
    echo: f32,
}

pub struct Reverb {
    diffusers: [Delay; 3],
    lines: [Line; 8],
}

impl Reverb {
    pub fn new(decay_seconds: f32, sample_rate_hz: f32) -> Self {
        Self {
            diffusers: DIFFUSER_SECONDS.map(|seconds| Delay::new(seconds, sample_rate_hz)),
            lines: LINE_SECONDS.map(|seconds| Line {
                delay: Delay::new(seconds, sample_rate_hz),
                feedback: libm::powf(INAUDIBLE, seconds / decay_seconds),
                echo: 0.0,
            }),
        }
    }

    pub fn next_frame(&mut self, mut input: f32) -> Frame {
        for diffuser in &mut self.diffusers {
            let stored = input + DIFFUSION * diffuser.oldest();
            input = diffuser.oldest() - DIFFUSION * stored;
            diffuser.push(stored);
        }
        let mut sum = 0.0;
        for line in &mut self.lines {
            line.echo += (line.delay.oldest() * line.feedback - line.echo) * (1.0 - DAMPING);
            sum += line.echo;
        }
        // A Householder reflection: every line feeds every other, and no energy is made or lost.
        let reflection = sum * 2.0 / self.lines.len() as f32;
        for line in &mut self.lines {
            line.delay.push(input + line.echo - reflection);
        }
        let echo = |index: usize| self.lines[index].echo;
        Frame::new(0.5 * (echo(0) - echo(2) + echo(5) - echo(7)), 0.5 * (echo(1) - echo(3) + echo(4) - echo(6)))
    }
}
