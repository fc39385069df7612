//! Keeps the player's career up to date, and finds what the run on screen has added to it.

use super::current_run::CurrentRun;
use crate::achievements::{Award, Career, Ledger, RunKey, has_achievements};
use crate::sim::Earnings;
use crate::store::SaveQueue;
use crate::text::listed;

/// A notice names no more than this many of each kind.
const MOST_NAMED: usize = 3;

/// One for each run that comes on screen.
#[derive(Default)]
pub struct Awards {
    pub career: Career,
    /// What the run on screen has earned, and no other run had.
    pub of_this_run: Vec<Award>,
    /// It was resumed, so what it had earned before it arrived is its own too.
    is_resumed: bool,
    /// The run and the revision of the profile that these were worked out for.
    seen: Option<(RunKey, u64)>,
    /// The run's own earnings, and the step at which they were read.
    unsaved: (u32, Earnings),
    /// Every other run, with its stamp and its awards. Only an import or another window changes them.
    others: Option<(u64, Ledger, Vec<Award>)>,
    /// What was held as the run arrived, and what has been announced since.
    held_before: Vec<Award>,
    announced: Vec<Award>,
}

impl Awards {
    pub fn new(is_resumed: bool) -> Self {
        Self { is_resumed, ..Self::default() }
    }

    /// Returns a notice if the run has just earned something. It does no work unless earnings have changed.
    pub fn follow(&mut self, current: &CurrentRun, saves: &SaveQueue) -> Option<String> {
        let (recording, mode, profile) = (current.driver().recording(), current.run().ruleset().name, &saves.profile);
        let run =
            RunKey { mode, origin: recording.origin(), rules: recording.header.rules, seed: recording.header.seed };
        let last = self.seen.replace((run, saves.revision()));
        let has_earned_more = self.read_earnings(current);
        if (last == self.seen && !has_earned_more) || !has_achievements(mode) {
            return None;
        }
        let (is_first, stamp) = (last.is_none_or(|(last, _)| last != run), Ledger::stamp_without(run, profile));
        self.others.take_if(|(known, ..)| is_first || *known != stamp);
        let (_, ledger, earned_by_others) = self.others.get_or_insert_with(|| {
            let ledger = Ledger::without(run, profile);
            let awards = Career::of(&ledger).awards();
            (stamp, ledger, awards)
        });
        self.career = Career::of(&ledger.with(run, &self.unsaved.1, profile));
        let mut earned = self.career.awards();
        if is_first {
            (self.held_before, self.announced) = (earned.clone(), earned.clone());
        }
        // A replay, or a run taken over from one, shares its key with the run that was recorded.
        earned.retain(|award| current.is_own() && !current.is_modded() && !earned_by_others.contains(award));
        earned.retain(|award| self.is_resumed || !self.held_before.contains(award));
        let fresh = Vec::from_iter(earned.iter().filter(|award| !self.announced.contains(award)).cloned());
        self.announced.extend(fresh.iter().cloned());
        self.of_this_run = earned;
        notice(&fresh)
    }

    /// For a page that shows the career from a mode that has no achievements, and so does not follow it.
    pub fn refresh_career(&mut self, current: &CurrentRun, saves: &SaveQueue) {
        if let Some((run, _)) = self.seen.filter(|_| !has_achievements(current.run().ruleset().name)) {
            self.career = Career::of(&Ledger::without(run, &saves.profile).with(run, &Earnings::new(), &saves.profile));
        }
    }

    /// Returns whether they have changed. A run in turns is stored too seldom for a notice to wait for that, and one in
    /// real time steps too often to be asked.
    fn read_earnings(&mut self, current: &CurrentRun) -> bool {
        let step = current.driver().recording().steps();
        let counts = current.can_earn() && !current.is_modded();
        if !current.is_turn_based() || !counts || std::mem::replace(&mut self.unsaved.0, step) == step {
            return false;
        }
        let before = std::mem::replace(&mut self.unsaved.1, current.run().earnings());
        before != self.unsaved.1
    }
}

/// One notice for all that was earned together, since a first win earns more than could be read in turn.
fn notice(awards: &[Award]) -> Option<String> {
    let line = |is_unlock: bool| {
        let awards = Vec::from_iter(awards.iter().filter(|award| award.is_unlock == is_unlock));
        let mut names = Vec::from_iter(awards.iter().map(|award| format!("“{}”", award.name)));
        if names.len() > MOST_NAMED {
            names.splice(MOST_NAMED - 1.., [format!("{} more", awards.len() + 1 - MOST_NAMED)]);
        }
        match (&awards[..], is_unlock) {
            ([], _) => None,
            ([award], false) => Some(format!("Achievement: {}\n{}", award.name, award.text)),
            (_, false) => Some(format!("Achievements: {}.", listed(&names))),
            (_, true) => Some(format!("Unlocked for new characters: {}.", listed(&names))),
        }
    };
    Some([false, true].into_iter().filter_map(line).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}
