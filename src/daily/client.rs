//! The game's side of the protocol: what to ask a server next, and what its answers mean.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::de::DeserializeOwned;
use web_time::Instant;

use super::Verdict;
use super::protocol::{API, Placing, Refusal, Standings, Submission, first_rules};
use super::{Board, name};

/// How long the platform waits for an answer, and how much of one it reads.
pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
pub const MAX_ANSWER_BYTES: usize = 2 << 20;
const PAGE_ENTRIES: u32 = 50;
const MAX_ENTRIES: u32 = 1_000_000;
const MAX_MESSAGE_LETTERS: usize = 160;
/// The pause after a failed submission doubles from the first to the second.
const RETRY_PAUSES: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(300)];

/// A request for the platform to make: a POST if it has a body, and otherwise a GET.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub purpose: Purpose,
    pub url: String,
    pub token: Option<String>,
    pub body: Option<String>,
}

/// Comes back with the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Submit { server: String, board: Board },
    Read { visit: u32, page: u32 },
    Watch { visit: u32 },
    Rank { refresh: u32, board: Board },
}

pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
}

/// The error says why no reply came.
pub type Answer = Result<Reply, String>;

/// What an answer asks of the app.
#[derive(Debug, PartialEq)]
pub enum ClientEvent {
    Judged {
        server: String,
        board: Board,
        verdict: Verdict,
    },
    /// A submission failed for the first time, and will be tried again.
    Delayed(String),
    Replay(Result<Vec<u8>, String>),
}

/// As much of a board as has arrived.
pub struct Listing {
    board: Board,
    /// Absent until the first page comes.
    pub total: Option<u32>,
    pub you: Option<Placing>,
    pub error: Option<String>,
    pages: BTreeMap<u32, Vec<Placing>>,
}

impl Listing {
    /// Places count from 0.
    pub fn at(&self, place: u32) -> Option<&Placing> {
        self.pages.get(&(place / PAGE_ENTRIES))?.get((place % PAGE_ENTRIES) as usize)
    }
}

/// It has at most one call of each purpose in flight, however slow the server and however fast the player.
#[derive(Default)]
pub struct Client {
    server: Option<String>,
    listing: Option<Listing>,
    /// Tells the answers for the board on screen from those for an earlier one.
    visit: u32,
    wanted_place: Option<u32>,
    is_reading: bool,
    /// The player's rank and the board's size, on each board that has been asked since the last refresh.
    ranks: Vec<(Board, Option<[u32; 2]>)>,
    refreshes: u32,
    wanted_rank: Option<Board>,
    is_asking_rank: bool,
    pub is_fetching_replay: bool,
    /// Whose replay was last asked for.
    pub watched_name: Option<String>,
    pub is_sending: bool,
    /// When to try a failed submission again, and the pause that led to that.
    retry: Option<(Instant, Duration)>,
    /// Why the last submission did not get through.
    pub delay: Option<String>,
}

impl Client {
    pub fn server(&self) -> Option<&str> {
        self.server.as_deref()
    }

    pub fn use_server(&mut self, address: Option<&str>) {
        let address = address.map(|address| address.trim_end_matches('/'));
        // A token belongs to one spelling of an address, and a host's name has no case.
        let address = address.map(|address| {
            let (host, path) = address.split_at(address.match_indices('/').nth(2).map_or(address.len(), |(at, _)| at));
            host.to_ascii_lowercase() + path
        });
        if address != self.server {
            self.server = address;
            self.refresh();
        }
    }

    /// Forgets the board, so that it is read anew, and stops waiting to send.
    pub fn refresh(&mut self) {
        (self.listing, self.retry, self.visit) = (None, None, self.visit.wrapping_add(1));
        (self.ranks, self.refreshes) = (Vec::new(), self.refreshes.wrapping_add(1));
    }

