//! Draws the interface over the scene and returns what was chosen. It saves nothing and asks no server.

use web_time::Instant;

use super::current_run::Standing;
use super::game::Game;
use super::notices::Notices;
use super::race::Race;
use crate::achievements::Award;
use crate::assets::PLAIN;
use crate::menus::viewer::{self, Timeline, Viewer};
use crate::menus::welcome::{self, Wait};
use crate::menus::{self, Page, UiAction, home};
use crate::modes::{Controller, Driver, Mode};
use crate::render::Overlay;
use crate::ui::diagnostics::{Diagnostics, FrameSection};
use crate::ui::icons::Icon;
use crate::ui::theme::{CREAM, GOLD};
use crate::ui::{Canvas, Earned, Screen, loading};

impl Game {
    /// With whatever was clicked or chosen, which is left to the caller.
    pub fn lay_out_interface(&mut self, screen: &Screen) -> (Overlay, Option<UiAction>) {
        self.route_input();
        self.interface.use_plain_typeface(self.settings.plain_typeface && PLAIN.is_here());
        let (began, screen, mut action) = (Instant::now(), self.fitted(screen), None);
        self.screen = screen;
        let (current, today) = (&self.current, self.boards.today());
        let (driver, id) = (current.driver(), current.handle.get().id);
        let (preview, step) = (driver.preview().cloned(), timeline(driver).map_or(0, |timeline| timeline.steps[0]));
        let race = self.current.race.as_ref().filter(|race| race.id == id);
        let mut layers = Layers {
            awards: if current.is_own() && driver.run().is_over() { &self.awards.of_this_run } else { &[] },
            standing: current.standing(&self.settings, &self.saves.profile, today),
            is_daily: current.board().is_some(),
            race,
            wait: self.pacing.wait,
            is_at_home: self.menus.is_at_home(),
            damage_numbers: self.comfort().damage_numbers,
            page: self.menus.top(),
            menu: menus::Context {
                settings: &mut self.settings,
                profile: &self.saves.profile,
                mods: &self.saves.mods,
                career: &self.awards.career,
                unfinished: self.saves.unfinished(),
                today,
                boards: &mut self.boards.client,
                draft: &mut self.menus.draft,
                wardrobe: &mut self.own_models.wardrobe,
                capabilities: self.menus.capabilities,
                reduced_motion: self.reduced_motion,
                mode: driver.run().ruleset(),
                playing: (!current.is_watching()).then_some(id),
                seed: driver.recording().header.seed,
                is_over: driver.run().is_over(),
                has_begun: driver.run().has_begun(),
                marks: (preview.as_ref().map_or(&[], |preview| &preview.course.marks), step),
                race: race.and_then(Race::scorecard),
                cannot_save: self.saves.is_failing(),
                notice: None,
            },
            mode: self.current.mode.as_mut(),
            viewer: &mut self.current.viewer,
            notices: &mut self.notices,
            diagnostics: &self.diagnostics,
            loading_opacity: self.pacing.loading_opacity,
        };
        let draw = |canvas: &mut Canvas<'_>| action = layers.show(canvas);
        let overlay = self.interface.frame(&screen, self.scene.camera, &mut self.controls, &mut self.feedback, draw);
        layers.menu.notice.into_iter().for_each(|notice| self.notices.tell(notice));
        self.diagnostics.time_section(FrameSection::Interface, began);
        (overlay, action)
    }
}

/// All that one frame's interface shows, from the bottom up.
struct Layers<'a> {
    mode: &'a mut dyn Mode,
    viewer: &'a mut Viewer,
    /// What the player's own run has earned, once it is over.
    awards: &'a [Award],
    standing: Option<Standing>,
    is_daily: bool,
    race: Option<&'a Race>,
    wait: Option<Wait>,
    is_at_home: bool,
    damage_numbers: bool,
    page: Option<Page>,
    menu: menus::Context<'a>,
    notices: &'a mut Notices,
    diagnostics: &'a Diagnostics,
    loading_opacity: f32,
}

impl Layers<'_> {
    fn show(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        (canvas.damage_numbers, canvas.is_daily) = (self.damage_numbers, self.is_daily);
        if self.menu.playing.is_none() {
            canvas.layout.foot = canvas.layout.replay_bar().top() - 6.0;
        }
        canvas.campaign_ticks =
            self.menu.playing.and_then(|id| self.menu.profile.campaign(id)).map(|whole| whole.ticks);
        let earned = |Award { is_unlock, name, text }| Earned { is_unlock, name, text };
        canvas.earned = self.awards.iter().cloned().map(earned).collect();
        canvas.is_race = self.menu.race.is_some();
        if self.mode.driver().controller() == Controller::Player && self.menu.is_over {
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
                corner.or(bar).or(welcome).or(self.mode.interact(canvas).map(UiAction::from))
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
        self.mode.backdrop(canvas);
        if let Some(timeline) = timeline(self.mode.driver()).filter(|_| self.page.is_none()) {
            timeline.show_offer(canvas.layout.replay_bar(), canvas);
        }
        if let Some(race) = self.race {
            for line in race.badges(self.mode.driver().run()) {
                let room = canvas.layout.reserve_badge();
                canvas.badge(room, &line, CREAM);
            }
        } else if let Some(standing) = self.standing {
            let room = canvas.layout.reserve_badge();
            canvas.badge(room, &standing.label(), if standing == Standing::RankedDaily { GOLD } else { CREAM });
        }
        self.mode.hud(canvas);
        if self.menu.playing.is_some() {
            self.mode.controls(canvas);
        }
    }

    fn corner_buttons(&self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let mut button = |place, icon| canvas.corner_button(place, |canvas, rect| canvas.icon_button(rect, icon));
        let menu = button(0, Icon::Menu);
        let fullscreen = self.menu.capabilities.fullscreen && button(1, Icon::Fullscreen);
        menu.then_some(UiAction::Open(Page::Pause)).or(fullscreen.then_some(UiAction::ToggleFullscreen))
    }

    fn replay_bar(&mut self, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        let Self { mode, viewer, .. } = self;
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
