//! The interface, painted through egui in one theme for every mode.

pub mod album;
mod banners;
pub mod diagnostics;
pub mod drawn;
pub mod emblem;
mod hud_panel;
pub mod icons;
mod layout;
mod legend;
pub mod list;
pub mod list_detail;
pub mod loading;
mod markers;
mod menu;
mod mode_card;
pub mod overhead;
mod paint;
mod placards;
pub mod speech;
pub mod theme;
pub mod typing;
pub mod widgets;

pub use drawn::{Interest, Placard};
pub use layout::{Layout, Screen, TOUCH_TARGET};
pub use menu::Buttons;
pub use mode_card::ModeCard;

use std::cell::RefCell;

use egui::{Painter, Rect};

use crate::input::{Command, Controls, Zones};
use crate::render::{Camera, Overlay};
use crate::view::Feedback;
use drawn::Drawn;
use menu::MenuState;
use speech::Narrator;

/// What lasts from one frame of the interface to the next.
pub struct Interface {
    context: egui::Context,
    menu: MenuState,
    /// The last frame drew a panel over the game.
    was_covered: bool,
    seconds: f64,
    has_plain_typeface: bool,
    pub drawn: Drawn,
    pub narrator: Narrator,
}

impl Interface {
    pub fn new() -> Self {
        Self {
            context: theme::context(false),
            menu: MenuState::default(),
            was_covered: false,
            seconds: 0.0,
            has_plain_typeface: false,
            drawn: Drawn::default(),
            narrator: Narrator::default(),
        }
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
    }

    pub fn menu_name(&self) -> Option<&'static str> {
        self.menu.name
    }

    #[cfg(test)]
    pub fn focus(&self) -> usize {
        self.menu.focus
    }

    #[cfg(test)]
    pub fn set_focus(&mut self, focus: usize) {
        self.menu.focus = focus;
    }

    /// egui sends each glyph once, so a new renderer needs a new egui.
    pub fn forget_textures(&mut self) {
        self.context = theme::context(self.has_plain_typeface);
    }

    pub fn reload_typefaces(&self) {
        self.context.set_fonts(theme::typefaces(self.has_plain_typeface));
    }

    pub fn use_plain_typeface(&mut self, is_plain: bool) {
        if std::mem::replace(&mut self.has_plain_typeface, is_plain) != is_plain {
            self.reload_typefaces();
        }
    }

    /// Runs `draw` with the input gathered since the last frame, which it uses up.
    pub fn frame(
        &mut self,
        screen: &Screen,
        camera: Camera,
        controls: &mut Controls,
        feedback: &mut Feedback,
        mut draw: impl FnMut(&mut Canvas<'_>),
    ) -> Overlay {
        if screen.is_sliver() {
            controls.commands.clear();
            return Overlay { primitives: Vec::new(), textures: Default::default(), pixels_per_point: 1.0 };
        }
        let layout = Layout::new(screen);
        let mut input = egui::RawInput {
            screen_rect: Some(layout.screen),
            time: Some(self.seconds),
            events: controls.take_interface_events(),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(screen.pixels_per_point());
        if !controls.commands.is_empty() || !input.events.is_empty() {
            self.narrator.note_press();
        }
        let output = self.context.run_ui(input, |ui| {
            let (painter, seconds, menu) = (ui.painter().clone(), self.seconds, &mut self.menu);
            let mut canvas = Canvas {
                ui,
                painter,
                layout,
                camera,
                controls,
                damage_numbers: true,
                is_daily: false,
                is_race: false,
                untried_modes: Vec::new(),
                campaign_ticks: None,
                earned: Vec::new(),
                is_heard: self.narrator.is_heard,
                recent_messages: &self.narrator.recent,
                seconds,
                feedback,
                menu,
                zones: Zones::default(),
                is_answered: false,
                is_covered: false,
                was_covered: self.was_covered,
                drawn: RefCell::default(),
                last_drawn: &self.drawn,
            };
            draw(&mut canvas);
            let (drawn, is_answered) = (canvas.drawn.take(), canvas.is_answered);
            (controls.zones, self.was_covered) = (canvas.zones, canvas.is_covered);
            self.drawn = drawn;
            controls.commands.clear();
            if is_answered {
                controls.note_answer();
            }
        });
        debug_assert!(controls.context.is_menu() || !self.was_covered, "a panel is open in {:?}", controls.context);
        if !controls.context.is_menu() {
            self.menu = MenuState::default();
        }
        self.narrator.follow(&mut self.drawn, self.menu.name, controls);
        Overlay::new(&self.context, output)
    }
}

/// An achievement or an unlock, in words.
pub struct Earned {
    pub is_unlock: bool,
    pub name: &'static str,
    pub text: String,
}

/// What a screen needs to draw itself and be used, for one frame.
pub struct Canvas<'a> {
    ui: &'a egui::Ui,
    pub painter: Painter,
    pub layout: Layout,
    pub camera: Camera,
    pub controls: &'a Controls,
    pub damage_numbers: bool,
    /// Whether the run on screen is a Daily.
    pub is_daily: bool,
    pub is_race: bool,
    /// The other modes, if the run on screen is over and its player has yet to find them.
    pub untried_modes: Vec<ModeCard>,
    /// The time of all the player's runs in its campaign, if the run on screen has ended one.
    pub campaign_ticks: Option<u32>,
    /// What the run on screen has earned, once it is over.
    pub earned: Vec<Earned>,
    /// Whether a screen reader may be listening.
    pub is_heard: bool,
    /// The timed lines that have been shown, oldest first.
    pub recent_messages: &'a [String],
    /// Since the app began, paused or not.
    seconds: f64,
    feedback: &'a mut Feedback,
    menu: &'a mut MenuState,
    /// Filled in as things are drawn, to route the next presses.
    pub zones: Zones,
    /// A mode's own menu has acted, so the same press would now do something else.
    is_answered: bool,
    /// A panel has been drawn over the game: in this frame so far, and in the last.
    is_covered: bool,
    was_covered: bool,
    /// In a cell, since text is drawn through a shared reference.
    drawn: RefCell<Drawn>,
    last_drawn: &'a Drawn,
}

