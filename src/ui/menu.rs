//! Modal menus that work alike by keys, pad, mouse and touch, and cannot be answered by accident.

use egui::emath::easing;
use egui::{Align, Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::Canvas;
use super::theme::{self, CREAM, FADED, GOLD, INK, ORANGE};
use crate::input::{Command, Device, Direction};
use crate::sound::Cue;

/// A menu eases in over this time, and takes no answer until it has.
const OPENING_SECONDS: f32 = 0.25;

const BUTTON_HEIGHT: f32 = 46.0;
const BUTTON_GAP: f32 = 7.0;
/// Buttons that would be narrower than this share their row by the lengths of their labels.
const CRAMPED: f32 = 100.0;

#[derive(Clone, Debug, Default)]
pub struct MenuState {
    pub name: Option<&'static str>,
    opened_at: f64,
    /// When the first of an unbroken run of menus opened.
    dimmed_at: f64,
    pub(super) focus: usize,
    /// Which of a row's two parts has the focus.
    pub(super) column: usize,
    /// Where the pointer last came down.
    pub(super) pressed_at: Option<Pos2>,
    pub(super) last_step: Option<PointerStep>,
    /// The menus that led here and their focus, which comes back when they do.
    trail: Vec<(&'static str, usize)>,
}

/// A click on one of a row's arrows.
#[derive(Clone, Copy, Debug)]
pub(super) struct PointerStep {
    pub index: usize,
    pub onward: bool,
    /// As a share of the screen, which no change of scale moves.
    pub place: Vec2,
    pub seconds: f64,
}

impl MenuState {
    fn open(&mut self, name: &'static str, seconds: f64) {
        match self.name {
            Some(open) if open == name => return,
            Some(open) => self.trail.push((open, self.focus)),
            None => self.dimmed_at = seconds,
        }
        let back_at = self.trail.iter().position(|(earlier, _)| *earlier == name);
        self.focus = back_at.and_then(|index| Some(self.trail.drain(index..).next()?.1)).unwrap_or(0);
        (self.name, self.opened_at, self.last_step) = (Some(name), seconds, None);
    }
}

/// The first button has a row to itself, and the rest share rows.
pub struct Buttons<'a> {
    pub labels: &'a [&'a str],
    pub columns: usize,
}

impl Buttons<'_> {
    pub fn height(&self) -> f32 {
        (1 + (self.labels.len() - 1).div_ceil(self.columns)) as f32 * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP
    }

    pub fn rects(&self, top: Pos2, width: f32) -> Vec<Rect> {
        let (first, rest) = self.labels.split_at(1);
        let (mut rects, width) = (Vec::new(), width + BUTTON_GAP);
        for (row, labels) in std::iter::once(first).chain(rest.chunks(self.columns)).enumerate() {
            let is_cramped = width < CRAMPED * labels.len() as f32;
            let weight = |label: &&str| if is_cramped { 4.0 + label.chars().count().min(11) as f32 } else { 1.0 };
            let unit = width / labels.iter().map(weight).sum::<f32>();
            let mut corner = top + vec2((BUTTON_GAP - width) / 2.0, row as f32 * (BUTTON_HEIGHT + BUTTON_GAP));
            for stride in labels.iter().map(|label| unit * weight(label)) {
                rects.push(Rect::from_min_size(corner, vec2(stride - BUTTON_GAP, BUTTON_HEIGHT)));
                corner.x += stride;
            }
        }
        rects
    }
}

/// The nearest item that lies wholly that way, or failing that the next in order.
fn neighbour(items: &[Rect], from: usize, direction: Direction) -> usize {
    let way = Vec2::from(direction.vector().to_array());
    let cost = |item: &Rect| {
        let offset = item.center() - items[from].center();
        let clear = offset.dot(way) - (item.size() + items[from].size()).dot(way.abs()) / 2.0;
        let aside = offset.dot(way.rot90()).abs();
        (clear >= 0.0 && (way.x == 0.0 || aside < 1.0)).then_some(10.0 * clear + aside / 10.0)
    };
    let costs = items.iter().enumerate().filter_map(|(index, item)| Some((index, cost(item)?)));
    let first_row_down =
        from == 0 && direction.is_onward() && items.get(1).is_some_and(|next| next.width() < items[0].width());
    match costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, _)) if !first_row_down => index,
        _ => cycle(from, items.len(), direction.is_onward()),
    }
}

