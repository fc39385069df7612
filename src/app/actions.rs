//! Does what the player chose in a menu.

use super::autosave::SaveReason;
use super::film::Film;
use super::game::Game;
use super::planner::{Destination, Plan, THAT_RUN, listed};
use super::request::Request;
use super::transfers;
use crate::action::{RunAction, Share};
use crate::menus::welcome::Wait;
use crate::menus::{ModAction, Page, UiAction};
use crate::modes::Controller;
use crate::replay::link::Purpose;
use crate::ruleset::Ruleset;
use crate::sim::Input;
use crate::store::{RunId, SaveStore};
use crate::view::Slot;

impl Game {
    /// Any choice takes the place of a run that is still on its way.
    pub(super) fn act(&mut self, action: UiAction) {
        if action != UiAction::ToggleFullscreen {
            self.switcher.cancel();
        }
        if action.is_answer() {
            self.controls.note_answer();
        }
        let outcome = self.try_action(action);
        self.conclude(outcome);
    }

    fn try_action(&mut self, action: UiAction) -> Result<(), String> {
        let mode = self.current.run().ruleset();
        match action {
            UiAction::Open(Page::Pause) => self.pause(),
            UiAction::Open(page) => self.open_page(page),
            UiAction::TurnTo(page) => {
                self.menus.back();
                self.open_page(page);
            }
            UiAction::Back => self.menus.back(),
            UiAction::CloseMenus => self.close_menus(),
            UiAction::ShowBoard => {
                self.current.board().into_iter().for_each(|board| self.open_page(Page::Board(board)))
            }
            UiAction::WatchEntry(id) => self.requests.extend(self.boards.client.fetch_replay(id).map(Request::Call)),
            UiAction::Choose(choice) => self.step(Input::choosing(choice)),
            UiAction::NewRun => self.go_to(Destination::NewRun(mode)),
            UiAction::Enter(name) if name == mode.name && self.current.is_own_and_live() => self.close_menus(),
            UiAction::Enter(name) => self.go_to(Destination::Mode(Ruleset::named(name)?)),
            UiAction::EnterDaily(name) => self.go_to(Destination::Daily(Ruleset::named(name)?)),
            UiAction::StopWatching => self.stop_watching(),
            UiAction::Resume(id) => {
                let run = self.saves.unfinished().get(id).map_or_else(|| listed(&self.saves.profile, id), Ok)?;
                self.go_to(Destination::Resume(Ruleset::named(&run.mode)?, id))
            }
            UiAction::Mod(id, action) => {
                self.mod_desk.act(id, action, &mut self.saves, &mut self.requests);
                if let ModAction::Play(mode) = action {
                    self.go_to(Destination::NewRun(Ruleset::named(mode)?));
                }
            }
            UiAction::Do(RunAction::SameSeed, None) if self.current.is_modded() => {
                self.go_to(Destination::SameMods(self.current.driver().replay().into()))
            }
            UiAction::Do(RunAction::SameSeed, Some(id)) if listed(&self.saves.profile, id)?.is_modded() => {
                self.go_to(Destination::SameModsAs(id))
            }
            UiAction::Do(RunAction::SameSeed, None) => {
                self.go_to(Destination::same_seed(&self.current.driver().record())?)
            }
            UiAction::Do(RunAction::SameSeed, Some(id)) => {
                self.go_to(Destination::same_seed(listed(&self.saves.profile, id)?)?)
            }
            UiAction::Do(RunAction::Watch, id) => self.open_replay(id, Purpose::Watch)?,
            UiAction::Do(RunAction::Race, id) => self.open_replay(id, Purpose::Race)?,
            UiAction::Do(RunAction::Share, id) => self.open_page(Page::Share(id)),
            UiAction::Share(way, id) => self.share(way, id)?,
            UiAction::RaceAgain => self.open_rival(Purpose::Race)?,
            UiAction::WatchRival => self.open_rival(Purpose::Watch)?,
            UiAction::PlaySeed(seed) => self.go_to(Destination::Seed(mode, seed)),
            UiAction::CopySeed => {
                self.requests.push(Request::CopyText(self.current.driver().recording().header.seed.to_string()))
            }
            UiAction::Seek(step) => {
                self.current.mode.seek(step);
                self.menus.close();
                self.pacing.release_hold();
            }
            UiAction::TakeOver => {
                self.current.take_over()?;
                self.way_back = None;
                self.pacing.release_hold();
                self.menus.close();
                self.requests.push(Request::ForgetAddress);
                self.notices.tell("You have the controls. This run is unranked, and earns nothing.".into());
            }
            UiAction::Export => self.transfers.export(&mut self.saves),
            UiAction::Paste => self.requests.push(Request::Paste),
            UiAction::Import => self.requests.push(Request::PickFile),
            UiAction::PickModel(slot) => {
                self.own_models.picking_for = Some(slot);
                self.requests.push(Request::PickFile);
            }
            UiAction::SwapModels(slot) => {
                self.own_models.swap(&mut self.current, &mut self.models);
                self.menus.show_model(if slot == Slot::Hero { Slot::Enemy } else { Slot::Hero });
            }
            UiAction::RemoveModel(slot) => {
                self.set_custom_model(slot, None);
                self.menus.back();
            }
            UiAction::ToggleFullscreen => self.requests.push(Request::ToggleFullscreen),
            UiAction::ToggleView => self.settings.descent_3d ^= true,
            UiAction::Zoom(percent) => self.settings.descent_zoom = percent,
            UiAction::ChooseView { is_3d } => (self.settings.descent_3d, self.settings.ask_view) = (is_3d, false),
            UiAction::Quit => self.requests.push(Request::Quit),
        }
        Ok(())
    }

