//! A run put down part of the way through.

use serde::{Deserialize, Serialize};

use super::record::{Record, RunId};
use crate::format::{self, Fault};
use crate::replay::Replay;
use crate::ruleset::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub struct Suspended {
    pub id: RunId,
    pub record: Record,
    /// A whole replay file, so that the recording goes on when the run does.
    pub replay: Vec<u8>,
    /// The run's state, which is what resumes.
    pub snapshot: Vec<u8>,
}

/// The record is JSON, as it is in the profile.
#[derive(Serialize, Deserialize)]
struct Stored(RunId, Vec<u8>, Vec<u8>, Vec<u8>);

impl Suspended {
    /// Whether the mode could resume it.
    pub fn check(&self, mode: Ruleset) -> Result<(), Fault> {
        (mode.restore)(&Replay::from_bytes(&self.replay)?, &self.snapshot).map(drop)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let record = serde_json::to_vec(&self.record).unwrap_or_default();
        format::SAVE.wrap(&format::encode(&Stored(self.id, record, self.replay.clone(), self.snapshot.clone())))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let Stored(id, record, replay, snapshot) = format::decode(format::SAVE.unwrap(bytes)?)?;
        let record = serde_json::from_slice(&record).map_err(|_| Fault::Malformed("its record cannot be read"))?;
        Ok(Self { id, record, replay, snapshot })
    }
}