    /// The board on screen. [`Self::want`] then says which part of it is in view.
    pub fn listing(&mut self, board: Board) -> &Listing {
        if self.listing.take_if(|listing| listing.board != board).is_some() {
            self.visit = self.visit.wrapping_add(1);
        }
        self.listing.get_or_insert(Listing { board, total: None, you: None, error: None, pages: BTreeMap::new() })
    }

    pub fn total(&self) -> Option<u32> {
        self.listing.as_ref()?.total
    }

    pub fn want(&mut self, place: u32) {
        self.wanted_place = Some(place);
    }

    /// The player's rank on a board and its size, if the server has said since the last refresh.
    pub fn rank(&self, board: Board) -> Option<[u32; 2]> {
        self.ranks.iter().find(|(known, _)| *known == board)?.1
    }

    /// Call while that rank is on screen. It is asked for once.
    pub fn want_rank(&mut self, board: Board) {
        if self.ranks.iter().all(|(known, _)| *known != board) {
            self.wanted_rank = Some(board);
        }
    }

    pub fn ask_rank(&mut self, token: Option<&str>) -> Option<Call> {
        let board = self.wanted_rank.take().filter(|_| !self.is_asking_rank)?;
        let purpose = Purpose::Rank { refresh: self.refreshes, board };
        let call = self.call(purpose, board_route(board, &[("limit", 1)]), Some(token?))?;
        self.is_asking_rank = true;
        self.ranks.push((board, None));
        Some(call)
    }

    fn note_rank(&mut self, board: Board, standings: &Standings) {
        if let Some(you) = standings.you.as_ref().filter(|_| standings.rules == board.rules) {
            self.ranks.retain(|(known, _)| *known != board);
            self.ranks.push((board, Some([you.rank, standings.total])));
        }
    }

    fn call(&self, purpose: Purpose, route: String, token: Option<&str>) -> Option<Call> {
        Some(Call {
            purpose,
            url: format!("{}{API}/{route}", self.server()?),
            token: token.map(Into::into),
            body: None,
        })
    }

    /// Asks for the page that is wanted, unless it is here or on its way.
    pub fn read(&mut self, token: Option<&str>) -> Option<Call> {
        let page = self.wanted_place.take()? / PAGE_ENTRIES;
        let listing = self.listing.as_ref().filter(|listing| listing.error.is_none())?;
        if self.is_reading || listing.pages.contains_key(&page) {
            return None;
        }
        let route = board_route(listing.board, &[("offset", page * PAGE_ENTRIES), ("limit", PAGE_ENTRIES)]);
        self.call(Purpose::Read { visit: self.visit, page }, route, token).inspect(|_| self.is_reading = true)
    }

    pub fn fetch_replay(&mut self, id: i64) -> Option<Call> {
        let call = self.call(Purpose::Watch { visit: self.visit }, format!("replays/{id}"), None)?;
        if std::mem::replace(&mut self.is_fetching_replay, true) {
            return None;
        }
        let mut placings = self.listing.iter().flat_map(|listing| listing.pages.values().flatten().chain(&listing.you));
        self.watched_name = placings.find(|placing| placing.id == id).map(|placing| placing.name.clone());
        Some(call)
    }

    pub fn may_send(&self, now: Instant) -> bool {
        !self.is_sending && self.retry.is_none_or(|(due, _)| due <= now)
    }

    pub fn submit(&mut self, board: Board, submission: &Submission, token: &str) -> Option<Call> {
        let purpose = Purpose::Submit { server: self.server.clone()?, board };
        let call = self.call(purpose, board_route(board, &[]), Some(token))?;
        self.is_sending = true;
        Some(Call { body: serde_json::to_string(submission).ok(), ..call })
    }