pub(super) fn cycle(from: usize, count: usize, onward: bool) -> usize {
    (from + if onward { 1 } else { count - 1 }) % count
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
    /// Gives the focus to a menu that draws its own frame.
    pub fn open_menu(&mut self, name: &'static str) {
        self.menu.open(name, self.seconds);
    }

    /// Call before a menu opens, to start its focus elsewhere than on its first item.
    pub fn open_on(&mut self, name: &'static str, focus: usize) {
        if self.menu.name != Some(name) {
            self.open_menu(name);
            (self.menu.focus, self.menu.column) = (focus, 0);
        }
    }

    /// For a mode's own menu that can be left: whether the player has just asked to.
    pub fn backs_out(&self) -> bool {
        self.commands().iter().any(|command| matches!(command, Command::Back | Command::Escape))
    }

    /// Dims the game, and opens a panel of this size at the centre.
    pub fn modal(&mut self, name: &'static str, size: Vec2) -> Modal {
        self.open_menu(name);
        self.is_covered = true;
        self.zones.buttons.clear();
        let dimmed = ((self.seconds - self.menu.dimmed_at) as f32 / OPENING_SECONDS).min(1.0);
        self.painter.rect_filled(self.layout.screen, 0.0, INK.gamma_multiply(0.5 * easing::cubic_out(dimmed)));
        let shown = easing::cubic_out(self.opening());
        let rect = Rect::from_center_size(self.layout.safe.center() + vec2(0.0, 22.0 * (1.0 - shown)), size);
        self.note_modal(rect);
        self.faded(shown, |canvas| {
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

    /// A panel that leaves the game beside it in plain view.
    pub(super) fn docked(&mut self, name: &'static str, rect: Rect) -> Modal {
        let modal = self.bare_modal(name, rect);
        self.panel(rect, 16.0);
        modal
    }

    /// A menu with no panel, through which the scene shows.
    pub fn bare_modal(&mut self, name: &'static str, rect: Rect) -> Modal {
        self.open_menu(name);
        self.is_covered = true;
        self.note_modal(rect);
        Modal { shown: easing::cubic_out(self.opening()), rect }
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
            if self.is_pointed_at(&response) {
                focus = index;
            }
            picked = picked.or(response.clicked().then_some(index));
        }
        for command in self.commands() {
            match *command {
                Command::Move(direction) => focus = neighbour(items, focus, direction),
                Command::Cycle { onward } => focus = cycle(focus, count, onward),
                Command::Confirm => picked = picked.or(Some(focus)),
                Command::Pick(index) if numbered && index < count => picked = picked.or(Some(index)),
                _ => {}
            }
        }
        let is_early = self.opening() < 1.0 && self.controls.context.is_prompt();
        let spoken = if is_early { before.min(count - 1) } else { focus };
        self.speak_focus(items[spoken], [spoken, count], Vec::new);
        if is_early {
            return Choice { focus: before, picked: None };
        }
        self.settle_focus(focus, picked.is_some());
        Choice { focus, picked }
    }

    /// A mouse that merely lies over an item must not fight the keys for the focus.
    pub(super) fn is_pointed_at(&self, response: &egui::Response) -> bool {
        let pointing = self.ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_down());
        (response.hovered() && pointing) || response.clicked()
    }

    pub(super) fn settle_focus(&mut self, focus: usize, picked: bool) {
        if picked {
            self.feedback.play(Cue::MenuPick);
        } else if focus != self.menu.focus {
            self.feedback.play(Cue::MenuMove);
        }
        self.menu.focus = focus;
    }

    /// Eases from 0 to 1 as an item of the open menu takes the focus.
    pub fn emphasis(&self, index: usize, focused: bool) -> f32 {
        self.ui.ctx().animate_bool_with_time(egui::Id::unique((self.menu.name, index, "focus")), focused, 0.1)
    }

    /// Lays buttons out down from `top`, and returns the one picked.
    pub fn buttons(&mut self, buttons: &Buttons<'_>, top: Pos2, width: f32) -> Option<usize> {
        let rects = buttons.rects(top, width);
        let choice = self.choose(&rects, false);
        for (index, (label, rect)) in buttons.labels.iter().zip(rects).enumerate() {
            self.button_face(label, rect, self.emphasis(index, index == choice.focus));
        }
        choice.picked
    }

    /// A button outside any menu's focus. Returns whether it was clicked or tapped.
    pub fn lone_button(&mut self, name: &str, label: &str, rect: Rect, bright: bool) -> bool {
        let response = self.sense(rect, egui::Id::unique(name));
        self.button_face(label, rect, if bright || response.hovered() { 1.0 } else { 0.0 });
        response.clicked()
    }

    /// The plate under a row of a list.
    pub fn row_face(&self, rect: Rect, lit: f32) {
        let fill = [theme::MOSS.lerp_to_gamma(ORANGE, 0.22 * lit), INK.lerp_to_gamma(theme::UMBER, 0.6 * lit)];
        self.fill_downward(rect, 9.0, fill);
        let border = Stroke::new(1.0 + lit, theme::MUTED_GOLD.gamma_multiply(0.35).lerp_to_gamma(GOLD, lit));
        self.painter.rect_stroke(rect, 9.0, border, StrokeKind::Inside);
    }

    pub fn button_face(&self, label: &str, rect: Rect, lit: f32) {
        let blend = |dull: Color32, bright: Color32| dull.lerp_to_gamma(bright, lit);
        self.halo(rect, 10.0, 18.0, ORANGE.gamma_multiply(0.4 * lit));
        self.fill_downward(rect, 10.0, [blend(theme::MOSS, GOLD), blend(INK, ORANGE.lerp_to_gamma(GOLD, 0.25))]);
        self.painter.rect_stroke(rect, 10.0, Stroke::new(1.2, blend(theme::MUTED_GOLD, CREAM)), StrokeKind::Inside);
        let label = self.fitted_in(label, theme::title(16.5), rect.size() - vec2(8.0, 9.0), Align::Center);
        self.place(&label, rect.center(), Align2::CENTER_CENTER, blend(CREAM, theme::UMBER));
    }

    /// A line at the foot of a modal on how to answer it with the device in use.
    pub fn prompt(&mut self, modal: &Modal, [keyboard, pad, touch]: [&str; 3]) {
        let (text, ready) = match self.controls.device {
            Device::Keyboard => (keyboard, true),
            Device::Pad => (pad, self.controls.menu_has_attack()),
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
