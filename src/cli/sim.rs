//! `sim`: bots' runs, with no GPU.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use super::CliResult;
use super::bot_run::BotRun;
use super::output::{numbered, write_line};
use crate::replay::MAX_STEPS;
use crate::ruleset::Simulation;
use crate::sim::{self, LONGEST_RUN_SECONDS, parse_seconds};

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
    let setup = args.run.setup();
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
    }
    Ok(())
}
