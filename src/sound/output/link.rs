//! When to open a device, when to give it up, and how long to wait before trying again.

use std::fmt::Display;

use super::{Feed, Watchdog};

const FIRST_RETRY_SECONDS: f32 = 1.0;
/// ALSA prints several lines on every failed try, so the tries thin out to one a minute.
const LAST_RETRY_SECONDS: f32 = 60.0;
/// A device that asks for no sound for this long has hung. Bluetooth can take a few seconds to start.
const HUNG_SECONDS: f32 = 4.0;
/// A device that has played for this long has earned a quick retry. One that opens and fails at once has not.
const PROVEN_SECONDS: f32 = 10.0;

/// An open device: a real stream, or a test's stand-in.
pub trait Connection {
    fn is_broken(&self) -> bool;
}

pub struct Link<C> {
    feed: Feed,
    watchdog: Watchdog,
    connection: Option<C>,
    open_seconds: f32,
    wait_seconds: f32,
    /// In a row.
    failures: u32,
}

impl<C: Connection> Link<C> {
    pub fn new(feed: Feed) -> Self {
        let watchdog = Watchdog::new(feed.clone());
        Self { feed, watchdog, connection: None, open_seconds: 0.0, wait_seconds: 0.0, failures: 0 }
    }

    pub fn update<E: Display>(&mut self, seconds: f32, open: impl FnOnce(&Feed) -> Result<C, E>) {
        self.watchdog.update(seconds);
        if let Some(connection) = &self.connection {
            self.open_seconds += seconds;
            if connection.is_broken() || self.watchdog.idle_seconds().min(self.open_seconds) > HUNG_SECONDS {
                self.fail("the audio device was lost");
            } else if self.open_seconds > PROVEN_SECONDS {
                self.failures = 0;
            }
            return;
        }
        self.wait_seconds -= seconds;
        if self.wait_seconds <= 0.0 {
            self.open_seconds = 0.0;
            match open(&self.feed) {
                Ok(connection) => self.connection = Some(connection),
                Err(error) => self.fail(error),
            }
        }
    }

    /// Lets the device go. The next update tries again at once.
    pub fn close(&mut self) {
        self.connection = None;
        self.wait_seconds = 0.0;
    }

    fn fail(&mut self, reason: impl Display) {
        if self.failures == 0 {
            log::warn!("Playing without sound for now: {reason}");
        }
        self.connection = None;
        self.wait_seconds = (FIRST_RETRY_SECONDS * libm::exp2f(self.failures as f32)).min(LAST_RETRY_SECONDS);
        self.failures += 1;
    }
}
