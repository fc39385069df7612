//! `floor`: the Descent's floors as they are generated.

use std::io::{BufWriter, Write};

use super::CliResult;
use super::output::write_line;
use crate::sim::descent::FloorReport;
use crate::sim::descent::content::FLOORS;

#[derive(clap::Args)]
pub struct Args {
    /// Decides the floor
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// From 1 to 10
    #[arg(long, value_name = "D", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(FLOORS)))]
    depth: u8,
    /// How many floors, on seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
}

pub fn run(args: Args) -> CliResult {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for run in 0..args.runs {
        write_line(&mut out, &FloorReport::new(args.seed.wrapping_add(run), args.depth))?;
    }
    Ok(out.flush()?)
}
