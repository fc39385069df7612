//! `sim`: bots' runs, with no GPU.

use std::io::{BufWriter, Write};

use super::Outcome;
use super::output::write_line;
use super::shared::BotRun;
use crate::app::{LONGEST_RUN_SECONDS, parse_seconds};
use crate::sim;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: BotRun,
    /// How many runs, on seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Stop each run after this much game time
    #[arg(long, value_name = "S", default_value_t = LONGEST_RUN_SECONDS, value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: f64,
    /// Print the state at the start and after every tick, before each summary
    #[arg(long)]
    trace: bool,
}

pub fn run(args: Args) -> Outcome {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for run in 0..args.runs {
        let trace = args.trace.then_some(&mut out as &mut dyn Write);
        let summary =
            (args.run.mode().simulate)(args.run.seed.wrapping_add(run), args.run.bot, sim::ticks(args.seconds), trace)?;
        write_line(&mut out, &summary)?;
        out.flush()?;
    }
    Ok(())
}
