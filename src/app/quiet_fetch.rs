//! What a browser fetches only once it is missed: letters beyond Latin-1, the plain typeface, and the modes' pictures.

use std::time::Duration;

use web_time::Instant;

use super::request::Request;
use crate::assets::Pack;

const RETRY_PAUSE: Duration = Duration::from_secs(30);

pub struct QuietFetch {
    pack: Pack,
    /// Absent unless it is awaited.
    asked_at: Option<Instant>,
}

impl QuietFetch {
    pub fn of(pack: Pack) -> Self {
        Self { pack, asked_at: None }
    }

    /// True once, when it has come.
    pub fn poll(&mut self, now: Instant, are_missed: bool, are_here: bool, requests: &mut Vec<Request>) -> bool {
        if are_missed && !are_here && self.asked_at.is_none_or(|asked_at| now >= asked_at + RETRY_PAUSE) {
            self.asked_at = Some(now);
            requests.push(Request::FetchQuietly(self.pack));
        }
        self.asked_at.take_if(|_| are_here).is_some()
    }
}

#[test]
fn letters_are_asked_for_when_missed_and_again_only_after_a_pause() {
    let (mut fetch, mut requests, start) = (QuietFetch::of(crate::assets::LETTERS), Vec::new(), Instant::now());
    for (seconds, are_missed, are_here, times_asked, have_come) in [
        (0, false, false, 0, false),
        (1, true, false, 1, false),
        (30, true, false, 1, false),
        (31, true, false, 2, false),
        (32, false, true, 2, true),
        (99, true, true, 2, false),
    ] {
        let outcome = fetch.poll(start + Duration::from_secs(seconds), are_missed, are_here, &mut requests);
        assert_eq!((requests.len(), outcome), (times_asked, have_come), "at {seconds} s");
    }
}
