//! The speaker on a desktop. Opening or closing a device can take longer than a frame, so a thread does it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::Feed;
use super::link::{Connection, Link};
use super::stream::Stream;

const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Speaker {
    feed: Feed,
    /// Tells the thread whether the window is hidden. Dropping it ends the thread.
    hidden_sender: Option<Sender<bool>>,
}

impl Speaker {
    pub fn new(feed: Feed) -> Self {
        Self { feed, hidden_sender: None }
    }

    pub fn wake(&mut self, hidden: bool) {
        if self.hidden_sender.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        self.hidden_sender = Some(sender);
        let feed = self.feed.clone();
        if let Err(error) = thread::Builder::new().name("speaker".into()).spawn(move || tend(feed, hidden, &receiver)) {
            log::warn!("Playing without sound: {error}");
        }
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        if let Some(sender) = &self.hidden_sender {
            // It fails only if the thread never started, and then there is no sound to stop.
            sender.send(hidden).ok();
        }
    }
}

fn tend(feed: Feed, mut hidden: bool, hidden_receiver: &Receiver<bool>) {
    let mut link = Link::new(feed);
    loop {
        if hidden {
            // Closed rather than paused, since not every ALSA device can pause.
            link.close();
        } else {
            link.update(CHECK_INTERVAL.as_secs_f32(), Stream::open);
        }
        match hidden_receiver.recv_timeout(CHECK_INTERVAL) {
            Ok(now_hidden) => hidden = now_hidden,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Connection for Stream {
    fn is_broken(&self) -> bool {
        Stream::is_broken(self)
    }
}
