//! Turns a recipe into a clip in small steps, so that the work can be spread over many frames of the game.

use std::collections::BTreeMap;

use kira::Frame;

use super::reverb::Reverb;
use super::voice::{BLOCK_FRAMES, Block, Voice};
use super::{Clip, Layer};
use crate::sound::random::Random;

const LAYERS_PER_STEP: usize = 64;
const BLOCKS_PER_STEP: usize = 8;
/// What is left of the reverb is faded out over this long, so that a clip ends on silence.
const FADE_OUT_SECONDS: f32 = 0.03;

/// A whole sound, described.
pub struct Recipe {
    /// In any order. They are made on demand, since the thousands in a score would take most of a frame.
    pub layers: Box<dyn Iterator<Item = Layer> + Send + Sync>,
    pub sample_rate_hz: f32,
    pub reverb_seconds: f32,
    pub reverb_gain: f32,
    /// Whatever rings on past the end of a loop is added to its start, so that it has no seam.
    pub loop_seconds: Option<f32>,
}

impl Recipe {
    fn frames(&self, seconds: f32) -> usize {
        (seconds * self.sample_rate_hz).round() as usize
    }
}

pub struct Render {
    recipe: Recipe,
    /// The layers yet to start, by the frame that they start on.
    waiting: BTreeMap<usize, Vec<Layer>>,
    voices: Vec<Voice>,
    reverb: Reverb,
    random: Random,
    clip: Clip,
    /// Until the last layer and its reverb have died away.
    total_frames: usize,
    done_frames: usize,
}

impl Render {
    pub fn new(recipe: Recipe) -> Self {
        let loop_frames = recipe.loop_seconds.map(|seconds| recipe.frames(seconds));
        Self {
            waiting: BTreeMap::new(),
            voices: Vec::new(),
            reverb: Reverb::new(recipe.reverb_seconds, recipe.sample_rate_hz),
            random: Random::new(0),
            clip: Clip::new(recipe.sample_rate_hz, loop_frames),
            total_frames: loop_frames.unwrap_or(1),
            done_frames: 0,
            recipe,
        }
    }

    /// A small part of a millisecond's work: first on scheduling the layers, and then on rendering them.
    pub fn step(&mut self) {
        for _ in 0..LAYERS_PER_STEP {
            let Some(layer) = self.recipe.layers.next() else { return self.render_blocks() };
            self.schedule(layer);
        }
    }

    pub fn is_done(&self) -> bool {
        self.done_frames == self.total_frames
    }

    pub fn into_clip(mut self) -> Clip {
        self.clip.shrink_to_fit();
        self.clip
    }

    fn schedule(&mut self, layer: Layer) {
        let ring_seconds = layer.envelope.decay_seconds.max(self.recipe.reverb_seconds);
        let end_seconds = layer.start_seconds + layer.envelope.seconds_before_decay() + ring_seconds;
        self.total_frames = self.total_frames.max(self.recipe.frames(end_seconds));
        self.waiting.entry(self.recipe.frames(layer.start_seconds)).or_default().push(layer);
    }

    fn render_blocks(&mut self) {
        for _ in 0..BLOCKS_PER_STEP {
            self.start_due_layers();
            let mut block = Block::default();
            for voice in &mut self.voices {
                voice.add_to(&mut block, &mut self.random);
            }
            self.voices.retain(Voice::is_sounding);
            self.store(&block);
        }
    }

    fn start_due_layers(&mut self) {
        let sample_seconds = 1.0 / self.recipe.sample_rate_hz;
        while let Some(due) = self.waiting.first_entry().filter(|soonest| *soonest.key() <= self.done_frames) {
            self.voices
                .extend(due.remove().into_iter().map(|layer| Voice::new(layer, sample_seconds, &mut self.random)));
        }
    }

    fn store(&mut self, block: &Block) {
        let fade_frames = FADE_OUT_SECONDS * self.recipe.sample_rate_hz;
        for index in 0..BLOCK_FRAMES.min(self.total_frames - self.done_frames) {
            let fade = ((self.total_frames - self.done_frames) as f32 / fade_frames).min(1.0);
            let echo = self.reverb.next_frame(block.to_reverb[index] * self.recipe.reverb_gain);
            self.clip.add(self.done_frames, (Frame::new(block.left[index], block.right[index]) + echo) * fade);
            self.done_frames += 1;
        }
    }
}
