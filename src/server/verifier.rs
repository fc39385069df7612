//! Decides whether a replay may stand on a board, and what it scored.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::database::{BoardKey, VerifiedRun};
use super::error::ApiError;
use crate::daily::protocol::Reason;
use crate::format::Fault;
use crate::replay::{PackedReplay, RunFlags};
use crate::ruleset::Ruleset;
use crate::sim::Outcome;

/// Two people do not change their step this often on the very same hundredths of a second.
const UNREPEATABLE_STRIDE_CHANGES: usize = 20;

/// The cheap checks come first.
pub fn verify(mode: Ruleset, board: BoardKey, encoded: &str) -> Result<VerifiedRun, ApiError> {
    let BoardKey { day, rules, .. } = board;
    let bytes = STANDARD.decode(encoded).map_err(|_| Reason::BadReplay.because("the replay is not in base64"))?;
    let packed = PackedReplay::open(mode.max_daily_steps(), &bytes).map_err(unusable)?;
    let replay = packed.beginning();
    let found = replay.header.rules;
    if replay.header.mode == mode.name && found != rules {
        return Err(match (mode.choose_rules)(Some(found)) {
            _ if found == 0 => unusable(Fault::Malformed("it names no version")),
            Ok(_) => Reason::WrongChallenge
                .because(format!("the replay is of rules {found}, and this board of rules {rules}")),
            Err(_) => newer_game(),
        });
    }
    if !(mode.is_daily)(replay, day.seed()) {
        return Err(Reason::WrongChallenge.because(format!("the replay is not of the {} Daily of {day}", mode.name)));
    }
    if replay.header.flags != RunFlags::default() {
        return Err(Reason::Unranked.because("the run was slowed or taken over"));
    }
    let (replay, end, assist) = (mode.verify_packed)(packed).map_err(unusable)?;
    if let Some(assist) = assist {
        return Err(Reason::Unranked.because(format!("the run was played with {assist}")));
    }
    if end.outcome == Outcome::Timeout {
        return Err(Reason::Unfinished.because("the run has not ended"));
    }
    // In turns, players who make the same choices send the very same file.
    let is_unrepeatable = !mode.about.is_turn_based() && replay.stride_changes() >= UNREPEATABLE_STRIDE_CHANGES;
    Ok(VerifiedRun { replay: replay.to_bytes(), end, is_unrepeatable })
}

fn newer_game() -> ApiError {
    Reason::NewerGame.because("the replay is from a newer game than this server's")
}

fn unusable(fault: Fault) -> ApiError {
    match fault {
        Fault::Newer { .. } => newer_game(),
        Fault::OverLimit(limit) => Reason::TooLong.because(format!("the replay is over the limit of {limit}")),
        fault => Reason::BadReplay.because(format!("cannot use the replay: {fault}")),
    }
}
