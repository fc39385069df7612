//! The JSON that passes between the game and a server. `docs/hosting.md` gives the routes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::Day;
use crate::sim::Outcome;

pub const API: &str = "/api/v1";

/// The edition that is meant by a request or an answer that names none, as the first release's do not.
pub fn first_rules() -> u32 {
    1
}

/// It has no score to forge: the server works that out from the replay.
#[derive(Serialize, Deserialize)]
pub struct Submission {
    pub name: String,
    /// A replay's file, in base64.
    pub replay: String,
}

impl Submission {
    pub fn new(name: &str, replay: &[u8]) -> Self {
        Self { name: name.into(), replay: STANDARD.encode(replay) }
    }
}

/// One entry of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    /// Names its replay.
    pub id: i64,
    /// Entries that are tied share one.
    pub rank: u32,
    #[serde(default = "first_rules")]
    pub rules: u32,
    pub name: String,
    pub outcome: Outcome,
    pub score: u64,
    pub depth: u32,
    pub level: u32,
    pub seconds: f64,
}

/// A stretch of a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Standings {
    pub mode: String,
    pub day: Day,
    #[serde(default = "first_rules")]
    pub rules: u32,
    /// As text, since JavaScript would round the number.
    pub seed: String,
    pub open: bool,
    pub total: u32,
    pub entries: Vec<Placing>,
    /// The entry of whoever's token came with the request.
    pub you: Option<Placing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    BadRequest,
    BadToken,
    BadName,
    BadReplay,
    TooLarge,
    TooLong,
    WrongChallenge,
    Unranked,
    Unfinished,
    Closed,
    NotBegun,
    AlreadyEntered,
    Duplicate,
    NewerGame,
    NotFound,
    WrongMethod,
    TooSlow,
    RateLimited,
    Busy,
    /// Also whatever a later server has added.
    #[serde(other)]
    Internal,
}

impl Reason {
    /// Whether this replay would be refused whenever it was sent, under whatever name.
    pub fn is_final(self) -> bool {
        use Reason::{
            AlreadyEntered, BadReplay, Closed, Duplicate, TooLarge, TooLong, Unfinished, Unranked, WrongChallenge,
        };
        matches!(
            self,
            BadReplay
                | TooLarge
                | TooLong
                | WrongChallenge
                | Unranked
                | Unfinished
                | Closed
                | AlreadyEntered
                | Duplicate
        )
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub error: Reason,
    pub message: String,
}
