//! Lines that the app has for the player, one at a time and the newest first.

use crate::text::sentence;
use crate::ui::Canvas;

/// News that has been up this long has been seen, and gives way for good to anything newer.
const GLANCE_SECONDS: f32 = 1.0;
/// News that has waited this long for its turn is news no more.
const STALE_SECONDS: f32 = 12.0;

struct Line {
    text: String,
    /// It waits for as long as it takes, and gives way for good only once it could have been read.
    is_warning: bool,
    shown_seconds: f32,
    /// Since it was told.
    age: f32,
}

impl Line {
    fn reading_seconds(&self) -> f32 {
        self.text.chars().count() as f32 / 16.0
    }

    fn life(&self) -> f32 {
        3.0 + self.reading_seconds()
    }

    fn has_been_seen(&self) -> bool {
        self.shown_seconds >= if self.is_warning { self.reading_seconds() } else { GLANCE_SECONDS }
    }
}

#[derive(Default)]
pub struct Notices {
    /// The first is shown, and the rest wait their turn.
    lines: Vec<Line>,
    /// A line that stays while some work goes on, with its age.
    progress: Option<(String, f32)>,
}

impl Notices {
    /// For news of the moment.
    pub fn tell(&mut self, text: String) {
        self.add(text, false);
    }

    /// For what the player must not miss.
    pub fn warn(&mut self, text: String) {
        log::warn!("{text}");
        self.add(text, true);
    }

    /// For a cause that is worded to follow "error:".
    pub fn complain(&mut self, why: &str) {
        log::warn!("{why}");
        self.add(sentence(why), true);
    }

    /// Lines that are told together keep their order.
    fn add(&mut self, text: String, is_warning: bool) {
        self.lines.retain(|line| line.text != text && !line.has_been_seen());
        self.lines.iter_mut().for_each(|line| line.shown_seconds = 0.0);
        let place = self.lines.partition_point(|line| line.age == 0.0);
        self.lines.insert(place, Line { text, is_warning, shown_seconds: 0.0, age: 0.0 });
    }

    /// Another run is on screen, and what was said of the last would be taken to be of this one.
    pub fn forget_old_news(&mut self) {
        self.lines.retain(|line| if line.is_warning { !line.has_been_seen() } else { line.age == 0.0 });
    }

    pub fn set_progress(&mut self, text: Option<String>) {
        self.progress = text.map(|text| (text, self.progress.as_ref().map_or(0.0, |(_, age)| *age)));
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.progress.iter_mut().for_each(|(_, age)| *age += seconds);
        self.lines.iter_mut().for_each(|line| line.age += seconds);
        self.lines.iter_mut().take(1).for_each(|line| line.shown_seconds += seconds);
        let is_stale = |line: &Line| !line.is_warning && line.age - line.shown_seconds > STALE_SECONDS;
        self.lines.retain(|line| line.shown_seconds < line.life() && !is_stale(line));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.progress.is_none()
    }

    /// All that is shown or waiting.
    pub fn text(&self) -> String {
        self.joined(self.lines.len())
    }

    fn joined(&self, lines: usize) -> String {
        let lines = self.lines.iter().take(lines).map(|line| line.text.as_str());
        Vec::from_iter(lines.chain(self.progress.iter().map(|(text, _)| text.as_str()))).join("\n")
    }

    pub fn show(&mut self, canvas: &mut Canvas<'_>) {
        let (age, life) = match (&self.progress, self.lines.first()) {
            (Some((_, age)), _) => (*age, f32::INFINITY),
            (None, Some(line)) => (line.shown_seconds, line.life()),
            (None, None) => return,
        };
        if canvas.notice(&self.joined(1), age, life) && !self.lines.is_empty() {
            self.lines.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WARNING: &str = "Cannot save: the disk is full. You can play on.";

    #[test]
    fn news_replaces_what_has_been_seen_and_holds_back_what_has_not() {
        let mut notices = Notices::default();
        notices.tell("First.".into());
        notices.pass_time(1.5);
        notices.tell("Second.".into());
        notices.tell("Third.".into());
        assert_eq!((notices.joined(1), notices.text()), ("Second.".into(), "Second.\nThird.".into()));
        notices.pass_time(0.2);
        notices.tell("Fourth.".into());
        assert_eq!(notices.text(), "Fourth.\nSecond.\nThird.");
        notices.pass_time(0.2);
        notices.tell("Of the next run.".into());
        notices.forget_old_news();
        assert_eq!(notices.text(), "Of the next run.");
    }

    #[test]
    fn warnings_wait_until_they_have_been_read_and_news_does_not() {
        let mut notices = Notices::default();
        notices.warn(WARNING.into());
        notices.tell("Stale.".into());
        notices.pass_time(1.5);
        for line in 0..5 {
            notices.warn(format!("Line {line} is wrong."));
        }
        let mut shown = Vec::new();
        while !notices.is_empty() {
            shown.push(notices.joined(1));
            notices.pass_time(0.25);
        }
        shown.dedup();
        assert_eq!((shown.len(), &*shown[0], &*shown[5]), (6, "Line 0 is wrong.", WARNING));
    }
}
