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
    /// Whether the mode could resume it. One that cannot be tried yet is not held to be damaged.
    pub fn check(&self, mode: Ruleset) -> Result<(), Fault> {
        match (mode.restore)(&Replay::from_bytes(&self.replay)?, &self.snapshot) {
            Ok(_) | Err(Fault::NotHere(_)) => Ok(()),
            Err(fault) => Err(fault),
        }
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

#[test]
fn a_run_whose_mode_has_yet_to_download_is_not_taken_for_damaged() {
    let file = include_bytes!("../../tests/corpus/rules-1/descent-necromancer-1459.save");
    let (run, mode) = (Suspended::from_bytes(file).unwrap(), Ruleset::named("descent").unwrap());
    assert!(Suspended { snapshot: Vec::new(), ..run.clone() }.check(mode).is_err());
    assert_eq!(run.check(Ruleset { restore: |_, _| Err(crate::later::NotHere.into()), ..mode }), Ok(()));
}
