//! Turns a recipe into a clip in small steps, so that the work can be spread over many frames of the game.

use kira::Frame;

use super::reverb::Reverb;
use super::voice::{BLOCK_FRAMES, Block, Voice};
use super::{Clip, Layer};
use crate::sound::random::Random;

const BLOCKS_PER_STEP: usize = 8;
/// What is left of the reverb is faded out over this long, so that a clip ends on silence.
const FADE_OUT_SECONDS: f32 = 0.03;

/// A whole sound, described.
pub struct Recipe {
    pub layers: Vec<Layer>,
    pub sample_rate_hz: f32,
    pub reverb_seconds: f32,
    pub reverb_gain: f32,
    /// Whatever rings on past the end of a loop is added to its start, so that it has no seam.
    pub loop_seconds: Option<f32>,
}

impl Recipe {
    /// Until the last layer and its reverb have died away.
    fn seconds(&self) -> f32 {
        let end_seconds = |layer: &Layer| {
            let ring_seconds = layer.envelope.decay_seconds.max(self.reverb_seconds);
            layer.start_seconds + layer.envelope.seconds_before_decay() + ring_seconds
        };
        self.layers.iter().map(end_seconds).fold(self.loop_seconds.unwrap_or(0.0), f32::max)
    }
}

pub struct Render {
    /// The layers yet to start, the soonest last.
    waiting: Vec<Layer>,
    voices: Vec<Voice>,
    reverb: Reverb,
    reverb_gain: f32,
    random: Random,
    clip: Clip,
    clip_frames: usize,
    total_frames: usize,
    done_frames: usize,
}

impl Render {
    pub fn new(recipe: Recipe) -> Self {
        let frames = |seconds: f32| (seconds * recipe.sample_rate_hz).round() as usize;
        let total_frames = frames(recipe.seconds());
        let clip_frames = recipe.loop_seconds.map_or(total_frames, frames).max(1);
        let mut waiting = recipe.layers;
        waiting.sort_unstable_by(|a, b| b.start_seconds.total_cmp(&a.start_seconds));
        Self {
            waiting,
            voices: Vec::new(),
            reverb: Reverb::new(recipe.reverb_seconds, recipe.sample_rate_hz),
            reverb_gain: recipe.reverb_gain,
            random: Random::new(total_frames as u64),
            clip: Clip::with_capacity(clip_frames, recipe.sample_rate_hz, recipe.loop_seconds.is_some()),
            clip_frames,
            total_frames,
            done_frames: 0,
        }
    }

    /// Renders a few hundred frames: a small part of a millisecond's work.
    pub fn step(&mut self) {
        for _ in 0..BLOCKS_PER_STEP {
            let block = self.mix_voices();
            self.store(&block);
        }
    }

    pub fn is_done(&self) -> bool {
        self.done_frames == self.total_frames
    }

    pub fn into_clip(self) -> Clip {
        self.clip
    }

    fn mix_voices(&mut self) -> Block {
        let sample_seconds = 1.0 / self.clip.sample_rate_hz();
        let now_seconds = self.done_frames as f32 * sample_seconds;
        while let Some(layer) = self.waiting.pop_if(|layer| layer.start_seconds <= now_seconds) {
            self.voices.push(Voice::new(layer, sample_seconds, &mut self.random));
        }
        let mut block = Block::default();
        for voice in &mut self.voices {
            voice.add_to(&mut block, &mut self.random);
        }
        self.voices.retain(Voice::is_sounding);
        block
    }

    fn store(&mut self, block: &Block) {
        let fade_frames = FADE_OUT_SECONDS * self.clip.sample_rate_hz();
        let frames = BLOCK_FRAMES.min(self.total_frames - self.done_frames);
        for index in 0..frames {
            let fade = ((self.total_frames - self.done_frames) as f32 / fade_frames).min(1.0);
            let echo = self.reverb.next_frame(block.to_reverb[index] * self.reverb_gain);
            let frame = Frame::new(block.left[index], block.right[index]) + echo;
            self.clip.add(self.done_frames % self.clip_frames, frame * fade);
            self.done_frames += 1;
        }
    }
}
