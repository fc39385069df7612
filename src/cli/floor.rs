//! `floor`: the Descent's floors as they are generated.

use std::io::{BufWriter, Write};

use super::CliResult;
use super::mods::ModFlags;
use super::output::write_line;
use crate::ruleset::Ruleset;
use crate::sim::Edition;
use crate::sim::descent::{Descent, FloorReport};

#[derive(clap::Args)]
pub struct Args {
    /// Decides the floor
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// From 1 to the last floor
    #[arg(long, value_name = "D", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
    /// How many floors, on seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Which edition of the rules; the newest by default
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
    #[command(flatten)]
    mods: ModFlags,
}

pub fn run(args: Args) -> CliResult {
    let mods = args.mods.tables(Ruleset::of::<Descent>(), args.rules)?;
    let Edition { rules, tables, .. } = Edition::<Descent>::chosen_with(args.rules, mods.as_ref())?;
    if args.depth > tables.last_depth() {
        return Err(format!("--depth: the floors of rules {rules} are 1 to {}", tables.last_depth()).into());
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    for run in 0..args.runs {
        write_line(&mut out, &FloorReport::new(tables, args.seed.wrapping_add(run), args.depth))?;
    }
    Ok(out.flush()?)
}
