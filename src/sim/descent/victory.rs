//! Winning: at the boss who ends the run proper, and at the last of those below.

use super::content::Ending;
use super::events::{Event, Tone};
use super::{Descent, Phase};

impl Descent {
    /// On a boss's death. True if that ends the run.
    pub(super) fn claim_victory(&mut self) -> bool {
        let (tables, depth) = (self.tables(), self.floor.depth);
        if depth == tables.win_depth() {
            self.won_at = Some(self.turns);
        }
        if depth == tables.last_depth() {
            self.end_in_victory();
        } else {
            self.is_choosing_to_go_on = depth == tables.win_depth();
        }
        self.phase == Phase::Won
    }

    pub(super) fn end_in_victory(&mut self) {
        (self.phase, self.is_choosing_to_go_on) = (Phase::Won, false);
        self.events.push(Event::Won);
        let message = self.deep_ending().map_or(&self.tables().rules.victory_message, |ending| &ending.message);
        self.say(Tone::Story, message.clone());
    }

    pub(super) fn go_on(&mut self) {
        self.is_choosing_to_go_on = false;
        self.say(Tone::Story, "Your win is safe, whatever happens below. The stairs are open.".into());
    }

    /// A hero who goes on and dies keeps the win.
    pub(super) fn has_won(&self) -> bool {
        self.phase == Phase::Won || self.won_at.is_some()
    }

    /// Once the last boss of an extended run is dead.
    pub(super) fn deep_ending(&self) -> Option<&'static Ending> {
        let is_at_the_bottom = self.phase == Phase::Won && self.floor.depth > self.tables().win_depth();
        self.tables().rules.deep_ending.as_ref().filter(|_| is_at_the_bottom)
    }
}
