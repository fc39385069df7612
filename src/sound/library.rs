//! The clips that are ready to play, and the queue of those still to be synthesised.

use std::collections::VecDeque;
use std::sync::Arc;

use super::compose::{cue_recipe, scores::score, wind};
use super::synth::{Clip, Recipe, Render};
use super::{Cue, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipId {
    Cue(Cue),
    Wind,
    Calm(Place),
    Fight(Place),
}

impl ClipId {
    fn recipe(self) -> Recipe {
        match self {
            Self::Cue(cue) => cue_recipe(cue),
            Self::Wind => wind::recipe(),
            Self::Calm(place) => score(place).calm_recipe(),
            Self::Fight(place) => score(place).fight_recipe(),
        }
    }
}

/// Everything to synthesise in a place, in order: the cues that its mode plays, and then its loops.
pub fn agenda(place: Place) -> Vec<ClipId> {
    let loops = [ClipId::Wind, ClipId::Calm(place), ClipId::Fight(place)];
    place.cues().into_iter().map(ClipId::Cue).chain(loops).collect()
}

pub struct Library {
    ready: Vec<(ClipId, Arc<Clip>)>,
    rendering: Option<(ClipId, Render)>,
    waiting: VecDeque<ClipId>,
    place: Option<Place>,
}

impl Library {
    pub fn new() -> Self {
        Self { ready: Vec::new(), rendering: None, waiting: VecDeque::new(), place: None }
    }

    pub fn clip(&self, entry: ClipId) -> Option<Arc<Clip>> {
        self.ready.iter().find(|(ready, _)| *ready == entry).map(|(_, clip)| Arc::clone(clip))
    }

    /// Queues whatever a place still lacks. What it never plays is forgotten, since there is no memory to spare.
    pub fn enter(&mut self, place: Place) {
        if self.place.replace(place) == Some(place) {
            return;
        }
        let wanted = agenda(place);
        self.ready.retain(|(entry, _)| wanted.contains(entry));
        self.rendering.take_if(|(entry, _)| !wanted.contains(entry));
        let begun = self.rendering.as_ref().map(|(entry, _)| *entry);
        let is_lacking = |entry: &ClipId| self.clip(*entry).is_none() && begun != Some(*entry);
        self.waiting = wanted.into_iter().filter(is_lacking).collect();
    }

    pub fn is_complete(&self) -> bool {
        self.rendering.is_none() && self.waiting.is_empty()
    }

    /// Does one small piece of the remaining work.
    pub fn step(&mut self) {
        match &mut self.rendering {
            Some((_, render)) => render.step(),
            None => self.rendering = self.waiting.pop_front().map(|entry| (entry, Render::new(entry.recipe()))),
        }
        if let Some((entry, render)) = self.rendering.take_if(|(_, render)| render.is_done()) {
            self.ready.push((entry, Arc::new(render.into_clip())));
        }
    }

    /// Adds cues that the place itself does not play.
    #[cfg(test)]
    pub fn queue(&mut self, cues: &[Cue]) {
        self.waiting.extend(cues.iter().copied().map(ClipId::Cue));
    }

    /// Shares some of the clips that are ready, so that the tests synthesise them only once.
    #[cfg(test)]
    pub fn share(&self, wanted: impl Fn(ClipId) -> bool) -> Self {
        let ready = self.ready.iter().filter(|(entry, _)| wanted(*entry)).cloned().collect();
        Self { ready, rendering: None, waiting: VecDeque::new(), place: self.place }
    }
}
