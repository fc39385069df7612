//! Draws the interface over the scene and returns what was chosen. It saves nothing and asks no server.

use super::current_run::{CurrentRun, Standing};
use super::notices::Notices;
use super::race::Race;
use crate::achievements::Award;
use crate::menus::viewer::{self, Timeline};
use crate::menus::welcome::{self, Wait};
use crate::menus::{self, Page, UiAction, home};
use crate::modes::{Controller, Driver};
use crate::ui::diagnostics::Diagnostics;
use crate::ui::icons::Icon;
use crate::ui::theme::{CREAM, GOLD};
use crate::ui::{Canvas, Earned, loading};

/// All that one frame's interface shows, from the bottom up.
pub struct Layers<'a> {
    pub current: &'a mut CurrentRun,
    /// What that run has earned.
    pub awards: &'a [Award],
    pub race: Option<&'a Race>,
    pub wait: Option<Wait>,
    pub is_at_home: bool,
    pub damage_numbers: bool,
    pub page: Option<Page>,
    pub menu: menus::Context<'a>,
    pub notices: &'a mut Notices,
    pub diagnostics: &'a Diagnostics,
    pub loading_opacity: f32,
}

impl Layers<'_> {
    pub fn show(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        (canvas.damage_numbers, canvas.is_daily) = (self.damage_numbers, self.current.board().is_some());
        if self.current.is_watching() {
            canvas.layout.foot = canvas.layout.replay_bar().top() - 6.0;
        }
        canvas.campaign_ticks =
            self.menu.playing.and_then(|id| self.menu.profile.campaign(id)).map(|whole| whole.ticks);
        if self.current.is_own() && self.current.run().is_over() {
            let earned = |Award { is_unlock, name, text }| Earned { is_unlock, name, text };
            canvas.earned = self.awards.iter().cloned().map(earned).collect();
        }
        canvas.is_race = self.menu.race.is_some();
        if self.current.is_played() && self.current.run().is_over() {
            canvas.untried_modes = home::untried_modes(self.menu.mode, self.menu.unfinished);
        }
        if !self.is_at_home && !matches!(self.page, Some(Page::Model(_))) {
            self.hud(canvas);
        }
        let action = match self.page {
            Some(page) => menus::show(page, &mut self.menu, canvas),
            None => {
                let (corner, bar) = (self.corner_buttons(canvas), self.replay_bar(canvas));
                let welcome = self.wait.and_then(|wait| welcome::show(wait, canvas));
                corner.or(bar).or(welcome).or(self.current.mode.interact(canvas).map(UiAction::from))
            }
        };
        self.notices.show(canvas);
        canvas.markers();
        if self.diagnostics.visible {
            self.diagnostics.show(canvas);
        }
        if self.loading_opacity > 0.0 {
            loading::show(canvas, self.loading_opacity);
        }
        action
    }

    fn hud(&mut self, canvas: &mut Canvas<'_>) {
        self.current.mode.backdrop(canvas);
        if let Some(timeline) = timeline(self.current.driver()).filter(|_| self.page.is_none()) {
            timeline.show_offer(canvas.layout.replay_bar(), canvas);
        }
        if let Some(race) = self.race {
            for line in race.badges(self.current.run()) {
                let room = canvas.layout.reserve_badge();
                canvas.badge(room, &line, CREAM);
            }
        } else if let Some(standing) = self.current.standing(self.menu.settings, self.menu.profile, self.menu.today) {
            let room = canvas.layout.reserve_badge();
            canvas.badge(room, &standing.label(), if standing == Standing::RankedDaily { GOLD } else { CREAM });
        }
        self.current.mode.hud(canvas);
        if !self.current.is_watching() {
            self.current.mode.controls(canvas);
        }
    }

    fn corner_buttons(&self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let mut button = |place, icon| canvas.corner_button(place, |canvas, rect| canvas.icon_button(rect, icon));
        let menu = button(0, Icon::Menu);
        let fullscreen = self.menu.capabilities.fullscreen && button(1, Icon::Fullscreen);
        menu.then_some(UiAction::Open(Page::Pause)).or(fullscreen.then_some(UiAction::ToggleFullscreen))
    }

    fn replay_bar(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let CurrentRun { mode, viewer, .. } = &mut *self.current;
        let timeline = timeline(mode.driver())?;
        let prompt = viewer::prompt(canvas.controls).filter(|_| !canvas.layout.compact);
        let caption = viewer.caption(&mode.driver().run().build(), prompt);
        canvas.hud_panel("replay bar", canvas.layout.replay_bar(), |canvas| viewer.show(&timeline, &caption, canvas))
    }
}

/// Of the replay being watched, if one is.
fn timeline(driver: &dyn Driver) -> Option<Timeline<'_>> {
    let (Controller::Replay { step, steps }, preview) = (driver.controller(), driver.preview()?) else { return None };
    let (ticks, ticks_a_step) = ([driver.run().ticks(), preview.end.ticks], driver.run().ruleset().about.ticks_a_step);
    Some(Timeline { steps: [step, steps], ticks, ticks_a_step, marks: &preview.course.marks })
}
