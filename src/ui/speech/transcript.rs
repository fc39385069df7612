//! What a page can say of itself, where the text that it draws would not do.

use egui::Rect;

use crate::ui::Canvas;

/// What one frame had to say, beyond the text that it drew.
#[derive(Debug, Default)]
pub struct Transcript {
    pub names: Vec<(Rect, String)>,
    /// A title and a body, in place of those that were drawn.
    pub page: Option<(String, Vec<String>)>,
    pub introduction: String,
    pub focus: Option<Focus>,
    pub lines: Vec<TimedLine>,
    is_silenced: bool,
    pub answer: String,
}

#[derive(Debug)]
pub struct TimedLine {
    pub text: String,
    pub is_spoken: bool,
    /// Its figures may change as it stands, which makes no new line of it.
    pub may_count: bool,
}

/// The item of a menu that a press would act on.
#[derive(Clone, Debug, PartialEq)]
pub struct Focus {
    pub rect: Rect,
    /// Its place, from 0, and how many there are.
    pub place: [usize; 2],
    /// Said after its name and its place.
    pub details: Vec<String>,
}

impl Canvas<'_> {
    fn transcribe(&self, write: impl FnOnce(&mut Transcript)) {
        write(&mut self.drawn.borrow_mut().transcript);
    }

    /// Names the control that has this rectangle, where the text inside it would not do.
    pub fn name(&self, rect: Rect, name: impl FnOnce() -> String) {
        if let Some(name) = self.is_heard.then(name) {
            self.transcribe(|transcript| transcript.names.push((rect, name)));
        }
    }

    /// Gives the open menu's title and body, where those that it draws would not do.
    pub fn speak_page(&self, title: &str, body: impl FnOnce() -> Vec<String>) {
        if let Some(body) = self.is_heard.then(body) {
            self.transcribe(|transcript| transcript.page = Some((title.into(), body)));
        }
    }

    /// Words that follow the title as the menu opens.
    pub fn introduce(&self, words: impl FnOnce() -> String) {
        if let Some(words) = self.is_heard.then(words) {
            self.transcribe(|transcript| transcript.introduction = words);
        }
    }

    /// For a menu that moves its focus by itself, and not through [`Self::choose`].
    pub fn speak_focus(&self, rect: Rect, place: [usize; 2], details: impl FnOnce() -> Vec<String>) {
        if let Some(details) = self.is_heard.then(details) {
            self.transcribe(|transcript| transcript.focus = Some(Focus { rect, place, details }));
        }
    }

    /// Call in every frame that shows a timed line. It is said once, and kept among the recent messages.
    pub fn announce(&self, line: &str) {
        self.announce_line(line, true);
    }

    pub(in crate::ui) fn announce_line(&self, text: &str, may_count: bool) {
        self.transcribe(|transcript| {
            transcript.lines.push(TimedLine { text: text.into(), is_spoken: !transcript.is_silenced, may_count })
        });
    }

    /// Draws timed lines that a screen reader is told in some other way.
    pub fn silently(&mut self, draw: impl FnOnce(&mut Self)) {
        self.transcribe(|transcript| transcript.is_silenced = true);
        draw(self);
        self.transcribe(|transcript| transcript.is_silenced = false);
    }

    /// Says what came of the player's last press. Call it once.
    pub fn answer(&self, words: String) {
        self.transcribe(|transcript| transcript.answer = words);
    }
}
