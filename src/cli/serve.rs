//! `serve`: the web build and the leaderboards, in a build with the `server` feature.

use std::num::{NonZeroU16, NonZeroU32};
use std::path::PathBuf;

use super::CliResult;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Args {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The database, which is created if it is not there
    #[arg(long, value_name = "F", default_value = "leaderboard.db")]
    db: PathBuf,
    /// The web build; by default web/ beside the program, or target/web/, or else none
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// From one address
    #[arg(long, value_name = "N", default_value = "30")]
    submissions_a_minute: NonZeroU32,
    /// Of boards and replays, from one address
    #[arg(long, value_name = "N", default_value = "600")]
    reads_a_minute: NonZeroU32,
    /// How many replays are re-simulated at once; by default one for each core but one
    #[arg(long, value_name = "N")]
    verifiers: Option<NonZeroU16>,
    /// How many more may wait their turn
    #[arg(long, value_name = "N", default_value_t = 64)]
    queue: u16,
    /// Take a client's address from the last X-Forwarded-For, which your own proxy must set
    #[arg(long)]
    behind_proxy: bool,
}

#[cfg(not(feature = "server"))]
pub fn run(_: Args) -> CliResult {
    Err("this build has no server; run ./dev serve, or build with --features server".into())
}

#[cfg(feature = "server")]
pub fn run(args: Args) -> CliResult {
    use crate::server::{Config, Server, default_web_build};

    let web = args.web.or_else(default_web_build);
    let spare_cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let server = Server::bind(Config {
        listen: args.listen,
        database: args.db.clone(),
        web: web.clone(),
        submissions_a_minute: args.submissions_a_minute,
        reads_a_minute: args.reads_a_minute,
        verifiers: args.verifiers.map_or(spare_cores, |count| count.get().into()),
        queue: args.queue.into(),
        is_behind_proxy: args.behind_proxy,
        today: Box::new(crate::daily::Day::today),
    })?;
    let (url, web) = (server.url()?, web.map(|web| web.display().to_string()));
    match web {
        Some(_) => log::info!("play at {url} (Ctrl+C stops the server)"),
        None => log::info!("found no web build, so {url} serves only the boards; ./dev web --build makes one"),
    }
    super::output::print_line(&serde_json::json!({"url": url, "db": args.db.display().to_string(), "web": web}))?;
    Ok(server.run()?)
}
