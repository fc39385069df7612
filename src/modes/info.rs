//! What can be done with a mode before any of it is loaded.

use std::io::Write;

use super::{MODES, Mode, Play, View};
use crate::assets::Pack;
use crate::format::Fault;
use crate::model::ModelError;
use crate::render::Models;
use crate::replay::Replay;
use crate::sim::{self, Bot, Run, Setup, Skill, Summary};
use crate::store::SaveSlot;

/// A mode's words in the shared menus.
#[derive(Clone, Copy)]
pub struct About {
    pub title: &'static str,
    pub blurb: &'static str,
    pub depth_name: &'static str,
    pub score_name: &'static str,
    /// The game time that one step of its rules counts as. More than one tick makes it turn-based.
    pub ticks_a_step: u32,
}

impl About {
    pub fn is_turn_based(&self) -> bool {
        self.ticks_a_step > 1
    }
}

/// A bot's run, with no assets loaded.
pub struct Simulation<'a> {
    pub seed: u64,
    pub setup: &'a Setup,
    pub skill: Skill,
    /// Decides the bot's own whims.
    pub bot_seed: u64,
    pub max_ticks: u32,
    pub trace: Option<&'a mut dyn Write>,
    pub record: bool,
}

type Start = fn(u64, &mut Models) -> Result<Box<dyn Mode>, ModelError>;
type Simulate = fn(Simulation<'_>) -> std::io::Result<(Summary, Option<Replay>)>;

#[derive(Clone, Copy)]
pub struct ModeInfo {
    pub name: &'static str,
    pub about: About,
    pub moments: &'static [&'static str],
    pub pack: Option<Pack>,
    pub has_daily: bool,
    /// Whether a replay begins as the Daily on this seed does.
    pub is_daily: fn(&Replay, u64) -> bool,
    pub slot: SaveSlot,
    pub start: Start,
    pub simulate: Simulate,
    pub verify: fn(&Replay) -> Result<Summary, Fault>,
}

impl ModeInfo {
    pub(super) const fn of<V: View>() -> Self {
        Self {
            name: V::Run::MODE,
            about: V::ABOUT,
            pack: V::PACK,
            has_daily: V::Run::HAS_DAILY,
            is_daily: |replay, seed| replay.begins_as::<V::Run>(seed, &V::Run::daily_start(seed)),
            moments: V::Run::MOMENTS,
            slot: SaveSlot {
                mode: V::Run::MODE,
                check: |run| Replay::from_bytes(&run.replay)?.restore::<V::Run>(&run.snapshot).map(drop),
            },
            start: |seed, models| Ok(Box::new(Play::<V>::new(V::Run::new(seed), models)?)),
            simulate: simulate::<V::Run>,
            verify: |replay| replay.play_out(|_, _| {}).map(|run: V::Run| run.summary()),
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let names = || MODES.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ");
        let found = MODES.iter().find(|mode| mode.name == name);
        found.copied().ok_or_else(|| format!("this version's modes are: {}", names()))
    }

    pub fn with_dailies() -> impl Iterator<Item = Self> + Clone {
        MODES.iter().copied().filter(|mode| mode.has_daily)
    }

    /// The longest entry of a board: two hours in real time, and some ten long games in turns. It bounds the work
    /// that a stranger's replay can ask of the server or of the game.
    pub fn max_daily_steps(&self) -> u32 {
        if self.about.is_turn_based() { 100_000 } else { 2 * 3600 * sim::TICKS_A_SECOND }
    }

    pub fn of_replay(replay: &Replay) -> Result<Self, Fault> {
        let mode = &replay.header.mode;
        Self::named(mode).map_err(|_| Fault::UnknownMode(mode.chars().take(24).collect()))
    }
}

fn simulate<R: Run>(mut order: Simulation<'_>) -> std::io::Result<(Summary, Option<Replay>)> {
    let start = R::start_with(order.seed, order.setup).map_err(std::io::Error::other)?;
    let mut replay = order.record.then(|| Replay::begin::<R>(order.seed, &start));
    let bot = Bot::new(order.skill, order.bot_seed);
    let run = sim::play_out_with(R::starting(order.seed, &start), bot, order.max_ticks, |run, input| {
        replay.iter_mut().zip(input).for_each(|(replay, input)| replay.note(input, run));
        match &mut order.trace {
            Some(out) => writeln!(out, "{}", serde_json::to_string(&run.trace())?),
            None => Ok(()),
        }
    })?;
    Ok((run.summary(), replay.map(|replay| replay.sealed(&run))))
}
