//! The inputs of a run, kept as the steps at which they change.

use crate::sim::Input;

/// Some minutes of a stick that never rests.
const SPARE_CHANGES: usize = 16_384;

/// Before its first change, the input is the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape {
    changes: Vec<(u32, Input)>,
    steps: u32,
}

impl Tape {
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn is_blank(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn changes(&self) -> &[(u32, Input)] {
        &self.changes
    }

    pub fn reserve(&mut self) {
        self.changes.reserve(SPARE_CHANGES);
    }

    pub fn push(&mut self, input: Input) {
        self.hold(input, 1);
    }

    pub fn hold(&mut self, input: Input, steps: u32) {
        if steps > 0 && input != self.changes.last().map_or_else(Input::default, |(_, last)| *last) {
            self.changes.push((self.steps, input));
        }
        self.steps += steps;
    }

    pub fn truncate(&mut self, steps: u32) {
        self.changes.retain(|(from, _)| *from < steps);
        self.steps = self.steps.min(steps);
    }

    /// Steps count from 0.
    pub fn at(&self, step: u32) -> Input {
        let begun = &self.changes[..self.changes.partition_point(|(from, _)| *from <= step)];
        begun.last().map_or_else(Input::default, |(_, input)| *input)
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        (0..self.steps).map(|step| self.at(step))
    }
}
