//! The profile's part in the Daily: which run was each day's first attempt, and what servers made of it.

use std::collections::BTreeMap;

use super::profile::{Attempt, Attempts, Profile};
use super::record::{Record, RunId};
use super::save_store::SaveStore;
use crate::daily::{Board, Day, Verdict, now};
use crate::ruleset::Ruleset;

impl Profile {
    /// The player's board for a day: that of the edition which their attempt was played under, or else the day's own.
    pub fn board(&self, mode: Ruleset, day: Day) -> Board {
        let usual = Board::of(mode, day);
        let played = self.attempt(usual).and_then(|attempt| self.runs.get(&attempt.run));
        played.map_or(usual, |record| Board { rules: record.rules, ..usual })
    }

    /// A mode has one a day, whatever the edition.
    pub fn attempt(&self, board: Board) -> Option<&Attempt> {
        self.attempts.get(board.mode)?.get(&board.day)
    }

    /// The day's first attempt, once it is over, if it belongs on this board.
    pub fn result(&self, board: Board) -> Option<(RunId, &Record)> {
        let id = self.attempt(board)?.run;
        self.runs
            .get(&id)
            .filter(|record| record.is_finished() && record.rules == board.rules)
            .map(|record| (id, record))
    }

    /// A result that a server would take, and has yet to judge.
    pub fn unsent(&self, board: Board, server: &str) -> Option<RunId> {
        let attempt = self.attempt(board).filter(|attempt| !attempt.verdicts.contains_key(server))?;
        self.result(board).filter(|(_, record)| record.is_ranked()).map(|_| attempt.run)
    }

    pub fn is_attempt(&self, id: RunId) -> bool {
        self.attempts.values().flat_map(BTreeMap::values).any(|attempt| attempt.run == id)
    }

    /// Whether it is among the latest attempts, which may still have to be sent.
    pub(super) fn is_recent_attempt(&self, id: RunId) -> bool {
        self.attempts.values().flat_map(|days| days.values().rev().take(2)).any(|attempt| attempt.run == id)
    }

    pub(super) fn merge_attempts(&mut self, theirs: Attempts) {
        for (mode, days) in theirs {
            let known = self.attempts.entry(mode).or_default();
            for (day, mut other) in days {
                let ours = known.entry(day).or_insert_with(|| other.clone());
                if other.began_at < ours.began_at {
                    std::mem::swap(ours, &mut other);
                }
                if other.began_at == ours.began_at {
                    // One attempt, carried to another device under a new name. The copy that ended is the attempt.
                    let has_ended = |id| self.runs.get(id).is_some_and(Record::is_finished);
                    if has_ended(&other.run) && !has_ended(&ours.run) {
                        ours.run = other.run;
                    }
                    other.verdicts.append(&mut ours.verdicts);
                    ours.verdicts = other.verdicts;
                }
            }
        }
    }
}

impl SaveStore {
    /// Makes a run the day's attempt, unless another is already, in this window or any other.
    pub fn note_attempt(&mut self, board: Board, run: RunId) {
        self.amend_profile(|profile| {
            let attempt = Attempt { run, began_at: now().as_secs(), verdicts: BTreeMap::new() };
            profile.attempts.entry(board.mode.into()).or_default().entry(board.day).or_insert(attempt);
        });
    }

    pub fn note_verdict(&mut self, board: Board, server: &str, verdict: &Verdict) {
        self.amend_profile(|profile| {
            let attempt = profile.attempts.get_mut(board.mode).and_then(|days| days.get_mut(&board.day));
            attempt.into_iter().for_each(|attempt| _ = attempt.verdicts.insert(server.into(), verdict.clone()));
        });
    }

    /// Who the player is to a server. Each has its own, so that none can pose as the player to another.
    pub fn token(&mut self, server: &str) -> Result<String, String> {
        if !self.profile.tokens.contains_key(server) {
            let mut random = [0; 16];
            getrandom::fill(&mut random).map_err(|error| format!("the system gave no random numbers: {error}"))?;
            let token = format!("{:032x}", u128::from_le_bytes(random));
            self.amend_profile(|profile| _ = profile.tokens.entry(server.into()).or_insert_with(|| token.clone()));
        }
        Ok(self.profile.tokens.get(server).cloned().unwrap_or_default())
    }
}
