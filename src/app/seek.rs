//! Lets a bot or a replay play, unseen, up to a chosen moment.

use crate::modes::{AnyRun, Mode, ModeInfo};
use crate::ruleset::Ruleset;
use crate::sim::{self, Input, LONGEST_RUN_SECONDS, TICK_SECONDS, parse_seconds};
use crate::view::Feedback;

/// Ten thousand orcs.
const DEEPEST_START: u32 = 5000;

#[derive(Clone, Debug, PartialEq)]
pub enum When {
    /// Or turns, in a turn-based mode.
    Seconds(f64),
    Moment(&'static str),
}

impl When {
    pub fn parse(text: &str, mode: &Ruleset) -> Result<Self, String> {
        let moment = mode.moments.iter().find(|moment| **moment == text).map(|moment| Self::Moment(moment));
        let known = || format!("{text:?} is neither seconds nor a moment; the moments are {}", mode.moments.join(", "));
        moment.or_else(|| parse_seconds(text).ok().map(Self::Seconds)).ok_or_else(known)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seek {
    pub when: When,
    /// The run starts in this room, as if the ones before had been cleared.
    pub from_depth: u32,
}

impl Seek {
    /// Fails, saying why, if the moment never comes.
    pub(super) fn play(&self, mode: &mut dyn Mode, feedback: &mut Feedback) -> Result<(), String> {
        let run = mode.driver().run();
        let (ruleset, last) = (run.ruleset(), run.last_depth().unwrap_or(DEEPEST_START));
        if !(1..=last).contains(&self.from_depth) {
            let (place, asked) = (ruleset.about.depth_name.to_lowercase(), self.from_depth);
            return Err(format!("the {} has no {place} {asked} to start at: choose 1 to {last}", ruleset.name));
        }
        if mode.driver().preview().is_none() {
            mode.skip_to(self.from_depth);
        }
        let moment = if let When::Moment(moment) = self.when { moment } else { "" };
        let mut unseen = FastForward { mode, feedback, staged: (self.from_depth > 1).then_some(moment) };
        let start = unseen.run().ticks();
        match self.when {
            When::Seconds(turns) if ruleset.about.is_turn_based() => {
                let end = start.saturating_add((turns as u32).saturating_mul(ruleset.about.ticks_a_step));
                unseen.play_until(&format!("turn {turns}"), |run| run.ticks() >= end && !run.is_at("creation"))?;
                (0..sim::TICKS_A_SECOND).for_each(|_| unseen.tick(false));
            }
            When::Seconds(seconds) => {
                let end = start.saturating_add(sim::ticks(seconds));
                unseen.play_until(&format!("{seconds} s"), |run| run.ticks() >= end)?;
            }
            When::Moment(moment) => {
                unseen.play_until(&format!("the moment \"{moment}\""), |run| run.is_at(moment))?;
                // The picture is taken a little later, when the moment has had time to show.
                for _ in 0..sim::ticks((ModeInfo::of(ruleset).seconds_to_show)(moment).into()) {
                    unseen.tick(!unseen.run().is_waiting());
                }
            }
        }
        Ok(())
    }
}

/// Runs ticks and their animation, and throws away their sound.
struct FastForward<'a> {
    mode: &'a mut dyn Mode,
    feedback: &'a mut Feedback,
    /// The moment that a run which has jumped ahead is helped toward. It is empty for a time.
    staged: Option<&'static str>,
}

impl FastForward<'_> {
    fn run(&self) -> &dyn AnyRun {
        self.mode.driver().run()
    }

    fn play_until(&mut self, goal: &str, reached: impl Fn(&dyn AnyRun) -> bool) -> Result<(), String> {
        while !reached(self.run()) {
            let (run, seconds) = (self.run(), sim::seconds(self.run().ticks()));
            if run.is_over() || self.mode.driver().has_run_out() || seconds >= LONGEST_RUN_SECONDS {
                let numbered = || format!("{} {}", run.ruleset().about.depth_name.to_lowercase(), run.depth());
                let place = run.place().unwrap_or_else(numbered);
                return Err(format!("{goal} never came: the run ended after {seconds} s, in {place}"));
            }
            if let Some(moment) = self.staged {
                self.mode.stage(moment);
            }
            self.mode.step(Input::default(), self.feedback);
            // The turn that reaches the goal has only begun to show.
            self.animate(if reached(self.run()) { 1 } else { self.run().ruleset().about.ticks_a_step });
        }
        Ok(())
    }

    fn tick(&mut self, step_rules: bool) {
        if step_rules {
            self.mode.step(Input::default(), self.feedback);
        }
        self.animate(if step_rules { self.run().ruleset().about.ticks_a_step } else { 1 });
    }

    fn animate(&mut self, ticks: u32) {
        self.mode.animate(ticks as f32 * TICK_SECONDS, self.feedback);
        self.feedback.clear();
    }
}
