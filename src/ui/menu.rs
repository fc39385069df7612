//! Modal menus that work alike by keys, pad, mouse and touch, and cannot be answered by accident.

use egui::emath::easing;
use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::Canvas;
use super::theme::{self, CREAM, FADED, GOLD, INK, ORANGE};
use crate::input::{Command, Device};
use crate::sound::Cue;

/// A menu eases in over this time, and takes no answer until it has.
const OPENING_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct MenuState {
    pub name: Option<&'static str>,
    opened_at: f64,
    focus: usize,
}

pub struct Modal {
    /// From 0 to 1 as it eases in.
    pub shown: f32,
    pub rect: Rect,
}

pub struct Choice {
    pub focus: usize,
    pub picked: Option<usize>,
}

impl Canvas<'_> {
    /// Blurs the game, and opens a panel of this size at the centre.
    pub fn modal(&mut self, name: &'static str, size: Vec2) -> Modal {
        if self.menu.name != Some(name) {
            *self.menu = MenuState { name: Some(name), opened_at: self.seconds, focus: 0 };
        }
        self.zones.menu_open = true;
        self.zones.buttons.clear();
        let shown = easing::cubic_out(self.opening());
        let rect = Rect::from_center_size(self.layout.safe.center() + vec2(0.0, 22.0 * (1.0 - shown)), size);
        self.faded(shown, |canvas| {
            canvas.painter.rect_filled(canvas.layout.screen, 0.0, INK.gamma_multiply(0.5));
            canvas.panel(rect, 16.0);
            canvas.painter.rect_stroke(
                rect.shrink(5.0),
                12.0,
                Stroke::new(1.0, GOLD.gamma_multiply(0.14)),
                StrokeKind::Inside,
            );
        });
        Modal { shown, rect }
    }

    fn opening(&self) -> f32 {
        ((self.seconds - self.menu.opened_at) as f32 / OPENING_SECONDS).min(1.0)
    }

    /// A modal's title over a flourish.
    pub fn heading(&self, text: &str, modal: &Modal, size: f32) {
        let at = modal.rect.center_top() + vec2(0.0, 8.0 + size);
        self.text(text, theme::title(size), at, Align2::CENTER_CENTER, GOLD);
        self.flourish(at + vec2(0.0, 0.85 * size), (0.42 * modal.rect.width()).min(220.0));
    }

    /// Moves the open menu's focus among these items, and says if one was picked.
    pub fn choose(&mut self, items: &[Rect], numbered: bool) -> Choice {
        let (before, count) = (self.menu.focus, items.len());
        let (mut focus, mut picked) = (before.min(count - 1), None);
        for (index, item) in items.iter().enumerate() {
            let response = self.sense(*item, egui::Id::unique((self.menu.name, index)));
            // A mouse that merely lies over an item must not fight the keys for the focus.
            let pointing = self.ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_down());
            if (response.hovered() && pointing) || response.clicked() {
                focus = index;
            }
            picked = picked.or(response.clicked().then_some(index));
        }
        for command in self.commands() {
            match *command {
                Command::Previous => focus = (focus + count - 1) % count,
                Command::Next => focus = (focus + 1) % count,
                Command::Confirm => picked = picked.or(Some(focus)),
                Command::Pick(index) if numbered && index < count => picked = picked.or(Some(index)),
                _ => {}
            }
        }
        if self.opening() < 1.0 {
            return Choice { focus: before, picked: None };
        }
        self.menu.focus = focus;
        if picked.is_some() {
            self.feedback.play(Cue::MenuPick);
        } else if focus != before {
            self.feedback.play(Cue::MenuMove);
        }
        Choice { focus, picked }
    }

    /// Eases from 0 to 1 as an item of the open menu takes the focus.
    pub fn emphasis(&self, index: usize, focused: bool) -> f32 {
        self.ui.ctx().animate_bool_with_time(egui::Id::unique((self.menu.name, index, "focus")), focused, 0.1)
    }

    /// A column of buttons down from `top`. Returns the one picked.
    pub fn buttons(&mut self, labels: &[&str], top: Pos2, width: f32) -> Option<usize> {
        let row =
            |index: usize| Align2::CENTER_TOP.anchor_size(top + vec2(0.0, 54.0 * index as f32), vec2(width, 46.0));
        let rects: Vec<Rect> = (0..labels.len()).map(row).collect();
        let choice = self.choose(&rects, false);
        for (index, (label, rect)) in labels.iter().zip(rects).enumerate() {
            let lit = self.emphasis(index, index == choice.focus);
            let blend = |dull: Color32, bright: Color32| dull.lerp_to_gamma(bright, lit);
            self.halo(rect, 10.0, 18.0, ORANGE.gamma_multiply(0.4 * lit));
            self.fill_downward(
                rect,
                10.0,
                [blend(Color32::from_rgb(0x22, 0x35, 0x2b), GOLD), blend(INK, ORANGE.lerp_to_gamma(GOLD, 0.25))],
            );
            self.painter.rect_stroke(rect, 10.0, Stroke::new(1.2, blend(theme::MUTED_GOLD, CREAM)), StrokeKind::Inside);
            self.text(label, theme::title(17.0), rect.center(), Align2::CENTER_CENTER, blend(CREAM, theme::UMBER));
        }
        choice.picked
    }

    /// A line at the foot of a modal on how to answer it with the device in use.
    pub fn prompt(&mut self, modal: &Modal, [keyboard, pad, touch]: [&str; 3]) {
        let (text, ready) = match self.controls.device {
            Device::Keyboard => (keyboard, true),
            Device::Pad => (pad, self.controls.attack_is_quiet()),
            Device::Touch => (touch, true),
        };
        self.faded(if ready { 1.0 } else { 0.35 }, |canvas| {
            canvas.text(
                text,
                theme::body(15.0),
                modal.rect.center_bottom() - vec2(0.0, 23.0),
                Align2::CENTER_CENTER,
                FADED,
            );
        });
    }
}
