//! Readies the next run over as many frames as that takes: reads it, verifies its replay, and downloads its models.
//!
//! The run on screen is not touched until the next one is ready, so a refusal or a change of mind loses nothing.

use super::current_run::CurrentRun;
use super::planner::{Arrival, ArrivalKind, Destination, Plan, Planner, refusal};
use super::request::Request;
use crate::daily::Day;
use crate::format::Fault;
use crate::modes::{Driver, Loading, ModeInfo};
use crate::ruleset::Ruleset;
use crate::store::{Inbox, SaveQueue};

/// How much of a replay one frame verifies: some milliseconds of work.
pub const TICKS_A_FRAME: u32 = 4000;
/// What a turn of a turn-based mode costs to simulate.
const TICKS_OF_WORK_A_TURN: u32 = 50;
/// A shorter wait than this shows nothing.
const QUIET_SECONDS: f32 = 0.4;

enum Stage {
    Reading(Inbox<Result<Option<Plan>, String>>),
    Loading(Loading, Box<Incoming>),
}

/// What is left of a [`Plan`] once its run has begun to load.
struct Incoming {
    mode: Ruleset,
    name: String,
    arrival: Arrival,
}

/// How a switch ends.
pub enum Switch {
    Ready(Box<dyn Driver>, Arrival),
    /// The run that was asked for is on screen already.
    Needless,
    Refused(String),
}

pub struct RunSwitcher {
    /// Each new run takes the next.
    last_seed: u64,
    /// The edition of new runs, in the modes that have it.
    rules: Option<u32>,
    stage: Option<Stage>,
    waited_seconds: f32,
    /// What this frame may still verify.
    ticks_left: u32,
    is_downloading: bool,
    /// The player could not see the game at some point of the wait.
    was_interrupted: bool,
}

impl RunSwitcher {
    pub fn new(last_seed: u64, rules: Option<u32>) -> Self {
        Self {
            last_seed,
            rules,
            stage: None,
            waited_seconds: 0.0,
            ticks_left: TICKS_A_FRAME,
            is_downloading: false,
            was_interrupted: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_some()
    }

    pub fn is_verifying(&self) -> bool {
        matches!(self.stage, Some(Stage::Loading(Loading::Verifying(_), _)))
    }

    pub fn cancel(&mut self) {
        (self.stage, self.waited_seconds, self.was_interrupted) = (None, 0.0, false);
    }

    /// The next run, if one is on its way, will arrive paused.
    pub fn interrupt(&mut self) {
        self.was_interrupted = self.is_busy();
    }

    /// The store is read after every write that is already queued.
    pub fn go_to(&mut self, destination: Destination, today: Day, current: &CurrentRun, saves: &mut SaveQueue) {
        self.cancel();
        let planner = Planner { today, seed: self.last_seed.wrapping_add(1), rules: self.rules };
        let (inbox, playing) = (Inbox::default(), current.handle.clone());
        saves.ask(None, &inbox, move |store| planner.plan(destination, playing.get().id, store));
        self.stage = Some(Stage::Reading(inbox));
    }

    pub fn load(&mut self, plan: Plan) -> Result<(), String> {
        self.cancel();
        self.stage = Some(loading(plan)?);
        Ok(())
    }

    pub fn download_ended(&mut self, has_failed: bool) {
        self.is_downloading = false;
        if has_failed && matches!(self.stage, Some(Stage::Loading(Loading::Ready(_), _))) {
            self.cancel();
        }
    }

    /// Begins a frame.
    pub fn pass_time(&mut self, seconds: f32) {
        self.ticks_left = TICKS_A_FRAME;
        self.waited_seconds += if self.is_busy() { seconds } else { 0.0 };
    }

    /// What to tell the player, once the wait is long.
    pub fn progress(&self) -> Option<String> {
        Some(match self.stage.as_ref().filter(|_| self.waited_seconds >= QUIET_SECONDS)? {
            Stage::Reading(_) => "Waiting for the disk…".into(),
            Stage::Loading(Loading::Verifying(replay), _) => {
                let [done, all] = replay.progress().map(u64::from);
                format!("Checking the replay… {}%", 100 * done / all.max(1))
            }
            Stage::Loading(_, incoming) => format!("Downloading {}…", incoming.mode.about.title),
        })
    }

    /// Goes as far as this frame allows, however often it is called.
    pub fn poll(&mut self, requests: &mut Vec<Request>) -> Option<Switch> {
        let stage = self.stage.take()?;
        let switch = self.advance(stage, requests).unwrap_or_else(|why| Some(Switch::Refused(why)))?;
        self.cancel();
        Some(switch)
    }

    /// Puts back the stage that has to wait.
    fn advance(&mut self, stage: Stage, requests: &mut Vec<Request>) -> Result<Option<Switch>, String> {
        self.stage = Some(match stage {
            Stage::Reading(inbox) => match inbox.take().transpose()? {
                Some(Some(plan)) => return self.advance(loading(plan)?, requests),
                Some(None) => return Ok(Some(Switch::Needless)),
                None => Stage::Reading(inbox),
            },
            Stage::Loading(run, incoming) => {
                let run = self.verify(incoming.mode, run).map_err(|fault| refusal(&incoming.name, fault))?;
                match (run, ModeInfo::of(incoming.mode).pack.filter(|pack| !pack.is_here())) {
                    (Loading::Ready(driver), None) => return Ok(Some(self.ready(driver, incoming.arrival))),
                    (run @ Loading::Ready(_), Some(pack)) if !self.is_downloading => {
                        self.is_downloading = true;
                        requests.push(Request::Fetch(pack));
                        Stage::Loading(run, incoming)
                    }
                    (run, _) => Stage::Loading(run, incoming),
                }
            }
        });
        Ok(None)
    }

    fn ready(&mut self, driver: Box<dyn Driver>, arrival: Arrival) -> Switch {
        let seed = driver.recording().header.seed;
        if arrival.kind == ArrivalKind::New && seed == self.last_seed.wrapping_add(1) {
            self.last_seed = seed;
        }
        Switch::Ready(driver, Arrival { is_paused: arrival.is_paused || self.was_interrupted, ..arrival })
    }

    fn verify(&mut self, mode: Ruleset, run: Loading) -> Result<Loading, Fault> {
        let Loading::Verifying(replay) = run else { return Ok(run) };
        let (cost, [done, all]) =
            (if mode.about.is_turn_based() { TICKS_OF_WORK_A_TURN } else { 1 }, replay.progress());
        let steps = (self.ticks_left / cost).min(all - done);
        self.ticks_left -= steps * cost;
        replay.advance(steps)
    }

    /// How many steps of a replay have been verified, while that goes on.
    #[cfg(test)]
    pub fn verified_steps(&self) -> Option<u32> {
        let Some(Stage::Loading(Loading::Verifying(replay), _)) = &self.stage else { return None };
        Some(replay.progress()[0])
    }
}

fn loading(Plan { mode, source, name, arrival }: Plan) -> Result<Stage, String> {
    let run = (ModeInfo::of(mode).load_run)(source).map_err(|why| refusal(&name, why))?;
    Ok(Stage::Loading(run, Box::new(Incoming { mode, name, arrival })))
}
