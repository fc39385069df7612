//! The Daily's traffic with a server: reads the board on screen, and sends each result until it has a verdict.

use web_time::Instant;

use super::notices::Notices;
use super::request::Request;
use crate::daily::protocol::Submission;
use crate::daily::{Answer, Board, Client, ClientEvent, Day, Purpose, Verdict};
use crate::ruleset::Ruleset;
use crate::settings::Settings;
use crate::store::{Inbox, Profile, RunId, SaveQueue, SaveStore};

/// What comes back from the store.
enum Stored {
    /// A result's replay and the player's token, both safely stored by now.
    Entry {
        board: Board,
        server: String,
        files: Result<(Vec<u8>, String), String>,
    },
    Verdict(Verdict),
}

#[derive(Default)]
pub struct BoardSync {
    pub client: Client,
    /// The leaderboard that the page's host names.
    pub hosts_server: Option<String>,
    /// Stands in for the calendar.
    pub(super) pinned_day: Option<Day>,
    stored: Inbox<Stored>,
    /// Until the store has answered, the profile may still show a result as unsent.
    is_waiting_for_store: bool,
    last_tried: Option<Board>,
}

impl BoardSync {
    pub(super) fn today(&self) -> Day {
        self.pinned_day.unwrap_or_else(Day::today)
    }

    /// Whether only the lack of a name keeps this run from being sent.
    pub(super) fn lacks_name_for(&self, board: Board, id: RunId, settings: &Settings, profile: &Profile) -> bool {
        settings.player_name.is_empty()
            && self.client.server().is_some_and(|server| profile.unsent(board, server) == Some(id))
    }

    /// Asks the server for whatever is wanted of it.
    pub(super) fn poll(
        &mut self,
        now: Instant,
        settings: &Settings,
        saves: &mut SaveQueue,
        notices: &mut Notices,
        requests: &mut Vec<Request>,
    ) {
        let named = Some(&*settings.server).filter(|server| !server.is_empty());
        self.client.use_server(named.or(self.hosts_server.as_deref()));
        let token = self.client.server().and_then(|server| saves.profile.tokens.get(server));
        let token = token.map(String::as_str);
        requests
            .extend([self.client.read(token), self.client.ask_rank(token)].into_iter().flatten().map(Request::Call));

        let name = Some(&*settings.player_name).filter(|name| !name.is_empty());
        if let Some((board, id)) = name.and_then(|_| self.due(now, &saves.profile)) {
            self.last_tried = Some(board);
            let server = self.client.server().unwrap_or_default().to_owned();
            self.ask_store(saves, move |store| {
                let files = store.replay(id).and_then(|replay| Ok((replay.to_bytes(), store.token(&server)?)));
                Stored::Entry { board, server, files }
            });
        }
        let Some(stored) = self.stored.take() else { return };
        self.is_waiting_for_store = false;
        match stored {
            // The player may have changed either meanwhile, and a token is for its own server alone.
            Stored::Entry { server, .. } if self.client.server() != Some(&server) || name.is_none() => {}
            Stored::Entry { board, files: Ok((replay, token)), .. } => {
                let submission = Submission::new(&settings.player_name, &replay);
                requests.extend(self.client.submit(board, &submission, &token).map(Request::Call));
            }
            Stored::Entry { files: Err(why), .. } => {
                let event = self.client.wait_to_send(why, now);
                event.and_then(|event| self.handle(event, saves, notices));
            }
            Stored::Verdict(Verdict::Listed { rank }) => {
                notices.tell(format!("Your Daily is on the board, at rank {rank}."))
            }
            Stored::Verdict(Verdict::Refused { why }) => {
                notices.complain(&format!("the leaderboard refused your run: {why}"))
            }
        }
    }

    /// The result that should be sent now, if any.
    fn due(&self, now: Instant, profile: &Profile) -> Option<(Board, RunId)> {
        let server = self.client.server().filter(|_| !self.is_waiting_for_store && self.client.may_send(now))?;
        let today = self.today();
        let boards = |day| Ruleset::with_dailies().map(move |mode| profile.board(mode, day));
        let open = [today.before(), today].into_iter().flat_map(boards);
        let unsent = open.filter_map(|board| Some((board, profile.unsent(board, server)?)));
        // They take turns, so that one which keeps failing holds up no other.
        let mut after_the_last = unsent.clone().skip_while(|(board, _)| Some(*board) != self.last_tried).skip(1);
        after_the_last.next().or(unsent.clone().next())
    }

    fn ask_store(&mut self, saves: &mut SaveQueue, work: impl FnOnce(&mut SaveStore) -> Stored + Send + 'static) {
        self.is_waiting_for_store = true;
        saves.ask(None, &self.stored, work);
    }

    /// Returns the replay of a board's entry, if that is what came.
    pub(super) fn take_answer(
        &mut self,
        purpose: Purpose,
        answer: Answer,
        now: Instant,
        saves: &mut SaveQueue,
        notices: &mut Notices,
    ) -> Option<Vec<u8>> {
        let event = self.client.take(purpose, answer, now)?;
        self.handle(event, saves, notices)
    }

    fn handle(&mut self, event: ClientEvent, saves: &mut SaveQueue, notices: &mut Notices) -> Option<Vec<u8>> {
        match event {
            ClientEvent::Judged { server, board, verdict } => self.ask_store(saves, move |store| {
                store.note_verdict(board, &server, &verdict);
                Stored::Verdict(verdict)
            }),
            ClientEvent::Delayed(why) => notices.tell(format!("Your Daily will be sent later: {why}.")),
            ClientEvent::Replay(Ok(bytes)) => return Some(bytes),
            ClientEvent::Replay(Err(why)) => notices.complain(&format!("cannot fetch that run: {why}")),
        }
        None
    }
}
