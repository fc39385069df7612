//! Decides whether a replay may stand on a board, and what it scored.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::refusal::Refused;
use crate::daily::Day;
use crate::daily::protocol::Reason;
use crate::format::Fault;
use crate::replay::{Replay, RunFlags};
use crate::ruleset::Ruleset;
use crate::sim::{Outcome, Summary};

/// Returns the replay as the game would write it, with how its run ended. The cheap checks come first.
pub fn judge(mode: Ruleset, day: Day, encoded: &str) -> Result<(Vec<u8>, Summary), Refused> {
    let bytes = STANDARD.decode(encoded).map_err(|_| Reason::BadReplay.because("the replay is not in base64"))?;
    let replay = Replay::within(mode.max_daily_steps(), &bytes).map_err(unusable)?;
    if !(mode.is_daily)(&replay, day.seed()) {
        return Err(Reason::WrongChallenge.because(format!("the replay is not of the {} Daily of {day}", mode.name)));
    }
    if replay.header.marks != RunFlags::default() {
        return Err(Reason::Unranked.because("the run was slowed or taken over"));
    }
    let summary = (mode.verify)(&replay).map_err(unusable)?;
    if summary.outcome == Outcome::Timeout {
        return Err(Reason::Unfinished.because("the run has not ended"));
    }
    Ok((replay.to_bytes(), summary))
}

fn unusable(fault: Fault) -> Refused {
    match fault {
        Fault::Newer { .. } => Reason::NewerGame.because("the replay is from a newer game than this server's"),
        Fault::OverLimit(limit) => Reason::TooLong.because(format!("the replay is over the limit of {limit}")),
        fault => Reason::BadReplay.because(format!("cannot use the replay: {fault}")),
    }
}
