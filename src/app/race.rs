//! A race against a replay: the splits of both runs, and the rival's ghost. It only ever reads the player's run.
//!
//! The ghost begins each room as the player does, so that it stays in sight. The lead is counted from the start.

use std::rc::Rc;

use glam::Vec2;

use crate::menus::figures;
use crate::menus::race::{Scorecard, lead_in_words};
use crate::modes::{AnyRun, Mode, Preview};
use crate::render::Scene;
use crate::replay::{Replay, RunFlags, Splits, Visit};
use crate::sim::{Footing, Outcome, TICK_SECONDS};
use crate::store::{Record, RunId};
use crate::text::grouped;
use crate::view::Ghost;

pub struct Race {
    /// The player's run.
    pub id: RunId,
    pub replay: Replay,
    /// If the replay came from a board.
    pub name: Option<String>,
    rival: Rc<Preview>,
    splits: Splits,
    /// The player's run once it is over, and whether its result has been shown.
    end: Option<(Record, bool)>,
    /// The room that the player is in, and the rival's visit to it with its place among theirs.
    room: Option<u64>,
    visit: Option<(usize, Visit)>,
    /// Of the rival's replay.
    step: u32,
    ghost: Ghost,
}

impl Race {
    pub fn new(id: RunId, replay: Replay, rival: Rc<Preview>, name: Option<String>, run: &dyn AnyRun) -> Self {
        let (splits, ghost) = Default::default();
        let mut race = Self { id, replay, name, rival, splits, end: None, room: None, visit: None, step: 0, ghost };
        race.enter(run.glance().room);
        race
    }

    pub fn greeting(&self) -> String {
        format!("You are racing {}, whose run stands at {}.", self.rival_name(), figures(&self.rival.end))
    }

    fn rival_name(&self) -> &str {
        self.name.as_deref().unwrap_or("a rival")
    }

    /// A room that is entered twice is matched with the rival's next visit to it, if they made one.
    fn enter(&mut self, room: u64) {
        let (course, next) = (&self.rival.course, self.visit.map_or(0, |(index, _)| index + 1));
        let mut visits = course.visits.iter().copied().enumerate().filter(|(_, visit)| visit.room == room);
        self.visit = visits.clone().find(|(index, _)| *index >= next).or(visits.next_back());
        (self.room, self.step) = (Some(room), self.visit.map_or(0, |(_, visit)| visit.steps[0]));
        self.ghost = Ghost::new(self.footing(0.0).map_or(Vec2::Y, |footing| footing.facing));
    }

    /// Call after each step. Returns what to tell the player at a new depth.
    pub fn follow(&mut self, run: &dyn AnyRun, flags: RunFlags) -> Option<String> {
        let glance = run.glance();
        if self.room == Some(glance.room) {
            self.step = self.step.saturating_add(1);
        } else {
            self.enter(glance.room);
        }
        if let Some(footing) = self.footing(0.0).filter(|footing| footing.has_struck) {
            self.ghost.strike(footing.facing);
        }
        if self.ends_here() && self.visit.is_some_and(|(_, visit)| visit.steps[1] == self.step) {
            self.ghost.die();
        }
        if run.is_over() && self.end.is_none() {
            self.end = Some((run.record(flags), false));
        }
        (run.has_begun() && self.splits.note(&glance, run.ticks())).then(|| self.split_notice(run)).flatten()
    }

    /// Whether the rival died in the player's room.
    fn ends_here(&self) -> bool {
        let course = &self.rival.course;
        course.is_dead && self.visit.is_some_and(|(index, _)| index + 1 == course.visits.len())
    }

