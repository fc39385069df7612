//! Lets a bot play, unseen, up to a chosen moment.

use super::{Game, LONGEST_RUN_SECONDS, parse_seconds};
use crate::modes::ModeInfo;
use crate::sim::{self, Input, TICK_SECONDS};

/// Ten thousand orcs.
const DEEPEST_START: u32 = 5000;

#[derive(Clone, Debug, PartialEq)]
pub enum When {
    /// Or turns, in a turn-based mode.
    Seconds(f64),
    Moment(&'static str),
}

impl When {
    pub fn parse(text: &str, mode: &ModeInfo) -> Result<Self, String> {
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

impl Game {
    /// Fails, saying why, if the moment never comes.
    pub fn seek(&mut self, seek: &Seek) -> Result<(), String> {
        if !(1..=DEEPEST_START).contains(&seek.from_depth) {
            return Err(format!("the room or floor must be from 1 to {DEEPEST_START}"));
        }
        self.mode.prefer(&self.settings, self.comfort());
        self.mode.skip_to(seek.from_depth);
        let about = self.mode.info().about;
        match seek.when {
            When::Seconds(turns) if about.is_turn_based() => {
                let end = self.mode.ticks().saturating_add((turns as u32).saturating_mul(about.ticks_a_step));
                self.play_until(&format!("turn {turns}"), |game| {
                    game.mode.ticks() >= end && !game.mode.is_at("creation")
                })?;
                (0..sim::TICKS_A_SECOND).for_each(|_| self.tick_unseen(false));
            }
            When::Seconds(seconds) => {
                let end = self.mode.ticks().saturating_add(sim::ticks(seconds));
                self.play_until(&format!("{seconds} s"), |game| game.mode.ticks() >= end)?;
            }
            When::Moment(moment) => {
                self.play_until(&format!("the moment \"{moment}\""), |game| game.mode.is_at(moment))?;
                // The picture is taken a little later, when the moment has had time to show.
                for _ in 0..sim::ticks(self.mode.seconds_to_show(moment).into()) {
                    self.tick_unseen(!self.mode.is_waiting());
                }
            }
        }
        Ok(())
    }

    fn play_until(&mut self, goal: &str, reached: impl Fn(&Self) -> bool) -> Result<(), String> {
        while !reached(self) {
            let seconds = sim::seconds(self.mode.ticks());
            if self.mode.is_over() || seconds >= LONGEST_RUN_SECONDS {
                return Err(format!(
                    "{goal} never came: the run ended in {} {} after {seconds} s",
                    self.mode.info().about.depth_name.to_lowercase(),
                    self.mode.depth()
                ));
            }
            self.tick_unseen(true);
        }
        Ok(())
    }

    fn tick_unseen(&mut self, step_rules: bool) {
        if step_rules {
            self.mode.step(Input::default(), &mut self.feedback);
        }
        let ticks = if step_rules { self.mode.info().about.ticks_a_step } else { 1 };
        self.mode.animate(ticks as f32 * TICK_SECONDS, &mut self.feedback);
        self.feedback.clear();
    }
}
