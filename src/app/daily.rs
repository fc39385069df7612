//! The Daily in play: which run is the ranked one, and its way to a server.

use web_time::Instant;

use super::actions::{Task, TaskError};
use super::{Game, Request};
use crate::daily::protocol::Submission;
use crate::daily::{Answer, Board, Day, News, Purpose, Verdict};
use crate::menus::Page;
use crate::modes::{Controller, ModeInfo};
use crate::store::{Daily, RunId};

impl Game {
    pub(super) fn today(&self) -> Day {
        self.pinned_day.unwrap_or_else(Day::today)
    }

    /// A run on a Daily's seed is that Daily however it was asked for, so that practice of it is never ranked.
    pub(super) fn daily_on(&self, mode: ModeInfo, seed: u64) -> Option<Daily> {
        let today = self.today();
        let day = Day::of_seed(seed, today).filter(|_| mode.has_daily)?;
        Some(Daily {
            day,
            is_early: day == today && self.store.profile.attempt(Board { mode: mode.name, day }).is_none(),
        })
    }

    pub(super) fn announce_daily(&mut self) {
        let Some(Daily { day, is_early }) = self.handle.daily else { return };
        let is_slowed = self.settings.game_speed < 100 && !self.mode.info().about.is_turn_based();
        self.notices.tell(match (is_early, is_slowed) {
            (true, false) => format!("The Daily of {day}. This attempt is ranked."),
            (true, true) => format!("The Daily of {day}. At this game speed it is unranked."),
            (false, _) => format!("Practice of the Daily of {day}. It is unranked."),
        });
    }

    /// The board of the run on screen, if that is a Daily.
    pub(super) fn board(&self) -> Option<Board> {
        Some(Board { mode: self.mode.info().name, day: self.handle.daily?.day })
    }

    /// Its board, if the run on screen has just become the day's attempt. To open it and look costs nothing.
    pub(super) fn unnoted_attempt(&self) -> Option<Board> {
        let board = self.board().filter(|board| self.store.profile.attempt(*board).is_none())?;
        let is_played = self.mode.ticks() > 0 && !self.mode.is_untouched();
        (self.handle.daily?.is_early && self.mode.controller() == Controller::Player && is_played).then_some(board)
    }

    /// Today's attempt, if it is unfinished and can be found.
    pub(super) fn attempt_under_way(&mut self, mode: ModeInfo) -> Option<RunId> {
        let suspended = self.store.suspended(mode.slot).map(|run| run.id);
        let (board, profile) = (Board { mode: mode.name, day: self.today() }, &self.store.profile);
        let id = profile.attempt(board).filter(|_| profile.result(board).is_none())?.run;
        (suspended == Some(id) || profile.runs.get(&id).is_some_and(|run| run.replay_bytes > 0)).then_some(id)
    }

    pub(super) fn enter_daily(&mut self, mode: ModeInfo) -> Result<(), TaskError> {
        self.keep();
        match self.attempt_under_way(mode) {
            Some(id) if id == self.handle.id => self.menus.clear(),
            Some(id) => self.resume(mode, id)?,
            None => self.begin_run(mode, self.today().seed())?,
        }
        Ok(())
    }

    /// Says what becomes of a Daily that has just been saved, where that is not about to be plain.
    pub(super) fn report_attempt(&mut self) {
        let attempt = self.board().and_then(|board| self.store.profile.attempt(board));
        if attempt.is_some_and(|attempt| attempt.run != self.handle.id)
            && let Some(daily) = self.handle.daily.as_mut().filter(|daily| daily.is_early)
        {
            daily.is_early = false;
            self.notices.tell("Another window has the ranked attempt, so this run is practice.".into());
        }
        let is_unsent = |board, server| self.store.profile.unsent(board, server) == Some(self.handle.id);
        if self.settings.player_name.is_empty()
            && self.board().zip(self.boards.server()).is_some_and(|(board, server)| is_unsent(board, server))
        {
            self.notices.tell("To enter this run, open the leaderboard and give a name.".into());
        }
    }

    /// The result that should be sent now, if any.
    fn due(&self, now: Instant) -> Option<(Board, RunId)> {
        let server =
            self.boards.server().filter(|_| !self.settings.player_name.is_empty() && self.boards.may_send(now))?;
        let today = self.today();
        let boards = |day| ModeInfo::with_dailies().map(move |mode| Board { mode: mode.name, day });
        let open = [today.before(), today].into_iter().flat_map(boards);
        let unsent = open.filter_map(|board| Some((board, self.store.profile.unsent(board, server)?)));
        // They take turns, so that one which keeps failing holds up no other.
        let mut after_the_last = unsent.clone().skip_while(|(board, _)| Some(*board) != self.boards.last_tried).skip(1);
        after_the_last.next().or(unsent.clone().next())
    }

    /// Asks the server for whatever is wanted of it. It is called between frames too, so that a paused game sends.
    pub fn tend_boards(&mut self, now: Instant) {
        let named = Some(&*self.settings.server).filter(|server| !server.is_empty());
        self.boards.use_server(named.or(self.hosts_server.as_deref()));
        let token = self.boards.server().and_then(|server| self.store.profile.tokens.get(server));
        self.requests.extend(self.boards.read(token.map(String::as_str)).map(Request::Call));

        let Some((board, id)) = self.due(now) else { return };
        self.boards.last_tried = Some(board);
        let server = self.boards.server().unwrap_or_default().to_owned();
        let news = match (self.store.replay(id), self.store.token(&server)) {
            (Ok(replay), Ok(token)) => {
                let submission = Submission::new(&self.settings.player_name, &replay.to_bytes());
                return self.requests.extend(self.boards.submit(board, &submission, &token).map(Request::Call));
            }
            (Err(why), _) | (_, Err(why)) => self.boards.wait_to_send(why, now),
        };
        news.into_iter().for_each(|news| self.act_on(news));
    }

    pub fn take_answer(&mut self, purpose: Purpose, answer: Answer, now: Instant) {
        self.boards.take(purpose, answer, now).into_iter().for_each(|news| self.act_on(news));
        self.request_redraw();
    }

    fn act_on(&mut self, news: News) {
        match news {
            News::Judged { server, board, verdict } => {
                self.store.note_verdict(board, &server, &verdict);
                match verdict {
                    Verdict::Listed { rank } => {
                        self.notices.tell(format!("Your Daily is on the board, at rank {rank}."))
                    }
                    Verdict::Refused { why } => {
                        self.notices.complain(&format!("the leaderboard refused your run: {why}"))
                    }
                }
            }
            News::Delayed(why) => self.notices.tell(format!("Your Daily will be sent later: {why}.")),
            // The player may have gone back to their own run while it came.
            News::Replay(Ok(bytes)) => {
                if let Some(Page::Board(board)) = self.menus.last() {
                    self.attempt(Task::BoardReplay(*board, bytes));
                }
            }
            News::Replay(Err(why)) => self.notices.complain(&format!("cannot fetch that run: {why}")),
        }
    }
}
