//! Readies the next run over as many frames as that takes: reads it, downloads its mode, and verifies its replay.
//!
//! The run on screen is not touched until the next one is ready, so a refusal or a change of mind loses nothing.

use super::current_run::CurrentRun;
use super::planner::{Arrival, ArrivalKind, Destination, Plan, Planner, refusal};
use super::request::Request;
use crate::assets::Pack;
use crate::daily::Day;
use crate::modes::{Driver, Loading, ModeInfo};
use crate::ruleset::Ruleset;
use crate::store::{Inbox, SaveQueue};

/// How much of a replay one frame verifies: some milliseconds of work.
pub const TICKS_A_FRAME: u32 = 4000;
/// A shorter wait than this shows nothing.
const QUIET_SECONDS: f32 = 0.4;
/// The platform ends a download that stalls. This ends the wait for one that trickles, which goes on unseen.
pub const DOWNLOAD_PATIENCE_SECONDS: f32 = 120.0;

enum Stage {
    Reading(Inbox<Result<Option<Plan>, String>>),
    /// Even its rules have yet to come.
    Downloading(Box<Plan>),
    Loading(Loading, Box<Incoming>),
}

/// What is left of a [`Plan`] once its run has begun to load.
struct Incoming {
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
    /// Those on their way, which a cancelled wait does not stop.
    downloads: Vec<Pack>,
    /// Stands in for the platform.
    pub(super) has_pack: fn(Pack) -> bool,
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
            downloads: Vec::new(),
            has_pack: Pack::is_here,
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
        self.stage = Some(self.begin(plan)?);
        Ok(())
    }

    fn begin(&self, plan: Plan) -> Result<Stage, String> {
        if self.missing_pack(plan.mode).is_some() { Ok(Stage::Downloading(Box::new(plan))) } else { loading(plan) }
    }

    /// The mode that must download before the next run can load.
    pub fn awaited_download(&self) -> Option<Ruleset> {
        let Some(Stage::Downloading(plan)) = &self.stage else { return None };
        Some(plan.mode).filter(|mode| self.missing_pack(*mode).is_some())
    }

    fn missing_pack(&self, mode: Ruleset) -> Option<Pack> {
        ModeInfo::of(mode).pack.filter(|pack| !(self.has_pack)(*pack))
    }

    /// A failure matters only if the player is still waiting for that pack.
    pub fn download_ended(&mut self, pack: Pack, outcome: Result<(), String>) -> Result<(), String> {
        self.downloads.retain(|other| *other != pack);
        let is_awaited = self.awaited_download().and_then(|mode| self.missing_pack(mode)) == Some(pack);
        if is_awaited { outcome.inspect_err(|_| self.cancel()) } else { Ok(()) }
    }

    /// Begins a frame.
    pub fn pass_time(&mut self, seconds: f32) {
        self.ticks_left = TICKS_A_FRAME;
        self.waited_seconds += if self.is_busy() { seconds } else { 0.0 };
    }

    /// Whether the next run is so near that presses should wait for it.
    pub fn holds_input(&self) -> bool {
        self.is_busy() && self.waited_seconds < QUIET_SECONDS && self.awaited_download().is_none()
    }

    /// What to tell the player, once the wait is long. A download has a page of its own.
    pub fn progress(&self) -> Option<String> {
        Some(match self.stage.as_ref().filter(|_| self.waited_seconds >= QUIET_SECONDS)? {
            Stage::Reading(_) => "Waiting for the disk…".into(),
            Stage::Loading(Loading::Verifying(replay), _) => {
                let [done, all] = replay.progress().map(u64::from);
                format!("Checking the replay… {}%", 100 * done / all.max(1))
            }
            Stage::Downloading(_) | Stage::Loading(..) => return None,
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
                Some(Some(plan)) => return self.advance(self.begin(plan)?, requests),
                Some(None) => return Ok(Some(Switch::Needless)),
                None => Stage::Reading(inbox),
            },
            Stage::Downloading(plan) => match self.missing_pack(plan.mode) {
                None => return self.advance(loading(*plan)?, requests),
                Some(_) if self.waited_seconds > DOWNLOAD_PATIENCE_SECONDS => {
                    let title = plan.mode.about.title;
                    return Err(format!("{title} is taking too long to download; try again in a while"));
                }
                Some(pack) => {
                    if !self.downloads.contains(&pack) {
                        self.downloads.push(pack);
                        requests.push(Request::Fetch(pack));
                    }
                    Stage::Downloading(plan)
                }
            },
            Stage::Loading(run, incoming) => {
                match run.advance(&mut self.ticks_left).map_err(|fault| refusal(&incoming.name, fault))? {
                    Loading::Ready(driver) => return Ok(Some(self.ready(driver, incoming.arrival))),
                    run => Stage::Loading(run, incoming),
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

    /// How many steps of a replay have been verified, while that goes on.
    #[cfg(test)]
    pub fn verified_steps(&self) -> Option<u32> {
        let Some(Stage::Loading(Loading::Verifying(replay), _)) = &self.stage else { return None };
        Some(replay.progress()[0])
    }
}

fn loading(Plan { mode, source, name, arrival }: Plan) -> Result<Stage, String> {
    let run = (ModeInfo::of(mode).load_run)(source).map_err(|why| refusal(&name, why))?;
    Ok(Stage::Loading(run, Box::new(Incoming { name, arrival })))
}
