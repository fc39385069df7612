//! A run of any mode, to read and not to change.

use crate::replay::RunFlags;
use crate::ruleset::Ruleset;
use crate::sim::{Earnings, Glance, Run};
use crate::store::Record;

/// The part of [`Run`] that a trait object can offer. Each method means what it does there.
pub trait AnyRun {
    fn ruleset(&self) -> Ruleset;
    fn ticks(&self) -> u32;
    fn has_begun(&self) -> bool;
    fn depth(&self) -> u32;
    fn last_depth(&self) -> Option<u32>;
    fn place(&self) -> Option<String>;
    fn is_over(&self) -> bool;
    fn is_waiting(&self) -> bool;
    fn is_at(&self, moment: &str) -> bool;
    fn milestones(&self) -> [u64; 2];
    fn glance(&self) -> Glance;
    fn earnings(&self) -> Earnings;
    fn build(&self) -> Vec<String>;
    fn trace(&self) -> serde_json::Value;
    /// These two go through the whole state, so they are for saving and not for every frame.
    fn record(&self, flags: RunFlags) -> Record;
    fn snapshot(&self) -> Vec<u8>;
}

impl<R: Run> AnyRun for R {
    fn ruleset(&self) -> Ruleset {
        Ruleset::of::<R>()
    }

    fn ticks(&self) -> u32 {
        Run::ticks(self)
    }

    fn has_begun(&self) -> bool {
        Run::has_begun(self)
    }

    fn depth(&self) -> u32 {
        Run::depth(self)
    }

    fn last_depth(&self) -> Option<u32> {
        Run::last_depth(self)
    }

    fn place(&self) -> Option<String> {
        Run::place(self)
    }

    fn is_over(&self) -> bool {
        Run::is_over(self)
    }

    fn is_waiting(&self) -> bool {
        Run::is_waiting(self)
    }

    fn is_at(&self, moment: &str) -> bool {
        Run::is_at(self, moment)
    }

    fn milestones(&self) -> [u64; 2] {
        Run::milestones(self)
    }

    fn glance(&self) -> Glance {
        Run::glance(self)
    }

    fn earnings(&self) -> Earnings {
        Run::earnings(self)
    }

    fn build(&self) -> Vec<String> {
        Run::build(self)
    }

    fn trace(&self) -> serde_json::Value {
        serde_json::to_value(Run::trace(self)).unwrap_or_default()
    }

    fn record(&self, flags: RunFlags) -> Record {
        Record::of(self, flags)
    }

    fn snapshot(&self) -> Vec<u8> {
        Run::snapshot(self)
    }
}