    pub(super) fn open_page(&mut self, page: Page) {
        if matches!(page, Page::Home | Page::History | Page::Progress | Page::Daily | Page::Board(_)) {
            self.saves.run(None, SaveStore::refresh);
        }
        if page == Page::Progress {
            self.awards.refresh_career(&self.current, &self.saves);
        }
        if page == Page::Home {
            self.save_run(SaveReason::Progress);
        }
        if page == Page::Mods {
            self.saves.run(None, |store| drop(store.reread_mods()));
        }
        if matches!(page, Page::Daily | Page::Board(_)) {
            self.boards.client.refresh();
        }
        self.menus.open(page, &mut self.settings);
    }

    /// For a picture, and so as a browser has it.
    pub fn show_home(&mut self) {
        self.menus.capabilities.quit = false;
        self.open_page(Page::Home);
    }

    /// Back to the run. From the home screen, which hid it, a fight waits until the player has had a look.
    pub(super) fn close_menus(&mut self) {
        let is_fighting = self.current.is_played() && self.current.driver().is_running();
        if self.menus.is_at_home() && is_fighting {
            self.pacing.wait.get_or_insert(Wait::Ready);
        }
        self.menus.close();
    }

    /// A run of History, or else the one on screen.
    fn open_replay(&mut self, id: Option<RunId>, purpose: Purpose) -> Result<(), String> {
        match id {
            Some(id) => self.go_to(Destination::Watch(id, purpose)),
            None if self.current.is_watching() && purpose == Purpose::Race => self.begin_race()?,
            None => self.load(Plan::watch(self.current.driver().replay(), THAT_RUN, purpose, None)?)?,
        }
        Ok(())
    }

    fn open_rival(&mut self, purpose: Purpose) -> Result<(), String> {
        let Some(race) = self.current.race() else { return Ok(()) };
        self.load(Plan::watch(race.replay.clone(), THAT_RUN, purpose, race.name.clone())?)
    }

    /// A run of History, or else the one on screen.
    fn share(&mut self, way: Share, id: Option<RunId>) -> Result<(), String> {
        let link = match (way, self.current.driver().controller()) {
            (Share::Picture | Share::Clip, _) => return self.begin_film(way),
            (Share::File, _) => None,
            (Share::Challenge, _) => Some(Purpose::Race),
            (Share::Moment, Controller::Replay { step, .. }) => Some(Purpose::Moment(step)),
            (Share::Link | Share::Moment, _) => Some(Purpose::Watch),
        };
        match id {
            Some(id) => self.transfers.share(id, link, &mut self.saves),
            None => self.requests.push(transfers::outgoing(&self.current.driver().replay(), link)?),
        }
        Ok(())
    }

    pub(super) fn begin_film(&mut self, way: Share) -> Result<(), String> {
        if self.film.is_some() {
            return Err("the last picture or clip is still being made".into());
        }
        let (mode, models, settings, comfort) =
            (self.current.mode.as_ref(), &self.models, &self.settings, self.comfort());
        self.film = Some(Box::new(match way {
            Share::Clip => Film::clip(mode, models, settings, comfort)?,
            _ => Film::picture(mode, models, settings, comfort, &self.screen),
        }));
        Ok(())
    }
}
