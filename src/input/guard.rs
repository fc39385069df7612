//! A press acts only on what the player had time to see.
//!
//! When the screen changes, whatever was being pressed is blocked: that key, that button, that place under the finger.
//! It works again once the screen has been up for a moment and the pressing has paused. Every other press is taken
//! at once, so a quick player who means it never waits.

use egui::Pos2;
use gilrs::Button;

use super::InputContext;
use super::key::Key;

/// No [`Caution`] waits longer, so older presses can be forgotten.
const MEMORY_SECONDS: f32 = 0.8;
/// A player who is still being refused this long after a change is told why.
const HINT_SECONDS: f32 = 1.0;

/// How long a change must have been shown, and how long the pressing must have paused.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caution {
    shown_seconds: f32,
    paused_seconds: f32,
    /// In points: taps nearer than this are on the same place.
    reach: f32,
}

impl Caution {
    /// A menu that the player opened. Only a double press is refused.
    const OPENED: Self = Self { shown_seconds: 0.4, paused_seconds: 0.0, reach: 40.0 };
    /// The press would spend a turn or gold.
    const COSTLY: Self = Self { paused_seconds: 0.4, ..Self::OPENED };
    /// The run has asked something in the middle of play. The pause is longer than a swing's cooldown.
    const UNASKED: Self = Self { paused_seconds: MEMORY_SECONDS, reach: 80.0, ..Self::OPENED };
    /// A button that fought or explored has come to mean the stairs, and there is no way back up.
    pub const STAIRS: Self = Self { shown_seconds: MEMORY_SECONDS, ..Self::COSTLY };

    pub fn is_met(self, shown_seconds: f32, paused_seconds: f32) -> bool {
        shown_seconds >= self.shown_seconds && paused_seconds >= self.paused_seconds
    }
}

/// What is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// Any key or button that attacks, since a player may mash several.
    Attack,
    /// A click that attacks toward the pointer, wherever that has moved.
    Aim,
    Key(Key),
    Button(Button),
    /// Or a wheel.
    Stick,
    Place(Pos2),
}

struct Recent {
    source: Source,
    paused_seconds: f32,
    is_blocked: bool,
}

#[derive(Default)]
pub struct PressGuard {
    /// The newest last.
    recent: Vec<Recent>,
    caution: Caution,
    shown_seconds: f32,
    has_hinted: bool,
    wants_hint: bool,
}

impl PressGuard {
    /// The two are the same when a screen has taken an answer and stays.
    pub fn screen_changed(&mut self, from: InputContext, to: InputContext) {
        self.caution = match to {
            // Of a fight's keys only one that skips is ever refused, and that is the one that takes over a replay.
            InputContext::RealTime if from != InputContext::Replay => Caution::default(),
            InputContext::Prompt(_) if !from.is_prompt() => Caution::UNASKED,
            InputContext::Prompt(_) | InputContext::Grid | InputContext::Targeting => Caution::COSTLY,
            _ => Caution::OPENED,
        };
        (self.shown_seconds, self.has_hinted) = (0.0, false);
        let is_unasked = self.caution == Caution::UNASKED;
        if is_unasked {
            self.note(Source::Attack);
        }
        let newest = self.recent.len().wrapping_sub(1);
        for (index, recent) in self.recent.iter_mut().enumerate() {
            recent.is_blocked = self.caution != Caution::default() && (is_unasked || index == newest);
        }
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.shown_seconds += seconds;
        for recent in &mut self.recent {
            recent.paused_seconds += seconds;
            recent.is_blocked &= !self.caution.is_met(self.shown_seconds, recent.paused_seconds);
        }
        self.recent.retain(|recent| recent.is_blocked || recent.paused_seconds < MEMORY_SECONDS);
    }

    /// Whether anything is blocked.
    pub fn is_closed(&self) -> bool {
        self.recent.iter().any(|recent| recent.is_blocked)
    }

    pub fn blocks(&self, source: Source) -> bool {
        self.recent.iter().any(|recent| recent.is_blocked && self.is_same(recent.source, source))
    }

    /// Takes a press that could do harm, and returns whether it may act.
    pub fn admits(&mut self, source: Source) -> bool {
        let is_blocked = self.blocks(source);
        if is_blocked {
            self.note(source);
            self.wants_hint |= self.shown_seconds >= HINT_SECONDS && !std::mem::replace(&mut self.has_hinted, true);
        } else {
            self.accept(source);
        }
        !is_blocked
    }

    /// Takes a press that acts. It shows that the player has moved on, unless a fight may be still going on for them.
    pub fn accept(&mut self, source: Source) {
        if self.caution != Caution::UNASKED {
            let is_repeat = self.blocks(source);
            self.recent.iter_mut().for_each(|recent| recent.is_blocked &= is_repeat);
        }
        self.note(source);
    }

    /// Says that something is down just now.
    pub fn note(&mut self, source: Source) {
        let is_blocked = self.blocks(source);
        if let Some(index) = self.recent.iter().position(|recent| self.is_same(recent.source, source)) {
            self.recent.remove(index);
        }
        self.recent.push(Recent { source, paused_seconds: 0.0, is_blocked });
    }

    /// Says that something is still held, which is no pause and no new press.
    pub fn hold(&mut self, source: Source) {
        match self.recent.iter_mut().find(|recent| recent.source == source) {
            Some(recent) => recent.paused_seconds = 0.0,
            None => self.note(source),
        }
    }

    /// True once for each screen on which presses go on being refused.
    pub fn take_hint(&mut self) -> bool {
        std::mem::take(&mut self.wants_hint)
    }

    fn is_same(&self, earlier: Source, source: Source) -> bool {
        match (earlier, source) {
            (Source::Place(earlier), Source::Place(at)) => earlier.distance(at) <= self.caution.reach,
            _ => earlier == source,
        }
    }
}
