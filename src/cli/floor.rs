//! `floor`: the Descent's floors as they are generated.

use std::io::{BufWriter, Write};

use super::CliResult;
use super::output::write_line;
use crate::sim::descent::{Descent, FloorReport};
use crate::sim::{Edition, Run};

#[derive(clap::Args)]
pub struct Args {
    /// Decides the floor
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// From 1 to the last floor
    #[arg(long, value_name = "D", default_value_t = 1, value_parser = depth_of_any_edition)]
    depth: u8,
    /// How many floors, on seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Which edition of the rules; the newest by default
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
}

fn depth_of_any_edition(text: &str) -> Result<u8, String> {
    let deepest = Descent::editions().iter().map(|edition| edition.tables.last_depth()).max().unwrap_or(1);
    text.parse().ok().filter(|depth| (1..=deepest).contains(depth)).ok_or(format!("the floors are 1 to {deepest}"))
}

pub fn run(args: Args) -> CliResult {
    let Edition { rules, tables, .. } = Edition::<Descent>::chosen(args.rules)?;
    if args.depth > tables.last_depth() {
        return Err(format!("--depth: the floors of rules {rules} are 1 to {}", tables.last_depth()).into());
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    for run in 0..args.runs {
        write_line(&mut out, &FloorReport::new(tables, args.seed.wrapping_add(run), args.depth))?;
    }
    Ok(out.flush()?)
}
