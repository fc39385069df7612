//! Makes a run ready to show. One that comes from a replay takes some steps at a time, so that no frame waits for it.

use super::driver::{Driver, RunDriver};
use crate::format::Fault;
use crate::replay::{Course, Keyframes, Playback, Replay, Verifier};
use crate::sim::modding::ModTables;
use crate::sim::{Earnings, Edition, Run, Setup, Skill};

/// What a turn of a turn-based mode costs to simulate.
const TICKS_OF_WORK_A_TURN: u32 = 50;

/// Where a run comes from. An absent `rules` means the newest.
pub enum RunSource {
    /// For a player whose earlier runs earned these.
    New {
        rules: Option<u32>,
        seed: u64,
        earnings: Vec<Earnings>,
        mods: Option<ModTables>,
    },
    Daily {
        rules: u32,
        seed: u64,
    },
    /// As `sim` would play it.
    Bot {
        seed: u64,
        skill: Skill,
        setup: Setup,
    },
    /// A suspended run's two files.
    Snapshot {
        replay: Vec<u8>,
        snapshot: Vec<u8>,
    },
    /// To be watched from its start.
    Watch(Replay),
    /// To be played on from its end.
    EndOf(Replay),
}

pub enum Loading {
    Verifying(Box<dyn Verification>),
    Ready(Box<dyn Driver>),
}

/// A replay that has been re-simulated part of the way.
pub trait Verification {
    fn advance(self: Box<Self>, steps: u32) -> Result<Loading, Fault>;
    /// The steps done, and all of them.
    fn progress(&self) -> [u32; 2];
    fn ticks_of_work_a_step(&self) -> u32;
}

impl Loading {
    pub(super) fn begin<R: Run>(source: RunSource) -> Result<Self, String> {
        let new_run = |edition: &'static Edition<R>, seed, start: R::Start| {
            RunDriver::live(edition.new_run(seed, &start), Replay::begin(edition, seed, &start))
        };
        let driver = match source {
            RunSource::New { rules, seed, earnings, mods } => {
                let edition = Edition::<R>::chosen_with(rules, mods.as_ref())?;
                new_run(edition, seed, edition.start_after(&Vec::from_iter(&earnings)))
            }
            RunSource::Daily { rules, seed } => {
                let edition = Edition::<R>::chosen(Some(rules))?;
                new_run(edition, seed, edition.daily_start(seed))
            }
            RunSource::Bot { seed, skill, setup } => {
                let edition = Edition::<R>::chosen_with(setup.rules, setup.mods.as_ref())?;
                let mut driver = new_run(edition, seed, edition.start_with(seed, &setup)?);
                driver.give_to_bot(skill);
                driver
            }
            RunSource::Snapshot { replay, snapshot } => {
                let recording = Replay::from_bytes(&replay).map_err(|fault| fault.to_string())?;
                RunDriver::live(recording.restore(&snapshot).map_err(|fault| fault.to_string())?, recording)
            }
            RunSource::Watch(replay) => return ReplayVerification::<R>::begin(replay, true),
            RunSource::EndOf(replay) => return ReplayVerification::<R>::begin(replay, false),
        };
        Ok(Self::Ready(Box::new(driver)))
    }

    /// Goes on by about this many ticks' worth of work, and takes what it used from them.
    pub fn advance(self, ticks_left: &mut u32) -> Result<Self, Fault> {
        let Self::Verifying(replay) = self else { return Ok(self) };
        let (cost, [done, all]) = (replay.ticks_of_work_a_step(), replay.progress());
        let steps = (*ticks_left / cost).min(all - done);
        *ticks_left -= steps * cost;
        replay.advance(steps)
    }

    /// Does all that is left at once, for where there is no frame to hold up.
    pub fn finish(self) -> Result<Box<dyn Driver>, String> {
        match self {
            Self::Verifying(replay) => replay.advance(u32::MAX).map_err(|fault| fault.to_string())?.finish(),
            Self::Ready(driver) => Ok(driver),
        }
    }
}

struct ReplayVerification<R> {
    replay: Replay,
    verifier: Verifier<R>,
    /// Only a replay that will be watched or raced needs them.
    notes: Option<(Keyframes<R>, Course)>,
}

impl<R: Run> ReplayVerification<R> {
    fn begin(replay: Replay, is_to_watch: bool) -> Result<Loading, String> {
        let verifier = Verifier::<R>::new(&replay).map_err(|fault| fault.to_string())?;
        let mut notes = is_to_watch.then(|| (Keyframes::starting(&verifier.run), Course::default()));
        notes.iter_mut().for_each(|(_, course)| course.note(0, &replay, &verifier.run));
        Ok(Loading::Verifying(Box::new(Self { replay, verifier, notes })))
    }
}

impl<R: Run> Verification for ReplayVerification<R> {
    fn advance(mut self: Box<Self>, steps: u32) -> Result<Loading, Fault> {
        let note = |step, run: &R| {
            if let Some((keyframes, course)) = &mut self.notes {
                keyframes.note(step, run);
                course.note(step, &self.replay, run);
            }
        };
        if !self.verifier.advance(&self.replay, steps, note)? {
            return Ok(Loading::Verifying(self));
        }
        Ok(Loading::Ready(Box::new(match self.notes {
            Some((keyframes, course)) => {
                RunDriver::watching(Playback::new(self.replay, keyframes), course, &self.verifier.run)
            }
            None => RunDriver::live(self.verifier.run, self.replay),
        })))
    }

    fn progress(&self) -> [u32; 2] {
        [self.verifier.step, self.replay.steps()]
    }

    fn ticks_of_work_a_step(&self) -> u32 {
        if R::ABOUT.is_turn_based() { TICKS_OF_WORK_A_TURN } else { 1 }
    }
}
