//! What can be done with a mode's rules alone, chosen by name: no view, model or window is involved.

use std::io::Write;

use crate::format::Fault;
use crate::later::{Code, NotHere, behind};
#[cfg(feature = "server")]
use crate::replay::PackedReplay;
use crate::replay::Replay;
use crate::sim::chamber::Chamber;
use crate::sim::data::Node;
use crate::sim::descent::Descent;
use crate::sim::modding::{Added, ModTables, Vocabulary};
use crate::sim::sorrow::Sorrow;
use crate::sim::{self, About, Bot, BotOption, Edition, Run, Setup, Skill, Summary};

/// The first is the default.
pub const RULESETS: &[Ruleset] = &[Ruleset::of::<Chamber>(), Ruleset::of::<Sorrow>(), Ruleset::of::<Descent>()];

/// A bot's run.
pub struct Simulation<'a> {
    pub seed: u64,
    pub setup: &'a Setup,
    pub skill: Skill,
    /// Decides the bot's own choices.
    pub bot_seed: u64,
    pub max_ticks: u32,
    pub trace: Option<&'a mut dyn Write>,
    pub record: bool,
}

type AddMod = fn(Option<u32>, Option<&ModTables>, &str, &[Node]) -> Added;
type Simulate = fn(Simulation<'_>) -> std::io::Result<(Summary, Option<Replay>)>;
#[cfg(feature = "server")]
type VerifyPacked = fn(PackedReplay) -> Result<(Replay, Summary, Option<&'static str>), Fault>;

/// In a browser, the functions that play a run fail until its mode has downloaded, and those that read its tables fail
/// or find nothing for a moment after the first frame.
#[derive(Clone, Copy)]
pub struct Ruleset {
    pub name: &'static str,
    pub about: About,
    pub moments: &'static [&'static str],
    pub options: &'static [BotOption],
    pub has_daily: bool,
    pub has_daily_under: fn(u32) -> bool,
    pub campaign_end: Option<&'static str>,
    /// What an edition calls a depth, if not its number.
    pub place_at: fn(u32, u32) -> Option<String>,
    /// The edition asked for, if there is one such, or else the newest. The error says which there are.
    pub choose_rules: fn(Option<u32>) -> Result<u32, String>,
    /// The edition that has the Daily of a day, given as `YYYY-MM-DD`.
    pub daily_rules: fn(&str) -> u32,
    /// Whether a replay begins as the Daily on this seed does under the replay's own edition.
    pub is_daily: fn(&Replay, u64) -> bool,
    pub mod_vocabulary: Vocabulary,
    /// See [`Edition::add_mod`]. It takes the edition first, or none for the newest.
    pub add_mod: AddMod,
    /// The files of the newest edition, if mods may change it.
    pub own_files: fn() -> &'static [Node],
    pub simulate: Simulate,
    pub verify: fn(&Replay) -> Result<Summary, Fault>,
    /// The same, unpacking the replay as it goes. It also finds the run's [`Run::assist`].
    #[cfg(feature = "server")]
    pub verify_packed: VerifyPacked,
    /// The run in a snapshot that was saved with this replay.
    pub restore: fn(&Replay, &[u8]) -> Result<Summary, Fault>,
    /// The same run, after it has played the inputs that a longer replay of it adds.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub resume: fn(&Replay, &[u8], &Replay) -> Result<Summary, Fault>,
}

impl Ruleset {
    pub const fn of<R: Run>() -> Self {
        Self {
            name: R::MODE,
            about: R::ABOUT,
            moments: R::MOMENTS,
            options: R::OPTIONS,
            has_daily: R::HAS_DAILY,
            has_daily_under: Edition::<R>::has_daily_under,
            campaign_end: R::CAMPAIGN_END,
            place_at: |rules, depth| {
                with_tables::<R, _>(|| R::place_at(&Edition::<R>::numbered(rules)?.tables, depth)).ok()?
            },
            choose_rules: Edition::<R>::choose_rules,
            daily_rules: |day| Edition::<R>::of_day(Edition::<R>::calendar(), day),
            is_daily: |replay, seed| {
                let begins =
                    |(edition, start): (&Edition<R>, _)| edition.has_daily() && edition.daily_start(seed) == start;
                replay.mods.is_none()
                    && replay.header.seed == seed
                    && with_tables::<R, _>(|| replay.start::<R>().is_ok_and(begins)) == Ok(true)
            },
            mod_vocabulary: match R::MOD_RULES {
                Some(rules) => rules.vocabulary,
                None => Vocabulary::NONE,
            },
            add_mod: |rules, earlier, name, files| {
                let add = || Edition::<R>::chosen(rules).map(|edition| edition.add_mod(earlier, name, files));
                let added = with_tables::<R, _>(add).unwrap_or_else(|why| Err(why.to_string()));
                added.unwrap_or_else(|why| Added::refused(why.into()))
            },
            own_files: || with_tables::<R, _>(|| R::newest().files().unwrap_or_default()).unwrap_or_default(),
            simulate: |order| behind(R::CODE, || simulate::<R>(order)).map_err(std::io::Error::other)?,
            verify: |replay| behind(R::CODE, || replay.play_out(|_, _| {}).map(|run: R| run.summary()))?,
            #[cfg(feature = "server")]
            verify_packed: |packed| packed.play_out::<R>().map(|(replay, run)| (replay, run.summary(), run.assist())),
            restore: |replay, snapshot| with_tables::<R, _>(|| replay.restore(snapshot).map(|run: R| run.summary()))?,
            #[cfg(any(test, target_arch = "wasm32"))]
            resume: |saved, snapshot, longer| {
                behind(R::CODE, || {
                    let mut run: R = saved.restore(snapshot)?;
                    longer.inputs().skip(saved.steps() as usize).for_each(|input| run.step(input));
                    Ok(run.summary())
                })?
            },
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let names = || RULESETS.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ");
        let found = RULESETS.iter().find(|mode| mode.name == name);
        found.copied().ok_or_else(|| format!("this version's modes are: {}", names()))
    }

    pub fn of_replay(replay: &Replay) -> Result<Self, Fault> {
        let mode = &replay.header.mode;
        Self::named(mode).map_err(|_| Fault::UnknownMode(mode.chars().take(24).collect()))
    }

    pub fn with_dailies() -> impl Iterator<Item = Self> + Clone {
        RULESETS.iter().copied().filter(|mode| mode.has_daily)
    }

    /// The longest entry of a board: two hours in real time, and some ten long games in turns. It bounds the work
    /// that a stranger's replay can ask of the server or of the game.
    pub fn max_daily_steps(&self) -> u32 {
        if self.about.is_turn_based() { 100_000 } else { 2 * 3600 * sim::TICKS_A_SECOND }
    }
}

/// A mode's tables come with the mode, and before that with the extras.
#[inline(always)]
fn with_tables<R: Run, T>(work: impl FnOnce() -> T) -> Result<T, NotHere> {
    if R::CODE.is_none_or(Code::is_here) { behind(R::CODE, work) } else { behind(Some(Code::Extras), work) }
}

fn simulate<R: Run>(mut order: Simulation<'_>) -> std::io::Result<(Summary, Option<Replay>)> {
    let edition = Edition::<R>::chosen_with(order.setup.rules, order.setup.mods.as_ref());
    let edition = edition.map_err(std::io::Error::other)?;
    let start = edition.start_with(order.seed, order.setup).map_err(std::io::Error::other)?;
    let mut replay = order.record.then(|| Replay::begin(edition, order.seed, &start));
    let bot = Bot::new(order.skill, order.bot_seed);
    let run = sim::play_out_with(edition.new_run(order.seed, &start), bot, order.max_ticks, |run, input| {
        replay.iter_mut().zip(input).for_each(|(replay, input)| replay.note(input, run));
        match &mut order.trace {
            Some(out) => writeln!(out, "{}", serde_json::to_string(&run.trace())?),
            None => Ok(()),
        }
    })?;
    Ok((run.summary(), replay.map(|replay| replay.sealed(&run))))
}

#[test]
fn each_calendar_lists_its_modes_editions() {
    fn check<R: Run>() {
        let editions = R::editions().iter().map(|edition| (edition.rules, edition.first_daily));
        assert!(editions.eq(Edition::<R>::calendar()), "{}", R::MODE);
    }
    check::<Chamber>();
    check::<Sorrow>();
    check::<Descent>();
}
