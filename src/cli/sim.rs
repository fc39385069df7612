//! `sim`: bots' runs, with no GPU.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use super::CliResult;
use super::bot_run::BotRun;
use super::output::{numbered, write_line};
use crate::replay::MAX_STEPS;
use crate::ruleset::Simulation;
use crate::sim::{self, LONGEST_RUN_SECONDS, Outcome, Setup, Summary, parse_seconds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: BotRun,
    /// How many runs, on seeds N, N+1 and so on; of a Daily, how many different attempts
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Stop each run after this much game time
    #[arg(long, value_name = "S", default_value_t = LONGEST_RUN_SECONDS, value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: f64,
    /// Print the state at the start and after every tick, before each summary
    #[arg(long)]
    trace: bool,
    /// Write the run's replay; with several runs, each has its seed added to the name
    #[arg(long, value_name = "F")]
    record: Option<PathBuf>,
}

pub fn run(args: Args) -> CliResult {
    let max_ticks = sim::ticks(args.seconds);
    if args.record.is_some() && max_ticks > MAX_STEPS {
        return Err(format!("a replay holds at most {} seconds", sim::seconds(MAX_STEPS)).into());
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    let setup = Setup { mods: args.run.mods.tables(args.run.mode, args.run.rules)?, ..args.run.setup() };
    let mut tallies = [Tally::default(); 2];
    let first_seed = args.run.seed();
    for seed in (0..args.runs).map(|run| first_seed.wrapping_add(run)) {
        let trace = args.trace.then_some(&mut out as &mut dyn Write);
        let order = Simulation {
            seed: if setup.daily { first_seed } else { seed },
            bot_seed: seed,
            setup: &setup,
            skill: args.run.bot,
            max_ticks,
            trace,
            record: args.record.is_some(),
        };
        let (summary, replay) = (args.run.mode.simulate)(order)?;
        if let Some((path, replay)) = args.record.as_ref().zip(replay) {
            let path = if args.runs > 1 { numbered(path, seed) } else { path.clone() };
            std::fs::write(&path, replay.to_bytes())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        write_line(&mut out, &summary)?;
        out.flush()?;
        if setup.mods.is_some() {
            tallies[0].add(&summary);
            tallies[1].add(&play_unmodded(&args, seed)?);
        }
    }
    if setup.mods.is_some() {
        let [with, without] = tallies.map(|tally| tally.describe(args.runs));
        log::info!("With mods the bot's win rate is {with}. On the same seeds without them it is {without}.");
    }
    Ok(())
}

/// An option that names something of the mod's, such as its class, is left out.
fn play_unmodded(args: &Args, seed: u64) -> CliResult<Summary> {
    let play = |setup: &Setup, max_ticks| {
        let order =
            Simulation { seed, bot_seed: seed, setup, skill: args.run.bot, max_ticks, trace: None, record: false };
        (args.run.mode.simulate)(order).map(|(summary, _)| summary)
    };
    let mut setup = args.run.setup();
    for (name, value) in std::mem::take(&mut setup.options) {
        let tried = setup.clone().with(name, &value);
        setup = if play(&tried, 0).is_ok() { tried } else { setup };
    }
    Ok(play(&setup, sim::ticks(args.seconds))?)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u64,
    unfinished: u64,
    depth: u64,
    seconds: f64,
}

impl Tally {
    fn add(&mut self, run: &Summary) {
        self.wins += u64::from(run.outcome == Outcome::Won);
        self.unfinished += u64::from(run.outcome == Outcome::Timeout);
        self.depth += u64::from(run.depth);
        self.seconds += run.seconds;
    }

    fn describe(self, runs: u64) -> String {
        let [share, depth, minutes] =
            [100.0 * self.wins as f64, self.depth as f64, self.seconds / 60.0].map(|sum| sum / runs as f64);
        let cut_off =
            if self.unfinished > 0 { format!("; {} ran out of time", self.unfinished) } else { String::new() };
        format!("{share:.0}% ({} of {runs}{cut_off}; mean depth {depth:.1} in {minutes:.1} minutes)", self.wins)
    }
}