    fn split_notice(&self, run: &dyn AnyRun) -> Option<String> {
        let (about, depth) = (run.ruleset().about, self.splits.0.last()?.depth);
        let place = about.place_or_number(run.place(), depth);
        let lead = self.splits.lead_over(&self.rival.course.splits, depth);
        let mut text = match lead {
            _ if self.splits.0.len() == 1 && lead.is_some_and(|lead| lead == 0) => return None,
            Some(lead) => format!("{place}: you are {}.", lead_in_words(lead, about)),
            None if depth == self.rival.end.depth + 1 => format!("{place}: you have gone further than your rival."),
            None => return None,
        };
        text.extend(
            self.rival_on_floor(run).map(|[arrival, score]| format!(" Your rival came at {arrival}, score {score}.")),
        );
        let cause = self.rival.end.cause.as_ref().filter(|_| self.ends_here());
        text.extend(cause.map(|cause| format!(" Their run ended here. {cause}.")));
        Some(text)
    }

    /// Their turn and health, and their score: in a turn-based mode, where there is no ghost to tell it.
    fn rival_on_floor(&self, run: &dyn AnyRun) -> Option<[String; 2]> {
        let about = Some(run.ruleset().about).filter(|about| about.is_turn_based())?;
        let split = self.rival.course.splits.at(run.depth())?;
        let ([hp, max_hp], turn) = (split.health, split.ticks / about.ticks_a_step);
        Some([format!("turn {}, {hp}/{max_hp} HP", grouped(turn.into())), grouped(split.score)])
    }

    /// For the HUD.
    pub fn badges(&self, run: &dyn AnyRun) -> Vec<String> {
        let (about, end) = (run.ruleset().about, &self.rival.end);
        let lead = self.splits.0.last().map(|split| self.splits.lead_over(&self.rival.course.splits, split.depth));
        let mut lines = vec![match lead {
            None => "Race · Unranked".into(),
            Some(None) => "Race · past your rival".into(),
            Some(Some(lead)) => format!("Race · {}", lead_in_words(lead, about)),
        }];
        if let Some([arrival, score]) = self.rival_on_floor(run) {
            let fall = match end.depth {
                _ if end.outcome != Outcome::Dead => String::new(),
                depth if depth == run.depth() => ", fell here".into(),
                depth => format!(", fell on {} {depth}", about.depth_name.to_lowercase()),
            };
            lines.extend([format!("Rival: {arrival}"), format!("Score {score}{fall}")]);
        }
        lines
    }

    /// `lag` is the share of the last step that has yet to be shown.
    fn footing(&self, lag: f32) -> Option<Footing> {
        self.rival.course.footing(self.visit?.1, self.step as f32 - lag)
    }

    pub fn animate(&mut self, mode: &dyn Mode, seconds: f32) {
        let (Some(figure), Some(now), Some(before)) = (mode.hero_figure(), self.footing(0.0), self.footing(1.0)) else {
            return;
        };
        let is_here = self.ends_here() || self.visit.is_some_and(|(_, visit)| self.step <= visit.steps[1]);
        let pace = if mode.driver().is_running() { 1.0 / TICK_SECONDS } else { 0.0 };
        self.ghost.advance(figure, (now.position - before.position) * pace, now.facing, is_here, seconds);
    }

    pub fn draw(&self, mode: &dyn Mode, lag: f32, scene: &mut Scene) {
        let lag = if mode.driver().is_running() { lag } else { 0.0 };
        if let (Some(figure), Some(footing)) = (mode.hero_figure(), self.footing(lag))
            && let Some(hero) = mode.driver().run().glance().footing
        {
            self.ghost.draw(figure, footing, hero.position, scene);
        }
    }

    /// True once, when the run is over.
    pub fn take_result(&mut self) -> bool {
        self.end.as_mut().is_some_and(|(_, is_shown)| !std::mem::replace(is_shown, true))
    }

    pub fn scorecard(&self) -> Option<Scorecard<'_>> {
        let (own, _) = self.end.as_ref()?;
        let splits = [&self.splits, &self.rival.course.splits];
        Some(Scorecard { runs: [own, &self.rival.end], splits, rival: self.name.as_deref().unwrap_or("Rival") })
    }
}
