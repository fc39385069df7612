//! `ashen-delve serve`: the web build, and leaderboards on which every score is worked out from its replay.
//!
//! ```text
//! connections → routes ─┬→ site (the web build's files)
//!                       └→ throttle ─┬→ database (boards and replays) → ranking
//!                                    └→ queue → verifier → database
//! ```
//!
//! `docs/hosting.md` gives the routes and the limits.

mod connections;
mod database;
mod error;
mod queue;
mod ranking;
mod routes;
mod site;
mod throttle;
mod verifier;

#[cfg(test)]
pub mod tests;

pub use site::default_web_build;

use std::io;
use std::net::TcpListener;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use crate::daily::Day;
use database::Database;
use queue::Queue;
use site::Site;
use throttle::Throttle;

pub struct Config {
    pub listen: String,
    pub database: PathBuf,
    pub web: Option<PathBuf>,
    pub submissions_a_minute: NonZeroU32,
    pub reads_a_minute: NonZeroU32,
    pub verifiers: usize,
    pub queue: usize,
    pub is_behind_proxy: bool,
    pub today: Box<dyn Fn() -> Day + Send + Sync>,
}

/// What every request shares.
struct ServerState {
    database: Database,
    site: Option<Site>,
    submissions: Throttle,
    reads: Throttle,
    queue: Queue,
    today: Box<dyn Fn() -> Day + Send + Sync>,
}

pub struct Server {
    listener: TcpListener,
    state: Arc<ServerState>,
}

impl Server {
    /// Everything that can be wrong with a [`Config`] is found here, and the database is made last.
    pub fn bind(config: Config) -> Result<Self, String> {
        let site = config.web.map(Site::open).transpose()?;
        let listener = TcpListener::bind(&config.listen)
            .map_err(|error| format!("cannot listen on {}: {error}; choose another with --listen", config.listen))?;
        let database = Database::open(&config.database)
            .map_err(|why| format!("cannot use {} as the database: {why}", config.database.display()))?;
        let state = ServerState {
            database,
            site,
            submissions: Throttle::new(config.submissions_a_minute, config.is_behind_proxy),
            reads: Throttle::new(config.reads_a_minute, config.is_behind_proxy),
            queue: Queue::new(config.verifiers, config.queue),
            today: config.today,
        };
        Ok(Self { listener, state: Arc::new(state) })
    }

    pub fn url(&self) -> io::Result<String> {
        Ok(format!("http://{}/", self.listener.local_addr()?))
    }

    /// Serves until the process is killed, which is safe at any moment.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        runtime.block_on(connections::accept(self.listener, routes::router(self.state)))
    }
}
