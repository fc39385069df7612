//! Draws the interface over the scene and returns what was chosen. It saves nothing and asks no server.

use super::current_run::{CurrentRun, Standing};
use super::notices::Notices;
use crate::achievements::Award;
use crate::menus::{self, Page, UiAction};
use crate::modes::Controller;
use crate::ui::diagnostics::Diagnostics;
use crate::ui::icons::Icon;
use crate::ui::theme::{CREAM, GOLD};
use crate::ui::{Canvas, Earned, loading};

/// All that one frame's interface shows, from the bottom up.
pub struct Layers<'a> {
    pub current: &'a mut CurrentRun,
    /// What that run has earned.
    pub awards: &'a [Award],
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
        if !matches!(self.page, Some(Page::Model(_))) {
            self.hud(canvas);
        }
        let action = match self.page {
            Some(page) => menus::show(page, &mut self.menu, canvas),
            None => {
                let (corner, bar) = (self.corner_buttons(canvas), self.replay_bar(canvas));
                corner.or(bar).or(self.current.mode.interact(canvas).map(UiAction::from))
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
        if let Some(standing) = self.current.standing(self.menu.settings, self.menu.profile, self.menu.today) {
            let room = canvas.layout.reserve_badge();
            canvas.badge(room, &standing.label(), if standing == Standing::RankedDaily { GOLD } else { CREAM });
        }
        self.current.mode.hud(canvas);
    }

    fn corner_buttons(&self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let mut button = |place, icon| canvas.corner_button(place, |canvas, rect| canvas.icon_button(rect, icon));
        let menu = button(0, Icon::Menu);
        let fullscreen = self.menu.capabilities.fullscreen && button(1, Icon::Fullscreen);
        menu.then_some(UiAction::Open(Page::Pause)).or(fullscreen.then_some(UiAction::ToggleFullscreen))
    }

    fn replay_bar(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let Controller::Replay { step, steps } = self.current.driver().controller() else { return None };
        let caption = self.current.viewer.caption(&self.current.run().build());
        let clock = [self.current.run().ticks(), self.current.driver().total_ticks()];
        canvas.hud_panel("replay bar", canvas.layout.replay_bar(), |canvas| {
            self.current.viewer.show([step, steps], clock, self.menu.mode.about.ticks_a_step, &caption, canvas)
        })
    }
}
