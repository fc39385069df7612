//! Moves a run through a replay, forward a step at a time or to anywhere at once.

use super::{Replay, RunFlags};
use crate::format::Fault;
use crate::sim::Run;

/// A seek re-simulates fewer steps than this.
const STEPS_A_KEYFRAME: u32 = 500;

pub struct Playback<R> {
    pub replay: Replay,
    keyframes: Vec<R>,
    step: u32,
}

impl<R: Run> Playback<R> {
    /// Plays it through once, which both verifies it and leaves the keyframes.
    pub fn open(replay: Replay) -> Result<Self, Fault> {
        let mut keyframes = Vec::new();
        replay
            .play_out(|step, run: &R| keyframes.extend(step.is_multiple_of(STEPS_A_KEYFRAME).then(|| run.clone())))?;
        Ok(Self { replay, keyframes, step: 0 })
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.replay.steps()
    }

    pub fn advance(&mut self, run: &mut R) {
        if !self.is_at_end() {
            run.step(self.replay.tape.at(self.step));
            self.step += 1;
        }
    }

    /// The run after this many steps.
    pub fn seek(&mut self, step: u32) -> R {
        let step = step.min(self.replay.steps());
        let mut run = self.keyframes[(step / STEPS_A_KEYFRAME) as usize].clone();
        self.step = step - step % STEPS_A_KEYFRAME;
        (self.step..step).for_each(|_| self.advance(&mut run));
        run
    }

    /// The replay so far, to be recorded on from here.
    pub fn branch(&self, marks: RunFlags) -> Replay {
        let mut replay = self.replay.clone();
        replay.cut_at(self.step);
        replay.header.marks = marks;
        replay
    }
}
