//! The speaker in a browser, which allows sound only after a gesture, and may suspend it again at any time.

use std::time::Duration;

use web_time::Instant;

use super::Feed;
use super::stream::Stream;

/// Making an audio context takes milliseconds, too long to spend on every key press if it keeps failing.
const RETRY: Duration = Duration::from_secs(5);

pub struct Speaker {
    feed: Feed,
    stream: Option<Stream>,
    failed_at: Option<Instant>,
}

impl Speaker {
    pub fn new(feed: Feed) -> Self {
        Self { feed, stream: None, failed_at: None }
    }

    /// Not every input counts as a gesture, and a refusal is silent, so each one asks again to resume.
    pub fn wake(&mut self, hidden: bool) {
        self.set_hidden(hidden);
        if hidden || self.stream.is_some() || self.failed_at.is_some_and(|then| then.elapsed() < RETRY) {
            return;
        }
        match Stream::open(&self.feed) {
            Ok(stream) => self.stream = Some(stream),
            Err(error) => {
                if self.failed_at.replace(Instant::now()).is_none() {
                    log::warn!("Playing without sound for now: {error}");
                }
            }
        }
    }

    /// Suspends rather than closes, since a new context could need a new gesture.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.stream.take_if(|stream| stream.is_broken() || stream.set_playing(!hidden).is_err());
    }
}
