//! The command line. Results go to stdout as lines of JSON; a failure is one line on stderr.

mod bench;
mod bot_run;
mod flags;
mod floor;
mod letter_case;
mod model;
mod mods;
mod output;
mod play;
mod saves;
mod serve;
mod settings;
mod shot;
mod sim;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

type CliResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A top-down action roguelite. With no command, it plays.
#[derive(Parser)]
#[command(name = "ashen-delve", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    play: play::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Let a bot play runs without drawing, and print a summary of each
    Sim(sim::Args),
    /// Re-simulate a replay, and print its summary if it plays out as recorded
    Verify(verify::Args),
    /// Open everything stored in a home folder, write nothing, and print a line for each thing
    Saves(saves::Args),
    /// Print the settings as the game reads them, and what is wrong with the file
    Settings(settings::Args),
    /// Render one frame of a bot's run, with its HUD
    Shot(shot::Args),
    /// Print floors of the Descent, a line each
    Floor(floor::Args),
    /// Load a glTF as the game does, and describe or picture it
    Model(model::Args),
    /// Start a mod, check one, or make a link to one
    #[command(subcommand, arg_required_else_help = false)]
    Mod(mods::Command),
    /// Time the renderer offscreen
    #[command(subcommand, arg_required_else_help = false)]
    Bench(bench::Scene),
    /// Serve the web build and the Daily's leaderboards
    Serve(serve::Args),
}

/// Runs the `ashen-delve` program on this process's arguments.
pub fn run_command_line() -> ExitCode {
    #[cfg(windows)]
    crate::platform::console::attach();
    let filter = env_logger::Env::default().default_filter_or("off,ashen_delve=info");
    _ = env_logger::Builder::from_env(filter).format(|out, record| writeln!(out, "{}", record.args())).try_init();
    let arguments =
        match Arguments::try_parse_from(letter_case::lower_names(&Arguments::command(), std::env::args_os())) {
            Ok(arguments) => arguments,
            Err(help) if !help.use_stderr() => {
                return if help.print().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
            }
            // clap follows the cause with a blank line and the usage.
            Err(error) => return fail(error.to_string().split("\n\n").next().unwrap_or_default(), 2),
        };
    let result = match arguments.command {
        None => play::run(arguments.play),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Saves(args)) => saves::run(args),
        Some(Command::Settings(args)) => settings::run(args),
        Some(Command::Shot(args)) => shot::run(args),
        Some(Command::Floor(args)) => floor::run(args),
        Some(Command::Model(args)) => model::run(args),
        Some(Command::Mod(command)) => mods::run(command),
        Some(Command::Bench(scene)) => bench::run(scene),
        Some(Command::Serve(args)) => serve::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has had enough.
        Err(error)
            if error.downcast_ref().is_some_and(|io: &std::io::Error| io.kind() == std::io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => fail(&format!("error: {error}"), 1),
    }
}

fn fail(cause: &str, status: u8) -> ExitCode {
    let line = crate::text::abridged(&cause.lines().map(str::trim).collect::<Vec<_>>().join(" "));
    _ = writeln!(std::io::stderr(), "{line}");
    #[cfg(windows)]
    crate::platform::console::show_if_unseen(&crate::text::sentence(line.trim_start_matches("error: ")));
    ExitCode::from(status)
}
