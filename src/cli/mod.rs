mod model; mod output; mod values;
use clap::Parser;
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
#[derive(Parser)] enum C { Model(model::Args) }
pub fn run() -> std::process::ExitCode { env_logger::init(); let C::Model(a) = C::parse(); if let Err(e) = model::run(a) { eprintln!("{e}"); return 1.into() } 0.into() }
