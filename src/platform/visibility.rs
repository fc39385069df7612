//! Whether anyone can see the window. While nobody can, the game is paused and silent, and draws nothing.

use std::time::Duration;

use web_time::Instant;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Visibility {
    /// The system's own word, where it sends one.
    pub occluded: bool,
    put_away: bool,
    /// A new window takes a moment to reach the screen, and that is no reason to pause.
    was_shown: bool,
    last_check: Option<Instant>,
    awaits_redraw: bool,
}

impl Visibility {
    pub fn is_hidden(&self) -> bool {
        self.occluded || self.put_away
    }

    /// For a window without the focus: asks the system now and then.
    ///
    /// Wayland does not answer, but it withholds redraws from a window that is not shown. So there this asks for one,
    /// and by the next check it has either come or not.
    pub fn check(&mut self, now: Instant, is_put_away: impl FnOnce() -> Option<bool>, request_redraw: impl FnOnce()) {
        if self.last_check.is_some_and(|last| now - last < CHECK_INTERVAL) {
            return;
        }
        self.last_check = Some(now);
        let put_away = is_put_away().unwrap_or_else(|| {
            request_redraw();
            std::mem::replace(&mut self.awaits_redraw, true)
        });
        self.was_shown |= !put_away;
        self.put_away = put_away && self.was_shown;
    }

    pub fn note_redraw(&mut self) {
        self.awaits_redraw = false;
    }

    /// A window that has the focus is not put away.
    pub fn note_focus(&mut self) {
        *self = Self { occluded: self.occluded, was_shown: true, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it is hidden after each check, given what the system says and whether a redraw then comes.
    fn hidden_after<const N: usize>(checks: [(Option<bool>, bool); N]) -> [bool; N] {
        let (mut visibility, mut now) = (Visibility::default(), Instant::now());
        checks.map(|(answer, is_redrawn)| {
            now += CHECK_INTERVAL;
            let mut asked = false;
            visibility.check(now, || answer, || asked = true);
            assert_eq!(asked, answer.is_none());
            if is_redrawn {
                visibility.note_redraw();
            }
            visibility.is_hidden()
        })
    }

    #[test]
    fn a_window_is_hidden_once_put_away_but_not_before_it_first_appears() {
        let answers = [true, false, true, false].map(|put_away| (Some(put_away), false));
        assert_eq!(hidden_after(answers), [false, false, true, false]);
    }

    #[test]
    fn where_the_system_will_not_say_a_withheld_redraw_means_hidden() {
        let redraws = [true, true, false, false, true, true].map(|is_redrawn| (None, is_redrawn));
        assert_eq!(hidden_after(redraws), [false, false, false, true, true, false]);
    }
}