    pub fn take(&mut self, purpose: Purpose, answer: Answer, now: Instant) -> Option<ClientEvent> {
        match purpose {
            Purpose::Submit { server, board } => {
                self.is_sending = false;
                let verdict = match parse::<Placing>(answer) {
                    Ok(placing) => Verdict::Listed { rank: placing.rank },
                    Err(CallError { why, is_final: true }) => Verdict::Refused { why },
                    Err(CallError { why, .. }) => return self.wait_to_send(why, now),
                };
                self.delay = None;
                self.refresh();
                Some(ClientEvent::Judged { server, board, verdict })
            }
            Purpose::Read { visit, page } => {
                self.is_reading = false;
                let board = self.listing.as_ref().filter(|_| visit == self.visit)?.board;
                let standings = parse::<Standings>(answer).inspect(|standings| self.note_rank(board, standings));
                let listing = self.listing.as_mut()?;
                match standings {
                    // A server that knows no editions ignores the query, and answers with the board of rules 1.
                    Ok(standings) if standings.rules != listing.board.rules => {
                        listing.error = Some("the leaderboard is older than these rules".into())
                    }
                    Ok(standings) => {
                        // An entry that has arrived since has moved those on the other pages.
                        if listing.total != Some(standings.total.min(MAX_ENTRIES)) {
                            listing.pages.clear();
                        }
                        let entries = standings.entries.into_iter().take(PAGE_ENTRIES as usize);
                        listing.pages.insert(page, entries.map(sanitised).collect());
                        (listing.total, listing.you) =
                            (Some(standings.total.min(MAX_ENTRIES)), standings.you.map(sanitised));
                    }
                    Err(error) => listing.error = Some(error.why),
                }
                None
            }
            Purpose::Rank { refresh, board } => {
                self.is_asking_rank = false;
                let standings = parse::<Standings>(answer).ok().filter(|_| refresh == self.refreshes)?;
                self.note_rank(board, &standings);
                None
            }
            Purpose::Watch { visit } => {
                self.is_fetching_replay = false;
                (visit == self.visit).then(|| ClientEvent::Replay(body(answer).map_err(|error| error.why)))
            }
        }
    }

    /// Call also when a submission cannot even be made.
    pub fn wait_to_send(&mut self, why: String, now: Instant) -> Option<ClientEvent> {
        let pause = self.retry.map_or(RETRY_PAUSES[0], |(_, pause)| (2 * pause).min(RETRY_PAUSES[1]));
        self.retry = Some((now + pause, pause));
        self.delay.replace(why.clone()).is_none().then_some(ClientEvent::Delayed(why))
    }
}

/// Rules 1 go unnamed, as a server that knows no editions expects.
fn board_route(Board { mode, day, rules }: Board, query: &[(&str, u32)]) -> String {
    let query = query.iter().copied().chain((rules != first_rules()).then_some(("rules", rules)));
    let query = Vec::from_iter(query.map(|(key, value)| format!("{key}={value}"))).join("&");
    format!("boards/{mode}/{day}{}{query}", if query.is_empty() { "" } else { "?" })
}

struct CallError {
    why: String,
    is_final: bool,
}

/// Only a leaderboard's own refusal is final. Anything else may be a proxy's, or a hotel's sign-in page.
fn body(answer: Answer) -> Result<Vec<u8>, CallError> {
    let reply = answer.map_err(|why| CallError { why, is_final: false })?;
    if (200..300).contains(&reply.status) {
        return Ok(reply.body);
    }
    Err(match serde_json::from_slice::<Refusal>(&reply.body) {
        Ok(refusal) => CallError {
            why: name::sanitised(&refusal.message, MAX_MESSAGE_LETTERS),
            is_final: refusal.error.is_final(),
        },
        Err(_) => CallError { why: format!("the server answered {}", reply.status), is_final: false },
    })
}

fn parse<T: DeserializeOwned>(answer: Answer) -> Result<T, CallError> {
    let foreign = |_| CallError { why: "the answer was not a leaderboard's".into(), is_final: false };
    serde_json::from_slice(&body(answer)?).map_err(foreign)
}

fn sanitised(placing: Placing) -> Placing {
    Placing { name: name::sanitised(&placing.name, name::MAX_LETTERS), ..placing }
}