impl<'a> Canvas<'a> {
    pub fn commands(&self) -> &'a [Command] {
        &self.controls.commands
    }

    /// Says that the open menu has acted and stays, so that the second of a double press is refused.
    pub fn note_answer(&mut self) {
        self.is_answered = true;
    }

    fn sense(&mut self, rect: Rect, id: egui::Id) -> egui::Response {
        self.zones.buttons.push(rect);
        self.ui.interact(rect, id, egui::Sense::CLICK)
    }

    /// Where something was clicked or tapped, if it was.
    pub fn tapped(&mut self, rect: Rect, name: &str) -> Option<egui::Pos2> {
        let response = self.sense(rect, egui::Id::unique(name));
        response.interact_pointer_pos().filter(|_| response.clicked())
    }

    /// How far along something the pointer is holding it, from 0 to 1, if it is.
    pub fn scrub(&mut self, rect: Rect, track: egui::Rangef, name: &str) -> Option<f32> {
        self.zones.buttons.push(rect);
        let response = self.ui.interact(rect, egui::Id::unique(name), egui::Sense::CLICK | egui::Sense::DRAG);
        let at = response.interact_pointer_pos().filter(|at| self.layout.screen.contains(*at))?;
        Some(((at.x - track.min) / track.span()).clamp(0.0, 1.0))
    }

    /// How far a pointer that came down in this area has moved since the last frame.
    pub fn dragged_from(&self, area: Rect) -> egui::Vec2 {
        self.ui.input(|input| {
            let is_held = input.pointer.press_origin().is_some_and(|origin| area.contains(origin));
            if is_held && !input.pointer.any_pressed() { input.pointer.delta() } else { egui::Vec2::ZERO }
        })
    }

    /// Draws some things fainter.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.painter.opacity();
        self.painter.multiply_opacity(opacity);
        let result = draw(self);
        self.painter.set_opacity(before);
        result
    }
}
