//! Puts the game on screen: the mode's scene, its HUD, and whichever menu is open.

use web_time::Instant;

use super::actions::Task;
use super::game::SETTLE_SECONDS;
use super::{Game, comfort};
use crate::menus::{self, Abilities, Context, Page, UiAction};
use crate::modes::Controller;
use crate::render::Overlay;
use crate::settings;
use crate::ui::diagnostics::FrameSection;
use crate::ui::icons::Icon;
use crate::ui::{Canvas, Screen, loading};

impl Game {
    /// A screen as the player's settings lay it out.
    pub fn fitted(&self, screen: &Screen) -> Screen {
        Screen {
            scale: settings::share(self.settings.interface_scale),
            left_handed: self.settings.left_handed,
            ..*screen
        }
    }

    pub fn build_scene(&mut self, screen: &Screen) {
        let began = Instant::now();
        self.mode.prefer(&self.settings, self.comfort());
        self.mode.draw(self.clock.lag(), screen.aspect(), &mut self.scene);
        self.scene.camera.eye += self.shake.offset();
        if !self.comfort().flashes {
            comfort::remove_flashes(&mut self.scene);
        }
        self.scene.outlines = self.settings.outlines;
        self.diagnostics.time_section(FrameSection::Scene, began);
    }

    /// Rebuilds [`Self::scene`], and the interface over it.
    pub fn compose(&mut self, screen: &Screen) -> Overlay {
        self.build_scene(screen);
        self.lay_out_interface(screen)
    }

    /// Also acts on whatever was clicked or chosen.
    pub fn lay_out_interface(&mut self, screen: &Screen) -> Overlay {
        let began = Instant::now();
        let (screen, comfort, watching, mut action) = (self.fitted(screen), self.comfort(), self.is_watching(), None);
        let today = self.today();
        let mut context = Context {
            settings: &mut self.settings,
            profile: &self.store.profile,
            boards: &mut self.boards,
            draft: &mut self.draft,
            today,
            abilities: self.abilities,
            reduced_motion: self.reduced_motion,
            mode: self.mode.info().ruleset,
            playing: (!watching).then_some(self.handle.id),
            cannot_save: self.store.is_failing(),
        };
        let overlay =
            self.interface.frame(&screen, self.scene.camera, &mut self.controls, &mut self.feedback, |canvas| {
                (canvas.damage_numbers, canvas.is_daily) = (comfort.damage_numbers, self.handle.daily.is_some());
                if watching {
                    canvas.layout.foot = canvas.layout.replay_bar().top() - 6.0;
                }
                self.mode.hud(canvas);
                action = match (self.menus.last(), self.mode.controller()) {
                    (Some(page), _) => menus::show(*page, &mut context, canvas),
                    (None, Controller::Replay { step, steps }) => {
                        let (caption, ticks_a_step) =
                            (self.viewer.caption(&self.mode.build()), context.mode.about.ticks_a_step);
                        let asked = corner_buttons(canvas, self.abilities).or(self.viewer.show(
                            [step, steps],
                            ticks_a_step,
                            &caption,
                            canvas,
                        ));
                        asked.or(self.mode.while_watching(canvas))
                    }
                    (None, _) => corner_buttons(canvas, self.abilities).or(self.mode.modal(canvas)),
                };
                self.notices.show(canvas);
                if self.diagnostics.visible {
                    self.diagnostics.show(canvas);
                }
                if self.loading_opacity > 0.0 {
                    loading::show(canvas, self.loading_opacity);
                }
            });
        action.into_iter().for_each(|action| self.attempt(Task::UiAction(action)));
        self.keep_settings();
        self.tend_boards(began);
        self.diagnostics.time_section(FrameSection::Interface, began);
        overlay
    }

    /// A frame with every panel fully open, for a renderer that has seen no earlier one.
    pub fn compose_still(&mut self, screen: &Screen) -> Overlay {
        drop(self.compose(screen));
        self.interface.pass_time(SETTLE_SECONDS);
        self.interface.forget_textures();
        self.compose(screen)
    }
}

fn corner_buttons(canvas: &mut Canvas<'_>, abilities: Abilities) -> Option<UiAction> {
    let [first, second] = canvas.layout.corner_buttons;
    let menu = canvas.icon_button(first, Icon::Menu).then_some(UiAction::Open(Page::Pause));
    menu.or((abilities.fullscreen && canvas.icon_button(second, Icon::Fullscreen)).then_some(UiAction::ToggleFullscreen))
}
