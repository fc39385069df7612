//! How a recorded run went, noted once while it is verified: its timeline's marks, its splits, and its hero's path.
//!
//! It is plain data, so whatever follows it, as a ghost does, cannot touch the rules.

use super::Replay;
use crate::sim::{Footing, Glance, Run};

/// A stranger's replay may open a shop a million times.
const MAX_MARKS: usize = 4000;
/// The hero's footing is kept once in so many steps.
const STEPS_A_FOOTING: u32 = 4;
/// A close call is a fall to the first share of health. There can be another after a rise to the second.
const CLOSE_CALL: [f32; 2] = [0.25, 0.5];

#[derive(Clone, Debug, PartialEq)]
pub enum MarkKind {
    Room,
    Boss,
    Choice { offered: Vec<String>, taken: Option<usize> },
    CloseCall,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: MarkKind,
    pub step: u32,
    pub ticks: u32,
    pub title: String,
}

/// A run as it first reached a depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub depth: u32,
    pub ticks: u32,
    pub health: [u32; 2],
    pub score: u64,
}

/// Deepest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Splits(pub Vec<Split>);

impl Splits {
    /// Returns whether that was a new depth.
    pub fn note(&mut self, glance: &Glance, ticks: u32) -> bool {
        let is_deeper = glance.depth > self.0.last().map_or(0, |split| split.depth);
        let health = [glance.hp, glance.max_hp].map(|hp| hp.ceil() as u32);
        self.0.extend(is_deeper.then_some(Split { depth: glance.depth, ticks, health, score: glance.score }));
        is_deeper
    }

    pub fn at(&self, depth: u32) -> Option<&Split> {
        self.0.iter().find(|split| split.depth == depth)
    }

    /// How many ticks sooner than the rival this run reached a depth, if both did.
    pub fn lead_over(&self, rival: &Self, depth: u32) -> Option<i64> {
        Some(i64::from(rival.at(depth)?.ticks) - i64::from(self.at(depth)?.ticks))
    }
}

/// A stay in a room, from its first step to its last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub room: u64,
    pub steps: [u32; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// In order of their steps.
    pub marks: Vec<Mark>,
    pub splits: Splits,
    pub visits: Vec<Visit>,
    /// At the last step.
    pub is_dead: bool,
    footings: Vec<Footing>,
    has_struck: bool,
    /// What is on offer, until it is answered.
    offered: Vec<String>,
    has_met_boss: bool,
    is_low: bool,
}

impl Course {
    /// Must be shown the start, as step 0, and then each step in turn.
    pub fn note<R: Run>(&mut self, step: u32, replay: &Replay, run: &R) {
        let place = |depth| R::ABOUT.place_or_number(R::place_at(&run.edition().tables, depth), depth);
        let (glance, ticks) = (run.glance(), run.ticks());
        let choice = if self.offered.is_empty() { None } else { replay.tape.at(step - 1).choice };
        if self.offered.is_empty() || choice.is_some() {
            self.note_offer(run.offer_names(), choice, step, ticks);
        }
        self.note_room(&glance, step, ticks, &place);
        if run.has_begun() {
            self.splits.note(&glance, ticks);
            self.note_health(&glance, step, ticks);
        }
    }

    fn mark(&mut self, kind: MarkKind, title: String, step: u32, ticks: u32) {
        if self.marks.len() < MAX_MARKS {
            self.marks.push(Mark { kind, step, ticks, title });
        }
    }

    /// A choice is marked at the last step on which it was still open. One that was refused changes no offer.
    fn note_offer(&mut self, offered: Vec<String>, choice: Option<u8>, step: u32, ticks: u32) {
        let before = std::mem::replace(&mut self.offered, offered);
        if let Some(choice) = choice.map(usize::from).filter(|_| before != self.offered) {
            let title = before.get(choice).map_or("Took nothing".into(), |name| format!("Took {name}"));
            let taken = (choice < before.len()).then_some(choice);
            self.mark(MarkKind::Choice { offered: before, taken }, title, step - 1, ticks);
        }
    }

    fn note_room(&mut self, glance: &Glance, step: u32, ticks: u32, place: &dyn Fn(u32) -> String) {
        match self.visits.last_mut() {
            Some(visit) if visit.room == glance.room => visit.steps[1] = step,
            _ => {
                self.visits.push(Visit { room: glance.room, steps: [step; 2] });
                self.has_met_boss = glance.has_boss;
                let kind = if glance.has_boss { MarkKind::Boss } else { MarkKind::Room };
                self.mark(kind, place(glance.depth), step, ticks);
            }
        }
        if glance.has_boss && !std::mem::replace(&mut self.has_met_boss, true) {
            self.mark(MarkKind::Boss, format!("{}, boss", place(glance.depth)), step, ticks);
        }
        if let Some(footing) = glance.footing {
            self.has_struck |= footing.has_struck;
            if step.is_multiple_of(STEPS_A_FOOTING) {
                self.footings.push(Footing { has_struck: std::mem::take(&mut self.has_struck), ..footing });
            }
        }
    }

    fn note_health(&mut self, glance: &Glance, step: u32, ticks: u32) {
        let was_dead = std::mem::replace(&mut self.is_dead, glance.hp <= 0.0);
        if self.is_dead {
            // It was no close call if the hero did not get out of that room alive.
            let entered = self.visits.last().map_or(0, |visit| visit.steps[0]);
            let call = self.marks.iter().rposition(|mark| mark.kind == MarkKind::CloseCall && mark.step >= entered);
            call.filter(|_| self.is_low && !was_dead).into_iter().for_each(|call| _ = self.marks.remove(call));
        } else if glance.hp >= CLOSE_CALL[1] * glance.max_hp {
            self.is_low = false;
        } else if glance.hp <= CLOSE_CALL[0] * glance.max_hp && !std::mem::replace(&mut self.is_low, true) {
            self.mark(MarkKind::CloseCall, "A close call".into(), step, ticks);
        }
    }

    /// The hero during a visit, at a step that may lie between two. It has struck if it did so at just that step.
    pub fn footing(&self, visit: Visit, step: f32) -> Option<Footing> {
        let [first, last] = [visit.steps[0].div_ceil(STEPS_A_FOOTING), visit.steps[1] / STEPS_A_FOOTING];
        let place = (step / STEPS_A_FOOTING as f32).min(last as f32).max(first as f32);
        let [from, to] = [place.floor(), place.ceil()].map(|place| self.footings.get(place as usize));
        let (from, to) = (from?, to?);
        let has_struck = from.has_struck && place * STEPS_A_FOOTING as f32 == step && place.fract() == 0.0;
        Some(Footing { position: from.position.lerp(to.position, place.fract()), facing: to.facing, has_struck })
    }
}
