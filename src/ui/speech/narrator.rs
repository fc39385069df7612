//! Compares each frame with what has been said, and says what is new.

use egui::Rect;

use super::page::Page;
use super::transcript::TimedLine;
use super::wording::{is_same_but_for_figures, sentences};
use crate::input::Controls;
use crate::ui::drawn::Drawn;

const MOST_RECENT: usize = 30;
/// What a press changes has shown within this many frames.
const FRAMES_OF_EFFECT: u8 = 4;
/// A menu that goes on changing is waited for no longer than this.
const MOST_FRAMES_UNSETTLED: u8 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Utterance {
    pub text: String,
    /// It answers a press, and so cuts short whatever is being read. Anything else waits its turn.
    pub interrupts: bool,
    /// The item in focus.
    pub focus: Option<Rect>,
}

#[derive(Default)]
pub struct Narrator {
    /// Otherwise it only keeps the recent messages.
    pub is_heard: bool,
    /// The timed lines that have been shown, oldest first.
    pub recent: Vec<String>,
    showing: Vec<TimedLine>,
    /// The menu as the last frame had it, and as it was last spoken.
    seen: Option<Page>,
    told: Option<Page>,
    frames_unsettled: u8,
    frames_since_press: u8,
    answer: String,
    news: String,
    focus: Option<Rect>,
}

impl Narrator {
    /// A new listener has heard nothing, so they are told of all that is open.
    pub fn set_heard(&mut self, is_heard: bool) {
        if is_heard != self.is_heard {
            *self = Self { is_heard, recent: std::mem::take(&mut self.recent), ..Self::default() };
        }
    }

    pub(in crate::ui) fn note_press(&mut self) {
        self.frames_since_press = 0;
    }

    /// Takes in a frame.
    pub(in crate::ui) fn follow(&mut self, drawn: &mut Drawn, menu: Option<&'static str>, controls: &Controls) {
        self.follow_lines(std::mem::take(&mut drawn.transcript.lines));
        if !self.is_heard {
            return;
        }
        if !drawn.transcript.answer.is_empty() {
            self.answer = sentences(&[&self.answer, &drawn.transcript.answer]);
        }
        self.focus = drawn.transcript.focus.as_ref().map(|focus| focus.rect);
        self.follow_page(menu.map(|menu| drawn.page(menu, &controls.zones.buttons)));
        self.frames_since_press = self.frames_since_press.saturating_add(1);
    }

    fn follow_lines(&mut self, lines: Vec<TimedLine>) {
        for TimedLine { text: line, is_spoken, may_count } in &lines {
            let is_same = |shown: &str| shown == line || (*may_count && is_same_but_for_figures(shown, line));
            if self.showing.iter().any(|shown| is_same(&shown.text)) {
                continue;
            }
            self.recent.retain(|earlier| earlier != line);
            self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT - 1));
            self.recent.push(line.clone());
            if *is_spoken && self.is_heard {
                self.news = sentences(&[&self.news, line]);
            }
        }
        self.showing = lines;
    }

    /// A menu is spoken once two frames agree on it, since what a press changes may take a frame to show.
    fn follow_page(&mut self, page: Option<Page>) {
        let is_settled = page == self.seen || self.frames_unsettled >= MOST_FRAMES_UNSETTLED;
        (self.seen, self.frames_unsettled) = (page, if is_settled { 0 } else { self.frames_unsettled + 1 });
        if !is_settled || self.seen == self.told {
            return;
        }
        let is_unasked = self.frames_since_press > FRAMES_OF_EFFECT;
        let words = match (&self.seen, &self.told) {
            (Some(page), Some(told)) if is_unasked && is_same_but_for_figures(&page.in_full(), &told.in_full()) => {
                String::new()
            }
            (Some(page), Some(told)) => page.since(told),
            (Some(page), None) => page.in_full(),
            (None, _) if self.answer.is_empty() => "Back in the game.".into(),
            (None, _) => String::new(),
        };
        self.answer = sentences(&[&self.answer, &words]);
        self.told = self.seen.clone();
    }

    /// All that is waiting, as one piece, so that no part of it cuts another short.
    pub fn take(&mut self) -> Option<Utterance> {
        if self.frames_unsettled > 0 || (self.answer.is_empty() && self.news.is_empty()) {
            return None;
        }
        let [answer, news] = [&mut self.answer, &mut self.news].map(std::mem::take);
        Some(Utterance { text: sentences(&[&answer, &news]), interrupts: !answer.is_empty(), focus: self.focus })
    }
}
