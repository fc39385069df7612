//! Puts the next run on screen, and goes back to the one that a replay was opened from.

use super::autosave::SaveReason;
use super::awards::Awards;
use super::current_run::Departure;
use super::game::Game;
use super::planner::{Arrival, ArrivalKind, Destination};
use super::request::Request;
use crate::menus::viewer::Viewer;
use crate::menus::welcome::Wait;
use crate::menus::{self, Page};
use crate::modes::Driver;
use crate::replay::link::Purpose;
use crate::ruleset::RULESETS;
use crate::store::Shared;

impl Game {
    /// Says where to find the run that was last played, if that is unfinished and is not the one on screen.
    pub(super) fn point_to_left_run(&mut self) {
        let (id, unfinished) = (self.current.handle.get().id, self.saves.unfinished());
        if let Some((left, record)) = unfinished.left_for(id, self.current.run().ruleset().name)
            && self.current.is_played()
            && unfinished.get(id).is_none_or(|shown| shown.played_at <= record.played_at)
        {
            self.notices.tell(menus::left_run_notice(left, record, unfinished.profile));
        }
    }

    pub(super) fn switch_to(&mut self, driver: Box<dyn Driver>, arrival: Arrival) -> Result<(), String> {
        // A Daily may be only looked at, so it takes the slot once it is played and no sooner.
        let is_new_daily = arrival.kind == ArrivalKind::New && arrival.handle.daily.is_some();
        if arrival.kind == ArrivalKind::New
            && !is_new_daily
            && self.current.is_of(driver.run().ruleset())
            && self.current.is_own_and_live()
        {
            self.save_run(SaveReason::Leaving);
            self.report_saves();
        }
        let is_replay = matches!(arrival.kind, ArrivalKind::Replay(..));
        let left = (is_replay && self.current.is_played()).then(|| self.current.mode.twin());
        self.current.replace(driver, &mut self.models)?;
        if let Some(mode) = left {
            let (handle, mut pages) = (self.current.handle.clone(), self.menus.pages.clone());
            // A long wait for the replay is spent in the pause menu, which was not where the player came from.
            pages.retain(|page| !matches!(page, Page::Download(_)));
            if pages == [Page::Pause] {
                pages.clear();
            }
            let departure = Departure { mode, handle, pages, wait: self.pacing.wait };
            self.way_back = Some((departure, std::mem::take(&mut self.awards)));
        } else if !is_replay {
            self.way_back = None;
        }
        self.requests.extend((!self.current.is_watching()).then_some(Request::ForgetAddress));
        self.arrive(arrival);
        if is_new_daily {
            self.point_to_left_run();
        }
        Ok(())
    }

    pub(super) fn arrive(&mut self, Arrival { kind, handle, is_paused, is_homecoming, is_chosen_mode }: Arrival) {
        (self.current.handle, self.current.viewer) = (Shared::new(handle), Viewer::new());
        self.pacing.release_hold();
        self.pacing.wait = None;
        self.menus.close();
        self.notices.forget_old_news();
        self.awards = Awards::new(kind != ArrivalKind::New);
        self.follow_career();
        match kind {
            ArrivalKind::New => {
                // The orcs do not wait for a notice to be read, and there is only one ranked attempt.
                let is_ranked = self.current.handle.get().daily.is_some_and(|daily| daily.is_early);
                self.pacing.wait = (is_ranked && self.current.is_of(RULESETS[0])).then_some(Wait::Ready);
                self.current.daily_notice(&self.settings).into_iter().for_each(|text| self.notices.tell(text))
            }
            ArrivalKind::Restored if self.current.is_own_and_live() => self.save_run(SaveReason::Restored),
            ArrivalKind::Replay(purpose, player) => {
                self.current.viewer.player = player;
                match purpose {
                    Purpose::Watch => {}
                    Purpose::Moment(step) => self.current.mode.seek(step),
                    // One that cannot be raced yet can still be watched.
                    Purpose::Race => self.begin_race().unwrap_or_else(|why| self.notices.complain(&why)),
                }
            }
            ArrivalKind::Resumed | ArrivalKind::Restored => {}
        }
        if is_chosen_mode {
            let mode = self.current.run().ruleset().name;
            self.saves.run(None, |store| store.note_mode(mode));
        }
        if is_homecoming {
            self.open_page(Page::Home);
        } else if is_paused {
            self.pause();
        }
        self.request_redraw();
    }

    /// Against the replay being watched.
    pub(super) fn begin_race(&mut self) -> Result<(), String> {
        self.current.begin_race(self.boards.today(), self.saves.unfinished())?;
        self.pacing.release_hold();
        self.menus.close();
        self.way_back = None;
        self.pacing.wait = self.current.driver().is_running().then_some(Wait::Ready);
        self.requests.push(Request::ForgetAddress);
        self.current.race().iter().for_each(|race| self.notices.tell(race.greeting()));
        Ok(())
    }

    pub(super) fn stop_watching(&mut self) {
        let Some((Departure { mode, handle, pages, wait }, awards)) = self.way_back.take() else {
            return self.go_to(Destination::LastMode);
        };
        self.current.bring_back(mode);
        (self.current.handle, self.awards, self.menus.pages, self.pacing.wait) = (handle, awards, pages, wait);
        self.pacing.release_hold();
        self.notices.forget_old_news();
        self.requests.push(Request::ForgetAddress);
        let run = self.current.run();
        match (self.menus.top(), run.is_over(), run.has_begun()) {
            (None, false, true) => self.pause(),
            // Whoever came by a link has yet to see the game.
            (None, false, false) => self.open_page(Page::Home),
            _ => {}
        }
    }
}
