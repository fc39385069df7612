//! Does what the player chose in a menu, or dropped on the game.

use super::{Game, Request};
use crate::assets::Pack;
use crate::daily::Board;
use crate::format;
use crate::menus::{Page, RunAction, UiAction};
use crate::modes::{MODES, ModeInfo};
use crate::replay::{Replay, link};
use crate::settings::{Field, Setting, Text};
use crate::sim::Input;
use crate::store::{Record, RunId};
use crate::ui::typing::Draft;

pub enum Task {
    UiAction(UiAction),
    /// A file's name and bytes.
    File(String, Vec<u8>),
    /// The replay of a board's entry.
    BoardReplay(Board, Vec<u8>),
}

/// Why a task was not done.
#[derive(Debug)]
pub enum TaskError {
    /// It can be once this has downloaded.
    Missing(Pack),
    Refused(String),
}

impl From<String> for TaskError {
    fn from(why: String) -> Self {
        Self::Refused(why)
    }
}

impl Game {
    /// If it fails the player is told why, and plays on. If it needs a download, the game pauses until that comes.
    pub(super) fn attempt(&mut self, task: Task) {
        let outcome = match &task {
            Task::UiAction(action) => self.grant(*action),
            Task::File(name, bytes) => self.use_file(name, bytes),
            Task::BoardReplay(board, bytes) => self.watch_entry(*board, bytes),
        };
        match outcome {
            Ok(()) => {}
            Err(TaskError::Refused(why)) => self.notices.complain(&why),
            Err(TaskError::Missing(pack)) => {
                self.requests.extend(self.postponed.replace(task).is_none().then_some(Request::Fetch(pack)));
                self.interrupt();
            }
        }
        self.request_redraw();
    }

    pub fn pack_arrived(&mut self, outcome: Result<(), String>) {
        match (outcome, self.postponed.take()) {
            (Ok(()), Some(task)) => self.attempt(task),
            (outcome, _) => outcome.unwrap_or_else(|why| self.notices.complain(&why)),
        }
    }

    fn grant(&mut self, action: UiAction) -> Result<(), TaskError> {
        match action {
            UiAction::Open(Page::Pause) => self.pause(),
            UiAction::Open(page) => self.open_page(page),
            UiAction::TurnTo(page) => {
                self.menus.pop();
                self.open_page(page);
            }
            UiAction::ShowBoard => self.board().into_iter().for_each(|board| self.open_page(Page::Board(board))),
            UiAction::WatchEntry(id) => self.requests.extend(self.boards.fetch_replay(id).map(Request::Call)),
            UiAction::EnterDaily(name) => self.enter_daily(ModeInfo::named(name)?)?,
            UiAction::Back => _ = self.menus.pop(),
            UiAction::CloseMenus => self.menus.clear(),
            UiAction::Choose(choice) => self.step(Input::choosing(choice)),
            UiAction::NewRun => {
                self.seed = self.seed.wrapping_add(1);
                self.begin_run(self.mode.info(), self.seed)?;
            }
            UiAction::Enter(name) if name == self.mode.info().name && self.is_own_live_run() => self.menus.clear(),
            UiAction::Enter(name) => self.return_to(ModeInfo::named(name)?)?,
            UiAction::Do(run_action, id) => self.do_with_run(run_action, id)?,
            UiAction::Resume(id) => self.resume(ModeInfo::named(&self.listed(id)?.mode)?, id)?,
            UiAction::Seek(step) => {
                self.mode.seek(step);
                self.viewer.lingering_seconds = 0.0;
            }
            UiAction::TakeOver => self.take_over()?,
            UiAction::StopWatching => {
                self.return_to(self.home_mode())?;
                self.pause();
            }
            UiAction::Export => {
                let bytes = self.store.export(MODES.iter().map(|mode| mode.slot));
                self.requests.push(Request::SaveFile { name: "ashen-delve.delveprofile".into(), bytes });
            }
            UiAction::Import => self.requests.push(Request::PickFile),
            UiAction::ToggleFullscreen => self.requests.push(Request::ToggleFullscreen),
            UiAction::ToggleView => self.settings.descent_3d ^= true,
            UiAction::Quit => self.requests.push(Request::Quit),
        }
        Ok(())
    }

    fn open_page(&mut self, page: Page) {
        match page {
            Page::History => self.store.refresh(),
            Page::Daily | Page::Board(_) => {
                self.store.refresh();
                self.boards.refresh();
            }
            Page::Type(key) => {
                if let Some(Field::Text(text, kind)) =
                    Setting::named(key).map(|setting| (setting.field)(&mut self.settings))
                {
                    self.draft = Draft {
                        text: text.clone(),
                        is_shifted: kind == Text::Name && text.is_empty(),
                        complaint: None,
                    };
                }
            }
            _ => {}
        }
        self.menus.push(page);
    }

    pub(super) fn listed(&self, id: RunId) -> Result<Record, String> {
        self.store.profile.runs.get(&id).cloned().ok_or("that run is no longer in History".into())
    }

    pub(super) fn replay_of(&self, id: Option<RunId>) -> Result<Replay, String> {
        id.map_or_else(|| Ok(self.mode.replay()), |id| self.store.replay(id))
            .map_err(|why| format!("cannot use that run: {why}"))
    }

    fn do_with_run(&mut self, run_action: RunAction, id: Option<RunId>) -> Result<(), TaskError> {
        let record = id.map_or_else(|| Ok(self.mode.record()), |id| self.listed(id))?;
        let mode = ModeInfo::named(&record.mode)?;
        match run_action {
            RunAction::Watch => self.watch(self.replay_of(id)?, "that run")?,
            RunAction::SameSeed => self.begin_run(mode, record.seed)?,
            RunAction::SaveFile => {
                let (name, bytes) = (format!("{}-{}.delve", mode.name, record.seed), self.replay_of(id)?.to_bytes());
                self.requests.push(Request::SaveFile { name, bytes });
            }
            RunAction::CopyLink => self.requests.push(Request::CopyLink(link::fragment(&self.replay_of(id)?))),
        }
        Ok(())
    }

    fn watch_entry(&mut self, board: Board, bytes: &[u8]) -> Result<(), TaskError> {
        let mode = ModeInfo::named(board.mode)?;
        let replay =
            Replay::within(mode.max_daily_steps(), bytes).map_err(|fault| format!("cannot use that run: {fault}"))?;
        if !(mode.is_daily)(&replay, board.day.seed()) {
            return Err(format!("cannot use that run: it is not of the Daily of {}", board.day).into());
        }
        self.watch(replay, "that run")?;
        self.viewer.player = self.boards.watched_name.clone();
        Ok(())
    }

    /// Watches a replay or a link, or imports a profile.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.attempt(Task::File(name.into(), bytes.into()));
    }

    fn use_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), TaskError> {
        let refusal = |fault| format!("cannot use {name}: {fault}");
        if !format::holds_profile(bytes) {
            return self.watch(Replay::read(bytes).map_err(refusal)?, name);
        }
        let runs = self.store.import(bytes, MODES.iter().map(|mode| mode.slot)).map_err(refusal)?;
        let news = format!("{runs} new {} in History", if runs == 1 { "run" } else { "runs" });
        self.notices.tell(format!("Imported {name}: {news}. Its upgrades count from your next new run."));
        Ok(())
    }
}
