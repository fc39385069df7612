//! Re-simulates a replay some steps at a time, and fails as soon as a hash differs.

use super::{Replay, STEPS_A_CHECK, check_of};
use crate::format::Fault;
use crate::sim::Run;

pub struct Verifier<R> {
    pub run: R,
    /// How many steps have been played.
    pub step: u32,
}

impl<R: Run> Verifier<R> {
    pub fn new(replay: &Replay) -> Result<Self, Fault> {
        let (edition, start) = replay.start::<R>()?;
        Ok(Self { run: edition.new_run(replay.header.seed, &start), step: 0 })
    }

    /// Plays at most so many more steps, showing `watch` each. True once the whole replay has proved sound.
    pub fn advance(&mut self, replay: &Replay, steps: u32, watch: impl FnMut(u32, &R)) -> Result<bool, Fault> {
        self.play(replay, steps, watch)?;
        let is_done = self.step == replay.steps();
        if is_done && self.run.hash().to_le_bytes() != replay.header.end_hash {
            return Err(Fault::Diverged(self.step));
        }
        Ok(is_done)
    }

    /// The same, but the replay may have more steps to come.
    pub(super) fn play(&mut self, replay: &Replay, steps: u32, mut watch: impl FnMut(u32, &R)) -> Result<(), Fault> {
        for step in self.step + 1..=self.step.saturating_add(steps).min(replay.steps()) {
            let was_over = self.run.is_over();
            self.run.step(replay.tape.at(self.step));
            self.step = step;
            let check =
                step.is_multiple_of(STEPS_A_CHECK).then(|| replay.header.checks[(step / STEPS_A_CHECK - 1) as usize]);
            if was_over || check.is_some_and(|check| check != check_of(&self.run)) {
                return Err(Fault::Diverged(step));
            }
            watch(step, &self.run);
        }
        Ok(())
    }
}
