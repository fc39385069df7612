//! Moves a run through a replay, forward a step at a time or to anywhere at once.

use std::rc::Rc;

use super::{Replay, RunFlags};
use crate::sim::Run;

/// A seek re-simulates fewer steps than this.
const STEPS_A_KEYFRAME: u32 = 500;

/// Copies of a run along its replay.
pub struct Keyframes<R>(Vec<R>);

impl<R: Run> Keyframes<R> {
    pub fn starting(run: &R) -> Self {
        Self(vec![run.clone()])
    }

    /// Must be shown each step in turn.
    pub fn note(&mut self, step: u32, run: &R) {
        self.0.extend(step.is_multiple_of(STEPS_A_KEYFRAME).then(|| run.clone()));
    }
}

#[derive(Clone)]
pub struct Playback<R> {
    pub replay: Replay,
    keyframes: Rc<[R]>,
    step: u32,
}

impl<R: Run> Playback<R> {
    /// The keyframes are those taken while the whole replay was verified.
    pub fn new(replay: Replay, Keyframes(keyframes): Keyframes<R>) -> Self {
        Self { replay, keyframes: keyframes.into(), step: 0 }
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
    pub fn branch(&self, flags: RunFlags) -> Replay {
        let mut replay = self.replay.clone();
        replay.cut_at(self.step);
        replay.header.flags = flags;
        replay
    }
}
